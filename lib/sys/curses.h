/* ncurses, with what the older version in macOS lacks. Only mm-board may include this. */
#ifndef SYS_CURSES_H
#define SYS_CURSES_H

#include <curses.h>

/* Without it, the wheel scrolls only upwards. */
#ifndef BUTTON5_PRESSED
#define BUTTON5_PRESSED 0
#endif

#if NCURSES_VERSION_PATCH < 20170401
/* A pair that was never defined reads as black on black. */
static inline int alloc_pair(int fore, int back)
{
    for (short pair = 1; pair < COLOR_PAIRS && pair <= PAIR_NUMBER(A_COLOR); pair++) {
        short its_fore = COLOR_BLACK, its_back = COLOR_BLACK;
        pair_content(pair, &its_fore, &its_back);
        if (its_fore == fore && its_back == back)
            return pair;
        if (its_fore == COLOR_BLACK && its_back == COLOR_BLACK)
            return init_pair(pair, (short)fore, (short)back) == OK ? pair : ERR;
    }
    return ERR;
}
#endif

#endif
