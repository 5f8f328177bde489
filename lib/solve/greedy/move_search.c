#include "solve/greedy/move_search.h"

#include <stdlib.h>

/* Below these, threads and checking single guesses against the symmetries cost more than they
 * save. */
enum { PAIRS_FOR_THREADS = 1 << 24, CANDIDATES_FOR_SYMMETRY = 64 };

/* A smaller move is too quick to need a progress line. */
#define PAIRS_FOR_PROGRESS (UINT64_C(1) << 30)

static void find_symmetry(struct move_search *search, struct board_symmetry board,
                          struct position position)
{
    color_mask used = 0;
    for (uint32_t i = 0; i < search->count; i++)
        for (int peg = 0; peg < search->rules->pegs; peg++)
            used |= color_bit(search->candidates[i].peg[peg]);

    struct symmetry *symmetry = &search->symmetry;
    symmetry_of_colors(symmetry, board, position, used);
    if (search->count < CANDIDATES_FOR_SYMMETRY)
        return;
    symmetry_add_twins(symmetry, position);
    if (search->shortlist->limit == 1)
        symmetry_add_automorphisms(symmetry, position);

    search->checks_symmetry =
        symmetry->automorphism_count > 0 || __builtin_popcountll(symmetry->unguessed) > 1;
    for (int peg = 0; peg < symmetry->pegs; peg++)
        search->checks_symmetry |= symmetry->twin[peg] >= 0;
}

bool move_search_start(struct move_search *search, struct board_symmetry board,
                       struct position position)
{
    const uint64_t pairs = search->count * (search->count + search->guesses);
    if (pairs < PAIRS_FOR_THREADS)
        search->pool = NULL;
    search->reports = search->settings->listener.report && pairs >= PAIRS_FOR_PROGRESS;
    find_symmetry(search, board, position);

    const size_t workers = (size_t)thread_pool_size(search->pool);
    search->ranking = malloc(workers * sizeof *search->ranking);
    for (size_t worker = 0; search->ranking && worker < workers; worker++)
        ranking_init(&search->ranking[worker], search->costs, &search->symmetry, search->count);
    return search->ranking != NULL;
}

void move_search_free(struct move_search *search)
{
    free(search->ranking);
}

/* Ties are broken by a fixed rule, so it does not matter which worker finds a guess. */
void move_search_pass(const struct move_search *search, bool fitting, size_t jobs, thread_job *job,
                      void *context)
{
    const int workers = thread_pool_size(search->pool);
    for (int worker = 0; worker < workers; worker++)
        ranking_start(&search->ranking[worker], search->shortlist, fitting);
    thread_pool_run(search->pool, jobs, job, context);
    for (int worker = 0; worker < workers; worker++) {
        const struct shortlist *found = &search->ranking[worker].shortlist;
        for (int i = 0; i < found->count; i++)
            shortlist_offer(search->shortlist, found->best[i]);
    }
}

bool move_search_is_over(const struct move_search *search)
{
    const struct shortlist *shortlist = search->shortlist;
    return search->guesses == 0 || (shortlist->count == shortlist->limit &&
                                    shortlist->best[shortlist->count - 1].cost <=
                                        costs_lowest(search->costs, search->count, false));
}

void move_search_report(const struct move_search *search, int worker, uint64_t done, uint64_t all)
{
    if (!search->reports || worker != 0)
        return;
    const bool fitting = search->ranking->fitting;
    const double first_pass = search->count / (double)(search->count + search->guesses);
    const double share = (double)done / (double)all;
    const struct progress_listener *listener = &search->settings->listener;
    listener->report(listener->context,
                     fitting ? "evaluating the codes that fit" : "evaluating every guess",
                     fitting ? first_pass * share : first_pass + (1 - first_pass) * share);
}
