#include "solve/engine.h"

#include "solve/sampled/sampled.h"
#include "solve/search/search.h"
#include "sys/stack.h"

static bool greedy_engine_init(struct greedy_engine *greedy, const struct rules *rules,
                               struct settings settings, enum strategy strategy, bool listed)
{
    settings.strategy = strategy;
    if (listed)
        return (greedy->listed = greedy_new(rules, &settings, true)) != NULL;
    return (greedy->sampled = sampled_new(rules, &settings)) != NULL;
}

static bool init_searches(struct engine *engine, const struct rules *rules)
{
    struct settings limited = engine->settings;
    limited.max_depth = rules->tries;
    if (tries_limit_depth((struct position){.rules = rules}, engine->settings.max_depth) &&
        !(engine->within_tries = search_new(rules, &limited)))
        return false;
    return (engine->search = search_new(rules, &engine->settings)) != NULL;
}

bool engine_init(struct engine *engine, const struct rules *rules, const struct settings *settings,
                 bool listed)
{
    *engine = (struct engine){.settings = *settings};
    if (!stack_reserve())
        return false;
    switch (strategy_method(settings->strategy)) {
    case METHOD_GREEDY:
        return greedy_engine_init(&engine->greedy[0], rules, *settings, settings->strategy, listed);
    case METHOD_SEARCH:
        if (rules_code_count(rules) <= SMALL_BOARD_CODES)
            return init_searches(engine, rules);
        return greedy_engine_init(&engine->greedy[0], rules, *settings,
                                  listed ? STRATEGY_ENTROPY : STRATEGY_LOOKAHEAD, listed) &&
               greedy_engine_init(&engine->greedy[1], rules, *settings, STRATEGY_PARTS, listed);
    case METHOD_CANDIDATE:
        break;
    }
    return true;
}

void engine_free(struct engine *engine)
{
    for (int i = 0; i < GREEDY_ENGINES; i++) {
        greedy_free(engine->greedy[i].listed);
        sampled_free(engine->greedy[i].sampled);
    }
    search_free(engine->search);
    search_free(engine->within_tries);
}

static enum outcome rank_greedily(const struct greedy_engine *greedy, struct thread_pool *pool,
                                  struct position position, struct candidates candidates,
                                  struct shortlist *shortlist)
{
    const bool had_memory =
        greedy->listed
            ? greedy_choose(greedy->listed, pool, position, candidates.codes,
                            (size_t)candidates.count, shortlist)
            : sampled_choose(greedy->sampled, pool, position, candidates.counter, shortlist);
    return had_memory ? SOLVED : OUT_OF_MEMORY;
}

/* Plays greedily until few codes fit, and then looks ahead from the greedy strategies' best. */
static enum outcome look_ahead_on_large_board(const struct engine *engine, struct thread_pool *pool,
                                              struct position position,
                                              struct candidates candidates,
                                              struct shortlist *shortlist)
{
    const struct settings *settings = &engine->settings;
    if (settings->max_depth > 0 &&
        position.count + (candidates.count > 1) >= (size_t)settings->max_depth)
        return TOO_DEEP;
    if (candidates.count <= 2 || candidates.count > endgame_codes(settings))
        return rank_greedily(&engine->greedy[0], pool, position, candidates, shortlist);
    const struct greedy_engine *first = &engine->greedy[0];
    struct greedy_moves moves = {
        .exact =
            first->listed ? first->listed : sampled_exact_search(first->sampled, candidates.count)};
    for (int i = 0; i < GREEDY_ENGINES; i++) {
        moves.best[i].limit = MAX_SHORTLIST;
        if (rank_greedily(&engine->greedy[i], pool, position, candidates, &moves.best[i]) != SOLVED)
            return OUT_OF_MEMORY;
    }
    return endgame_choose(settings, pool, position, candidates, &moves, shortlist);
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

static enum outcome rank_by_method(const struct engine *engine, struct thread_pool *pool,
                                   struct position position, struct candidates candidates,
                                   struct shortlist *shortlist)
{
    switch (strategy_method(engine->settings.strategy)) {
    case METHOD_GREEDY:
        return rank_greedily(&engine->greedy[0], pool, position, candidates, shortlist);
    case METHOD_SEARCH:
        if (!engine->search)
            return look_ahead_on_large_board(engine, pool, position, candidates, shortlist);
        if (engine->within_tries) {
            const enum outcome outcome =
                search_choose(engine->within_tries, pool, position, candidates.codes,
                              (size_t)candidates.count, shortlist);
            if (outcome != TOO_DEEP)
                return outcome;
        }
        return search_choose(engine->search, pool, position, candidates.codes,
                             (size_t)candidates.count, shortlist);
    case METHOD_CANDIDATE:
        pick_candidates(&engine->settings, position, candidates, shortlist);
    }
    return SOLVED;
}

struct code guess_to_play(struct position position, struct candidates candidates, struct code guess)
{
    return is_last_try(position) && !position_fits(position, guess) ? candidates_nth(candidates, 0)
                                                                    : guess;
}

enum outcome engine_rank(const struct engine *engine, struct thread_pool *pool,
                         struct position position, struct candidates candidates,
                         struct shortlist *shortlist)
{
    if (!is_last_try(position))
        return rank_by_method(engine, pool, position, candidates, shortlist);

    /* Every code that fits is as good as another now, and nothing else is. */
    struct shortlist own = {.limit = 1};
    const enum outcome outcome = rank_by_method(engine, pool, position, candidates, &own);
    if (outcome != SOLVED)
        return outcome;
    const struct code guess = guess_to_play(position, candidates, own.best[0].guess);
    shortlist_offer(shortlist, (struct choice){0, guess, true});
    for (uint64_t i = 0; i < candidates.count && shortlist->count < shortlist->limit; i++)
        shortlist_offer(shortlist, (struct choice){1, candidates_nth(candidates, i), true});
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
