#include "quest/hero.h"

enum { BUDGET = 50, BUDGET_PER_LEVEL = 2, LIFE_PER_LEVEL = 4, EXPERIENCE_STEP = 100 };

static const struct class_traits classes[] = {
    [CLASS_KNIGHT] = {"knight", "strikes out up to three colours that the code lacks"},
    [CLASS_SEER] = {"seer", "shows a peg of the code"},
    [CLASS_ROGUE] = {"rogue", "plays a good guess that fits every row"},
};

const struct class_traits *class_traits(enum hero_class hero_class)
{
    return &classes[hero_class];
}

bool class_from_text(struct text text, enum hero_class *hero_class, struct problem *problem)
{
    for (enum hero_class one = 0; one < CLASS_COUNT; one++) {
        if (text_is(text_trim(text), classes[one].name)) {
            *hero_class = one;
            return true;
        }
    }
    return refuse(problem, "the class must be knight, seer or rogue, not %s", quote(text).text);
}

int level_experience(int level)
{
    return EXPERIENCE_STEP * level * (level - 1) / 2;
}

int level_of(int experience)
{
    int level = 1;
    while (level < MAX_LEVEL && experience >= level_experience(level + 1))
        level++;
    return level;
}

struct hero_stats hero_stats(const struct character *hero)
{
    const int level = level_of(hero->experience);
    const int budget = BUDGET + BUDGET_PER_LEVEL * (level - 1);
    const int given = hero->attack + hero->defense;
    const int attack = (budget * hero->attack + given / 2) / given;
    return (struct hero_stats){level, hero->life + LIFE_PER_LEVEL * (level - 1), attack,
                               budget - attack};
}
