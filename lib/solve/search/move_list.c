#include "solve/search/move_list.h"

#include <stdlib.h>

#include "solve/search/move_generator.h"

enum { WORTH_A_TABLE = 80 }; /* moves */

void node_symmetry(const struct node *node, const struct code_table *code_table, bool ranking,
                   struct symmetry *symmetry)
{
    const struct search_path *path = &node->path;
    const bool whole = path->count <= MAX_PATH_TURNS;
    const struct position position = {&code_table->rules, path->turns, whole ? path->count : 0};
    symmetry_of_colors(symmetry, code_table->symmetry, position,
                       code_table_used_colors(code_table, node->candidates));
    if (!whole) {
        symmetry->unguessed = 0;
        return;
    }
    symmetry_add_twins(symmetry, position);
    if (!ranking)
        symmetry_add_automorphisms(symmetry, position);
}

/* Gives the node a score table of its own, unless that is too large or memory runs out. */
static void make_score_table(struct move_list *list, const struct code_table *code_table,
                             const struct guess_columns *columns)
{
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
    if (score_table_fill(&list->table, code_table, columns, list->candidates, (int)count))
        node->table = &list->table;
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

/* Sees that the node has a score table if it can, and returns the guesses open to it: NULL when
 * memory runs out. */
static const struct guess_columns *find_columns(struct move_list *list, const struct search *search)
{
    const struct code_table *code_table = &search->code_table;
    const struct guess_columns *columns = &search->columns;
    if (code_table->fitting) {
        if (!columns_of_candidates(&list->columns, code_table, list->node.candidates))
            return NULL;
        columns = &list->columns;
        list->node.table = NULL;
    }
    if (list->node.table)
        return list->node.table->columns;
    make_score_table(list, code_table, columns);
    return columns;
}

bool move_list_init(struct move_list *list, struct worker *worker, const struct node *node,
                    int limit, bool ranking)
{
    const size_t count = (size_t)node->candidates.count;
    *list = (struct move_list){.node = *node,
                               .limit = limit,
                               .ranking = ranking,
                               .cuts = search_cuts(worker->search, (int)count),
                               .least_left_out = IMPOSSIBLE};
    const struct guess_columns *columns = find_columns(list, worker->search);
    if (!columns)
        return false;
    list->moves = malloc((columns->width + 1) * sizeof *list->moves);
    list->least = malloc((count + 1) * sizeof *list->least);
    list->estimates = malloc((count + 1) * sizeof *list->estimates);
    list->merits = malloc(columns->width);
    if (!list->moves || !list->least || !list->estimates || !list->merits)
        return false;

    node_symmetry(&list->node, &worker->search->code_table, ranking, &list->symmetry);
    const struct search *search = worker->search;
    const struct widths widths = search->widths;
    if (list->cuts)
        move_cut_init(&list->cut, list->moves, node->level == 0 ? widths.root : widths.below_root,
                      widths.below_root, widths.margin * (int)count);
    if (!generate_moves(list, worker, columns))
        return false;
    if (list->cuts)
        list->count = move_cut_finish(&list->cut);
    return true;
}

static int by_estimate(const void *left, const void *right)
{
    const struct move *a = left, *b = right;
    return a->estimate != b->estimate ? a->estimate - b->estimate : a->guess - b->guess;
}

void move_list_prune(struct move_list *list, const struct code_table *code_table, int limit)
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
    if (kept >= WORTH_A_TABLE && list->has_merits && !code_table->fitting &&
        node->candidates.count > 2 && !node->table->columns->multisets &&
        columns_by_merit(&list->columns, code_table, node->table->columns, list->merits,
                         node->candidates))
        make_score_table(list, code_table, &list->columns);
}

void move_list_free(struct move_list *list)
{
    free(list->moves);
    free(list->least);
    free(list->estimates);
    free(list->merits);
    free(list->candidates);
    columns_free(&list->columns);
    score_table_free(&list->table);
}
