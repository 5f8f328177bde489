/* The whole board, without a terminal: its pages, and where each key goes. A front end loops:
 *
 *     while (!board->quit) {
 *         board_step(board);
 *         view_draw(&canvas, board);
 *         board_watch(board, &watch), and wait on that and the keyboard;
 *         board_key(board, key) for each key;
 *     }
 */
#ifndef BOARD_BOARD_H
#define BOARD_BOARD_H

#include "board/grades.h"
#include "board/menu.h"
#include "board/replay.h"
#include "board/series.h"

enum page { PAGE_MENU, PAGE_GAME, PAGE_RESULT, PAGE_REVIEW, PAGE_STATISTICS, PAGE_HELP };

enum { MAX_EARLY_KEYS = 256 };

struct board {
    enum page page;
    enum page behind;      /* where the review, the statistics and the help lead back to */
    int scroll;            /* lines from where the page rests; the view keeps it in range */
    struct problem notice; /* for the status line, until the next key */
    enum action armed;     /* would cost the game, and so must be pressed again */
    bool warning_shown;
    bool quit;

    struct menu menu;
    struct series series;
    bool replaying; /* the game page shows the replay, rather than the series */
    struct replay replay;
    struct grades grades;
    struct archive archive;
    struct random random; /* seeds the games that the menu starts */

    /* Typed while a program was answering, and kept until the person is asked. */
    struct key early_keys[MAX_EARLY_KEYS];
    size_t early_count;
};

/* Opens on the menu. Games are written to `transcript` as they are left. NULL without memory. */
struct board *board_new(const struct rules *rules, struct random random, FILE *transcript);
void board_free(struct board *board);

/* Each of these goes straight to the game. A feed must outlive the board; `secrets` may be NULL. */
bool board_play(struct board *board, const struct setup *setup, struct random random,
                struct feed *secrets, struct problem *problem);
bool board_resume(struct board *board, struct problem *problem);
void board_replay(struct board *board, struct feed *games);

void board_key(struct board *board, struct key key);

/* Does what can be done without blocking. */
void board_step(struct board *board);
void board_watch(const struct board *board, struct poll_set *watch);

/* Whether a tool is at work, so that the screen may be about to change. */
bool board_is_busy(const struct board *board);

/* Whether there is a game to go back to from the menu. */
bool board_has_game(const struct board *board);

/* The rows on the game page, and how that game stands. */
struct position board_position(const struct board *board);
bool board_game_is_over(const struct board *board);
bool board_game_is_won(const struct board *board);

/* Whether a letter gives its command here, or is taken as a symbol or as part of a name. */
bool board_obeys_letter(const struct board *board, int letter);

#endif
