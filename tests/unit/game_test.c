#include <stdlib.h>

#include "game/strategy.h"
#include "game/tree.h"
#include "support.h"

/* The textbook way: cross off exact matches, then the others one by one. */
static struct score score_by_crossing_off(int pegs, struct code secret, struct code guess)
{
    int blacks = 0, whites = 0;
    for (int i = 0; i < pegs; i++) {
        if (secret.peg[i] == guess.peg[i]) {
            blacks++;
            secret.peg[i] = 100;
            guess.peg[i] = 200;
        }
    }
    for (int i = 0; i < pegs; i++) {
        uint8_t *match = memchr(secret.peg, guess.peg[i], pegs);
        if (match) {
            whites++;
            *match = 100;
        }
    }
    return score_of(blacks, whites);
}

START_TEST(scores_match_the_textbook_on_every_size)
{
    struct random random = random_from_text("scores");
    for (int pegs = 1; pegs <= MAX_PEGS; pegs++) {
        for (int colors = MIN_COLORS; colors <= MAX_BOARD_COLORS; colors++) {
            struct rules rules = board(pegs, colors, false);
            int wrong = 0;
            for (int i = 0; i < 2000; i++) {
                struct code a = random_code(&random, &rules), b = random_code(&random, &rules);
                wrong +=
                    !score_equal(score_guess(&rules, &a, &b), score_by_crossing_off(pegs, a, b));
            }
            ck_assert_msg(wrong == 0, "%dx%d", pegs, colors);
        }
    }
}
END_TEST

START_TEST(codes_ascend_and_have_ranks)
{
    const struct rules boards[] = {board(1, 2, false), board(4, 6, false), board(4, 10, true),
                                   board(6, 6, true), board(10, 2, false)};
    const uint64_t counts[] = {2, 1296, 5040, 720, 1024};
    const struct rules *rules = &boards[_i];
    struct code code = code_first(rules);
    uint64_t rank = 0;
    do {
        ck_assert(code_equal(code, code_at(rules, rank)));
        ck_assert(rank == 0 || code_compare(code_at(rules, rank - 1), code) < 0);
        ck_assert(!rules->unique || code_repeated_color(rules->pegs, code) < 0);
        rank++;
    } while (code_next(rules, &code));
    ck_assert_uint_eq(rank, counts[_i]);
    ck_assert_uint_eq(rules_code_count(rules), counts[_i]);
}
END_TEST

START_TEST(the_generator_gives_the_published_values)
{
    ck_assert_uint_eq(random_from_text("a").state, 0xaf63dc4c8601ec8c);
    struct random random = {0};
    ck_assert_uint_eq(random_next(&random), 0xe220a8397b1dcdaf);
    ck_assert_uint_eq(random_next(&random), 0x6e789e6aa1b965f4);
}
END_TEST

START_TEST(random_codes_are_uniform)
{
    struct rules rules = board(2, 4, _i);
    struct random random = random_from_text("uniform");
    int seen[4][4] = {{0}};
    for (uint64_t i = 0; i < 4000 * rules_code_count(&rules); i++) {
        struct code code = random_code(&random, &rules);
        seen[code.peg[0]][code.peg[1]]++;
    }
    for (int a = 0; a < 4; a++)
        for (int b = 0; b < 4; b++)
            ck_assert(rules.unique && a == b ? seen[a][b] == 0 : abs(seen[a][b] - 4000) < 300);
}
END_TEST

START_TEST(defaults_follow_the_board)
{
    struct rules small = board(8, 4, false), large = board(10, 10, false);
    ck_assert_int_eq(board(1, 2, false).tries, 10);
    ck_assert_int_eq(large.tries, 20);
    ck_assert(wcscmp(large.symbols, L"0123456789") == 0);
    ck_assert_int_eq(strategy_default(&small), STRATEGY_KNUTH);
    ck_assert_int_eq(strategy_default(&large), STRATEGY_ENTROPY);
}
END_TEST

START_TEST(a_tree_is_followed_only_along_its_lines)
{
    struct rules rules = board(2, 3, false);
    struct tree tree = {0};
    tree_add(&tree, (struct tree_node){.guess = code_of(&rules, "11"), .depth = 1});
    tree_add(&tree, (struct tree_node){code_of(&rules, "22"), score_of(0, 0), .depth = 2});
    tree_add(&tree, (struct tree_node){code_of(&rules, "23"), score_of(1, 0), .depth = 3});
    tree_add(&tree, (struct tree_node){code_of(&rules, "12"), score_of(1, 0), .depth = 2});
    tree_link(&tree);

    struct turn turns[] = {{code_of(&rules, "11"), score_of(1, 0)},
                           {code_of(&rules, "12"), score_of(1, 0)}};
    struct code guess;
    ck_assert(tree_guess(&tree, (struct position){&rules, turns, 1}, &guess));
    ck_assert(code_equal(guess, code_of(&rules, "12")));
    ck_assert(!tree_guess(&tree, (struct position){&rules, turns, 2}, &guess));
    ck_assert(!tree_guess(&tree, (struct position){&rules, turns + 1, 1}, &guess));
    tree_free(&tree);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, scores_match_the_textbook_on_every_size);
    tcase_add_loop_test(tests, codes_ascend_and_have_ranks, 0, 5);
    tcase_add_test(tests, the_generator_gives_the_published_values);
    tcase_add_loop_test(tests, random_codes_are_uniform, 0, 2);
    tcase_add_test(tests, defaults_follow_the_board);
    tcase_add_test(tests, a_tree_is_followed_only_along_its_lines);
}
