#include "quest/roster.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "quest/enemies.h"

bool roster_start(struct roster *roster, struct problem *problem)
{
    for (roster->next_id = 1; roster->next_id <= BUILTIN_ENEMIES; roster->next_id++) {
        const struct enemy_flavor *flavor = &enemy_flavors[roster->next_id];
        struct character builtin = {roster->next_id, false, flavor->life, flavor->attack,
                                    .defense = flavor->defense};
        memcpy(builtin.name.text, flavor->name, strlen(flavor->name));
        if (!roster_insert(roster, &builtin, problem))
            return false;
    }
    return true;
}

bool roster_insert(struct roster *roster, const struct character *character,
                   struct problem *problem)
{
    if (roster->count == MAX_CHARACTERS)
        return refuse(problem, "a roster holds at most %d characters; delete one", MAX_CHARACTERS);
    struct character *all =
        array_reserve(roster->characters, &roster->capacity, roster->count + 1, sizeof *all);
    if (!all)
        return refuse(problem, "out of memory");
    roster->characters = all;

    size_t place = roster->count;
    while (place > 0 && all[place - 1].id > character->id)
        place--;
    if (place > 0 && all[place - 1].id == character->id)
        return refuse(problem, "the id %d is used twice; give each character its own",
                      character->id);
    memmove(&all[place + 1], &all[place], (roster->count++ - place) * sizeof *all);
    all[place] = *character;
    return true;
}

static bool add_hero(struct roster *roster, struct character *hero, struct problem *problem)
{
    if (roster->next_id == MAX_ID)
        return refuse(problem, "every id has been used; start another roster");
    hero->id = roster->next_id++;
    hero->own = true;
    hero->life = NEW_HERO_LIFE;
    hero->best = 0;
    return roster_insert(roster, hero, problem);
}

static bool edit(struct character *character, const struct roster_change *change,
                 struct problem *problem)
{
    if (change->edited >> STAT_CLASS & 1 && !character->own)
        return refuse(problem, "%s is a built-in enemy, and only a hero has a class",
                      character->name.text);
    if (change->edited >> STAT_CLASS & 1)
        character->hero_class = change->values.hero_class;
    if (change->edited >> STAT_NAME & 1)
        character->name = change->values.name;
    if (change->edited >> STAT_LIFE & 1)
        character->life = change->values.life;
    if (change->edited >> STAT_ATTACK & 1)
        character->attack = change->values.attack;
    return true;
}

bool roster_apply(struct roster *roster, struct roster_change *change, struct problem *problem)
{
    if (change->kind == CHANGE_NEW)
        return add_hero(roster, &change->values, problem);
    struct character *character = roster_find(roster, change->values.id, problem);
    if (!character || change->kind == CHANGE_EDIT)
        return character && edit(character, change, problem);
    const struct character *last = &roster->characters[--roster->count];
    memmove(character, character + 1, (size_t)(last - character) * sizeof *character);
    return true;
}

struct character *roster_find(const struct roster *roster, int id, struct problem *problem)
{
    /* From the end, because a roster that is being read asks for its latest character. */
    for (size_t i = roster->count; i-- > 0;)
        if (roster->characters[i].id == id)
            return &roster->characters[i];
    refuse(problem, "no character has the id %d; pick one from the list", id);
    return NULL;
}

struct character *roster_find_hero(const struct roster *roster, int id, struct problem *problem)
{
    struct character *character = roster_find(roster, id, problem);
    if (!character || character->own)
        return character;
    refuse(problem, "%s is a built-in enemy; pick a hero of your own", character->name.text);
    return NULL;
}

size_t roster_count(const struct roster *roster, bool own)
{
    size_t count = 0;
    for (size_t i = 0; i < roster->count; i++)
        count += roster->characters[i].own == own;
    return count;
}

const struct character *roster_at(const struct roster *roster, bool own, size_t index)
{
    for (size_t i = 0; i < roster->count; i++)
        if (roster->characters[i].own == own && index-- == 0)
            return &roster->characters[i];
    return NULL;
}

const struct character *roster_likely_hero(const struct roster *roster, int id)
{
    const struct character *likely = NULL;
    for (size_t i = 0; i < roster->count; i++) {
        const struct character *one = &roster->characters[i];
        if (one->own && one->id == id)
            return one;
        if (one->own && (!likely || (one->saved.state.fight && !likely->saved.state.fight)))
            likely = one;
    }
    return likely;
}

void roster_free(struct roster *roster)
{
    free(roster->characters);
    *roster = (struct roster){0};
}
