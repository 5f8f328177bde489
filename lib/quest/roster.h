/* All the characters, the changes that can be made to them, and their text in a file. */
#ifndef QUEST_ROSTER_H
#define QUEST_ROSTER_H

#include <stdio.h>

#include "quest/character.h"

enum { MAX_CHARACTERS = 10000 };

/* Starts as all zeros. */
struct roster {
    struct character *characters; /* by ascending id */
    size_t count, capacity;
    int next_id; /* above every id ever given, so that none is given twice */
};

enum change_kind {
    CHANGE_NEW,    /* takes the name, attack, defense and class, and sets the id */
    CHANGE_EDIT,   /* takes those of the name, life, attack and class that are edited */
    CHANGE_DELETE, /* takes only the id */
};

struct roster_change {
    enum change_kind kind;
    struct character values;
    unsigned edited; /* a bit for each enum stat_kind */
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

/* The hero with this id; failing that the first who has a saved campaign, or the first; or NULL. */
const struct character *roster_likely_hero(const struct roster *roster, int id);

void roster_free(struct roster *roster);

/* roster_text.c: reads the format of mastermind(5). A blank file gives the built-in enemies. A
 * refusal names its line. The caller frees the roster in either case. */
bool roster_read(struct text bytes, struct roster *roster, struct problem *problem);

/* False if a write fails, which ferror() does not tell of a stream in memory. */
bool roster_write(FILE *out, const struct roster *roster);

struct campaign_text {
    char text[256 + sizeof(struct fight_notes) + MAX_TRIES * (MAX_PEGS + 1)];
};

/* What the roster holds of a saved campaign; empty if there is none. */
struct campaign_text campaign_format(const struct saved_campaign *saved);

#endif
