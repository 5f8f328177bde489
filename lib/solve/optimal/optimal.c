#include "solve/optimal/optimal.h"

#include <stdlib.h>

#include "solve/optimal/search.h"

enum { MIN_CACHE_BYTES = 256 << 10, MAX_CACHE_BYTES = 512 << 20 };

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

/* Proofs grow steeply with the codes that fit, and a small table is quicker to start. */
static size_t cache_bytes_for(const struct catalog *catalog, size_t count)
{
    const uint64_t cells = (uint64_t)count * (uint64_t)catalog->count;
    const uint64_t bytes = MIN_CACHE_BYTES + cells / 4 + cells * count / 8192;
    return bytes < MAX_CACHE_BYTES ? (size_t)bytes : MAX_CACHE_BYTES;
}

static struct node root_of(const struct optimal *optimal, struct position position,
                           struct members members)
{
    struct node root = {.members = members,
                        .depth = ANY_DEPTH,
                        .merit = optimal->search.catalog.answers + 1,
                        .history.count = position.count};
    if (optimal->max_depth)
        root.depth = lesser(optimal->max_depth - (int)position.count, ANY_DEPTH);
    for (size_t i = 0; i < position.count && i < MAX_HISTORY; i++)
        root.history.turns[i] = position.turns[i];
    return root;
}

static void choose(struct worker *worker, const struct node *root, struct shortlist *shortlist)
{
    struct search *search = worker->search;
    const struct choice greedy = search_greedily(worker, root);
    if (shortlist->limit == 1 && (int)greedy.cost <= 2 * root->members.count) {
        shortlist_offer(shortlist, greedy);
        return;
    }
    /* Under a proved position the total is known, and only the ties remain to be broken. */
    struct verdict known = {0};
    cache_find(&search->cache, key_of(&search->catalog, root->members, root->depth), &known);
    const int most = known.exact ? known.total : (int)greedy.cost;
    search->news.best = most;
    news_stage(&search->news, GUESS_STAGE, 0, 0);
    search_root(worker, root, known.total, most, shortlist);
}

enum outcome optimal_choose(struct optimal *optimal, struct pool *pool, struct position position,
                            const struct code *candidates, size_t count,
                            struct shortlist *shortlist)
{
    struct search *search = &optimal->search;
    if (optimal->max_depth && position.count >= (size_t)optimal->max_depth)
        return TOO_DEEP;
    if (!cache_reserve(&search->cache, cache_bytes_for(&search->catalog, count)))
        return OUT_OF_MEMORY;
    struct member *members = malloc(count * sizeof *members);
    if (!members)
        return OUT_OF_MEMORY;
    for (size_t i = 0; i < count; i++)
        members[i] = (struct member){.code = catalog_find(&search->catalog, candidates[i])};

    const struct node root = root_of(optimal, position, (struct members){members, (int)count});
    struct worker worker = {.search = search, .pool = pool};
    search->failed = false;
    choose(&worker, &root, shortlist);
    news_add(&search->news, worker.unreported);
    free(members);
    if (search->failed)
        return OUT_OF_MEMORY;
    return shortlist->count > 0 ? SOLVED : TOO_DEEP;
}
