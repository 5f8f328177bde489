/* Decides how each move is found: exactly where that is cheap, and otherwise by climbing. */
#include "solve/sampled/sampled.h"

#include <stdlib.h>

#include "base/minmax.h"
#include "solve/sampled/exhaustive.h"
#include "solve/sampled/hill_climb.h"

static const struct effort EFFORTS[MAX_EFFORT + 1] = {
    [1] = {.work = 200000, .sample = 512},
    [2] = {.work = 700000, .sample = 2048},
    [3] = {.work = 2000000, .sample = 4096},
    [4] = {.work = 5000000, .sample = 8192, .verifies = true},
    [5] = {.work = 12000000, .sample = 16384, .verifies = true},
    [6] = {.work = 30000000, .sample = 32768, .verifies = true},
    [7] = {.work = 70000000, .sample = 65536, .verifies = true},
    [8] = {.work = 160000000, .sample = 131072, .verifies = true},
    [9] = {.work = 400000000, .sample = 262144, .verifies = true},
};

enum {
    FEW_CODES = 256,     /* up to here, each code that fits is evaluated as a guess */
    LOWEST_TRIED = 4096, /* in the hope of filling a list with perfect guesses */
    VERIFY_RATIO = 10,   /* of the effort's work to that of verifying one finalist, at the least */
};

/* The exact search gets through so many pairs for one of work, and makes a guess in the time of so
 * many pairs. It is slower under blacks, where it cannot rule guesses out by their colours. */
static const struct exact_speed {
    uint64_t pairs, guess_pairs;
} SPEED_WITH_WHITES = {48, 256}, SPEED_WITHOUT_WHITES = {4, 64};

struct sampled {
    struct rules rules;
    struct settings settings; /* with `entropy` in place of `lookahead` */
    struct effort effort;
    uint64_t *group_costs;          /* what the climbs use: either these */
    struct total_costs total_costs; /* or these */
    struct greedy *greedy;          /* NULL where no move can afford it */
};

static bool plays_exactly(const struct sampled *sampled, uint64_t codes)
{
    const uint64_t guesses = sampled->settings.fitting ? codes : rules_code_count(&sampled->rules);
    const struct exact_speed speed =
        scores_count_whites(&sampled->rules) ? SPEED_WITH_WHITES : SPEED_WITHOUT_WHITES;
    return sampled->settings.exact ||
           codes + speed.guess_pairs <= sampled->effort.work * speed.pairs / guesses;
}

struct sampled *sampled_new(const struct rules *rules, const struct settings *settings)
{
    struct sampled *sampled = malloc(sizeof *sampled);
    if (!sampled)
        return NULL;
    /* With more colours than pegs the colours are the hard part, and entropy does better. */
    const bool by_total = settings->strategy == STRATEGY_LOOKAHEAD && scores_count_whites(rules) &&
                          rules->colors <= rules->pegs;
    const struct effort effort = EFFORTS[min(settings->effort + by_total, MAX_EFFORT)];
    *sampled = (struct sampled){.rules = *rules, .settings = *settings, .effort = effort};
    if (settings->strategy == STRATEGY_LOOKAHEAD)
        sampled->settings.strategy = STRATEGY_ENTROPY;
    bool ready;
    if (by_total) {
        sampled->effort.verifies = false; /* exact groups do not show their multisets */
        ready = total_costs_init(&sampled->total_costs, effort.sample);
    } else {
        sampled->group_costs = sample_group_costs(sampled->settings.strategy, effort.sample);
        ready = sampled->group_costs != NULL;
    }
    if (ready && plays_exactly(sampled, 1)) {
        sampled->greedy = greedy_new(rules, &sampled->settings, false);
        ready = sampled->greedy != NULL;
    }
    if (ready)
        return sampled;
    sampled_free(sampled);
    return NULL;
}

void sampled_free(struct sampled *sampled)
{
    if (!sampled)
        return;
    greedy_free(sampled->greedy);
    free(sampled->group_costs);
    total_costs_free(&sampled->total_costs);
    free(sampled);
}

const struct greedy *sampled_exact_search(const struct sampled *sampled, uint64_t codes)
{
    return plays_exactly(sampled, codes) ? sampled->greedy : NULL;
}

static bool choose_exactly(const struct sampled *sampled, struct thread_pool *pool,
                           struct position position, const struct counter *counter,
                           struct shortlist *shortlist)
{
    const size_t count = counter_count(counter);
    struct code *codes = malloc(count * sizeof *codes);
    if (!codes)
        return false;
    counter_list(counter, codes);
    qsort(codes, count, sizeof *codes, code_order);
    const bool ok = greedy_choose(sampled->greedy, pool, position, codes, count, shortlist);
    free(codes);
    return ok;
}

/* The sample must be all the codes that fit, and FEW_CODES at most. */
static void offer(const struct hill_climb *climb, struct code guess, struct shortlist *shortlist)
{
    uint8_t scores[FEW_CODES + MAX_LANES];
    struct trial trial = {.guess = guess, .scores = scores};
    sample_evaluate(&climb->sample, NULL, &trial);
    shortlist_offer(shortlist,
                    (struct choice){trial.cost, guess, position_fits(climb->position, guess)});
}

/* Evaluates the few codes that fit, and says whether that proves the list: nothing beats a perfect
 * guess that fits, and after those come the lowest perfect ones that do not. */
static bool prove_by_few(struct hill_climb *climb, struct shortlist *shortlist)
{
    struct sample *sample = &climb->sample;
    sample_use_first(sample, sample->count);
    for (size_t i = 0; i < sample->count; i++)
        offer(climb, sample->codes[i], shortlist);
    if (climb->fitting)
        return true;
    if (shortlist->best[0].cost != sample->group_costs[1])
        return false;

    struct code guess = code_first(climb->position.rules);
    for (int i = 0; i < LOWEST_TRIED && !sample_all_perfect(sample, shortlist); i++) {
        offer(climb, guess, shortlist);
        if (!code_next(climb->position.rules, &guess))
            break;
    }
    return sample_all_perfect(sample, shortlist);
}

/* Offers the finalists: at their true costs if the effort allows, since the winners on a sample
 * were partly lucky. */
static bool verify_finalists(const struct hill_climb *climb, const struct counter *counter,
                             struct shortlist finalists, struct shortlist *shortlist)
{
    const bool affordable = climb->sample.colors <= FEW_COLORS ||
                            counter_groups_work(counter) <= climb->effort.work / VERIFY_RATIO;
    if (climb->effort.verifies && affordable && climb->sample.count < counter_count(counter) &&
        !evaluate_exactly(counter, climb->sample.strategy, finalists.best, (size_t)finalists.count))
        return false;
    for (int i = 0; i < finalists.count; i++)
        shortlist_offer(shortlist, finalists.best[i]);
    return true;
}

/* The climb is the same however long the list, so the first of ten is the move that is played. */
static bool search(struct hill_climb *climb, struct thread_pool *pool,
                   const struct counter *counter, struct shortlist *shortlist)
{
    if (counter_count(counter) <= FEW_CODES && prove_by_few(climb, shortlist))
        return true;
    shortlist->estimated = true;
    struct shortlist finalists = {.limit = MAX_SHORTLIST};
    return hill_climb_run(*climb, pool, &finalists) &&
           verify_finalists(climb, counter, finalists, shortlist);
}

static bool choose_by_sample(const struct sampled *sampled, struct thread_pool *pool,
                             struct position position, const struct counter *counter,
                             struct shortlist *shortlist)
{
    const uint64_t fitting = counter_count(counter);
    const size_t count = fitting < sampled->effort.sample ? fitting : sampled->effort.sample;
    struct code *codes = malloc(count * sizeof *codes);
    if (!codes)
        return false;
    struct hill_climb climb = {.position = position,
                               .sample = {.pegs = sampled->rules.pegs,
                                          .colors = sampled->rules.colors,
                                          .whites = scores_count_whites(&sampled->rules),
                                          .strategy = sampled->settings.strategy,
                                          .codes = codes,
                                          .count = count,
                                          .group_costs = sampled->group_costs},
                               .fitting = sampled->settings.fitting,
                               .effort = sampled->effort,
                               .random = random_for_position(sampled->settings.seed, position)};
    if (sampled->total_costs.of_group) {
        climb.sample.total_costs = &sampled->total_costs;
        climb.sample.group_costs = sampled->total_costs.of_group;
    }
    counter_sample(counter, &climb.random, codes, count);
    const bool ok = sample_lay_out(&climb.sample) && search(&climb, pool, counter, shortlist);
    sample_free(&climb.sample);
    free(codes);
    return ok;
}

bool sampled_choose(const struct sampled *sampled, struct thread_pool *pool,
                    struct position position, const struct counter *counter,
                    struct shortlist *shortlist)
{
    const uint64_t codes = counter_count(counter);
    const bool exact = plays_exactly(sampled, codes);
    shortlist->estimated = false;
    if (position.count == 0 || (exact && codes > MAX_LISTED_CODES))
        return evaluate_every_guess(&sampled->settings, pool, position, counter, shortlist);
    if (exact)
        return choose_exactly(sampled, pool, position, counter, shortlist);
    return choose_by_sample(sampled, pool, position, counter, shortlist);
}
