/* What a person can do at the board. The keyboard and the mouse both arrive as these. */
#ifndef BOARD_KEY_H
#define BOARD_KEY_H

enum action {
    DO_NOTHING,
    DO_TYPE, /* the value is a byte */
    DO_LEFT,
    DO_RIGHT,
    DO_UP,
    DO_DOWN,
    DO_HOME,
    DO_END,
    DO_ENTER,
    DO_ERASE,
    DO_ESCAPE,
    DO_SCROLL, /* by the value, in lines; down is positive */

    /* The commands, each with a letter and a function key. */
    DO_HELP,
    DO_NEW,
    DO_HINT,
    DO_REVIEW,
    DO_MENU,
    DO_GIVE_UP,
    DO_MEND,
    DO_STATISTICS,
    DO_QUIT,

    /* Clicks. The value says on which colour, hole, count, row or menu item. */
    DO_COLOR,
    DO_HOLE,
    DO_HOLD,
    DO_DROP, /* the button was let go over this hole */
    DO_BLACKS,
    DO_WHITES,
    DO_ROW,
    DO_ITEM,
    DO_ITEM_BACK,
};

struct key {
    enum action action;
    int value;
};

struct command {
    enum action action;
    char letter;
    int function_key;
};

/* Each of these gives a command whose action is DO_NOTHING if there is none. */
struct command command_for_action(enum action action);
struct command command_for_letter(int letter);
struct command command_for_function_key(int number);

#endif
