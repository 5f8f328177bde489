#include "solve/greedy/multiset_search.h"

#include <stdlib.h>

#include "solve/greedy/prefilter.h"

enum { BATCH_GUESSES = 256 };

struct multiset_search {
    const struct move_search *move;
    const struct multiset_table *multisets;
    struct candidate_layout candidates;
    struct evaluator *evaluator;
};

/* Guesses that wait to be evaluated as a batch. */
struct batch_buffer {
    uint8_t columns[MAX_PEGS * BATCH_GUESSES];
    uint32_t count;
};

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
    const struct multiset_search *search = context;
    struct evaluator *evaluator = &search->evaluator[worker];
    const struct code *code = search->candidates.codes + search->candidates.run_start[run];
    const struct code *end = search->candidates.codes + search->candidates.run_start[run + 1];
    const struct code lowest = permutation_lowest(evaluator->pegs, *code);
    move_search_report(search->move, worker, run, search->candidates.runs);
    if (!KERNEL_PICK(evaluator->kernel, evaluator_classify)(evaluator, &lowest,
                                                            &evaluator->ranking->to_tie))
        return;

    struct batch_buffer buffer;
    buffer.count = 0;
    for (; code < end; code++)
        if (!search->move->checks_symmetry || symmetry_keeps(&search->move->symmetry, code))
            add_to_batch(evaluator, &buffer, code);
    flush_batch(evaluator, &buffer);
}

static void evaluate_multiset(const struct multiset_search *search, struct evaluator *evaluator,
                              const struct multiset *multiset)
{
    const struct pruning_bounds *bounds = ranking_bounds(evaluator->ranking, &multiset->lowest);
    if (!bounds ||
        !KERNEL_PICK(evaluator->kernel, evaluator_classify)(evaluator, &multiset->lowest, bounds))
        return;
    if (search->multisets->columns && !search->move->checks_symmetry) {
        KERNEL_PICK(evaluator->kernel, evaluator_run)
        (evaluator, &(struct guess_batch){search->multisets->columns + multiset->first,
                                          search->multisets->stride, multiset->size});
        return;
    }

    struct batch_buffer buffer;
    buffer.count = 0;
    struct code guess = multiset->lowest;
    for (bool more = true; more;) {
        const int prefix = search->move->checks_symmetry
                               ? symmetry_redundant_prefix(&search->move->symmetry, &guess)
                               : 0;
        if (prefix > 0) {
            more = permutation_skip(evaluator->pegs, &guess, prefix);
        } else {
            add_to_batch(evaluator, &buffer, &guess);
            more = permutation_next(evaluator->pegs, &guess) &&
                   (buffer.count > 0 || ranking_bounds(evaluator->ranking, &guess));
        }
    }
    flush_batch(evaluator, &buffer);
}

static void evaluate_multisets(void *context, size_t job, int worker)
{
    const struct multiset_search *search = context;
    struct evaluator *evaluator = &search->evaluator[worker];
    const struct multiset_table *multisets = search->multisets;
    const size_t first = job * MAX_LANES;
    const struct pruning_bounds *bounds =
        ranking_bounds(evaluator->ranking, &multisets->multiset[first].lowest);
    if (!bounds)
        return;
    uint64_t kept =
        KERNEL_PICK(evaluator->kernel, prefilter_multisets)(evaluator, multisets, first, bounds);
    for (; kept; kept &= kept - 1) {
        const size_t multiset = first + (size_t)__builtin_ctzll(kept);
        move_search_report(search->move, worker, multiset, multisets->count);
        evaluate_multiset(search, evaluator, &multisets->multiset[multiset]);
    }
}

static bool make_evaluators(struct multiset_search *search)
{
    const struct move_search *move = search->move;
    const size_t workers = (size_t)thread_pool_size(move->pool);
    const size_t words = (size_t)(move->rules->pegs + 1) * search->candidates.words;
    search->evaluator = malloc(workers * (sizeof *search->evaluator + words * sizeof(uint64_t)));
    if (!search->evaluator)
        return false;

    uint64_t *members = (uint64_t *)(search->evaluator + workers);
    for (size_t worker = 0; worker < workers; worker++) {
        search->evaluator[worker] = (struct evaluator){
            .pegs = move->rules->pegs,
            .kernel = move->settings->kernel,
            .costs = move->costs,
            .candidates = &search->candidates,
            .ranking = &move->ranking[worker],
            .classes.members = members + worker * words,
        };
    }
    return true;
}

bool multiset_search_run(struct move_search *move, const struct multiset_table *multisets)
{
    struct multiset_search search = {.move = move, .multisets = multisets};
    const bool ready =
        candidate_layout_init(&search.candidates, move->rules, move->candidates, move->count,
                              multisets->count ? multisets->count : move->count) &&
        make_evaluators(&search);
    if (ready) {
        move_search_pass(move, true, search.candidates.runs, evaluate_run, &search);
        if (!move->settings->fitting)
            move_search_pass(move, false, (multisets->count + MAX_LANES - 1) / MAX_LANES,
                             evaluate_multisets, &search);
    }
    free(search.evaluator);
    candidate_layout_free(&search.candidates);
    return ready;
}
