/* The steps of mm-book. */
#ifndef MM_BOOK_STEPS_H
#define MM_BOOK_STEPS_H

#include "cli/input.h"
#include "cli/report.h"
#include "merged.h"

/* Adds the books and transcripts of one input. A bad line or a disagreement is fatal. */
void merge_input(struct merged *merged, struct input *input);

/* Counts the codes that fit at each move of up to `depth` guesses. */
void count_codes(struct merged *merged, uint32_t depth);

/* Plays every secret for up to `depth` guesses, and writes the summary. */
enum status check_strategy(struct merged *merged, uint32_t depth);

/* Needs the codes to have been counted. */
void write_dot(struct merged *merged, uint32_t depth);

#endif
