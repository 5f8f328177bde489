/* What was last chosen in the menus, and its file. mastermind(5) describes that. */
#ifndef BOARD_STORE_CHOICES_H
#define BOARD_STORE_CHOICES_H

#include "board/play/wording.h"
#include "deduce/puzzle.h"

enum { MAX_MENU_NAME = 40 };

/* The games that the menus offer. */
enum game_kind {
    GAME_CODE,
    GAME_DAILY,
    GAME_DAILY_PUZZLE,
    GAME_PUZZLE,
    GAME_WORDS,
    GAME_DAILY_WORD,
    GAME_JOTTO,
    GAME_QUEST,
    GAME_SLIPPERY,
    GAME_FRIEND,
    GAME_COMPUTER_GUESSES,
    GAME_COMPUTER_MATCH,
    GAME_FRIEND_MATCH,
    GAME_WATCH,
    GAME_ASSIST,
    GAME_KIND_COUNT,
};

enum chosen_theme { CHOSEN_AUTOMATIC, CHOSEN_DARK, CHOSEN_LIGHT, CHOSEN_THEME_COUNT };

struct choices {
    enum game_kind game;  /* the last that was started */
    enum game_kind words; /* from GAME_WORDS to GAME_JOTTO */
    enum game_kind match; /* GAME_COMPUTER_MATCH or GAME_FRIEND_MATCH */
    int rounds;
    enum puzzle_level level;
    enum checking checking;
    enum strategy strategy;
    enum chosen_theme theme;
    char name[MAX_MENU_NAME + 1], friend[MAX_MENU_NAME + 1];
    int board;        /* a preset, or PRESET_OWN */
    struct rules own; /* kept while a preset is chosen; the file only names a list */
};

struct choices choices_default(void);

struct rules choices_rules(const struct choices *chosen);

/* Unless it is NULL, `own` replaces your own rules. The strategy follows the board's size until the
 * user changes it. */
void choices_set_board(struct choices *chosen, int board, const struct rules *own);

/* What an entry of the menus starts, other than the quest. */
struct setup choices_setup(const struct choices *chosen, enum game_kind game);

/* Makes in `stored` the changes that lead from `before` to `after`, and no others. */
void choices_merge(struct choices *stored, const struct choices *before,
                   const struct choices *after);

void choices_write(FILE *out, const struct choices *chosen);

/* Takes any bytes. The choices stay as they are unless the file is good. */
bool choices_read(struct text bytes, struct choices *choices);

#endif
