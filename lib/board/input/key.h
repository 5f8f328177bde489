/* What a person can do at the board. The keyboard and the mouse both arrive as these. */
#ifndef BOARD_INPUT_KEY_H
#define BOARD_INPUT_KEY_H

#include <stddef.h>

enum action {
    DO_NOTHING,
    DO_TYPE, /* see key_character() */
    DO_LEFT,
    DO_RIGHT,
    DO_UP,
    DO_DOWN,
    DO_HOME,
    DO_END,
    DO_ENTER,
    DO_ERASE,
    DO_ESCAPE,
    DO_TAB,
    DO_SCROLL, /* by the value, in lines; down is positive */

    /* The commands. Each has a shortcut: a letter and a function key. */
    DO_HELP,
    DO_NEW,
    DO_HINT,
    DO_REVIEW,
    DO_MENU,
    DO_GIVE_UP,
    DO_CORRECT,
    DO_STATISTICS,
    DO_CHECKS,
    DO_QUIT,

    /* Clicks. The value says on which colour, hole, count, mark, row or menu item. */
    DO_COLOR,
    DO_HOLE,
    DO_HOLD,
    DO_DROP, /* the button was let go over this hole */
    DO_BLACKS,
    DO_WHITES,
    DO_MARK,
    DO_NOTE, /* see note_key() */
    DO_ROW,
    DO_ITEM,
    DO_ITEM_BACK,
    DO_ITEM_NEXT,
};

struct key {
    enum action action;
    int value;
};

/* The character that was typed, or 0 for any other key. */
static inline wchar_t key_character(struct key key)
{
    return key.action == DO_TYPE ? (wchar_t)key.value : 0;
}

/* After this key a command's letter is a command, even where it would place a peg. */
enum { COMMAND_PREFIX = ':' };

struct shortcut {
    enum action action;
    wchar_t letter;
    int function_key;
};

/* Completes a shortcut from its one field that is not zero. All zeros if there is none. */
struct shortcut shortcut_find(struct shortcut wanted);

/* Turns j and k into the arrows down and up. */
struct key key_with_arrows_for_letters(struct key key);

#endif
