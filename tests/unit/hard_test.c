#include "game/hard.h"
#include "support.h"
#include "text/notation.h"

/* The rule as the manual words it, for one turn under marks. */
static bool allowed_by_the_manual(const struct rules *rules, struct turn turn, struct code guess)
{
    int lacking[MAX_COLORS] = {0};
    for (int peg = 0; peg < rules->pegs; peg++) {
        const enum mark mark = score_mark(rules, turn.score, peg);
        if (mark == MARK_RIGHT && guess.peg[peg] != turn.guess.peg[peg])
            return false;
        lacking[turn.guess.peg[peg]] += mark != MARK_NEITHER;
        lacking[guess.peg[peg]]--;
    }
    for (int color = 0; color < rules->colors; color++)
        if (lacking[color] > 0)
            return false;
    return true;
}

/* Half of the games have a false score, as a person's may. */
START_TEST(the_rule_and_its_demands_match_the_manual)
{
    struct random random = random_from_text("hard");
    for (int round = 0; round < 400; round++) {
        struct rules rules = board(1 + round % 4, 4, false);
        rules.hard = true;
        rules.scoring = SCORING_MARKS;
        struct game game = random_game(&random, rules, 3);
        if (round / 4 % 2)
            game.turns[0].score.number = random_below(&random, score_count(&rules));
        const struct hard_demands demands = hard_demands_of(game_position(&game));
        struct code guess = code_first(&rules);
        do {
            size_t row = 0;
            while (row < game.count && allowed_by_the_manual(&rules, game.turns[row], guess))
                row++;
            if (hard_forbidding_turn(game_position(&game), &guess) != row ||
                hard_demands_met(&demands, rules.pegs, &guess) != (row == game.count))
                ck_abort_msg("round %d", round);
        } while (code_next(&rules, &guess));

        struct hard_demands backwards = {{0}, {0}};
        for (size_t i = game.count; i-- > 0;)
            hard_demands_add(&backwards, &rules, &game.turns[i]);
        ck_assert_mem_eq(&backwards, &demands, sizeof demands);
        game_free(&game);
    }
}
END_TEST

static void check_reason(struct rules *rules, const char *secret, const char *first,
                         const char *guess, const char *reason)
{
    const struct turn turn = turn_against(rules, code_of(rules, secret), code_of(rules, first));
    const struct position position = {rules, &turn, 1};
    struct problem problem = {""};
    rules->hard = false;
    ck_assert(code_check_hard(position, code_of(rules, guess), &problem));
    rules->hard = true;
    ck_assert(code_check_hard(position, code_of(rules, secret), &problem));
    ck_assert(!code_check_hard(position, code_of(rules, guess), &problem));
    ck_assert_str_eq(problem.text, reason);
}

START_TEST(a_refusal_names_the_row_and_the_cause)
{
    struct rules rules = board(4, 6, false);
    check_reason(&rules, "3632", "1122", "1134",
                 "row 1 forbids 1134 in hard mode: it does not fit, as 1122 would have scored 2 0");
    rules.scoring = SCORING_MARKS;
    check_reason(&rules, "3632", "1122", "2111",
                 "row 1 forbids 2111 in hard mode: 2 must stay in place 4");
    check_reason(&rules, "3632", "1313", "1111",
                 "row 1 forbids 1111 in hard mode: it needs to have 3");
    check_reason(&rules, "3632", "1313", "3111",
                 "row 1 forbids 3111 in hard mode: it needs another 3");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_rule_and_its_demands_match_the_manual);
    tcase_add_test(tests, a_refusal_names_the_row_and_the_cause);
}
