/* How far a campaign has come. This is all that is saved of it. */
#ifndef QUEST_PROGRESS_H
#define QUEST_PROGRESS_H

#include "game/game.h"

enum { SPECIAL_CHARGE = 3 }; /* attacks that make the special ready */

/* What has been shown of a secret, besides the scores. */
struct clues {
    unsigned fixed; /* a bit for each peg */
    color_mask absent;
};

/* All zeros is no campaign. */
struct campaign_progress {
    int fight; /* from 1 */
    uint64_t seed;
    int beaten;
    int wounds; /* the life that the hero lacks */
    int attacks_to_special;
    int sharpened; /* how many times that reward was taken */

    int enemy_life; /* 0 once the enemy has fallen, while a reward is chosen */
    int moves;      /* that the hero has made in this fight */
    struct clues clues;
    struct code secret; /* an evil maker's changes, but always fits the rows and the clues */
    int guess_count;
    struct code guesses[MAX_TRIES];
};

#endif
