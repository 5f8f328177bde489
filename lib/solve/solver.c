#include "solve/solver.h"

#include <stdlib.h>

#include "solve/engine.h"
#include "solve/position_cache.h"
#include "solve/search/search.h"

/* On a small board the candidates are listed. On a large one they are only counted. */
struct solver {
    struct settings settings;
    int tries; /* that the engine and the cached guesses are for */
    bool small;
    struct thread_pool *pool;
    struct position_cache cache;
    struct engine engine;
    struct candidates candidates; /* of a large board; several questions may be about them */
    struct game counted;          /* their position */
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
                              .tries = rules->tries,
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
    candidates_free(&solver->candidates);
    game_free(&solver->counted);
    engine_free(&solver->engine);
    position_cache_free(&solver->cache);
    thread_pool_free(solver->pool);
    free(solver);
}

/* The best guess depends on the tries, which a game line may change. */
static bool follow_tries(struct solver *solver, const struct rules *rules)
{
    if (rules->tries == solver->tries)
        return true;
    solver->tries = rules->tries;
    position_cache_free(&solver->cache);
    solver->cache = (struct position_cache){.lists = solver->small};
    engine_free(&solver->engine);
    return engine_init(&solver->engine, rules, &solver->settings, solver->small);
}

static bool is_counted(const struct solver *solver, struct position position)
{
    if (!solver->candidates.counter || solver->counted.count != position.count)
        return false;
    for (size_t i = 0; i < position.count; i++)
        if (!turn_equal(&solver->counted.turns[i], &position.turns[i]))
            return false;
    return true;
}

static bool count_position(struct solver *solver, struct position position)
{
    candidates_free(&solver->candidates);
    for (solver->counted.count = 0; solver->counted.count < position.count;)
        if (!game_add(&solver->counted, position.turns[solver->counted.count]))
            return false;
    return candidates_find(&solver->candidates, position);
}

enum outcome solver_candidates(struct solver *solver, struct position position,
                               struct candidates *candidates)
{
    if (!follow_tries(solver, position.rules))
        return OUT_OF_MEMORY;
    if (solver->small) {
        const struct cached_position *known = position_cache_find(&solver->cache, position);
        if (!known)
            return OUT_OF_MEMORY;
        *candidates = known->candidates;
    } else {
        if (!is_counted(solver, position) && !count_position(solver, position))
            return OUT_OF_MEMORY;
        *candidates = solver->candidates;
    }
    return candidates->count > 0 ? SOLVED : NOTHING_FITS;
}

enum outcome solver_rank(struct solver *solver, struct position position,
                         struct shortlist *shortlist)
{
    struct candidates candidates;
    const enum outcome outcome = solver_candidates(solver, position, &candidates);
    if (outcome != SOLVED || !shortlist)
        return outcome;
    return engine_rank(&solver->engine, solver->pool, position, candidates, shortlist);
}

/* An opening that is forced on a strategy with a limit of depth must keep that limit too. */
static enum outcome check_opening(struct solver *solver, const struct rules *rules)
{
    bool *seen = calloc((size_t)score_count(rules), sizeof *seen);
    if (!seen)
        return OUT_OF_MEMORY;
    seen[score_win(rules).number] = true;
    enum outcome outcome = SOLVED;
    struct code secret = code_first(rules);
    do {
        const struct turn turn = turn_against(rules, secret, solver->settings.opening);
        if (!seen[turn.score.number])
            outcome = solver_rank(solver, (struct position){rules, &turn, 1},
                                  &(struct shortlist){.limit = 1});
        seen[turn.score.number] = true;
    } while (outcome == SOLVED && code_next(rules, &secret));
    free(seen);
    return outcome;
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
    struct candidates candidates;
    const enum outcome outcome = solver_candidates(solver, position, &candidates);
    if (outcome != SOLVED)
        return outcome;
    *guess = guess_to_play(position, candidates, *guess);
    if (position.count == 0 && settings->has_opening && settings->max_depth > 0 && solver->small)
        return check_opening(solver, position.rules);
    return SOLVED;
}

enum outcome solver_guess(struct solver *solver, struct position position, struct code *guess)
{
    struct cached_position *known =
        follow_tries(solver, position.rules) ? position_cache_find(&solver->cache, position) : NULL;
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

enum outcome solver_split(struct solver *solver, struct position position, struct code guess,
                          struct split *split)
{
    struct candidates candidates;
    const enum outcome outcome = solver_candidates(solver, position, &candidates);
    if (outcome != SOLVED)
        return outcome;
    return candidates_split(candidates, position.rules, guess, split) ? SOLVED : OUT_OF_MEMORY;
}

enum outcome solver_total(struct solver *solver, struct position position, struct code guess,
                          uint64_t below, uint64_t *total)
{
    struct candidates candidates;
    enum outcome outcome = solver_candidates(solver, position, &candidates);
    if (outcome != SOLVED)
        return outcome;
    const uint64_t played = candidates.count * position.count;
    if (below > 0 && below <= played)
        return TOO_DEEP;
    struct choice choice = {.cost = below > 0 ? below - played : UINT64_MAX, .guess = guess};
    const struct engine *engine = &solver->engine;
    outcome =
        search_total(engine->within_tries ? engine->within_tries : engine->search, solver->pool,
                     position, candidates.codes, (size_t)candidates.count, &choice);
    *total = played + choice.cost;
    return outcome;
}
