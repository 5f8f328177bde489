/* Puzzles: games that have one try left. mm-puzzle makes them, or their rows are given and mm-solve
 * finds the answer. */
#include <inttypes.h>

#include "board/modes/mode.h"
#include "text/notation.h"

/* With a seed, they are the puzzles that mm-puzzle prints for it, in their order. */
static bool make_puzzle(struct session *session, struct problem *problem)
{
    const struct setup *setup = &session->setup;
    const struct string drawn = string_format("%" PRIu64, random_next(&session->random));
    const char *seed = setup->daily.text[0] ? setup->daily.text : session->seed;
    session->puzzles_made = seed ? session->puzzles_made + 1 : 1;
    const struct string count = string_format("%d", session->puzzles_made);
    const char *level = strcmp(setup->puzzle.text, ANY_PUZZLE) == 0 ? NULL : "--level";
    const char *const tool[] = {"mm-puzzle", "--reveal", "--seed", seed ? seed : drawn.text,
                                "--count",   count.text, level,    setup->puzzle.text,
                                NULL};
    return mode_begin_game(session, setup, NULL, problem) &&
           query_start(&session->puzzle_maker, tool, play_position(&session->play), problem);
}

bool puzzle_begin_given(struct session *session, const struct setup *setup, struct position rows,
                        struct problem *problem)
{
    const char *const tool[] = {"mm-solve", "--next", "--strategy", "first", NULL};
    rows.count -= position_won(rows);
    if (rows.count >= MAX_TRIES)
        return refuse(problem, "a puzzle has at most %d rows", MAX_TRIES - 1);
    session->puzzle = snapshot_of(&(struct header){0}, rows, NULL);
    if (!mode_begin_game(session, setup, NULL, problem))
        return false;
    rows.rules = &session->play.setup.rules;
    return query_start(&session->puzzle_maker, tool, rows, problem);
}

static void read_last_puzzle(const char *output, struct setup *setup, struct snapshot *puzzle)
{
    struct game_reader reader;
    struct recorded_game recorded = {0};
    game_reader_open_memory(&reader, text_of(output));
    *puzzle = (struct snapshot){0};
    while (game_reader_next(&reader, &recorded) != LINE_END) {
        if (recorded.game.count >= MAX_TRIES || !recorded.has_secret)
            continue;
        setup->puzzle = puzzle_name_of(recorded.header.puzzle);
        *puzzle = snapshot_of(&recorded.header, game_position(&recorded.game), &recorded.secret);
    }
}

static bool take_puzzle(struct session *session, struct problem *problem)
{
    struct subprocess *child = &session->puzzle_maker;
    const bool given = session->setup.mode == MODE_REPLAY;
    if (!subprocess_running(child))
        return true;
    const enum answer answer = query_step(child, given ? "mm-solve" : "mm-puzzle", problem);
    if (answer != ANSWER_READY)
        return answer == ANSWER_DUE;
    const char *output = child->output;
    struct snapshot *puzzle = &session->puzzle;
    struct setup setup = session->play.setup;
    if (given && child->status == 1)
        return refuse(problem, "No code fits the rows of that puzzle, so one of them is wrong.");
    if (given)
        puzzle->has_secret =
            code_from_text(&setup.rules, query_take_line(&output), &puzzle->secret, problem);
    else
        read_last_puzzle(output, &setup, puzzle);
    if (!puzzle->has_secret)
        return refuse(problem, "There is no puzzle. %s", program_last_error(&child->child).text);
    setup.rules.tries = (int)puzzle->count + 1;
    return mode_begin_game(session, &setup, puzzle, problem);
}

const struct mode puzzle_mode = {
    .next_word = "next puzzle", .start = make_puzzle, .step = take_puzzle};
