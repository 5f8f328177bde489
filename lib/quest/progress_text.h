/* A campaign's progress as the fields of a line in the roster. mastermind(5) gives the format. */
#ifndef QUEST_PROGRESS_TEXT_H
#define QUEST_PROGRESS_TEXT_H

#include "quest/progress.h"
#include "text/text.h"

/* Refuses any state that a campaign could not go on from. */
bool progress_read(struct text fields, struct campaign_progress *progress, struct problem *problem);

struct progress_text {
    char text[256 + MAX_TRIES * (MAX_PEGS + 1)];
};

/* The whole line, or nothing if there is no campaign. */
struct progress_text progress_format(const struct campaign_progress *progress);

#endif
