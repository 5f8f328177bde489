#include "seat/seat.h"

const char *forfeit_name(enum forfeit forfeit)
{
    static const char *const names[] = {
        [FORFEIT_LATE] = "late",
        [FORFEIT_BAD] = "bad",
        [FORFEIT_GONE] = "gone",
        [FORFEIT_DROPPED] = "dropped",
    };
    return names[forfeit];
}
