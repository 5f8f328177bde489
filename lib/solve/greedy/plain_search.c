#include "solve/greedy/plain_search.h"

#include <stdlib.h>

enum { BATCH_GUESSES = 512, MAX_JOBS = 1 << 16, CANDIDATES_FOR_SETS = 64 };

void lay_out_guesses(struct code_rows *rows, struct position position, uint64_t first, uint64_t end)
{
    const struct rules all = rules_of_guesses(position.rules);
    const struct hard_demands demands = hard_demands_of(position);
    const bool by_demands = scores_are_marks(&all);
    struct code next = code_at(&all, first);
    for (uint64_t rank = first; rank < end; rank++) {
        const struct code *guess = all.secrets.codes ? &all.secrets.codes[rank] : &next;
        if (!all.hard || (by_demands ? hard_demands_met(&demands, all.pegs, guess)
                                     : hard_allows(position, guess))) {
            for (int peg = 0; peg < all.pegs; peg++)
                peg_row(rows, peg)[rows->count] = guess->peg[peg];
            rows->count++;
        }
        if (guess == &next)
            code_next(&all, &next);
    }
}

/* For one worker. The spare ones let the kernel write past the last score, and keep workers apart.
 */
static size_t counters_for(const struct move_search *move)
{
    const size_t scores = (size_t)score_count(move->position.rules);
    return scores + min(scores, move->count) + MAX_LANES;
}

static void evaluate(const struct plain_search *search, int worker, const struct code_rows *guesses,
                     uint64_t first, uint64_t end)
{
    const struct move_search *move = search->move;
    struct plain_search own = *search;
    own.ranking = &move->ranking[worker];
    own.group_size += counters_for(move) * (size_t)worker;
    own.scores_met = own.group_size + score_count(move->position.rules);
    const struct code_rows batch = {guesses->pegs + first, NULL, guesses->stride,
                                    (uint32_t)(end - first)};
    KERNEL_PICK(move->settings->kernel, plain_evaluator_run)(&own, &batch);
}

static void evaluate_candidates(void *context, size_t job, int worker)
{
    const struct plain_search *search = context;
    const uint64_t first = job * MAX_LANES, all = search->candidates.count;
    move_search_report(search->move, worker, first, all);
    evaluate(search, worker, &search->candidates, first, min(first + MAX_LANES, all));
}

static void evaluate_guesses(void *context, size_t job, int worker)
{
    const struct plain_search *search = context;
    const struct move_search *move = search->move;
    const uint64_t job_end = min((job + 1) * search->job_guesses, move->guesses);
    for (uint64_t first = job * search->job_guesses; first < job_end; first += BATCH_GUESSES) {
        const uint64_t end = min(first + BATCH_GUESSES, job_end);
        move_search_report(move, worker, first, move->guesses);
        if (search->guesses->count > 0) {
            evaluate(search, worker, search->guesses, first, end);
            continue;
        }
        const struct rules all = rules_of_guesses(move->position.rules);
        const struct code lowest = code_at(&all, first);
        if (!ranking_bounds(&move->ranking[worker], &lowest))
            return;
        uint8_t bytes[MAX_PEGS * BATCH_GUESSES] = {0};
        struct code_rows batch = {.pegs = bytes, .stride = BATCH_GUESSES};
        lay_out_guesses(&batch, move->position, first, end);
        evaluate(search, worker, &batch, 0, batch.count);
    }
}

/* Makes none if they would not pay, or if memory is short. */
static void make_sets(struct plain_search *search)
{
    const struct move_search *move = search->move;
    const struct rules *rules = move->position.rules;
    search->set_bytes = ((size_t)move->count / 8 / MAX_LANES + 1) * MAX_LANES;
    if (move->count >= CANDIDATES_FOR_SETS)
        search->sets = calloc(2 * (size_t)rules->pegs * (size_t)rules->colors, search->set_bytes);
    for (uint32_t i = 0; search->sets && i < move->count; i++) {
        uint8_t earlier[MAX_COLORS] = {0};
        for (int peg = 0; peg < rules->pegs; peg++) {
            const uint8_t color = move->candidates[i].peg[peg], bit = (uint8_t)(1 << i % 8);
            search->sets[candidate_set(search, peg, color) + i / 8] |= bit;
            search->sets[candidate_set(search, rules->pegs + earlier[color]++, color) + i / 8] |=
                bit;
        }
    }
}

bool plain_search_run(struct move_search *move, const struct code_rows *guesses)
{
    const struct rules *rules = move->position.rules;
    struct plain_search search = {
        move, guesses, (move->guesses / MAX_JOBS / BATCH_GUESSES + 1) * BATCH_GUESSES,
        .group_size =
            calloc(counters_for(move) * (size_t)thread_pool_size(move->pool), sizeof(uint32_t))};
    make_sets(&search);
    const bool ready =
        search.group_size && code_rows_init(&search.candidates, rules, move->count, PEG_ROWS);
    if (ready) {
        code_rows_add(&search.candidates, rules->pegs, move->candidates, move->count);
        move_search_pass(move, true, (move->count + MAX_LANES - 1) / MAX_LANES, evaluate_candidates,
                         &search);
        if (guesses && !move_search_is_over(move))
            move_search_pass(move, false, (size_t)((move->guesses - 1) / search.job_guesses + 1),
                             evaluate_guesses, &search);
    }
    free(search.group_size);
    free(search.sets);
    code_rows_free(&search.candidates);
    return ready;
}
