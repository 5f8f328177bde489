/* Says why no code fits some turns, where no rule of inference does, by trying each code. */
#ifndef DEDUCE_CASES_H
#define DEDUCE_CASES_H

#include "deduce/inference.h"

enum { MAX_NAMED_CODES = 6 };

/* The members of a set, if they are few enough to be named. */
struct few_codes {
    uint32_t count;
    struct code at[MAX_NAMED_CODES];
};

struct few_codes few_codes_of(const struct code_sets *sets, const uint64_t *set);

/* The codes that fit all the turns but one, and how they miss that one. */
struct cases {
    struct turn_list fitted;
    int row;           /* the one that is missed; -1 if there is no code to start from */
    bool with_matches; /* only the codes that give `row` its matches are counted */
    uint32_t count;
    struct code codes[MAX_NAMED_CODES]; /* the first few */
    enum count_kind missed;
    int least, most; /* of that count, over the codes */
};

/* No code of `set` may fit all the turns. Overwrites the deduction's scratch set. */
struct cases cases_find(const struct deduction *deduction, struct position position,
                        const uint64_t *set, struct turn_list turns);

/* Drops each turn without which there is still no code of `set` that fits. */
struct turn_list cases_clashing_turns(const struct deduction *deduction, const uint64_t *set,
                                      struct turn_list turns);

#endif
