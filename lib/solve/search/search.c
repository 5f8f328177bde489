#include "solve/search/search.h"

#include <stdlib.h>

#include "solve/search/node.h"

enum { MIN_TRANSPOSITION_BYTES = 256 << 10, MAX_TRANSPOSITION_BYTES = 512 << 20 };

struct search *search_new(const struct rules *rules, const struct settings *settings)
{
    struct search *search = calloc(1, sizeof *search);
    if (!search)
        return NULL;
    search->max_depth = settings->max_depth;
    search->progress.listener = settings->listener;
    if (code_table_init(&search->code_table, rules, settings->kernel, settings->fitting) &&
        columns_of_board(&search->columns, &search->code_table))
        return search;
    search_free(search);
    return NULL;
}

void search_free(struct search *search)
{
    if (!search)
        return;
    code_table_free(&search->code_table);
    columns_free(&search->columns);
    transposition_free(&search->transpositions);
    free(search);
}

/* Proofs grow steeply with the codes that fit, and a small table is quicker to start. */
static size_t transposition_bytes_for(const struct code_table *code_table, size_t count)
{
    const uint64_t cells = (uint64_t)count * (uint64_t)code_table->count;
    const uint64_t bytes = MIN_TRANSPOSITION_BYTES + cells / 4 + cells * count / 8192;
    return bytes < MAX_TRANSPOSITION_BYTES ? (size_t)bytes : MAX_TRANSPOSITION_BYTES;
}

static struct node root_of(const struct search *search, struct position position,
                           struct candidate_set candidates)
{
    struct node root = {.candidates = candidates,
                        .depth = ANY_DEPTH,
                        .merit = search->code_table.answers + 1,
                        .path.count = position.count};
    if (search->max_depth)
        root.depth = min(search->max_depth - (int)position.count, ANY_DEPTH);
    for (size_t i = 0; i < position.count && i < MAX_PATH_TURNS; i++)
        root.path.turns[i] = position.turns[i];
    return root;
}

static void choose(struct worker *worker, const struct node *root, struct shortlist *shortlist)
{
    struct search *search = worker->search;
    const struct choice greedy = search_upper_bound(worker, root);
    if (shortlist->limit == 1 && (int)greedy.cost <= 2 * root->candidates.count) {
        shortlist_offer(shortlist, greedy);
        return;
    }
    /* Under a proved position the total is known, and only the ties remain to be broken. */
    struct bound known = {0};
    transposition_probe(&search->transpositions,
                        canonical_hash(&search->code_table, root->candidates, root->depth), &known);
    const int most = known.exact ? known.total : (int)greedy.cost;
    search->progress.best = most;
    search_progress_stage(&search->progress, GUESS_STAGE, 0, 0);
    search_root(worker, root, known.total, most, shortlist);
}

/* Sets up the root. Whatever the outcome, end_search() must follow. */
static enum outcome begin_search(struct search *search, struct position position,
                                 const struct code *codes, size_t count, struct node *root)
{
    struct candidate *candidates = malloc(count * sizeof *candidates);
    *root = root_of(search, position, (struct candidate_set){candidates, (int)count});
    search->failed = false;
    if (!candidates || !transposition_reserve(&search->transpositions,
                                              transposition_bytes_for(&search->code_table, count)))
        return OUT_OF_MEMORY;
    for (size_t i = 0; i < count; i++)
        candidates[i] = (struct candidate){.code = code_table_find(&search->code_table, codes[i])};
    return root->depth > 0 ? SOLVED : TOO_DEEP;
}

static enum outcome end_search(struct worker *worker, const struct node *root, enum outcome outcome)
{
    search_progress_add(&worker->search->progress, worker->unreported);
    free((void *)root->candidates.at);
    return search_failed(worker) ? OUT_OF_MEMORY : outcome;
}

enum outcome search_choose(struct search *search, struct thread_pool *pool,
                           struct position position, const struct code *codes, size_t count,
                           struct shortlist *shortlist)
{
    struct worker worker = {.search = search, .pool = pool};
    struct node root;
    enum outcome outcome = begin_search(search, position, codes, count, &root);
    if (outcome == SOLVED) {
        choose(&worker, &root, shortlist);
        outcome = shortlist->count > 0 ? SOLVED : TOO_DEEP;
    }
    return end_search(&worker, &root, outcome);
}

enum outcome search_total(struct search *search, struct thread_pool *pool, struct position position,
                          const struct code *codes, size_t count, struct choice *choice)
{
    struct worker worker = {.search = search, .pool = pool};
    struct node root;
    enum outcome outcome = begin_search(search, position, codes, count, &root);
    if (outcome == SOLVED) {
        const int limit = (int)min(choice->cost, IMPOSSIBLE);
        search->progress.best = IMPOSSIBLE;
        const int total = search_guess(&worker, &root,
                                       code_table_find(&search->code_table, choice->guess), limit);
        choice->cost = (uint64_t)total;
        outcome = total < limit ? SOLVED : TOO_DEEP;
    }
    return end_search(&worker, &root, outcome);
}
