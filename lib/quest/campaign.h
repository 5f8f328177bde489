/* A campaign: one hero against each stage in turn, with a reward after each win. mm-quest(6) gives
 * the rules. A function that returns false has run out of memory. */
#ifndef QUEST_CAMPAIGN_H
#define QUEST_CAMPAIGN_H

#include "quest/action.h"
#include "quest/hero.h"
#include "quest/stages.h"

enum { HEAL_LIFE = 21 };

enum campaign_phase { CAMPAIGN_FIGHTING, CAMPAIGN_CHOOSING, CAMPAIGN_WON, CAMPAIGN_LOST };

struct campaign {
    struct character hero; /* its progress is the state of the campaign */
    enum campaign_phase phase;

    /* These follow from the progress. */
    const struct campaign_stage *stage;
    struct rules rules;
    struct turn turns[MAX_TRIES];
};

/* Goes on from the hero's progress or, if there is none, opens the first fight of this seed. */
bool campaign_open(struct campaign *campaign, const struct character *hero, uint64_t seed);

/* Plays an attack, an aimed attack or the special. The enemy replies to the first two. */
bool campaign_act(struct campaign *campaign, struct hero_action action, struct exchange *exchange);

/* Takes a reward and opens the next fight. */
bool campaign_choose(struct campaign *campaign, enum reward reward);

/* Opens the next fight after an enemy has fled. */
bool campaign_next_fight(struct campaign *campaign);

/* The life, the pegs or the attack that a reward would give now. */
int campaign_reward_amount(const struct campaign *campaign, enum reward reward);

int campaign_life(const struct campaign *campaign);
int campaign_attack(const struct campaign *campaign);
int campaign_plain_damage(const struct campaign *campaign);
int campaign_next_blow(const struct campaign *campaign);

struct position campaign_position(const struct campaign *campaign);

/* The codes that fit the clues, ascending. The caller frees them. */
bool campaign_list_by_clues(const struct campaign *campaign, struct code **codes, uint32_t *count);

#endif
