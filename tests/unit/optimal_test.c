/* The proved search against a plain exhaustive one, and against known totals. */
#include <stdlib.h>

#include "solve/optimal/optimal.h"
#include "support.h"

enum { NONE = 1 << 24, NO_LIMIT = 99 };

struct codes {
    struct code *at;
    size_t count;
};

static struct codes codes_fitting(struct position position)
{
    struct codes codes;
    codes.at = plain_candidates(position, &codes.count);
    return codes;
}

/* The plain search knows one bound only: all codes but one need a second guess. */
struct plain {
    int pegs;
    bool fitting;
    struct codes all;
};

static int plain_least(const struct plain *plain, struct codes set, int depth, int limit);

/* Exact if below the limit. */
static int plain_total(const struct plain *plain, struct codes set, struct code guess, int depth,
                       int limit)
{
    int slots[set.count];
    int sizes[SCORE_SLOTS] = {0};
    int total = (int)set.count;
    for (size_t i = 0; i < set.count; i++) {
        slots[i] = score_slot(score_guess(plain->pegs, &set.at[i], &guess));
        if (!code_equal(set.at[i], guess))
            total += sizes[slots[i]]++ ? 2 : 1;
    }
    for (int slot = 0; slot < SCORE_SLOTS && total < limit; slot++) {
        if (sizes[slot] == 0)
            continue;
        struct code room[set.count];
        struct codes group = {room, 0};
        for (size_t i = 0; i < set.count; i++)
            if (slots[i] == slot)
                room[group.count++] = set.at[i];
        total -= 2 * sizes[slot] - 1;
        total += plain_least(plain, group, depth - 1, limit - total);
    }
    return total < limit ? total : limit;
}

static bool tells_something(int pegs, struct codes set, struct code guess)
{
    const struct score first = score_guess(pegs, &set.at[0], &guess);
    for (size_t i = 1; i < set.count; i++)
        if (!score_equal(first, score_guess(pegs, &set.at[i], &guess)))
            return true;
    return false;
}

static int plain_least(const struct plain *plain, struct codes set, int depth, int limit)
{
    if (depth == 0)
        return limit;
    for (size_t i = 0; i < set.count; i++)
        limit = plain_total(plain, set, set.at[i], depth, limit);
    for (size_t i = 0; i < plain->all.count && !plain->fitting && limit > 2 * (int)set.count; i++)
        if (tells_something(plain->pegs, set, plain->all.at[i]))
            limit = plain_total(plain, set, plain->all.at[i], depth, limit);
    return limit;
}

static struct shortlist plain_choose(struct position position, const struct settings *settings,
                                     int wanted)
{
    const struct plain plain = {position.rules->pegs, settings->fitting,
                                codes_fitting((struct position){.rules = position.rules})};
    const struct codes set = codes_fitting(position);
    const int depth = settings->max_depth ? settings->max_depth - (int)position.count : NO_LIMIT;
    struct shortlist shortlist = {.limit = wanted};
    for (size_t i = 0; i < plain.all.count && depth > 0; i++) {
        const struct code guess = plain.all.at[i];
        const bool fits = position_fits(position, guess);
        const int limit =
            shortlist.count < wanted ? NONE : (int)shortlist.best[wanted - 1].cost + 1;
        const int total =
            fits || !plain.fitting ? plain_total(&plain, set, guess, depth, limit) : limit;
        if (total < limit)
            shortlist_offer(&shortlist, (struct choice){(uint64_t)total, guess, fits});
    }
    free(set.at);
    free(plain.all.at);
    return shortlist;
}

/* Empty if no strategy is shallow enough. */
static struct shortlist choose(struct optimal *optimal, struct pool *pool, struct position position,
                               int wanted)
{
    const struct codes set = codes_fitting(position);
    struct shortlist shortlist = {.limit = wanted};
    const enum outcome outcome =
        optimal_choose(optimal, pool, position, set.at, set.count, &shortlist);
    ck_assert_int_eq(outcome, shortlist.count ? SOLVED : TOO_DEEP);
    free(set.at);
    return shortlist;
}

static void assert_same(struct shortlist got, struct shortlist wanted)
{
    ck_assert_int_eq(got.count, wanted.count);
    for (int i = 0; i < got.count; i++) {
        ck_assert_uint_eq(got.best[i].cost, wanted.best[i].cost);
        ck_assert_mem_eq(&got.best[i].guess, &wanted.best[i].guess, sizeof(struct code));
        ck_assert_int_eq(got.best[i].fits, wanted.best[i].fits);
    }
}

static void assert_agrees(struct position position, struct settings settings)
{
    struct optimal *optimal = optimal_new(position.rules, &settings);
    struct shortlist wanted = plain_choose(position, &settings, MAX_SHORTLIST);
    const struct shortlist first = choose(optimal, NULL, position, 1);
    assert_same(choose(optimal, NULL, position, MAX_SHORTLIST), wanted);
    wanted.count = wanted.count > 0;
    assert_same(first, wanted);
    assert_same(choose(optimal, NULL, position, 1), wanted);
    optimal_free(optimal);
}

struct size {
    int pegs, colors;
    bool unique;
};

static const struct size tiny_boards[] = {
    {1, 2}, {1, 6}, {2, 2},       {2, 3},       {2, 5},       {3, 2},       {3, 3},
    {4, 2}, {5, 2}, {2, 2, true}, {2, 5, true}, {3, 3, true}, {3, 4, true}, {4, 4, true}};

START_TEST(agrees_on_tiny_boards)
{
    const struct rules rules =
        board(tiny_boards[_i].pegs, tiny_boards[_i].colors, tiny_boards[_i].unique);
    for (int depth = 0; depth <= 5; depth++)
        for (int fitting = 0; fitting < 2; fitting++)
            assert_agrees((struct position){.rules = &rules},
                          (struct settings){
                              .fitting = fitting, .max_depth = depth, .kernel = kernel_detect()});
}
END_TEST

static const struct size larger_boards[] = {{2, 9},  {3, 5},       {3, 7},       {4, 4},
                                            {4, 5},  {5, 3},       {6, 3},       {8, 2},
                                            {10, 2}, {3, 8, true}, {4, 6, true}, {5, 5, true}};

static struct game game_leaving(struct random *random, struct rules rules, size_t fewest,
                                size_t most)
{
    for (;;) {
        struct game game = random_game(random, rules, 1 + (int)random_below(random, 8));
        const struct codes set = codes_fitting(game_position(&game));
        free(set.at);
        if (set.count >= fewest && set.count <= most && !game_won(&game))
            return game;
        game_free(&game);
    }
}

START_TEST(agrees_on_random_positions)
{
    const struct rules rules =
        board(larger_boards[_i].pegs, larger_boards[_i].colors, larger_boards[_i].unique);
    /* Where guesses split codes poorly, the plain search can manage fewer. */
    const size_t most = rules.pegs == 2 || rules.colors == 2 ? 12 : 26;
    struct random random = {(uint64_t)_i};
    for (int round = 0; round < 12; round++) {
        struct game game = game_leaving(&random, rules, round < 4 ? 1 : 7, round < 4 ? 6 : most);
        const int left = 2 + (int)random_below(&random, 3);
        assert_agrees(
            game_position(&game),
            (struct settings){.fitting = round % 3 == 0,
                              .max_depth = round % 2 ? (int)game.count + left : 0,
                              .kernel = round % 4 == 2 ? PORTABLE_KERNEL : kernel_detect()});
        game_free(&game);
    }
}
END_TEST

/* Plays the strategy against every secret from here, and checks each promised total on the way. */
static int replay(struct optimal *optimal, struct pool *pool, struct game *game, int max_depth)
{
    const struct shortlist shortlist = choose(optimal, pool, game_position(game), 1);
    ck_assert_int_eq(shortlist.count, 1);
    ck_assert(max_depth == 0 || (int)game->count < max_depth);
    const struct codes set = codes_fitting(game_position(game));
    bool seen[SCORE_SLOTS] = {false};
    int total = (int)set.count;
    for (size_t i = 0; i < set.count; i++) {
        const struct turn turn = turn_against(&game->rules, set.at[i], shortlist.best[0].guess);
        if (score_wins(game->rules.pegs, turn.score) || seen[score_slot(turn.score)])
            continue;
        seen[score_slot(turn.score)] = true;
        ck_assert(game_add(game, turn));
        total += replay(optimal, pool, game, max_depth);
        game->count--;
    }
    free(set.at);
    ck_assert_int_eq(total, shortlist.best[0].cost);
    return total;
}

static const struct {
    struct size size;
    int max_depth, total;
} known[] = {{{2, 6}, 0, 132},  {{3, 4}, 0, 206},  {{4, 4}, 0, 905},  {{5, 3}, 0, 816},
             {{3, 9}, 0, 3596}, {{4, 6}, 0, 5625}, {{4, 6}, 5, 5626}, {{4, 6, true}, 0, 1446}};

START_TEST(replays_to_the_known_totals)
{
    const struct size size = known[_i].size;
    struct game game = {.rules = board(size.pegs, size.colors, size.unique)};
    const struct settings settings = {.max_depth = known[_i].max_depth, .kernel = kernel_detect()};
    struct optimal *optimal = optimal_new(&game.rules, &settings);
    struct pool *pool = pool_new(3);
    ck_assert_int_eq(replay(optimal, pool, &game, settings.max_depth), known[_i].total);
    pool_free(pool);
    optimal_free(optimal);
    game_free(&game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, agrees_on_tiny_boards, 0, LENGTH(tiny_boards));
    tcase_add_loop_test(tests, agrees_on_random_positions, 0, LENGTH(larger_boards));
    tcase_add_loop_test(tests, replays_to_the_known_totals, 0, LENGTH(known));
}
