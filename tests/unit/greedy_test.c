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
static double plain_badness(enum strategy strategy, struct groups groups)
{
    double badness = 0;
    for (int slot = 0; slot < SCORE_NUMBERS; slot++) {
        double size = (double)groups.size[slot];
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
    struct evaluated *ranking = malloc(rules_code_count(position.rules) * sizeof *ranking);
    struct code guess = code_first(position.rules);
    *ranked = 0;
    do {
        bool fits = position_fits(position, guess);
        if (fits || !settings->fitting)
            ranking[(*ranked)++] = (struct evaluated){
                plain_badness(settings->strategy, groups_of(position.rules, codes, count, guess)),
                fits, guess};
    } while (code_next(position.rules, &guess));
    qsort(ranking, *ranked, sizeof *ranking, compare_evaluated);
    return ranking;
}

static void check_position(struct position position, struct settings settings)
{
    size_t count, ranked;
    struct code *codes = plain_candidates(position, &count);
    struct evaluated *ranking = plain_ranking(position, &settings, codes, count, &ranked);
    struct thread_pool *pool = thread_pool_new(3);

    for (int way = 0; way < 8; way++) {
        settings.kernel = way & 1 ? kernel_detect() : PORTABLE_KERNEL;
        struct greedy *greedy = greedy_new(position.rules, &settings, way & 2);
        struct shortlist shortlist = {.limit = way & 4 ? MAX_SHORTLIST : 1};
        ck_assert(greedy_choose(greedy, way % 3 ? pool : NULL, position, codes, count, &shortlist));
        ck_assert_int_eq(shortlist.count,
                         (int)ranked < shortlist.limit ? (int)ranked : shortlist.limit);
        for (int i = 0; i < shortlist.count; i++)
            ck_assert_msg(code_equal(shortlist.best[i].guess, ranking[i].guess) &&
                              shortlist.best[i].fits == ranking[i].fits,
                          "%dx%d %s, %zu turns, way %d, place %d", position.rules->pegs,
                          position.rules->colors, strategy_name(settings.strategy), position.count,
                          way, i);
        greedy_free(greedy);
    }
    thread_pool_free(pool);
    free(ranking);
    free(codes);
}

START_TEST(strategies_match_a_plain_chooser)
{
    struct random random = {(uint64_t)_i};
    for (int round = 0; round < 60; round++) {
        struct rules rules;
        do {
            rules = board(1 + (int)random_below(&random, MAX_PEGS),
                          MIN_COLORS + (int)random_below(&random, 10 - 1), round % 3 == 0);
        } while ((rules.unique && rules.pegs > rules.colors) || rules_code_count(&rules) > 2500);

        struct settings settings = solver_defaults(&rules);
        settings.strategy = _i;
        settings.fitting = round % 7 == 0;
        int turns = (int)random_below(&random, 4) + (rules_code_count(&rules) > 1100);
        struct game game = random_game(&random, rules, turns);
        check_position(game_position(&game), settings);
        game_free(&game);
    }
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
        settings.strategy = (_i + i) % 4;
        check_position((struct position){rules, &turn, 1}, settings);
    }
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

        struct shortlist wanted = {.limit = MAX_SHORTLIST};
        for (size_t i = 0; i < count; i++) {
            struct groups groups = groups_of(&rules, codes, count, codes[i]);
            shortlist_offer(
                &wanted, (struct choice){groups_cost(&groups, STRATEGY_EXPECTED), codes[i], true});
        }
        for (int vector = 0; vector < 2; vector++) {
            struct settings settings = {.strategy = STRATEGY_EXPECTED, .fitting = true};
            settings.kernel = vector ? kernel_detect() : PORTABLE_KERNEL;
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
    tcase_add_loop_test(tests, strategies_match_a_plain_chooser, STRATEGY_KNUTH, STRATEGY_FIRST);
    tcase_add_loop_test(tests, symmetric_positions_match_a_plain_chooser, 0, 2);
    tcase_add_loop_test(tests, kernels_match_the_plain_scorer_on_every_size, 1, MAX_PEGS + 1);
    tcase_add_test(tests, equal_entropies_tie_exactly);
    tcase_add_test(tests, a_full_memo_changes_no_answer);
}
