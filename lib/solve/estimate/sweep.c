#include "solve/estimate/sweep.h"

#include <stdatomic.h>

#include "solve/symmetry.h"

enum { BATCH = 64 * MAX_SHORTLIST };

struct sweep {
    const struct settings *settings;
    struct pool *pool;
    struct position position;
    const struct census *census;
    struct shortlist *shortlist;
    struct symmetry symmetry;
    struct symmetry of_start; /* without shuffles, so it can judge a guess by its first pegs */
    struct choice batch[BATCH];
    size_t count;
    atomic_bool failed;
};

bool weigh_exactly(const struct census *census, enum strategy strategy, struct choice *choices,
                   size_t count)
{
    struct code guesses[MAX_SHORTLIST] = {{{0}}};
    struct groups groups[MAX_SHORTLIST];
    for (size_t i = 0; i < count; i++)
        guesses[i] = choices[i].guess;
    if (!census_groups_of_each(census, guesses, count, groups))
        return false;
    for (size_t i = 0; i < count; i++)
        choices[i].cost = groups_cost(&groups[i], strategy);
    return true;
}

static void weigh_some(void *context, size_t job, int worker)
{
    (void)worker;
    struct sweep *sweep = context;
    const size_t first = job * MAX_SHORTLIST;
    const size_t left = sweep->count - first;
    if (!weigh_exactly(sweep->census, sweep->settings->strategy, &sweep->batch[first],
                       left < MAX_SHORTLIST ? left : MAX_SHORTLIST))
        sweep->failed = true;
}

static void weigh_batch(struct sweep *sweep)
{
    pool_run(sweep->pool, (sweep->count + MAX_SHORTLIST - 1) / MAX_SHORTLIST, weigh_some, sweep);
    for (size_t i = 0; i < sweep->count; i++)
        symmetry_offer(&sweep->symmetry, sweep->shortlist, sweep->batch[i]);
    sweep->count = 0;
}

/* Of the openings that are alike, the lowest uses no colour more than the one before. */
static bool colors_dwindle(const struct code *guess, int pegs)
{
    int used[MAX_COLORS] = {0};
    for (int peg = 0; peg < pegs; peg++)
        used[guess->peg[peg]]++;
    for (int color = 1; color < MAX_COLORS; color++)
        if (used[color] > used[color - 1])
            return false;
    return true;
}

static void consider(struct sweep *sweep, struct code guess)
{
    const bool fits = position_fits(sweep->position, guess);
    if ((sweep->settings->fitting && !fits) || !symmetry_keeps(&sweep->symmetry, &guess))
        return;
    if (sweep->position.count == 0 && sweep->shortlist->limit == 1 &&
        !colors_dwindle(&guess, sweep->position.rules->pegs))
        return;
    sweep->batch[sweep->count++] = (struct choice){.guess = guess, .fits = fits};
    if (sweep->count == BATCH)
        weigh_batch(sweep);
}

static void complete(struct sweep *sweep, struct code guess, int peg)
{
    const struct rules *rules = sweep->position.rules;
    if (peg == rules->pegs) {
        consider(sweep, guess);
        return;
    }
    for (int color = 0; color < rules->colors && !sweep->failed; color++) {
        if (rules->unique && memchr(guess.peg, color, (size_t)peg))
            continue;
        guess.peg[peg] = (uint8_t)color;
        sweep->of_start.pegs = peg + 1;
        if (symmetry_keeps(&sweep->of_start, &guess))
            complete(sweep, guess, peg + 1);
    }
}

bool sweep_guesses(const struct settings *settings, struct pool *pool, struct position position,
                   const struct census *census, struct shortlist *shortlist)
{
    struct facts facts = {.absent = 0};
    if (position.count > 0 && !census_facts(census, &facts))
        return false;
    struct sweep sweep = {.settings = settings,
                          .pool = pool,
                          .position = position,
                          .census = census,
                          .shortlist = shortlist};
    symmetry_of_colors(&sweep.symmetry, position, ~facts.absent);
    symmetry_add_twins(&sweep.symmetry, position);
    sweep.of_start = sweep.symmetry;
    if (shortlist->limit == 1)
        symmetry_add_shuffles(&sweep.symmetry, position);
    complete(&sweep, (struct code){{0}}, 0);
    weigh_batch(&sweep);
    return !sweep.failed;
}
