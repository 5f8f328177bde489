/* Writes games as the rows of a spreadsheet, by RFC 4180. */
#ifndef MM_REVIEW_CSV_H
#define MM_REVIEW_CSV_H

#include "game/code.h"
#include "review/standings.h"
#include "text/header.h"

void csv_write_headings(void);

/* `secret` is NULL if it is not known. */
void csv_write_game(const struct header *header, const struct code *secret, struct result result);

#endif
