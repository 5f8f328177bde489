/* One game at the board: whose move it is, and what the person has typed so far. The referee runs
 * it; play_keys.c says what each key does, and mend.c deals with scores that were given wrong. */
#ifndef BOARD_PLAY_H
#define BOARD_PLAY_H

#include "board/advice.h"
#include "board/row.h"
#include "board/scoring.h"
#include "board/setup.h"

enum moment {
    AT_NO_GAME,
    AT_HIDING,     /* a secret is needed, from a person or from play_hide() */
    AT_HANDOVER,   /* the keyboard passes to the breaker */
    AT_WAITING,    /* for a program, or for the pace */
    AT_GUESSING,   /* a person fills `row` */
    AT_SCORING,    /* a person scores by hand */
    AT_REVEALING,  /* a person is asked for the secret that they kept in their head */
    AT_CORRECTING, /* the rows that are wrong for `revealed` are pointed out */
    AT_PICKING,    /* a person picks a row to mend */
    AT_OVER,
};

/* How far a game has come: enough to take it up again. */
struct headway {
    size_t count;
    struct turn turns[MAX_TRIES];
    bool has_secret;
    struct code secret;
    int hints;
};

/* All zeros is no game. */
struct play {
    enum moment moment;
    struct setup setup;
    struct referee referee;
    bool has_secret; /* the board knows it, and so does the scoring */
    struct code secret;
    int hints;
    bool given_up;
    bool unsaved; /* changed since the caller last cleared this */

    size_t at; /* the row in hand: the next one, or one that is being mended */
    struct row row;
    struct scoring scoring;
    struct code guess;    /* that is being scored */
    struct code revealed; /* at AT_CORRECTING */
    bool asked_to_reveal;
    struct advice advice;
    int64_t due_ms; /* a program's next guess waits until then */
};

/* Starts a game, or takes one up. The play must be new or ended. */
bool play_start(struct play *play, const struct setup *setup, const struct headway *headway,
                struct problem *problem);

/* At AT_HIDING: gives the secret, or NULL if the maker keeps it in their head. */
bool play_hide(struct play *play, const struct code *secret, struct problem *problem);

/* Does what can be done without blocking. Call it after each key and each wait. */
bool play_step(struct play *play, struct problem *problem);
void play_watch(const struct play *play, struct poll_set *watch);

/* Acts on a key, or says why not. */
bool play_key(struct play *play, struct key key, struct problem *problem);

/* In a match, nobody gives up on the computer's behalf. */
bool play_may_be_given_up(const struct play *play);
void play_give_up(struct play *play);
void play_end(struct play *play);

struct position play_position(const struct play *play);
struct headway play_headway(const struct play *play);

/* The secret, if the board or the referee has learnt it; else NULL. */
const struct code *play_secret(const struct play *play);

bool play_is_human(const struct play *play, enum role role);
bool play_is_scored_by_hand(const struct play *play);

/* Whether the board is waiting only to ask a person for something: keys typed now are early. */
bool play_is_about_to_ask(const struct play *play);

/* For play_keys.c and mend.c: seats the players afresh, and notes that the rows have changed. */
bool play_seat(struct play *play, struct position past, struct problem *problem);
void play_rows_changed(struct play *play);

#endif
