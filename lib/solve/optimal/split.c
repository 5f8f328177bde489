#include "solve/optimal/split.h"

#include <stdlib.h>

#include "solve/optimal/kernels.h"

static bool find_room(struct split *split, size_t count)
{
    split->memory = NULL;
    split->room = split->local_room;
    split->answers = split->local_answers;
    if (count > LOCAL_MEMBERS) {
        split->room = split->memory = malloc(count * (sizeof *split->room + 1) + MAX_LANES);
        if (!split->memory)
            return false;
        split->answers = (uint8_t *)(split->room + count);
    }
    memset(split->answers + count, WIN, MAX_LANES);
    return true;
}

bool split_open(struct split *split, const struct catalog *catalog, const struct node *node,
                int guess, int limit)
{
    if (!find_room(split, (size_t)node->members.count))
        return false;
    int sizes[MAX_ANSWERS];
    catalog_answers(catalog, node->members, guess, split->answers, sizes);

    /* One or two codes need no search: guess one, then the other. */
    int ranks[MAX_ANSWERS]; /* size, then answer */
    int count = 0;
    int total = node->members.count;
    for (int answer = WIN + 1; answer < catalog->answers; answer++) {
        const int size = sizes[answer];
        ranks[count] = size << 8 | answer;
        count += size > 2;
        total += least_total(size, node->merit, node->depth - 1);
    }
    split->node = node;
    split->guess = guess;
    split->total = total;
    split->count = count = total < limit ? count : 0;
    for (int i = 0; i < count; i++) {
        int place = 0;
        for (int other = 0; other < count; other++)
            place += ranks[other] > ranks[i];
        const int size = ranks[i] >> 8;
        split->groups[place] =
            (struct group){.members.count = size,
                           .verdict.total = least_total(size, node->merit, node->depth - 1),
                           .answer = (uint8_t)ranks[i]};
    }
    return true;
}

void split_gather(struct split *split, const struct catalog *catalog, struct group *group)
{
    if (group->members.at)
        return;
    gather_kernel *gather = KERNEL_PICK(catalog->kernel, split_gather);
    gather(split->node->members, split->answers, group->answer, split->room);
    group->members.at = split->room;
    split->room += group->members.count;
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
    child.level++;
    if (group->verdict.merit)
        child.merit = group->verdict.merit;
    if (child.history.count < MAX_HISTORY)
        child.history.turns[child.history.count].guess = catalog->codes[split->guess];
    child.history.count++;
    return child;
}
