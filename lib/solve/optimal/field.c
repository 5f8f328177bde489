#include "solve/optimal/field.h"

#include <stdlib.h>

enum {
    WORTH_A_SHEET = 32,        /* contenders */
    CELLS_TO_A_STEP = 1 << 16, /* for the news */
};

static void find_symmetry(struct field *field, const struct catalog *catalog)
{
    const struct history *history = &field->node.history;
    const bool whole = history->count <= MAX_HISTORY;
    const struct position position = {&catalog->rules, history->turns, whole ? history->count : 0};
    symmetry_of_colors(&field->symmetry, position,
                       catalog_live_colors(catalog, field->node.members));
    if (!whole) {
        field->symmetry.fresh = 0;
        return;
    }
    symmetry_add_twins(&field->symmetry, position);
    if (!field->ranking)
        symmetry_add_shuffles(&field->symmetry, position);
}

/* Gives the node a sheet of its own, unless that is too large or memory runs out. */
static void take_sheet(struct field *field, const struct catalog *catalog,
                       const struct columns *columns)
{
    struct node *node = &field->node;
    const size_t count = (size_t)node->members.count;
    if (count * columns->width > MAX_SHEET_CELLS)
        return;
    if (!field->members) {
        field->members = malloc(count * sizeof *field->members);
        if (!field->members)
            return;
        node->members.at = memcpy(field->members, node->members.at, count * sizeof *field->members);
    }
    if (sheet_fill(&field->sheet, catalog, columns, field->members, (int)count))
        node->sheet = &field->sheet;
}

/* Called once the node's merit is as true as it will get. */
static void set_charges(struct field *field)
{
    const struct node *node = &field->node;
    for (int size = 0; size <= node->members.count; size++)
        field->charges[size] =
            (struct charge){least_total(size, node->merit, node->depth - 1), burden_of(size)};
    if (!field->ranking)
        field->charges[node->members.count].least = IMPOSSIBLE;
}

static void consider(struct field *field, int answers, uint16_t guess, const int *sizes)
{
    struct contender contender = {
        .least = field->node.members.count, .guess = guess, .fits = sizes[WIN] > 0};
    for (int answer = WIN + 1; answer < answers; answer++) {
        contender.least += field->charges[sizes[answer]].least;
        contender.burden += field->charges[sizes[answer]].burden;
    }
    if (contender.least >= field->limit) {
        field->least_left_out = lesser(field->least_left_out, contender.least);
        return;
    }
    struct contender *contenders = field->contenders;
    contenders[field->count] = contender;
    if (contender.burden < contenders[0].burden) {
        contenders[field->count] = contenders[0];
        contenders[0] = contender;
    }
    field->count++;
}

/* Counts every guess's groups at once, so that few guesses need a look of their own. */
static bool list_at_once(struct field *field, const struct catalog *catalog)
{
    struct node *node = &field->node;
    const struct columns *columns = node->sheet->columns;
    const size_t width = columns->width;
    const int passes = (catalog->answers + PASS_ANSWERS - 1) / PASS_ANSWERS;
    uint8_t *excess = calloc(1 + (size_t)passes * PASS_ANSWERS, width);
    if (!excess)
        return false;
    uint8_t *table = excess + width;
    node->merit = sheet_sizes(node->sheet, node->members, table, field->merits);
    set_charges(field);

    /* This is least_total() of every group, as far as its third round. */
    sheet_excess(node->sheet, table, node->merit - 1, excess);
    for (size_t column = 0; column < (size_t)columns->count; column++) {
        const int least = 3 * node->members.count - field->merits[column] + excess[column];
        const uint16_t guess = columns->guesses[column];
        if (least >= field->limit) {
            field->least_left_out = lesser(field->least_left_out, least);
        } else if (symmetry_keeps(&field->symmetry, &catalog->codes[guess])) {
            int sizes[MAX_ANSWERS] = {0};
            for (size_t answer = 0; answer < (size_t)catalog->answers; answer++)
                sizes[answer] = table[answer * width + column];
            consider(field, catalog->answers, guess, sizes);
        }
    }
    free(excess);
    return true;
}

static void list_one_by_one(struct field *field, struct worker *worker,
                            const struct columns *columns)
{
    const struct catalog *catalog = &worker->search->catalog;
    struct node *node = &field->node;
    if (node->sheet)
        node->merit = sheet_merits(node->sheet, node->members, 0, field->merits);
    set_charges(field);
    for (int column = 0; column < columns->count; column++) {
        const uint16_t guess = columns->guesses[column];
        if (!symmetry_keeps(&field->symmetry, &catalog->codes[guess]))
            continue;
        int sizes[MAX_ANSWERS];
        catalog_answers(catalog, node->members, guess, NULL, sizes);
        consider(field, catalog->answers, guess, sizes);
        search_count(worker, 1);
    }
}

/* Sees that the node has a sheet if it can, and returns the guesses open to it: NULL when memory
 * runs out. */
static const struct columns *find_columns(struct field *field, const struct search *search)
{
    const struct catalog *catalog = &search->catalog;
    const struct columns *columns = &search->columns;
    if (catalog->fitting) {
        if (!columns_of_members(&field->columns, catalog, field->node.members))
            return NULL;
        columns = &field->columns;
        field->node.sheet = NULL;
    }
    if (field->node.sheet)
        return field->node.sheet->columns;
    take_sheet(field, catalog, columns);
    return columns;
}

bool field_open(struct field *field, struct worker *worker, const struct node *node, int limit,
                bool ranking)
{
    const size_t count = (size_t)node->members.count;
    *field = (struct field){
        .node = *node, .limit = limit, .ranking = ranking, .least_left_out = IMPOSSIBLE};
    const struct columns *columns = find_columns(field, worker->search);
    if (!columns)
        return false;
    field->contenders = malloc(columns->width * sizeof *field->contenders);
    field->charges = malloc((count + 1) * sizeof *field->charges);
    field->merits = malloc(columns->width);
    if (!field->contenders || !field->charges || !field->merits)
        return false;

    find_symmetry(field, &worker->search->catalog);
    if (field->node.sheet)
        search_count(worker, (int)(count * columns->width / CELLS_TO_A_STEP));
    if (field->node.sheet && count <= MAX_COUNTED)
        return list_at_once(field, &worker->search->catalog);
    list_one_by_one(field, worker, columns);
    return true;
}

static int by_burden(const void *left, const void *right)
{
    const struct contender *a = left, *b = right;
    return a->burden != b->burden ? a->burden - b->burden : a->guess - b->guess;
}

void field_narrow(struct field *field, const struct catalog *catalog, int limit)
{
    int kept = 0;
    for (int i = 1; i < field->count; i++) {
        if (field->contenders[i].least < limit)
            field->contenders[kept++] = field->contenders[i];
        else
            field->least_left_out = lesser(field->least_left_out, field->contenders[i].least);
    }
    field->count = kept;
    qsort(field->contenders, (size_t)kept, sizeof *field->contenders, by_burden);

    /* Two codes leave no group to scan, and under `fitting` the sheet is narrow already. */
    const struct node *node = &field->node;
    if (kept >= WORTH_A_SHEET && node->sheet && !catalog->fitting && node->members.count > 2 &&
        columns_by_merit(&field->columns, catalog, node->sheet->columns, field->merits,
                         node->members))
        take_sheet(field, catalog, &field->columns);
}

void field_close(struct field *field)
{
    free(field->contenders);
    free(field->charges);
    free(field->merits);
    free(field->members);
    columns_free(&field->columns);
    sheet_free(&field->sheet);
}
