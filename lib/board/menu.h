/* The menu: the games on offer, the settings that they are played with, and the other pages. */
#ifndef BOARD_MENU_H
#define BOARD_MENU_H

#include "board/input/key.h"
#include "board/store/storage.h"

/* In the order of the screen. The second column starts at ITEM_PRESET. */
enum menu_item {
    ITEM_DAILY,
    ITEM_DAILY_PUZZLE,
    ITEM_FIRST_MODE,
    ITEM_RESUME = ITEM_FIRST_MODE + MODE_COUNT, /* the game on the board */
    ITEM_FIRST_SAVED,
    ITEM_PRESET = ITEM_FIRST_SAVED + SAVED_FILES,
    ITEM_LIST,
    ITEM_PEGS,
    ITEM_COLORS,
    ITEM_REPEATS,
    ITEM_TRIES,
    ITEM_SCORING,
    ITEM_CHECKS,
    ITEM_LEVEL,
    ITEM_STRATEGY,
    ITEM_ROUNDS,
    ITEM_NAME,
    ITEM_FRIEND,
    ITEM_STATISTICS,
    ITEM_HELP,
    ITEM_QUIT,
    ITEM_COUNT,
};

struct menu {
    enum menu_item item; /* under the cursor */
    bool editing;        /* a name: every key is then a letter of it */
    struct choices chosen;
    const struct rules *words; /* of that preset; NULL if the system has no dictionary */
    bool can_resume;
    int unfinished_count;
    struct unfinished unfinished[SAVED_FILES];
};

/* Whether the item is there at all. */
bool menu_offers(const struct menu *menu, enum menu_item item);

enum menu_item item_of_mode(enum game_mode mode);
bool item_is_mode(enum menu_item item);
bool item_is_saved(enum menu_item item);
bool item_is_name(enum menu_item item);

/* Whether the arrows step the item through values. */
bool item_has_choices(enum menu_item item);

/* Whether a typed byte belongs to a name, rather than being a command's letter. */
bool menu_takes_text(const struct menu *menu, int byte);

/* Returns the item that was chosen, for the caller to act on, or else ITEM_COUNT. */
enum menu_item menu_key(struct menu *menu, struct key key);

const char *menu_level(const struct menu *menu);

/* What a mode or a daily starts. */
struct setup menu_setup(const struct menu *menu, enum menu_item item);

#endif
