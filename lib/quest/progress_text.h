/* A campaign's progress as the fields of a line in the roster. mastermind(5) gives the format. */
#ifndef QUEST_PROGRESS_TEXT_H
#define QUEST_PROGRESS_TEXT_H

#include <stdio.h>

#include "quest/progress.h"
#include "text/text.h"

/* Refuses any state that a campaign could not go on from. */
bool progress_read(struct text fields, struct campaign_progress *progress, struct problem *problem);

/* Puts a blank before each field. False if a write fails. */
bool progress_write(FILE *out, const struct campaign_progress *progress);

#endif
