#include <stdio.h>
#include <unistd.h>

#include "game/named_rules.h"
#include "seat/referee.h"
#include "seat/subprocess.h"
#include "support.h"
#include "sys/clock.h"

static const struct seat person = {.kind = SEAT_PERSON};

static struct seat command(const char *text)
{
    return (struct seat){.kind = SEAT_PROGRAM, .program = {.command = text}};
}

static struct referee start(struct position past, struct seat maker, struct seat breaker)
{
    struct referee referee;
    struct problem problem;
    ck_assert_msg(referee_start(&referee, past, &maker, &breaker, &problem), "%s", problem.text);
    return referee;
}

static void play_until(struct referee *referee, enum stage stage)
{
    while (referee->stage != stage) {
        ck_assert_int_ne(referee->stage, STAGE_OVER);
        if (referee_step(referee))
            continue;
        struct poll_set watch;
        poll_set_clear(&watch);
        referee_watch(referee, &watch);
        poll_set_wait(&watch);
    }
}

START_TEST(a_person_scores_for_a_program)
{
    const struct rules rules = board(2, 3, false);
    struct referee referee = start((struct position){.rules = &rules}, person,
                                   command("echo 11; read g b w; [ $b = 1 ] && echo 12"));
    play_until(&referee, STAGE_SCORE);
    ck_assert(!referee_step(&referee));
    referee_score(&referee, score_of(1, 0));
    play_until(&referee, STAGE_SCORE);
    referee_score(&referee, score_of(2, 0));
    play_until(&referee, STAGE_OVER);
    ck_assert(game_won(&referee.game) && referee.secret_known);
    ck_assert(code_equal(referee.secret, code_of(&rules, "12")));
    referee_end(&referee);
}
END_TEST

START_TEST(a_maker_reveals_its_secret_to_one_who_gives_up)
{
    const struct rules rules = board(2, 3, false);
    struct referee referee =
        start((struct position){.rules = &rules},
              command("while read g; do echo 0 0; done; echo secret 33"), person);
    referee_guess(&referee, code_of(&rules, "11"));
    play_until(&referee, STAGE_GUESS);
    referee_guess(&referee, code_of(&rules, "22"));
    referee_give_up(&referee);
    play_until(&referee, STAGE_OVER);
    ck_assert_uint_eq(referee.game.count, 1);
    ck_assert_int_eq(referee.forfeit, FORFEIT_NONE);
    ck_assert(referee.secret_known && code_equal(referee.secret, code_of(&rules, "33")));
    referee_end(&referee);
}
END_TEST

START_TEST(a_maker_must_answer_the_guess)
{
    const struct rules rules = board(2, 3, false);
    struct referee referee =
        start((struct position){.rules = &rules},
              command("printf 'a\\noops\\033\\n' >&2; echo 22 0 0"), command("echo 11"));
    play_until(&referee, STAGE_OVER);
    ck_assert_int_eq(referee.forfeit, FORFEIT_BAD);
    ck_assert_int_eq(referee.offender, ROLE_MAKER);
    ck_assert_str_eq(referee.last_error.text, "oops\\x1b");
    referee_end(&referee);
}
END_TEST

START_TEST(a_resumed_game_drops_the_old_moves)
{
    const struct rules rules = board(2, 3, false);
    const struct turn past = {code_of(&rules, "11"), score_of(0, 0)};
    struct referee referee = start((struct position){&rules, &past, 1},
                                   command("read g; echo $g 0 0; read g; echo $g 2 0"),
                                   command("echo 33; read g b w; [ $g = 11 ] && echo 23"));
    play_until(&referee, STAGE_OVER);
    ck_assert_uint_eq(referee.game.count, 2);
    ck_assert(game_won(&referee.game) && code_equal(referee.secret, code_of(&rules, "23")));
    referee_end(&referee);
}
END_TEST

START_TEST(a_breaker_on_descriptors_receives_the_whole_dialogue)
{
    struct rules rules = board(2, 3, false);
    rules.tries = 2;
    int guesses[2], answers[2];
    ck_assert(pipe(guesses) == 0 && pipe(answers) == 0);
    ck_assert_int_eq(write(guesses[1], "11\n21\n", 6), 6);
    const struct seat maker = {.kind = SEAT_SECRET, .secret = code_of(&rules, "12")};
    const struct seat breaker = {.kind = SEAT_DESCRIPTORS, .from = guesses[0], .to = answers[1]};
    struct referee referee = start((struct position){.rules = &rules}, maker, breaker);
    play_until(&referee, STAGE_OVER);
    char received[64] = "";
    ck_assert_int_gt(read(answers[0], received, sizeof received - 1), 0);
    ck_assert_str_eq(received, "11 1 0\n21 0 2\nsecret 12\n");
    ck_assert_int_eq(read(answers[0], received, 1), 0);
    referee_end(&referee);
}
END_TEST

static struct subprocess run_subprocess(const char *text, struct text input)
{
    const struct rules rules = board(5, 8, false);
    const struct program program = command(text).program;
    struct subprocess subprocess;
    struct problem problem;
    ck_assert(subprocess_start(&subprocess, &program, &rules, input, &problem));
    while (!subprocess_step(&subprocess)) {
        struct poll_set watch;
        poll_set_clear(&watch);
        subprocess_watch(&subprocess, &watch);
        poll_set_wait(&watch);
    }
    return subprocess;
}

START_TEST(a_subprocess_takes_more_than_a_pipe_holds)
{
    static const char zeros[300000];
    struct subprocess subprocess =
        run_subprocess("head -c 300000 /dev/zero >&2; echo $MM_PEGS $(wc -c); exit 1",
                       (struct text){zeros, sizeof zeros});
    ck_assert_str_eq(subprocess.output, "5 300000\n");
    ck_assert_int_eq(subprocess.status, 1);
    subprocess_end(&subprocess);

    subprocess = run_subprocess("yes", (struct text){zeros, sizeof zeros});
    ck_assert_int_eq(subprocess.status, -1);
    subprocess_end(&subprocess);
}
END_TEST

START_TEST(a_missing_tool_is_named)
{
    const struct rules rules = board(4, 6, false);
    const struct program program = {.tool = (const char *const[]){"mm-missing", NULL}};
    struct subprocess subprocess;
    struct problem problem;
    ck_assert(!subprocess_start(&subprocess, &program, &rules, text_of(""), &problem));
    ck_assert_ptr_nonnull(strstr(problem.text, "mm-missing"));
    ck_assert(!subprocess_running(&subprocess));
}
END_TEST

START_TEST(a_move_is_late_from_its_deadline_on)
{
    const struct rules rules = board(2, 3, false);
    struct seat silent = command("read never");
    silent.timeout_ms = 600000;
    struct referee referee = start((struct position){.rules = &rules}, person, silent);
    ck_assert_int_eq(referee.deadline_ms, referee.asked_ms + 600000);
    ck_assert(!referee_step(&referee));
    referee.deadline_ms = clock_ms();
    ck_assert(referee_step(&referee));
    ck_assert_int_eq(referee.forfeit, FORFEIT_LATE);
    referee_end(&referee);
}
END_TEST

START_TEST(only_the_breaker_is_given_the_dictionary)
{
    struct problem problem;
    struct rules rules = named_rules_get(named_rules_find("words", &problem));
    rules.guesses = rules.secrets;
    rules.guesses.path = "/dictionary";
    rules.guesses.unstated = true;
    struct referee referee =
        start((struct position){.rules = &rules},
              command("read g; [ $MM_SYSTEM_WORDS = /dev/null ] && echo GGGGG"),
              command("[ $MM_SYSTEM_WORDS$MM_GUESSES = /dictionary ] && head -n 1 \"$MM_CODES\""));
    play_until(&referee, STAGE_OVER);
    ck_assert(game_won(&referee.game) && code_equal(referee.secret, code_first(&rules)));
    referee_end(&referee);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, only_the_breaker_is_given_the_dictionary);
    tcase_add_test(tests, a_move_is_late_from_its_deadline_on);
    tcase_set_timeout(tests, 60);
    tcase_add_test(tests, a_person_scores_for_a_program);
    tcase_add_test(tests, a_maker_reveals_its_secret_to_one_who_gives_up);
    tcase_add_test(tests, a_maker_must_answer_the_guess);
    tcase_add_test(tests, a_resumed_game_drops_the_old_moves);
    tcase_add_test(tests, a_breaker_on_descriptors_receives_the_whole_dialogue);
    tcase_add_test(tests, a_subprocess_takes_more_than_a_pipe_holds);
    tcase_add_test(tests, a_missing_tool_is_named);
}
