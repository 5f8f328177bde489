/* Reads books and transcripts, which may follow each other, as the moves of a strategy. */
#ifndef TEXT_STRATEGY_READER_H
#define TEXT_STRATEGY_READER_H

#include "text/book.h"

/* Starts as all zeros. */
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
