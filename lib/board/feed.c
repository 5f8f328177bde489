#include "board/feed.h"

#include <errno.h>
#include <unistd.h>

void feed_open(struct feed *feed, int fd, const struct rules *rules,
               const struct rule_options *options)
{
    feed->state = FEED_WAITING;
    feed->expected = RECORD_CODE | EXPECT_TRANSCRIPT;
    feed->fd = fd;
    parser_start(&feed->parser, rules, options);
    lines_start(&feed->lines);
}

void feed_open_memory(struct feed *feed, struct text transcript)
{
    const struct rules usual = rules_of_size(DEFAULT_PEGS, DEFAULT_COLORS);
    feed_open(feed, -1, &usual, NULL);
    feed->expected = EXPECT_TRANSCRIPT;
    feed->memory = transcript;
}

static void read_once(struct feed *feed)
{
    size_t size;
    char *room = lines_room(&feed->lines, &size);
    const ssize_t length = read(feed->fd, room, size);
    if (length >= 0) {
        lines_fed(&feed->lines, (size_t)length);
    } else if (errno != EINTR && errno != EAGAIN) {
        refuse(&feed->problem, "cannot read: %s", strerror(errno));
        feed->state = FEED_BAD;
    }
}

/* Parses the bytes at hand. */
static enum feed_state parse(struct feed *feed)
{
    struct problem problem;
    enum line_status status;
    do
        status = parser_next(&feed->parser, &feed->lines, feed->expected, &feed->record, &problem);
    while (status == LINE_READY && feed->record.kind == RECORD_GAME);

    if (status == LINE_BAD) {
        refuse(&feed->problem, "line %ld: %s", feed->parser.bad_line, problem.text);
        return FEED_BAD;
    }
    if (status != LINE_READY)
        return status == LINE_END ? FEED_ENDED : FEED_WAITING;
    feed->expected = feed->record.kind == RECORD_CODE ? RECORD_CODE : EXPECT_TRANSCRIPT;
    return FEED_READY;
}

enum feed_state feed_peek(struct feed *feed)
{
    bool may_read = true;
    while (feed->state == FEED_WAITING && (feed->state = parse(feed)) == FEED_WAITING) {
        if (feed->fd < 0) {
            lines_feed(&feed->lines, &feed->memory);
        } else if (may_read && can_read(feed->fd)) {
            read_once(feed);
            may_read = false; /* so that a flood of comments cannot hold the caller */
        } else {
            break;
        }
    }
    return feed->state;
}

void feed_take(struct feed *feed)
{
    feed->state = FEED_WAITING;
}

bool feed_holds_codes(const struct feed *feed)
{
    return feed->expected == RECORD_CODE;
}

void feed_watch(const struct feed *feed, struct poll_set *watch)
{
    if (feed->state == FEED_WAITING)
        poll_set_add(watch, feed->fd, POLLIN);
}

static void add_record(struct feed *feed, struct recording *recording)
{
    const struct record *record = &feed->record;
    feed_take(feed);
    if (record->opens_game) {
        header_copy(&recording->header, &recording->store, &feed->parser.header);
        recording->game.rules = recording->header.rules;
        recording->begun = true;
    }
    if (!recording->begun) /* a secret line after the last game's win */
        return;
    if (record->kind == RECORD_TURN && !game_add(&recording->game, record->turn)) {
        refuse(&feed->problem, "out of memory");
        feed->state = FEED_BAD;
    } else if (record->kind == RECORD_SECRET || game_won(&recording->game)) {
        recording->secret = record->kind == RECORD_SECRET ? record->code : record->turn.guess;
        recording->has_secret = recording->complete = true;
    }
}

void feed_record(struct feed *feed, struct recording *recording, size_t most_turns)
{
    while (!recording->complete && recording->game.count < most_turns &&
           feed_peek(feed) != FEED_WAITING) {
        if (feed->state != FEED_READY || (recording->begun && feed->record.opens_game))
            recording->complete = true;
        else
            add_record(feed, recording);
    }
}

void recording_clear(struct recording *recording)
{
    game_free(&recording->game);
    recording->begun = recording->complete = recording->has_secret = false;
}
