/* The form on which a hero is made or edited. */
#ifndef BOARD_QUEST_HERO_FORM_H
#define BOARD_QUEST_HERO_FORM_H

#include "board/input/key.h"
#include "quest/roster.h"

/* A new hero has no life to set, and gets as defense what attack leaves of MAX_SKILL. */
enum hero_field { HERO_NAME, HERO_CLASS, HERO_ATTACK, HERO_LIFE };

struct hero_form {
    struct character hero; /* with the id 0 if it is new */
    struct character before;
    enum hero_field field;
    int typed; /* the number that the last keys spelt */
};

/* NULL for a new hero. */
struct hero_form hero_form_open(const struct character *hero);

enum hero_field hero_form_last_field(const struct hero_form *form);

/* DO_ITEM and DO_ITEM_BACK go to a field, and step its value. */
void hero_form_key(struct hero_form *form, struct key key);

/* Refuses a name that the roster cannot hold. */
bool hero_form_change(const struct hero_form *form, struct roster_change *change,
                      struct problem *problem);

#endif
