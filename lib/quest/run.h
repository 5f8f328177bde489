/* A run: one hero in one fight after another. An endless run and the campaign share this loop, and
 * each brings a table of its own numbers. mm-quest(6) gives the rules. */
#ifndef QUEST_RUN_H
#define QUEST_RUN_H

#include "quest/fight.h"
#include "quest/roster.h"

enum { MISS_COST = 20 }; /* the life that a wrong answer to a puzzle costs */

enum run_phase {
    RUN_FIGHTING,
    RUN_CHOOSING, /* the enemy has fallen, and a reward is due */
    RUN_BETWEEN,  /* the fight is over, and run_next_fight() is due */
    RUN_WON,
    RUN_LOST,
    RUN_GONE, /* it has ended in another process */
};

struct run {
    const struct run_kind *kind;
    enum run_phase phase;
    struct character hero;
    struct run_state state;
    struct fight fight;

    /* Only an endless run uses these. It has two generators, so that a seed gives the same enemies
     * and codes however they are fought. */
    const struct roster *roster;
    const struct character *enemy;
    struct random draws, dice;
};

enum move_kind { MOVE_ATTACK, MOVE_GUESS, MOVE_SPECIAL };

struct hero_move {
    enum move_kind kind;
    struct code guess;
};

/* What came of one move and of the enemy's reply. */
struct exchange {
    enum move_kind kind;
    bool too_early;     /* for the special, so nothing happened */
    bool has_row;       /* the fight's last */
    struct clues clues; /* that the special gave */
    int damage;
    bool cracked, became_ready, won;
    int experience;
    bool levelled;
    int hurt;
    bool missed, fled; /* a puzzle got a wrong answer; and there is no second chance */
};

struct run_kind {
    int fights;     /* 0 if it has no end, and then it has no rewards either */
    int experience; /* for winning a fight, times its number */
    struct hero_stats (*stats)(const struct run *run);
    bool (*open_fight)(struct run *run); /* false when memory runs out */
    int (*plain_damage)(const struct run *run);
    int (*aimed_damage)(const struct run *run); /* of the last row */
    void (*special)(struct run *run); /* its help with the code; without one, it does not stun */
    int (*strike_back)(struct run *run, const struct exchange *exchange);
};

static inline bool run_is_campaign(const struct run *run)
{
    return run->kind->fights > 0;
}

/* The hero's values in this run, and the life that is left. */
struct hero_stats run_stats(const struct run *run);
int run_life(const struct run *run);

/* False when memory runs out. */
bool run_next_fight(struct run *run);

/* Plays a move of a fight that goes on, and the enemy's reply. */
struct exchange run_move(struct run *run, struct hero_move move);

/* endless.c: opens the first fight. The roster must have an enemy, and outlive the run. */
void endless_start(struct run *run, const struct character *hero, const struct roster *roster,
                   struct random random);

/* campaign.c: the first opens the first fight of a seed, and the second goes on from a save. */
void campaign_start(struct run *run, const struct character *hero, uint64_t seed);
void campaign_resume(struct run *run, const struct character *hero);

/* What there is to save: nothing, once the campaign has ended. */
struct saved_campaign campaign_saved(const struct run *run);

/* The share of the enemy's life that goes with the codes that have been ruled out. */
enum { USUAL_FORCE = 40 }; /* that of a new hero with as much attack as defense */
int campaign_damage(const struct fight *fight, size_t codes_before, int force);

int campaign_next_blow(const struct run *run);

/* rewards.c: what a hero may choose after each win of the campaign. */
enum { OFFER_COUNT = 4 };
const char *reward_name(enum reward reward);

/* The reward on offer at a place, from 0: heal, clue, sharpen, and one that the seed draws. */
enum reward reward_offered(const struct run *run, int place);

/* The life, points, pegs, colours or rows that it would give now; else 1. */
int reward_amount(const struct run *run, enum reward reward);

/* What it would give, in a few words. */
struct string reward_summary(const struct run *run, enum reward reward);

/* Takes a reward and opens the next fight. False when memory runs out. */
bool reward_take(struct run *run, enum reward reward);

#endif
