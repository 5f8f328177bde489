/* The state of one game: its turns, and the position they make. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/score.h"

struct turn {
    struct code guess;
    struct score score;
};

static inline bool turn_equal(const struct turn *a, const struct turn *b)
{
    return code_equal(a->guess, b->guess) && score_equal(a->score, b->score);
}

/* What a breaker knows. It borrows the rules and the turns. */
struct position {
    const struct rules *rules;
    const struct turn *turns;
    size_t count;
};

/* Starts as `{.rules = ...}`, and owns its turns. */
struct game {
    struct rules rules;
    struct turn *turns;
    size_t count;
    size_t capacity;
};

/* For tables that find a position by the number of the one before it, and the turn between. */
uint64_t turn_hash(uint64_t parent, const struct turn *turn);

/* The turn that `guess` makes against `secret`. */
struct turn turn_against(const struct rules *rules, struct code secret, struct code guess);

/* Whether `code` could be the secret, by one turn, or by all of a position's and its list. */
bool turn_fits(const struct rules *rules, const struct turn *turn, const struct code *code);
bool position_fits(struct position position, struct code code);

/* The one turn that a code does not fit; the count of turns if there are none or several. */
size_t position_only_misfit(struct position position, const struct code *code);

static inline bool position_won(struct position position)
{
    return position.count > 0 &&
           score_wins(position.rules, position.turns[position.count - 1].score);
}

/* False when memory runs out. */
bool game_add(struct game *game, struct turn turn);

bool game_won(const struct game *game);

/* Won, or out of tries. */
bool game_over(const struct game *game);

/* Valid until the game next changes. */
struct position game_position(const struct game *game);

void game_free(struct game *game);

#endif
