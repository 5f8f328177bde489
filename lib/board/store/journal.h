/* Moves a finished game from its saved file to the history. That changes two files, so the change
 * is first written to FILE.journal, from which the next board can complete it after a kill.
 * The saved file must be locked. A function that returns false has set errno. */
#ifndef BOARD_STORE_JOURNAL_H
#define BOARD_STORE_JOURNAL_H

#include "sys/store.h"
#include "text/text.h"

enum { MAX_HISTORY_BYTES = 256 << 20 };

/* Appends `game` to the history, and puts `next` in the saved file. If `next` is empty, it deletes
 * that file. */
bool journal_commit(const struct path *history, const struct path *saved, struct text game,
                    struct text next);

/* Whether a commit is under way, or was interrupted. This one needs no lock. */
bool journal_exists(const struct path *saved);

/* Completes an interrupted commit, if there is one. */
bool journal_recover(const struct path *history, const struct path *saved);

#endif
