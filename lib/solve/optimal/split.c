#include "solve/optimal/split.h"

#include <stdlib.h>

#include "solve/optimal/kernels.h"

void split_sizes(const struct catalog *catalog, struct members members, int guess, uint8_t *answers,
                 int sizes[MAX_ANSWERS])
{
    KERNEL_PICK(catalog->kernel, answers)(catalog, members, guess, answers, sizes);
}

int split_fitting_merit(const struct catalog *catalog, struct members members)
{
    return KERNEL_PICK(catalog->kernel, fitting_merit)(catalog, members);
}

static void add_group(struct split *split, struct members members)
{
    int place = split->count++;
    for (; place > 0 && split->groups[place - 1].members.count < members.count; place--)
        split->groups[place] = split->groups[place - 1];
    const int total = least_total(members.count, split->node->merit, split->node->depth - 1);
    split->groups[place] = (struct group){.members = members, .verdict = {.total = total}};
}

bool split_open(struct split *split, const struct catalog *catalog, const struct node *node,
                int guess, int limit)
{
    const struct members all = node->members;
    uint8_t local_answers[LOCAL_MEMBERS];
    uint8_t *answers = local_answers;
    struct member *sorted = split->local;
    split->node = node;
    split->guess = guess;
    split->count = 0;
    split->memory = NULL;
    if (all.count > LOCAL_MEMBERS) {
        sorted = split->memory = malloc((size_t)all.count * (sizeof *sorted + sizeof *answers));
        if (!sorted)
            return false;
        answers = (uint8_t *)(sorted + all.count);
    }

    int sizes[MAX_ANSWERS];
    split_sizes(catalog, all, guess, answers, sizes);
    split->total = all.count;
    for (int answer = WIN + 1; answer < catalog->answers; answer++)
        if (sizes[answer] > 0)
            split->total += least_total(sizes[answer], node->merit, node->depth - 1);
    if (split->total >= limit)
        return true;

    /* The bound on one or two codes is exact: guess one, then the other. */
    struct member *next[MAX_ANSWERS];
    for (int answer = 0; answer < catalog->answers; sorted += sizes[answer++]) {
        next[answer] = sorted;
        if (sizes[answer] > 2)
            add_group(split, (struct members){sorted, sizes[answer]});
    }
    for (int i = 0; i < all.count; i++)
        *next[answers[i]]++ = all.at[i];
    return true;
}

void split_close(struct split *split)
{
    free(split->memory);
}

struct node split_child(const struct split *split, const struct catalog *catalog,
                        const struct group *group)
{
    struct node child = *split->node;
    child.members = group->members;
    child.depth--;
    if (group->verdict.merit)
        child.merit = group->verdict.merit;
    if (child.history.count < MAX_HISTORY)
        child.history.turns[child.history.count].guess = catalog->codes[split->guess];
    child.history.count++;
    return child;
}
