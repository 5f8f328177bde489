/* One game at the board: whose move it is, and what the person has typed so far. The referee runs
 * the game, and play_keys.c says what each key does. */
#ifndef BOARD_PLAY_PLAY_H
#define BOARD_PLAY_PLAY_H

#include "board/input/row_editor.h"
#include "board/input/score_editor.h"
#include "board/play/query.h"
#include "board/play/setup.h"
#include "board/play/wording.h"

/* The pause between rows that no person typed, long enough to read a row and its score. */
enum { PACE_MS = 750 };

enum phase {
    PHASE_NO_GAME,
    PHASE_HIDING,      /* waiting for the secret */
    PHASE_HANDOVER,    /* the keyboard passes to the breaker */
    PHASE_WAITING,     /* for a program, or for PACE_MS to pass */
    PHASE_GUESSING,    /* a person fills `row` */
    PHASE_SCORING,     /* a person scores by hand */
    PHASE_REVEALING,   /* a person is asked for the secret in their head */
    PHASE_CORRECTING,  /* the scores that contradict `revealed` are shown */
    PHASE_PICKING_ROW, /* a person picks a row to correct */
    PHASE_REPLAYING,
    PHASE_OVER,
};

/* What is needed to resume a game. */
struct snapshot {
    size_t count;
    struct turn turns[MAX_TRIES];
    bool has_secret;
    struct code secret;
    int hints_used;
    int seconds; /* of play */
    struct player_notes notes;
};

/* A game with at most MAX_TRIES rows, and no notes. `secret` is NULL if it is unknown. */
struct snapshot snapshot_of(const struct header *header, struct position position,
                            const struct code *secret);

/* A hint's text wraps into this many lines or fewer, of this width or more. */
enum { HINT_LINES = 5, HINT_COLUMNS = 17 };

struct hint {
    int columns;          /* a page may set this, if it has more room than HINT_COLUMNS */
    struct string text;   /* on view; empty for none */
    bool rows[MAX_TRIES]; /* that the text reasons from, while there is one */
    bool noted;           /* what it says has been added to the notes */
    /* Of the last hint and of the next. After ADVICE_GUESS, a press puts the guess in the row. */
    enum advice_level stage, next;
    int presses;        /* that are still to be answered */
    struct text untold; /* of the step on view */
};

/* All zeros is no game. */
struct play {
    enum phase phase;
    struct setup setup; /* its rules are hard while every row has been played in hard mode */
    struct referee referee;
    struct position replayed; /* in a replay, which has no referee: the rows on view */
    bool has_secret;          /* the board knows the secret, and scores the guesses */
    struct code secret;
    int hints_used;
    bool given_up;
    bool unsaved; /* changed since the caller last cleared this */

    size_t at; /* the current row: the next to play, or one being corrected */
    struct row_editor row;
    struct score_editor score_editor;
    struct code guess;    /* the one being scored */
    struct code revealed; /* at PHASE_CORRECTING */
    bool asked_to_reveal;
    struct hint hint;
    struct advice advice; /* comes unasked, unless a person guesses and the board scores */
    struct player_notes notes;
    struct notes_editor notes_editor;
    bool objected; /* to `guess` */
    uint64_t evil_seed;
    int64_t played_ms;
    int64_t due_ms; /* a program's next guess waits until then */
};

/* Starts or resumes a game. The play must be new or ended. */
bool play_start(struct play *play, const struct setup *setup, const struct snapshot *snapshot,
                uint64_t evil_seed, struct problem *problem);

/* At PHASE_HIDING: sets the secret. NULL means that the maker keeps it in their head. */
bool play_set_secret(struct play *play, const struct code *secret, struct problem *problem);

/* Does what can be done without blocking. Call it after each key and each wait. */
bool play_step(struct play *play, struct problem *problem);
void play_watch(const struct play *play, struct poll_set *waits);

/* In hint.c: answers the presses that the advice allows. True if play_step() is to ask for more. */
bool hint_step(struct play *play);

/* Acts on a key, or says why not. */
bool play_key(struct play *play, struct key key, struct problem *problem);

/* Whether a game is on the board that can still be played. */
static inline bool play_is_under_way(const struct play *play)
{
    return play->phase != PHASE_NO_GAME && play->phase != PHASE_OVER;
}

void play_give_up(struct play *play);
void play_end(struct play *play);

struct position play_position(const struct play *play);
struct snapshot play_snapshot(const struct play *play);

/* The secret, if the board or the referee has learnt it; else NULL. */
const struct code *play_secret(const struct play *play);

bool play_is_puzzle(const struct play *play);

/* Whether a person guesses, and the board keeps their figures. */
bool play_is_counted(const struct play *play);
bool play_offers_checks(const struct play *play);

/* Whether the current row is an earlier one that is being corrected. */
bool correction_is_under_way(const struct play *play);

/* Whether a score that was given by hand may be wrong. At PHASE_CORRECTING, whether it is wrong. */
bool row_is_suspect(const struct play *play, size_t row);

/* The count of rows if none is suspect. */
size_t first_suspect_row(const struct play *play);

/* The row that rules out the guess that was objected to, or a puzzle's wrong answer. MAX_TRIES for
 * none. */
size_t play_contradicted_row(const struct play *play);

bool play_is_human(const struct play *play, enum role role);
bool play_is_scored_by_hand(const struct play *play);

/* Whether a person may have to type this character as part of a code or a score. */
bool play_takes_letter(const struct play *play, wchar_t letter);

/* Whether a person moves next, once a program has answered. Keys typed now are kept till then. */
bool play_is_about_to_ask(const struct play *play);

/* For play_keys.c only. The first restarts the referee and the players from `past`. The second must
 * follow any other change to the rows. The third forgets what was known about the position. */
bool play_seat_players(struct play *play, struct position past, struct problem *problem);
void play_rows_changed(struct play *play);
void play_drop_hints(struct play *play);

#endif
