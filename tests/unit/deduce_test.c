/* Holds puzzles, steps and the reasons given for them against a plain search of every code. */
#include <stdlib.h>

#include "deduce/explainer.h"
#include "deduce/puzzle.h"
#include "game/hard.h"
#include "support.h"

enum { MAX_CODES = 1296 };

struct code_array {
    int count;
    struct code at[MAX_CODES];
};

static const struct {
    int pegs, colors;
    bool unique, listed, hard;
    enum scoring_id scoring;
} boards[] = {
    {4, 6},
    {3, 10},
    {4, 6, .unique = true},
    {6, 3},
    {2, 36},
    {1, 5},
    {10, 2},
    {4, 5, .scoring = SCORING_BLACKS},
    {4, 6, .scoring = SCORING_MARKS},
    {3, 6, .scoring = SCORING_TOTAL},
    {4, 6, .listed = true, .scoring = SCORING_TOTAL},
    {4, 5, .hard = true},
    {4, 6, .hard = true, .scoring = SCORING_MARKS},
    {4, 6, .listed = true},
    {4, 6, .listed = true, .scoring = SCORING_MARKS},
};

static struct rules rules_of_board(int index, struct code_array *secrets, struct random *random)
{
    struct rules rules = board(boards[index].pegs, boards[index].colors, boards[index].unique);
    rules.scoring = boards[index].scoring;
    rules.hard = boards[index].hard;
    secrets->count = 0;
    struct code code = code_first(&rules);
    do {
        if (!boards[index].listed || random_below(random, 5) == 0)
            secrets->at[secrets->count++] = code;
    } while (code_next(&rules, &code));
    if (boards[index].listed)
        rules.secrets = (struct code_list){.count = secrets->count, .codes = secrets->at};
    return rules;
}

static int pegs_of(const struct rules *rules, struct code code, int color)
{
    int count = 0;
    for (int peg = 0; peg < rules->pegs; peg++)
        count += code.peg[peg] == color;
    return count;
}

static bool holds(const struct rules *rules, struct code code, const struct fact *facts, int count)
{
    for (const struct fact *fact = facts; fact < facts + count; fact++) {
        const bool truth = fact->kind == FACT_FIXED ? code.peg[fact->number] == fact->color
                           : fact->kind == FACT_NOT ? code.peg[fact->number] != fact->color
                           : fact->kind == FACT_AT_LEAST
                               ? pegs_of(rules, code, fact->color) >= fact->number
                               : pegs_of(rules, code, fact->color) <= fact->number;
        if (!truth)
            return false;
    }
    return true;
}

static void keep_facts(const struct rules *rules, struct code_array *codes,
                       const struct fact *facts, int count)
{
    int kept = 0;
    for (int i = 0; i < codes->count; i++)
        if (holds(rules, codes->at[i], facts, count))
            codes->at[kept++] = codes->at[i];
    codes->count = kept;
}

static void keep_turn(struct position position, struct code_array *codes, int turn)
{
    int kept = 0;
    for (int i = 0; i < codes->count; i++)
        if (turn_fits(position.rules, &position.turns[turn], &codes->at[i]))
            codes->at[kept++] = codes->at[i];
    codes->count = kept;
}

static void require_facts(const struct rules *rules, struct code_array codes,
                          const struct fact *facts, int count, const char *text)
{
    const int before = codes.count;
    keep_facts(rules, &codes, facts, count);
    ck_assert_msg(codes.count == before, "a fact does not follow in: %s", text);
}

/* How many of the live codes fit the notes that can be taken from those that fit. */
static int left_by_notes(const struct rules *rules, const struct code_array *live,
                         const struct code_array *fitting)
{
    color_mask allowed[MAX_PEGS] = {0};
    unsigned counts[MAX_COLORS] = {0};
    for (int i = 0; i < fitting->count; i++) {
        for (int peg = 0; peg < rules->pegs; peg++)
            allowed[peg] |= color_bit(fitting->at[i].peg[peg]);
        for (int color = 0; color < rules->colors; color++)
            counts[color] |= 1U << pegs_of(rules, fitting->at[i], color);
    }
    int left = 0;
    for (int i = 0; i < live->count; i++) {
        bool fits = true;
        for (int peg = 0; peg < rules->pegs; peg++)
            fits &= allowed[peg] >> live->at[i].peg[peg] & 1;
        for (int color = 0; fits && color < rules->colors; color++) {
            const int count = pegs_of(rules, live->at[i], color);
            fits = counts[color] >> count && counts[color] & ((2U << count) - 1);
        }
        left += fits;
    }
    return left;
}

/* Whether some `width` turns from `first` on tell anything, given the codes that fit so far. */
static bool has_step(struct position position, const struct code_array *live,
                     const struct code_array *fitting, int first, int width)
{
    if (width == 0)
        return left_by_notes(position.rules, live, fitting) < live->count;
    for (int turn = first; turn < (int)position.count; turn++) {
        struct code_array fewer = *fitting;
        keep_turn(position, &fewer, turn);
        if (has_step(position, live, &fewer, turn + 1, width - 1))
            return true;
    }
    return false;
}

/* Each premise is known by then, and the premises and the rows alone give the results. */
static void check_reasons(struct position position, const struct code_array *secrets,
                          const struct code_array *live, const struct explained_step *explained)
{
    const struct rules *rules = position.rules;
    struct code_array known = *live, outside = *live;
    bool clashed = false;
    for (int i = 0; i < explained->argument->count; i++) {
        const struct inference *inference = &explained->argument->at[i];
        const struct fact_list *results = &inference->results;
        if (inference->reason == REASON_SUPPOSE) {
            outside = known;
        } else if (inference->reason == REASON_REFUTED) {
            ck_assert(clashed);
            known = outside;
        } else {
            require_facts(rules, known, inference->premises.at, inference->premises.count,
                          explained->text);
            const bool by_trying =
                inference->reason == REASON_CASES || inference->reason == REASON_REST;
            struct code_array codes = by_trying ? known : *secrets;
            keep_facts(rules, &codes, inference->premises.at, inference->premises.count);
            for (int j = 0; j < inference->row_count; j++)
                keep_turn(position, &codes, inference->rows[j]);
            for (int j = 0; by_trying && j < explained->step->turns.count; j++)
                keep_turn(position, &codes, explained->step->turns.at[j]);
            ck_assert_msg(!inference->clash || codes.count == 0, "no clash in: %s",
                          explained->text);
            require_facts(rules, codes, results->at, results->count, explained->text);
        }
        clashed = inference->clash;
        keep_facts(rules, &known, results->at, clashed ? 0 : results->count);
    }
    ck_assert(clashed == explained->step->clash);
}

/* Returns the most turns in a step. */
static int check_explanation(struct position position, const struct code_array *secrets)
{
    const struct rules *rules = position.rules;
    struct explainer *explainer = explainer_new(position, &(struct problem){{0}});
    struct code_array live = *secrets;
    struct explained_step explained;
    int widest = 1;
    while (explainer_next(explainer, &explained)) {
        const struct turn_list *turns = &explained.step->turns;
        const size_t length = strlen(explained.text);
        ck_assert_msg(length > 10 && explained.text[length - 1] == '.' &&
                          !strstr(explained.text, " ,") && !strstr(explained.text, " .") &&
                          !strstr(explained.text, "  "),
                      "badly formed: %s", explained.text);
        ck_assert(turns->count > 3 || !has_step(position, &live, &live, 0, turns->count - 1));
        widest = turns->count > widest ? turns->count : widest;
        check_reasons(position, secrets, &live, &explained);

        struct code_array fitting = live;
        for (int i = 0; i < turns->count; i++)
            keep_turn(position, &fitting, turns->at[i]);
        ck_assert(explained.step->clash == (fitting.count == 0));
        require_facts(rules, fitting, explained.facts, explained.fact_count, explained.text);
        const int left = left_by_notes(rules, &live, &fitting);
        ck_assert_int_lt(left, live.count);
        keep_facts(rules, &live, explained.facts, explained.fact_count);
        ck_assert(explained.step->clash || live.count == left);
        live.count = left;
    }
    struct code first;
    ck_assert_int_eq(explainer_left(explainer, &first), live.count);
    ck_assert(live.count == 0 || code_equal(first, live.at[0]));
    ck_assert(!has_step(position, &live, &live, 0, (int)position.count));
    explainer_free(explainer);
    return widest;
}

static void check_puzzle(const struct rules *rules, const struct puzzle *puzzle,
                         const struct code_array *secrets)
{
    const struct position position = {rules, puzzle->turns, puzzle->count};
    for (int spare = -1; spare < puzzle->count; spare++) {
        struct code_array fitting = *secrets;
        for (int turn = 0; turn < puzzle->count; turn++)
            if (turn != spare)
                keep_turn(position, &fitting, turn);
        if (spare < 0)
            ck_assert(fitting.count == 1 && code_equal(fitting.at[0], puzzle->secret));
        else
            ck_assert(fitting.count > 1 && !code_equal(puzzle->turns[spare].guess, puzzle->secret));
    }
    for (int turn = 0; turn < puzzle->count; turn++)
        ck_assert(
            hard_allows((struct position){rules, puzzle->turns, turn}, &puzzle->turns[turn].guess));
    const int widest = check_explanation(position, secrets);
    ck_assert_int_eq(puzzle->level, widest > 2 ? PUZZLE_HARD : widest - 1);
}

START_TEST(puzzles_have_one_answer_and_the_right_level)
{
    struct random random = random_from_text("puzzles");
    struct code_array secrets;
    const struct rules rules = rules_of_board(_i, &secrets, &random);
    struct puzzle_maker *maker = puzzle_maker_new(&rules);
    const bool graded = rules.pegs > 2 && scores_count_blacks(&rules) && !rules.hard &&
                        rules.colors > 2 && !boards[_i].listed;
    for (int i = 0; i < (graded ? 12 : 4); i++) {
        const enum puzzle_level level = graded ? i % (PUZZLE_ANY + 1) : PUZZLE_ANY;
        struct puzzle puzzle;
        ck_assert(puzzle_make(maker, &random, level, &puzzle));
        ck_assert(level == PUZZLE_ANY || puzzle.level == level);
        check_puzzle(&rules, &puzzle, &secrets);
    }
    puzzle_maker_free(maker);
}
END_TEST

/* Scores come from two secrets, so that some positions have many codes and some have none. */
START_TEST(any_position_is_explained)
{
    struct random random = random_from_text("positions");
    struct code_array secrets;
    const struct rules rules = rules_of_board(_i, &secrets, &random);
    for (int i = 0; i < 30; i++) {
        const struct code two[] = {random_code(&random, &rules), random_code(&random, &rules)};
        struct turn turns[5];
        for (size_t j = 0; j < LENGTH(turns); j++)
            turns[j] = turn_against(&rules, two[random_below(&random, 3) == 0],
                                    random_code(&random, &rules));
        check_explanation((struct position){&rules, turns, i % (LENGTH(turns) + 1)}, &secrets);
    }
}
END_TEST

/* Each of the 64 secrets is expected 20 times. With 63 degrees of freedom, chi-squared is above
 * 104 once in a thousand. */
START_TEST(secrets_are_spread_evenly_at_each_level)
{
    enum { CODES = 64, EXPECTED = 20 };
    const struct rules rules = board(3, 4, false);
    struct random random = random_from_text("even");
    struct puzzle_maker *maker = puzzle_maker_new(&rules);
    int seen[CODES] = {0};
    for (int i = 0; i < CODES * EXPECTED; i++) {
        struct puzzle puzzle;
        ck_assert(puzzle_make(maker, &random, _i, &puzzle));
        seen[puzzle.secret.peg[0] * 16 + puzzle.secret.peg[1] * 4 + puzzle.secret.peg[2]]++;
    }
    int squares = 0;
    for (int code = 0; code < CODES; code++)
        squares += (seen[code] - EXPECTED) * (seen[code] - EXPECTED);
    ck_assert_int_lt(squares / EXPECTED, 104);
    puzzle_maker_free(maker);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, puzzles_have_one_answer_and_the_right_level, 0, LENGTH(boards));
    tcase_add_loop_test(tests, any_position_is_explained, 0, LENGTH(boards));
    tcase_add_loop_test(tests, secrets_are_spread_evenly_at_each_level, PUZZLE_EASY, PUZZLE_HARD);
}
