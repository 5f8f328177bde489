/* Hands each position to the engine that the strategy's method calls for. */
#ifndef SOLVE_ENGINE_H
#define SOLVE_ENGINE_H

#include "solve/candidates.h"
#include "solve/core/settings.h"
#include "solve/core/shortlist.h"
#include "solve/core/thread_pool.h"
#include "solve/endgame.h"

/* One greedy strategy: exact if the candidates come as lists, and otherwise sampled. */
struct greedy_engine {
    struct greedy *listed;
    struct sampled *sampled;
};

/* Threads may share an engine, unless its strategy is `optimal`. */
struct engine {
    struct settings settings;
    struct greedy_engine greedy[GREEDY_ENGINES];
    struct search *search;
    struct search *within_tries; /* tried first; NULL if the tries are no limit */
};

/* False when memory runs out. Either way the engine must be freed. */
bool engine_init(struct engine *engine, const struct rules *rules, const struct settings *settings,
                 bool listed);
void engine_free(struct engine *engine);

/* Fills the shortlist with the strategy's best guesses. At least one code must fit. */
enum outcome engine_rank(const struct engine *engine, struct thread_pool *pool,
                         struct position position, struct candidates candidates,
                         struct shortlist *shortlist);

/* Finds a guess that needs no engine: the secret after a win, the opening, or the book's move. */
bool scripted_guess(const struct settings *settings, struct position position, struct code *guess);

/* What is played in place of `guess`: on the last try, a code that fits. */
struct code guess_to_play(struct position position, struct candidates candidates,
                          struct code guess);

#endif
