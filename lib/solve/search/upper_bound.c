/* A strategy to beat: at each node, the most promising of some of the codes that fit. */
#include <limits.h>

#include "solve/search/partition.h"

/* Enough to take in every candidate of a set that one guess can all but tell apart. */
enum { SAMPLES = MAX_ANSWERS + 1 };

static int most_promising(const struct code_table *code_table, struct candidate_set candidates)
{
    int best = 0;
    int lowest = INT_MAX;
    for (int i = 0; i < candidates.count; i += 1 + (candidates.count - 1) / SAMPLES) {
        const int guess = candidates.at[i].code;
        int sizes[MAX_ANSWERS];
        int estimate = 0;
        KERNEL_PICK(code_table->kernel, code_table_answers)
        (code_table, candidates, guess, NULL, sizes);
        for (int answer = 0; answer < code_table->answers; answer++)
            estimate += ordering_estimate(sizes[answer]);
        if (estimate < lowest || (estimate == lowest && guess < best)) {
            lowest = estimate;
            best = guess;
        }
    }
    return best;
}

struct choice search_upper_bound(struct worker *worker, const struct node *node)
{
    const struct code_table *code_table = &worker->search->code_table;
    const int guess = most_promising(code_table, node->candidates);
    struct partition partition;
    if (!partition_init(&partition, code_table, node, guess, IMPOSSIBLE))
        return (struct choice){.cost = (uint64_t)search_fail(worker)};
    for (int i = 0; i < partition.count && partition.total < IMPOSSIBLE; i++) {
        struct group *group = &partition.groups[i];
        partition_gather(&partition, code_table, group);
        const struct node child = partition_child(&partition, code_table, group);
        partition.total += (int)search_upper_bound(worker, &child).cost - group->bound.total;
    }
    partition_free(&partition);
    return (struct choice){(uint64_t)min(partition.total, IMPOSSIBLE), code_table->codes[guess],
                           true};
}
