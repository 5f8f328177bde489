#include "solve/search/score_table.h"

#include <stdlib.h>

bool score_table_fill(struct score_table *table, const struct code_table *code_table,
                      const struct guess_columns *columns, struct candidate *candidates, int count)
{
    uint8_t *cells = aligned_alloc(STRIP, (size_t)count * columns->width + PREFETCH_BYTES);
    if (!cells)
        return false;
    score_table_free(table);
    *table = (struct score_table){code_table, columns, cells, code_table->kernel};
    for (int row = 0; row < count; row++) {
        candidates[row].row = (uint16_t)row;
        KERNEL_PICK(code_table->kernel, score_table_fill_row)(table, candidates[row]);
    }
    return true;
}

void score_table_free(struct score_table *table)
{
    free(table->cells);
}
