#include "board/replay.h"

#include "board/pace.h"
#include "sys/clock.h"
#include "text/write.h"

/* Reading stays this near the screen, since a game on a pipe may never end. */
enum { READ_AHEAD = MAX_TRIES + 1 };

static void begin_game(struct replay *replay)
{
    feed_record(replay->feed, &replay->recording, READ_AHEAD);
    replay->number++;
    replay->shown = 0;
    replay->paused = replay->wants_next = false;
    replay->due_ms = clock_ms() + PACE_MS / 2;
}

void replay_start(struct replay *replay, struct feed *feed)
{
    *replay = (struct replay){.feed = feed};
    begin_game(replay);
}

void replay_end(struct replay *replay, FILE *transcript)
{
    struct recording *recording = &replay->recording;
    if (recording->begun)
        write_game(transcript, &recording->header, &recording->game,
                   recording->has_secret ? &recording->secret : NULL);
    recording_clear(recording);
}

static bool go_to_next_game(struct replay *replay, FILE *transcript, struct problem *problem)
{
    struct feed *feed = replay->feed;
    while (feed_peek(feed) == FEED_READY && !feed->record.opens_game)
        feed_take(feed);
    if (feed->state == FEED_WAITING)
        return true;
    replay->wants_next = false;
    if (feed->state != FEED_READY)
        return refuse(problem, "%s",
                      feed->state == FEED_BAD ? feed->problem.text : "That was the last game.");
    replay_end(replay, transcript);
    begin_game(replay);
    return true;
}

static bool has_row_to_show(const struct replay *replay)
{
    return !replay->paused && replay->shown < replay->recording.game.count;
}

bool replay_step(struct replay *replay, FILE *transcript, struct problem *problem)
{
    struct recording *recording = &replay->recording;
    if (has_row_to_show(replay) && clock_ms() >= replay->due_ms) {
        replay->shown++;
        replay->due_ms = clock_ms() + PACE_MS;
    }
    const bool was_complete = recording->complete;
    feed_record(replay->feed, recording, replay->shown + READ_AHEAD);
    if (!was_complete && replay->feed->state == FEED_BAD)
        return refuse(problem, "%s", replay->feed->problem.text);
    if (!replay->wants_next)
        return true;
    replay->shown = recording->game.count;
    return !recording->complete || go_to_next_game(replay, transcript, problem);
}

void replay_watch(const struct replay *replay, struct poll_set *watch)
{
    const struct recording *recording = &replay->recording;
    if (has_row_to_show(replay))
        poll_set_deadline(watch, replay->due_ms);
    else if (replay->wants_next ||
             (!recording->complete && recording->game.count < replay->shown + READ_AHEAD))
        feed_watch(replay->feed, watch);
}

void replay_key(struct replay *replay, struct key key)
{
    const size_t count = replay->recording.game.count;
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
    struct position position = game_position(&replay->recording.game);
    position.count = replay->shown;
    return position;
}

bool replay_is_over(const struct replay *replay)
{
    return replay->recording.complete && replay->shown == replay->recording.game.count;
}
