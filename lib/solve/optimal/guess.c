/* Bounds the groups of one guess by ever dearer means, until they reach the limit or are exact. */
#include "solve/optimal/split.h"

enum {
    PAIRWISE_CODES = 8,       /* up to here, trying each member as a guess is cheaper than a scan */
    TELLING_CODES = 16,       /* about the size of group that gains most from a glance */
    CACHED_CELLS = 128 << 10, /* a shorter glance is quicker to repeat than to look up */
};

static void improve(struct split *split, struct group *group, struct verdict verdict)
{
    verdict.total = greater(verdict.total, group->verdict.total);
    split->total += verdict.total - group->verdict.total;
    group->verdict = verdict;
}

static void recall(struct worker *worker, struct split *split, struct group *group)
{
    const struct search *search = worker->search;
    struct verdict verdict;
    if (group->recalled || group->verdict.exact)
        return;
    split_gather(split, &search->catalog, group);
    group->recalled = true;
    group->key = key_of(&search->catalog, group->members, split->node->depth - 1);
    if (cache_find(&search->cache, group->key, &verdict))
        improve(split, group, verdict);
}

static void remember(struct worker *worker, const struct group *group)
{
    if (group->recalled && !search_failed(worker))
        cache_store(&worker->search->cache, group->key, group->verdict);
}

/* Bounds a group by its own best merit. */
static struct verdict glance(const struct catalog *catalog, const struct node *parent,
                             struct members members)
{
    const int count = members.count;
    const int depth = parent->depth - 1;
    const bool pairwise = count <= PAIRWISE_CODES;
    int merit = pairwise ? catalog_fitting_merit(catalog, members) : 0;
    /* Only a guess that fits can have more merit than there are codes. */
    const int most = lesser(parent->merit, pairwise ? count : count + 1);
    if (merit < most)
        merit = sheet_best_merit(parent->sheet, members, merit, most);
    /* Such merit leaves single codes, or those and one pair, so the bound is met. */
    const bool exact = merit > count || (merit == count && depth > 2);
    return (struct verdict){least_total(count, merit, depth), exact, merit};
}

static void glance_at_groups(struct worker *worker, struct split *split, int limit)
{
    const struct catalog *catalog = &worker->search->catalog;
    const size_t width = split->node->sheet->columns->width;
    int first = 0;
    while (first < split->count && split->groups[first].members.count > TELLING_CODES)
        first++;
    for (int i = 0; i < split->count && split->total < limit; i++) {
        struct group *group = &split->groups[(first + i) % split->count];
        if ((size_t)group->members.count * width >= CACHED_CELLS)
            recall(worker, split, group);
        if (group->verdict.merit || group->verdict.exact)
            continue;
        split_gather(split, catalog, group);
        improve(split, group, glance(catalog, split->node, group->members));
        remember(worker, group);
    }
}

/* Large groups have much the loosest bounds. */
static int64_t slack_of(const struct group *group)
{
    return group->verdict.exact ? 0 : (int64_t)group->members.count * group->members.count;
}

/* Asks each group for its share of what the total lacks: raising many bounds a little costs far
 * less than making one exact. False if all were exact already. */
static bool raise_groups(struct worker *worker, struct split *split, int limit)
{
    int64_t slack_left = 0;
    for (int i = 0; i < split->count; i++)
        slack_left += slack_of(&split->groups[i]);
    if (slack_left == 0)
        return false;
    for (int i = 0; i < split->count && slack_left > 0 && split->total < limit; i++) {
        struct group *group = &split->groups[i];
        const int64_t slack = slack_of(group);
        if (slack == 0)
            continue;
        if (split->node->level == 0 && !worker->in_job)
            news_stage(&worker->search->news, GROUP_STAGE, i + 1, split->count);
        const int share = (int)(((limit - split->total) * slack + slack_left - 1) / slack_left);
        const struct node child = split_child(split, &worker->search->catalog, group);
        improve(split, group,
                search_node(worker, &child, group->verdict, group->verdict.total + share));
        remember(worker, group);
        slack_left -= slack;
    }
    return true;
}

int search_guess(struct worker *worker, const struct node *node, int guess, int limit)
{
    struct split split;
    search_count(worker, 1);
    if (search_failed(worker) || !split_open(&split, &worker->search->catalog, node, guess, limit))
        return search_fail(worker);
    if (node->sheet)
        glance_at_groups(worker, &split, limit);
    for (int i = 0; i < split.count && split.total < limit; i++)
        recall(worker, &split, &split.groups[i]);
    while (split.total < limit && raise_groups(worker, &split, limit))
        continue;
    split_close(&split);
    return lesser(split.total, IMPOSSIBLE);
}
