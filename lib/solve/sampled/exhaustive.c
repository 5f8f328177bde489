/* The exact move where too many codes fit to list them: at the opening, or when it is demanded. */
#include <inttypes.h>
#include <stdatomic.h>

#include "base/minmax.h"
#include "solve/core/symmetry.h"
#include "solve/sampled/sampled.h"

enum {
    MAX_BATCH = 64 * MAX_SHORTLIST,
    JOBS_FOR_THREAD = 2, /* in a batch: few, since progress is reported between batches */
};

struct enumeration {
    const struct settings *settings;
    struct thread_pool *pool;
    struct position position;
    const struct counter *counter;
    struct shortlist *shortlist;
    struct symmetry symmetry;
    struct choice batch[MAX_BATCH];
    size_t count, batch_size;
    uint64_t reached; /* the guesses met so far */
    double estimate;  /* of how many there are; 0 if there are no reports */
    atomic_bool failed;
};

bool evaluate_exactly(const struct counter *counter, enum strategy strategy, struct choice *choices,
                      size_t count)
{
    struct code guesses[MAX_SHORTLIST] = {{{0}}};
    struct groups groups[MAX_SHORTLIST];
    for (size_t i = 0; i < count; i++)
        guesses[i] = choices[i].guess;
    if (!counter_groups(counter, guesses, count, groups))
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
    if (enumeration->estimate <= 0)
        return;

    const struct progress_listener *listener = &enumeration->settings->listener;
    const double share = (double)enumeration->reached / enumeration->estimate,
                 done = share < 1 ? share : 1;
    /* The guesses that fit come in clusters, so their share says little of the time left. */
    listener->report(listener->context,
                     string_format("%" PRIu64 " guesses tried", enumeration->reached).text,
                     enumeration->settings->fitting ? -1 : done);
}

static bool consider(void *context, struct code guess)
{
    struct enumeration *enumeration = context;
    enumeration->reached++;
    const bool fits = position_fits(enumeration->position, guess);
    if (fits || !enumeration->settings->fitting)
        enumeration->batch[enumeration->count++] = (struct choice){.guess = guess, .fits = fits};
    if (enumeration->count == enumeration->batch_size)
        evaluate_batch(enumeration);
    return !enumeration->failed;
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
    if (shortlist->limit == 1)
        symmetry_add_all(&enumeration.symmetry, position);
    enumeration.batch_size =
        (size_t)min(MAX_BATCH, thread_pool_size(pool) * JOBS_FOR_THREAD * MAX_SHORTLIST);
    if (settings->listener.report && position.count > 0)
        enumeration.estimate = moves_estimate(&enumeration.symmetry, position.rules);
    moves_each(&enumeration.symmetry, position.rules, consider, &enumeration);
    evaluate_batch(&enumeration);
    return !enumeration.failed;
}
