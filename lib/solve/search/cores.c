#include "solve/search/cores.h"

#include <stdlib.h>

enum { MAX_CORE_CODES = 48, MAX_BYTES_OF_CORES = 128 << 20 };

struct core {
    struct core *next;
    int count;
    uint16_t codes[MAX_CORE_CODES];
    uint64_t apart[]; /* a bit for each guess that does not leave them all in one group */
};

bool cores_apply(const struct worker *worker, const struct node *node)
{
    const struct code_table *code_table = &worker->search->code_table;
    return worker->any_total && node->depth == 3 && node->table &&
           node->columns == &worker->search->columns && !code_table->dense && !node->table->words &&
           !code_table->fitting && !code_table->hard;
}

static uint64_t close_guesses(uint64_t *open, const struct core *core, size_t words)
{
    uint64_t left = 0;
    for (size_t word = 0; word < words; word++)
        left |= open[word] &= core->apart[word];
    return left;
}

uint64_t *cores_open_guesses(struct worker *worker, const struct node *node)
{
    const size_t words = node->columns->width / STRIP;
    uint64_t *open = malloc(words * sizeof *open);
    if (!open)
        return NULL;
    memset(open, UINT8_MAX, words * sizeof *open);
    uint64_t fits[MAX_LIST_CODES / 64] = {0};
    for (int i = 0; i < node->candidates.count; i++)
        fits[node->candidates.at[i].code / 64] |= UINT64_C(1) << node->candidates.at[i].code % 64;
    for (const struct core *core = worker->search->cores; core; core = core->next) {
        int held = 0;
        while (held < core->count && fits[core->codes[held] / 64] >> core->codes[held] % 64 & 1)
            held++;
        if (held == core->count && !close_guesses(open, core, words))
            break;
    }
    return open;
}

struct close_code {
    struct candidate candidate;
    uint64_t closeness;
};

static int by_closeness(const void *left, const void *right)
{
    const struct close_code *a = left, *b = right;
    return a->closeness != b->closeness ? (a->closeness < b->closeness ? 1 : -1)
                                        : a->candidate.code - b->candidate.code;
}

/* Writes the codes that share most pegs with the others, those first, and returns how many. */
static int closest_codes(const struct code_table *code_table, struct candidate_set group,
                         struct candidate *closest)
{
    struct close_code codes[MAX_COMPARED];
    const int count = min(group.count, MAX_COMPARED);
    for (int i = 0; i < count; i++) {
        codes[i] = (struct close_code){group.at[i], 0};
        for (int other = 0; other < i; other++) {
            uint64_t weight = 1;
            for (int peg = 0; peg < code_table->rules.pegs; peg++)
                weight <<= 3 * (code_table->codes[group.at[i].code].peg[peg] ==
                                code_table->codes[group.at[other].code].peg[peg]);
            codes[i].closeness += weight;
            codes[other].closeness += weight;
        }
    }
    qsort(codes, (size_t)count, sizeof *codes, by_closeness);
    for (int i = 0; i < min(count, MAX_CORE_CODES); i++)
        closest[i] = codes[i].candidate;
    return min(count, MAX_CORE_CODES);
}

static bool is_core(struct worker *worker, const struct node *node, const struct candidate *codes,
                    int count)
{
    return search_scan(worker,
                       (struct merit_scan){
                           node->table, {codes, count}, .wanted = count, .most = count}) < count;
}

/* The fewer its codes and the more alike, the more guesses a core rules out. Returns the count. */
static int shrink(struct worker *worker, const struct node *node, struct candidate *codes,
                  int count)
{
    for (int step = count / 2; step > 0; step /= 2)
        while (count - step > 2 && is_core(worker, node, codes, count - step))
            count -= step;
    for (int i = count - 2; i >= 0 && count > 3; i--) {
        const struct candidate dropped = codes[i];
        codes[i] = codes[count - 1];
        if (is_core(worker, node, codes, count - 1))
            count--;
        else
            codes[i] = dropped;
    }
    return count;
}

static void add_core(struct search *search, const struct node *node, struct candidate_set codes,
                     uint64_t *open)
{
    const size_t words = node->columns->width / STRIP;
    const size_t bytes = sizeof(struct core) + words * sizeof *open;
    struct core *core = malloc(bytes);
    if (!core)
        return;
    core->count = codes.count;
    for (int i = 0; i < codes.count; i++)
        core->codes[i] = codes.at[i].code;
    KERNEL_PICK(search->code_table.kernel, score_table_apart)(node->table, codes, core->apart);
    close_guesses(open, core, words);
    if (atomic_fetch_add(&search->core_bytes, bytes) > MAX_BYTES_OF_CORES) {
        free(core);
        return;
    }
    core->next = search->cores;
    while (!atomic_compare_exchange_weak(&search->cores, &core->next, core))
        continue;
}

bool cores_refute(struct worker *worker, const struct node *node, int guess, uint64_t *open)
{
    const struct code_table *code_table = &worker->search->code_table;
    struct partition partition = {.node = node, .guess = guess};
    if (!partition_split(&partition, code_table, INT32_MAX))
        return false;
    bool found = false;
    for (int i = 0; i < partition.count && !found; i++) {
        struct candidate codes[MAX_CORE_CODES];
        partition_gather(&partition, code_table, &partition.groups[i]);
        const int count = closest_codes(code_table, partition.groups[i].candidates, codes);
        if ((found = is_core(worker, node, codes, count)))
            add_core(worker->search, node,
                     (struct candidate_set){codes, shrink(worker, node, codes, count)}, open);
    }
    partition_free(&partition);
    return found;
}

void cores_free(struct search *search)
{
    for (struct core *core = search->cores, *next; core; core = next) {
        next = core->next;
        free(core);
    }
}
