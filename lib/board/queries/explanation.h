/* The next step of `mm-solve --explain`: the first that tells a person something new. */
#ifndef BOARD_QUERIES_EXPLANATION_H
#define BOARD_QUERIES_EXPLANATION_H

#include "board/input/notes.h"
#include "game/game.h"
#include "seat/subprocess.h"

enum { MAX_STEP_TEXT = 4096, MAX_STEPS_TOLD = 128 };

/* Starts as all zeros. */
struct explanation {
    bool asked;                    /* in this position */
    bool exhausted;                /* the last answer had no new step */
    char text[MAX_STEP_TEXT];      /* of the step on view; empty for none */
    bool rows[MAX_TRIES];          /* that it reasons from */
    uint64_t told[MAX_STEPS_TOLD]; /* hashes of this game's steps, since notes hold no counts */
    size_t told_count;
    struct subprocess subprocess;
};

bool explanation_ask(struct explanation *explanation, struct position position,
                     struct problem *problem);

/* True on the one call that finds the answer. The step's facts are then added to the notes. */
bool explanation_step(struct explanation *explanation, const struct rules *rules,
                      struct player_notes *notes);

/* Stops asking, and takes the step off the screen. The second is for a new position. */
void explanation_hide(struct explanation *explanation);
void explanation_clear(struct explanation *explanation);

#endif
