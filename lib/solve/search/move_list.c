#include "solve/search/move_list.h"

#include <stdlib.h>

#include "base/vector.h"
#include "game/unroll.h"

enum {
    BLOCK_BYTES = 1 << 18, /* a table that stays in the cache */
    BLOCK_COLUMNS = 1024,
    MOVES_WORTH_A_TABLE = 80,
};

static const struct code_table *codes_of(const struct move_list *list)
{
    return &list->worker->search->code_table;
}

/* Called once the node's merit is as true as it will get. */
static void set_terms(struct move_list *list, const struct estimates *estimates)
{
    const struct node *node = &list->node;
    const int count = node->candidates.count;
    for (int size = 0; size <= count; size++)
        list->least[size] = least_total(size, node->merit, node->depth - 1);
    memcpy(list->estimates, estimates->of_size, (size_t)(count + 1) * sizeof *list->estimates);
    if (!list->ranking)
        list->least[count] = IMPOSSIBLE;

    /* Under a limit of depth, a group that may be too large to finish counts for more. */
    const int64_t capacity = estimates_capacity(estimates, node->depth - 1);
    for (int64_t size = 0; node->depth < count && size <= count; size++)
        for (enum group_kind kind = 0; kind < GROUP_KINDS; kind++)
            list->estimates[size][kind].total +=
                (int)(min(size * ESTIMATE_UNIT / 4 / capacity, 4 * ESTIMATE_UNIT) * size);
}

/* Blacks and whites ascend by the pegs unmatched. Others say nothing about the kind. */
static enum group_kind kind_of(const struct move_list *list, int answer)
{
    const int pegs = list->kind_pegs;
    return answer <= pegs ? ALL_MATCHED : answer <= 2 * pegs ? ONE_UNMATCHED : OTHER_GROUP;
}

/* Lists a guess, given the sizes of its groups, unless the limit or the cut rules it out. */
static void consider(struct move_list *list, int guess, const int *sizes, int answers)
{
    search_count(list->worker, 1);
    struct move move = {.guess = guess, .fits = sizes[WIN] > 0};
    int64_t least = list->node.candidates.count;
    for (int answer = WIN + 1; answer < answers; answer++) {
        least += list->least[sizes[answer]];
        move.estimate += list->estimates[sizes[answer]][kind_of(list, answer)].total;
    }
    move.least = (int)min(least, IMPOSSIBLE);
    if (list->cuts) {
        struct choice entropy = {0, codes_of(list)->codes[guess], move.fits};
        for (int answer = WIN + 1; answer < answers; answer++)
            entropy.cost += list->worker->search->estimates.entropy_costs[sizes[answer]];
        move_cut_offer(&list->cut, move, entropy);
    } else if (move.least < list->limit) {
        list->moves[list->count++] = move;
    } else {
        list->least_left_out = min(list->least_left_out, move.least);
    }
}

ALWAYS_INLINE int size_in_strip(const struct strip_groups *groups, bool large, int answer, int lane)
{
    return groups->low[answer][lane] | (large ? groups->high[answer][lane] << 8 : 0);
}

/* The columns of a strip that the cut may keep, as bits. */
ALWAYS_INLINE uint64_t strip_within_cut(const struct move_list *list,
                                        const struct strip_groups *groups, bool large, int answers)
{
    enum { TOGETHER = 8 };
    uint64_t kept = 0;
    for (int first = 0; first < (int)groups->columns; first += TOGETHER) {
        /* Neither half of an estimate can carry, so one addition does for both. */
        uint64_t sums[TOGETHER] = {0};
        for (int answer = WIN + 1; answer < answers; answer++) {
            const enum group_kind kind = kind_of(list, answer);
            UNROLL
            for (int i = 0; i < TOGETHER; i++) {
                uint64_t both;
                memcpy(&both,
                       &list->estimates[size_in_strip(groups, large, answer, first + i)][kind],
                       sizeof both);
                sums[i] += both;
            }
        }
        UNROLL
        for (int i = 0; i < TOGETHER; i++) {
            struct group_estimate estimate;
            memcpy(&estimate, &sums[i], sizeof estimate);
            kept |= (uint64_t)move_cut_may_keep(&list->cut, estimate) << (first + i);
        }
    }
    return kept;
}

/* Counts the groups of a strip of guesses at once, so that few need a look of their own. */
static void list_by_strips(struct move_list *list, const struct score_table *table,
                           struct candidate_set candidates, struct column_range range,
                           uint8_t *merits)
{
    const struct code_table *code_table = table->code_table;
    const struct guess_columns *columns = table->columns;
    const int answers = code_table->answers;
    const bool large = candidates.count > UINT8_MAX;
    search_count(list->worker, (size_t)candidates.count * (range.end - range.first) / STRIP);
    for (; range.first < range.end; range.first += STRIP) {
        struct strip_groups groups;
        KERNEL_PICK(code_table->kernel, score_table_count)
        (table, candidates, range, &groups);
        if (merits)
            memcpy(merits + range.first, groups.merit, groups.columns);

        /* A cut has to see every guess, even one that the limit rules out. */
        uint64_t open = UINT64_MAX >> (STRIP - groups.columns);
        if (list->cuts)
            open &= large ? strip_within_cut(list, &groups, true, answers)
                          : strip_within_cut(list, &groups, false, answers);
        else if (candidates.count < UINT8_MAX)
            open &= KERNEL_PICK(code_table->kernel, strip_below_limit)(
                &groups, answers, candidates.count, list->node.merit, list->limit,
                &list->least_left_out);
        for (; open; open &= open - 1) {
            const int lane = __builtin_ctzll(open);
            const int guess = columns->guesses[range.first + (size_t)lane];
            if (groups.merit[lane] == 0 || !node_keeps(&list->symmetry, &code_table->codes[guess]))
                continue;
            int sizes[MAX_DENSE_ANSWERS] = {0};
            for (int answer = 0; answer < answers; answer++)
                sizes[answer] = size_in_strip(&groups, large, answer, lane);
            consider(list, guess, sizes, answers);
        }
    }
}

/* Where the answers are not dense: counts the groups of one guess after another. */
static bool list_by_columns(struct move_list *list, const struct score_table *table,
                            struct candidate_set candidates, const uint8_t *merits)
{
    const struct guess_columns *columns = table->columns;
    const size_t possible = table->words ? UINT16_MAX + 1 : UINT8_MAX + 1;
    int *counts = calloc(possible + 2 * (size_t)candidates.count + 2, sizeof *counts);
    if (!counts)
        return false;
    search_count(list->worker, (size_t)candidates.count * columns->width / STRIP);
    int *answers = counts + possible, *sizes = answers + candidates.count;
    for (int column = 0; column < columns->count; column++) {
        const int guess = columns->guesses[column];
        const int least = merits ? 3 * candidates.count - merits[column] : 0;
        if (least >= list->limit)
            list->least_left_out = min(list->least_left_out, least);
        if (least >= list->limit || !node_keeps(&list->symmetry, &table->code_table->codes[guess]))
            continue;
        for (int i = 0; i < candidates.count; i++) {
            const uint8_t *cell = table->cells + candidates.at[i].row * table->stride + column;
            answers[i] = cell[0] | (table->words ? cell[columns->width] << 8 : 0);
            counts[answers[i]]++;
        }
        sizes[WIN] = counts[WIN];
        counts[WIN] = 0;
        int groups = WIN + 1;
        for (int i = 0; i < candidates.count; i++) {
            sizes[groups] = counts[answers[i]];
            groups += sizes[groups] > 0;
            counts[answers[i]] = 0;
        }
        consider(list, guess, sizes, groups);
    }
    free(counts);
    return true;
}

/* Writes the least that a class adds to a total, by its size: its blacks at best divide it evenly.
 */
static void bound_class(const struct move_list *list, int matched, int *least)
{
    const bool may_win = matched == codes_of(list)->rules.pegs;
    const int groups = may_win ? matched - 1 : matched + 1;
    least[0] = least[1] = 0;
    for (int size = 0; size + may_win < list->node.candidates.count; size++) {
        const int *group = &list->least[size / groups];
        least[size + may_win + 1] =
            min(least[size + may_win] + max(group[1] - group[0], 0), IMPOSSIBLE);
    }
}

/* most_codes() takes every answer to be as common as needed, but the classes show that some are
 * rare. `sizes` has those of each multiset. */
static void limit_group_size(struct move_list *list, const int *sizes, int multisets)
{
    const struct node *node = &list->node;
    const int pegs = codes_of(list)->rules.pegs, groups = codes_of(list)->groups;
    if (most_codes(node->merit, groups, node->depth - 1) >= node->candidates.count)
        return;
    int found = most_codes(node->merit, groups, 2);
    for (int round = 3; round < node->depth; round++) {
        int most = 0;
        for (const int *size = sizes; size < sizes + multisets * (pegs + 1); size += pegs + 1) {
            int sum = min(size[pegs], 1 + (pegs - 1) * found);
            for (int matched = 0; matched < pegs; matched++)
                sum += min(size[matched], (matched + 1) * found);
            most = max(most, sum);
        }
        found = most;
    }
    while (++found <= node->candidates.count)
        list->least[found] = IMPOSSIBLE;
}

/* Lists the guesses of those multisets whose classes leave them a chance. */
static bool list_by_multisets(struct move_list *list, const struct score_table *table)
{
    const struct multiset_index *index = &table->columns->multisets;
    const struct candidate_set candidates = list->node.candidates;
    const int classes = table->code_table->rules.pegs + 1, count = candidates.count;
    int *least = calloc((size_t)count + 1 + (size_t)index->count, (size_t)classes * sizeof *least);
    if (!least)
        return false;
    int *sizes = least + classes * (count + 1);
    for (int done = 0; !list->cuts && done < count; done += UINT8_MAX) {
        struct class_sizes more;
        search_count(list->worker,
                     KERNEL_PICK(table->code_table->kernel, score_table_classes)(
                         table,
                         (struct candidate_set){candidates.at + done, min(count - done, UINT8_MAX)},
                         &more));
        for (int matched = 0; matched < classes; matched++)
            for (int multiset = 0; multiset < index->count; multiset++)
                sizes[multiset * classes + matched] += more.of[matched][multiset];
    }
    if (!list->cuts)
        limit_group_size(list, sizes, index->count);
    for (int matched = 0; !list->cuts && matched < classes; matched++)
        bound_class(list, matched, least + matched * (count + 1));
    for (int multiset = 0; multiset < index->count; multiset++) {
        int total = count;
        for (int matched = 0; matched < classes; matched++)
            total += least[matched * (count + 1) + sizes[multiset * classes + matched]];
        if (total < list->limit || list->cuts)
            list_by_strips(list, table, candidates, multiset_columns(index, (size_t)multiset),
                           NULL);
        else
            list->least_left_out = min(list->least_left_out, total);
    }
    free(least);
    return true;
}

/* `merits` may be NULL. They are written if the table is dense, and otherwise read. */
static bool list_from_table(struct move_list *list, const struct score_table *table,
                            struct candidate_set candidates, uint8_t *merits)
{
    if (!table->code_table->dense)
        return list_by_columns(list, table, candidates, merits);
    if (!table->cells)
        return list_by_multisets(list, table);
    list_by_strips(list, table, candidates,
                   (struct column_range){.end = (size_t)table->columns->count}, merits);
    return true;
}

/* Where a whole table is too large: makes a small one for each block of the guesses. */
static bool list_by_blocks(struct move_list *list, const struct guess_columns *all)
{
    const struct code_table *code_table = codes_of(list);
    const int count = list->node.candidates.count;
    const int most = min(max(BLOCK_BYTES / count / STRIP, 1) * STRIP, BLOCK_COLUMNS);
    struct candidate *rows = malloc((size_t)count * sizeof *rows);
    bool ok = rows != NULL;
    if (ok)
        memcpy(rows, list->node.candidates.at, (size_t)count * sizeof *rows);
    for (int next = 0; ok && next < all->count;) {
        int guesses[BLOCK_COLUMNS], taken = 0;
        for (; next < all->count && taken < most; next++)
            if (node_keeps(&list->symmetry, &code_table->codes[all->guesses[next]]))
                guesses[taken++] = all->guesses[next];
        if (taken == 0)
            break;
        struct guess_columns columns;
        struct score_table table = {0};
        ok = columns_of_guesses(&columns, code_table, guesses, taken) &&
             score_table_fill(&table, code_table, &columns, rows, count) &&
             list_from_table(list, &table, (struct candidate_set){rows, count}, NULL);
        score_table_free(&table);
        columns_free(&columns);
    }
    free(rows);
    return ok;
}

/* Gives the node a score table of its own, unless that is too large or memory runs out. */
static void make_score_table(struct move_list *list, const struct guess_columns *columns)
{
    const struct code_table *code_table = codes_of(list);
    struct node *node = &list->node;
    const size_t count = (size_t)node->candidates.count;
    if (score_table_bytes(code_table, columns->width, (int)count) > MAX_TABLE_BYTES)
        return;
    if (!list->candidates) {
        list->candidates = malloc(count * sizeof *list->candidates);
        if (!list->candidates)
            return;
        node->candidates.at =
            memcpy(list->candidates, node->candidates.at, count * sizeof *list->candidates);
    }
    if (score_table_fill(&list->table, code_table, columns, list->candidates, (int)count)) {
        node->table = &list->table;
        node->columns = columns;
    }
}

/* Leaves the node just its legal guesses. False when memory runs out. */
static bool drop_illegal_guesses(struct move_list *list)
{
    const struct code_table *code_table = codes_of(list);
    struct node *node = &list->node;
    const struct guess_columns *all = node->columns;
    if (!code_table->fitting && !(code_table->hard && node->level > 0))
        return true;
    node->table = NULL;
    node->columns = &list->legal;
    if (code_table->hard)
        return columns_after_turn(&list->legal, code_table, all, &node->path.last);
    int *guesses = malloc((size_t)node->candidates.count * sizeof *guesses);
    for (int i = 0; guesses && i < node->candidates.count; i++)
        guesses[i] = node->candidates.at[i].code;
    const bool ok =
        guesses && columns_of_guesses(&list->legal, code_table, guesses, node->candidates.count);
    free(guesses);
    return ok;
}

/* A dense table gets its merits later, with the sizes of the groups. */
static void find_merit(struct move_list *list)
{
    struct node *node = &list->node;
    const bool dense = codes_of(list)->dense;
    if (!dense || !node->merit_is_reached)
        node->merit =
            search_scan(list->worker, (struct merit_scan){node->table, node->candidates,
                                                          .wanted = 1, .most = node->merit,
                                                          .merits = dense ? NULL : list->merits});
    node->merit_is_reached = list->has_merits = true;
}

static bool is_symmetric(const struct symmetry *symmetry)
{
    int twins = 0;
    for (int peg = 0; peg < symmetry->pegs; peg++)
        twins += symmetry->twin[peg] >= 0;
    return twins + symmetry->automorphism_count + __builtin_popcountll(symmetry->unguessed) > 1;
}

bool move_list_init(struct move_list *list, struct worker *worker, const struct node *node,
                    int limit, bool ranking)
{
    const size_t count = (size_t)node->candidates.count;
    *list = (struct move_list){.worker = worker,
                               .node = *node,
                               .limit = limit,
                               .ranking = ranking,
                               .kind_pegs = scores_count_whites(&worker->search->code_table.rules)
                                                ? worker->search->code_table.rules.pegs
                                                : 0,
                               .cuts = search_cuts(worker, (int)count),
                               .least_left_out = IMPOSSIBLE};
    if (!drop_illegal_guesses(list))
        return false;
    node = &list->node;
    const struct guess_columns *columns = node->columns;
    if (!node->table)
        make_score_table(list, columns);
    list->moves = malloc((columns->width + 1) * sizeof *list->moves);
    list->least = malloc((count + 1) * sizeof *list->least);
    list->estimates = malloc((count + 1) * sizeof *list->estimates);
    list->merits = malloc(columns->width);
    if (!list->moves || !list->least || !list->estimates || !list->merits)
        return false;

    node_symmetry(node, codes_of(list), ranking, &list->symmetry);
    const struct widths widths = worker->widths;
    if (list->cuts)
        move_cut_init(&list->cut, list->moves, node->level == 0 ? widths.root : widths.below_root,
                      widths.below_root, widths.margin * (int)count);
    else if (score_table_scans(node->table, (int)count))
        find_merit(list);
    set_terms(list, &worker->search->estimates);
    /* Blocks skip by symmetry and the index by bounds, which gains more where only depth matters.
     */
    const size_t most_cells = (size_t)MAX_TABLE_BYTES * (worker->any_total ? 4 : 1);
    const bool listed =
        node->table && (node->table->cells || count * columns->width <= most_cells ||
                        !is_symmetric(&list->symmetry.whole))
            ? list_from_table(list, node->table, node->candidates,
                              list->has_merits ? list->merits : NULL)
            : list_by_blocks(list, columns);
    if (list->cuts)
        list->count = move_cut_finish(&list->cut);
    return listed;
}

void move_list_put_first(struct move_list *list, int guess)
{
    struct move *moves = list->moves;
    for (int i = 1; i < list->count && moves[0].guess != guess; i++) {
        const struct move move = moves[i];
        if (move.guess == guess || move.estimate < moves[0].estimate) {
            moves[i] = moves[0];
            moves[0] = move;
        }
    }
}

static int by_estimate(const void *left, const void *right)
{
    const struct move *a = left, *b = right;
    return a->estimate != b->estimate ? a->estimate - b->estimate : a->guess - b->guess;
}

void move_list_prune(struct move_list *list, int limit)
{
    int kept = 0;
    for (int i = 1; i < list->count; i++) {
        if (list->moves[i].least < limit)
            list->moves[kept++] = list->moves[i];
        else
            list->least_left_out = min(list->least_left_out, list->moves[i].least);
    }
    list->count = kept;
    qsort(list->moves, (size_t)kept, sizeof *list->moves, by_estimate);

    /* Two codes leave no group to scan, and under `fitting` the score table is narrow already. */
    const struct node *node = &list->node;
    if (kept >= MOVES_WORTH_A_TABLE && (codes_of(list)->dense || !list->worker->any_total) &&
        list->has_merits && !codes_of(list)->fitting && node->candidates.count > 2 &&
        node->columns->multisets.count == 0 &&
        columns_by_merit(&list->by_merit, codes_of(list), node->columns, list->merits))
        make_score_table(list, &list->by_merit);
}

void move_list_free(struct move_list *list)
{
    free(list->moves);
    free(list->least);
    free(list->estimates);
    free(list->merits);
    free(list->candidates);
    columns_free(&list->legal);
    columns_free(&list->by_merit);
    score_table_free(&list->table);
}
