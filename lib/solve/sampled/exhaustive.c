#include "solve/sampled/exhaustive.h"

#include <stdatomic.h>

#include "solve/core/symmetry.h"

enum { BATCH = 64 * MAX_SHORTLIST };

struct enumeration {
    const struct settings *settings;
    struct thread_pool *pool;
    struct position position;
    const struct counter *counter;
    struct shortlist *shortlist;
    struct symmetry symmetry;
    struct symmetry of_start; /* without automorphisms, so it can judge a guess by its first pegs */
    struct choice batch[BATCH];
    size_t count;
    atomic_bool failed;
};

bool evaluate_exactly(const struct counter *counter, enum strategy strategy, struct choice *choices,
                      size_t count)
{
    struct code guesses[MAX_SHORTLIST] = {{{0}}};
    struct groups groups[MAX_SHORTLIST];
    for (size_t i = 0; i < count; i++)
        guesses[i] = choices[i].guess;
    if (!counter_groups_of_each(counter, guesses, count, groups))
        return false;
    for (size_t i = 0; i < count; i++)
        choices[i].cost = groups_cost(&groups[i], strategy);
    return true;
}

static void evaluate_some(void *context, size_t job, int worker)
{
    (void)worker;
    struct enumeration *enumeration = context;
    const size_t first = job * MAX_SHORTLIST;
    const size_t left = enumeration->count - first;
    if (!evaluate_exactly(enumeration->counter, enumeration->settings->strategy,
                          &enumeration->batch[first], left < MAX_SHORTLIST ? left : MAX_SHORTLIST))
        enumeration->failed = true;
}

static void evaluate_batch(struct enumeration *enumeration)
{
    thread_pool_run(enumeration->pool, (enumeration->count + MAX_SHORTLIST - 1) / MAX_SHORTLIST,
                    evaluate_some, enumeration);
    for (size_t i = 0; i < enumeration->count; i++)
        symmetry_offer(&enumeration->symmetry, enumeration->shortlist, enumeration->batch[i]);
    enumeration->count = 0;
}

/* Of the openings that are alike, the lowest uses no colour more than the one before. */
static bool counts_descend(const struct code *guess, int pegs)
{
    int used[MAX_COLORS] = {0};
    for (int peg = 0; peg < pegs; peg++)
        used[guess->peg[peg]]++;
    for (int color = 1; color < MAX_COLORS; color++)
        if (used[color] > used[color - 1])
            return false;
    return true;
}

static void consider(struct enumeration *enumeration, struct code guess)
{
    const bool fits = position_fits(enumeration->position, guess);
    if ((enumeration->settings->fitting && !fits) ||
        !symmetry_keeps(&enumeration->symmetry, &guess))
        return;
    if (enumeration->position.count == 0 && enumeration->shortlist->limit == 1 &&
        !counts_descend(&guess, enumeration->position.rules->pegs))
        return;
    enumeration->batch[enumeration->count++] = (struct choice){.guess = guess, .fits = fits};
    if (enumeration->count == BATCH)
        evaluate_batch(enumeration);
}

static void complete(struct enumeration *enumeration, struct code guess, int peg)
{
    const struct rules *rules = enumeration->position.rules;
    if (peg == rules->pegs) {
        consider(enumeration, guess);
        return;
    }
    for (int color = 0; color < rules->colors && !enumeration->failed; color++) {
        if (rules->unique && memchr(guess.peg, color, (size_t)peg))
            continue;
        guess.peg[peg] = (uint8_t)color;
        enumeration->of_start.pegs = peg + 1;
        if (symmetry_keeps(&enumeration->of_start, &guess))
            complete(enumeration, guess, peg + 1);
    }
}

bool evaluate_every_guess(const struct settings *settings, struct thread_pool *pool,
                          struct position position, const struct counter *counter,
                          struct shortlist *shortlist)
{
    struct facts facts = {.absent = 0};
    if (position.count > 0 && !counter_facts(counter, &facts))
        return false;
    struct enumeration enumeration = {.settings = settings,
                                      .pool = pool,
                                      .position = position,
                                      .counter = counter,
                                      .shortlist = shortlist};
    symmetry_of_colors(&enumeration.symmetry, board_symmetry_of(position.rules), position,
                       ~facts.absent);
    symmetry_add_twins(&enumeration.symmetry, position);
    enumeration.of_start = enumeration.symmetry;
    if (shortlist->limit == 1)
        symmetry_add_automorphisms(&enumeration.symmetry, position);
    complete(&enumeration, (struct code){{0}}, 0);
    evaluate_batch(&enumeration);
    return !enumeration.failed;
}
