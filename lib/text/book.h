/* A strategy as lines, DEPTH SCORE CODES GUESS: written by --tree, and read by --book. */
#ifndef TEXT_BOOK_H
#define TEXT_BOOK_H

#include "game/tree.h"
#include "text/fields.h"
#include "text/parser.h"

enum { MAX_BOOK_DEPTH = MAX_TRIES, MAX_BOOK_LINES = 1 << 26 };

/* The way from a book's opening to its last line read. Starts as all zeros. */
struct book_path {
    uint32_t depth;
    struct score answers[MAX_BOOK_DEPTH + 1]; /* by depth */
};

/* Whether the fields are a row of headings, which a spreadsheet may have above a book. */
bool book_is_heading(struct fields fields);

/* Whether the fields have dashes in place of a score, as a book's first line does. */
bool book_lacks_score(const struct rules *rules, struct fields fields);

/* Reads one line by itself. */
bool book_read_node(const struct rules *rules, struct fields fields, struct tree_node *node,
                    struct problem *problem);

/* Moves the path on to the next line, unless that line cannot stand there. */
bool book_path_follow(struct book_path *path, const struct rules *rules,
                      const struct tree_node *node, struct problem *problem);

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

#endif
