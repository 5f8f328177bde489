/* Shows the games of a transcript, a row at a time, and records none of them. A puzzle among them
 * is for the person to solve. */
#include "board/modes/mode.h"

/* Reading stays within this many rows of those shown, since a game on a pipe may never end. */
enum { READ_AHEAD = MAX_TRIES + 1 };

static bool has_row_to_show(const struct replay *replay)
{
    return !replay->paused && !replay->recorded.header.puzzle &&
           replay->shown < replay->recorded.game.count;
}

static bool check_input(const struct session *session, struct problem *problem)
{
    return session->input->state != LINE_BAD || refuse(problem, "%s", session->input->problem.text);
}

/* Pages draw a replay from the play, as they do any game. */
static void show(struct session *session)
{
    const struct replay *replay = &session->replay;
    const struct recorded_game *recorded = &replay->recorded;
    const bool over = recorded->complete && replay->shown == recorded->game.count;
    struct play *play = &session->play;
    play->phase = over ? PHASE_OVER : PHASE_REPLAYING;
    play->replayed = (struct position){&play->setup.rules, recorded->game.turns, replay->shown};
    play->at = replay->shown;
    play->has_secret = over && recorded->has_secret;
    play->secret = recorded->secret;
}

static bool start(struct session *session, struct problem *problem)
{
    struct replay *replay = &session->replay;
    game_reader_read_game(session->input, &replay->recorded, READ_AHEAD);
    replay->number++;
    replay->shown = 0;
    replay->paused = false;
    replay->due_ms = clock_ms() + PACE_MS / 2;
    session->play = (struct play){.setup = {.mode = MODE_REPLAY,
                                            .rules = replay->recorded.header.rules,
                                            .players[ROLE_BREAKER].kind = PLAYER_HUMAN},
                                  .row = row_empty()};
    session->finished = true;
    show(session);
    return check_input(session, problem);
}

void replay_end(struct session *session)
{
    struct recorded_game *recorded = &session->replay.recorded;
    if (recorded->begun)
        write_game(session->transcript, &recorded->header, &recorded->game,
                   recorded->has_secret ? &recorded->secret : NULL);
    recorded_game_clear(recorded);
    session->play.replayed.count = session->replay.shown = 0;
}

/* The game on the board stays there until another has come. */
static bool go_to_next_game(struct session *session, struct problem *problem)
{
    struct game_reader *input = session->input;
    while (game_reader_peek(input) == LINE_READY && !input->record.opens_game)
        game_reader_take(input);
    session->wants_next = input->state == LINE_INCOMPLETE;
    if (input->state != LINE_READY)
        return session->wants_next ||
               (check_input(session, problem) && refuse(problem, "That was the last game."));
    mode_leave_game(session);
    held_file_release(&session->storage->file);
    replay_end(session);
    return start(session, problem);
}

/* The puzzle is written out as the person's game, and not as one that was replayed. */
static bool hand_over_puzzle(struct session *session, struct problem *problem)
{
    struct recorded_game *recorded = &session->replay.recorded;
    struct setup setup = session->setup;
    setup.mode = MODE_PUZZLE;
    setup.rules = recorded->header.rules;
    setup.puzzle = puzzle_name_of(recorded->header.puzzle);
    mode_leave_game(session);
    const bool begun = check_input(session, problem) &&
                       puzzle_begin_given(session, &setup, game_position(&recorded->game), problem);
    recorded_game_clear(recorded);
    session->play.replayed.count = 0;
    return begun;
}

static bool step_replay(struct session *session, struct problem *problem)
{
    struct replay *replay = &session->replay;
    struct recorded_game *recorded = &replay->recorded;
    if (has_row_to_show(replay) && clock_ms() >= replay->due_ms) {
        replay->shown++;
        replay->due_ms = clock_ms() + PACE_MS;
    }
    const bool was_complete = recorded->complete;
    game_reader_read_game(session->input, recorded, replay->shown + READ_AHEAD);
    if (recorded->header.puzzle && (recorded->complete || recorded->game.count > MAX_TRIES))
        return hand_over_puzzle(session, problem);
    if (session->wants_next && !recorded->header.puzzle)
        replay->shown = recorded->game.count;
    show(session);
    return was_complete || check_input(session, problem);
}

static bool step(struct session *session, struct problem *problem)
{
    if (!(session->play.setup.mode == MODE_REPLAY ? step_replay(session, problem)
                                                  : puzzle_mode.step(session, problem)))
        return false;
    if (!session->wants_next || session->play.phase != PHASE_OVER)
        return true;
    return go_to_next_game(session, problem) && (session->wants_next || step(session, problem));
}

void replay_watch(const struct session *session, struct poll_set *waits)
{
    const struct replay *replay = &session->replay;
    const struct recorded_game *recorded = &replay->recorded;
    const bool reads_on = !recorded->complete && recorded->game.count < replay->shown + READ_AHEAD;
    if (has_row_to_show(replay))
        poll_set_deadline(waits, replay->due_ms);
    else if (session->wants_next || (recorded->begun && reads_on))
        game_reader_watch(session->input, waits);
}

static bool take_key(struct session *session, struct key key)
{
    struct replay *replay = &session->replay;
    const size_t count = replay->recorded.header.puzzle ? 0 : replay->recorded.game.count;
    if (session->play.setup.mode != MODE_REPLAY)
        return false;
    if (key.action == DO_NEW) {
        session->wants_next = true;
    } else if (key_character(key) == ' ') {
        replay->paused = !replay->paused;
    } else if (key.action == DO_ENTER || key.action == DO_END) {
        replay->shown = count;
    } else if (key.action == DO_RIGHT || key.action == DO_DOWN) {
        replay->shown += replay->shown < count;
        replay->paused = true;
    } else if (key.action == DO_LEFT || key.action == DO_UP || key.action == DO_HOME) {
        replay->shown = key.action == DO_HOME || replay->shown == 0 ? 0 : replay->shown - 1;
        replay->paused = true;
    }
    show(session);
    return true;
}

const struct mode replay_mode = {
    .next_word = "next game", .start = start, .step = step, .key = take_key};
