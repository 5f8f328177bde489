/* The campaign: each stage in turn, with a reward after each win. */
#ifndef QUEST_CAMPAIGN_H
#define QUEST_CAMPAIGN_H

#include "quest/run.h"

enum { MISS_COST = 20 }; /* the life that a wrong answer to a puzzle costs */

/* Opens the first fight of this seed. */
void campaign_start(struct run *run, const struct character *hero, uint64_t seed);

/* Goes on from the hero's saved campaign. */
void campaign_resume(struct run *run, const struct character *hero);

/* What there is to save: nothing, once the campaign has ended. */
struct saved_campaign campaign_saved(const struct run *run);

int campaign_next_blow(const struct run *run);

#endif
