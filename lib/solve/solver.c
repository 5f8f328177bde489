#include "solve/solver.h"

#include <stdlib.h>

#include "solve/census/census.h"
#include "solve/estimate/estimate.h"
#include "solve/memo.h"

/* On a small board the codes that fit are listed, and the chooser plays. On a large one they are
 * counted by a census, and the estimator plays. */
struct solver {
    struct settings settings;
    bool small;
    struct pool *pool;
    struct memo memo;
    struct chooser chooser;
    struct estimator *estimator;
    struct census *census; /* the last one taken, since questions come several to a position */
    struct game counted;   /* its turns */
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
    *solver = (struct solver){
        .settings = *settings, .small = small, .pool = pool_new(threads), .memo.lists = small};

    bool ready = true;
    if (small)
        ready = chooser_start(&solver->chooser, rules, settings);
    else if (strategy_method(settings->strategy) == METHOD_GREEDY)
        ready = (solver->estimator = estimator_new(rules, settings)) != NULL;
    if (ready)
        return solver;
    solver_free(solver);
    return NULL;
}

void solver_free(struct solver *solver)
{
    if (!solver)
        return;
    estimator_free(solver->estimator);
    census_free(solver->census);
    game_free(&solver->counted);
    chooser_free(&solver->chooser);
    memo_free(&solver->memo);
    pool_free(solver->pool);
    free(solver);
}

static enum outcome find_listed(struct solver *solver, struct position position,
                                struct listed *fitting)
{
    const struct remembered *known = memo_find(&solver->memo, position);
    if (!known)
        return OUT_OF_MEMORY;
    *fitting = known->fitting;
    return fitting->count > 0 ? SOLVED : NOTHING_FITS;
}

static enum outcome rank_listed(struct solver *solver, struct position position,
                                struct shortlist *shortlist)
{
    struct listed fitting;
    const enum outcome outcome = find_listed(solver, position, &fitting);
    if (outcome != SOLVED || !shortlist)
        return outcome;
    return chooser_rank(&solver->chooser, solver->pool, position, fitting, shortlist);
}

static bool is_counted(const struct solver *solver, struct position position)
{
    const size_t bytes = position.count * sizeof *position.turns;
    return solver->census && solver->counted.count == position.count &&
           (bytes == 0 || memcmp(solver->counted.turns, position.turns, bytes) == 0);
}

static enum outcome take_census(struct solver *solver, struct position position)
{
    if (!is_counted(solver, position)) {
        census_free(solver->census);
        solver->census = NULL;
        for (solver->counted.count = 0; solver->counted.count < position.count;)
            if (!game_add(&solver->counted, position.turns[solver->counted.count]))
                return OUT_OF_MEMORY;
        solver->census = census_new(position);
    }
    if (!solver->census)
        return OUT_OF_MEMORY;
    return census_count(solver->census) > 0 ? SOLVED : NOTHING_FITS;
}

static enum outcome rank_counted(struct solver *solver, struct position position,
                                 struct shortlist *shortlist)
{
    const enum outcome outcome = take_census(solver, position);
    if (outcome != SOLVED || !shortlist)
        return outcome;
    if (solver->estimator)
        return estimator_choose(solver->estimator, solver->pool, position, solver->census,
                                shortlist)
                   ? SOLVED
                   : OUT_OF_MEMORY;

    const uint64_t count = census_count(solver->census);
    const uint64_t rank = unweighed_rank(&solver->settings, position, count);
    for (uint64_t i = 0; i < count && i < (uint64_t)shortlist->limit; i++) {
        struct choice choice = {.cost = i, .fits = true};
        census_nth(solver->census, (rank + i) % count, &choice.guess);
        shortlist_offer(shortlist, choice);
    }
    return SOLVED;
}

enum outcome solver_rank(struct solver *solver, struct position position,
                         struct shortlist *shortlist)
{
    return solver->small ? rank_listed(solver, position, shortlist)
                         : rank_counted(solver, position, shortlist);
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
    struct remembered *known = memo_find(&solver->memo, position);
    if (!known)
        return OUT_OF_MEMORY;
    if (known->has_guess) {
        *guess = known->guess;
        return SOLVED;
    }

    const enum outcome outcome = work_out_guess(solver, position, guess);
    known = memo_find(&solver->memo, position);
    if (known && outcome == SOLVED) {
        known->has_guess = true;
        known->guess = *guess;
    }
    return outcome;
}

enum outcome solver_groups(struct solver *solver, struct position position, struct code guess,
                           struct groups *groups)
{
    if (solver->small) {
        struct listed fitting = {0};
        const enum outcome outcome = find_listed(solver, position, &fitting);
        *groups = groups_of(position.rules, fitting.codes, fitting.count, guess);
        return outcome;
    }
    const enum outcome outcome = take_census(solver, position);
    return outcome == SOLVED && !census_groups(solver->census, guess, groups) ? OUT_OF_MEMORY
                                                                              : outcome;
}
