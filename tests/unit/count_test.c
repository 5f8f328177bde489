#include <stdlib.h>

#include "solve/candidates.h"
#include "support.h"

static const struct {
    int pegs, colors;
    bool unique;
    enum scoring_id scoring;
} BOARDS[] = {
    {1, 2, false, SCORING_PEGS},    {1, 10, true, SCORING_PEGS},    {2, 2, true, SCORING_PEGS},
    {2, 10, false, SCORING_PEGS},   {3, 5, false, SCORING_PEGS},    {4, 6, false, SCORING_PEGS},
    {4, 10, true, SCORING_PEGS},    {5, 8, false, SCORING_PEGS},    {6, 6, false, SCORING_PEGS},
    {7, 7, true, SCORING_PEGS},     {7, 4, false, SCORING_PEGS},    {9, 3, false, SCORING_PEGS},
    {10, 2, false, SCORING_PEGS},   {10, 3, false, SCORING_PEGS},   {4, 10, false, SCORING_PEGS},
    {1, 36, false, SCORING_PEGS},   {2, 36, true, SCORING_PEGS},    {3, 36, false, SCORING_PEGS},
    {3, 36, true, SCORING_PEGS},    {4, 16, false, SCORING_PEGS},   {4, 17, true, SCORING_PEGS},
    {5, 11, false, SCORING_PEGS},   {5, 12, true, SCORING_PEGS},    {4, 6, false, SCORING_BLACKS},
    {3, 36, false, SCORING_BLACKS}, {4, 12, true, SCORING_BLACKS},  {7, 7, true, SCORING_BLACKS},
    {6, 8, true, SCORING_BLACKS},   {10, 3, false, SCORING_BLACKS},
};

static struct rules board_at(int index)
{
    struct rules rules = board(BOARDS[index].pegs, BOARDS[index].colors, BOARDS[index].unique);
    rules.scoring = BOARDS[index].scoring;
    return rules;
}

static void add_turn(struct game *game, const char *guess, int black, int white)
{
    ck_assert(game_add(game, (struct turn){code_of(&game->rules, guess), score_of(black, white)}));
}

static uint64_t count_of(const struct game *game)
{
    struct counter *counter = counter_new(game_position(game));
    const uint64_t count = counter_count(counter);
    counter_free(counter);
    return count;
}

static bool append(void *context, struct code code)
{
    struct code **end = context;
    *(*end)++ = code;
    return true;
}

static int compare_codes(const void *a, const void *b)
{
    return code_compare(*(const struct code *)a, *(const struct code *)b);
}

static void check_listing(const struct counter *counter, const struct code *plain, size_t count)
{
    struct code *codes = malloc((count + 1) * sizeof *codes);
    struct code *end = codes;
    counter_each(counter, 0, append, &end);
    ck_assert_uint_eq(end - codes, count);
    ck_assert(memcmp(codes, plain, count * sizeof *codes) == 0);

    if (count > 0) {
        counter_sample(counter, &(struct random){count}, codes, count);
        qsort(codes, count, sizeof *codes, compare_codes);
        ck_assert(memcmp(codes, plain, count * sizeof *codes) == 0);
    }

    for (size_t rank = 0; rank < count; rank += 1 + (count - rank) / 2) {
        end = codes;
        counter_each(counter, rank, append, &end);
        ck_assert_uint_eq(end - codes, count - rank);
        ck_assert(code_equal(codes[0], plain[rank]));
    }
    free(codes);
}

static void check_facts(const struct counter *counter, const struct rules *rules,
                        const struct code *plain, size_t count)
{
    struct facts facts;
    ck_assert(counter_facts(counter, &facts));
    for (int color = 0; color < rules->colors; color++) {
        size_t having = 0;
        for (size_t i = 0; i < count; i++)
            having += memchr(plain[i].peg, color, rules->pegs) != NULL;
        ck_assert_int_eq(facts.absent >> color & 1, having == 0);
        ck_assert_int_eq(facts.present >> color & 1, having == count);
    }
    for (int peg = 0; peg < rules->pegs; peg++) {
        int fixed = plain[0].peg[peg];
        for (size_t i = 0; i < count; i++)
            fixed = plain[i].peg[peg] == fixed ? fixed : -1;
        ck_assert_int_eq(facts.fixed[peg], fixed);
    }
}

static void check_against_plain(struct position position, struct random *random)
{
    size_t count;
    struct code *plain = plain_candidates(position, &count);
    struct counter *counter = counter_new(position);
    ck_assert_uint_eq(counter_count(counter), count);
    check_listing(counter, plain, count);
    if (count > 0)
        check_facts(counter, position.rules, plain, count);
    for (int i = 0; i < 3; i++) {
        const struct code guess = random_code(random, position.rules);
        const struct groups wanted = groups_of(position.rules, plain, count, guess);
        struct groups groups;
        ck_assert(counter_groups(counter, &guess, 1, &groups));
        ck_assert_mem_eq(&groups, &wanted, sizeof groups);
    }
    counter_free(counter);
    free(plain);
}

static void rescore_a_turn(struct game *game, struct random *random)
{
    struct turn *turn = &game->turns[random_below(random, game->count)];
    *turn = turn_against(&game->rules, random_code(random, &game->rules), turn->guess);
}

START_TEST(agrees_with_plain_enumeration)
{
    struct random random = {_i};
    static const int TURNS[] = {0, 1, 1, 2, 2, 3, 3, 4, 5, 11, 12, 40, 300};
    for (size_t i = 0; i < LENGTH(TURNS); i++) {
        struct game game = random_game(&random, board_at(_i), TURNS[i]);
        check_against_plain(game_position(&game), &random);
        if (game.count > 1) {
            rescore_a_turn(&game, &random);
            check_against_plain(game_position(&game), &random);
        }
        game_free(&game);
    }
}
END_TEST

START_TEST(one_telling_turn_counts_among_many_that_say_little)
{
    struct random random = {_i};
    const struct rules few_colors = board(5, 2 + _i % 2, false);
    struct game game = {.rules = board(5, 6, false)};
    const struct code secret = random_code(&random, &game.rules);
    for (int i = 0; i < 200; i++) {
        const struct rules *source = i == 20 * _i ? &game.rules : &few_colors;
        ck_assert(game_add(&game, turn_against(&game.rules, secret, random_code(&random, source))));
    }
    check_against_plain(game_position(&game), &random);
    struct score *last = &game.turns[game.count - 1].score;
    *last = score_of(score_whites(*last), score_blacks(*last));
    check_against_plain(game_position(&game), &random);
    game_free(&game);
}
END_TEST

/* With two colours that no guess has, the halves may use up both between them, or want a third. */
START_TEST(few_unguessed_colors_are_not_repeated)
{
    struct random random = {_i};
    const struct rules guessed = board(5, 9, true);
    struct game game = {.rules = board(5, 11, true)};
    struct code secret = random_code(&random, &guessed);
    secret.peg[_i % 5] = 9;
    secret.peg[(_i + 2) % 5] = 10;
    for (int i = 0; i < 6; i++) {
        ck_assert(
            game_add(&game, turn_against(&game.rules, secret, random_code(&random, &guessed))));
        check_against_plain(game_position(&game), &random);
    }
    game_free(&game);
}
END_TEST

START_TEST(suspects_are_the_turns_whose_removal_lets_a_code_fit)
{
    struct random random = {_i};
    for (int turns = 2; turns < 26; turns++) {
        struct game game = random_game(&random, board_at(_i), turns);
        for (int slips = 0; slips < 100 && count_of(&game) > 0; slips++)
            rescore_a_turn(&game, &random);
        bool suspect[26];
        if (count_of(&game) == 0) {
            ck_assert(find_suspect_turns(game_position(&game), suspect));
            const struct turn last = game.turns[--game.count];
            for (int i = 0; i < turns; i++) {
                const struct turn removed = game.turns[i];
                game.turns[i] = last;
                ck_assert_int_eq(suspect[i], count_of(&game) > 0);
                game.turns[i] = removed;
            }
        }
        game_free(&game);
    }
}
END_TEST

START_TEST(meets_closed_forms_on_the_largest_boards)
{
    struct game game = {.rules = board(10, 8, false)};
    ck_assert_uint_eq(count_of(&game), 1 << 30);
    add_turn(&game, "1111111111", 3, 0);
    ck_assert_uint_eq(count_of(&game), 120 * 823543);
    add_turn(&game, "2233445566", 0, 0);
    ck_assert_uint_eq(count_of(&game), 120 * 128);
    game_free(&game);

    game.rules = board(10, 10, false);
    ck_assert_uint_eq(count_of(&game), 10000000000);
    for (int i = 0; i < 3000; i++)
        add_turn(&game, "0000000000", 0, 0);
    ck_assert_uint_eq(count_of(&game), 3486784401);
    game_free(&game);

    game.rules = board(10, 10, true);
    ck_assert_uint_eq(count_of(&game), 3628800);
    add_turn(&game, "0123456789", 0, 10);
    ck_assert_uint_eq(count_of(&game), 1334961); /* the derangements of ten */
    game_free(&game);
}
END_TEST

static const struct {
    int pegs, colors;
    bool unique;
} LARGEST[] = {{10, 10, false}, {10, 12, false}, {9, 16, false}, {8, 23, false}, {7, 36, false},
               {10, 17, true},  {9, 20, true},   {8, 27, true},  {7, 36, true}};

/* The counter goes through the halves for the turn, but has a formula for the opening. */
START_TEST(one_turn_leaves_what_the_formula_gives)
{
    struct random random = {_i};
    struct rules rules = board(LARGEST[_i].pegs, LARGEST[_i].colors, LARGEST[_i].unique);
    struct counter *opening = counter_new((struct position){.rules = &rules});
    ck_assert_uint_eq(counter_count(opening), rules_code_count(&rules));
    struct game game = random_game(&random, rules, 1);
    struct groups groups;
    ck_assert(counter_groups(opening, &game.turns[0].guess, 1, &groups));
    ck_assert_uint_eq(groups_total(&groups), rules_code_count(&rules));
    ck_assert_uint_eq(count_of(&game), groups.size[game.turns[0].score.number]);
    counter_free(opening);
    game_free(&game);
}
END_TEST

START_TEST(blacks_meet_closed_forms_on_the_largest_boards)
{
    struct game game = {.rules = board(7, 36, false)};
    game.rules.scoring = SCORING_BLACKS;
    ck_assert(game_add(&game, (struct turn){{{0}}, score_of(0, 0)}));
    struct counter *counter = counter_new(game_position(&game));
    struct groups groups;
    ck_assert(counter_groups(counter, (struct code[]){{{1, 2, 3, 35, 35, 6, 7}}}, 1, &groups));
    uint64_t wanted = 1; /* 7 choose the blacks, times 34 for each other peg */
    for (int blacks = 7; blacks >= 0; wanted = wanted * 34 * blacks / (8 - blacks), blacks--)
        ck_assert_uint_eq(groups.size[score_of(blacks, 0).number], wanted);
    const struct code last =
        candidates_nth((struct candidates){.counter = counter}, counter_count(counter) - 1);
    ck_assert(code_equal(last, (struct code){{35, 35, 35, 35, 35, 35, 35}}));
    counter_free(counter);
    game_free(&game);
}
END_TEST

/* Guesses that cover the colours leave long rows, and millions of pairs of bins. */
START_TEST(the_groups_add_up_when_every_color_was_guessed)
{
    struct game game = {.rules = board(8, 23, false)};
    add_turn(&game, "01234567", _i, 3 - _i);
    add_turn(&game, "89ABCDEF", 0, 3);
    struct counter *before = counter_new(game_position(&game));
    add_turn(&game, "GHIJKLM0", 0, 2);
    struct counter *after = counter_new(game_position(&game));
    struct groups groups;
    ck_assert(counter_groups(before, &game.turns[2].guess, 1, &groups));
    ck_assert_uint_eq(counter_count(after), groups.size[score_of(0, 2).number]);

    ck_assert(counter_groups(after, (struct code[]){code_of(&game.rules, "1A2B3CGH")}, 1, &groups));
    ck_assert_uint_eq(groups_total(&groups), counter_count(after));
    struct code sample[100];
    counter_sample(after, &(struct random){_i}, sample, LENGTH(sample));
    for (size_t i = 0; i < LENGTH(sample); i++)
        ck_assert(position_fits(game_position(&game), sample[i]));
    add_turn(&game, "1A2B3CGH", 1, 2);
    ck_assert_uint_eq(count_of(&game), groups.size[score_of(1, 2).number]);
    counter_free(before);
    counter_free(after);
    game_free(&game);
}
END_TEST

START_TEST(a_group_is_the_count_after_its_answer)
{
    struct random random = {_i};
    const struct rules rules = board(LARGEST[_i].pegs, LARGEST[_i].colors, LARGEST[_i].unique);
    struct game game = random_game(&random, rules, 1 + _i % 3);
    const struct code guess = random_code(&random, &game.rules);
    struct counter *counter = counter_new(game_position(&game));
    struct groups groups;
    ck_assert(counter_groups(counter, &guess, 1, &groups));
    ck_assert_uint_eq(groups_total(&groups), counter_count(counter));
    struct code sample[100];
    counter_sample(counter, &random, sample, LENGTH(sample));
    for (size_t i = 0; i < LENGTH(sample); i++) {
        ck_assert(position_fits(game_position(&game), sample[i]));
        ck_assert(!rules.unique || code_repeated_color(rules.pegs, sample[i]) < 0);
    }
    const struct turn turn = turn_against(&rules, sample[0], guess);
    ck_assert(game_add(&game, turn));
    ck_assert_uint_eq(count_of(&game), groups.size[turn.score.number]);
    counter_free(counter);
    game_free(&game);
}
END_TEST

START_TEST(each_place_in_a_sample_is_uniform)
{
    enum { SAMPLE = 7, DRAWS_A_CODE = 100 };
    struct random random = {_i};
    struct game game = {.rules = board(5, 5, false)};
    add_turn(&game, "11234", 1, 2);
    add_turn(&game, "52215", 1, 1);
    size_t count;
    struct code *plain = plain_candidates(game_position(&game), &count);
    struct counter *counter = counter_new(game_position(&game));
    int *drawn = calloc(count, sizeof *drawn);
    for (size_t i = 0; i < count * DRAWS_A_CODE; i++) {
        struct code sample[SAMPLE];
        counter_sample(counter, &random, sample, SAMPLE);
        const struct code *found = bsearch(&sample[_i], plain, count, sizeof *plain, compare_codes);
        if (!found)
            ck_abort_msg("a sampled code does not fit");
        drawn[found - plain]++;
    }
    double chi_square = 0;
    for (size_t i = 0; i < count; i++)
        chi_square += (drawn[i] - DRAWS_A_CODE) * (drawn[i] - DRAWS_A_CODE) / (double)DRAWS_A_CODE;
    const double excess = chi_square - (double)count;
    ck_assert_double_lt(excess * excess, 16 * 2 * (double)count); /* four standard deviations */
    free(drawn);
    free(plain);
    counter_free(counter);
    game_free(&game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, agrees_with_plain_enumeration, 0, LENGTH(BOARDS));
    tcase_add_loop_test(tests, suspects_are_the_turns_whose_removal_lets_a_code_fit, 0,
                        LENGTH(BOARDS));
    tcase_add_loop_test(tests, one_telling_turn_counts_among_many_that_say_little, 0, 10);
    tcase_add_loop_test(tests, few_unguessed_colors_are_not_repeated, 0, 5);
    tcase_add_test(tests, meets_closed_forms_on_the_largest_boards);
    tcase_add_loop_test(tests, one_turn_leaves_what_the_formula_gives, 0, LENGTH(LARGEST));
    tcase_add_loop_test(tests, the_groups_add_up_when_every_color_was_guessed, 0, 2);
    tcase_add_test(tests, blacks_meet_closed_forms_on_the_largest_boards);
    tcase_add_loop_test(tests, a_group_is_the_count_after_its_answer, 0, LENGTH(LARGEST));
    tcase_add_loop_test(tests, each_place_in_a_sample_is_uniform, 0, 3);
}
