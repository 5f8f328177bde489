#include <stdlib.h>

#include "solve/count/counter.h"
#include "support.h"

static const struct {
    int pegs, colors;
    bool unique;
} BOARDS[] = {
    {1, 2, false}, {1, 10, true}, {2, 2, true},   {2, 10, false}, {3, 5, false},
    {4, 6, false}, {4, 10, true}, {5, 8, false},  {6, 6, false},  {7, 7, true},
    {7, 4, false}, {9, 3, false}, {10, 2, false}, {10, 3, false}, {4, 10, false},
};

static struct rules board_at(int index)
{
    return board(BOARDS[index].pegs, BOARDS[index].colors, BOARDS[index].unique);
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
    counter_each(counter, append, &end);
    ck_assert_uint_eq(end - codes, count);
    ck_assert(memcmp(codes, plain, count * sizeof *codes) == 0);

    memset(codes, 0, count * sizeof *codes);
    counter_list(counter, codes);
    qsort(codes, count, sizeof *codes, compare_codes);
    ck_assert(memcmp(codes, plain, count * sizeof *codes) == 0);

    for (size_t rank = 0; rank < count; rank += 1 + (count - rank) / 2) {
        ck_assert(counter_nth(counter, rank, codes));
        ck_assert(code_equal(codes[0], plain[rank]));
    }
    ck_assert(!counter_nth(counter, count, codes));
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
        ck_assert(counter_groups(counter, guess, &groups));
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

START_TEST(suspects_are_the_turns_whose_removal_lets_a_code_fit)
{
    struct random random = {_i};
    for (int turns = 2; turns < 26; turns++) {
        struct game game = random_game(&random, board_at(_i), turns);
        for (int slips = 0; slips < 100 && count_of(&game) > 0; slips++)
            rescore_a_turn(&game, &random);
        bool suspect[26];
        if (count_of(&game) == 0) {
            ck_assert(counter_suspects(game_position(&game), suspect));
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

START_TEST(a_group_is_the_census_after_its_answer)
{
    struct random random = {_i};
    struct game game = random_game(&random, board(10, 10, false), _i);
    const struct code guess = random_code(&random, &game.rules);
    struct counter *counter = counter_new(game_position(&game));
    struct groups groups;
    ck_assert(counter_groups(counter, guess, &groups));
    ck_assert_uint_eq(groups_total(&groups), counter_count(counter));
    for (int i = 0; i < 3; i++) {
        const struct turn turn =
            turn_against(&game.rules, random_code(&random, &game.rules), guess);
        ck_assert(game_add(&game, turn));
        ck_assert_uint_eq(count_of(&game), groups.size[turn.score.number]);
        game.count--;
    }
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
    tcase_add_test(tests, meets_closed_forms_on_the_largest_boards);
    tcase_add_loop_test(tests, a_group_is_the_census_after_its_answer, 0, 4);
    tcase_add_loop_test(tests, each_place_in_a_sample_is_uniform, 0, 3);
}
