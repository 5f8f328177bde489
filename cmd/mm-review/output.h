/* Writes grades, standings and the rows of a spreadsheet. `aligned` is for terminals: columns line
 * up under headings. CSV follows RFC 4180. */
#ifndef MM_REVIEW_OUTPUT_H
#define MM_REVIEW_OUTPUT_H

#include "review/grade.h"
#include "review/standings.h"
#include "text/header.h"

/* `number` counts from 1. */
void write_grade(const struct rules *rules, size_t number, struct turn turn,
                 const struct grade *grade, bool aligned);

/* `secret` is NULL if it is not known. */
void write_game_csv(const struct header *header, const struct code *secret, struct result result);

/* They must have been ranked. */
void write_standings(const struct standings *standings, bool csv, bool aligned);

#endif
