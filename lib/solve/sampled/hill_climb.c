/* Several climbers each improve a guess a peg or two at a time. They start on a small part of the
 * sample; after each round the best few go on, with more of it. */
#include <stdlib.h>

#include "base/minmax.h"
#include "solve/sampled/sampled.h"

/* What one move may spend. */
struct effort {
    uint64_t work; /* in pairs of a guess and a code */
    size_t sample; /* the most codes to evaluate a guess against */
    bool verifies; /* the best few by the sample are then evaluated against every code */
};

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
    CLIMBERS = 18,
    ROUNDS = 3,
    SURVIVOR_RATIO = 3, /* one climber in so many goes on to the next round */
    GROWTH_BITS = 2,    /* and the part of the sample grows by this power of two */
    SWAP_PERCENT = 45,  /* of the steps; the others recolour a peg */
    PATIENCE = 150,     /* steps without gain, after which a climber jumps */
    JUMP_STEPS = 3,
    STEP_WORK = 400, /* charged for a step besides its codes, since few codes need few steps */

    MAX_ALL_TRIED = 256, /* up to so many codes that fit, each is evaluated as a guess */
    LOWEST_TRIED = 4096, /* in the hope of filling a list with perfect guesses */
    VERIFY_RATIO = 10,   /* of the effort's work to that of verifying one finalist, at the least */
};

struct hill_climb {
    struct position position;
    struct sample sample; /* in random order */
    bool fitting;
    struct effort effort;
    struct random random;
};

struct climber {
    struct random random;
    struct shortlist found; /* it starts each round from the first of these */
};

struct climb_round {
    struct hill_climb climb;
    uint64_t steps;
    uint8_t *scores; /* two rows for each worker */
    struct climber climbers[CLIMBERS];
};

/* Spends 16 of the bits on a number below `bound`. */
static uint8_t pick(uint64_t *bits, int bound)
{
    const uint8_t picked = (uint8_t)((*bits & UINT16_MAX) * (unsigned)bound >> 16);
    *bits >>= 16;
    return picked;
}

static struct code neighbor(const struct rules *rules, struct code guess, struct random *random)
{
    for (;;) {
        uint64_t bits = random_next(random);
        uint8_t *peg = &guess.peg[pick(&bits, rules->pegs)];
        uint8_t *other = &guess.peg[pick(&bits, rules->pegs)];
        uint8_t color = *other;
        if (pick(&bits, 100) >= SWAP_PERCENT) {
            color = pick(&bits, rules->colors);
            other = rules->unique ? memchr(guess.peg, color, (size_t)rules->pegs) : NULL;
        }
        if (color == *peg)
            continue;
        if (other)
            *other = *peg;
        *peg = color;
        return guess;
    }
}

static struct code perturb(const struct hill_climb *climb, struct code guess, int steps,
                           struct random *random)
{
    for (int i = 0; i < steps; i++)
        guess = neighbor(climb->position.rules, guess, random);
    if (climb->fitting && !position_fits(climb->position, guess))
        return climb->sample.codes[random_below(random, climb->sample.count)];
    return guess;
}

static void keep_if_best(const struct hill_climb *climb, const struct trial *trial,
                         struct shortlist *found)
{
    if (found->count < found->limit || trial->cost <= found->best[found->count - 1].cost)
        shortlist_offer(found, (struct choice){trial->cost, trial->guess,
                                               position_fits(climb->position, trial->guess)});
}

static void run_climber(void *context, size_t job, int worker)
{
    struct climb_round *round = context;
    const struct hill_climb *climb = &round->climb;
    const struct sample *sample = &climb->sample;
    struct random random = round->climbers[job].random;
    struct shortlist found = {.limit = MAX_SHORTLIST};
    uint8_t *scores = round->scores + 2 * (size_t)worker * sample->rows.stride;
    struct trial here = {.guess = round->climbers[job].found.best[0].guess, .scores = scores};
    struct trial next = {.scores = scores + sample->rows.stride};
    sample_evaluate(sample, NULL, &here);
    keep_if_best(climb, &here, &found);

    int idle = 0;
    for (uint64_t step = 0; step < round->steps && !sample_all_perfect(sample, &found); step++) {
        const bool jump = ++idle > PATIENCE;
        next.guess = perturb(climb, here.guess, jump ? JUMP_STEPS : 1, &random);
        sample_evaluate(sample, &here, &next);
        keep_if_best(climb, &next, &found);
        if (jump || next.cost < here.cost)
            idle = 0;
        if (jump || next.cost <= here.cost) {
            const struct trial left = here;
            here = next;
            next = left;
        }
    }
    round->climbers[job] = (struct climber){random, found};
}

/* The generators break ties, since qsort() may leave equals in any order. */
static int compare_climbers(const void *first, const void *second)
{
    const struct climber *a = first;
    const struct climber *b = second;
    if (code_equal(a->found.best[0].guess, b->found.best[0].guess))
        return (a->random.state > b->random.state) - (a->random.state < b->random.state);
    return choice_beats(a->found.best, b->found.best) ? -1 : 1;
}

/* Offers the best guesses that it meets, at their cost on the whole sample. */
static bool run_rounds(struct hill_climb climb, struct thread_pool *pool,
                       struct shortlist *shortlist)
{
    struct climb_round round = {.climb = climb};
    round.scores = calloc(2 * (size_t)thread_pool_size(pool), climb.sample.rows.stride);
    if (!round.scores)
        return false;
    for (size_t i = 0; i < CLIMBERS; i++) {
        round.climbers[i].random = (struct random){random_next(&climb.random)};
        round.climbers[i].found.best[0].guess = climb.sample.codes[i % climb.sample.count];
    }

    size_t climbers = CLIMBERS;
    for (int to_come = ROUNDS - 1; to_come >= 0; to_come--, climbers /= SURVIVOR_RATIO) {
        const size_t part = climb.effort.sample >> GROWTH_BITS * to_come;
        const bool whole = part >= climb.sample.count;
        round.climb.sample.count = whole ? climb.sample.count : part;
        round.steps =
            climb.effort.work / ROUNDS / climbers / (round.climb.sample.count + STEP_WORK);
        thread_pool_run(pool, climbers, run_climber, &round);
        qsort(round.climbers, climbers, sizeof *round.climbers, compare_climbers);
        for (size_t i = 0; whole && i < climbers; i++)
            for (int j = 0; j < round.climbers[i].found.count; j++)
                shortlist_offer(shortlist, round.climbers[i].found.best[j]);
    }
    free(round.scores);
    return true;
}

/* The sample must be all the codes that fit, and MAX_ALL_TRIED at most. */
static void offer(const struct hill_climb *climb, struct code guess, struct shortlist *shortlist)
{
    uint8_t scores[MAX_ALL_TRIED + MAX_LANES];
    struct trial trial = {.guess = guess, .scores = scores};
    sample_evaluate(&climb->sample, NULL, &trial);
    shortlist_offer(shortlist,
                    (struct choice){trial.cost, guess, position_fits(climb->position, guess)});
}

/* Evaluates the few codes that fit, and says whether that proves the list: nothing beats a perfect
 * guess that fits, and after those come the lowest perfect ones that do not. */
static bool prove_by_few(const struct hill_climb *climb, struct shortlist *shortlist)
{
    const struct sample *sample = &climb->sample;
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
    const bool affordable = climb->position.rules->colors <= MAX_UNCAPPED_COLORS ||
                            counter_groups_work(counter) <= climb->effort.work / VERIFY_RATIO;
    if (climb->effort.verifies && affordable && climb->sample.count < counter_count(counter) &&
        !evaluate_exactly(counter, climb->sample.strategy, finalists.best, (size_t)finalists.count))
        return false;
    for (int i = 0; i < finalists.count; i++)
        shortlist_offer(shortlist, finalists.best[i]);
    return true;
}

uint64_t effort_pairs(int effort)
{
    return EFFORTS[effort].work;
}

/* The climb is the same however long the list, so the first of ten is the move that is played. */
bool hill_climb_choose(const struct settings *settings, struct thread_pool *pool,
                       struct position position, const struct counter *counter,
                       struct shortlist *shortlist)
{
    struct hill_climb climb = {.position = position,
                               .fitting = settings->fitting,
                               .effort = EFFORTS[settings->effort],
                               .random = random_for_position(settings->seed, position)};
    const size_t count = (size_t)min(counter_count(counter), climb.effort.sample);
    struct code *codes = malloc(count * sizeof *codes);
    if (!codes)
        return false;
    counter_sample(counter, &climb.random, codes, count);
    bool ok = sample_init(&climb.sample, position.rules, settings->strategy, codes, count);
    if (ok && !(count <= MAX_ALL_TRIED && prove_by_few(&climb, shortlist))) {
        shortlist->estimated = true;
        struct shortlist finalists = {.limit = MAX_SHORTLIST};
        ok = run_rounds(climb, pool, &finalists) &&
             verify_finalists(&climb, counter, finalists, shortlist);
    }
    sample_free(&climb.sample);
    free(codes);
    return ok;
}
