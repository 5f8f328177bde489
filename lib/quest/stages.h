/* The fights of the campaign. Each enemy changes one of the usual rules. */
#ifndef QUEST_STAGES_H
#define QUEST_STAGES_H

#include "deduce/puzzle.h"
#include "quest/enemies.h"

enum {
    CAMPAIGN_FIGHTS = 11,
    PUZZLE_BLOWS = 3,       /* that a wrong answer costs */
    LEAST_AIMED_DAMAGE = 5, /* so that an enemy falls before the rows run out */
};

enum maker_kind { MAKER_FAIR, MAKER_EVIL, MAKER_PUZZLE };

struct campaign_stage {
    enum enemy_kind enemy;
    const char *twist; /* one word, for programs */
    const char *rule;  /* a sentence, for people */
    int life, attack;
    int pegs, colors;
    bool unique;
    enum scoring_id scoring;
    enum maker_kind maker;
    enum puzzle_level level;
};

/* Fights count from 1. */
const struct campaign_stage *stage_of(int fight);
struct rules stage_rules(const struct campaign_stage *stage);

#endif
