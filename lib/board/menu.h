/* The menu: a form that makes a setup, and links to the other pages. */
#ifndef BOARD_MENU_H
#define BOARD_MENU_H

#include "board/input/key.h"
#include "board/play/setup.h"

enum { MAX_MENU_NAME = 40 };

enum menu_item {
    ITEM_PLAY,
    ITEM_RESUME,
    ITEM_DAILY,
    ITEM_MODE,
    ITEM_NAME,
    ITEM_FRIEND,
    ITEM_STRATEGY,
    ITEM_ROUNDS,
    ITEM_LIST,
    ITEM_PEGS,
    ITEM_COLORS,
    ITEM_REPEATS,
    ITEM_TRIES,
    ITEM_SCORING,
    ITEM_STATISTICS,
    ITEM_HELP,
    ITEM_QUIT,
    ITEM_COUNT,
};

struct menu {
    enum menu_item item; /* under the cursor */
    bool editing;        /* a name: every key is then a letter of it */
    bool can_resume;
    int mode;
    char name[MAX_MENU_NAME + 1], friend[MAX_MENU_NAME + 1];
    enum strategy strategy;
    int rounds;
    struct rules rules;
};

struct menu menu_new(const struct rules *rules);

/* Whether the item has a use in the chosen mode. The cursor passes over those that have none. */
bool menu_offers(const struct menu *menu, enum menu_item item);

/* Whether the arrows step the item through values. */
bool item_has_choices(enum menu_item item);
bool item_is_name(enum menu_item item);

const char *scoring_label(enum scoring scoring);
const char *item_label(enum menu_item item);
struct escaped menu_value(const struct menu *menu, enum menu_item item);

/* A sentence about the item under the cursor. */
const char *menu_explain(const struct menu *menu);

/* Whether a typed byte belongs to a name, rather than being a command's letter. */
bool menu_takes_text(const struct menu *menu, int byte);

/* Returns the item that was chosen, for the caller to act on, or else ITEM_COUNT. */
enum menu_item menu_key(struct menu *menu, struct key key);

/* What ITEM_PLAY or ITEM_DAILY starts. */
struct setup menu_setup(const struct menu *menu, enum menu_item item);

#endif
