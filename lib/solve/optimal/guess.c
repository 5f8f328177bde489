/* Adds up the groups of one guess, by ever dearer means, until they are exact or reach the limit.
 */
#include "solve/optimal/split.h"
#include "solve/optimal/tune.h"

static void improve(struct split *split, struct group *group, struct verdict verdict)
{
    verdict.total = greater(verdict.total, group->verdict.total);
    split->total += verdict.total - group->verdict.total;
    group->verdict = verdict;
}

static void remember(struct worker *worker, const struct group *group)
{
    if (!search_failed(worker))
        cache_store(&worker->search->cache, group->key, group->verdict);
}

static void recall(struct worker *worker, struct split *split)
{
    const struct search *search = worker->search;
    for (int i = 0; i < split->count; i++) {
        struct group *group = &split->groups[i];
        group->key = key_of(&search->catalog, group->members, split->node->depth - 1);
        cache_expect(&search->cache, group->key);
    }
    for (int i = 0; i < split->count; i++) {
        struct verdict verdict;
        if (cache_find(&search->cache, split->groups[i].key, &verdict))
            improve(split, &split->groups[i], verdict);
    }
}

/* Bounds a group by its own best merit. */
static struct verdict glance(const struct catalog *catalog, const struct node *parent,
                             struct members members)
{
    const int count = members.count;
    const int depth = parent->depth - 1;
    int merit = 0;
    if (count <= T(0, 8))
        merit = split_fitting_merit(catalog, members);
    /* A guess that does not fit has at most a group for each code. */
    if (merit < count) {
        STAT(0, 1);
        STAT(1, count);
        merit =
            sheet_best_merit(parent->sheet, members, merit,
                             lesser(parent->merit, count + (merit == 0 || catalog->answers > 64)));
    }
    /* With that much merit no group has more than two codes. */
    return (struct verdict){.total = least_total(count, merit, depth),
                            .exact = merit > count || (merit == count && depth > 2),
                            .merit = merit};
}

static void glance_at_groups(struct worker *worker, struct split *split, int limit)
{
    for (int i = 0; i < split->count && split->total < limit; i++) {
        struct group *group = &split->groups[i];
        if (group->verdict.merit || group->verdict.exact)
            continue;
        improve(split, group, glance(&worker->search->catalog, split->node, group->members));
        remember(worker, group);
    }
}

static int weight_of(const struct group *group)
{
    return group->verdict.exact ? 0 : group->members.count;
}

/* Asks each group for its share of what the total lacks. False if all are exact already. */
static bool raise_groups(struct worker *worker, struct split *split, int limit)
{
    int64_t weights = 0;
    for (int i = 0; i < split->count; i++)
        weights += weight_of(&split->groups[i]);
    if (weights == 0)
        return false;
    for (int k = 0; k < split->count && split->total < limit; k++) {
        struct group *group = &split->groups[T(1, 0) ? k : split->count - 1 - k];
        const int weight = weight_of(group);
        if (weight == 0)
            continue;
        const int64_t lack = limit - split->total;
        const int share = (int)lesser(
            (int)lack, (int)((lack * weight * T(2, 100) / 100 + weights - 1) / weights));
        const struct node child = split_child(split, &worker->search->catalog, group);
        improve(split, group,
                search_node(worker, &child, group->verdict, group->verdict.total + share));
        remember(worker, group);
        weights -= weight;
    }
    return true;
}

int search_guess(struct worker *worker, const struct node *node, int guess, int limit)
{
    struct split split;
    search_step(worker);
    STAT(2, 1);
    STAT(3, node->members.count);
    if (search_failed(worker) || !split_open(&split, &worker->search->catalog, node, guess, limit))
        return search_fail(worker);
    recall(worker, &split);
    if (node->sheet)
        glance_at_groups(worker, &split, limit);
    while (split.total < limit && raise_groups(worker, &split, limit))
        continue;
    split_close(&split);
    return lesser(split.total, IMPOSSIBLE);
}
