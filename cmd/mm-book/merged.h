/* The strategy that the inputs make together, and the steps that read, check and write it. */
#ifndef MM_BOOK_MERGED_H
#define MM_BOOK_MERGED_H

#include "base/hash_table.h"
#include "cli/input.h"
#include "cli/report.h"
#include "text/book.h"

/* The parent of the opening. */
#define NO_MOVE NOT_FOUND

struct origin {
    const char *file; /* NULL for stdin */
    long line;
};

struct book_move {
    struct tree_node node; /* `codes` is 0 until it is counted */
    uint32_t parent;
    uint32_t first_child, next_sibling; /* in the order of their answers */
    struct origin origin;               /* where it was first read */
};

/* Starts as all zeros. Move 0 is the opening, and every move comes after its parent. */
struct merged {
    struct rules rules;
    struct hash_table positions; /* numbers the moves by their parents and answers */
    struct book_move *moves;
    size_t count, capacity;
};

/* The move that follows this answer to the move `parent`, or NO_MOVE. */
uint32_t merged_find(const struct merged *merged, uint32_t parent, struct score answer);

/* The same, but a position that has no move yet gets this one. */
uint32_t merged_add(struct merged *merged, uint32_t parent, struct score answer, struct code guess,
                    struct origin origin);

/* Fills `turns`, which has room for MAX_BOOK_DEPTH, with those that end in `answer` to `parent`. */
struct position merged_position(const struct merged *merged, uint32_t parent, struct score answer,
                                struct turn *turns);

/* From `move` on, in a book's order, visits those of up to `depth` guesses that are reached. */
typedef void book_move_visitor(const struct merged *merged, uint32_t move);
void merged_walk(const struct merged *merged, uint32_t move, uint32_t depth,
                 book_move_visitor *visit);

/* As "FILE: line N". */
struct string origin_text(struct origin origin);

/* As "after 1122 1 0, 1344 0 1", or "at the start". */
struct string position_text(const struct merged *merged, uint32_t parent, struct score answer);

/* read.c: adds one input's books, transcripts or paths. A bad line or a disagreement is fatal. */
void merge_input(struct merged *merged, struct input *input);

/* play.c: counts the codes that fit at each move of up to `depth` guesses. */
void count_codes(struct merged *merged, uint32_t depth);

/* Plays every secret for up to `depth` guesses, and writes the paths or else a summary. */
enum status check_strategy(struct merged *merged, uint32_t depth, bool writes_paths);

/* dot.c: needs the codes to have been counted. */
void write_dot(const struct merged *merged, uint32_t depth);

#endif
