#include <math.h>
#include <stdlib.h>

#include "solve/greedy/greedy.h"
#include "solve/solver.h"
#include "support.h"

struct evaluated {
    double badness;
    bool fits;
    struct code guess;
};

/* Straight from the definitions, in floating point, and sharing nothing with the solver's costs. */
static double plain_badness(enum strategy strategy, const struct rules *rules,
                            const struct code *codes, size_t count, struct code guess)
{
    static uint16_t sizes[UINT16_MAX], scores[UINT16_MAX];
    for (size_t i = 0; i < count; i++)
        sizes[scores[i] = score_guess(rules, &codes[i], &guess).number]++;
    double badness = 0;
    for (size_t i = 0; i < count; i++) {
        const double size = sizes[scores[i]];
        sizes[scores[i]] = 0;
        if (size == 0)
            continue;
        if (strategy == STRATEGY_KNUTH)
            badness = fmax(badness, size);
        else if (strategy == STRATEGY_PARTS)
            badness -= 1;
        else
            badness += size * (strategy == STRATEGY_EXPECTED ? size : log2(size));
    }
    return badness;
}

static int compare_evaluated(const void *first, const void *second)
{
    const struct evaluated *a = first, *b = second;
    if (fabs(a->badness - b->badness) > 1e-8)
        return a->badness < b->badness ? -1 : 1;
    return a->fits != b->fits ? b->fits - a->fits : code_compare(a->guess, b->guess);
}

/* Every allowed guess, best first. */
static struct evaluated *plain_ranking(struct position position, const struct settings *settings,
                                       const struct code *codes, size_t count, size_t *ranked)
{
    const struct rules guesses = rules_of_guesses(position.rules);
    struct evaluated *ranking = malloc(rules_code_count(&guesses) * sizeof *ranking);
    struct code guess = code_first(&guesses);
    *ranked = 0;
    do {
        const bool fits = bsearch(&guess, codes, count, sizeof guess, code_order);
        if ((fits || !settings->fitting) && hard_allows(position, &guess))
            ranking[(*ranked)++] = (struct evaluated){
                plain_badness(settings->strategy, position.rules, codes, count, guess), fits,
                guess};
    } while (code_next(&guesses, &guess));
    qsort(ranking, *ranked, sizeof *ranking, compare_evaluated);
    return ranking;
}

static void check_reach(const struct greedy *greedy, struct position position,
                        const struct code *codes, size_t count, uint64_t least_cost)
{
    struct code *descending = malloc(count * sizeof *codes);
    for (size_t i = 0; i < count; i++)
        descending[i] = codes[count - 1 - i];
    for (uint64_t cost = least_cost - 1; cost <= least_cost + 1; cost++) {
        bool reaches;
        ck_assert(greedy_reaches(greedy, position, descending, count, cost, &reaches));
        ck_assert_int_eq(reaches, cost >= least_cost);
    }
    free(descending);
}

static void check_position(struct position position, struct settings settings)
{
    size_t count, ranked;
    struct code *codes = plain_candidates(position, &count);
    struct evaluated *ranking = plain_ranking(position, &settings, codes, count, &ranked);

    for (int way = 0; way < 4 * ((int)kernel_detect() + 1); way++) {
        settings.kernel = way / 4;
        struct thread_pool *pool = thread_pool_new(1 + way % 3);
        struct greedy *greedy = greedy_new(position.rules, &settings, way & 1);
        struct shortlist shortlist = {.limit = way & 2 ? MAX_SHORTLIST : 1};
        ck_assert(greedy_choose(greedy, pool, position, codes, count, &shortlist));
        ck_assert_int_eq(shortlist.count,
                         (int)ranked < shortlist.limit ? (int)ranked : shortlist.limit);
        for (int i = 0; i < shortlist.count; i++)
            ck_assert_msg(code_equal(shortlist.best[i].guess, ranking[i].guess) &&
                              shortlist.best[i].fits == ranking[i].fits,
                          "%dx%d %s, %zu turns, way %d, place %d", position.rules->pegs,
                          position.rules->colors, strategy_name(settings.strategy), position.count,
                          way, i);
        if (settings.strategy == STRATEGY_KNUTH && count > 2)
            check_reach(greedy, position, codes, count, (uint64_t)ranking[0].badness);
        greedy_free(greedy);
        thread_pool_free(pool);
    }
    free(ranking);
    free(codes);
}

/* The greedy strategies, round and round. */
static enum strategy greedy_strategy(size_t number)
{
    for (enum strategy strategy = 0;; strategy = (strategy + 1) % STRATEGY_COUNT)
        if (strategy_method(strategy) == METHOD_GREEDY && number-- == 0)
            return strategy;
}

static void check_random_position(struct random *random, const struct rules *rules, int turns,
                                  enum strategy strategy, bool fitting)
{
    const struct rules guesses = rules_of_guesses(rules);
    const struct code secret = code_at(rules, random_below(random, rules_code_count(rules)));
    struct turn played[4];
    for (int i = 0; i < turns; i++) {
        const uint64_t rank = random_below(random, rules_code_count(&guesses));
        played[i] = turn_against(rules, secret, code_at(&guesses, rank));
    }
    check_position((struct position){rules, played, (size_t)turns},
                   (struct settings){.strategy = strategy, .fitting = fitting});
}

START_TEST(strategies_match_a_plain_chooser)
{
    struct random random = {(uint64_t)_i};
    for (int round = 0; round < 75; round++) {
        struct rules rules;
        do {
            rules = board(1 + (int)random_below(&random, MAX_PEGS),
                          MIN_COLORS +
                              (int)random_below(&random, (round % 2 ? MAX_BOARD_COLORS : 10) - 1),
                          round % 3 == 0);
        } while ((rules.unique && rules.pegs > rules.colors) ||
                 pow(rules.colors, rules.pegs) > 1e6 || rules_code_count(&rules) > 2500);

        rules.scoring = round % 5 < SCORING_COUNT ? round % 5 : SCORING_PEGS;
        const int turns = (int)random_below(&random, 4) + (rules_code_count(&rules) > 600);
        check_random_position(&random, &rules, turns, _i, round % 7 == 0);
    }
}
END_TEST

/* This also holds the vector scorer against the plain one, for each scoring and number of pegs. */
START_TEST(lopsided_lists_match_a_plain_chooser)
{
    struct random random = {(uint64_t)_i};
    for (size_t round = 0; round < 8 * (size_t)SCORING_COUNT; round++) {
        struct rules rules = board(_i, MIN_COLORS + (int)random_below(&random, 35), false);
        rules.scoring = round % SCORING_COUNT;
        struct code secrets[500] = {0}, guesses[LENGTH(secrets)] = {0};
        for (size_t i = 0; i < LENGTH(guesses); i++)
            for (int peg = 0; peg < rules.pegs; peg++)
                guesses[i].peg[peg] = secrets[i].peg[peg] = (uint8_t)random_below(
                    &random, 1 + random_below(&random, (uint64_t)rules.colors));
        rules.secrets =
            code_list_of(secrets, 3 + (uint32_t)random_below(&random, round % 2 ? 40 : 400));
        if (round % 5 > 0)
            rules.guesses = code_list_of(guesses, LENGTH(guesses));
        check_random_position(&random, &rules, round % 4 == 3, greedy_strategy(round / 2),
                              round % 7 == 0);
    }
}
END_TEST

/* The secrets do not start with the first colour, or do not repeat one. Either keeps symmetries. */
START_TEST(symmetric_lists_match_a_plain_chooser)
{
    struct random random = {(uint64_t)_i};
    for (size_t round = 0; round < 8; round++) {
        struct rules rules = board(round % 4 < 2 ? 3 : 4, round % 4 < 2 ? 9 : 5, false);
        struct code secrets[729], guesses[LENGTH(secrets)];
        uint32_t count = 0, all = 0;
        for (; all < rules_code_count(&rules); all++) {
            const struct code code = guesses[all] = code_at(&rules, all);
            if (round % 2 ? code.peg[0] > 0 : code_repeated_color(rules.pegs, code) < 0)
                secrets[count++] = code;
        }
        rules.scoring = _i;
        rules.secrets = code_list_of(secrets, count);
        if (round % 3 > 0)
            rules.guesses = code_list_of(guesses, all);
        for (int turns = 0; turns < 3; turns++)
            check_random_position(&random, &rules, turns, greedy_strategy(round + (size_t)turns),
                                  false);
    }
}
END_TEST

START_TEST(hard_mode_on_a_board_matches_a_plain_chooser)
{
    struct random random = {(uint64_t)_i};
    for (size_t round = 0; round < 40; round++) {
        struct rules rules = board(3 + (int)round % 3, 6 - (int)round % 3, round % 6 < 2);
        rules.scoring = round < 32 ? SCORING_MARKS : round % SCORING_COUNT;
        rules.hard = true;
        check_random_position(&random, &rules, 1 + (int)round % 2, greedy_strategy((size_t)_i),
                              false);
    }
}
END_TEST

/* The colours are the highest that a list can have. */
START_TEST(hard_mode_on_a_list_matches_a_plain_chooser)
{
    struct random random = {(uint64_t)_i};
    for (size_t round = 0; round < 60; round++) {
        struct rules rules = board(4 + (int)round % 3, MAX_BOARD_COLORS, false);
        rules.colors = MAX_COLORS;
        rules.scoring = round % 2 ? SCORING_MARKS : _i;
        rules.hard = true;
        struct code secrets[300] = {0}, guesses[2 * LENGTH(secrets)] = {0};
        for (size_t i = 0; i < LENGTH(guesses); i++)
            for (int peg = 0; peg < rules.pegs; peg++)
                guesses[i].peg[peg] =
                    (uint8_t)(MAX_COLORS - 1 - random_below(&random, 4 + round % 7));
        memcpy(secrets, guesses, sizeof secrets);
        rules.secrets = code_list_of(secrets, 20 + (size_t)random_below(&random, 280));
        if (round % 5 > 0)
            rules.guesses = code_list_of(guesses, LENGTH(guesses));
        check_random_position(&random, &rules, 1 + (round % 4 == 3), greedy_strategy(round / 2),
                              false);
    }
}
END_TEST

static void count_report(void *context, const char *line, double done)
{
    ck_assert_msg(strchr(line, '%') && done < 0, "%s: %f", line, done);
    ++*(int *)context;
}

/* The move is also large enough for threads to share it. */
START_TEST(a_long_move_reports_progress_but_no_time)
{
    struct rules rules = board(6, 7, false);
    rules.scoring = _i;
    const struct turn turn =
        turn_against(&rules, code_of(&rules, "222222"), code_of(&rules, "111111"));
    const struct position position = {&rules, &turn, 1};
    size_t count;
    struct code *codes = plain_candidates(position, &count);
    int reports = 0;
    struct settings settings = solver_defaults(&rules);
    struct shortlist found[2] = {{.limit = MAX_SHORTLIST}, {.limit = MAX_SHORTLIST}};
    for (int i = 0; i < 2; i++) {
        settings.listener = (struct progress_listener){i == 0 ? count_report : NULL, &reports};
        struct greedy *greedy = greedy_new(&rules, &settings, false);
        struct thread_pool *pool = thread_pool_new(1 + 3 * i);
        ck_assert(greedy_choose(greedy, pool, position, codes, count, &found[i]));
        thread_pool_free(pool);
        greedy_free(greedy);
    }
    ck_assert_int_gt(reports, 10);
    for (int i = 0; i < MAX_SHORTLIST; i++)
        ck_assert(code_equal(found[0].best[i].guess, found[1].best[i].guess));
    free(codes);
}
END_TEST

/* These leave symmetries of every kind, and classes too large for a byte. */
START_TEST(symmetric_positions_match_a_plain_chooser)
{
    const struct {
        struct rules rules;
        const char *secret, *guess;
    } cases[] = {
        {board(4, 8, false), "1567", "1122"},     {board(4, 8, false), "5566", "1111"},
        {board(4, 9, true), "1567", "1234"},      {board(4, 10, true), "6789", "0123"},
        {board(6, 4, false), "124431", "112233"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        const struct rules *rules = &cases[i].rules;
        struct turn turn =
            turn_against(rules, code_of(rules, cases[i].secret), code_of(rules, cases[i].guess));
        struct settings settings = solver_defaults(rules);
        settings.strategy = greedy_strategy((size_t)_i + i);
        check_position((struct position){rules, &turn, 1}, settings);
    }
}
END_TEST

/* The sums of blacks rule out the most where pegs are many and candidates few. These boards also
 * have multisets of several spans, and more colours than one look-up holds. */
START_TEST(late_positions_match_a_plain_chooser)
{
    const struct {
        struct rules rules;
        int turns, rounds;
    } cases[] = {{board(8, 4, false), 4, 1},
                 {board(7, 3, false), 2, 12},
                 {board(6, 4, false), 3, 12},
                 {board(3, 20, false), 4, 1}};
    struct random random = {(uint64_t)_i};
    for (size_t i = 0; i < LENGTH(cases); i++)
        for (int round = 0; round < cases[i].rounds; round++)
            check_random_position(&random, &cases[i].rules, cases[i].turns,
                                  greedy_strategy((size_t)_i), false);
}
END_TEST

START_TEST(the_first_code_alone_may_reach_a_cost)
{
    struct rules rules = board(3, 3, false);
    struct code secrets[] = {code_of(&rules, "111"), code_of(&rules, "112"), code_of(&rules, "133"),
                             code_of(&rules, "222")};
    rules.scoring = SCORING_BLACKS;
    rules.secrets = code_list_of(secrets, LENGTH(secrets));
    check_position((struct position){.rules = &rules},
                   (struct settings){.strategy = STRATEGY_KNUTH});
}
END_TEST

/* Any codes will do as candidates when only they are evaluated and every colour has been guessed.
 */
START_TEST(kernels_match_the_plain_scorer_on_every_size)
{
    struct random random = {(uint64_t)_i};
    for (int colors = MIN_COLORS; colors <= 10; colors++) {
        struct rules rules = board(_i, colors, false);
        struct game game = random_game(&random, rules, 200);
        struct code codes[700];
        size_t count = colors % 3 ? 40 : LENGTH(codes);
        for (size_t i = 0; i < count; i++)
            codes[i] = random_code(&random, &rules);
        count = code_list_of(codes, count).count;

        struct shortlist wanted = {.limit = MAX_SHORTLIST};
        for (size_t i = 0; i < count; i++) {
            struct groups groups = groups_of(&rules, codes, count, codes[i]);
            shortlist_offer(
                &wanted, (struct choice){groups_cost(&groups, STRATEGY_EXPECTED), codes[i], true});
        }
        for (enum kernel kernel = 0; kernel <= kernel_detect(); kernel++) {
            struct settings settings = {.strategy = STRATEGY_EXPECTED, .fitting = true};
            settings.kernel = kernel;
            struct greedy *greedy = greedy_new(&rules, &settings, false);
            struct shortlist found = {.limit = MAX_SHORTLIST};
            ck_assert(greedy_choose(greedy, NULL, game_position(&game), codes, count, &found));
            ck_assert_int_eq(found.count, wanted.count);
            for (int i = 0; i < found.count; i++) {
                ck_assert_uint_eq(found.best[i].cost, wanted.best[i].cost);
                ck_assert(code_equal(found.best[i].guess, wanted.best[i].guess));
            }
            greedy_free(greedy);
        }
        game_free(&game);
    }
}
END_TEST

/* On this board the best guesses halve a class that is too large for a byte. So their sums of
 * blacks only just do, and must not be lost by rounding. */
START_TEST(a_rounded_sum_loses_no_guess)
{
    struct random random = {(uint64_t)_i};
    const struct rules rules = board(4, 6, false);
    struct game game = random_game(&random, rules, 200);
    struct code codes[1296];
    size_t count = 0;
    for (size_t i = 0; i < LENGTH(codes); i++)
        if (random_below(&random, 20) > 0)
            codes[count++] = code_at(&rules, i);
    double least = INFINITY;
    for (size_t i = 0; i < LENGTH(codes); i++)
        least =
            fmin(least, plain_badness(STRATEGY_KNUTH, &rules, codes, count, code_at(&rules, i)));
    for (enum kernel kernel = 0; kernel <= kernel_detect(); kernel++) {
        const struct settings settings = {.strategy = STRATEGY_KNUTH, .kernel = kernel};
        struct greedy *greedy = greedy_new(&rules, &settings, true);
        check_reach(greedy, game_position(&game), codes, count, (uint64_t)least);
        greedy_free(greedy);
    }
    game_free(&game);
}
END_TEST

START_TEST(equal_entropies_tie_exactly)
{
    struct groups a = {{4, 1, 1, 1, 1}}, b = {{2, 2, 2, 2}};
    ck_assert_uint_eq(groups_cost(&a, STRATEGY_ENTROPY), groups_cost(&b, STRATEGY_ENTROPY));
    struct groups c = {{6, 1, 1, 1, 1, 1, 1}}, d = {{3, 3, 2, 2, 2}};
    ck_assert_uint_eq(groups_cost(&c, STRATEGY_ENTROPY), groups_cost(&d, STRATEGY_ENTROPY));
    for (uint64_t n = 1; n < 20000000000; n = 3 * n + 1) {
        ck_assert_double_eq_tol(bits_in(n), log2((double)n), 1e-10);
        ck_assert_double_eq_tol(ldexp((double)fixed_log2(n), -LOG_FRACTION_BITS), log2((double)n),
                                1e-9);
    }
}
END_TEST

START_TEST(a_full_memo_changes_no_answer)
{
    struct rules rules = board(3, 6, false);
    struct settings settings = solver_defaults(&rules);
    settings.strategy = STRATEGY_FIRST;
    struct solver *solver = solver_new(&rules, &settings, 1);
    struct random random = random_from_text("memo");
    int wrong = 0;
    for (int i = 0; i < 8000; i++) {
        struct game game = random_game(&random, rules, i % 2 ? 2 : 60);
        struct code guess, lowest = code_first(&rules);
        while (!position_fits(game_position(&game), lowest))
            code_next(&rules, &lowest);
        wrong += solver_guess(solver, game_position(&game), &guess) != SOLVED ||
                 !code_equal(guess, lowest);
        game_free(&game);
    }
    ck_assert_int_eq(wrong, 0);
    solver_free(solver);
}
END_TEST

void add_tests(TCase *tests)
{
    for (int strategy = 0; strategy < STRATEGY_COUNT; strategy++)
        if (strategy_method(strategy) == METHOD_GREEDY)
            tcase_add_loop_test(tests, strategies_match_a_plain_chooser, strategy, strategy + 1);
    tcase_add_loop_test(tests, lopsided_lists_match_a_plain_chooser, 1, MAX_PEGS + 1);
    tcase_add_loop_test(tests, symmetric_lists_match_a_plain_chooser, 0, SCORING_COUNT);
    tcase_add_loop_test(tests, a_long_move_reports_progress_but_no_time, 0, SCORING_COUNT);
    tcase_add_loop_test(tests, symmetric_positions_match_a_plain_chooser, 0, 2);
    tcase_add_loop_test(tests, late_positions_match_a_plain_chooser, 0, 4);
    tcase_add_loop_test(tests, kernels_match_the_plain_scorer_on_every_size, 1, MAX_PEGS + 1);
    tcase_add_loop_test(tests, hard_mode_on_a_board_matches_a_plain_chooser, 0, 4);
    tcase_add_loop_test(tests, hard_mode_on_a_list_matches_a_plain_chooser, 0, SCORING_COUNT);
    tcase_add_test(tests, the_first_code_alone_may_reach_a_cost);
    tcase_add_loop_test(tests, a_rounded_sum_loses_no_guess, 0, 8);
    tcase_add_test(tests, equal_entropies_tie_exactly);
    tcase_add_test(tests, a_full_memo_changes_no_answer);
}
