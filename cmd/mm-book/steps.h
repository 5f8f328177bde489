/* The steps of mm-book. */
#ifndef MM_BOOK_STEPS_H
#define MM_BOOK_STEPS_H

#include "cli/input.h"
#include "cli/report.h"
#include "merged.h"

/* Adds the books, transcripts or paths of one input. A bad line or a disagreement is fatal. */
void merge_input(struct merged *merged, struct input *input);

/* Counts the codes that fit at each move of up to `depth` guesses. */
void count_codes(struct merged *merged, uint32_t depth);

/* These play every secret for up to `depth` guesses, and write the summary or the paths. */
enum status check_strategy(struct merged *merged, uint32_t depth);
enum status write_paths(struct merged *merged, uint32_t depth);

/* Needs the codes to have been counted. */
void write_dot(struct merged *merged, uint32_t depth);

/* The guesses of one game. The last is the secret. */
struct secret_path {
    struct code guesses[MAX_BOOK_DEPTH];
    size_t count;
};

/* Under marks, 112,111 is both a path and a turn. FORM_OTHER is any line of a book or transcript.
 */
enum line_form { FORM_PATH, FORM_OTHER, FORM_EITHER };
enum line_form line_form(const struct rules *rules, struct text line);

bool path_read(const struct rules *rules, struct text line, struct secret_path *path,
               struct problem *problem);

/* Writes the guesses up to this move, with no newline. */
void path_write(const struct merged *merged, uint32_t move);

#endif
