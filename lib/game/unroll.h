/* Lets a kernel be written once, and compiled for each number of pegs. */
#ifndef GAME_UNROLL_H
#define GAME_UNROLL_H

#include "game/rules.h"

_Static_assert(MAX_PEGS == 10, "UNROLL and WITH_CONSTANT must reach MAX_PEGS");

#define UNROLL _Pragma("GCC unroll 11")
/* For a short loop whose length is not always a constant. */
#define UNROLL_4 _Pragma("GCC unroll 4")

/* Calls `call(n)` with `value` as a constant, so that loops up to it unroll into registers. */
#define CASE(n, call) \
    case n:           \
        call(n);      \
        break;
#define WITH_CONSTANT(value, call) \
    switch (value) {               \
        CASE(1, call)              \
        CASE(2, call)              \
        CASE(3, call)              \
        CASE(4, call)              \
        CASE(5, call)              \
        CASE(6, call)              \
        CASE(7, call)              \
        CASE(8, call)              \
        CASE(9, call)              \
        CASE(10, call)             \
    default:                       \
        break;                     \
    }

#endif
