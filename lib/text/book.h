/* A strategy as lines, DEPTH SCORE CODES GUESS: written by --tree, and read by --book. */
#ifndef TEXT_BOOK_H
#define TEXT_BOOK_H

#include "game/tree.h"
#include "text/parser.h"

enum { MAX_BOOK_DEPTH = MAX_TRIES, MAX_BOOK_LINES = 1 << 26 };

/* The way from a book's opening to its last line read. Starts as all zeros. */
struct book_path {
    uint32_t depth;
    struct score answers[MAX_BOOK_DEPTH + 1]; /* by depth */
};

/* One whole book. Starts as all zeros. */
struct book {
    struct tree tree;
    struct book_path path;
};

/* Takes the book's next line. Its game line goes to the parser, which then holds its rules. */
bool book_read_line(struct book *book, struct parser *parser, struct text line,
                    struct problem *problem);

/* After the last line: makes the tree ready to play. */
bool book_finish(struct book *book, struct problem *problem);

void book_write_line(FILE *out, const struct rules *rules, const struct tree_node *node);

/* Reads books and transcripts, which may follow each other, as moves. Starts as all zeros. */
struct strategy_reader {
    struct book_path book; /* of depth 0 outside a book */
    uint32_t turns;        /* of the transcript's game so far */
    struct score last_score;
};

/* A line with no move gives depth 0. Any other move follows the last one that was a guess less
 * deep, under the parser's rules. After an error, the parser's `bad_line` is set. */
bool strategy_read_line(struct strategy_reader *reader, struct parser *parser, struct text line,
                        long number, struct tree_node *move, struct problem *problem);

#endif
