/* Heroes and enemies: the values that they may have, and what the campaign makes of a hero. */
#ifndef QUEST_CHARACTER_H
#define QUEST_CHARACTER_H

#include "game/game.h"
#include "text/text.h"

enum {
    MAX_NAME = 40, /* characters, of up to four bytes each */
    MAX_LIFE = 999,
    MAX_LEVEL = 10,
    MAX_SKILL = 50, /* attack or defense */
    MAX_ID = 999999999,
    MAX_EXPERIENCE = 999999999,
    NEW_HERO_LIFE = 100,
    SPECIAL_DAMAGE = 50, /* the same for every character */
    SHARPEN_ATTACK = 4,
    SPECIAL_CHARGE = 3, /* attacks that make the special ready */
};

struct name {
    char text[4 * MAX_NAME + 1];
};

enum hero_class { CLASS_KNIGHT, CLASS_SEER, CLASS_ROGUE, CLASS_COUNT };

/* What has been shown of a secret, besides the scores. */
struct clues {
    unsigned fixed; /* a bit for each peg */
    color_mask absent;
};

/* From REWARD_CLUE on, they are for the next fight alone. */
enum reward {
    REWARD_HEAL,
    REWARD_SHARPEN,
    REWARD_ARMOR,
    REWARD_CLUE,
    REWARD_STRIKE,
    REWARD_SCOUT,
    REWARD_LENS,
    REWARD_BIND,
    REWARD_RETRY,
    REWARD_FOCUS,
    REWARD_COUNT,
};

/* What a hero carries from one fight of a run to the next. */
struct run_state {
    int fight; /* from 1 */
    uint64_t seed;
    int beaten;
    int life;   /* before levels add to it */
    int wounds; /* the life that the hero lacks */
    int attacks_to_special;
    int sharpened;      /* how many times that reward was taken */
    int armor;          /* the defense that rewards have added */
    enum reward reward; /* the last, which may bear on this fight; REWARD_HEAL if none does */
    int guesses, cracked, life_lost; /* in all the fights so far */
};

/* The player's notes on the board, as mastermind(5) gives them: a digit each. Empty if there are
 * none. */
struct fight_notes {
    char digits[64];
};

/* All zeros is no campaign. */
struct saved_campaign {
    struct run_state state;
    int enemy_life; /* 0 once the enemy has fallen, while a reward is chosen */
    int moves;
    struct clues clues;
    struct fight_notes notes;
    struct code secret;
    int guess_count;
    struct code guesses[MAX_TRIES];
};

struct character {
    int id;
    bool own; /* a hero that the user made, not an enemy */
    int life;
    int attack;
    int defense;
    int best; /* the most enemies beaten in one endless run */
    struct name name;

    /* Only the campaign uses these. */
    enum hero_class hero_class;
    int experience;
    int victories;
    struct saved_campaign saved;
};

/* In the order of the roster's lines. */
enum stat_kind {
    STAT_ID,
    STAT_OWN,
    STAT_LIFE,
    STAT_ATTACK,
    STAT_DEFENSE,
    STAT_BEST,
    STAT_NAME,
    STAT_CLASS,
    STAT_EXPERIENCE,
    STAT_VICTORIES
};

/* These read a value as it was typed, or say what it must be. */
bool character_set(struct character *character, enum stat_kind stat, struct text text,
                   struct problem *problem);
bool count_from_text(struct text text, const char *what, int least, int most, int *count,
                     struct problem *problem);

struct class_traits {
    const char *name;
    const char *special; /* what it does besides its damage, as a phrase that follows "special" */
    const char *style;   /* a sentence on how the class plays */
    int first_blow, blow_growth; /* in percent of an enemy's attack; it grows with each move */
};

extern const struct class_traits hero_classes[CLASS_COUNT];

int level_of(int experience);

struct hero_stats {
    int level, life, attack, defense;
};

/* Attack and defense share the level's budget, in the ratio of those in the roster. Each level
 * adds to `life`. */
struct hero_stats hero_stats(const struct character *hero, int life);

#endif
