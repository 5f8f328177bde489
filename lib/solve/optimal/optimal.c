#include "solve/optimal/optimal.h"

#include <stdlib.h>

#include "solve/optimal/search.h"
#include "solve/optimal/tune.h"

enum { MAX_CACHE_BYTES = 1 << 30 };

struct optimal {
    struct search search;
    int max_depth;
};

struct optimal *optimal_new(const struct rules *rules, const struct settings *settings)
{
    struct optimal *optimal = calloc(1, sizeof *optimal);
    if (!optimal)
        return NULL;
    struct search *search = &optimal->search;
    optimal->max_depth = settings->max_depth;
    search->news.observer = settings->observer;
    if (catalog_open(&search->catalog, rules, settings->kernel, settings->fitting) &&
        columns_of_board(&search->columns, &search->catalog))
        return optimal;
    optimal_free(optimal);
    return NULL;
}

void optimal_free(struct optimal *optimal)
{
    if (!optimal)
        return;
    catalog_close(&optimal->search.catalog);
    columns_free(&optimal->search.columns);
    cache_free(&optimal->search.cache);
    free(optimal);
}

static size_t cache_bytes_for(size_t count)
{
    const uint64_t bytes = (uint64_t)count * count * count / T(8, 256) + (1 << 18);
    return bytes < MAX_CACHE_BYTES ? (size_t)bytes : MAX_CACHE_BYTES;
}

static struct node root_of(const struct optimal *optimal, struct position position,
                           struct members members)
{
    struct node root = {.members = members,
                        .depth = ANY_DEPTH,
                        .merit = optimal->search.catalog.answers, /* one of which cannot be given */
                        .history.count = position.count};
    if (position.rules->pegs == 1)
        root.merit = 3;
    if (optimal->max_depth)
        root.depth = lesser(optimal->max_depth - (int)position.count, ANY_DEPTH);
    for (size_t i = 0; i < position.count && i < MAX_HISTORY; i++)
        root.history.turns[i] = position.turns[i];
    return root;
}

enum outcome optimal_choose(struct optimal *optimal, struct pool *pool, struct position position,
                            const struct code *candidates, size_t count,
                            struct shortlist *shortlist)
{
    struct search *search = &optimal->search;
    if (optimal->max_depth && position.count >= (size_t)optimal->max_depth)
        return TOO_DEEP;
    struct member *members = malloc(count * sizeof *members);
    if (!members || !cache_reserve(&search->cache, cache_bytes_for(count))) {
        free(members);
        return OUT_OF_MEMORY;
    }
    for (size_t i = 0; i < count; i++)
        members[i] = (struct member){.code = catalog_find(&search->catalog, candidates[i])};

    const struct node root = root_of(optimal, position, (struct members){members, (int)count});
    struct worker worker = {.search = search, .pool = pool};
    struct verdict known = {0};
    search->failed = false;
    news_reset(&search->news);
    const struct key key = key_of(&search->catalog, root.members, root.depth);
    cache_find(&search->cache, key, &known);
    search_root(&worker, &root, known.total, known.exact ? known.total : IMPOSSIBLE, shortlist);
    free(members);
    if (search->failed)
        return OUT_OF_MEMORY;
    return shortlist->count > 0 ? SOLVED : TOO_DEEP;
}
