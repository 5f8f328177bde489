#include "solve/search/branch.h"

#include <pthread.h>
#include <stdlib.h>

#include "solve/search/cores.h"
#include "solve/search/move_list.h"

enum {
    MERIT_ORDER_CODES = 32, /* up to here, merit alone is a close bound and a good order */
    WORTH_SHARING = 1500,   /* moves times codes */
    LOOSE_LIMIT = 8,        /* guesses to spare for each code */
    STEEP_FROM = 15,        /* tenths of a code for each unit of merit; see slack_of() */
    STEEP_UNTIL = 100,
    LATE_WEIGHT = 100,
};

struct move_loop {
    const struct worker *owner;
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
    return (struct choice){(uint64_t)total, loop->owner->search->code_table.codes[move->guess],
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
    struct search_progress *progress = &loop->owner->search->progress;
    pthread_mutex_lock(&loop->lock);
    const int limit = limit_for(loop, move);
    if (loop->reports)
        search_stage(loop->owner->search, loop->shortlist ? GUESS_STAGE : REPLY_STAGE,
                     ++loop->begun, loop->move_count);
    pthread_mutex_unlock(&loop->lock);

    int total = max(move->least, loop->least);
    if (total < limit)
        total = search_guess(worker, &loop->list.node, move->guess, limit);

    pthread_mutex_lock(&loop->lock);
    loop->best = min(loop->best, total);
    if (loop->shortlist && total < limit) {
        symmetry_offer(&loop->list.symmetry.whole, loop->shortlist, choice_of(loop, move, total));
        progress->best = min(progress->best, total);
    }
    pthread_mutex_unlock(&loop->lock);
}

static void try_in_job(void *context, size_t job, int thread)
{
    (void)thread;
    struct move_loop *loop = context;
    struct worker worker = worker_for_job(loop->owner);
    try_move(&worker, loop, &loop->list.moves[job]);
    search_report(&worker);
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
    move_list_prune(list, limit);
    loop->move_count = 1 + list->count;
    if (worker->pool && worth_sharing(list))
        thread_pool_run(worker->pool, (size_t)list->count, try_in_job, loop);
    else
        for (int i = 0; i < list->count; i++)
            try_move(worker, loop, &list->moves[i]);
}

struct bound search_moves(struct worker *worker, const struct node *node, int least, int limit,
                          int likeliest, struct shortlist *shortlist)
{
    struct move_loop loop = {.owner = worker,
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
static struct bound search_by_merit(struct worker *worker, const struct node *node, int least,
                                    int limit)
{
    const struct guess_columns *columns = node->columns;
    const int thrice = 3 * node->candidates.count;
    uint8_t *merits = malloc(columns->width);
    if (!merits)
        return (struct bound){.total = search_fail(worker)};
    search_scan(worker, (struct merit_scan){node->table, node->candidates,
                                            .wanted = max(thrice - limit + 1, 1),
                                            .most = node->merit, .merits = merits});

    const struct code_table *code_table = &worker->search->code_table;
    struct node_symmetry symmetry;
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
            if (node_keeps(&symmetry, &code_table->codes[guess]))
                best = min(best, search_guess(worker, node, guess, min(best, limit)));
        }
    }
    free(merits);
    return (struct bound){best, best < limit, node->merit};
}

/* The total of some guess with the best merit, or a bound that reaches the limit. */
static int try_best_merit(struct worker *worker, const struct node *node, int limit)
{
    const struct guess_columns *columns = node->columns;
    uint8_t *merits = malloc(columns->width);
    if (!merits)
        return search_fail(worker);
    search_scan(worker, (struct merit_scan){node->table, node->candidates, .wanted = node->merit,
                                            .most = node->merit, .merits = merits});
    const int guess =
        columns->guesses[(uint8_t *)memchr(merits, node->merit, columns->width) - merits];
    free(merits);
    return search_guess(worker, node, guess, limit);
}

/* The total of any guess that is shallow enough. Each that fails takes many others with it. */
static int search_by_cores(struct worker *worker, const struct node *node, int limit)
{
    uint64_t *open = cores_open_guesses(worker, node);
    if (!open)
        return search_fail(worker);
    int total = IMPOSSIBLE;
    for (int guess = 0; guess < node->columns->count && total >= limit; guess++)
        if (open[guess / 64] >> guess % 64 & 1 && !cores_refute(worker, node, guess, open))
            total = min(total, search_guess(worker, node, guess, limit));
    free(open);
    return total;
}

/* Improves on what is `known`, which is below the limit and not exact. */
static struct bound search_node(struct worker *worker, const struct node *node, struct bound known,
                                int limit)
{
    const int count = node->candidates.count;
    if (search_failed(worker))
        return (struct bound){.total = IMPOSSIBLE};
    const struct search *search = worker->search;
    if (worker->any_total && count <= node->depth)
        return (struct bound){count * (count + 1) / 2, true, known.merit};
    if (cores_apply(worker, node)) {
        const int total = search_by_cores(worker, node, limit);
        return (struct bound){total, total < limit, known.merit};
    }
    const int least = worker->any_total ? limit - 1 : known.total;
    if (!score_table_scans(node->table, count) || !known.merit || search->code_table.hard ||
        search_cuts(worker, count))
        return search_moves(worker, node, least, limit, NO_GUESS, NULL);
    if (count <= MERIT_ORDER_CODES)
        return search_by_merit(worker, node, least, limit);

    /* A loose limit would let every guess into the list. */
    const int first = limit > least + count ? try_best_merit(worker, node, limit) : limit;
    const struct bound bound = search_moves(worker, node, least, min(first, limit), NO_GUESS, NULL);
    return first < limit && !bound.exact ? (struct bound){first, true, bound.merit} : bound;
}

/* A weight for how far a group's bound can be raised at some cost. It grows with the codes beyond
 * its merit. With few answers, it grows steeply while the next groups are outgrowing their own
 * merits, and again once three guesses find few codes, unless the classes have counted those. */
static int64_t slack_of(const struct search *search, const struct group *group)
{
    if (group->bound.exact)
        return 0;
    const int count = group->candidates.count, merit = group->bound.merit;
    const int steep = max(min(10 * count / max(merit, 1), STEEP_UNTIL) - STEEP_FROM, 0);
    const int late =
        search->columns.multisets.count ? 0 : max(count - merit * merit * merit / 5, 0);
    return 2 + max(count - merit, 0) +
           (search->code_table.dense ? steep * steep + LATE_WEIGHT * late : 0);
}

/* How far searches have raised a group's bound already, here or elsewhere. */
static int raised_by(const struct group *group)
{
    return group->bound.exact ? 0 : max(group->bound.total - group->unsearched, 0);
}

/* Asks each group for its share of what the total lacks: raising many bounds a little costs far
 * less than making one exact. The small ones go first, since they often give more than they are
 * asked. False if all were exact already. */
static bool raise_groups(struct worker *worker, struct partition *partition, int limit)
{
    int64_t slack_left = 0, raised_left = 0;
    for (int i = 0; i < partition->count; i++) {
        slack_left += slack_of(worker->search, &partition->groups[i]);
        raised_left += raised_by(&partition->groups[i]);
    }
    if (slack_left == 0)
        return false;
    /* With no total to beat, only the depth can fail, and the largest group is likeliest to. */
    const bool largest_first =
        limit - partition->total > LOOSE_LIMIT * partition->node->candidates.count;
    for (int i = 0; i < partition->count && slack_left > 0 && partition->total < limit; i++) {
        struct group *group = &partition->groups[largest_first ? i : partition->count - 1 - i];
        const int64_t slack = slack_of(worker->search, group);
        const int lacking = limit - partition->total;
        const int64_t due = ((lacking + raised_left) * slack + slack_left / 2) / slack_left;
        const int share = worker->any_total ? lacking : (int)min(due - raised_by(group), lacking);
        slack_left -= slack;
        raised_left -= raised_by(group);
        if (slack == 0 || share <= 0)
            continue;
        if (partition->node->level == 0 && !worker->in_job)
            search_stage(worker->search, GROUP_STAGE, i + 1, partition->count);
        const struct node child = partition_child(partition, &worker->search->code_table, group);
        partition_improve(partition, worker, group,
                          search_node(worker, &child, group->bound, group->bound.total + share));
    }
    return true;
}

struct group_jobs {
    const struct worker *owner;
    struct partition *partition;
    int limit;
    pthread_mutex_t lock; /* guards the partition's total */
};

static void solve_group(void *context, size_t job, int thread)
{
    (void)thread;
    struct group_jobs *jobs = context;
    struct worker worker = worker_for_job(jobs->owner);
    struct partition *partition = jobs->partition;
    struct group *group = &partition->groups[job];
    pthread_mutex_lock(&jobs->lock);
    const int lacking = jobs->limit - partition->total;
    pthread_mutex_unlock(&jobs->lock);
    if (lacking <= 0 || group->bound.exact)
        return;
    const struct node child = partition_child(partition, &worker.search->code_table, group);
    const struct bound bound =
        search_node(&worker, &child, group->bound, min(group->bound.total + lacking, IMPOSSIBLE));
    pthread_mutex_lock(&jobs->lock);
    partition_improve(partition, &worker, group, bound);
    pthread_mutex_unlock(&jobs->lock);
    search_report(&worker);
}

/* With few guesses to a node, listing them costs more than trying them. So each group is searched
 * once, to its end, and the threads share out the groups. */
static void solve_groups(struct worker *worker, struct partition *partition, int limit)
{
    struct group_jobs jobs = {worker, partition, limit, PTHREAD_MUTEX_INITIALIZER};
    thread_pool_run(worker->pool, (size_t)partition->count, solve_group, &jobs);
    pthread_mutex_destroy(&jobs.lock);
}

int search_guess(struct worker *worker, const struct node *node, int guess, int limit)
{
    struct partition partition;
    if (search_failed(worker) || !partition_init(&partition, worker, node, guess, limit))
        return search_fail(worker);
    if (partition.total < limit && partition.count > 0 &&
        search_cuts(worker, partition.groups[0].candidates.count))
        solve_groups(worker, &partition, limit);
    while (partition.total < limit && raise_groups(worker, &partition, limit))
        continue;
    partition_free(&partition);
    return min(partition.total, IMPOSSIBLE);
}
