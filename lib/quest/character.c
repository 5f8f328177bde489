#include "quest/character.h"

#include <limits.h>
#include <string.h>

enum { BUDGET = 50, BUDGET_PER_LEVEL = 2, LIFE_PER_LEVEL = 4, EXPERIENCE_STEP = 100 };

bool count_from_text(struct text text, const char *what, int least, int most, int *count,
                     struct problem *problem)
{
    uint64_t number;
    if (!text_to_number(text_trim(text), (uint64_t)least, (uint64_t)most, &number))
        return refuse(problem, "%s must be a whole number from %d to %d, not %s", what, least, most,
                      quote(text).text);
    *count = (int)number;
    return true;
}

static bool name_from_text(struct text text, struct name *name, struct problem *problem)
{
    if (text_trim(text).length == 0)
        return refuse(problem, "the name is blank; give 1 to %d characters", MAX_NAME);
    if (!text_is_printable(text))
        return refuse(problem,
                      "the name %s is not printable UTF-8; take out each byte shown as \\x",
                      quote(text).text);
    size_t characters = 0;
    for (struct text rest = text; rest.length > 0; characters++)
        text_take_char(&rest);
    if (characters > MAX_NAME)
        return refuse(problem, "the name has %zu characters; shorten it to %d", characters,
                      MAX_NAME);
    memcpy(name->text, text.bytes, text.length);
    name->text[text.length] = '\0';
    return true;
}

const struct class_traits hero_classes[] = {
    [CLASS_KNIGHT] =
        {"knight", "strikes out up to three colours that the code lacks",
         "Blows grow slowly, so a long fight costs little, and armor gives twice as much.", 100,
         34},
    [CLASS_SEER] = {"seer", "shows a peg of the code",
                    "Rewards show twice as many pegs, colours and rows.", 65, 47},
    [CLASS_ROGUE] = {"rogue", "plays a telling row for free",
                     "The first move of a fight draws no blow, but blows then grow fast.", 0, 95},
};

static bool class_from_text(struct text text, enum hero_class *hero_class, struct problem *problem)
{
    for (enum hero_class one = 0; one < CLASS_COUNT; one++) {
        if (text_is(text_trim(text), hero_classes[one].name)) {
            *hero_class = one;
            return true;
        }
    }
    return refuse(problem, "the class must be knight, seer or rogue, not %s", quote(text).text);
}

bool character_set(struct character *character, enum stat_kind stat, struct text text,
                   struct problem *problem)
{
    int own = character->own;
    const struct {
        const char *what;
        int least, most, *value;
    } numbers[] =
        {
            [STAT_ID] = {"an id", 1, MAX_ID, &character->id},
            [STAT_OWN] = {"own", 0, 1, &own},
            [STAT_LIFE] = {"life", 1, MAX_LIFE, &character->life},
            [STAT_ATTACK] = {"attack", 1, MAX_SKILL, &character->attack},
            [STAT_DEFENSE] = {"defense", 1, MAX_SKILL, &character->defense},
            [STAT_BEST] = {"best", 0, INT_MAX, &character->best},
            [STAT_EXPERIENCE] = {"experience", 0, MAX_EXPERIENCE, &character->experience},
            [STAT_VICTORIES] = {"victories", 0, MAX_EXPERIENCE, &character->victories},
        },
      *number = &numbers[stat];
    if (stat == STAT_NAME)
        return name_from_text(text, &character->name, problem);
    if (stat == STAT_CLASS)
        return class_from_text(text, &character->hero_class, problem);
    const bool read =
        count_from_text(text, number->what, number->least, number->most, number->value, problem);
    character->own = own;
    return read;
}

int level_of(int experience)
{
    int level = 1;
    while (level < MAX_LEVEL && experience >= EXPERIENCE_STEP * level * (level + 1) / 2)
        level++;
    return level;
}

struct hero_stats hero_stats(const struct character *hero, int life)
{
    const int level = level_of(hero->experience);
    const int budget = BUDGET + BUDGET_PER_LEVEL * (level - 1);
    const int given = hero->attack + hero->defense;
    const int attack = (budget * hero->attack + given / 2) / given;
    return (struct hero_stats){level, life + LIFE_PER_LEVEL * (level - 1), attack, budget - attack};
}
