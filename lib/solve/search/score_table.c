#include "solve/search/score_table.h"

#include <stdlib.h>

#include "solve/search/kernels.h"

bool score_table_fill(struct score_table *table, const struct code_table *code_table,
                      const struct guess_columns *columns, struct candidate *candidates, int count)
{
    uint8_t *cells = aligned_alloc(STRIP, (size_t)count * columns->width + PREFETCH_BYTES);
    if (!cells)
        return false;
    score_table_free(table);
    *table = (struct score_table){code_table, columns, cells};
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

int score_table_best_merit(const struct score_table *table, struct candidate_set candidates,
                           int least, int most)
{
    return KERNEL_PICK(table->code_table->kernel, score_table_best_merit)(table, candidates, least,
                                                                          most);
}

int score_table_merits(const struct score_table *table, struct candidate_set candidates, int wanted,
                       uint8_t *merits)
{
    return KERNEL_PICK(table->code_table->kernel, score_table_merits)(table, candidates, wanted,
                                                                      merits);
}

int score_table_sizes(const struct score_table *table, struct candidate_set candidates,
                      uint8_t *sizes, uint8_t *merits)
{
    return KERNEL_PICK(table->code_table->kernel, score_table_sizes)(table, candidates, sizes,
                                                                     merits);
}

void score_table_excess(const struct score_table *table, const uint8_t *sizes, int allowance,
                        uint8_t *excess)
{
    KERNEL_PICK(table->code_table->kernel, score_table_excess)(table, sizes, allowance, excess);
}
