/* Bounds the groups of one guess by ever costlier methods, until they reach the limit or are exact.
 */
#include <pthread.h>

#include "solve/search/depth_bound.h"

enum {
    PAIRWISE_CODES = 8, /* up to here, trying each candidate as a guess is cheaper than a scan */
    QUICK_BOUND_CODES = 32,   /* about the size of group that gains most from a quick bound */
    CACHED_CELLS = 256 << 10, /* a shorter quick bound is quicker to repeat than to look up */
    MULTISET_GAIN = 4,        /* about how much shorter a scan by multisets is */
    LOOSE_LIMIT = 8,          /* guesses to spare for each code */
    SHARE_EIGHTHS = 9,        /* a little more than its share, which often saves a second round */
};

static void improve(struct partition *partition, struct group *group, struct bound bound)
{
    bound.total = max(bound.total, group->bound.total);
    partition->total += bound.total - group->bound.total;
    group->bound = bound;
}

static void probe(struct worker *worker, struct partition *partition, struct group *group)
{
    const struct search *search = worker->search;
    struct bound bound;
    if (group->probed || group->bound.exact)
        return;
    partition_gather(partition, &search->code_table, group);
    group->probed = true;
    group->key = search_key(search, group->candidates, partition->node->depth - 1);
    if (transposition_probe(search->transpositions, group->key, &bound))
        improve(partition, group, bound);
}

static void store(struct worker *worker, const struct group *group)
{
    if (group->probed && !search_failed(worker))
        transposition_store(worker->search->transpositions, group->key, group->bound);
}

/* Bounds a group by its own best merit, unless less work shows that its total reaches `enough`. */
static struct bound quick_bound(const struct code_table *code_table, const struct node *parent,
                                struct candidate_set candidates, int enough)
{
    const int count = candidates.count;
    const int depth = parent->depth - 1;
    const bool pairwise = count <= (code_table->dense ? PAIRWISE_CODES : MAX_FITTING_MERIT_CODES);
    int merit =
        pairwise ? KERNEL_PICK(code_table->kernel, code_table_fitting_merit)(code_table, candidates)
                 : 0;
    /* Only a guess that fits can have more merit than there are codes. */
    const int most = min(parent->merit, pairwise ? count : count + 1);
    if (merit < most && !score_table_scans(parent->table, count))
        return (struct bound){.total = least_total(count, most, depth)};
    if (merit < most) {
        /* Most guesses can be passed over if a merit up to this one is as good as the true one. */
        const int refuting = min(3 * count - enough, most);
        merit = KERNEL_PICK(parent->table->kernel, score_table_best_merit)(
            parent->table, candidates, max(merit, refuting), most);
        if (merit == refuting)
            return (struct bound){.total = least_total(count, merit, depth)};
    }
    /* Such merit leaves single codes, or those and one pair, so the bound is met. */
    const bool exact = merit > count || (merit == count && depth > 2);
    return (struct bound){least_total(count, merit, depth), exact, merit};
}

static void bound_groups_quickly(struct worker *worker, struct partition *partition, int limit)
{
    const struct code_table *code_table = &worker->search->code_table;
    const struct score_table *table = partition->node->table;
    const size_t width =
        !table ? 0 : table->columns->width / (table->columns->multisets ? MULTISET_GAIN : 1);
    int first = 0;
    while (first < partition->count &&
           partition->groups[first].candidates.count > QUICK_BOUND_CODES)
        first++;
    for (int i = 0; i < partition->count && partition->total < limit; i++) {
        struct group *group = &partition->groups[(first + i) % partition->count];
        if ((size_t)group->candidates.count * width >= CACHED_CELLS)
            probe(worker, partition, group);
        if (group->bound.merit || group->bound.exact ||
            search_cuts(worker->search, group->candidates.count))
            continue;
        partition_gather(partition, code_table, group);
        const int enough = group->bound.total + limit - partition->total;
        improve(partition, group,
                quick_bound(code_table, partition->node, group->candidates, enough));
        store(worker, group);
    }
}

/* About how far a group's total is above its bound: each code beyond its merit adds to that. */
static int64_t slack_of(const struct group *group)
{
    return group->bound.exact ? 0 : 3 + max(group->candidates.count - group->bound.merit, 0);
}

/* Asks each group for its share of what the total lacks: raising many bounds a little costs far
 * less than making one exact. The small ones go first, since they often give more than they are
 * asked. False if all were exact already. */
static bool raise_groups(struct worker *worker, struct partition *partition, int limit)
{
    int64_t slack_left = 0;
    for (int i = 0; i < partition->count; i++)
        slack_left += slack_of(&partition->groups[i]);
    if (slack_left == 0)
        return false;
    /* With no total to beat, only the depth can fail, and the largest group is likeliest to. */
    const bool largest_first =
        limit - partition->total > LOOSE_LIMIT * partition->node->candidates.count;
    for (int i = 0; i < partition->count && slack_left > 0 && partition->total < limit; i++) {
        struct group *group = &partition->groups[largest_first ? i : partition->count - 1 - i];
        const int64_t slack = slack_of(group);
        if (slack == 0)
            continue;
        if (partition->node->level == 0 && !worker->in_job)
            search_progress_stage(&worker->search->progress, GROUP_STAGE, i + 1, partition->count);
        const int lacking = limit - partition->total;
        const int share = (int)min(lacking * slack * SHARE_EIGHTHS / 8 / slack_left + 1, lacking);
        const struct node child = partition_child(partition, &worker->search->code_table, group);
        improve(partition, group,
                search_node(worker, &child, group->bound, group->bound.total + share));
        store(worker, group);
        slack_left -= slack;
    }
    return true;
}

struct group_jobs {
    struct search *search;
    struct partition *partition;
    int limit;
    pthread_mutex_t lock; /* guards the partition's total */
};

static void solve_group(void *context, size_t job, int thread)
{
    (void)thread;
    struct group_jobs *jobs = context;
    struct worker worker = {.search = jobs->search, .in_job = true};
    struct partition *partition = jobs->partition;
    struct group *group = &partition->groups[job];
    pthread_mutex_lock(&jobs->lock);
    const int lacking = jobs->limit - partition->total;
    pthread_mutex_unlock(&jobs->lock);
    if (lacking <= 0 || group->bound.exact)
        return;
    const struct node child = partition_child(partition, &jobs->search->code_table, group);
    const struct bound bound =
        search_node(&worker, &child, group->bound, min(group->bound.total + lacking, IMPOSSIBLE));
    pthread_mutex_lock(&jobs->lock);
    improve(partition, group, bound);
    pthread_mutex_unlock(&jobs->lock);
    store(&worker, group);
    search_progress_add(&jobs->search->progress, worker.unreported);
}

/* With few guesses to a node, listing them costs more than trying them. So each group is searched
 * once, to its end, and the threads share out the groups. */
static void solve_groups(struct worker *worker, struct partition *partition, int limit)
{
    struct group_jobs jobs = {worker->search, partition, limit, PTHREAD_MUTEX_INITIALIZER};
    thread_pool_run(worker->pool, (size_t)partition->count, solve_group, &jobs);
    pthread_mutex_destroy(&jobs.lock);
}

int search_guess(struct worker *worker, const struct node *node, int guess, int limit)
{
    struct partition partition;
    search_count(worker, 1);
    if (search_failed(worker) ||
        !partition_init(&partition, &worker->search->code_table, node, guess, limit))
        return search_fail(worker);
    if (largest_group_is_too_deep(worker, &partition))
        partition.total = IMPOSSIBLE;
    bound_groups_quickly(worker, &partition, limit);
    for (int i = 0; i < partition.count && partition.total < limit; i++)
        probe(worker, &partition, &partition.groups[i]);
    if (partition.total < limit && partition.count > 0 &&
        search_cuts(worker->search, partition.groups[0].candidates.count))
        solve_groups(worker, &partition, limit);
    while (partition.total < limit && raise_groups(worker, &partition, limit))
        continue;
    partition_free(&partition);
    return min(partition.total, IMPOSSIBLE);
}
