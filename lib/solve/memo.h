/* Positions that have been worked out. When it is full, it keeps only the opening position. */
#ifndef SOLVE_MEMO_H
#define SOLVE_MEMO_H

#include "solve/chooser.h"

struct remembered {
    uint32_t parent;  /* the position before the turn */
    struct turn turn; /* that led here */
    bool has_guess;
    struct code guess;
    bool owns_list;
    struct listed fitting; /* in a memo that lists them */
};

/* Starts as all zeros but for `lists`. */
struct memo {
    bool lists; /* the codes that fit are kept with each position */
    struct remembered *positions;
    size_t count, capacity;
    uint32_t *slots; /* a hash table of indices into the positions; 0 is empty */
    size_t slot_count;
    size_t codes_held;
};

/* The position's entry, added if need be, and valid until the next call. NULL when memory runs out.
 */
struct remembered *memo_find(struct memo *memo, struct position position);

void memo_free(struct memo *memo);

#endif
