/* A strategy to beat: at each node, the most promising of some of the codes that fit. */
#include <limits.h>

#include "solve/optimal/split.h"

/* Enough to take in every member of a set that one guess can all but tell apart. */
enum { SAMPLES = MAX_ANSWERS + 1 };

static int most_promising(const struct catalog *catalog, struct members members)
{
    int best = 0;
    int lightest = INT_MAX;
    for (int i = 0; i < members.count; i += 1 + (members.count - 1) / SAMPLES) {
        const int guess = members.at[i].code;
        int sizes[MAX_ANSWERS];
        int burden = 0;
        catalog_answers(catalog, members, guess, NULL, sizes);
        for (int answer = 0; answer < catalog->answers; answer++)
            burden += burden_of(sizes[answer]);
        if (burden < lightest || (burden == lightest && guess < best)) {
            lightest = burden;
            best = guess;
        }
    }
    return best;
}

struct choice search_greedily(struct worker *worker, const struct node *node)
{
    const struct catalog *catalog = &worker->search->catalog;
    const int guess = most_promising(catalog, node->members);
    struct split split;
    if (!split_open(&split, catalog, node, guess, IMPOSSIBLE))
        return (struct choice){.cost = (uint64_t)search_fail(worker)};
    for (int i = 0; i < split.count && split.total < IMPOSSIBLE; i++) {
        struct group *group = &split.groups[i];
        split_gather(&split, catalog, group);
        const struct node child = split_child(&split, catalog, group);
        split.total += (int)search_greedily(worker, &child).cost - group->verdict.total;
    }
    split_close(&split);
    return (struct choice){(uint64_t)lesser(split.total, IMPOSSIBLE), catalog->codes[guess], true};
}
