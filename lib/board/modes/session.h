/* Plays one game after another in one mode, and saves and records each. This is all that a front
 * end drives: it calls session_step(), draws the session, waits for the keyboard and for what
 * session_watch() adds, and gives the game's keys to session_key(). */
#ifndef BOARD_MODES_SESSION_H
#define BOARD_MODES_SESSION_H

#include "board/modes/mode.h"

/* These three leave the current game, which stays saved if it is unfinished. A seed or a reader
 * must outlive the session. */

/* `seed` and `secrets` may be NULL. A daily that was begun goes on, and a finished one is shown. */
bool session_start(struct session *session, const struct setup *setup, const char *seed,
                   struct game_reader *secrets, struct problem *problem);

/* `file` is the number of a saved game, or 0 for the latest that can be played here. */
bool session_resume(struct session *session, int file, struct problem *problem);

/* The reader's first record must have arrived. `person` solves any puzzles among the games. */
void session_replay(struct session *session, struct game_reader *games,
                    const struct player *person);

/* Takes every key but those that open a page or quit. DO_NEW starts the next game. While a game is
 * being played, that key and DO_GIVE_UP need a second press, and then give the game up. */
bool session_key(struct session *session, struct key key, struct problem *problem);

/* Does what can be done without blocking. A game that is not on view stands still, and so does its
 * clock. Step and watch on every page, since a review may be under way. */
bool session_step(struct session *session, bool on_view, struct problem *problem);
void session_watch(const struct session *session, bool on_view, struct poll_set *waits);

/* Whether a child is about to answer, so that the screen may soon change. */
bool session_is_busy(const struct session *session);

/* What DO_NEW does now, as "play again"; NULL if there can be no next game. */
const char *session_next_word(const struct session *session);

/* Has `review` filled in for the finished game, or says why it cannot be. */
bool session_review(struct session *session, struct problem *problem);

/* The figures of the person who guesses, with this game once it is over; zeros for a new name. */
struct person session_breaker(const struct session *session);

/* Leaves the current game. */
void session_end(struct session *session);

#endif
