/* A strategy as lines, DEPTH BLACK WHITE CODES GUESS: written by --tree, and read by --book. */
#ifndef TEXT_BOOK_H
#define TEXT_BOOK_H

#include "game/tree.h"
#include "text/parser.h"

enum { MAX_BOOK_DEPTH = MAX_TRIES, MAX_BOOK_LINES = 1 << 26 };

/* Starts as all zeros. */
struct book {
    struct tree tree;
    size_t path[MAX_BOOK_DEPTH + 1]; /* the last node read at each depth */
};

/* Takes the book's next line. Its game line goes to the parser, which then holds its rules. */
bool book_read_line(struct book *book, struct parser *parser, struct text line,
                    struct problem *problem);

/* After the last line: makes the tree ready to play. */
bool book_finish(struct book *book, struct problem *problem);

void book_write_line(FILE *out, const struct rules *rules, const struct tree_node *node);

#endif
