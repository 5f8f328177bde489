/* All the characters, and the changes that can be made to them. */
#ifndef QUEST_ROSTER_H
#define QUEST_ROSTER_H

#include "quest/character.h"

enum { MAX_CHARACTERS = 10000 };

/* Starts as all zeros. */
struct roster {
    struct character *characters; /* by ascending id */
    size_t count, capacity;
    int next_id; /* above every id ever given, so that none is given twice */
};

enum change_kind {
    CHANGE_NEW,      /* takes the name, attack, defense and class, and sets the id */
    CHANGE_EDIT,     /* takes whichever of the name, life and attack are not empty or 0 */
    CHANGE_DELETE,   /* takes only the id */
    CHANGE_BEST,     /* takes the best, if it is higher and the hero still exists */
    CHANGE_PROGRESS, /* takes the progress, and adds the experience and victories */
};

struct roster_change {
    enum change_kind kind;
    struct character values;
    bool edits_class;

    /* Progress replaces only the progress that it was made from. If the roster has other progress
     * or has lost the hero, the change is refused as `outdated`. Either way, `values` becomes the
     * hero as the roster has it, or all zeros. */
    struct campaign_progress from;
    bool outdated;
};

/* Fills an empty roster with the built-in enemies. */
bool roster_start(struct roster *roster, struct problem *problem);

/* Adds a character under the id that it has. */
bool roster_insert(struct roster *roster, const struct character *character,
                   struct problem *problem);

bool roster_apply(struct roster *roster, struct roster_change *change, struct problem *problem);

/* These give NULL, and say why, if there is no such character, or no such hero. */
struct character *roster_find(const struct roster *roster, int id, struct problem *problem);
struct character *roster_find_hero(const struct roster *roster, int id, struct problem *problem);

/* The number of heroes (`own`) or of enemies, and the one of them at `index`. */
size_t roster_count(const struct roster *roster, bool own);
const struct character *roster_at(const struct roster *roster, bool own, size_t index);

void roster_free(struct roster *roster);

#endif
