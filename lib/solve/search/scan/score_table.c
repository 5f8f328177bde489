#include "solve/search/scan/score_table.h"

#include <stdlib.h>

#include "sys/resources.h"

static bool needs_words(const struct code_table *code_table)
{
    return code_table->answers > UINT8_MAX;
}

size_t score_table_bytes(const struct code_table *code_table, size_t columns, int rows)
{
    return (size_t)rows * stride_for(columns << needs_words(code_table)) + PREFETCH_BYTES;
}

bool score_table_fill(struct score_table *table, const struct code_table *code_table,
                      const struct guess_columns *columns, struct candidate *candidates, int count)
{
    const size_t bytes = score_table_bytes(code_table, columns->width, count);
    uint8_t *cells = aligned_alloc(STRIP, bytes);
    if (!cells)
        return false;
    prefer_huge_pages(cells, bytes);
    score_table_free(table);
    *table = (struct score_table){code_table, columns, cells,
                                  stride_for(columns->width << needs_words(code_table)),
                                  needs_words(code_table)};
    for (int row = 0; row < count; row++)
        candidates[row].row = (uint16_t)row;
    KERNEL_PICK(code_table->kernel, score_table_fill_rows)
    (table, (struct candidate_set){candidates, count});
    return true;
}

void score_table_find_merits(struct merit_scan *scan)
{
    const enum kernel kernel = scan->table->code_table->kernel;
    scan->best = scan->wanted - 1;
    if (scan->merits)
        memset(scan->merits, 0, scan->table->columns->width);
    if (scan->table->cells)
        KERNEL_PICK(kernel, scan_cells)(scan);
    else
        KERNEL_PICK(kernel, scan_multisets)(scan);
}

void score_table_free(struct score_table *table)
{
    free(table->cells);
}
