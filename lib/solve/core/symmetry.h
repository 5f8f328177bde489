/* Changes to a guess that cannot change how it splits the codes that fit.
 *
 * A search need only evaluate the guesses that no such change makes lower. The lowest of the best
 * guesses is always among them, so the rule for ties is kept. */
#ifndef SOLVE_CORE_SYMMETRY_H
#define SOLVE_CORE_SYMMETRY_H

#include "game/game.h"
#include "solve/core/groups.h"

enum { MAX_AUTOMORPHISMS = 24 };

/* Moves pegs and renames colours so that every guess so far stays as it was. */
struct automorphism {
    uint8_t from_peg[MAX_PEGS];
    uint8_t to_color[MAX_COLORS];
};

/* The colours, and the pegs, that can be swapped without changing the lists: all, without lists. */
struct board_symmetry {
    color_mask colors;
    unsigned pegs;
};

/* Tries every swap on the lists, so call it once for a board. */
struct board_symmetry board_symmetry_of(const struct rules *rules);

struct symmetry {
    struct board_symmetry board;
    int pegs;
    bool unique;
    color_mask absent;     /* in no code that fits, so any one can stand for the others */
    color_mask unguessed;  /* never guessed and not absent, so they can be swapped */
    int8_t twin[MAX_PEGS]; /* the nearest peg to the left that every guess coloured alike, or -1 */
    unsigned twinned;      /* the pegs that have one */
    bool by_counts;        /* guesses are alike if their colours have the same counts */
    int automorphism_count;
    struct automorphism automorphisms[MAX_AUTOMORPHISMS];
};

/* `used` holds at least the colours of every code that fits. Finds the colour symmetries only. */
void symmetry_of_colors(struct symmetry *symmetry, struct board_symmetry board,
                        struct position position, color_mask used);

/* Adds twin pegs, then automorphisms, each of which costs more to find and to apply. */
void symmetry_add_twins(struct symmetry *symmetry, struct position position);
void symmetry_add_automorphisms(struct symmetry *symmetry, struct position position);

/* In place of the last: the automorphisms, and a further symmetry of the opening. */
void symmetry_add_all(struct symmetry *symmetry, struct position position);

/* Whether any of the symmetries changes the colours that candidates have. */
static inline bool symmetry_renames(const struct symmetry *symmetry)
{
    return symmetry->automorphism_count > 0 || __builtin_popcountll(symmetry->unguessed) > 1;
}

/* 0 if no symmetry makes the guess lower. Otherwise, the length of a prefix such that a symmetry
 * makes every guess that starts with it lower. */
int symmetry_redundant_prefix(const struct symmetry *symmetry, const struct code *guess);

static inline bool symmetry_keeps(const struct symmetry *symmetry, const struct code *guess)
{
    return symmetry_redundant_prefix(symmetry, guess) == 0;
}

/* Offers a choice and, while they make the list, the guesses that were dropped in its favour.
 * This does not follow automorphisms, so a list longer than one is searched without them. */
void symmetry_offer(const struct symmetry *symmetry, struct shortlist *shortlist,
                    struct choice choice);

/* Calls `visit` on each guess that the symmetry keeps, ascending, while it returns true. */
void moves_each(const struct symmetry *symmetry, const struct rules *rules, code_visitor *visit,
                void *context);

/* Roughly how many guesses that visits, on a board without lists. */
double moves_estimate(const struct symmetry *symmetry, const struct rules *rules);

#endif
