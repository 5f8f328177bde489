/* The proved search against a plain exhaustive one, and against known totals. */
#include <stdlib.h>

#include "game/hard.h"
#include "solve/search/branch.h"
#include "solve/search/cores.h"
#include "solve/search/listing.h"
#include "solve/search/search.h"
#include "solve/search/transposition.h"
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

/* The plain search. Its sets are bits over at most 64 codes, and it remembers whole sets,
 * except in hard mode. */
struct plain_guess {
    struct code code;
    uint64_t self; /* 0 unless it fits */
    int count;
    uint64_t groups[64];
    struct score scores[64];
};

struct memo {
    uint64_t set;
    int depth, total;
};

struct plain {
    bool fitting;
    struct game game; /* the turns down to the set in hand */
    size_t count;
    struct plain_guess *guesses;
    struct memo memos[1 << 16];
};

static struct plain_guess plain_guess_of(const struct rules *rules, struct codes set,
                                         struct code code)
{
    struct plain_guess guess = {.code = code};
    struct score *scores = guess.scores;
    for (size_t i = 0; i < set.count; i++) {
        const struct score score = score_guess(rules, &set.at[i], &code);
        int group = 0;
        while (group < guess.count && !score_equal(scores[group], score))
            group++;
        if (score_wins(rules, score)) {
            guess.self = UINT64_C(1) << i;
            continue;
        }
        guess.count += group == guess.count;
        scores[group] = score;
        guess.groups[group] |= UINT64_C(1) << i;
    }
    return guess;
}

static int plain_least(struct plain *plain, uint64_t set, int depth);

/* Exact if below the limit. Its one bound: all but one code of a group need a second guess. */
static int plain_total(struct plain *plain, uint64_t set, const struct plain_guess *guess,
                       int depth, int limit)
{
    if (plain->fitting && !(set & guess->self))
        return NONE;
    int total = 3 * __builtin_popcountll(set) - (set & guess->self ? 2 : 0);
    for (int i = 0; i < guess->count; i++)
        total -= (set & guess->groups[i]) != 0;
    if (total < limit && !hard_allows(game_position(&plain->game), &guess->code))
        return NONE;
    for (int i = 0; i < guess->count && total < limit; i++) {
        const uint64_t group = set & guess->groups[i];
        if (!group)
            continue;
        if (!game_add(&plain->game, (struct turn){guess->code, guess->scores[i]}))
            abort();
        total += plain_least(plain, group, depth == NO_LIMIT ? depth : depth - 1) -
                 (2 * __builtin_popcountll(group) - 1);
        plain->game.count--;
    }
    return total;
}

static bool tells_something(uint64_t set, const struct plain_guess *guess)
{
    for (int i = 0; i < guess->count; i++)
        if ((set & guess->groups[i]) == set)
            return false;
    return true;
}

static int plain_least(struct plain *plain, uint64_t set, int depth)
{
    if (depth == 0)
        return NONE;
    struct memo *memo = &plain->memos[(set + (uint64_t)depth) % (LENGTH(plain->memos) - 15)];
    if (memo->set == set && memo->depth == depth && !plain->game.rules.hard)
        return memo->total;
    int least = NONE;
    for (size_t i = 0; i < plain->count; i++) {
        const struct plain_guess *guess = &plain->guesses[i];
        const int total =
            tells_something(set, guess) ? plain_total(plain, set, guess, depth, least) : NONE;
        least = total < least ? total : least;
    }
    *memo = (struct memo){set, depth, least};
    return least;
}

static struct shortlist plain_rank(struct position position, const struct settings *settings)
{
    const struct codes set = codes_fitting(position);
    if (set.count < 1 || set.count > 64)
        abort();
    const int depth = settings->max_depth ? settings->max_depth - (int)position.count : NO_LIMIT;
    struct plain *plain = calloc(1, sizeof *plain);
    plain->fitting = settings->fitting;
    plain->game.rules = *position.rules;
    for (size_t i = 0; i < position.count; i++)
        ck_assert(game_add(&plain->game, position.turns[i]));
    const struct rules guesses = rules_of_guesses(position.rules);
    plain->count = rules_code_count(&guesses);
    plain->guesses = malloc(plain->count * sizeof *plain->guesses);
    for (size_t i = 0; i < plain->count; i++)
        plain->guesses[i] = plain_guess_of(position.rules, set, code_at(&guesses, i));

    struct shortlist shortlist = {.limit = MAX_SHORTLIST};
    for (size_t i = 0; i < plain->count && depth > 0; i++) {
        const struct plain_guess *guess = &plain->guesses[i];
        const int limit = shortlist.count < MAX_SHORTLIST
                              ? NONE
                              : (int)shortlist.best[MAX_SHORTLIST - 1].cost + 1;
        const int total = plain_total(plain, UINT64_MAX >> (64 - set.count), guess, depth, limit);
        if (total < limit)
            shortlist_offer(&shortlist, (struct choice){(uint64_t)total, guess->code, guess->self});
    }
    game_free(&plain->game);
    free(plain->guesses);
    free(plain);
    free(set.at);
    return shortlist;
}

/* Empty if no strategy is shallow enough. */
static struct shortlist choose(struct search *search, struct thread_pool *pool,
                               struct position position, int max_depth, int wanted)
{
    const struct codes set = codes_fitting(position);
    struct shortlist shortlist = {.limit = wanted};
    const enum outcome outcome = search_best(
        search, &(struct search_request){pool, position, set.at, set.count, max_depth}, &shortlist);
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
    struct search *search = search_new(position.rules, &settings);
    struct shortlist wanted = plain_rank(position, &settings);
    const struct shortlist first = choose(search, NULL, position, settings.max_depth, 1);
    assert_same(choose(search, NULL, position, settings.max_depth, MAX_SHORTLIST), wanted);
    wanted.count = wanted.count > 0;
    assert_same(first, wanted);
    assert_same(choose(search, NULL, position, settings.max_depth, 1), wanted);

    /* The least depth is within the limit just if the plain search finds a strategy. */
    const struct codes set = codes_fitting(position);
    int depth;
    const enum outcome outcome = search_least_depth(
        search, &(struct search_request){NULL, position, set.at, set.count, settings.max_depth},
        NULL, &depth);
    ck_assert_int_eq(outcome, wanted.count ? SOLVED : TOO_DEEP);
    for (int less = 0; outcome == SOLVED && less < 2 && depth > less; less++)
        ck_assert_int_eq(choose(search, NULL, position, depth - less, 1).count, !less);
    free(set.at);
    search_free(search);
}

struct size {
    int pegs, colors;
    bool unique;
};

static struct rules rules_of(struct size size)
{
    return board(size.pegs, size.colors, size.unique);
}

static const struct size tiny_boards[] = {
    {1, 2}, {1, 6}, {2, 2},       {2, 3},       {2, 6},       {3, 4},       {3, 2},      {3, 3},
    {4, 2}, {5, 2}, {2, 2, true}, {2, 5, true}, {3, 3, true}, {3, 4, true}, {4, 4, true}};

START_TEST(agrees_on_tiny_boards)
{
    const struct rules rules = rules_of(tiny_boards[_i]);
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
        struct game game =
            random_game(random, rules, 1 + (int)random_below(random, 2 * (uint64_t)rules.pegs + 2));
        const struct codes set = codes_fitting(game_position(&game));
        free(set.at);
        if (set.count >= fewest && set.count <= most && !game_won(&game))
            return game;
        game_free(&game);
    }
}

/* Large enough for several vectors of multisets, and for guesses that only a class rules out. */
START_TEST(agrees_on_boards_with_an_index)
{
    static const struct size sizes[] = {{5, 5}, {6, 4}, {5, 6}};
    struct random random = {(uint64_t)_i};
    for (int round = 0; round < 3; round++) {
        struct game game = game_leaving(&random, rules_of(sizes[_i]), 12, 20);
        assert_agrees(game_position(&game),
                      (struct settings){.max_depth = round == 1 ? (int)game.count + 3 : 0,
                                        .kernel = round % (kernel_detect() + 1)});
        game_free(&game);
    }
}
END_TEST

START_TEST(agrees_on_random_positions)
{
    const struct rules rules = rules_of(larger_boards[_i]);
    const size_t most = rules.colors == 2 ? 20 : 64; /* two colours split poorly */
    struct random random = {(uint64_t)_i};
    for (int round = 0; round < 12; round++) {
        struct game game = game_leaving(&random, rules, round < 4 ? 1 : 7, round < 4 ? 6 : most);
        const int left = 2 + (int)random_below(&random, 3);
        assert_agrees(game_position(&game),
                      (struct settings){.fitting = round % 3 == 0,
                                        .max_depth = round % 2 ? (int)game.count + left : 0,
                                        .kernel = round % (kernel_detect() + 1)});
        game_free(&game);
    }
}
END_TEST

static struct settings varied_settings(struct random *random, int round, size_t turns)
{
    return (struct settings){.fitting = round % 5 == 0,
                             .max_depth =
                                 round % 4 == 3 ? (int)(turns + 2 + random_below(random, 3)) : 0,
                             .kernel = random_below(random, kernel_detect() + 1)};
}

START_TEST(agrees_under_other_scorings)
{
    static const struct size sizes[] = {{2, 4},       {3, 3}, {4, 3}, {6, 3},
                                        {3, 5, true}, {2, 6}, {3, 4}};
    struct rules rules = rules_of(sizes[_i / 3]);
    rules.scoring = (enum scoring_id[]){SCORING_MARKS, SCORING_BLACKS, SCORING_TOTAL}[_i % 3];
    struct random random = {(uint64_t)_i};
    for (int round = 0; round < 10; round++) {
        struct game game =
            game_leaving(&random, rules, 3, (size_t[]){40, 16, rules.pegs > 4 ? 6 : 10}[_i % 3]);
        assert_agrees(game_position(&game), varied_settings(&random, round, game.count));
        game_free(&game);
    }
}
END_TEST

START_TEST(agrees_on_lopsided_lists)
{
    struct random random = {(uint64_t)_i};
    for (int round = 0; round < 12; round++) {
        struct rules rules = board(_i, 3, false);
        if (round % 3 != 1)
            rules.colors = MIN_COLORS + (int)random_below(&random, MAX_COLORS - 1);
        rules.scoring = round % SCORING_COUNT;
        struct code secrets[150] = {0}, guesses[LENGTH(secrets)] = {0};
        for (size_t i = 0; i < LENGTH(guesses); i++)
            for (int peg = 0; peg < rules.pegs; peg++)
                guesses[i].peg[peg] = secrets[i].peg[peg] =
                    random_below(&random, 1 + random_below(&random, rules.colors));
        rules.secrets = code_list_of(
            secrets,
            3 + random_below(&random, _i < 4 || score_possibilities(&rules) <= _i + 2 ? 10 : 36));
        if (round % 4 > 0)
            rules.guesses = code_list_of(guesses, LENGTH(guesses));
        assert_agrees((struct position){.rules = &rules}, varied_settings(&random, round, 0));
    }
}
END_TEST

/* Hard mode costs guesses where the secrets differ in few pegs, as rhymes do. */
START_TEST(agrees_in_hard_mode_on_lists)
{
    struct random random = {(uint64_t)_i};
    for (int round = 0; round < 60; round++) {
        struct rules rules = board(3 + round % 3, 6 + (int)random_below(&random, 6), false);
        rules.hard = true;
        rules.scoring = _i < SCORING_COUNT ? _i : SCORING_MARKS;
        struct code secrets[60] = {0}, guesses[LENGTH(secrets)] = {0};
        const size_t count = 6 + random_below(&random, scores_are_marks(&rules) ? 24 : 8);
        for (size_t i = 0; i < LENGTH(guesses); i++)
            for (int peg = 0; peg < rules.pegs; peg++)
                guesses[i].peg[peg] = secrets[i].peg[peg] = random_below(
                    &random,
                    peg == 0 || (i >= count && random_below(&random, 2)) ? rules.colors : 2);
        rules.secrets = code_list_of(secrets, count);
        if (round % 6 > 0)
            rules.guesses = code_list_of(guesses, LENGTH(guesses));
        const struct turn turn = turn_against(&rules, secrets[0], secrets[rules.secrets.count - 1]);
        const struct position position = {&rules, &turn, round % 7 == 0};
        assert_agrees(position, varied_settings(&random, round, position.count));
    }
}
END_TEST

/* Rhymes make cores too, and with four guesses left the groups are decided by them. */
START_TEST(cores_rule_out_no_good_guess)
{
    struct random random = {(uint64_t)_i};
    for (int round = 0; round < 30; round++) {
        struct rules rules = board(3, 9 + round % 6, false);
        rules.scoring = SCORING_MARKS;
        struct code secrets[50] = {0}, guesses[LENGTH(secrets)] = {0};
        const size_t count = 20 + random_below(&random, 20);
        for (size_t i = 0; i < LENGTH(guesses); i++)
            for (int peg = 0; peg < rules.pegs; peg++)
                guesses[i].peg[peg] = secrets[i].peg[peg] =
                    random_below(&random, peg == 0 || i >= count ? rules.colors : 2);
        rules.secrets = code_list_of(secrets, count);
        rules.guesses = code_list_of(guesses, LENGTH(guesses));
        assert_agrees(
            (struct position){.rules = &rules},
            (struct settings){.max_depth = 4 + round % 2, .kernel = round % (kernel_detect() + 1)});
    }
}
END_TEST

START_TEST(agrees_in_hard_mode_on_whole_boards)
{
    static const struct size sizes[] = {{2, 5}, {3, 3}, {2, 7},      {3, 5},
                                        {3, 6}, {4, 4}, {3, 6, true}};
    struct rules rules = rules_of(sizes[_i]);
    rules.hard = true;
    struct random random = {(uint64_t)_i};
    for (int round = 0; round < 12; round++) {
        rules.scoring = round % 6 == 1 ? SCORING_PEGS : SCORING_MARKS;
        struct game game = game_leaving(&random, rules, 3, 20);
        game.count = round == 2 && rules_code_count(&rules) < 30 ? 0 : game.count;
        assert_agrees(game_position(&game), varied_settings(&random, round, game.count));
        game_free(&game);
    }
}
END_TEST

/* With no leading 1, the other colours and the other pegs can still be swapped. */
START_TEST(agrees_on_a_list_with_some_symmetry)
{
    struct rules rules = board(3, 4, false);
    struct code secrets[64], guesses[LENGTH(secrets)];
    for (size_t i = 0; i < LENGTH(guesses); i++)
        guesses[i] = secrets[i] = code_at(&rules, i);
    rules.scoring = _i % 2 ? SCORING_MARKS : SCORING_PEGS;
    rules.secrets = code_list_of(secrets + 16, 48);
    if (_i / 2)
        rules.guesses = code_list_of(guesses, LENGTH(guesses));
    const struct board_symmetry symmetry = board_symmetry_of(&rules);
    ck_assert(symmetry.colors == 0xe && symmetry.pegs == 6);
    assert_agrees((struct position){.rules = &rules}, (struct settings){.kernel = kernel_detect()});
}
END_TEST

/* Plays the strategy against every secret from here, and checks each promised total on the way. */
static int replay(struct search *search, struct thread_pool *pool, struct game *game, int max_depth)
{
    const struct shortlist shortlist = choose(search, pool, game_position(game), max_depth, 1);
    ck_assert_int_eq(shortlist.count, 1);
    ck_assert(max_depth == 0 || (int)game->count < max_depth);
    const struct codes set = codes_fitting(game_position(game));
    bool seen[243] = {false};
    int total = (int)set.count;
    for (size_t i = 0; i < set.count; i++) {
        const struct turn turn = turn_against(&game->rules, set.at[i], shortlist.best[0].guess);
        if (score_wins(&game->rules, turn.score) || seen[turn.score.number])
            continue;
        seen[turn.score.number] = true;
        ck_assert(game_add(game, turn));
        total += replay(search, pool, game, max_depth);
        game->count--;
    }
    free(set.at);
    ck_assert_int_eq(total, shortlist.best[0].cost);
    return total;
}

static const struct {
    struct size size;
    int max_depth, total;
} known[] = {{{2, 6}, 0, 132},        {{3, 4}, 0, 206},  {{4, 4}, 0, 905},  {{5, 3}, 0, 816},
             {{2, 34}, 0, 15455},     {{3, 9}, 0, 3596}, {{4, 6}, 0, 5625}, {{4, 6}, 5, 5626},
             {{4, 6, true}, 0, 1446}, {{7, 3}, 0, 8715}};

START_TEST(replays_to_the_known_totals)
{
    struct game game = {.rules = rules_of(known[_i].size)};
    const struct settings settings = {.max_depth = known[_i].max_depth, .kernel = kernel_detect()};
    struct search *search = search_new(&game.rules, &settings);
    struct thread_pool *pool = thread_pool_new(3);
    ck_assert_int_eq(replay(search, pool, &game, settings.max_depth), known[_i].total);
    thread_pool_free(pool);
    search_free(search);
    game_free(&game);
}
END_TEST

static const struct size widest_boards[] = {{3, 24}, {8, 4}, {10, 3}, {5, 9}, {8, 8, true}};

START_TEST(agrees_late_on_the_widest_boards)
{
    struct random random = {(uint64_t)_i};
    struct game game = game_leaving(&random, rules_of(widest_boards[_i]), 7, 14);
    assert_agrees(game_position(&game), (struct settings){.kernel = kernel_detect()});
    game_free(&game);
}
END_TEST

static struct position_hash key_after(const struct code_table *code_table, const char *guess,
                                      struct score score, int depth)
{
    const struct turn turn = {code_of(&code_table->rules, guess), score};
    struct candidate candidates[code_table->count];
    int count = 0;
    for (int code = 0; code < code_table->count; code++)
        if (turn_fits(&code_table->rules, &turn, &code_table->codes[code]))
            candidates[count++].code = (uint16_t)code;
    return canonical_hash(code_table, (struct candidate_set){candidates, count}, depth, 0);
}

static bool same_key(struct position_hash a, struct position_hash b)
{
    return a.high == b.high && a.low == b.low;
}

static int plain_merit(const struct code_table *table, struct candidate_set set, int guess)
{
    bool seen[SCORE_NUMBERS] = {false};
    int merit = 0;
    for (int i = 0; i < set.count; i++) {
        const struct score score =
            score_guess(&table->rules, &table->codes[set.at[i].code], &table->codes[guess]);
        merit += !seen[score.number] + score_wins(&table->rules, score);
        seen[score.number] = true;
    }
    return merit;
}

/* The node of a position, whose candidates the caller frees. */
static struct node node_of(struct search *search, struct position position, int depth)
{
    const struct codes set = codes_fitting(position);
    const struct guess_columns *columns = &search->columns;
    struct candidate *candidates = malloc(set.count * sizeof *candidates);
    int count = 0;
    for (int column = 0; column < columns->count; column++) {
        const int code = columns->guesses[column];
        if (bsearch(&search->code_table.codes[code], set.at, set.count, sizeof *set.at, code_order))
            candidates[count++] = (struct candidate){code, columns->multisets.of_code[code]};
    }
    free(set.at);
    estimates_extend(&search->estimates, count);
    /* With too many turns to keep, no symmetry drops a guess. */
    return (struct node){{candidates, count},
                         &search->indexed,
                         columns,
                         .depth = depth,
                         .merit = search->code_table.groups + 1,
                         .path.count = MAX_PATH_TURNS + 1};
}

static const struct class_case {
    struct size size;
    int fewest, most, depth;
} class_cases[] = {{{6, 4}, 40, 60, ANY_DEPTH},
                   {{6, 4}, 120, 200, ANY_DEPTH},
                   {{5, 5}, 45, 60, 3},
                   {{5, 5}, 480, 600, ANY_DEPTH},
                   {{5, 5}, 200, 280, 4}};

/* Plain search cannot reach sets that are large enough for the bounds by classes. So they are held
 * against the search that reads a whole table, and knows of no class. */
START_TEST(classes_rule_out_no_good_guess)
{
    const struct class_case *tried = &class_cases[_i];
    struct random random = {(uint64_t)_i};
    struct game game = game_leaving(&random, rules_of(tried->size), tried->fewest, tried->most);
    const struct settings settings = {.kernel = _i % (kernel_detect() + 1)};
    struct worker indexed = {search_new(&game.rules, &settings)};
    struct worker whole = {search_new(&game.rules, &settings)};
    const struct node node = node_of(indexed.search, game_position(&game), tried->depth);
    struct node plain = node_of(whole.search, game_position(&game), tried->depth);
    struct score_table table = {0};
    whole.search->columns.multisets.count = 0;
    ck_assert(score_table_fill(&table, &whole.search->code_table, plain.columns,
                               (struct candidate *)plain.candidates.at, plain.candidates.count));
    plain.table = &table;

    const int best = search_moves(&whole, &plain, 0, IMPOSSIBLE, NO_GUESS, NULL).total;
    ck_assert_int_lt(best, IMPOSSIBLE);
    ck_assert_int_le(least_by_multisets(&indexed, &node), best);
    ck_assert_int_eq(search_moves(&indexed, &node, 0, best + 1, NO_GUESS, NULL).total, best);
    struct move_list list;
    ck_assert(move_list_init(&list, &indexed, &node, best + 3, false));
    bool *listed = calloc(node.columns->count, sizeof *listed);
    int wrong = 0;
    for (int i = 0; i < list.count; i++) {
        const int guess = list.moves[i].guess,
                  total = search_guess(&whole, &plain, guess, list.limit);
        listed[guess] = true;
        wrong += min(total, list.limit) !=
                 min(search_guess(&indexed, &list.node, guess, list.limit), list.limit);
    }
    for (int guess = 0; guess < node.columns->count; guess += 1 + tried->most / 300 * 6) {
        if (listed[guess] || !node_keeps(&list.symmetry, &whole.search->code_table.codes[guess]))
            continue;
        const int least = list.least_left_out;
        wrong += search_guess(&whole, &plain, guess, least) < least;
        /* Bounds are seldom tight, so a small error shows only against the same bound. */
        struct partition partition = {&list.node, guess};
        ck_assert(partition_split(&partition, &indexed.search->code_table, 0));
        wrong += tried->depth == ANY_DEPTH && partition.total < least;
        partition_free(&partition);
    }
    ck_assert_int_eq(wrong, 0);
    free(listed);
    move_list_free(&list);
    score_table_free(&table);
    free((void *)node.candidates.at);
    free((void *)plain.candidates.at);
    search_free(indexed.search);
    search_free(whole.search);
    game_free(&game);
}
END_TEST

static const struct size indexed_boards[] = {{6, 4}, {7, 3}, {10, 2}, {5, 7, true}};

START_TEST(a_scan_by_multisets_misses_no_guess)
{
    const struct rules rules = rules_of(indexed_boards[_i]);
    struct random random = {(uint64_t)_i};
    for (int round = 0; round < 12; round++) {
        struct code_table codes;
        struct guess_columns columns;
        ck_assert(code_table_init(&codes, &rules, round % (kernel_detect() + 1), false) &&
                  columns_of_board(&columns, &codes));
        ck_assert_int_gt(columns.multisets.count, 0);
        const struct score_table table = {&codes, &columns};

        /* Neighbours have like multisets, which makes the ceilings tight. */
        struct candidate candidates[300];
        const struct candidate_set set = {candidates, round == 0 ? 300 : 3 * round};
        for (int i = 0, column = 0; i < set.count;
             i++, column += 1 + (int)random_below(&random, 3 + 2 * round)) {
            const int code = columns.guesses[column];
            candidates[i] = (struct candidate){code, columns.multisets.of_code[code]};
        }

        struct merit_scan scan = {&table, set, .wanted = 1, .most = MAX_MERIT};
        score_table_find_merits(&scan);
        const int best = scan.best;
        uint8_t *merits = scan.merits = malloc(columns.width);
        scan.wanted = best - 1;
        score_table_find_merits(&scan);
        int plain_best = 0, wrong = 0;
        for (int column = 0; column < columns.count; column++) {
            const int merit = plain_merit(&codes, set, columns.guesses[column]);
            plain_best = max(plain_best, merit);
            wrong += merits[column] != merit && (merits[column] != 0 || merit >= best - 1);
        }
        ck_assert_int_eq(best, plain_best);
        ck_assert_int_eq(wrong, 0);
        free(merits);
        columns_free(&columns);
        code_table_free(&codes);
    }
}
END_TEST

static bool some_guess_tells_apart(const struct code_table *codes, struct candidate_set set)
{
    for (int guess = 0; guess < codes->count; guess++) {
        int groups = plain_merit(codes, set, guess);
        for (int i = 0; i < set.count; i++)
            groups -= set.at[i].code == guess;
        if (groups == set.count)
            return true;
    }
    return false;
}

/* The cores come from other sets, so only those that a set holds whole may count. */
START_TEST(a_core_closes_only_guesses_that_fail)
{
    struct rules rules = board(2, 9, false);
    rules.scoring = SCORING_MARKS;
    struct worker worker = {search_new(&rules, &(struct settings){.kernel = kernel_detect()})};
    const struct code_table *codes = &worker.search->code_table;
    struct candidate all[81], some[LENGTH(all)];
    for (int code = 0; code < codes->count; code++)
        all[code].code = code;
    struct score_table table = {0};
    ck_assert(score_table_fill(&table, codes, &worker.search->columns, all, codes->count));
    struct random random = {1};
    int closed = 0;
    for (int round = 0; round < 200; round++) {
        struct node node = {{some, 0}, &table, table.columns, .depth = 3, .merit = 10};
        for (int code = 0; code < codes->count; code++)
            if (random_below(&random, round < 20 ? 4 : 10) == 0)
                some[node.candidates.count++] = all[code];
        uint64_t *open = cores_open_guesses(&worker, &node);
        for (int guess = 0; guess < codes->count; guess++) {
            struct partition partition = {&node, guess};
            ck_assert(partition_split(&partition, codes, INT32_MAX));
            bool fails = false;
            for (int i = 0; i < partition.count; i++) {
                partition_gather(&partition, codes, &partition.groups[i]);
                fails |= !some_guess_tells_apart(codes, partition.groups[i].candidates);
            }
            partition_free(&partition);
            const bool is_open = open[guess / 64] >> guess % 64 & 1;
            closed += !is_open;
            ck_assert(fails || (is_open && !cores_refute(&worker, &node, guess, open)));
            if (fails && is_open)
                cores_refute(&worker, &node, guess, open);
        }
        free(open);
    }
    ck_assert_int_gt(closed, 100);
    score_table_free(&table);
    search_free(worker.search);
}
END_TEST

START_TEST(keys_ignore_names_only)
{
    const struct rules rules = board(4, 6, false);
    const struct score score = score_of(1, 1);
    struct code_table code_table;
    ck_assert(code_table_init(&code_table, &rules, PORTABLE_KERNEL, false));
    const struct position_hash key = key_after(&code_table, "1123", score, 4);
    ck_assert(same_key(key, key_after(&code_table, "6454", score, 4)));
    ck_assert(!same_key(key, key_after(&code_table, "1122", score, 4)));
    ck_assert(!same_key(key, key_after(&code_table, "1123", score_of(1, 2), 4)));
    ck_assert(!same_key(key, key_after(&code_table, "1123", score, 5)));
    code_table_free(&code_table);
}
END_TEST

/* How many of the seeded keys the cache holds. It may forget one, but not mistake it. */
static int count_held(const struct transposition_table *transpositions, int keys)
{
    struct random random = {1};
    int held = 0;
    for (int total = 1; total <= keys; total++) {
        struct bound bound;
        if (!transposition_probe(transpositions,
                                 (struct position_hash){random_next(&random), random_next(&random)},
                                 &bound))
            continue;
        ck_assert(bound.total == total && bound.exact == total % 2 &&
                  bound.merit == total % MAX_MERIT);
        held++;
    }
    return held;
}

static uint64_t one_megabyte(void)
{
    return 1 << 20;
}

static uint64_t any_memory(void)
{
    return UINT64_MAX;
}

static int held_after_storing(uint64_t (*memory)(void), int keys)
{
    struct transposition_table *transpositions = transposition_new(memory);
    struct random random = {1};
    for (int total = 1; total <= keys; total++)
        transposition_store(transpositions,
                            (struct position_hash){random_next(&random), random_next(&random)},
                            (struct bound){total, total % 2, total % MAX_MERIT});
    const int held = count_held(transpositions, keys);
    transposition_free(transpositions);
    return held;
}

START_TEST(the_table_grows_with_its_keys_to_half_of_the_memory)
{
    enum { KEYS = 200000, ENTRY_BYTES = 16 };
    ck_assert_int_gt(held_after_storing(any_memory, KEYS), KEYS * 8 / 10);
    ck_assert_int_eq(held_after_storing(one_megabyte, KEYS), one_megabyte() / 2 / ENTRY_BYTES);
}
END_TEST

/* The small totals are left out, so they must be proved again, and the large ones must not. */
START_TEST(a_saved_table_spares_the_work)
{
    enum { MOST = 1000 };
    const struct rules rules = board(4, 7, false);
    struct saved_bound saved[MOST];
    size_t count = 0;
    uint64_t steps[2];
    for (int run = 0; run < 2; run++) {
        const struct settings settings = {.kernel = kernel_detect(),
                                          .proved = transposition_new(any_memory)};
        transposition_load(settings.proved, saved, count);
        struct search *search = search_new(&rules, &settings);
        ck_assert_int_eq(
            choose(search, NULL, (struct position){.rules = &rules}, 0, 1).best[0].cost, 11228);
        steps[run] = search_steps(search);
        search_free(search);
        count = transposition_save(settings.proved, saved, MOST);
        transposition_free(settings.proved);
    }
    ck_assert_uint_lt(steps[1], steps[0] / 10);
}
END_TEST

struct heard {
    int lines, best;
    bool guesses;
};

static void hear(void *context, const char *progress, double done)
{
    (void)done;
    struct heard *heard = context;
    if (strncmp(progress, "best", 4) != 0)
        return;
    const int best = (int)strtol(progress + strlen("best total "), NULL, 10);
    ck_assert_int_le(best, heard->best);
    ck_assert_int_ge(best, 5625);
    *heard = (struct heard){heard->lines + 1, best, heard->guesses || strstr(progress, ", guess ")};
}

START_TEST(tells_a_falling_total)
{
    const struct rules rules = board(4, 6, false);
    struct heard heard = {.best = NONE};
    const struct settings settings = {.kernel = kernel_detect(), .listener = {hear, &heard}};
    struct search *search = search_new(&rules, &settings);
    const struct shortlist shortlist =
        choose(search, NULL, (struct position){.rules = &rules}, 0, 1);
    ck_assert(code_equal(shortlist.best[0].guess, code_of(&rules, "1123")));
    ck_assert(heard.lines > 10 && heard.best < 5700 && heard.guesses);
    search_free(search);
}
END_TEST

/* Losing a pruning rule, a symmetry or the order of the guesses changes no total, but it changes
 * the work. After a change that is meant to, copy in the steps that the failures give. */
static const struct signature {
    struct size size;
    enum scoring_id scoring;
    struct settings settings;
    int total; /* 0 if no strategy is so shallow */
    int steps;
    bool hard;
} signatures[] = {
    {{4, 6}, SCORING_PEGS, {STRATEGY_OPTIMAL}, 5625, 3466230},
    {{3, 9}, SCORING_PEGS, {STRATEGY_OPTIMAL}, 3596, 1971509},
    {{4, 7, true}, SCORING_PEGS, {STRATEGY_OPTIMAL}, 3639, 307424},
    {{7, 3}, SCORING_PEGS, {STRATEGY_OPTIMAL}, 8715, 13222827},
    {{6, 4}, SCORING_PEGS, {STRATEGY_OPTIMAL}, 17281, 41593329},
    {{4, 6}, SCORING_PEGS, {STRATEGY_OPTIMAL, .fitting = true}, 5660, 694920},
    {{4, 6}, SCORING_PEGS, {STRATEGY_OPTIMAL, .max_depth = 5}, 5626, 3495492},
    {{4, 7}, SCORING_PEGS, {STRATEGY_OPTIMAL, .max_depth = 5}, 0, 505270},
    {{4, 7}, SCORING_MARKS, {STRATEGY_OPTIMAL}, 8406, 2588443},
    {{4, 7}, SCORING_MARKS, {STRATEGY_OPTIMAL}, 9084, 5272632, true},
    {{4, 8}, SCORING_MARKS, {STRATEGY_OPTIMAL, .max_depth = 4}, 0, 17005550},
    {{5, 6}, SCORING_PEGS, {STRATEGY_OPTIMAL, .max_depth = 5}, 0, 11116040},
    {{4, 5}, SCORING_BLACKS, {STRATEGY_OPTIMAL}, 3742, 1169178},
    {{4, 8}, SCORING_PEGS, {STRATEGY_LOOKAHEAD, .effort = 1}, 20577, 2479518},
    {{5, 5}, SCORING_PEGS, {STRATEGY_LOOKAHEAD, .effort = 2, .max_depth = 6}, 13546, 1377145},
};

START_TEST(does_the_same_work)
{
    const struct signature *signature = &signatures[_i];
    struct rules rules = rules_of(signature->size);
    rules.scoring = signature->scoring;
    rules.hard = signature->hard;
    struct settings settings = signature->settings;
    settings.kernel = PORTABLE_KERNEL;
    struct search *search = search_new(&rules, &settings);
    const int total =
        (int)choose(search, NULL, (struct position){.rules = &rules}, settings.max_depth, 1)
            .best[0]
            .cost;
    const int steps = (int)search_steps(search);
    ck_assert_msg(total == signature->total && steps == signature->steps,
                  "signature %d is now: %d, %d", _i, total, steps);
    search_free(search);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, agrees_on_tiny_boards, 0, LENGTH(tiny_boards));
    tcase_add_loop_test(tests, agrees_on_random_positions, 0, LENGTH(larger_boards));
    tcase_add_loop_test(tests, agrees_on_boards_with_an_index, 0, 3);
    tcase_add_loop_test(tests, agrees_late_on_the_widest_boards, 0, LENGTH(widest_boards));
    tcase_add_loop_test(tests, agrees_under_other_scorings, 0, 21);
    tcase_add_loop_test(tests, agrees_on_lopsided_lists, 1, MAX_PEGS + 1);
    tcase_add_loop_test(tests, agrees_in_hard_mode_on_lists, 0, SCORING_COUNT + 4);
    tcase_add_loop_test(tests, cores_rule_out_no_good_guess, 0, 1);
    tcase_add_loop_test(tests, agrees_in_hard_mode_on_whole_boards, 0, 7);
    tcase_add_loop_test(tests, agrees_on_a_list_with_some_symmetry, 0, 4);
    tcase_add_loop_test(tests, replays_to_the_known_totals, 0, cases_of(LENGTH(known), 4));
    tcase_add_loop_test(tests, a_scan_by_multisets_misses_no_guess, 0, LENGTH(indexed_boards));
    tcase_add_loop_test(tests, classes_rule_out_no_good_guess, 0, LENGTH(class_cases));
    tcase_add_loop_test(tests, does_the_same_work, 0, cases_of(LENGTH(signatures), 1));
    tcase_add_test(tests, a_core_closes_only_guesses_that_fail);
    tcase_add_test(tests, keys_ignore_names_only);
    tcase_add_test(tests, the_table_grows_with_its_keys_to_half_of_the_memory);
    tcase_add_test(tests, a_saved_table_spares_the_work);
    tcase_add_test(tests, tells_a_falling_total);
}
