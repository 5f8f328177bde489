#include "solve/endgame.h"

#include <stdlib.h>

#include "solve/search/search.h"

enum { CODES_PER_EFFORT = 64 };

uint64_t endgame_codes(const struct settings *settings)
{
    return (uint64_t)settings->effort * CODES_PER_EFFORT;
}

static bool append(void *context, struct code code)
{
    struct code **end = context;
    *(*end)++ = code;
    return true;
}

enum outcome endgame_choose(const struct settings *settings, struct thread_pool *pool,
                            struct position position, struct candidates candidates,
                            const struct shortlist *others, size_t other_count,
                            struct shortlist *shortlist)
{
    const size_t count = (size_t)candidates.count;
    struct code *secrets = malloc((2 * count + other_count * MAX_SHORTLIST) * sizeof *secrets);
    if (!secrets)
        return OUT_OF_MEMORY;
    struct code *end = secrets, *guesses = secrets + count;
    candidates_each(candidates, append, &end);
    candidates_each(candidates, append, &end);
    for (const struct shortlist *other = others; other < others + other_count; other++)
        for (int i = 0; i < other->count; i++)
            *end++ = other->best[i].guess;

    struct rules rules = *position.rules;
    rules.secrets = code_list_of(secrets, count);
    rules.guesses = code_list_of(guesses, (size_t)(end - guesses));
    position.rules = &rules;
    struct search *search = search_new(&rules, settings);
    const enum outcome outcome =
        search ? search_choose(search, pool, position, secrets, count, shortlist) : OUT_OF_MEMORY;
    search_free(search);
    free(secrets);
    shortlist->estimated = true;
    return outcome;
}
