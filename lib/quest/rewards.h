/* What a hero may choose after each win of the campaign. */
#ifndef QUEST_REWARDS_H
#define QUEST_REWARDS_H

#include "quest/run.h"

enum { OFFER_COUNT = 4 };

const char *reward_name(enum reward reward);

/* The reward on offer at a place, from 0: heal, help with the next code, sharpen, and one more. The
 * seed and the fight decide the second and the fourth. */
enum reward reward_offered(const struct run *run, int place);

/* The life, points, pegs, colours or rows that it would give now; else 1. */
int reward_amount(const struct run *run, enum reward reward);

/* What it would give, in a few words. */
struct string reward_summary(const struct run *run, enum reward reward);

/* Takes a reward and opens the next fight. False when memory runs out. */
bool reward_take(struct run *run, enum reward reward);

#endif
