/* The state of the whole board, without a terminal: the page shown, and the game on it. */
#ifndef BOARD_BOARD_H
#define BOARD_BOARD_H

#include "board/menu.h"
#include "board/queries/grades.h"
#include "board/replay.h"
#include "board/series.h"

enum page { PAGE_MENU, PAGE_GAME, PAGE_RESULT, PAGE_REVIEW, PAGE_STATISTICS, PAGE_HELP };

enum { MAX_TYPEAHEAD = 256 };

struct board {
    enum page page;
    enum page return_page; /* where the review, the statistics and the help lead back to */
    int scroll;            /* lines from the default position; the view keeps it in range */
    struct problem notice; /* for the status line, until the next key */
    struct key to_confirm; /* gives up a game if it is pressed again */
    int warnings_shown;    /* of the storage's */
    bool after_prefix;     /* the last key was COMMAND_PREFIX */
    bool wants_quest;      /* the front end is to open that page */
    bool quit;

    struct menu menu;
    struct rules given_rules; /* by the command line; the menu does not remember them */
    bool from_menu;           /* it started the game */
    size_t person;            /* on the page of statistics */
    struct series series;
    bool replaying; /* the game page shows the replay, rather than the series */
    struct replay replay;
    bool solving_piped;   /* the series plays a puzzle that the replay came to */
    struct player solver; /* of such puzzles */
    struct grades grades;
    struct storage storage;
    struct random random; /* seeds the games that the menu starts */

    /* Typed while a program was answering, and kept until the person is asked. */
    struct key typeahead[MAX_TYPEAHEAD];
    size_t typeahead_count;
};

/* Opens on the menu, with the rules that it had last unless `rules` are not the usual ones. `lists`
 * has the files that a saved game may need. Games are written to `transcript` as they are left.
 * NULL without memory. */
struct board *board_new(const struct rules *rules, const struct rule_options *lists,
                        struct random random, FILE *transcript);
void board_free(struct board *board);

/* These skip the menu. A reader must outlive the board; `secrets` may be NULL. */
bool board_play(struct board *board, const struct setup *setup, struct random random,
                struct game_reader *secrets, struct problem *problem);
bool board_resume(struct board *board, struct problem *problem);
bool board_resume_file(struct board *board, const struct path *file, struct problem *problem);

/* `solver` is the person who solves any puzzles among the games. */
void board_replay(struct board *board, struct game_reader *games, const struct player *solver);

void board_show_page(struct board *board, enum page page);
void board_open_menu(struct board *board);

/* The daily code or puzzle under the menu's rules; NULL if none was ever finished. */
const struct daily *board_menu_daily(const struct board *board, enum menu_item item);

/* Stores what the menu has been set to. */
void board_remember_choices(struct board *board);

/* The figures of the person who breaks the code on the board; zeros for a new name. */
struct person board_breaker(const struct board *board);

/* Writes the results of today's dailies, to be passed on. */
void board_write_shares(const struct board *board, FILE *out, bool unicode);

/* Whether there is a game to go back to from the menu. */
bool board_has_game(const struct board *board);

/* The rows on the game page, and how that game stands. */
struct position board_position(const struct board *board);
bool board_game_is_over(const struct board *board);
bool board_game_is_won(const struct board *board);

/* Whether a letter is a shortcut here, rather than part of a code, a score or a name. */
bool board_takes_shortcut(const struct board *board, int letter);

#endif
