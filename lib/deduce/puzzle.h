/* Makes puzzles: turns that exactly one secret fits, of which none is spare and none wins.
 * Seeded puzzles are a promise, so what is drawn, and in what order, must never change. */
#ifndef DEDUCE_PUZZLE_H
#define DEDUCE_PUZZLE_H

#include "game/game.h"
#include "game/random.h"

/* Whether steps of one turn solve it, or steps of two, or only wider ones. */
enum puzzle_level { PUZZLE_EASY, PUZZLE_MEDIUM, PUZZLE_HARD, PUZZLE_ANY };

extern const char *const puzzle_levels[PUZZLE_ANY]; /* their names */

/* False if there is no level of that name. */
bool puzzle_level_named(const char *name, enum puzzle_level *level);

/* Notes can hold all that a turn says, if it has marks or only one peg. */
static inline bool puzzles_are_all_easy(const struct rules *rules)
{
    return scores_are_marks(rules) || rules->pegs == 1;
}

/* One try is left for the answer. */
enum { MAX_PUZZLE_TURNS = MAX_TRIES - 1 };

struct puzzle {
    struct code secret;
    enum puzzle_level level;
    int count;
    struct turn turns[MAX_PUZZLE_TURNS];
};

/* Borrows the rules, which must pass code_sets_check(). NULL when memory runs out. */
struct puzzle_maker *puzzle_maker_new(const struct rules *rules);
void puzzle_maker_free(struct puzzle_maker *maker);

/* False if a bounded search finds no puzzle of that level. */
bool puzzle_make(struct puzzle_maker *maker, struct random *random, enum puzzle_level level,
                 struct puzzle *puzzle);

#endif
