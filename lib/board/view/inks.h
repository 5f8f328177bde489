/* An ink is a colour named for its use. The front end maps each to a colour of the terminal. */
#ifndef BOARD_VIEW_INKS_H
#define BOARD_VIEW_INKS_H

#include "game/rules.h"

/* The colours of pegs, the most distinct first. A row has the name, the peg and its sign among 256
 * colours, and the same two among 8, where pegs beyond the seventh differ only by their signs. */
#define PEG_COLOR_TABLE(ROW)                \
    ROW("red", 160, 231, RED, WHITE)        \
    ROW("green", 40, 16, GREEN, BLACK)      \
    ROW("blue", 27, 231, BLUE, WHITE)       \
    ROW("yellow", 226, 16, YELLOW, BLACK)   \
    ROW("purple", 129, 231, MAGENTA, WHITE) \
    ROW("orange", 208, 16, CYAN, BLACK)     \
    ROW("cyan", 51, 16, WHITE, BLACK)       \
    ROW("magenta", 213, 16, MAGENTA, BLACK) \
    ROW("white", 254, 16, WHITE, RED)       \
    ROW("brown", 94, 231, BLACK, YELLOW)    \
    ROW("teal", 30, 231, CYAN, WHITE)       \
    ROW("lavender", 147, 16, WHITE, BLUE)   \
    ROW("black", 16, 231, BLACK, WHITE)     \
    ROW("olive", 100, 16, GREEN, YELLOW)    \
    ROW("rose", 198, 231, RED, BLACK)       \
    ROW("mint", 158, 16, GREEN, BLUE)       \
    ROW("navy", 19, 231, BLUE, YELLOW)      \
    ROW("grey", 246, 16, BLACK, CYAN)       \
    ROW("maroon", 88, 231, RED, YELLOW)     \
    ROW("beige", 223, 16, YELLOW, BLUE)     \
    ROW("sky", 39, 16, CYAN, BLUE)          \
    ROW("forest", 22, 231, GREEN, WHITE)    \
    ROW("salmon", 209, 16, RED, CYAN)       \
    ROW("plum", 90, 231, MAGENTA, YELLOW)   \
    ROW("lime", 154, 16, GREEN, RED)        \
    ROW("violet", 99, 231, MAGENTA, CYAN)   \
    ROW("gold", 178, 16, YELLOW, RED)       \
    ROW("turquoise", 43, 16, CYAN, RED)     \
    ROW("pink", 218, 16, WHITE, MAGENTA)    \
    ROW("steel", 67, 231, BLUE, CYAN)       \
    ROW("tan", 180, 16, YELLOW, MAGENTA)    \
    ROW("indigo", 55, 231, BLUE, GREEN)     \
    ROW("jade", 71, 16, BLACK, GREEN)       \
    ROW("mauve", 132, 231, MAGENTA, GREEN)  \
    ROW("silver", 251, 16, WHITE, GREEN)    \
    ROW("rust", 130, 231, BLACK, RED)

enum ink {
    INK_PLAIN, /* the terminal's own */
    INK_FAINT,
    INK_ACCENT,
    INK_GOOD,
    INK_BAD,

    INK_BOARD, /* the board itself, then what is drawn on it */
    INK_STRIPE,
    INK_HIGHLIGHT,
    INK_POINTED,
    INK_CONTRADICTED,
    INK_TRAY,
    INK_OTHER_TRAY,
    INK_FRAME,
    INK_HOLE,
    INK_LABEL,
    INK_BRIGHT,
    INK_GOLD,
    INK_WON,
    INK_WRONG,
    INK_BLACK_PEG,
    INK_WHITE_PEG,
    INK_EMPTY_PEG,

    INK_BUTTON, /* solid blocks from here on, each followed by the ink of its text */
    INK_ON_BUTTON,
    INK_SHIELD,
    INK_ON_SHIELD,
    INK_SOCKET,
    INK_ON_SOCKET,
    INK_OPEN_SOCKET, /* in the current row */
    INK_ON_OPEN_SOCKET,
    INK_TILE, /* a letter */
    INK_ON_TILE,
    INK_NEITHER, /* a letter with each mark */
    INK_ON_NEITHER,
    INK_ELSEWHERE,
    INK_ON_ELSEWHERE,
    INK_RIGHT,
    INK_ON_RIGHT,
    INK_FIRST_PEG,
    INK_COUNT = INK_FIRST_PEG + 2 * MAX_BOARD_COLORS,
};

/* The ink of a row of PEG_COLOR_TABLE. */
enum ink peg_ink(int row);

/* The ink of a colour's pegs. Names, and symbols such as R, G and B, get the colours that they
 * stand for. The others get the first colours that are left. */
enum ink color_ink(const struct rules *rules, int color);

#endif
