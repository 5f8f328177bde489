/* Writes grades and standings. `aligned` is for terminals: columns line up under headings. */
#ifndef MM_REVIEW_TABLES_H
#define MM_REVIEW_TABLES_H

#include "review/grade.h"
#include "review/standings.h"

/* `number` counts from 1. */
void write_grade(const struct rules *rules, size_t number, struct turn turn,
                 const struct grade *grade, bool aligned);

/* They must have been ranked. */
void write_standings(const struct standings *standings, bool aligned);

#endif
