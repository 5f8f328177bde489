/* The campaign: each stage in turn, with a reward after each win. */
#ifndef QUEST_CAMPAIGN_H
#define QUEST_CAMPAIGN_H

#include "quest/run.h"

enum {
    HEAL_LIFE = 21,
    LEAST_AIMED_DAMAGE = 5, /* so that an enemy falls before the rows run out */
};

/* Opens the first fight of this seed. */
void campaign_start(struct run *run, const struct character *hero, uint64_t seed);

/* Goes on from the hero's saved campaign. */
void campaign_resume(struct run *run, const struct character *hero);

/* What there is to save: nothing, once the campaign has ended. */
struct saved_campaign campaign_saved(const struct run *run);

int campaign_next_blow(const struct run *run);

enum reward { REWARD_HEAL, REWARD_CLUE, REWARD_SHARPEN, REWARD_COUNT };

const char *reward_name(enum reward reward);

/* The life, the pegs or the attack that a reward would give now, and that as a sentence. */
int reward_amount(const struct run *run, enum reward reward);
struct string reward_sentence(enum reward reward, int amount);

/* Takes a reward and opens the next fight. False when memory runs out. */
bool campaign_choose(struct run *run, enum reward reward);

#endif
