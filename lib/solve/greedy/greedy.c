#include "solve/greedy/greedy.h"

#include <stdio.h>
#include <stdlib.h>

#include "solve/greedy/prefilter.h"

enum {
    BATCH_GUESSES = 256,
    /* Below these, threads and checking single guesses against the symmetries cost more than they
       save. */
    PAIRS_FOR_THREADS = 1 << 24,
    CANDIDATES_FOR_SYMMETRY = 128,
};

/* A smaller move is too quick to need a progress line. */
#define PAIRS_FOR_PROGRESS (UINT64_C(1) << 34)

struct greedy {
    struct rules rules;
    struct settings settings;
    struct board_symmetry board_symmetry;
    struct multiset_table multisets;
    struct costs costs;
};

/* The search for one move. */
struct move_search {
    const struct greedy *greedy;
    struct candidate_layout candidates;
    struct symmetry symmetry;
    bool checks_symmetry; /* each guess is held against the symmetries, not just each multiset */
    bool reports;
    struct evaluator *evaluator;
    int workers;
};

/* Guesses that wait to be evaluated as a batch. */
struct batch_buffer {
    uint8_t columns[MAX_PEGS * BATCH_GUESSES];
    uint32_t count;
};

struct greedy *greedy_new(const struct rules *rules, const struct settings *settings,
                          bool many_moves)
{
    struct greedy *greedy = malloc(sizeof *greedy);
    if (!greedy)
        return NULL;
    greedy->rules = *rules;
    greedy->settings = *settings;
    greedy->board_symmetry = board_symmetry_of(rules);
    costs_init(&greedy->costs, rules, settings->strategy);

    const bool lay_out =
        many_moves && !settings->fitting && rules_code_count(rules) <= MAX_LISTED_CODES;
    if (!multiset_table_init(&greedy->multisets, rules, lay_out)) {
        greedy_free(greedy);
        return NULL;
    }
    return greedy;
}

void greedy_free(struct greedy *greedy)
{
    if (greedy)
        multiset_table_free(&greedy->multisets);
    free(greedy);
}

static void report(const struct move_search *search, int worker, const char *what, size_t done,
                   size_t all)
{
    if (!search->reports || worker != 0)
        return;
    char progress[80];
    snprintf(progress, sizeof progress, "evaluating %s, colour set %zu of %zu", what, done + 1,
             all);
    search->greedy->settings.listener.report(search->greedy->settings.listener.context, progress,
                                             -1);
}

static void flush_batch(struct evaluator *evaluator, struct batch_buffer *buffer)
{
    KERNEL_PICK(evaluator->kernel, evaluator_run)
    (evaluator, &(struct guess_batch){buffer->columns, BATCH_GUESSES, buffer->count});
    buffer->count = 0;
}

static void add_to_batch(struct evaluator *evaluator, struct batch_buffer *buffer,
                         const struct code *guess)
{
    for (int peg = 0; peg < evaluator->pegs; peg++)
        buffer->columns[(uint32_t)peg * BATCH_GUESSES + buffer->count] = guess->peg[peg];
    if (++buffer->count == BATCH_GUESSES)
        flush_batch(evaluator, buffer);
}

static void evaluate_run(void *context, size_t run, int worker)
{
    const struct move_search *search = context;
    struct evaluator *evaluator = &search->evaluator[worker];
    const struct code *code = search->candidates.codes + search->candidates.run_start[run];
    const struct code *end = search->candidates.codes + search->candidates.run_start[run + 1];
    const struct code lowest = permutation_lowest(evaluator->pegs, *code);
    report(search, worker, "the codes that fit", run, search->candidates.runs);
    if (!KERNEL_PICK(evaluator->kernel, evaluator_classify)(evaluator, &lowest, &evaluator->to_tie))
        return;

    struct batch_buffer buffer;
    buffer.count = 0;
    for (; code < end; code++)
        if (!search->checks_symmetry || symmetry_keeps(&search->symmetry, code))
            add_to_batch(evaluator, &buffer, code);
    flush_batch(evaluator, &buffer);
}

static void evaluate_multiset(const struct move_search *search, struct evaluator *evaluator,
                              const struct multiset *multiset)
{
    const struct greedy *greedy = search->greedy;
    const struct pruning_bounds *bounds = evaluator_bounds(evaluator, &multiset->lowest);
    if (!bounds ||
        !KERNEL_PICK(evaluator->kernel, evaluator_classify)(evaluator, &multiset->lowest, bounds))
        return;
    if (greedy->multisets.columns && !search->checks_symmetry) {
        KERNEL_PICK(evaluator->kernel, evaluator_run)
        (evaluator, &(struct guess_batch){greedy->multisets.columns + multiset->first,
                                          greedy->multisets.stride, multiset->size});
        return;
    }

    struct batch_buffer buffer;
    buffer.count = 0;
    struct code guess = multiset->lowest;
    for (bool more = true; more;) {
        const int prefix =
            search->checks_symmetry ? symmetry_redundant_prefix(&search->symmetry, &guess) : 0;
        if (prefix > 0) {
            more = permutation_skip(evaluator->pegs, &guess, prefix);
        } else {
            add_to_batch(evaluator, &buffer, &guess);
            more = permutation_next(evaluator->pegs, &guess) &&
                   (buffer.count > 0 || evaluator_bounds(evaluator, &guess));
        }
    }
    flush_batch(evaluator, &buffer);
}

static void evaluate_multisets(void *context, size_t job, int worker)
{
    const struct move_search *search = context;
    struct evaluator *evaluator = &search->evaluator[worker];
    const struct multiset_table *multisets = &search->greedy->multisets;
    const size_t first = job * MAX_LANES;
    const struct pruning_bounds *bounds =
        evaluator_bounds(evaluator, &multisets->multiset[first].lowest);
    if (!bounds)
        return;
    uint64_t kept =
        KERNEL_PICK(evaluator->kernel, prefilter_multisets)(evaluator, multisets, first, bounds);
    for (; kept; kept &= kept - 1) {
        const size_t multiset = first + (size_t)__builtin_ctzll(kept);
        report(search, worker, "every guess", multiset, multisets->count);
        evaluate_multiset(search, evaluator, &multisets->multiset[multiset]);
    }
}

/* Each worker starts from the shortlist so far. The best of all does not depend on who found it. */
static void run_pass(struct move_search *search, struct thread_pool *pool, bool fitting,
                     struct shortlist *shortlist)
{
    for (int worker = 0; worker < search->workers; worker++) {
        struct evaluator *evaluator = &search->evaluator[worker];
        evaluator->fitting = fitting;
        evaluator->shortlist = *shortlist;
        evaluator_update_bounds(evaluator);
    }
    if (fitting)
        thread_pool_run(pool, search->candidates.runs, evaluate_run, search);
    else
        thread_pool_run(pool, (search->greedy->multisets.count + MAX_LANES - 1) / MAX_LANES,
                        evaluate_multisets, search);

    for (int worker = 0; worker < search->workers; worker++) {
        const struct shortlist *found = &search->evaluator[worker].shortlist;
        for (int i = 0; i < found->count; i++)
            shortlist_offer(shortlist, found->best[i]);
    }
}

static void find_symmetry(struct move_search *search, struct position position, int wanted)
{
    struct symmetry *symmetry = &search->symmetry;
    symmetry_of_colors(symmetry, search->greedy->board_symmetry, position,
                       search->candidates.colors);
    if (search->candidates.count < CANDIDATES_FOR_SYMMETRY)
        return;
    symmetry_add_twins(symmetry, position);
    if (wanted == 1)
        symmetry_add_automorphisms(symmetry, position);

    search->checks_symmetry =
        symmetry->automorphism_count > 0 || __builtin_popcountll(symmetry->unguessed) > 2;
    for (int peg = 0; peg < symmetry->pegs; peg++)
        search->checks_symmetry |= symmetry->twin[peg] >= 0;
}

static bool make_evaluators(struct move_search *search)
{
    const struct greedy *greedy = search->greedy;
    const size_t workers = (size_t)search->workers;
    const size_t words = (size_t)(greedy->rules.pegs + 1) * search->candidates.words;
    search->evaluator = malloc(workers * (sizeof *search->evaluator + words * sizeof(uint64_t)));
    if (!search->evaluator)
        return false;

    uint64_t *members = (uint64_t *)(search->evaluator + workers);
    for (size_t worker = 0; worker < workers; worker++) {
        search->evaluator[worker] = (struct evaluator){
            .pegs = greedy->rules.pegs,
            .kernel = greedy->settings.kernel,
            .costs = &greedy->costs,
            .candidates = &search->candidates,
            .symmetry = &search->symmetry,
            .lowest_cost = costs_of_even_split(&greedy->costs, search->candidates.count,
                                               greedy->costs.answers - 1),
            .to_tie.cost = UINT64_MAX,
            .to_beat.cost = UINT64_MAX,
            .classes.members = members + worker * words,
        };
    }
    return true;
}

/* Either of two candidates tells them apart, and nothing can do better. */
static void choose_among_two(const struct greedy *greedy, const struct code *candidates,
                             size_t count, struct shortlist *shortlist)
{
    const uint64_t cost = costs_of_group(&greedy->costs, 1);
    for (size_t i = 0; i < count; i++)
        shortlist_offer(shortlist, (struct choice){cost, candidates[i], true});
}

bool greedy_choose(const struct greedy *greedy, struct thread_pool *pool, struct position position,
                   const struct code *candidates, size_t count, struct shortlist *shortlist)
{
    if (count <= 2 && shortlist->limit == 1) {
        choose_among_two(greedy, candidates, count, shortlist);
        return true;
    }
    const uint64_t pairs = count * rules_code_count(&greedy->rules);
    if (pairs < PAIRS_FOR_THREADS)
        pool = NULL;

    struct move_search search = {.greedy = greedy,
                                 .reports = greedy->settings.listener.report &&
                                            pairs >= PAIRS_FOR_PROGRESS,
                                 .workers = thread_pool_size(pool)};
    const bool ready = candidate_layout_init(&search.candidates, &greedy->rules, candidates,
                                             (uint32_t)count, greedy->multisets.count) &&
                       make_evaluators(&search);
    if (ready) {
        /* Candidates first: they win ties, and give tight pruning bounds for all the other guesses.
         */
        find_symmetry(&search, position, shortlist->limit);
        run_pass(&search, pool, true, shortlist);
        if (!greedy->settings.fitting)
            run_pass(&search, pool, false, shortlist);
    }
    free(search.evaluator);
    candidate_layout_free(&search.candidates);
    return ready;
}
