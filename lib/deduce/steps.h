/* Finds steps: the fewest turns that, with the notes, tell something new.
 *
 * Notes only grow, so the order of the steps changes neither where they end, nor how many turns
 * the widest of them takes. */
#ifndef DEDUCE_STEPS_H
#define DEDUCE_STEPS_H

#include "deduce/code_sets.h"

/* Turns of a position by their indexes, ascending. */
struct turn_list {
    int count;
    uint8_t at[MAX_TRIES];
};

struct turn_list turn_list_of(const bool chosen[MAX_TRIES]);
struct turn_list turn_list_without(struct turn_list turns, int index);

struct step {
    struct turn_list turns;
    bool clash;              /* no secret fits the notes and these turns */
    struct code_notes notes; /* after the step, unless it is a clash */
};

/* The turns, and what has been noted from them so far. */
struct deduction {
    struct code_sets sets;
    uint64_t *fitting; /* a set for each turn, which the caller fills */
    int turn_count;
    struct code_notes notes;
    uint64_t *live; /* the secrets that the notes allow */
    uint64_t *scratch;
    struct witnesses *witnesses;
    int64_t budget; /* how many more choices of three or more turns may be tried */
};

/* Borrows the rules, and makes room for so many turns. False when memory runs out. */
bool deduction_init(struct deduction *deduction, const struct rules *rules, size_t turns);
void deduction_free(struct deduction *deduction);

/* Starts afresh. It takes the first turns, of which there may be MAX_TRIES. */
void deduction_start(struct deduction *deduction, int turn_count);

/* Makes `set` the members of `from` that fit the turns, and returns whether there are any. */
bool deduction_fitting(const struct deduction *deduction, uint64_t *set, const uint64_t *from,
                       const struct turn_list *turns);

/* Drops each turn without which there is still no member of `set` that fits. */
struct turn_list deduction_clashing_turns(const struct deduction *deduction, const uint64_t *set,
                                          struct turn_list turns);

/* Finds up to `room` steps of the least width, and returns how many. Once the budget is spent, a
 * step of three or more turns needs each of its turns, but a narrower step may exist. */
int deduction_find_steps(struct deduction *deduction, struct step *steps, int room);

void deduction_take(struct deduction *deduction, const struct step *step);

/* Takes steps of one turn, or of up to two, until none is left. Returns how many secrets the
 * notes then allow. Some secret must fit all the turns. */
uint32_t deduction_exhaust(struct deduction *deduction, int width);

#endif
