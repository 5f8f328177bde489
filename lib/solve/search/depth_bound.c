#include "solve/search/depth_bound.h"

#include <stdlib.h>

enum {
    MERIT_DEPTH = 2, /* with no more guesses left, a group's merit tells as much */
    UNEVENNESS = 4,  /* a guess's largest group is seldom more than so many even shares */
};

static bool no_guess_reaches(struct worker *worker, const struct node *node, int largest_group)
{
    const struct search *search = worker->search;
    const struct code_table *code_table = &search->code_table;
    const size_t count = (size_t)node->candidates.count;
    const struct position position = {&code_table->rules, node->path.turns, node->path.count};
    struct code *codes = malloc(count * sizeof *codes);
    for (size_t i = 0; codes && i < count; i++)
        codes[i] = code_table->codes[node->candidates.at[i].code];
    bool reaches = false;
    if (!codes ||
        !greedy_reaches(search->knuth, position, codes, count, (uint64_t)largest_group, &reaches))
        search_fail(worker);
    free(codes);
    return !reaches;
}

bool largest_group_is_too_deep(struct worker *worker, struct partition *partition)
{
    const struct search *search = worker->search;
    const struct node *parent = partition->node;
    if (!search->knuth || partition->count == 0 || parent->depth <= MERIT_DEPTH + 1 ||
        parent->path.count >= MAX_PATH_TURNS)
        return false;
    struct group *group = &partition->groups[0];
    const int capacity = most_codes(parent->merit, parent->depth - 2);
    if ((int64_t)group->candidates.count * UNEVENNESS <= (int64_t)capacity * parent->merit)
        return false;
    partition_gather(partition, &search->code_table, group);
    const struct node child = partition_child(partition, &search->code_table, group);
    return no_guess_reaches(worker, &child, capacity);
}
