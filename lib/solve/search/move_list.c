#include "solve/search/move_list.h"

#include <stdlib.h>

#include "solve/search/listing.h"

enum { MOVES_WORTH_COLUMNS = 8, MOVES_WORTH_A_TABLE = 80 };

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
    return columns_of_candidates(&list->legal, code_table, node->candidates);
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
    const size_t class_bytes = (size_t)(max(columns->multisets.count, 1) * codes_of(list)->answers);
    list->class_merits = malloc(class_bytes);
    if (!list->moves || !list->least || !list->estimates || !list->merits || !list->class_merits)
        return false;

    node_symmetry(node, codes_of(list), ranking, &list->symmetry);
    const struct widths widths = worker->widths;
    if (list->cuts)
        move_cut_init(&list->cut, list->moves, node->level == 0 ? widths.root : widths.below_root,
                      widths.below_root, widths.margin * (int)count);
    else if (score_table_scans(node->table, (int)count))
        find_merit(list);
    set_terms(list, &worker->search->estimates);
    memset(list->class_merits, node->merit, class_bytes);
    if (columns->multisets.count > 0)
        list->node.class_merits = list->class_merits;
    /* Blocks skip by symmetry and the index by bounds, which gains more where only depth matters.
     */
    const size_t most_cells = (size_t)MAX_TABLE_BYTES * (worker->any_total ? 4 : 1);
    const bool listed =
        node->table && node->table->cells ? list_from_table(list, node->table, node->candidates,
                                                            list->has_merits ? list->merits : NULL)
        : node->table &&
                (count * columns->width <= most_cells || !is_symmetric(&list->symmetry.whole))
            ? list_by_multisets(list)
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

    if (kept >= MOVES_WORTH_COLUMNS && list->node.candidates.count > STRIP / 2 &&
        codes_of(list)->dense &&
        columns_of_candidates(&list->own, codes_of(list), list->node.candidates))
        list->node.own = &list->own;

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
    free(list->class_merits);
    free(list->candidates);
    columns_free(&list->legal);
    columns_free(&list->own);
    columns_free(&list->by_merit);
    score_table_free(&list->table);
}
