#include <stdlib.h>

#include "solve/plan.h"
#include "solve/sampled/sampled.h"
#include "support.h"

enum { GREEDY_STRATEGIES = STRATEGY_ENTROPY + 1 };

static struct settings settings_for(enum strategy strategy, int effort)
{
    return (struct settings){.strategy = strategy, .effort = effort, .kernel = kernel_detect()};
}

static struct shortlist choose(struct position position, struct settings settings, int limit,
                               int threads)
{
    struct shortlist shortlist = {.limit = limit};
    struct plan plan;
    struct move_request move = {.pool = thread_pool_new(threads), .position = position};
    ck_assert(plan_init(&plan, position.rules, &settings, false));
    ck_assert(candidates_find(&move.candidates, position));
    ck_assert_int_eq(plan_rank(&plan, &move, &shortlist), SOLVED);
    thread_pool_free(move.pool);
    candidates_free(&move.candidates);
    plan_free(&plan);
    return shortlist;
}

static struct shortlist choose_plainly(struct position position, struct settings settings,
                                       int limit)
{
    struct shortlist shortlist = {.limit = limit};
    size_t count;
    struct code *codes = plain_candidates(position, &count);
    struct code guess = code_first(position.rules);
    do {
        const struct groups groups = groups_of(position.rules, codes, count, guess);
        const struct choice choice = {groups_cost(&groups, settings.strategy), guess,
                                      position_fits(position, guess)};
        if (choice.fits || !settings.fitting)
            shortlist_offer(&shortlist, choice);
    } while (code_next(position.rules, &guess));
    free(codes);
    return shortlist;
}

static void check_same_guesses(const struct shortlist *a, const struct shortlist *b)
{
    ck_assert_int_eq(a->count, b->count);
    for (int i = 0; i < a->count; i++)
        ck_assert(code_equal(a->best[i].guess, b->best[i].guess));
}

static struct groups groups_at(struct position position, struct code guess)
{
    struct groups groups;
    struct counter *counter = counter_new(position);
    ck_assert(counter_groups(counter, &guess, 1, &groups));
    counter_free(counter);
    return groups;
}

static double entropy_at(struct position position, struct code guess)
{
    struct candidates candidates;
    struct split split;
    ck_assert(candidates_find(&candidates, position));
    ck_assert(candidates_split(candidates, position.rules, guess, &split));
    candidates_free(&candidates);
    return split.entropy;
}

static struct rules blacks_only(struct rules rules)
{
    rules.scoring = SCORING_BLACKS;
    return rules;
}

START_TEST(a_sample_weighs_as_the_plain_scorer_does)
{
    enum { CODES = 203 };
    struct random random = {_i};
    const struct rules boards[] = {board(10, 10, false), board(7, 36, false), board(7, 4, false),
                                   blacks_only(board(10, 12, false))};
    const struct rules rules = boards[_i / GREEDY_STRATEGIES];
    const enum strategy strategy = _i % GREEDY_STRATEGIES;
    struct code codes[CODES];
    for (int i = 0; i < CODES; i++)
        codes[i] = random_code(&random, &rules);
    struct sample sample;
    ck_assert(sample_init(&sample, &rules, strategy, codes, CODES));

    uint8_t scores[2][CODES + MAX_LANES];
    struct trial trials[2] = {{.scores = scores[0]}, {.scores = scores[1]}};
    for (int i = 0; i < 200; i++) {
        struct trial *trial = &trials[i % 2];
        const struct trial *near = i > 0 ? &trials[1 - i % 2] : NULL;
        trial->guess = i % 5 ? near->guess : codes[i];
        trial->guess.peg[random_below(&random, rules.pegs)] = random_below(&random, rules.colors);
        sample_evaluate(&sample, near, trial);
        const struct groups groups = groups_of(&rules, codes, CODES, trial->guess);
        ck_assert_uint_eq(trial->cost, groups_cost(&groups, strategy));
    }
    sample_free(&sample);
}
END_TEST

START_TEST(a_sweep_finds_the_plain_best)
{
    struct random random = {_i};
    const struct rules boards[] = {board(4, 5, false), board(6, 3, false), board(4, 7, true),
                                   board(3, 11, false), blacks_only(board(4, 5, false))};
    struct settings settings = settings_for(_i, DEFAULT_EFFORT);
    for (int i = 0; i < 30; i++) {
        struct game game = random_game(&random, boards[i % 5], i / 5 % 3);
        const struct position position = game_position(&game);
        struct counter *counter = counter_new(position);
        struct shortlist swept = {.limit = i % 2 ? MAX_SHORTLIST : 1};
        settings.fitting = i % 7 == 4;
        ck_assert(evaluate_every_guess(&settings, NULL, position, counter, &swept));
        const struct shortlist plain = choose_plainly(position, settings, swept.limit);
        check_same_guesses(&swept, &plain);
        counter_free(counter);
        game_free(&game);
    }
}
END_TEST

START_TEST(what_is_called_exact_is_exact)
{
    struct random random = {_i};
    int proved = 0;
    int estimated = 0;
    for (int turns = 3; turns < 11; turns++) {
        struct game game = random_game(&random, board(6, 7, false), turns);
        struct settings settings = settings_for(_i, MIN_EFFORT);
        const int limit = turns % 2 ? 1 : MAX_SHORTLIST;
        const struct shortlist quick = choose(game_position(&game), settings, limit, 1);
        settings.exact = true;
        const struct shortlist greedy = choose(game_position(&game), settings, limit, 1);
        ck_assert(!greedy.estimated);
        if (!quick.estimated)
            check_same_guesses(&quick, &greedy);
        proved += !quick.estimated;
        estimated += quick.estimated;
        game_free(&game);
    }
    ck_assert(proved > 0 && estimated > 0);
}
END_TEST

START_TEST(an_estimate_is_nearly_as_good_as_the_best)
{
    struct random random = {_i};
    struct game game = random_game(&random, board(6, 9, false), 1 + _i % 2);
    const struct position position = game_position(&game);
    struct settings settings = settings_for(STRATEGY_ENTROPY, 4);
    const struct shortlist quick = choose(position, settings, 1, 1);
    ck_assert(quick.estimated);
    settings.exact = true;
    const double best = entropy_at(position, choose(position, settings, 1, 1).best[0].guess);
    ck_assert_double_gt(entropy_at(position, quick.best[0].guess), 0.99 * best);
    game_free(&game);
}
END_TEST

/* Late in a game the best guess is a rare one, which wandering seldom meets. */
START_TEST(the_climbs_gain_on_the_codes_that_they_start_from)
{
    enum { POSITIONS = 40 };
    struct random random = {0};
    double gain = 0;
    for (int climbed = 0; climbed < POSITIONS;) {
        struct game game = random_game(&random, board(8, 9, false), 5);
        const struct position position = game_position(&game);
        struct settings settings = settings_for(STRATEGY_ENTROPY, 3);
        const struct shortlist best = choose(position, settings, 1, 1);
        if (best.estimated) {
            settings.fitting = true;
            gain += entropy_at(position, best.best[0].guess) -
                    entropy_at(position, choose(position, settings, 1, 1).best[0].guess);
            climbed++;
        }
        game_free(&game);
    }
    ck_assert_double_gt(gain / POSITIONS, 0.06);
}
END_TEST

static void check_ten(struct position position, struct settings settings,
                      const struct shortlist *ten)
{
    const struct groups first = groups_at(position, ten->best[0].guess);
    const uint64_t fitting = groups_total(&first);
    ck_assert_int_eq(ten->count, settings.fitting && fitting < 10 ? fitting : 10);
    for (int i = 0; i < ten->count; i++) {
        const struct choice *choice = &ten->best[i];
        const struct groups groups = groups_at(position, choice->guess);
        ck_assert_uint_eq(choice->cost, groups_cost(&groups, settings.strategy));
        ck_assert(choice->fits == position_fits(position, choice->guess));
        ck_assert(choice->fits || !settings.fitting);
        ck_assert(!position.rules->unique ||
                  code_repeated_color(position.rules->pegs, choice->guess) < 0);
        ck_assert(i == 0 || choice_beats(choice - 1, choice));
    }
}

START_TEST(a_game_is_won_by_the_first_of_ten_on_any_threads)
{
    struct random random = {_i};
    const struct rules boards[] = {board(8, 10, true), board(8, 7, false), board(5, 24, false),
                                   blacks_only(board(7, 8, false)), board(5, 16, true)};
    struct game game = {.rules = boards[_i % LENGTH(boards)]};
    game.rules.tries = MAX_TRIES;
    const struct code secret = random_code(&random, &game.rules);
    struct settings settings = settings_for(_i % GREEDY_STRATEGIES, 4);
    settings.fitting = _i >= GREEDY_STRATEGIES;
    while (!game_won(&game)) {
        ck_assert(!game_over(&game));
        const struct position position = game_position(&game);
        const struct code guess = choose(position, settings, 1, 1).best[0].guess;
        const struct shortlist ten = choose(position, settings, MAX_SHORTLIST, 3);
        check_ten(position, settings, &ten);
        ck_assert(code_equal(ten.best[0].guess, guess));
        ck_assert(game_add(&game, turn_against(&game.rules, secret, guess)));
    }
    game_free(&game);
}
END_TEST

START_TEST(costs_keep_their_order_on_the_largest_boards)
{
    const uint64_t total = MAX_BOARD_CODES >> _i / GREEDY_STRATEGIES;
    const enum strategy strategy = _i % GREEDY_STRATEGIES;
    uint64_t before = UINT64_MAX;
    for (uint64_t parts = 1; parts <= 64; parts++) {
        struct groups groups = {{total % parts}};
        for (uint64_t i = 0; i < parts; i++)
            groups.size[i] += total / parts;
        ck_assert_uint_lt(groups_cost(&groups, strategy), before);
        before = groups_cost(&groups, strategy);
    }
}
END_TEST

struct shares {
    double last;
    int count;
};

static void note_share(void *context, const char *line, double done)
{
    struct shares *shares = context;
    ck_assert(*line && done >= shares->last && done <= 1);
    ck_assert_double_lt(done - shares->last, 0.1);
    *shares = (struct shares){done, shares->count + (done < 1)};
}

START_TEST(a_sweep_reports_its_share_done)
{
    struct game game = {.rules = board(6, 7, false)};
    ck_assert(game_add(&game, (struct turn){code_of(&game.rules, "112233"), score_of(3, 2)}));
    struct shares shares = {0};
    struct settings settings = settings_for(STRATEGY_ENTROPY, DEFAULT_EFFORT);
    settings.listener = (struct progress_listener){note_share, &shares};
    struct counter *counter = counter_new(game_position(&game));
    ck_assert(evaluate_every_guess(&settings, NULL, game_position(&game), counter,
                                   &(struct shortlist){.limit = MAX_SHORTLIST}));
    ck_assert_double_gt(shares.last, 0.95);
    ck_assert_int_gt(shares.count, 20);
    counter_free(counter);
    game_free(&game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, costs_keep_their_order_on_the_largest_boards, 0,
                        7 * GREEDY_STRATEGIES);
    tcase_add_test(tests, a_sweep_reports_its_share_done);
    tcase_add_loop_test(tests, a_sample_weighs_as_the_plain_scorer_does, 0, 4 * GREEDY_STRATEGIES);
    tcase_add_test(tests, the_climbs_gain_on_the_codes_that_they_start_from);
    tcase_add_loop_test(tests, a_sweep_finds_the_plain_best, 0, GREEDY_STRATEGIES);
    tcase_add_loop_test(tests, what_is_called_exact_is_exact, 0, GREEDY_STRATEGIES);
    tcase_add_loop_test(tests, an_estimate_is_nearly_as_good_as_the_best, 0, 4);
    tcase_add_loop_test(tests, a_game_is_won_by_the_first_of_ten_on_any_threads, 0,
                        2 * GREEDY_STRATEGIES);
}
