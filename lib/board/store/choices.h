/* What was last chosen in the menu, and its file. mastermind(5) describes that. */
#ifndef BOARD_STORE_CHOICES_H
#define BOARD_STORE_CHOICES_H

#include "board/play/setup.h"

enum { MAX_MENU_NAME = 40, PUZZLE_LEVELS = 3 };

enum game_mode {
    MODE_CODE,
    MODE_EVIL,
    MODE_PUZZLE,
    MODE_QUEST,
    MODE_FRIEND,
    MODE_COMPUTER_BREAKS,
    MODE_COMPUTER_MATCH,
    MODE_FRIEND_MATCH,
    MODE_WATCH,
    MODE_ASSIST,
    MODE_COUNT,
};

struct choices {
    enum game_mode mode;
    int rounds;
    int level; /* of puzzles, from the easiest */
    enum checking checking;
    enum strategy strategy;
    char name[MAX_MENU_NAME + 1], friend[MAX_MENU_NAME + 1];
    struct rules rules; /* a list is only named */
};

struct choices choices_default(void);

/* The strategy follows the board's size until the user changes it. */
void choices_set_rules(struct choices *chosen, struct rules rules);

void choices_write(FILE *out, const struct choices *choices);

/* Takes any bytes. The choices stay as they are unless all of them are good. */
bool choices_read(struct text bytes, struct choices *choices);

#endif
