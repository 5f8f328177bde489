/* What a hero can do, the line that asks for it, and what comes of it. */
#ifndef QUEST_ACTION_H
#define QUEST_ACTION_H

#include "base/problem.h"
#include "quest/progress.h"
#include "text/text.h"

enum action_kind {
    ACTION_NONE, /* an empty line, a comment or a game line */
    ACTION_ATTACK,
    ACTION_AIM,
    ACTION_SPECIAL,
    ACTION_REWARD,
    ACTION_QUIT,
};

enum reward { REWARD_HEAL, REWARD_CLUE, REWARD_SHARPEN, REWARD_COUNT };

const char *reward_name(enum reward reward);

struct hero_action {
    enum action_kind kind;
    struct code guess; /* of an aimed attack */
    enum reward reward;
};

/* `rules` are those of the enemy's code. */
bool action_from_text(const struct rules *rules, struct text line, struct hero_action *action,
                      struct problem *problem);

/* The same where a reward is to be chosen, by its name or its number. */
bool choice_from_text(struct text line, struct hero_action *action, struct problem *problem);

/* The result of one action and of the enemy's reply. */
struct exchange {
    enum action_kind kind;
    bool too_early; /* for the special, so nothing happened */
    bool guessed;   /* so there is a turn */
    struct turn turn;
    struct clues clues; /* that the special gave */
    int damage;
    bool cracked;
    bool became_ready;
    bool won;
    int experience;
    int hurt;
    bool fled; /* the enemy did, after a wrong answer to its puzzle */
};

/* Charges the special, or spends it. */
struct exchange exchange_begin(enum action_kind kind, int *attacks_to_special);

#endif
