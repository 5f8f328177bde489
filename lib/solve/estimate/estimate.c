/* Decides how each move is found: exactly where that is cheap, and otherwise by climbing. */
#include "solve/estimate/estimate.h"

#include <stdlib.h>

#include "solve/estimate/climb.h"
#include "solve/estimate/sweep.h"
#include "solve/exact/exact.h"

static const struct effort EFFORTS[MAX_EFFORT + 1] = {
    [1] = {.work = 200000, .sample = 512},
    [2] = {.work = 700000, .sample = 2048},
    [3] = {.work = 2000000, .sample = 4096},
    [4] = {.work = 5000000, .sample = 8192, .settles = true},
    [5] = {.work = 12000000, .sample = 16384, .settles = true},
    [6] = {.work = 30000000, .sample = 32768, .settles = true},
    [7] = {.work = 70000000, .sample = 65536, .settles = true},
    [8] = {.work = 160000000, .sample = 131072, .settles = true},
    [9] = {.work = 400000000, .sample = 262144, .settles = true},
};

enum {
    FEW_CODES = 256,     /* up to here, each code that fits is weighed as a guess */
    LOWEST_TRIED = 4096, /* in the hope of filling a list with perfect guesses */

    /* The exact search gets through this many pairs for one of work, and makes a guess in the time
     * of so many pairs. */
    EXACT_SPEED = 48,
    EXACT_GUESS_PAIRS = 256,
};

struct estimator {
    struct rules rules;
    struct settings settings;
    struct effort effort;
    uint64_t *shares;
    struct exact *exact; /* NULL where no move can afford it */
};

static bool plays_exactly(const struct estimator *estimator, uint64_t codes)
{
    const uint64_t guesses =
        estimator->settings.fitting ? codes : rules_code_count(&estimator->rules);
    return estimator->settings.exact ||
           codes + EXACT_GUESS_PAIRS <= estimator->effort.work * EXACT_SPEED / guesses;
}

struct estimator *estimator_new(const struct rules *rules, const struct settings *settings)
{
    struct estimator *estimator = malloc(sizeof *estimator);
    if (!estimator)
        return NULL;
    const struct effort effort = EFFORTS[settings->effort];
    *estimator = (struct estimator){.rules = *rules,
                                    .settings = *settings,
                                    .effort = effort,
                                    .shares = sample_shares(settings->strategy, effort.sample)};
    bool ready = estimator->shares != NULL;
    if (ready && plays_exactly(estimator, 1)) {
        estimator->exact = exact_new(rules, settings, false);
        ready = estimator->exact != NULL;
    }
    if (ready)
        return estimator;
    estimator_free(estimator);
    return NULL;
}

void estimator_free(struct estimator *estimator)
{
    if (!estimator)
        return;
    exact_free(estimator->exact);
    free(estimator->shares);
    free(estimator);
}

static bool choose_exactly(const struct estimator *estimator, struct pool *pool,
                           struct position position, const struct census *census,
                           struct shortlist *shortlist)
{
    const size_t count = census_count(census);
    struct code *codes = malloc(count * sizeof *codes);
    if (!codes)
        return false;
    census_list(census, codes);
    const bool ok = exact_choose(estimator->exact, pool, position, codes, count, shortlist);
    free(codes);
    return ok;
}

/* The sample must be all the codes that fit, and FEW_CODES at most. */
static void offer(const struct climb *climb, struct code guess, struct shortlist *shortlist)
{
    uint8_t slots[FEW_CODES + MAX_LANES];
    struct trial trial = {.guess = guess, .slots = slots};
    sample_weigh(&climb->sample, NULL, &trial);
    shortlist_offer(shortlist,
                    (struct choice){trial.cost, guess, position_fits(climb->position, guess)});
}

/* Weighs the few codes that fit, and says whether that proves the list: nothing beats a perfect
 * guess that fits, and after those come the lowest perfect ones that do not. */
static bool prove_by_few(const struct climb *climb, struct shortlist *shortlist)
{
    const struct sample *sample = &climb->sample;
    for (size_t i = 0; i < sample->count; i++)
        offer(climb, sample->codes[i], shortlist);
    if (climb->fitting)
        return true;
    if (shortlist->best[0].cost != sample->shares[1])
        return false;

    struct code guess = code_first(climb->position.rules);
    for (int i = 0; i < LOWEST_TRIED && !sample_all_perfect(sample, shortlist); i++) {
        offer(climb, guess, shortlist);
        if (!code_next(climb->position.rules, &guess))
            break;
    }
    return sample_all_perfect(sample, shortlist);
}

/* Offers the finalists: at their true costs if the effort allows, as a sample flatters some. */
static bool settle(const struct climb *climb, const struct census *census,
                   struct shortlist finalists, struct shortlist *shortlist)
{
    if (climb->effort.settles && climb->sample.count < census_count(census) &&
        !weigh_exactly(census, climb->sample.strategy, finalists.best, (size_t)finalists.count))
        return false;
    for (int i = 0; i < finalists.count; i++)
        shortlist_offer(shortlist, finalists.best[i]);
    return true;
}

/* The climb is the same however long the list, so the first of ten is the move that is played. */
static bool search(const struct climb *climb, struct pool *pool, const struct census *census,
                   struct shortlist *shortlist)
{
    if (census_count(census) <= FEW_CODES && prove_by_few(climb, shortlist))
        return true;
    shortlist->estimated = true;
    struct shortlist finalists = {.limit = MAX_SHORTLIST};
    return climb_for_guesses(*climb, pool, &finalists) &&
           settle(climb, census, finalists, shortlist);
}

static bool choose_by_sample(const struct estimator *estimator, struct pool *pool,
                             struct position position, const struct census *census,
                             struct shortlist *shortlist)
{
    const uint64_t fitting = census_count(census);
    const size_t count = fitting < estimator->effort.sample ? fitting : estimator->effort.sample;
    struct code *codes = malloc(count * sizeof *codes);
    if (!codes)
        return false;
    struct climb climb = {.position = position,
                          .sample = {.pegs = estimator->rules.pegs,
                                     .colors = estimator->rules.colors,
                                     .strategy = estimator->settings.strategy,
                                     .codes = codes,
                                     .count = count,
                                     .shares = estimator->shares},
                          .fitting = estimator->settings.fitting,
                          .effort = estimator->effort,
                          .random = random_for_position(estimator->settings.seed, position)};
    census_sample(census, &climb.random, codes, count);
    const bool ok = sample_lay_out(&climb.sample) && search(&climb, pool, census, shortlist);
    free(climb.sample.rows);
    free(codes);
    return ok;
}

bool estimator_choose(const struct estimator *estimator, struct pool *pool,
                      struct position position, const struct census *census,
                      struct shortlist *shortlist)
{
    const uint64_t codes = census_count(census);
    const bool exact = plays_exactly(estimator, codes);
    shortlist->estimated = false;
    if (position.count == 0 || (exact && codes > MAX_LISTED_CODES))
        return sweep_guesses(&estimator->settings, pool, position, census, shortlist);
    if (exact)
        return choose_exactly(estimator, pool, position, census, shortlist);
    return choose_by_sample(estimator, pool, position, census, shortlist);
}
