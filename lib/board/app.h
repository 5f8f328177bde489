/* The board's one loop, without a terminal. A front end repeats these steps until `app->quit` is
 * set: app_tick(), app_draw(), a wait for the keyboard or for what the tick asked, and app_key()
 * for each key. Each step goes to the page on top. */
#ifndef BOARD_APP_H
#define BOARD_APP_H

#include "board/pages/page.h"

/* Opens on Home, with the rules that were chosen last unless `rules` are not the usual ones.
 * `lists` has the files that a saved game may need. Games are written to `transcript` as they are
 * left. NULL without memory. */
struct app *app_new(const struct rules *rules, const struct rule_options *lists,
                    struct random random, FILE *transcript);
void app_free(struct app *app);

/* Skips Home. `seed` and `input` may be NULL, and must outlive the app. The input's first record
 * must have arrived: codes are the secrets to play, and games are replayed. */
bool app_start(struct app *app, const struct setup *setup, const char *seed,
               struct game_reader *input, struct problem *problem);

void app_key(struct app *app, struct key key);

/* Does what can be done without blocking, and fills `waits` anew. */
void app_tick(struct app *app, struct poll_set *waits);

/* Whether an answer is about to change the page. */
bool app_is_busy(const struct app *app);

/* The canvas must be blank. */
void app_draw(struct app *app, struct canvas *canvas);

/* Leaves the game on the board, and returns a line to say goodbye with. */
struct string app_end(struct app *app);

#endif
