/* One fight: the enemy, its code, and what the rows and the clues have shown of that code. */
#ifndef QUEST_FIGHT_H
#define QUEST_FIGHT_H

#include "quest/enemies.h"

/* The largest board of the campaign, and the most scores that any of its guesses can get. */
enum { MAX_FIGHT_CODES = 7776, MAX_FIGHT_SCORES = 243 };

struct fight {
    struct quest_stage stage;
    const char *name; /* the enemy's, which is borrowed */
    struct rules rules;
    int life;
    int moves;            /* that the hero has made */
    struct random random; /* each draw starts from this and the rows, so a save need not keep it */
    struct code secret;   /* an evil maker's changes, but always fits the rows and the clues */
    struct clues clues;
    struct fight_notes notes;
    struct turn turns[MAX_LIFE]; /* each but the last costs the hero some life */
    size_t turn_count;

    /* The codes that fit the rows and the clues, ascending; none until they are listed. */
    struct code candidates[MAX_FIGHT_CODES];
    size_t candidate_count;
    size_t count_before; /* of the candidates, before the last row or clue */
};

/* The caller then hides the code. */
void fight_open(struct fight *fight, const struct quest_stage *stage, const char *name);

struct position fight_position(const struct fight *fight);
bool fight_fits_clues(const struct fight *fight, const struct code *code);

/* From now on the candidates are kept. An evil maker and the three helps below need them. */
void fight_list_candidates(struct fight *fight);

void fight_add_clues(struct fight *fight, struct clues clues);

/* As "Peg 1 is 6. It has no 3, 4 or 5." */
struct string fight_describe_clues(const struct fight *fight, struct clues clues);

/* Adds the row that this guess makes against the secret as it is. */
void fight_add_row(struct fight *fight, struct code guess);

/* The same, but an evil maker first changes its secret to dodge the guess. */
void fight_guess(struct fight *fight, struct code guess);

/* Shows the peg about which the candidates disagree most. */
void fight_show_peg(struct fight *fight);

/* Of the colours that the secret lacks, strikes out those that most candidates have. */
void fight_strike_colors(struct fight *fight, int count);

/* Plays the more telling of two random guesses, which fit if they can but never crack the code. */
void fight_free_row(struct fight *fight);

#endif
