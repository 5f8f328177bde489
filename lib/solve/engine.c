#include "solve/engine.h"

#include "solve/greedy/greedy.h"
#include "solve/sampled/sampled.h"
#include "solve/search/search.h"

bool engine_init(struct engine *engine, const struct rules *rules, const struct settings *settings,
                 bool listed)
{
    *engine = (struct engine){.settings = *settings, .listed = listed};
    switch (strategy_method(settings->strategy)) {
    case METHOD_GREEDY:
        if (listed)
            return (engine->greedy = greedy_new(rules, settings, true)) != NULL;
        return (engine->sampled = sampled_new(rules, settings)) != NULL;
    case METHOD_SEARCH:
        return (engine->search = search_new(rules, settings)) != NULL;
    case METHOD_CANDIDATE:
        break;
    }
    return true;
}

void engine_free(struct engine *engine)
{
    greedy_free(engine->greedy);
    sampled_free(engine->sampled);
    search_free(engine->search);
}

/* `first` and `random` play the candidate of some rank, and list those that follow it. */
static void pick_candidates(const struct settings *settings, struct position position,
                            struct candidates candidates, struct shortlist *shortlist)
{
    uint64_t first = 0;
    if (settings->strategy == STRATEGY_RANDOM) {
        struct random random = random_for_position(settings->seed, position);
        first = random_below(&random, candidates.count);
    }
    for (uint64_t i = 0; i < candidates.count && i < (uint64_t)shortlist->limit; i++) {
        const struct code guess = candidates_nth(candidates, (first + i) % candidates.count);
        shortlist_offer(shortlist, (struct choice){i, guess, true});
    }
}

enum outcome engine_rank(const struct engine *engine, struct thread_pool *pool,
                         struct position position, struct candidates candidates,
                         struct shortlist *shortlist)
{
    const size_t count = (size_t)candidates.count;
    bool had_memory = true;
    switch (strategy_method(engine->settings.strategy)) {
    case METHOD_GREEDY:
        had_memory =
            engine->listed
                ? greedy_choose(engine->greedy, pool, position, candidates.codes, count, shortlist)
                : sampled_choose(engine->sampled, pool, position, candidates.counter, shortlist);
        break;
    case METHOD_SEARCH:
        return search_choose(engine->search, pool, position, candidates.codes, count, shortlist);
    case METHOD_CANDIDATE:
        pick_candidates(&engine->settings, position, candidates, shortlist);
    }
    return had_memory ? SOLVED : OUT_OF_MEMORY;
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
