#include "solve/solver.h"

#include <stdlib.h>

#include "solve/count/counter.h"
#include "solve/position_cache.h"

/* On a small board the candidates are listed. On a large one they are only counted. */
struct solver {
    struct settings settings;
    bool small;
    struct thread_pool *pool;
    struct position_cache cache;
    struct engine engine;
    struct counter *counter; /* kept, since several questions come about one position */
    struct game counted;     /* its turns */
};

struct settings solver_defaults(const struct rules *rules)
{
    return (struct settings){.strategy = strategy_default(rules),
                             .effort = DEFAULT_EFFORT,
                             .seed = random_from_text(""),
                             .kernel = kernel_detect()};
}

struct solver *solver_new(const struct rules *rules, const struct settings *settings, int threads)
{
    struct solver *solver = malloc(sizeof *solver);
    if (!solver)
        return NULL;
    const bool small = rules_code_count(rules) <= SMALL_BOARD_CODES;
    *solver = (struct solver){.settings = *settings,
                              .small = small,
                              .pool = thread_pool_new(threads),
                              .cache.lists = small};

    if (engine_init(&solver->engine, rules, settings, small))
        return solver;
    solver_free(solver);
    return NULL;
}

void solver_free(struct solver *solver)
{
    if (!solver)
        return;
    counter_free(solver->counter);
    game_free(&solver->counted);
    engine_free(&solver->engine);
    position_cache_free(&solver->cache);
    thread_pool_free(solver->pool);
    free(solver);
}

static bool is_counted(const struct solver *solver, struct position position)
{
    if (!solver->counter || solver->counted.count != position.count)
        return false;
    for (size_t i = 0; i < position.count; i++)
        if (!turn_equal(&solver->counted.turns[i], &position.turns[i]))
            return false;
    return true;
}

static bool count_position(struct solver *solver, struct position position)
{
    counter_free(solver->counter);
    solver->counter = NULL;
    for (solver->counted.count = 0; solver->counted.count < position.count;)
        if (!game_add(&solver->counted, position.turns[solver->counted.count]))
            return false;
    return (solver->counter = counter_new(position)) != NULL;
}

static enum outcome find_candidates(struct solver *solver, struct position position,
                                    struct candidates *candidates)
{
    if (solver->small) {
        const struct cached_position *known = position_cache_find(&solver->cache, position);
        if (!known)
            return OUT_OF_MEMORY;
        *candidates = known->candidates;
    } else {
        if (!is_counted(solver, position) && !count_position(solver, position))
            return OUT_OF_MEMORY;
        *candidates = (struct candidates){NULL, counter_count(solver->counter), solver->counter};
    }
    return candidates->count > 0 ? SOLVED : NOTHING_FITS;
}

enum outcome solver_rank(struct solver *solver, struct position position,
                         struct shortlist *shortlist)
{
    struct candidates candidates;
    const enum outcome outcome = find_candidates(solver, position, &candidates);
    if (outcome != SOLVED || !shortlist)
        return outcome;
    return engine_rank(&solver->engine, solver->pool, position, candidates, shortlist);
}

/* An opening that is forced on a strategy with a limit of depth must keep that limit too. */
static enum outcome check_opening(struct solver *solver, const struct rules *rules)
{
    for (int slot = 0; slot < SCORE_NUMBERS; slot++) {
        const struct turn turn = {solver->settings.opening, (struct score){(uint16_t)slot}};
        if (score_blacks(turn.score) + score_whites(turn.score) > rules->pegs ||
            score_wins(rules, turn.score))
            continue;
        const enum outcome outcome = solver_rank(solver, (struct position){rules, &turn, 1},
                                                 &(struct shortlist){.limit = 1});
        if (outcome != SOLVED && outcome != NOTHING_FITS)
            return outcome;
    }
    return SOLVED;
}

static enum outcome work_out_guess(struct solver *solver, struct position position,
                                   struct code *guess)
{
    const struct settings *settings = &solver->settings;
    if (!scripted_guess(settings, position, guess)) {
        struct shortlist shortlist = {.limit = 1};
        const enum outcome outcome = solver_rank(solver, position, &shortlist);
        *guess = shortlist.best[0].guess;
        return outcome;
    }
    if (position.count == 0 && settings->has_opening && settings->max_depth > 0)
        return check_opening(solver, position.rules);
    return solver_rank(solver, position, NULL);
}

enum outcome solver_guess(struct solver *solver, struct position position, struct code *guess)
{
    struct cached_position *known = position_cache_find(&solver->cache, position);
    if (!known)
        return OUT_OF_MEMORY;
    if (known->has_guess) {
        *guess = known->guess;
        return SOLVED;
    }

    const enum outcome outcome = work_out_guess(solver, position, guess);
    known = position_cache_find(&solver->cache, position);
    if (known && outcome == SOLVED) {
        known->has_guess = true;
        known->guess = *guess;
    }
    return outcome;
}

enum outcome solver_groups(struct solver *solver, struct position position, struct code guess,
                           struct groups *groups)
{
    struct candidates candidates;
    const enum outcome outcome = find_candidates(solver, position, &candidates);
    if (outcome != SOLVED)
        return outcome;
    if (!solver->small)
        return counter_groups(candidates.counter, guess, groups) ? SOLVED : OUT_OF_MEMORY;
    *groups = groups_of(position.rules, candidates.codes, (size_t)candidates.count, guess);
    return SOLVED;
}
