#include "solve/chooser.h"

#include <stdlib.h>

#include "solve/exact/exact.h"
#include "solve/optimal/optimal.h"

struct listed list_all_codes(const struct rules *rules)
{
    struct listed all = {.count = (size_t)rules_code_count(rules)};
    all.codes = malloc(all.count * sizeof *all.codes);
    struct code code = code_first(rules);
    for (size_t i = 0; all.codes && i < all.count; i++) {
        all.codes[i] = code;
        code_next(rules, &code);
    }
    return all;
}

bool chooser_start(struct chooser *chooser, const struct rules *rules,
                   const struct settings *settings)
{
    *chooser = (struct chooser){.settings = *settings};
    if (settings->strategy == STRATEGY_OPTIMAL)
        return (chooser->optimal = optimal_new(rules, settings)) != NULL;
    if (strategy_method(settings->strategy) == METHOD_GREEDY)
        return (chooser->exact = exact_new(rules, settings, true)) != NULL;
    return true;
}

void chooser_free(struct chooser *chooser)
{
    exact_free(chooser->exact);
    optimal_free(chooser->optimal);
}

enum outcome chooser_rank(const struct chooser *chooser, struct pool *pool,
                          struct position position, struct listed fitting,
                          struct shortlist *shortlist)
{
    if (chooser->optimal)
        return optimal_choose(chooser->optimal, pool, position, fitting.codes, fitting.count,
                              shortlist);
    if (chooser->exact)
        return exact_choose(chooser->exact, pool, position, fitting.codes, fitting.count, shortlist)
                   ? SOLVED
                   : OUT_OF_MEMORY;

    const uint64_t rank = unweighed_rank(&chooser->settings, position, fitting.count);
    for (size_t i = 0; i < fitting.count && i < (size_t)shortlist->limit; i++)
        shortlist_offer(shortlist,
                        (struct choice){i, fitting.codes[(rank + i) % fitting.count], true});
    return SOLVED;
}

bool scripted_guess(const struct settings *settings, struct position position, struct code *guess)
{
    const struct turn *last = position.count > 0 ? &position.turns[position.count - 1] : NULL;
    if (last && score_wins(position.rules, last->score))
        *guess = last->guess;
    else if (!last && settings->has_opening)
        *guess = settings->opening;
    else
        return settings->book && tree_guess(settings->book, position, guess);
    return true;
}

uint64_t unweighed_rank(const struct settings *settings, struct position position, uint64_t count)
{
    if (settings->strategy != STRATEGY_RANDOM)
        return 0;
    struct random random = random_for_position(settings->seed, position);
    return random_below(&random, count);
}
