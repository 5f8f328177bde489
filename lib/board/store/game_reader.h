/* Reads secrets or whole games, from a descriptor or from memory, without blocking. */
#ifndef BOARD_STORE_GAME_READER_H
#define BOARD_STORE_GAME_READER_H

#include "sys/poll_set.h"
#include "text/parser.h"

enum reader_state { READER_WAITING, READER_READY, READER_ENDED, READER_BAD };

/* Never copy one, since it holds a parser. The first record decides whether it reads secrets or
 * games. */
struct game_reader {
    enum reader_state state;
    struct record record;   /* at READER_READY, with `parser.header` */
    struct problem problem; /* at READER_BAD, with the line's number */
    bool between_games;     /* the last good line was a game line */
    unsigned expected;
    int fd;
    struct text memory;
    struct parser parser;
    struct lines lines;
};

/* A game of a transcript. Starts as all zeros; recorded_game_clear() frees it. */
struct recorded_game {
    bool begun, complete;
    struct header header;
    struct header_store store;
    struct game game;
    bool has_secret;
    struct code secret;
};

/* `options` are the rules that a game line may not contradict. */
void game_reader_open(struct game_reader *reader, int fd, const struct rules *rules,
                      const struct rule_options *options);

/* The transcript's bytes must outlive the reader. */
void game_reader_open_memory(struct game_reader *reader, struct text transcript);

/* Parses the next record, with at most one read(). It stays current until game_reader_take(). */
enum reader_state game_reader_peek(struct game_reader *reader);
void game_reader_take(struct game_reader *reader);

/* At READER_BAD, in memory: goes on from the end of the game that has the bad line. */
void game_reader_skip_game(struct game_reader *reader);

/* If the reader is waiting for input, adds its descriptor. */
void game_reader_watch(const struct game_reader *reader, struct poll_set *waits);

/* Adds the turns that have arrived, until the game has `most_turns`. If the game is then complete
 * but not begun, the input has no more games. */
void game_reader_read_game(struct game_reader *reader, struct recorded_game *recorded,
                           size_t most_turns);

/* Frees the game, so that the next one can be read. */
void recorded_game_clear(struct recorded_game *recorded);

#endif
