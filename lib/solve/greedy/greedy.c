#include "solve/greedy/greedy.h"

#include <stdlib.h>

#include "solve/greedy/multiset_search.h"
#include "solve/greedy/plain_search.h"

struct greedy {
    struct settings settings;
    struct board_symmetry board_symmetry;
    struct multiset_table multisets;
    struct code_rows guesses;
    struct costs costs;
};

static bool goes_by_multisets(const struct rules *rules)
{
    return scores_count_whites(rules) && !rules_have_list(rules);
}

struct greedy *greedy_new(const struct rules *rules, const struct settings *settings,
                          bool many_moves)
{
    struct greedy *greedy = calloc(1, sizeof *greedy);
    if (!greedy)
        return NULL;
    greedy->settings = *settings;
    greedy->board_symmetry = board_symmetry_of(rules);
    costs_init(&greedy->costs, rules, settings->strategy);
    greedy->settings.fitting = only_fitting(rules, settings);
    if (greedy->settings.fitting)
        return greedy;

    const uint64_t guesses = rules_guess_count(rules);
    const bool lay_out = many_moves && guesses <= MAX_LISTED_CODES;
    if (!goes_by_multisets(rules)) {
        /* In hard mode, or if memory is short, each move lays out its own. */
        if (lay_out && !rules->hard &&
            code_rows_init(&greedy->guesses, rules, (size_t)guesses, PEG_ROWS))
            lay_out_guesses(&greedy->guesses, (struct position){.rules = rules}, 0, guesses);
    } else if (!multiset_table_init(&greedy->multisets, rules)) {
        greedy_free(greedy);
        return NULL;
    } else if (lay_out) {
        multiset_table_lay_out(&greedy->multisets, rules->pegs, block_kernel(rules, settings));
    }
    return greedy;
}

void greedy_free(struct greedy *greedy)
{
    if (!greedy)
        return;
    multiset_table_free(&greedy->multisets);
    code_rows_free(&greedy->guesses);
    free(greedy);
}

bool greedy_choose(const struct greedy *greedy, struct thread_pool *pool, struct position position,
                   const struct code *candidates, size_t count, struct shortlist *shortlist)
{
    if (count <= 2 && shortlist->limit == 1) {
        /* Either of two candidates tells them apart, and nothing can do better. */
        shortlist_offer(shortlist,
                        (struct choice){costs_of_group(&greedy->costs, 1), candidates[0], true});
        return true;
    }
    const uint64_t guesses = rules_guess_count(position.rules);
    struct move_search search = {
        .position = position,
        .settings = &greedy->settings,
        .costs = &greedy->costs,
        .candidates = candidates,
        .count = (uint32_t)count,
        .guesses = greedy->settings.fitting || guesses == count ? 0 : guesses,
        .pool = pool,
        .shortlist = shortlist,
    };
    const bool done =
        move_search_start(&search, greedy->board_symmetry) &&
        (goes_by_multisets(position.rules) ? multiset_search_run(&search, &greedy->multisets)
                                           : plain_search_run(&search, &greedy->guesses));
    free(search.ranking);
    return done;
}

bool greedy_reaches(const struct greedy *greedy, struct position position,
                    const struct code *candidates, size_t count, uint64_t cost, bool *reaches)
{
    /* Sets the pruning bounds from the start. A shortlist would never replace a legal guess by
     * itself, so this is none. */
    const struct choice to_beat = {cost + 1, {{MAX_COLORS}}, true};
    struct shortlist shortlist = {.limit = 1, .count = 1, .best = {to_beat}};
    const bool done = greedy_choose(greedy, NULL, position, candidates, count, &shortlist);
    *reaches = shortlist.best[0].cost <= cost;
    return done;
}
