/* Reads secrets or whole games, from a descriptor or from memory, without blocking. */
#ifndef BOARD_STORE_GAME_READER_H
#define BOARD_STORE_GAME_READER_H

#include "sys/poll_set.h"
#include "text/parser.h"

/* Never copy one, since it holds a parser. The first record decides whether it reads secrets or
 * games. */
struct game_reader {
    enum line_status state; /* a failed read is LINE_BAD too */
    struct record record;   /* at LINE_READY, with `parser.header` */
    struct problem problem; /* at LINE_BAD, with the line's number */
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
enum line_status game_reader_peek(struct game_reader *reader);
void game_reader_take(struct game_reader *reader);

/* If the reader is waiting for input, adds its descriptor. */
void game_reader_watch(const struct game_reader *reader, struct poll_set *waits);

/* Adds the turns that have arrived, until the game has `most_turns`. If the game is then complete
 * but not begun, the input has no more games. */
void game_reader_read_game(struct game_reader *reader, struct recorded_game *recorded,
                           size_t most_turns);

/* In memory: reads the next game, or gives LINE_BAD for one that a bad line has cost. After
 * LINE_END there is nothing to free. */
enum line_status game_reader_next(struct game_reader *reader, struct recorded_game *recorded);

/* Frees the game, so that the next one can be read. */
void recorded_game_clear(struct recorded_game *recorded);

/* The board's own files have lines of the form `KEY VALUE...` before their game line. This takes
 * the next line that is not blank from the front of `rest`, and trims it. Empty if no such line
 * ends. */
struct text keyed_take_line(struct text *rest);

/* Takes the next line only if it is `KEY NUMBER`. */
bool keyed_take_number(struct text *rest, const char *key, uint64_t most, uint64_t *number);

#endif
