#include "solve/search/move_list.h"

#include <stdlib.h>

enum {
    WORTH_A_TABLE = 32,        /* moves */
    CELLS_TO_A_STEP = 1 << 16, /* for the progress line */
};

static void find_symmetry(struct move_list *list, const struct code_table *code_table)
{
    const struct search_path *path = &list->node.path;
    const bool whole = path->count <= MAX_PATH_TURNS;
    const struct position position = {&code_table->rules, path->turns, whole ? path->count : 0};
    symmetry_of_colors(&list->symmetry, code_table->symmetry, position,
                       code_table_used_colors(code_table, list->node.candidates));
    if (!whole) {
        list->symmetry.unguessed = 0;
        return;
    }
    symmetry_add_twins(&list->symmetry, position);
    if (!list->ranking)
        symmetry_add_automorphisms(&list->symmetry, position);
}

/* Gives the node a score table of its own, unless that is too large or memory runs out. */
static void make_score_table(struct move_list *list, const struct code_table *code_table,
                             const struct guess_columns *columns)
{
    struct node *node = &list->node;
    const size_t count = (size_t)node->candidates.count;
    if (count * columns->width > MAX_TABLE_CELLS)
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

/* Called once the node's merit is as true as it will get. */
static void set_terms(struct move_list *list)
{
    const struct node *node = &list->node;
    for (int size = 0; size <= node->candidates.count; size++)
        list->terms[size] = (struct group_term){least_total(size, node->merit, node->depth - 1),
                                                ordering_estimate(size)};
    if (!list->ranking)
        list->terms[node->candidates.count].least = IMPOSSIBLE;
}

static void consider(struct move_list *list, int answers, uint16_t guess, const int *sizes)
{
    struct move move = {
        .least = list->node.candidates.count, .guess = guess, .fits = sizes[WIN] > 0};
    for (int answer = WIN + 1; answer < answers; answer++) {
        move.least += list->terms[sizes[answer]].least;
        move.estimate += list->terms[sizes[answer]].estimate;
    }
    if (move.least >= list->limit) {
        list->least_left_out = min(list->least_left_out, move.least);
        return;
    }
    struct move *moves = list->moves;
    moves[list->count] = move;
    if (move.estimate < moves[0].estimate) {
        moves[list->count] = moves[0];
        moves[0] = move;
    }
    list->count++;
}

/* Counts every guess's groups at once, so that few guesses need a look of their own. */
static bool list_at_once(struct move_list *list, const struct code_table *code_table)
{
    struct node *node = &list->node;
    const struct guess_columns *columns = node->table->columns;
    const size_t width = columns->width;
    const int passes = (code_table->answers + PASS_ANSWERS - 1) / PASS_ANSWERS;
    uint8_t *excess = calloc(1 + (size_t)passes * PASS_ANSWERS, width);
    if (!excess)
        return false;
    uint8_t *sizes_by_column = excess + width;
    node->merit = KERNEL_PICK(node->table->kernel, score_table_sizes)(
        node->table, node->candidates, sizes_by_column, list->merits);
    set_terms(list);

    /* This is least_total() of every group, as far as its third round. */
    KERNEL_PICK(node->table->kernel, score_table_excess)
    (node->table, sizes_by_column, node->merit - 1, excess);
    for (size_t column = 0; column < (size_t)columns->count; column++) {
        const int least = 3 * node->candidates.count - list->merits[column] + excess[column];
        const uint16_t guess = columns->guesses[column];
        if (least >= list->limit) {
            list->least_left_out = min(list->least_left_out, least);
        } else if (symmetry_keeps(&list->symmetry, &code_table->codes[guess])) {
            int sizes[MAX_ANSWERS] = {0};
            for (size_t answer = 0; answer < (size_t)code_table->answers; answer++)
                sizes[answer] = sizes_by_column[answer * width + column];
            consider(list, code_table->answers, guess, sizes);
        }
    }
    free(excess);
    return true;
}

static void list_one_by_one(struct move_list *list, struct worker *worker,
                            const struct guess_columns *columns)
{
    const struct code_table *code_table = &worker->search->code_table;
    struct node *node = &list->node;
    if (node->table)
        node->merit = KERNEL_PICK(node->table->kernel, score_table_merits)(
            node->table, node->candidates, 0, list->merits);
    set_terms(list);
    for (int column = 0; column < columns->count; column++) {
        const uint16_t guess = columns->guesses[column];
        if (!symmetry_keeps(&list->symmetry, &code_table->codes[guess]))
            continue;
        int sizes[MAX_ANSWERS];
        KERNEL_PICK(code_table->kernel, code_table_answers)
        (code_table, node->candidates, guess, NULL, sizes);
        consider(list, code_table->answers, guess, sizes);
        search_count(worker, 1);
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
    *list = (struct move_list){
        .node = *node, .limit = limit, .ranking = ranking, .least_left_out = IMPOSSIBLE};
    const struct guess_columns *columns = find_columns(list, worker->search);
    if (!columns)
        return false;
    list->moves = malloc(columns->width * sizeof *list->moves);
    list->terms = malloc((count + 1) * sizeof *list->terms);
    list->merits = malloc(columns->width);
    if (!list->moves || !list->terms || !list->merits)
        return false;

    find_symmetry(list, &worker->search->code_table);
    if (list->node.table)
        search_count(worker, (int)(count * columns->width / CELLS_TO_A_STEP));
    if (list->node.table && count <= MAX_COUNTED)
        return list_at_once(list, &worker->search->code_table);
    list_one_by_one(list, worker, columns);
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
    if (kept >= WORTH_A_TABLE && node->table && !code_table->fitting &&
        node->candidates.count > 2 &&
        columns_by_merit(&list->columns, code_table, node->table->columns, list->merits,
                         node->candidates))
        make_score_table(list, code_table, &list->columns);
}

void move_list_free(struct move_list *list)
{
    free(list->moves);
    free(list->terms);
    free(list->merits);
    free(list->candidates);
    columns_free(&list->columns);
    score_table_free(&list->table);
}
