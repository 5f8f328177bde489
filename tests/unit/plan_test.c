/* Which engine plays where, how much work it does, and what it says of the time left. */
#include <stdlib.h>

#include "solve/plan.h"
#include "solve/solver.h"
#include "solve/strategy_tree.h"
#include "support.h"

static struct settings settings_for(const struct rules *rules, enum strategy strategy)
{
    struct settings settings = solver_defaults(rules);
    settings.strategy = strategy;
    return settings;
}

/* The choice depends only on how many turns and candidates there are. */
static enum engine engine_for(struct rules rules, struct settings settings, bool whole,
                              size_t turns, uint64_t candidates)
{
    struct plan plan;
    ck_assert(plan_init(&plan, &rules, &settings, whole));
    const struct move_request move = {
        NULL, {&rules, &(struct turn){.score = {0}}, turns}, {.count = candidates}};
    const enum engine engine = plan_engine(&plan, &move);
    plan_free(&plan);
    return engine;
}

START_TEST(each_threshold_holds_at_exactly_its_value)
{
    const struct rules largest_small = board(8, 4, false), large = board(7, 5, false);
    const struct rules largest_listed = board(6, 16, false), huge = board(6, 17, false);
    struct settings knuth = settings_for(&large, STRATEGY_KNUTH);
    ck_assert_int_eq(engine_for(largest_small, knuth, false, 0, 65536), ENGINE_GREEDY);
    ck_assert_int_eq(engine_for(large, knuth, false, 0, 78125), ENGINE_SWEEP);
    ck_assert_int_eq(engine_for(largest_listed, knuth, true, 1, 1000000), ENGINE_GREEDY);
    ck_assert_int_eq(engine_for(huge, knuth, true, 1, 1000000), ENGINE_CLIMB);

    /* Effort 5 has 12 million pairs. */
    ck_assert_int_eq(engine_for(large, knuth, false, 1, 7116), ENGINE_GREEDY);
    ck_assert_int_eq(engine_for(large, knuth, false, 1, 7117), ENGINE_CLIMB);
    struct rules blacks = large;
    blacks.scoring = SCORING_BLACKS;
    ck_assert_int_eq(engine_for(blacks, knuth, false, 1, 550), ENGINE_GREEDY);
    ck_assert_int_eq(engine_for(blacks, knuth, false, 1, 551), ENGINE_CLIMB);
    struct rules hard = huge;
    hard.hard = true;
    ck_assert_int_eq(engine_for(hard, knuth, false, 1, 23872), ENGINE_GREEDY);
    ck_assert_int_eq(engine_for(hard, knuth, false, 1, 23873), ENGINE_CLIMB);

    knuth.exact = true;
    ck_assert_int_eq(engine_for(huge, knuth, false, 1, MAX_LISTED_CODES), ENGINE_GREEDY);
    ck_assert_int_eq(engine_for(huge, knuth, false, 1, MAX_LISTED_CODES + 1), ENGINE_SWEEP);

    const struct settings lookahead = settings_for(&large, STRATEGY_LOOKAHEAD);
    ck_assert_int_eq(engine_for(largest_small, lookahead, false, 1, 321), ENGINE_SEARCH);
    ck_assert_int_eq(engine_for(large, lookahead, false, 1, 321), ENGINE_GREEDY);
    ck_assert_int_eq(engine_for(large, lookahead, false, 1, 320), ENGINE_ENDGAME);
    ck_assert_int_eq(engine_for(large, lookahead, false, 1, 3), ENGINE_ENDGAME);
    ck_assert_int_eq(engine_for(large, lookahead, false, 1, 2), ENGINE_GREEDY);
    ck_assert_int_eq(engine_for(huge, settings_for(&huge, STRATEGY_FIRST), false, 0, 9),
                     ENGINE_RANK);
}
END_TEST

START_TEST(random_is_uniform_over_the_candidates)
{
    enum { FIT = 16, EACH = 100 };
    const struct rules rules = board(4, 6, false);
    const struct turn turns[] = {{code_of(&rules, "1234"), score_of(0, 0)},
                                 {code_of(&rules, "4321"), score_of(0, 0)}};
    int times[FIT] = {0}, same = 0;
    struct settings settings = settings_for(&rules, STRATEGY_RANDOM);
    for (int seed = 0; seed < FIT * EACH; seed++) {
        settings.seed = (struct random){(uint64_t)seed};
        struct solver *solver = solver_new(&rules, &settings, 1);
        struct code guess, other;
        ck_assert_int_eq(solver_guess(solver, (struct position){&rules, turns, 1}, &guess), SOLVED);
        ck_assert_int_eq(solver_guess(solver, (struct position){&rules, turns + 1, 1}, &other),
                         SOLVED);
        ck_assert(turn_fits(&rules, turns, &guess));
        times[(guess.peg[0] & 1) * 8 + (guess.peg[1] & 1) * 4 + (guess.peg[2] & 1) * 2 +
              (guess.peg[3] & 1)]++;
        same += code_equal(guess, other);
        solver_free(solver);
    }
    for (int i = 0; i < FIT; i++)
        ck_assert_msg(abs(times[i] - EACH) < 35, "code %d was played %d times", i, times[i]);
    ck_assert_msg(abs(same - EACH) < 35, "other turns with the same candidates agree %d times",
                  same);
}
END_TEST

static struct strategy_result play_all(struct rules rules, const struct settings *settings)
{
    struct strategy_result result;
    rules.tries = UNLIMITED_TRIES;
    ck_assert_int_eq(
        strategy_tree_build(&result, &(struct tree_request){.from.rules = &rules}, settings, 1),
        SOLVED);
    return result;
}

/* A change that makes the greedy search quicker lowers a count, and should then renew it. One that
 * loses a pruning rule or a symmetry raises it, though every move stays right. */
static const struct signature {
    int pegs, colors;
    bool unique;
    enum scoring_id scoring;
    uint32_t listed; /* random secrets, or 0 for the whole board */
    enum strategy strategy;
    uint64_t total, work;
} SIGNATURES[] = {
    {5, 8, false, SCORING_PEGS, 0, STRATEGY_KNUTH, 183966, 2821486},
    {7, 4, false, SCORING_PEGS, 0, STRATEGY_KNUTH, 78639, 1341148},
    {7, 4, false, SCORING_PEGS, 0, STRATEGY_ENTROPY, 76762, 1585607},
    {5, 9, true, SCORING_PEGS, 0, STRATEGY_PARTS, 83308, 516829},
    {4, 7, false, SCORING_MARKS, 0, STRATEGY_EXPECTED, 8457, 1705275},
    {5, 4, false, SCORING_BLACKS, 0, STRATEGY_KNUTH, 6091, 451391},
    {8, 9, false, SCORING_PEGS, 1500, STRATEGY_KNUTH, 5749, 400859},
    {5, 20, false, SCORING_MARKS, 1500, STRATEGY_KNUTH, 5300, 665606},
};

START_TEST(the_greedy_search_does_the_same_work)
{
    const struct signature *wanted = &SIGNATURES[_i];
    struct rules rules = board(wanted->pegs, wanted->colors, wanted->unique);
    rules.scoring = wanted->scoring;
    struct code codes[1500];
    struct random random = {0};
    for (uint32_t i = 0; i < wanted->listed; i++)
        codes[i] = random_code(&random, &rules);
    if (wanted->listed > 0)
        rules.secrets = code_list_of(codes, wanted->listed);

    _Atomic uint64_t work = 0;
    struct settings settings = settings_for(&rules, wanted->strategy);
    settings.kernel = PORTABLE_KERNEL;
    settings.work = &work;
    const uint64_t total = play_all(rules, &settings).total;
    ck_assert_msg(total == wanted->total && work == wanted->work, "row %d has %llu, %llu", _i,
                  (unsigned long long)total, (unsigned long long)work);
}
END_TEST

/* Extrapolates as the progress line does, with work in place of time. */
struct forecast {
    _Atomic uint64_t work;
    double started; /* the work when the first share came; negative before */
    struct {
        double work, left;
    } made[4096];
    size_t count;
};

static void forecast_work(void *context, const char *line, double done)
{
    struct forecast *forecast = context;
    const double work = (double)forecast->work;
    ck_assert(strstr(line, " secrets played") && done <= 1 &&
              forecast->count < LENGTH(forecast->made));
    if (done >= 0 && forecast->started < 0)
        forecast->started = work;
    if (done > 0) {
        forecast->made[forecast->count].work = work;
        forecast->made[forecast->count++].left = (work - forecast->started) * (1 - done) / done;
    }
}

START_TEST(the_time_left_is_good_to_a_factor_of_three)
{
    struct rules boards[] = {board(6, 6, false), board(8, 4, false), board(4, 15, false),
                             board(5, 10, true), board(5, 8, false), board(5, 6, false)};
    const enum strategy strategies[] = {STRATEGY_KNUTH, STRATEGY_PARTS, STRATEGY_ENTROPY};
    boards[5].scoring = SCORING_MARKS;
    static struct forecast forecast;
    forecast = (struct forecast){.started = -1};
    struct settings settings = settings_for(&boards[_i], strategies[_i % 3]);
    settings.work = &forecast.work;
    settings.listener = (struct progress_listener){forecast_work, &forecast};
    play_all(boards[_i], &settings);

    ck_assert_uint_gt(forecast.count, 20);
    for (size_t i = 0; i < forecast.count; i++) {
        const double left = (double)forecast.work - forecast.made[i].work;
        const double ratio = forecast.made[i].left / left;
        ck_assert_msg(ratio > 1.0 / 3 && ratio < 3, "forecast %zu is %.2f times the truth", i,
                      ratio);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_threshold_holds_at_exactly_its_value);
    tcase_add_test(tests, random_is_uniform_over_the_candidates);
    tcase_add_loop_test(tests, the_greedy_search_does_the_same_work, 0, LENGTH(SIGNATURES));
    tcase_add_loop_test(tests, the_time_left_is_good_to_a_factor_of_three, 0, cases_of(6, 1));
}
