#include "board/replay.h"

#include "board/play/play.h"
#include "sys/clock.h"
#include "text/write.h"

/* Reading stays within this many rows of those shown, since a game on a pipe may never end. */
enum { READ_AHEAD = MAX_TRIES + 1 };

static void begin_game(struct replay *replay)
{
    game_reader_read_game(replay->reader, &replay->recorded, READ_AHEAD);
    replay->number++;
    replay->shown = 0;
    replay->paused = replay->wants_next = false;
    replay->due_ms = clock_ms() + PACE_MS / 2;
}

void replay_start(struct replay *replay, struct game_reader *reader)
{
    *replay = (struct replay){.reader = reader};
    begin_game(replay);
}

void replay_end(struct replay *replay, FILE *transcript)
{
    struct recorded_game *recorded = &replay->recorded;
    if (recorded->begun)
        write_game(transcript, &recorded->header, &recorded->game,
                   recorded->has_secret ? &recorded->secret : NULL);
    recorded_game_clear(recorded);
}

static bool go_to_next_game(struct replay *replay, FILE *transcript, struct problem *problem)
{
    struct game_reader *reader = replay->reader;
    while (game_reader_peek(reader) == READER_READY && !reader->record.opens_game)
        game_reader_take(reader);
    if (reader->state == READER_WAITING)
        return true;
    replay->wants_next = false;
    if (reader->state != READER_READY)
        return refuse(problem, "%s",
                      reader->state == READER_BAD ? reader->problem.text
                                                  : "That was the last game.");
    replay_end(replay, transcript);
    begin_game(replay);
    return true;
}

bool replay_has_puzzle(const struct replay *replay)
{
    return replay->recorded.begun && replay->recorded.header.puzzle;
}

void replay_hand_over(struct replay *replay)
{
    recorded_game_clear(&replay->recorded);
    replay->recorded.complete = true;
    replay->shown = 0;
}

static bool has_row_to_show(const struct replay *replay)
{
    return !replay->paused && !replay_has_puzzle(replay) &&
           replay->shown < replay->recorded.game.count;
}

bool replay_step(struct replay *replay, FILE *transcript, struct problem *problem)
{
    struct recorded_game *recorded = &replay->recorded;
    if (has_row_to_show(replay) && clock_ms() >= replay->due_ms) {
        replay->shown++;
        replay->due_ms = clock_ms() + PACE_MS;
    }
    const bool was_complete = recorded->complete;
    game_reader_read_game(replay->reader, recorded, replay->shown + READ_AHEAD);
    if (!was_complete && replay->reader->state == READER_BAD)
        return refuse(problem, "%s", replay->reader->problem.text);
    if (!replay->wants_next)
        return true;
    replay->shown = recorded->game.count;
    return !recorded->complete || go_to_next_game(replay, transcript, problem);
}

void replay_watch(const struct replay *replay, struct poll_set *waits)
{
    const struct recorded_game *recorded = &replay->recorded;
    if (has_row_to_show(replay))
        poll_set_deadline(waits, replay->due_ms);
    else if (replay->wants_next ||
             (!recorded->complete && recorded->game.count < replay->shown + READ_AHEAD))
        game_reader_watch(replay->reader, waits);
}

void replay_key(struct replay *replay, struct key key)
{
    const size_t count = replay->recorded.game.count;
    if (key.action == DO_NEW) {
        replay->wants_next = true;
    } else if (key.action == DO_TYPE && key.value == ' ') {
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
}

struct position replay_position(const struct replay *replay)
{
    struct position position = game_position(&replay->recorded.game);
    position.count = replay->shown;
    return position;
}

bool replay_is_over(const struct replay *replay)
{
    return replay->recorded.complete && replay->shown == replay->recorded.game.count;
}
