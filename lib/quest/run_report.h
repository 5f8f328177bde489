/* Follows the event lines of a run: what they have told so far, and a sentence for each. The board
 * and a plain terminal both show a run from this. mm-quest(6) gives the lines. */
#ifndef QUEST_RUN_REPORT_H
#define QUEST_RUN_REPORT_H

#include "quest/rewards.h"

enum quest_event {
    EVENT_HERO,
    EVENT_FIGHT,
    EVENT_ENEMY,
    EVENT_TURN,
    EVENT_FIXED,
    EVENT_ABSENT,
    EVENT_HIT,
    EVENT_SPECIAL,
    EVENT_READY,
    EVENT_WAIT,
    EVENT_HURT,
    EVENT_SECRET,
    EVENT_WON,
    EVENT_FLED,
    EVENT_EXPERIENCE,
    EVENT_LEVEL,
    EVENT_NEXT,
    EVENT_OFFER,
    EVENT_ASK,
    EVENT_VICTORY,
    EVENT_SAVED,
    EVENT_OVER,
    EVENT_OTHER,
};

enum quest_prompt { PROMPT_NONE, PROMPT_MOVE, PROMPT_REWARD };

enum fight_outcome { FIGHT_GOES_ON, FIGHT_WON, FIGHT_FLED, FIGHT_LOST };

struct fighter {
    struct name name;
    int life, full_life;
    int damage; /* of the last blow that it took */
};

struct fight_report {
    int number;
    const struct quest_stage *stage; /* NULL in an endless run */
    enum enemy_kind kind;
    struct fighter enemy;
    enum fight_outcome outcome;
    int next_blow; /* 0 if it is not told */
    struct rules rules;
    struct turn turns[MAX_LIFE];
    size_t turn_count;
    struct clues clues;
    struct code secret; /* all of it if `has_secret`, and else the fixed pegs */
    bool has_secret;
};

struct run_report {
    const struct roster *roster;
    bool campaign;
    struct character character; /* the hero, as in the roster at the start */
    struct fighter hero;
    int attack, defense, level, experience;
    int attacks_to_special, plain_damage;
    int beaten;
    struct fight_report fight;
    int next_fight; /* while a reward is chosen */
    int offer_count;
    struct string offers[OFFER_COUNT];
    enum quest_prompt prompt; /* what the last line asked for */
    bool victory, saved, over;
    struct problem sentence; /* for the last line; may be empty */
};

/* Borrows the roster. */
void run_report_start(struct run_report *report, const struct roster *roster,
                      const struct character *hero, bool campaign);

enum quest_event event_of(struct text line);

/* False for a line that mm-quest does not write. */
bool run_report_read(struct run_report *report, struct text line);

#endif
