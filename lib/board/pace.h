/* How fast the board plays by itself. */
#ifndef BOARD_PACE_H
#define BOARD_PACE_H

/* Between rows that no person typed: long enough to read a row and its score. */
enum { PACE_MS = 750 };

#endif
