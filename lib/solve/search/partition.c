#include "solve/search/partition.h"

#include <stdlib.h>

static bool find_room(struct partition *partition, size_t count)
{
    partition->memory = NULL;
    partition->room = partition->local_room;
    partition->answers = partition->local_answers;
    if (count > LOCAL_CANDIDATES) {
        partition->room = partition->memory =
            malloc(count * (sizeof *partition->room + 1) + MAX_LANES);
        if (!partition->memory)
            return false;
        partition->answers = (uint8_t *)(partition->room + count);
    }
    memset(partition->answers + count, WIN, MAX_LANES);
    return true;
}

bool partition_init(struct partition *partition, const struct code_table *code_table,
                    const struct node *node, int guess, int limit)
{
    if (!find_room(partition, (size_t)node->candidates.count))
        return false;
    int sizes[MAX_ANSWERS];
    KERNEL_PICK(code_table->kernel, code_table_answers)
    (code_table, node->candidates, guess, partition->answers, sizes);

    /* One or two codes need no search: guess one, then the other. */
    int ranks[MAX_ANSWERS]; /* size, then answer */
    int count = 0;
    int total = node->candidates.count;
    for (int answer = WIN + 1; answer < code_table->answers; answer++) {
        const int size = sizes[answer];
        ranks[count] = size << 8 | answer;
        count += size > 2;
        total += least_total(size, node->merit, node->depth - 1);
    }
    partition->node = node;
    partition->guess = guess;
    partition->total = total;
    partition->count = count = total < limit ? count : 0;
    for (int i = 0; i < count; i++) {
        int place = 0;
        for (int other = 0; other < count; other++)
            place += ranks[other] > ranks[i];
        const int size = ranks[i] >> 8;
        partition->groups[place] =
            (struct group){.candidates.count = size,
                           .bound.total = least_total(size, node->merit, node->depth - 1),
                           .answer = (uint8_t)ranks[i]};
    }
    return true;
}

void partition_gather(struct partition *partition, const struct code_table *code_table,
                      struct group *group)
{
    if (group->candidates.at)
        return;
    KERNEL_PICK(code_table->kernel, gather_group)
    (partition->node->candidates, partition->answers, group->answer, partition->room);
    group->candidates.at = partition->room;
    partition->room += group->candidates.count;
}

void partition_free(struct partition *partition)
{
    free(partition->memory);
}

struct node partition_child(const struct partition *partition, const struct code_table *code_table,
                            const struct group *group)
{
    struct node child = *partition->node;
    child.candidates = group->candidates;
    child.depth--;
    child.level++;
    if (group->bound.merit)
        child.merit = group->bound.merit;
    if (child.path.count < MAX_PATH_TURNS)
        child.path.turns[child.path.count].guess = code_table->codes[partition->guess];
    child.path.count++;
    return child;
}
