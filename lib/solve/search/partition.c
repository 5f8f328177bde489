#include "solve/search/partition.h"

#include <stdlib.h>

/* Returns room for the sizes: `local_sizes`, unless that is too short. NULL without memory. */
static int *find_room(struct partition *partition, int candidates, int *local_sizes)
{
    const size_t count = (size_t)candidates;
    int *sizes = local_sizes;
    partition->memory = NULL;
    partition->groups = partition->local_groups;
    partition->room = partition->local_room;
    partition->answers = partition->local_answers;
    if (count > LOCAL_CANDIDATES) {
        partition->groups = partition->memory = malloc(
            count / 3 * sizeof *partition->groups + most_sizes(candidates) * sizeof *sizes +
            count * sizeof *partition->room + (count + MAX_LANES) * sizeof *partition->answers);
        if (!partition->memory)
            return NULL;
        sizes = (int *)(partition->groups + count / 3);
        partition->room = (struct candidate *)(sizes + most_sizes(candidates));
        partition->answers = (uint16_t *)(partition->room + count);
    }
    memset(partition->answers + count, WIN, MAX_LANES);
    return sizes;
}

bool partition_init(struct partition *partition, const struct code_table *code_table,
                    const struct node *node, int guess, int limit)
{
    int local_sizes[LOCAL_CANDIDATES + 1];
    int *sizes = find_room(partition, node->candidates.count, local_sizes);
    if (!sizes)
        return false;
    const int answers = KERNEL_PICK(code_table->kernel, code_table_split)(
        code_table, node->candidates, guess, partition->answers, sizes);

    /* One or two codes need no search: guess one, then the other. The larger groups' sizes are
     * replaced by keys to sort by: the size, then the answer. */
    uint32_t *keys = (uint32_t *)sizes;
    int count = 0;
    int64_t total = node->candidates.count;
    for (int answer = WIN + 1; answer < answers; answer++) {
        const int size = sizes[answer];
        keys[count] = (uint32_t)(size - 1) << 16 | (uint32_t)answer;
        count += size > 2;
        total += least_total(size, node->merit, node->depth - 1);
    }
    partition->node = node;
    partition->guess = guess;
    partition->total = (int)min(total, IMPOSSIBLE);
    partition->count = count = total < limit ? count : 0;

    for (int i = 0; i < count; i++) {
        int place = 0;
        for (int other = 0; other < count; other++)
            place += keys[other] > keys[i];
        const int size = (int)(keys[i] >> 16) + 1;
        partition->groups[place] =
            (struct group){.candidates.count = size,
                           .bound.total = least_total(size, node->merit, node->depth - 1),
                           .answer = (uint16_t)keys[i]};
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
    child.merit_is_reached = group->bound.merit > 0;
    if (group->bound.merit)
        child.merit = group->bound.merit;
    if (child.path.count < MAX_PATH_TURNS)
        child.path.turns[child.path.count] =
            turn_against(&code_table->rules, code_table->codes[group->candidates.at->code],
                         code_table->codes[partition->guess]);
    child.path.count++;
    return child;
}
