#include "solve/greedy/plain_search.h"

#include <stdlib.h>

#include "solve/greedy/plain_evaluator.h"

enum { BATCH_GUESSES = 512, MAX_JOBS = 1 << 16 };

struct plain_search {
    const struct move_search *move;
    const struct guess_table *guesses;
    struct guess_batch candidates;
    uint64_t job_guesses; /* in a job of the pass over every guess */
    uint32_t *counters;   /* two for each score and worker */
    size_t scores;
};

static void put_code(uint8_t *columns, size_t stride, int pegs, size_t at, const struct code *code)
{
    for (int peg = 0; peg < pegs; peg++)
        columns[(size_t)peg * stride + at] = code->peg[peg];
}

/* Lays out the `count` secrets from rank `first` up. */
static void put_codes(uint8_t *columns, size_t stride, const struct rules *rules, uint64_t first,
                      size_t count)
{
    struct code code = code_at(rules, first);
    for (size_t i = 0; i < count; i++) {
        const struct code *listed = rules->secrets.codes;
        put_code(columns, stride, rules->pegs, i, listed ? &listed[first + i] : &code);
        if (!listed)
            code_next(rules, &code);
    }
}

void guess_table_init(struct guess_table *table, const struct rules *rules, bool lay_out)
{
    const size_t count = (size_t)rules_guess_count(rules);
    table->rules = rules_of_guesses(rules);
    table->stride = count + MAX_LANES;
    table->columns = lay_out ? calloc((size_t)rules->pegs, table->stride) : NULL;
    if (table->columns)
        put_codes(table->columns, table->stride, &table->rules, 0, count);
}

static void evaluate(const struct plain_search *search, int worker, struct guess_batch guesses)
{
    const struct move_search *move = search->move;
    uint32_t *counters = search->counters + 2 * search->scores * (size_t)worker;
    const struct plain_evaluator evaluator = {.rules = move->rules,
                                              .candidates = search->candidates,
                                              .ranking = &move->ranking[worker],
                                              .checks_symmetry = move->checks_symmetry,
                                              .group_size = counters,
                                              .scores_met = counters + search->scores};
    KERNEL_PICK(move->settings->kernel, plain_evaluator_run)(&evaluator, &guesses);
}

static void evaluate_candidates(void *context, size_t job, int worker)
{
    const struct plain_search *search = context;
    const struct guess_batch *all = &search->candidates;
    const uint32_t first = (uint32_t)job * MAX_LANES;
    move_search_report(search->move, worker, first, all->count);
    evaluate(search, worker,
             (struct guess_batch){all->columns + first, all->stride,
                                  min(all->count - first, MAX_LANES)});
}

static void evaluate_guesses(void *context, size_t job, int worker)
{
    const struct plain_search *search = context;
    const struct guess_table *table = search->guesses;
    const uint64_t all = search->move->guesses;
    const uint64_t end = min((job + 1) * search->job_guesses, all);
    for (uint64_t first = job * search->job_guesses; first < end; first += BATCH_GUESSES) {
        const struct code lowest = code_at(&table->rules, first);
        if (!ranking_bounds(&search->move->ranking[worker], &lowest))
            return;
        move_search_report(search->move, worker, first, all);
        const uint32_t count = (uint32_t)min(end - first, BATCH_GUESSES);
        if (table->columns) {
            evaluate(search, worker,
                     (struct guess_batch){table->columns + first, table->stride, count});
        } else {
            uint8_t columns[MAX_PEGS * BATCH_GUESSES] = {0};
            put_codes(columns, BATCH_GUESSES, &table->rules, first, count);
            evaluate(search, worker, (struct guess_batch){columns, BATCH_GUESSES, count});
        }
    }
}

bool plain_search_run(struct move_search *move, const struct guess_table *guesses)
{
    const int pegs = move->rules->pegs;
    const size_t stride = move->count + MAX_LANES;
    /* The spare counters let the kernel write past the last score, and keep workers apart. */
    const size_t scores = (size_t)score_count(move->rules) + MAX_LANES;
    uint8_t *columns = calloc((size_t)pegs, stride);
    struct plain_search search = {
        .move = move,
        .guesses = guesses,
        .candidates = {columns, stride, move->count},
        .job_guesses = max(move->guesses / MAX_JOBS, BATCH_GUESSES),
        .counters = calloc(2 * scores * (size_t)thread_pool_size(move->pool), sizeof(uint32_t)),
        .scores = scores,
    };
    const bool ready = columns && search.counters;
    if (ready) {
        for (uint32_t i = 0; i < move->count; i++)
            put_code(columns, stride, pegs, i, &move->candidates[i]);
        move_search_pass(move, true, (move->count + MAX_LANES - 1) / MAX_LANES, evaluate_candidates,
                         &search);
        if (guesses && !move_search_is_over(move))
            move_search_pass(
                move, false,
                (size_t)((move->guesses + search.job_guesses - 1) / search.job_guesses),
                evaluate_guesses, &search);
    }
    free(search.counters);
    free(columns);
    return ready;
}
