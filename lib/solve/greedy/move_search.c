#include "solve/greedy/move_search.h"

#include <stdlib.h>

/* Below these, threads and checking single guesses against the symmetries cost more than they
 * save. */
enum { PAIRS_FOR_THREADS = 1 << 24, CANDIDATES_FOR_SYMMETRY = 64 };

/* A smaller move is too quick to need a progress line. */
#define PAIRS_FOR_PROGRESS (UINT64_C(1) << 30)

void costs_init(struct costs *costs, const struct rules *rules, enum strategy strategy)
{
    const uint64_t codes = rules_code_count(rules);
    costs->strategy = strategy;
    /* All blacks but one never come with a white. */
    costs->answers = (uint32_t)(score_possibilities(rules) - scores_count_whites(rules));
    costs->tabled = codes < TABLED_SIZES ? (uint32_t)codes : TABLED_SIZES;
    for (uint32_t size = 0; size < costs->tabled; size++)
        costs->group[size] = group_cost(strategy, size);
    for (uint32_t groups = 1; groups <= (uint32_t)rules->pegs + 1; groups++)
        for (uint32_t size = 0; size < TABLED_SPLITS && size <= codes; size++)
            costs->even[groups][size] = costs_of_even_split(costs, size, groups);
}

uint64_t costs_of_even_split(const struct costs *costs, uint32_t codes, uint32_t groups)
{
    const uint32_t size = codes / groups;
    const uint32_t larger = codes % groups;
    if (costs->strategy == STRATEGY_KNUTH)
        return size + (larger > 0);
    return (groups - larger) * costs_of_group(costs, size) +
           larger * costs_of_group(costs, size + 1);
}

static struct pruning_bounds costs_pruning_bounds(const struct costs *costs, uint32_t codes,
                                                  uint64_t cost)
{
    /* The least cost falls with the number of groups, and rises with the largest group. */
    uint32_t fewest = 1;
    for (uint32_t enough = costs->answers; fewest < enough;) {
        const uint32_t groups = (fewest + enough) / 2;
        if (costs_of_even_split(costs, codes, groups) <= cost)
            enough = groups;
        else
            fewest = groups + 1;
    }
    uint32_t most = codes;
    for (uint32_t allowed = (codes + costs->answers - 1) / costs->answers; allowed < most;) {
        const uint32_t size = (allowed + most + 1) / 2;
        const uint64_t others = costs_of_even_split(costs, codes - size, costs->answers - 1);
        if (join_costs(costs->strategy, costs_of_group(costs, size), others) <= cost)
            allowed = size;
        else
            most = size - 1;
    }
    return (struct pruning_bounds){cost, most, fewest};
}

static void update_bounds(struct ranking *ranking)
{
    const struct choice *last = ranking_last(ranking);
    const uint32_t codes = ranking->candidates;
    if (!last)
        return;
    if (ranking->to_tie.cost != last->cost)
        ranking->to_tie = costs_pruning_bounds(ranking->costs, codes, last->cost);
    if (last->cost > ranking->lowest_cost && ranking->to_beat.cost != last->cost - 1)
        ranking->to_beat = costs_pruning_bounds(ranking->costs, codes, last->cost - 1);
}

void ranking_offer(struct ranking *ranking, struct code guess, uint64_t cost)
{
    const struct choice choice = {cost, guess, ranking->fitting};
    const struct choice *last = ranking_last(ranking);
    if (last && !choice_beats(&choice, last))
        return;
    symmetry_offer(ranking->symmetry, &ranking->shortlist, choice);
    update_bounds(ranking);
}

static void find_symmetry(struct move_search *search, struct board_symmetry board)
{
    const struct position position = search->position;
    const color_mask all = color_bit(position.rules->colors) - 1;
    color_mask colors = 0;
    for (uint32_t i = 0; i < search->count && colors != all; i++)
        colors |= code_colors(position.rules->pegs, &search->candidates[i]);

    struct symmetry *symmetry = &search->symmetry;
    symmetry_of_colors(symmetry, board, position, colors);
    symmetry_add_twins(symmetry, position);
    if (search->count < CANDIDATES_FOR_SYMMETRY)
        return;
    if (search->shortlist->limit == 1)
        symmetry_add_automorphisms(symmetry, position);
    search->checks_symmetry = symmetry->twinned || symmetry_renames(symmetry);
}

bool move_search_start(struct move_search *search, struct board_symmetry board)
{
    const uint64_t pairs = search->count * (search->count + search->guesses);
    if (pairs < PAIRS_FOR_THREADS)
        search->pool = NULL;
    search->reports = search->settings->listener.report && pairs >= PAIRS_FOR_PROGRESS;
    find_symmetry(search, board);

    const size_t workers = (size_t)thread_pool_size(search->pool);
    search->ranking = malloc(workers * sizeof *search->ranking);
    const struct pruning_bounds none = {UINT64_MAX, search->count, 1};
    for (size_t worker = 0; search->ranking && worker < workers; worker++)
        search->ranking[worker] = (struct ranking){search->costs, &search->symmetry, search->count,
                                                   .to_tie = none, .to_beat = none};
    return search->ranking != NULL;
}

/* Ties are broken by a fixed rule, so it does not matter which worker finds a guess. */
void move_search_pass(const struct move_search *search, bool fitting, size_t jobs, thread_job *job,
                      void *context)
{
    const struct ranking *end = search->ranking + thread_pool_size(search->pool);
    for (struct ranking *ranking = search->ranking; ranking < end; ranking++) {
        ranking->fitting = fitting;
        ranking->lowest_cost = costs_lowest(search->costs, search->count, fitting);
        ranking->shortlist = *search->shortlist;
        ranking->work = 0;
        update_bounds(ranking);
    }
    thread_pool_run(search->pool, jobs, job, context);
    for (const struct ranking *ranking = search->ranking; ranking < end; ranking++) {
        for (int i = 0; i < ranking->shortlist.count; i++)
            shortlist_offer(search->shortlist, ranking->shortlist.best[i]);
        if (search->settings->work)
            *search->settings->work += ranking->work;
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
    /* Pruning makes the end of a pass so cheap that its share says nothing of the time left. */
    const struct string line = string_format(
        "evaluating %s, %d%%", search->ranking->fitting ? "the codes that fit" : "every guess",
        (int)(100 * done / all));
    search->settings->listener.report(search->settings->listener.context, line.text, -1);
}
