/* Tries the guesses at one node, each against the best total before it. */
#include <pthread.h>
#include <stdlib.h>

#include "solve/search/move_list.h"

enum {
    FEW_CODES = 22,       /* up to here, merit alone is a close bound and a good order */
    WORTH_SHARING = 1500, /* moves times codes */
};

struct move_loop {
    struct search *search;
    struct move_list list;
    int least;                   /* known beforehand: no guess does better */
    struct shortlist *shortlist; /* at the root only */
    bool reports;
    int move_count; /* for the progress line: moves in all */

    pthread_mutex_t lock; /* guards the shortlist and what follows */
    int best;             /* the lowest total or bound that any move has had */
    int begun;
};

static struct choice choice_of(const struct move_loop *loop, const struct move *move, int total)
{
    return (struct choice){(uint64_t)total, loop->search->code_table.codes[move->guess],
                           move->fits};
}

/* What a move must get below to matter; with NULL, one that wins every tie. */
static int limit_for(const struct move_loop *loop, const struct move *move)
{
    const struct shortlist *shortlist = loop->shortlist;
    if (!shortlist)
        return min(loop->list.limit, loop->best);
    if (shortlist->count < shortlist->limit)
        return loop->list.limit;
    const struct choice *last = &shortlist->best[shortlist->count - 1];
    if (!move)
        return (int)last->cost + 1;
    const struct choice tied = choice_of(loop, move, (int)last->cost);
    return (int)last->cost + choice_beats(&tied, last);
}

static void try_move(struct worker *worker, struct move_loop *loop, const struct move *move)
{
    struct search_progress *progress = &loop->search->progress;
    pthread_mutex_lock(&loop->lock);
    const int limit = limit_for(loop, move);
    if (loop->reports)
        search_progress_stage(progress, loop->shortlist ? GUESS_STAGE : REPLY_STAGE, ++loop->begun,
                              loop->move_count);
    pthread_mutex_unlock(&loop->lock);

    int total = max(move->least, loop->least);
    if (total < limit)
        total = search_guess(worker, &loop->list.node, move->guess, limit);

    pthread_mutex_lock(&loop->lock);
    loop->best = min(loop->best, total);
    if (loop->shortlist && total < limit) {
        symmetry_offer(&loop->list.symmetry, loop->shortlist, choice_of(loop, move, total));
        progress->best = min(progress->best, total);
    }
    pthread_mutex_unlock(&loop->lock);
}

static void try_in_job(void *context, size_t job, int thread)
{
    (void)thread;
    struct move_loop *loop = context;
    struct worker worker = {.search = loop->search, .in_job = true};
    try_move(&worker, loop, &loop->list.moves[job]);
    search_progress_add(&loop->search->progress, worker.unreported);
}

/* A few huge jobs would leave threads idle, so a large node needs more moves, and without
 * them leaves the sharing to its groups. */
static bool worth_sharing(const struct move_list *list)
{
    const int codes = list->node.candidates.count;
    return list->count >= 16 + codes / 64 && list->count >= WORTH_SHARING / codes;
}

/* The likeliest guess goes first and alone, since its total is what cuts the others short. */
static void try_moves(struct worker *worker, struct move_loop *loop, int likeliest)
{
    struct move_list *list = &loop->list;
    if (list->count == 0)
        return;
    loop->reports = list->node.level <= 1 && !worker->in_job;
    loop->move_count = list->count;
    move_list_put_first(list, likeliest);
    try_move(worker, loop, &list->moves[0]);

    const int limit = limit_for(loop, NULL);
    if (limit <= loop->least)
        return;
    move_list_prune(list, &worker->search->code_table, limit);
    loop->move_count = 1 + list->count;
    if (worker->pool && worth_sharing(list))
        thread_pool_run(worker->pool, (size_t)list->count, try_in_job, loop);
    else
        for (int i = 0; i < list->count; i++)
            try_move(worker, loop, &list->moves[i]);
}

/* Lists the guesses that might get below the limit, and tries them. */
static struct bound search_moves(struct worker *worker, const struct node *node, int least,
                                 int limit, int likeliest, struct shortlist *shortlist)
{
    struct move_loop loop = {.search = worker->search,
                             .least = least,
                             .shortlist = shortlist,
                             .lock = PTHREAD_MUTEX_INITIALIZER,
                             .best = IMPOSSIBLE};
    struct move_list *list = &loop.list;
    if (move_list_init(list, worker, node, limit, shortlist && shortlist->limit > 1))
        try_moves(worker, &loop, likeliest);
    else
        search_fail(worker);
    const int total = min(loop.best, list->least_left_out);
    const int merit = list->node.merit_is_reached ? list->node.merit : 0;
    move_list_free(list);
    pthread_mutex_destroy(&loop.lock);
    return (struct bound){total, total < limit, merit};
}

/* Tries the guesses in order of merit, for as long as that could beat the best. */
static struct bound search_few(struct worker *worker, const struct node *node, int least, int limit)
{
    const struct guess_columns *columns = node->table->columns;
    const int thrice = 3 * node->candidates.count;
    uint8_t *merits = malloc(columns->width);
    if (!merits)
        return (struct bound){.total = search_fail(worker)};
    KERNEL_PICK(node->table->kernel, score_table_merits)
    (node->table, node->candidates, thrice - limit + 1, merits);

    const struct code_table *code_table = &worker->search->code_table;
    struct symmetry symmetry;
    node_symmetry(node, code_table, false, &symmetry);
    const uint8_t *end = merits + columns->count;
    int best = IMPOSSIBLE;
    for (int merit = node->merit; merit > USELESS; merit--) {
        const int bound = max(thrice - merit, least);
        if (bound >= min(best, limit)) {
            best = min(best, bound);
            break;
        }
        for (const uint8_t *at = merits;
             best > bound && (at = memchr(at, merit, (size_t)(end - at))); at++) {
            const int guess = columns->guesses[at - merits];
            if (symmetry_keeps(&symmetry, &code_table->codes[guess]))
                best = min(best, search_guess(worker, node, guess, min(best, limit)));
        }
    }
    free(merits);
    return (struct bound){best, best < limit, node->merit};
}

/* The total of some guess with the best merit, or a bound that reaches the limit. */
static int try_best_merit(struct worker *worker, const struct node *node, int limit)
{
    const struct score_table *table = node->table;
    uint8_t *merits = malloc(table->columns->width);
    if (!merits)
        return search_fail(worker);
    const int best = KERNEL_PICK(table->kernel, score_table_merits)(table, node->candidates,
                                                                    node->merit, merits);
    const uint8_t *column = memchr(merits, best, table->columns->width);
    const int guess = table->columns->guesses[column - merits];
    free(merits);
    return search_guess(worker, node, guess, limit);
}

struct bound search_node(struct worker *worker, const struct node *node, struct bound known,
                         int limit)
{
    const int count = node->candidates.count;
    if (search_failed(worker))
        return (struct bound){.total = IMPOSSIBLE};
    if (!score_table_scans(node->table, count) || !known.merit ||
        search_cuts(worker->search, count))
        return search_moves(worker, node, known.total, limit, NO_GUESS, NULL);
    if (count <= FEW_CODES)
        return search_few(worker, node, known.total, limit);

    /* A loose limit would let every guess into the list. */
    const int first = limit > known.total + count ? try_best_merit(worker, node, limit) : limit;
    struct bound bound = search_moves(worker, node, known.total, min(first, limit), NO_GUESS, NULL);
    if (first < limit && !bound.exact)
        bound = (struct bound){first, true, bound.merit};
    return bound;
}

void search_root(struct worker *worker, const struct node *node, struct root_bounds known,
                 struct shortlist *shortlist)
{
    const int limit = shortlist->limit > 1 ? IMPOSSIBLE : min(known.most + 1, IMPOSSIBLE);
    search_moves(worker, node, known.least, limit, known.likeliest, shortlist);
}
