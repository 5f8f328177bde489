#include "solve/sampled/exhaustive.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>

#include "base/minmax.h"
#include "solve/core/symmetry.h"

enum {
    MAX_BATCH = 64 * MAX_SHORTLIST,
    JOBS_FOR_THREAD = 2, /* in a batch: few, since progress is reported between batches */
    PROBES = 16384,
};

struct enumeration {
    const struct settings *settings;
    struct thread_pool *pool;
    struct position position;
    const struct counter *counter;
    struct shortlist *shortlist;
    struct symmetry symmetry;
    struct symmetry of_start; /* without automorphisms, so it can judge a guess by its first pegs */
    struct choice batch[MAX_BATCH];
    size_t count, batch_size;
    uint64_t reached; /* the guesses that `of_start` has kept so far */
    double estimate;  /* of how many it will keep; 0 if there are no reports */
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

static void report_progress(const struct enumeration *enumeration)
{
    const struct progress_listener *listener = &enumeration->settings->listener;
    const double done = (double)enumeration->reached / enumeration->estimate;
    char line[64];
    snprintf(line, sizeof line, "%" PRIu64 " guesses tried", enumeration->reached);
    listener->report(listener->context, line, done < 1 ? done : 1);
}

static void evaluate_batch(struct enumeration *enumeration)
{
    thread_pool_run(enumeration->pool, (enumeration->count + MAX_SHORTLIST - 1) / MAX_SHORTLIST,
                    evaluate_some, enumeration);
    for (size_t i = 0; i < enumeration->count; i++)
        symmetry_offer(&enumeration->symmetry, enumeration->shortlist, enumeration->batch[i]);
    enumeration->count = 0;
    if (enumeration->estimate > 0)
        report_progress(enumeration);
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
    enumeration->reached++;
    const bool fits = position_fits(enumeration->position, guess);
    if ((enumeration->settings->fitting && !fits) ||
        !symmetry_keeps(&enumeration->symmetry, &guess))
        return;
    if (enumeration->position.count == 0 && enumeration->shortlist->limit == 1 &&
        !counts_descend(&guess, enumeration->position.rules->pegs))
        return;
    enumeration->batch[enumeration->count++] = (struct choice){.guess = guess, .fits = fits};
    if (enumeration->count == enumeration->batch_size)
        evaluate_batch(enumeration);
}

/* Writes the colours that the peg may take after those before it, and returns how many. */
static int next_colors(struct enumeration *enumeration, struct code guess, int peg, uint8_t *colors)
{
    const struct rules *rules = enumeration->position.rules;
    int count = 0;
    enumeration->of_start.pegs = peg + 1;
    for (int color = 0; color < rules->colors; color++) {
        guess.peg[peg] = (uint8_t)color;
        if (!(rules->unique && memchr(guess.peg, color, (size_t)peg)) &&
            symmetry_keeps(&enumeration->of_start, &guess))
            colors[count++] = (uint8_t)color;
    }
    return count;
}

static void complete(struct enumeration *enumeration, struct code guess, int peg)
{
    if (peg == enumeration->position.rules->pegs) {
        consider(enumeration, guess);
        return;
    }
    uint8_t colors[MAX_COLORS];
    const int count = next_colors(enumeration, guess, peg, colors);
    for (int i = 0; i < count && !enumeration->failed; i++) {
        guess.peg[peg] = colors[i];
        complete(enumeration, guess, peg + 1);
    }
}

/* Knuth's estimate of the leaves of a tree: the mean product of the choices on a random path. */
static double estimate_guesses(struct enumeration *enumeration)
{
    struct random random = {0};
    double sum = 0;
    for (int probe = 0; probe < PROBES; probe++) {
        struct code guess = {{0}};
        double product = 1;
        for (int peg = 0; peg < enumeration->position.rules->pegs && product > 0; peg++) {
            uint8_t colors[MAX_COLORS];
            const int count = next_colors(enumeration, guess, peg, colors);
            if (count > 0)
                guess.peg[peg] = colors[random_below(&random, (uint64_t)count)];
            product *= count;
        }
        sum += product;
    }
    return sum / PROBES;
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
    enumeration.batch_size =
        (size_t)min(MAX_BATCH, thread_pool_size(pool) * JOBS_FOR_THREAD * MAX_SHORTLIST);
    if (settings->listener.report && position.count > 0)
        enumeration.estimate = estimate_guesses(&enumeration);
    complete(&enumeration, (struct code){{0}}, 0);
    evaluate_batch(&enumeration);
    return !enumeration.failed;
}
