/* The board's rig, opened on the quest. */
#ifndef QUEST_RIG_H
#define QUEST_RIG_H

#include "board/pages/quest.h"
#include "board_rig.h"

#define RAT "1 0 46 20 8 0 \"Latch Rat\"\n"
#define ANA "9 1 100 25 25 0 \"Ana\"\n"
#define RITA "10 1 1 5 5 0 \"Rita\"\n"
#define SAVED(hero_class, campaign) ANA "class " hero_class " 550 0\ncampaign " campaign "\n"
#define PUZZLE "1 4 3 0 3 0 990 0 0 0 5235 5155 6451 2264"

static inline void put_roster(const char *characters)
{
    put_file("roster", string_format("mm-quest roster 3\n%snext 99\n", characters).text);
}

/* `run` is what follows --quest=, or NULL. */
static inline struct app *in_quest(const char *characters, const char *run)
{
    struct problem problem;
    put_roster(characters);
    struct app *app = at_home(named("classic"));
    ck_assert_msg(quest_start(app, run, NULL, "1", &problem), "%s", problem.text);
    return app;
}

#endif
