/* A mode says how a game starts, what its end records, and what comes next. Each has a file and a
 * row in the table of session.c. Here are their shared state, and the steps that they all take. */
#ifndef BOARD_MODES_MODE_H
#define BOARD_MODES_MODE_H

#include "board/play/review.h"
#include "board/store/game_reader.h"
#include "board/store/storage.h"

struct replay {
    struct recorded_game recorded;
    int number;   /* of the game, from 1 */
    size_t shown; /* rows */
    bool paused;
    int64_t due_ms; /* of the next row */
};

/* Starts as all zeros but for the first three fields. A front end only reads the others. */
struct session {
    struct storage *storage;
    FILE *transcript;       /* every game is written here as it is left */
    struct random unseeded; /* for the games that have no seed */

    const struct mode *mode; /* the row of `setup.mode` */
    struct setup setup;      /* with the players of a match as they sat in its first game */
    struct play play;        /* the game on the board, in every mode */
    struct match match;      /* has the game on the board once that is over */
    struct game_review review;
    struct replay replay;
    enum action to_confirm; /* gives up the game if it is pressed again */
    bool wants_next;        /* the next game follows as soon as it can */
    bool asks_for_room;     /* DO_GIVE_UP now gives up the oldest unfinished game; Esc does not */

    struct game_reader *input; /* secrets, or the games of a replay; NULL for none */
    const char *seed;          /* NULL for none */
    struct random random;      /* for the secrets still to come */
    struct subprocess puzzle_maker;
    struct snapshot puzzle; /* the rows that were given, while their answer is looked for */
    int puzzles_made;
    bool finished;           /* the game on the board has been counted and written out */
    int64_t timed_since_ms;  /* 0 while the game's clock stands */
    struct date shown_daily; /* of the last daily that was seen to be over; else empty */
};

struct mode {
    const char *next_word;
    /* Begins a new game. */
    bool (*start)(struct session *session, struct problem *problem);
    /* Supplies what the game is waiting for, such as its secret. */
    bool (*step)(struct session *session, struct problem *problem);
    /* True if it took the key. May be NULL. */
    bool (*key)(struct session *session, struct key key);
    /* Counts the game that has just ended, and completes its line for the history. True if the
     * saved file is to go on to a further game. May be NULL. */
    bool (*record)(struct session *session, struct header *line);
    /* Changes the setup for the game that follows one that was left. May be NULL. */
    void (*next)(struct session *session);
};

extern const struct mode practice_mode, daily_mode, puzzle_mode, match_mode, assist_mode,
    replay_mode;

/* Puts a game on the board, with these rules and players. NULL is a new game. */
bool mode_begin_game(struct session *session, const struct setup *setup,
                     const struct snapshot *snapshot, struct problem *problem);

/* Goes on with a saved game, and with all that would have followed it. */
bool mode_load_game(struct session *session, int file, struct problem *problem);

/* Saves the game if it is worth that, and asks for room and returns false if there is none. */
bool mode_save_game(struct session *session);

/* Whether the result is final, though a program may not have exited yet. */
bool mode_game_is_decided(const struct session *session);

/* Writes out a game that is decided, and has the mode record it. */
void mode_finish_game(struct session *session);

/* Takes the game off the board. One that is unfinished stays saved. */
void mode_leave_game(struct session *session);

/* In practice.c: how most modes start a game, and supply its secret. */
bool practice_start(struct session *session, struct problem *problem);
bool practice_step(struct session *session, struct problem *problem);

/* In daily.c: if a daily was seen to end, writes the results of that day and today, to be passed
 * on. They show the scores, and no colour. */
bool daily_write_shares(const struct session *session, FILE *out, bool unicode);

/* In match.c: each side's totals, and a sentence that says who won. */
struct totals match_totals(const struct match *match, enum role side);

struct match_outcome {
    char text[STRING_SIZE];
    bool is_celebrated; /* a person won */
} match_outcome(const struct match *match, const struct setup *setup);

/* In replay.c. The second writes out the game that was being replayed, if there is one. */
void replay_watch(const struct session *session, struct poll_set *waits);
void replay_end(struct session *session);

/* In puzzle.c: begins a puzzle whose rows are given. A winning row is someone's answer, and is left
 * out. puzzle_mode steps it. */
bool puzzle_begin_given(struct session *session, const struct setup *setup, struct position rows,
                        struct problem *problem);

#endif
