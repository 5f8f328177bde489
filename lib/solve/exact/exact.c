#include "solve/exact/exact.h"

#include <stdio.h>
#include <stdlib.h>

#include "solve/exact/sieve.h"

enum {
    BATCH_GUESSES = 256,
    /* Below these, threads and the sifting of single guesses cost more than they save. */
    PAIRS_FOR_THREADS = 1 << 24,
    CANDIDATES_FOR_SIFTING = 128,
};

/* A smaller move is over before anyone could wonder. */
#define PAIRS_FOR_NEWS (UINT64_C(1) << 34)

struct exact {
    struct rules rules;
    bool only_fitting;
    struct observer observer;
    sieve_families *sieve;
    scales_load *load;
    scales_weigh *weigh;
    struct families families;
    struct costs costs;
};

/* The search for one move. */
struct search {
    const struct exact *exact;
    struct candidates candidates;
    struct symmetry symmetry;
    bool sifting; /* each guess is held against the symmetries, not just each family */
    bool newsworthy;
    struct scales *scales;
    int workers;
};

/* Guesses on their way to the scales. */
struct hopper {
    uint8_t columns[MAX_PEGS * BATCH_GUESSES];
    uint32_t count;
};

struct exact *exact_new(const struct rules *rules, const struct settings *settings, bool many_moves)
{
    struct exact *exact = malloc(sizeof *exact);
    if (!exact)
        return NULL;
    exact->rules = *rules;
    exact->only_fitting = settings->fitting;
    exact->observer = settings->observer;
    exact->sieve = KERNEL_PICK(settings->kernel, sieve_families);
    exact->load = KERNEL_PICK(settings->kernel, scales_load);
    exact->weigh = KERNEL_PICK(settings->kernel, scales_weigh);
    costs_start(&exact->costs, rules, settings->strategy);

    const bool lay_out =
        many_moves && !settings->fitting && rules_code_count(rules) <= MAX_LISTED_CODES;
    if (!families_start(&exact->families, rules, lay_out)) {
        exact_free(exact);
        return NULL;
    }
    return exact;
}

void exact_free(struct exact *exact)
{
    if (exact)
        families_free(&exact->families);
    free(exact);
}

static void tell(const struct search *search, int worker, const char *what, size_t done, size_t all)
{
    if (!search->newsworthy || worker != 0)
        return;
    char news[80];
    snprintf(news, sizeof news, "weighing %s, family %zu of %zu", what, done + 1, all);
    search->exact->observer.tell(search->exact->observer.context, news);
}

static void empty_hopper(const struct search *search, struct scales *scales, struct hopper *hopper)
{
    search->exact->weigh(scales, &(struct batch){hopper->columns, BATCH_GUESSES, hopper->count});
    hopper->count = 0;
}

static void feed_hopper(const struct search *search, struct scales *scales, struct hopper *hopper,
                        const struct code *guess)
{
    for (int peg = 0; peg < scales->pegs; peg++)
        hopper->columns[(uint32_t)peg * BATCH_GUESSES + hopper->count] = guess->peg[peg];
    if (++hopper->count == BATCH_GUESSES)
        empty_hopper(search, scales, hopper);
}

static void weigh_run(void *context, size_t run, int worker)
{
    const struct search *search = context;
    struct scales *scales = &search->scales[worker];
    const struct code *code = search->candidates.codes + search->candidates.run_start[run];
    const struct code *end = search->candidates.codes + search->candidates.run_start[run + 1];
    const struct code lowest = family_lowest(scales->pegs, *code);
    tell(search, worker, "the codes that fit", run, search->candidates.runs);
    if (!search->exact->load(scales, &lowest, &scales->to_tie))
        return;

    struct hopper hopper;
    hopper.count = 0;
    for (; code < end; code++)
        if (!search->sifting || symmetry_keeps(&search->symmetry, code))
            feed_hopper(search, scales, &hopper, code);
    empty_hopper(search, scales, &hopper);
}

static void weigh_family(const struct search *search, struct scales *scales,
                         const struct family *family)
{
    const struct exact *exact = search->exact;
    const struct demands *demands = scales_demands(scales, &family->lowest);
    if (!demands || !exact->load(scales, &family->lowest, demands))
        return;
    if (exact->families.columns && !search->sifting) {
        exact->weigh(scales, &(struct batch){exact->families.columns + family->first,
                                             exact->families.stride, family->size});
        return;
    }

    struct hopper hopper;
    hopper.count = 0;
    struct code guess = family->lowest;
    for (bool more = true; more;) {
        const int flaw = search->sifting ? symmetry_flaw(&search->symmetry, &guess) : 0;
        if (flaw > 0) {
            more = family_skip(scales->pegs, &guess, flaw);
        } else {
            feed_hopper(search, scales, &hopper, &guess);
            more = family_next(scales->pegs, &guess) &&
                   (hopper.count > 0 || scales_demands(scales, &guess));
        }
    }
    empty_hopper(search, scales, &hopper);
}

static void weigh_families(void *context, size_t job, int worker)
{
    const struct search *search = context;
    struct scales *scales = &search->scales[worker];
    const struct families *families = &search->exact->families;
    const size_t first = job * MAX_LANES;
    const struct demands *demands = scales_demands(scales, &families->family[first].lowest);
    if (!demands)
        return;
    uint32_t kept = search->exact->sieve(scales, families, first, demands);
    for (; kept; kept &= kept - 1) {
        const size_t family = first + (size_t)__builtin_ctz(kept);
        tell(search, worker, "every guess", family, families->count);
        weigh_family(search, scales, &families->family[family]);
    }
}

/* Each worker starts from the shortlist so far. The best of all does not depend on who found it. */
static void run_pass(struct search *search, struct pool *pool, bool fitting,
                     struct shortlist *shortlist)
{
    for (int worker = 0; worker < search->workers; worker++) {
        struct scales *scales = &search->scales[worker];
        scales->fitting = fitting;
        scales->shortlist = *shortlist;
        scales_calibrate(scales);
    }
    if (fitting)
        pool_run(pool, search->candidates.runs, weigh_run, search);
    else
        pool_run(pool, (search->exact->families.count + MAX_LANES - 1) / MAX_LANES, weigh_families,
                 search);

    for (int worker = 0; worker < search->workers; worker++) {
        const struct shortlist *found = &search->scales[worker].shortlist;
        for (int i = 0; i < found->count; i++)
            shortlist_offer(shortlist, found->best[i]);
    }
}

static void find_symmetry(struct search *search, struct position position, int wanted)
{
    struct symmetry *symmetry = &search->symmetry;
    symmetry_of_colors(symmetry, position, search->candidates.colors);
    if (search->candidates.count < CANDIDATES_FOR_SIFTING)
        return;
    symmetry_add_twins(symmetry, position);
    if (wanted == 1)
        symmetry_add_shuffles(symmetry, position);

    search->sifting = symmetry->shuffle_count > 0 || __builtin_popcount(symmetry->fresh) > 2;
    for (int peg = 0; peg < symmetry->pegs; peg++)
        search->sifting |= symmetry->twin[peg] >= 0;
}

static bool set_up_scales(struct search *search)
{
    const struct exact *exact = search->exact;
    const size_t workers = (size_t)search->workers;
    const size_t words = (size_t)(exact->rules.pegs + 1) * search->candidates.words;
    search->scales = malloc(workers * (sizeof *search->scales + words * sizeof(uint64_t)));
    if (!search->scales)
        return false;

    uint64_t *members = (uint64_t *)(search->scales + workers);
    for (size_t worker = 0; worker < workers; worker++) {
        search->scales[worker] = (struct scales){
            .pegs = exact->rules.pegs,
            .costs = &exact->costs,
            .candidates = &search->candidates,
            .symmetry = &search->symmetry,
            .floor = costs_of_even_split(&exact->costs, search->candidates.count,
                                         exact->costs.answers - 1),
            .to_tie.cost = UINT64_MAX,
            .to_beat.cost = UINT64_MAX,
            .classes.members = members + worker * words,
        };
    }
    return true;
}

/* Either of two candidates tells them apart, and nothing can do better. */
static void choose_among_two(const struct exact *exact, const struct code *candidates, size_t count,
                             struct shortlist *shortlist)
{
    const uint64_t cost = costs_of_group(&exact->costs, 1);
    for (size_t i = 0; i < count; i++)
        shortlist_offer(shortlist, (struct choice){cost, candidates[i], true});
}

bool exact_choose(const struct exact *exact, struct pool *pool, struct position position,
                  const struct code *candidates, size_t count, struct shortlist *shortlist)
{
    if (count <= 2 && shortlist->limit == 1) {
        choose_among_two(exact, candidates, count, shortlist);
        return true;
    }
    const uint64_t pairs = count * rules_code_count(&exact->rules);
    if (pairs < PAIRS_FOR_THREADS)
        pool = NULL;

    struct search search = {.exact = exact,
                            .newsworthy = exact->observer.tell && pairs >= PAIRS_FOR_NEWS,
                            .workers = pool_size(pool)};
    const bool ready =
        candidates_start(&search.candidates, &exact->rules, candidates, (uint32_t)count) &&
        set_up_scales(&search);
    if (ready) {
        /* Candidates first: they win ties, and set a high bar for all the other guesses. */
        find_symmetry(&search, position, shortlist->limit);
        run_pass(&search, pool, true, shortlist);
        if (!exact->only_fitting)
            run_pass(&search, pool, false, shortlist);
    }
    free(search.scales);
    candidates_free(&search.candidates);
    return ready;
}
