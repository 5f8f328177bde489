#include "solve/search/partition.h"

#include <stdlib.h>

#include "solve/search/listing.h"

enum {
    CLASS_BOUND_CODES = 100,  /* with fewer, the classes seldom show more than the merit does */
    QUICK_BOUND_CODES = 32,   /* about the size of group that gains most from a quick bound */
    CACHED_CELLS = 256 << 10, /* a shorter quick bound is quicker to repeat than to look up */
    MULTISET_GAIN = 32,       /* about how much shorter a scan by multisets is */
    MERIT_DEPTH = 2,          /* with no more guesses left, a group's merit tells its depth */
    UNEVENNESS = 4,           /* a guess's largest group is seldom more than so many even shares */
};

bool partition_split(struct partition *partition, const struct code_table *code_table, int limit)
{
    const struct node *node = partition->node;
    const size_t codes = (size_t)node->candidates.count, most = most_sizes((int)codes);
    partition->groups =
        malloc(codes / 3 * sizeof *partition->groups + most * sizeof(int) +
               codes * sizeof *partition->room + (codes + MAX_LANES) * sizeof *partition->answers);
    if (!partition->groups)
        return false;
    int *sizes = (int *)(partition->groups + codes / 3);
    partition->room = (struct candidate *)(sizes + most);
    partition->answers = (uint16_t *)(partition->room + codes);
    memset(partition->answers + codes, WIN, MAX_LANES);
    const int answers =
        node->own ? KERNEL_PICK(code_table->kernel, columns_split)(
                        code_table, node->own, partition->guess, partition->answers, sizes)
                  : KERNEL_PICK(code_table->kernel, code_table_split)(
                        code_table, node->candidates, partition->guess, partition->answers, sizes);

    /* One or two codes need no search: guess one, then the other. The larger groups' sizes are
     * replaced by keys to sort by: the size, then the answer. */
    uint32_t *keys = (uint32_t *)sizes;
    const uint8_t *merits = node->class_merits;
    if (merits)
        merits += (ptrdiff_t)node->columns->multisets.of_code[partition->guess] * answers;
    int count = 0;
    int64_t total = node->candidates.count;
    for (int answer = WIN + 1; answer < answers; answer++) {
        const int size = sizes[answer];
        keys[count] = (uint32_t)(size - 1) << 16 | (uint32_t)answer;
        count += size > 2;
        total += least_total(size, merits ? merits[answer] : node->merit, node->depth - 1);
    }
    partition->total = (int)min(total, IMPOSSIBLE);
    partition->count = count = total < limit ? count : 0;

    for (int i = 0; i < count; i++) {
        int place = 0;
        for (int other = 0; other < count; other++)
            place += keys[other] > keys[i];
        const int size = (int)(keys[i] >> 16) + 1;
        const uint16_t answer = (uint16_t)keys[i];
        const int merit = min(merits ? merits[answer] : node->merit, size + 1);
        partition->groups[place] =
            (struct group){.candidates.count = size,
                           .bound.total = least_total(size, merit, node->depth - 1),
                           .most_merit = merit,
                           .answer = answer};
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

struct node partition_child(const struct partition *partition, const struct code_table *code_table,
                            const struct group *group)
{
    struct node child = *partition->node;
    child.candidates = group->candidates;
    child.depth--;
    child.level++;
    child.own = NULL;
    child.class_merits = NULL;
    child.merit_is_reached = group->bound.merit > 0;
    if (group->bound.merit)
        child.merit = group->bound.merit;
    search_path_add(&child.path, code_table,
                    turn_against(&code_table->rules, code_table->codes[group->candidates.at->code],
                                 code_table->codes[partition->guess]));
    return child;
}

static void raise_bound(struct partition *partition, struct group *group, struct bound bound)
{
    bound.total = max(bound.total, group->bound.total);
    partition->total += bound.total - group->bound.total;
    group->bound = bound;
}

void partition_improve(struct partition *partition, struct worker *worker, struct group *group,
                       struct bound bound)
{
    raise_bound(partition, group, bound);
    if (group->probed && !search_failed(worker))
        transposition_store(worker->search->transpositions, group->key, group->bound);
}

static void probe(struct worker *worker, struct partition *partition, struct group *group)
{
    const struct search *search = worker->search;
    struct bound bound;
    if (group->probed || group->bound.exact)
        return;
    partition_gather(partition, &search->code_table, group);
    group->probed = true;
    const uint64_t limits = search->code_table.hard
                                ? partition_child(partition, &search->code_table, group).path.limits
                                : 0;
    group->key = search_key(worker, group->candidates, partition->node->depth - 1, limits);
    if (transposition_probe(search->transpositions, group->key, &bound))
        raise_bound(partition, group, bound);
}

static struct bound bound_by_merit(const struct code_table *code_table, int count, int merit,
                                   int depth)
{
    /* Such merit leaves single codes, or those and one pair, so the bound is met. But only the
     * first shows that the guess fits, and so is legal in hard mode. */
    const bool exact = merit > count || (merit == count && depth > 2 && !code_table->hard);
    return (struct bound){least_total(count, merit, depth), exact, merit};
}

/* Only a guess that fits can have more merit than there are codes, and those are few to try. */
static void try_fitting_guesses(struct worker *worker, struct partition *partition, int limit)
{
    const struct code_table *code_table = &worker->search->code_table;
    const int depth = partition->node->depth - 1;
    for (int i = partition->count - 1; i >= 0 && partition->total < limit; i--) {
        struct group *group = &partition->groups[i];
        const int count = group->candidates.count;
        if (count > MAX_PAIRWISE_CODES || search_cuts(worker, count))
            return;
        if (group->most_merit <= count)
            continue;
        partition_gather(partition, code_table, group);
        const int merit = KERNEL_PICK(code_table->kernel,
                                      code_table_fitting_merit)(code_table, group->candidates);
        group->most_merit = max(merit, min(group->most_merit, count));
        raise_bound(partition, group,
                    merit == group->most_merit
                        ? bound_by_merit(code_table, count, merit, depth)
                        : (struct bound){.total = least_total(count, group->most_merit, depth)});
    }
}

/* Bounds a group by its own best merit, unless less work shows that its total reaches `enough`. */
static struct bound scan_group(struct worker *worker, const struct node *parent,
                               const struct group *group, int enough)
{
    const int count = group->candidates.count, depth = parent->depth - 1, most = group->most_merit;
    /* Most guesses can be passed over if a merit up to this one is as good as the true one. */
    int refuting = min(max(3 * count - enough, 0), most);
    while (refuting < most && least_total(count, refuting + 1, depth) >= enough)
        refuting++;
    const int merit =
        search_scan(worker, (struct merit_scan){parent->table, group->candidates,
                                                .wanted = refuting + 1, .most = most});
    return merit == refuting ? (struct bound){.total = least_total(count, merit, depth)}
                             : bound_by_merit(&worker->search->code_table, count, merit, depth);
}

static void bound_groups_quickly(struct worker *worker, struct partition *partition, int limit)
{
    const struct code_table *code_table = &worker->search->code_table;
    const struct score_table *table = partition->node->table;
    const size_t width =
        !table ? 0 : table->columns->width / (table->columns->multisets.count ? MULTISET_GAIN : 1);
    if (code_table->bits)
        try_fitting_guesses(worker, partition, limit);
    int first = 0;
    while (first < partition->count &&
           partition->groups[first].candidates.count > QUICK_BOUND_CODES)
        first++;
    /* Where only depth matters, the largest group's own search is likelier to refute the guess. */
    const int skipped = worker->any_total && partition->node->depth > MERIT_DEPTH + 1 ? first : 0;
    for (int i = 0; i < partition->count - skipped && partition->total < limit; i++) {
        struct group *group = &partition->groups[(first + i) % partition->count];
        const int count = group->candidates.count;
        if ((size_t)count * width >= CACHED_CELLS)
            probe(worker, partition, group);
        if (group->bound.merit || group->bound.exact || search_cuts(worker, count) ||
            !score_table_scans(table, count))
            continue;
        partition_gather(partition, code_table, group);
        const int enough = group->bound.total + limit - partition->total;
        partition_improve(partition, worker, group,
                          scan_group(worker, partition->node, group, enough));
    }
}

/* The last bounds that need no search. */
static void bound_by_classes(struct worker *worker, struct partition *partition, int limit)
{
    const struct node *node = partition->node;
    const bool classes = node->columns->multisets.count > 0 && !worker->any_total;
    for (int i = 0; i < partition->count && partition->total < limit; i++) {
        struct group *group = &partition->groups[i];
        const int count = group->candidates.count, merit = group->bound.merit;
        group->unsearched = least_total(count, merit ? merit : group->most_merit, node->depth - 1);
        if (!classes || count < CLASS_BOUND_CODES || !merit || group->bound.exact)
            continue;
        const struct node child = partition_child(partition, &worker->search->code_table, group);
        group->unsearched = max(group->unsearched, least_by_multisets(worker, &child));
        partition_improve(partition, worker, group,
                          (struct bound){group->unsearched, false, merit});
    }
}

static const struct greedy *knuth_of(struct search *search)
{
    const struct code_table *code_table = &search->code_table;
    const struct settings settings = {
        .strategy = STRATEGY_KNUTH, .fitting = code_table->fitting, .kernel = code_table->kernel};
    struct greedy *known = search->knuth;
    struct greedy *made = known ? NULL : greedy_new(&code_table->rules, &settings, true);
    if (made && !atomic_compare_exchange_strong(&search->knuth, &known, made))
        greedy_free(made);
    return search->knuth;
}

/* Whether even Knuth's guess on the largest group leaves more than the other guesses can find. */
static bool too_deep(struct worker *worker, struct partition *partition)
{
    const struct code_table *code_table = &worker->search->code_table;
    const struct node *parent = partition->node;
    struct group *group = &partition->groups[0];
    if (partition->count == 0 || parent->depth <= MERIT_DEPTH + 1 ||
        parent->depth > group->candidates.count || parent->path.count >= MAX_PATH_TURNS)
        return false;
    const size_t count = (size_t)group->candidates.count;
    const int capacity = most_codes(parent->merit, code_table->groups, parent->depth - 2);
    if ((int64_t)count * UNEVENNESS <= (int64_t)capacity * parent->merit)
        return false;

    partition_gather(partition, code_table, group);
    if (parent->table && !parent->table->cells && capacity <= UINT8_MAX / code_table->rules.pegs) {
        struct class_sizes sizes;
        search_count(worker, KERNEL_PICK(code_table->kernel, score_table_classes)(
                                 parent->table, group->candidates, &sizes));
        return !KERNEL_PICK(code_table->kernel, classes_may_split)(parent->table, &sizes, capacity);
    }
    const struct node child = partition_child(partition, code_table, group);
    const struct position position = {&code_table->rules, child.path.turns, child.path.count};
    const struct greedy *knuth = knuth_of(worker->search);
    struct code *codes = malloc(count * sizeof *codes);
    for (size_t i = 0; codes && i < count; i++)
        codes[i] = code_table->codes[group->candidates.at[i].code];
    bool reaches = false;
    if (!codes || !knuth ||
        !greedy_reaches(knuth, position, codes, count, (uint64_t)capacity, &reaches))
        search_fail(worker);
    free(codes);
    return !reaches;
}

bool partition_init(struct partition *partition, struct worker *worker, const struct node *node,
                    int guess, int limit)
{
    *partition = (struct partition){.node = node, .guess = guess};
    search_count(worker, (size_t)node->candidates.count);
    if (!partition_split(partition, &worker->search->code_table, limit))
        return false;
    if (too_deep(worker, partition))
        partition->total = IMPOSSIBLE;
    if (!worker->any_total || node->depth <= MERIT_DEPTH + 1 || worker->search->code_table.dense)
        bound_groups_quickly(worker, partition, limit);
    for (int i = 0; i < partition->count && partition->total < limit; i++)
        probe(worker, partition, &partition->groups[i]);
    bound_by_classes(worker, partition, limit);
    return true;
}

void partition_free(struct partition *partition)
{
    free(partition->groups);
}
