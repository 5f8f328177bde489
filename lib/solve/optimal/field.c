#include "solve/optimal/field.h"

#include <stdlib.h>

#include "solve/optimal/split.h"
#include "solve/optimal/tune.h"

static void find_symmetry(struct field *field, const struct catalog *catalog, bool ranking)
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
    if (!ranking)
        symmetry_add_shuffles(&field->symmetry, position);
}

/* Gives the node a sheet of its own. It keeps what it had if memory runs out. */
static bool take_sheet(struct field *field, const struct catalog *catalog,
                       const struct columns *columns)
{
    struct node *node = &field->node;
    const size_t bytes = (size_t)node->members.count * sizeof *field->members;
    if (!field->members) {
        field->members = malloc(bytes);
        if (!field->members)
            return false;
        node->members.at = memcpy(field->members, node->members.at, bytes);
    }
    struct sheet sheet;
    if (!sheet_fill(&sheet, catalog, columns, field->members, node->members.count))
        return false;
    sheet_free(&field->sheet);
    field->sheet = sheet;
    node->sheet = &field->sheet;
    return true;
}

/* Roughly size * log2(size), in sixteenths: the guesses that a group needs grow like that. */
static uint32_t burden(int size)
{
    const uint32_t n = (uint32_t)size + T(3, 1);
    const int log = 31 - __builtin_clz(n | 1);
    return (uint32_t)size * ((uint32_t)log * 16 + (n * 16 >> log));
}

static void consider(struct field *field, int answers, uint16_t guess, const int *sizes, int limit,
                     bool ranking)
{
    const struct node *node = &field->node;
    struct contender contender = {.least = node->members.count, .guess = guess, .fits = sizes[WIN]};
    for (int answer = WIN + 1; answer < answers; answer++) {
        if (sizes[answer] == node->members.count && !ranking)
            return;
        if (sizes[answer] > 0) {
            contender.least += least_total(sizes[answer], node->merit, node->depth - 1);
            contender.promise += burden(sizes[answer]);
        }
    }
    if (contender.least < limit)
        field->contenders[field->count++] = contender;
    else
        field->least_left_out = lesser(field->least_left_out, contender.least);
}

/* Counts every guess's groups at once, so that few guesses need a look of their own. */
static bool list_by_sheet(struct field *field, const struct catalog *catalog, int limit,
                          bool ranking)
{
    const struct node *node = &field->node;
    const struct columns *columns = node->sheet->columns;
    const size_t width = columns->width;
    uint8_t *excess = malloc((size_t)(1 + catalog->answers) * width);
    if (!excess)
        return false;
    uint8_t *table = excess + width;
    sheet_sizes(node->sheet, node->members, table);
    sheet_excess(node->sheet, table, node->merit - 1, excess);
    STAT(6, 1);
    STAT(7, node->members.count);
    for (int column = 0; column < columns->count; column++) {
        const int least = 3 * node->members.count - field->merits[column] + excess[column];
        const uint16_t guess = columns->guesses[column];
        if (field->merits[column] == 0)
            continue;
        if (least >= limit) {
            field->least_left_out = lesser(field->least_left_out, least);
        } else if (symmetry_keeps(&field->symmetry, &catalog->codes[guess])) {
            int sizes[MAX_ANSWERS];
            for (int answer = 0; answer < catalog->answers; answer++)
                sizes[answer] = table[(size_t)answer * width + (size_t)column];
            consider(field, catalog->answers, guess, sizes, limit, ranking);
        }
    }
    free(excess);
    return true;
}

static void list_one_by_one(struct field *field, struct worker *worker,
                            const struct columns *columns, int limit, bool ranking)
{
    const struct catalog *catalog = &worker->search->catalog;
    const struct members members = field->node.members;
    const int count = catalog->fitting ? members.count : columns->count;
    STAT(8, 1);
    for (int i = 0; i < count; i++) {
        const uint16_t guess = catalog->fitting ? members.at[i].code : columns->guesses[i];
        if (!symmetry_keeps(&field->symmetry, &catalog->codes[guess]))
            continue;
        int sizes[MAX_ANSWERS];
        split_sizes(catalog, members, guess, NULL, sizes);
        consider(field, catalog->answers, guess, sizes, limit, ranking);
        search_step(worker);
    }
}

static int by_promise(const void *left, const void *right)
{
    const struct contender *a = left, *b = right;
    if (a->promise != b->promise)
        return a->promise < b->promise ? -1 : 1;
    return a->guess - b->guess;
}

bool field_open(struct field *field, struct worker *worker, const struct node *node, int limit,
                bool ranking)
{
    const struct catalog *catalog = &worker->search->catalog;
    const struct columns *columns = node->sheet ? node->sheet->columns : &worker->search->columns;
    const int count = node->members.count;
    *field = (struct field){.node = *node,
                            .contenders = malloc(columns->width * sizeof *field->contenders),
                            .least_left_out = IMPOSSIBLE,
                            .merits = malloc(columns->width)};
    if (!field->contenders || !field->merits)
        return false;
    find_symmetry(field, catalog, ranking);
    if (!node->sheet && (size_t)count * columns->width <= MAX_SHEET_BYTES)
        take_sheet(field, catalog, columns);
    if (field->node.sheet)
        field->node.merit = sheet_merits(field->node.sheet, field->node.members, 0, field->merits);

    if (!field->node.sheet || count > MAX_COUNTED)
        list_one_by_one(field, worker, columns, limit, ranking);
    else if (!list_by_sheet(field, catalog, limit, ranking))
        return false;
    qsort(field->contenders, (size_t)field->count, sizeof *field->contenders, by_promise);
    return true;
}

void field_narrow(struct field *field, const struct catalog *catalog, int remaining)
{
    const struct node *node = &field->node;
    if (node->sheet && remaining >= T(4, 64) && node->members.count > 2 &&
        columns_by_merit(&field->columns, catalog, node->sheet->columns, field->merits,
                         node->members)) {
        STAT(9, 1);
        take_sheet(field, catalog, &field->columns);
    }
}

void field_close(struct field *field)
{
    free(field->contenders);
    free(field->members);
    free(field->merits);
    columns_free(&field->columns);
    sheet_free(&field->sheet);
}
