/* What a hero can do, and the line that asks for it. */
#ifndef QUEST_ACTION_H
#define QUEST_ACTION_H

#include "base/problem.h"
#include "game/code.h"
#include "text/text.h"

enum action_kind {
    ACTION_NONE, /* an empty line, a comment or a game line */
    ACTION_ATTACK,
    ACTION_AIM,
    ACTION_SPECIAL,
    ACTION_QUIT,
};

struct hero_action {
    enum action_kind kind;
    struct code guess; /* of an aimed attack */
};

/* `rules` are those of the enemy's code. */
bool action_from_text(const struct rules *rules, struct text line, struct hero_action *action,
                      struct problem *problem);

#endif
