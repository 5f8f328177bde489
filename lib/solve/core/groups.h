/* How a guess splits the codes that fit, what that costs, and which guesses cost the least. */
#ifndef SOLVE_CORE_GROUPS_H
#define SOLVE_CORE_GROUPS_H

#include "base/minmax.h"
#include "game/score.h"
#include "game/strategy.h"

/* Is called on one code after another, and returns whether to go on. */
typedef bool code_visitor(void *context, struct code code);

/* The codes that would give each answer, by the score's number. */
struct groups {
    uint64_t size[SCORE_NUMBERS];
};

uint64_t groups_total(const struct groups *groups);

/* What a greedy strategy minimises. Costs compare only between splits of the same codes. */
uint64_t groups_cost(const struct groups *groups, enum strategy strategy);

/* One group's term in that cost, for up to MAX_LISTED_CODES codes in all. */
uint64_t group_cost(enum strategy strategy, uint64_t size);

/* The cost of two sets of groups together. */
static inline uint64_t join_costs(enum strategy strategy, uint64_t a, uint64_t b)
{
    return strategy == STRATEGY_KNUTH ? max(a, b) : a + b;
}

enum { LOG_FRACTION_BITS = 34 };

/* log2(n) in fixed point, by integers alone, and with log(a * b) exactly log(a) + log(b): so splits
 * of equal entropy have equal costs. Slow enough to want a table. */
uint64_t fixed_log2(uint64_t n);

/* The same as a number, to about ten places. */
double bits_in(uint64_t n);

enum { MAX_SHORTLIST = 10 };

struct choice {
    uint64_t cost;
    struct code guess;
    bool fits;
};

/* The best guesses so far, under Knuth's rule for ties: a code that fits, then the lowest. It
 * starts as `{.limit = ...}`. */
struct shortlist {
    int limit;                       /* how many are wanted, from 1 to MAX_SHORTLIST */
    const struct symmetry *distinct; /* if not NULL, symmetry_offer() lists only what this keeps */
    int count;
    bool estimated;                    /* not proved to be the best */
    struct choice best[MAX_SHORTLIST]; /* best first */
};

bool choice_beats(const struct choice *a, const struct choice *b);

/* Keeps the choice if it is among the best, and says so. A guess is never listed twice. */
bool shortlist_offer(struct shortlist *shortlist, struct choice choice);

#endif
