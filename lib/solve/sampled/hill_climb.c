/* Several climbers each improve a guess a peg or two at a time. They start on a small part of the
 * sample; after each round the best few go on, with more of it. */
#include "solve/sampled/hill_climb.h"

#include <stdlib.h>

enum {
    CLIMBERS = 18,
    ROUNDS = 3,
    SURVIVOR_RATIO = 3, /* one climber in so many goes on to the next round */
    GROWTH_BITS = 2,    /* and the part of the sample grows by this power of two */
    SWAP_PERCENT = 45,  /* of the steps; the others recolour a peg */
    PATIENCE = 150,     /* steps without gain, after which a climber jumps */
    JUMP_STEPS = 3,
    STEP_WORK = 400, /* charged for a step besides its codes, since few codes need few steps */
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
    uint8_t *scores = round->scores + 2 * (size_t)worker * sample->stride;
    struct trial here = {.guess = round->climbers[job].found.best[0].guess, .scores = scores};
    struct trial next = {.scores = scores + sample->stride};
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

bool hill_climb_run(struct hill_climb climb, struct thread_pool *pool, struct shortlist *shortlist)
{
    struct climb_round round = {.climb = climb};
    round.scores = calloc(2 * (size_t)thread_pool_size(pool), climb.sample.stride);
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
        sample_use_first(&round.climb.sample, whole ? climb.sample.count : part);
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
