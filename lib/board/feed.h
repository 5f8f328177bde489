/* Codes or whole games from a descriptor or from memory, taken as they come and never waited for.
 */
#ifndef BOARD_FEED_H
#define BOARD_FEED_H

#include "sys/poll_set.h"
#include "text/parser.h"

enum feed_state { FEED_WAITING, FEED_READY, FEED_ENDED, FEED_BAD };

/* Holds a parser, so it is never copied. Its first record decides whether it is codes or games. */
struct feed {
    enum feed_state state;
    struct record record;   /* at FEED_READY; `parser.header` goes with it */
    struct problem problem; /* at FEED_BAD, with the line's number */
    unsigned expected;
    int fd;
    struct text memory;
    struct parser parser;
    struct lines lines;
};

/* A game of a transcript. Starts as all zeros; game_free() frees it. */
struct recording {
    bool begun, complete;
    struct header header;
    struct header_store store;
    struct game game;
    bool has_secret;
    struct code secret;
};

/* `options` are the rules that a game line may not contradict. */
void feed_open(struct feed *feed, int fd, const struct rules *rules,
               const struct rule_options *options);

/* For a transcript whose bytes outlive the feed. */
void feed_open_memory(struct feed *feed, struct text transcript);

/* Looks at the next record, reading at most once, and leaves it until feed_take(). */
enum feed_state feed_peek(struct feed *feed);
void feed_take(struct feed *feed);

bool feed_holds_codes(const struct feed *feed);

/* Ends the wait when a feed that was found FEED_WAITING may have more. */
void feed_watch(const struct feed *feed, struct poll_set *watch);

/* Adds what has come of the recording's game, up to `most_turns`. A recording that is complete but
 * not begun means that no game is left. */
void feed_record(struct feed *feed, struct recording *recording, size_t most_turns);

/* Makes room for the next game. */
void recording_clear(struct recording *recording);

#endif
