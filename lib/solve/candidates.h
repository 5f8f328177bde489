/* The candidates of a position: the codes that still fit it. Exact under every rule. Unless a
 * function says otherwise, false means that memory ran out. */
#ifndef SOLVE_CANDIDATES_H
#define SOLVE_CANDIDATES_H

#include "solve/core/symmetry.h"
#include "solve/count/counter.h"

/* They are listed in ascending order, or else held by a counter. */
struct candidates {
    struct code *codes;
    uint64_t count;
    struct counter *counter;
    /* No secret fits, and the rules allow for that: these are the guesses that fit, or else the
     * word that won. */
    bool unlisted;
};

/* The count as the length of an array, where there are at most MAX_LISTED_CODES. */
static inline size_t candidates_length(struct candidates candidates)
{
    return (size_t)candidates.count;
}

/* Counts the candidates, or lists them where the rules need that. */
bool candidates_find(struct candidates *candidates, struct position position);

/* Lists them, if there are at most MAX_LISTED_CODES. */
bool candidates_list(struct candidates *candidates, struct position position);

/* The same, given the list from before the position's last turn. */
bool candidates_narrow(struct candidates *candidates, struct candidates before,
                       struct position position);

void candidates_free(struct candidates *candidates);

/* Whether a code is one of the position's candidates. */
bool candidates_have(struct candidates candidates, struct position position, struct code code);

/* The candidate that has `rank` others below it. There must be one. */
struct code candidates_nth(struct candidates candidates, uint64_t rank);

/* Calls `visit` on each, ascending, for as long as it returns true. */
void candidates_each(struct candidates candidates, code_visitor *visit, void *context);

/* At most MAX_LISTED_CODES of them, ascending, with room for `more`. The caller frees them. NULL
 * when memory runs out. */
struct code *candidates_copy(struct candidates candidates, size_t more);

/* How a guess splits the candidates into groups by their answers. */
struct split {
    uint64_t total, largest;
    struct score largest_score; /* the lowest, if several groups are as large */
    int parts;
    /* For showing only: no move is chosen by a floating-point number. */
    double expected, entropy;
};

/* For the next three, at least one code must fit. */
bool candidates_split(struct candidates candidates, const struct rules *rules, struct code guess,
                      struct split *split);
bool candidates_facts(struct candidates candidates, const struct rules *rules, struct facts *facts);

/* The symmetries of colours and of twin pegs. */
bool candidates_symmetry(struct candidates candidates, struct position position,
                         struct symmetry *symmetry);

/* Where nothing fits: sets suspect[i] to whether some code fits every turn but turn i. */
bool find_suspect_turns(struct position position, bool *suspect);

#endif
