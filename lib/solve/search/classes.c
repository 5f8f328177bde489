/* Bounds and lists the guesses of a node by the classes of their multisets. */
#include <stdlib.h>

#include "solve/search/listing.h"

/* A class is scanned for its merit if it has from so few to so many codes, and the guesses that
 * are left would each take about as long as a scan of CODES_FOR_A_GUESS. */
enum { FEWEST_SCANNED_CODES = 7, MOST_SCANNED_CODES = 200, CODES_FOR_A_GUESS = 20 };

struct multiset_bounds {
    uint16_t sizes[MAX_PEGS + 1][MAX_INDEXED_MULTISETS]; /* of each class */
    int totals[MAX_INDEXED_MULTISETS];                   /* no guess of the multiset needs fewer */
    int largest;                                         /* group that can be finished in time */
    int class_totals[];                                  /* for one class at a time, by its size */
};

static void count_classes(struct worker *worker, const struct node *node,
                          struct multiset_bounds *bounds)
{
    const struct code_table *code_table = &worker->search->code_table;
    const struct candidate_set all = node->candidates;
    const size_t stride = node->columns->multisets.stride;
    for (int matched = 0; matched <= code_table->rules.pegs; matched++)
        memset(bounds->sizes[matched], 0, stride * sizeof **bounds->sizes);
    for (int done = 0; done < all.count; done += UINT8_MAX) {
        const struct candidate_set part = {all.at + done, min(all.count - done, UINT8_MAX)};
        struct class_sizes more;
        search_count(
            worker, KERNEL_PICK(code_table->kernel, score_table_classes)(node->table, part, &more));
        for (int matched = 0; matched <= code_table->rules.pegs; matched++)
            for (size_t first = 0; first < stride; first += MAX_LANES)
                for (size_t i = 0; i < MAX_LANES; i++)
                    bounds->sizes[matched][first + i] += more.of[matched][first + i];
    }
}

/* most_codes() takes every answer to be as common as needed, but the classes show that some are
 * rare. */
static int largest_group(const struct code_table *code_table, const struct node *node,
                         const struct multiset_bounds *bounds)
{
    const int pegs = code_table->rules.pegs, count = node->candidates.count;
    if (most_codes(node->merit, code_table->groups, node->depth - 1) >= count)
        return count;
    int found = most_codes(node->merit, code_table->groups, 2);
    for (int round = 3; round < node->depth; round++) {
        int most = 0;
        for (int multiset = 0; multiset < node->columns->multisets.count; multiset++) {
            int sum = min(bounds->sizes[pegs][multiset], 1 + (pegs - 1) * found);
            for (int matched = 0; matched < pegs; matched++)
                sum += min(bounds->sizes[matched][multiset], (matched + 1) * found);
            most = max(most, sum);
        }
        found = most;
    }
    return found;
}

/* At best, its blacks divide each class evenly. The caller frees the result. */
static struct multiset_bounds *bound_multisets(struct worker *worker, const struct node *node)
{
    const int pegs = worker->search->code_table.rules.pegs, count = node->candidates.count;
    const int multisets = node->columns->multisets.count;
    struct multiset_bounds *bounds = malloc(sizeof *bounds + (size_t)(count + 2) * sizeof(int));
    if (!bounds)
        return NULL;
    count_classes(worker, node, bounds);
    bounds->largest = largest_group(&worker->search->code_table, node, bounds);
    for (int multiset = 0; multiset < multisets; multiset++)
        bounds->totals[multiset] = count;
    for (int matched = 0; matched <= pegs; matched++) {
        const bool may_win = matched == pegs;
        const int groups = may_win ? matched - 1 : matched + 1;
        int *least = bounds->class_totals, size = may_win;
        least[0] = least[1] = 0;
        for (int each = 1, before = 0; size < count; each++) {
            const int total = each > bounds->largest
                                  ? IMPOSSIBLE
                                  : least_total(each, node->merit, node->depth - 1);
            const int step = total < IMPOSSIBLE ? total - before : IMPOSSIBLE;
            for (int group = 0; group < groups && size < count; group++, size++)
                least[size + 1] = min(least[size] + step, IMPOSSIBLE);
            before = total;
        }
        for (int multiset = 0; multiset < multisets; multiset++)
            bounds->totals[multiset] += least[bounds->sizes[matched][multiset]];
    }
    return bounds;
}

int least_by_multisets(struct worker *worker, const struct node *node)
{
    struct multiset_bounds *bounds = bound_multisets(worker, node);
    if (!bounds)
        return search_fail(worker);
    int least = IMPOSSIBLE;
    for (int multiset = 0; multiset < node->columns->multisets.count; multiset++)
        least = min(least, bounds->totals[multiset]);
    free(bounds);
    return least;
}

struct code_class {
    struct candidate_set candidates;
    int matched;
    int saving; /* the most that its groups can have, as in strip_saving() */
};

/* Sorts the candidates into `room` by class, and writes the classes, largest first. Returns how
 * many are not empty. */
static int sort_into_classes(const struct move_list *list, const struct multiset_bounds *bounds,
                             size_t multiset, struct candidate *room, struct code_class *classes)
{
    const struct node *node = &list->node;
    const int pegs = codes_of(list)->rules.pegs;
    struct candidate *next[MAX_PEGS + 1];
    int count = 0;
    for (int matched = 0; matched <= pegs; matched++) {
        const int size = bounds->sizes[matched][multiset], groups = matched + 1;
        next[matched] = room;
        if (size == 0)
            continue;
        int place = count++;
        for (; place > 0 && classes[place - 1].candidates.count < size; place--)
            classes[place] = classes[place - 1];
        classes[place] = (struct code_class){{room, size},
                                             matched,
                                             min(size + min(size, groups), groups * node->merit) +
                                                 (matched == pegs)};
        room += size;
    }
    const struct multiset_index *index = &node->columns->multisets;
    const uint8_t *matched = index->matched + multiset * index->stride;
    const struct candidate_set all = node->candidates;
    for (const struct candidate *at = all.at; at < all.at + all.count; at++)
        *next[matched[at->row]]++ = *at;
    return count;
}

/* Counts a strip class by class. False as soon as no guess in it can get below the limit. */
static bool count_strip(struct move_list *list, const struct code_class *classes, int count,
                        struct column_range range, const uint8_t *merits,
                        struct strip_groups *groups)
{
    const struct code_table *code_table = codes_of(list);
    groups->columns = min(range.end - range.first, STRIP);
    groups->large = count > 0 && classes->candidates.count > UINT8_MAX;
    memset(groups->low, 0, (size_t)code_table->answers * STRIP);
    if (groups->large)
        memset(groups->high, 0, (size_t)code_table->answers * STRIP);
    int unsaved = 0;
    for (int i = 0; i < count; i++)
        unsaved += classes[i].saving;
    for (const struct code_class *own = classes; own < classes + count; own++) {
        KERNEL_PICK(code_table->kernel, class_count)
        (list->node.table, own->candidates, own->matched, range.first, groups);
        search_count(list->worker, (size_t)own->candidates.count);
        unsaved -= own->saving;
        /* A smaller class loses little by an uneven split. */
        if (!list->cuts && own->candidates.count > 2 * list->node.merit &&
            !strip_within_limit(list, groups, merits, unsaved))
            return false;
    }
    return true;
}

static void list_multiset(struct move_list *list, struct column_range range,
                          const struct code_class *classes, int count)
{
    const struct node *node = &list->node;
    const int answers = codes_of(list)->answers;
    uint8_t *merits = list->class_merits + range.multiset * (size_t)answers;
    for (int unscanned = list->cuts ? 0 : count; range.first < range.end; range.first += STRIP) {
        const int *guesses = node->columns->guesses + range.first;
        struct strip_groups groups;
        if (!count_strip(list, classes, count, range, merits, &groups))
            continue;
        uint64_t open = strip_open(list, &groups, guesses, merits);

        /* The best merit on a class bounds its groups under every guess of the multiset. So where
         * many guesses are left, one scan does for them all. */
        for (; unscanned > 0; unscanned--) {
            const struct code_class *own = &classes[unscanned - 1];
            const int size = own->candidates.count;
            /* A second strip probably has as many left as the first. */
            const int left = __builtin_popcountll(open) << (range.end - range.first > STRIP);
            if (size > MOST_SCANNED_CODES ||
                size > (left - 1) * CODES_FOR_A_GUESS + FEWEST_SCANNED_CODES)
                break;
            if (size < FEWEST_SCANNED_CODES)
                continue;
            memset(merits + dense_answer(answers - 1, own->matched, own->matched),
                   search_scan(list->worker, (struct merit_scan){node->table, own->candidates,
                                                                 .wanted = 1, .most = node->merit}),
                   (size_t)own->matched + 1);
            open &= strip_within_limit(list, &groups, merits, 0);
        }
        list_strip(list, &groups, guesses, open);
    }
}

bool list_by_multisets(struct move_list *list)
{
    const struct multiset_index *index = &list->node.columns->multisets;
    const int count = list->node.candidates.count;
    struct multiset_bounds *bounds = bound_multisets(list->worker, &list->node);
    struct candidate *room = malloc((size_t)count * sizeof *room);
    const bool ok = bounds && room;
    for (int size = count; ok && !list->cuts && size > bounds->largest; size--)
        list->least[size] = IMPOSSIBLE;
    for (size_t multiset = 0; ok && multiset < (size_t)index->count; multiset++) {
        struct code_class classes[MAX_PEGS + 1];
        if (bounds->totals[multiset] < list->limit || list->cuts)
            list_multiset(list, multiset_columns(index, multiset), classes,
                          sort_into_classes(list, bounds, multiset, room, classes));
        else
            list->least_left_out = min(list->least_left_out, bounds->totals[multiset]);
    }
    free(bounds);
    free(room);
    return ok;
}
