#include "solve/optimal/sheet.h"

#include <stdlib.h>

#include "solve/optimal/kernels.h"

bool sheet_fill(struct sheet *sheet, const struct catalog *catalog, const struct columns *columns,
                struct member *members, int count)
{
    uint8_t *cells = aligned_alloc(STRIP, (size_t)count * columns->width + LOOK_AHEAD);
    if (!cells)
        return false;
    sheet_free(sheet);
    *sheet = (struct sheet){catalog, columns, cells};
    for (int row = 0; row < count; row++) {
        members[row].row = (uint16_t)row;
        KERNEL_PICK(catalog->kernel, sheet_fill_row)(sheet, members[row]);
    }
    return true;
}

void sheet_free(struct sheet *sheet)
{
    free(sheet->cells);
}

int sheet_best_merit(const struct sheet *sheet, struct members members, int least, int most)
{
    return KERNEL_PICK(sheet->catalog->kernel, sheet_best_merit)(sheet, members, least, most);
}

int sheet_merits(const struct sheet *sheet, struct members members, int wanted, uint8_t *merits)
{
    return KERNEL_PICK(sheet->catalog->kernel, sheet_merits)(sheet, members, wanted, merits);
}

int sheet_sizes(const struct sheet *sheet, struct members members, uint8_t *sizes, uint8_t *merits)
{
    return KERNEL_PICK(sheet->catalog->kernel, sheet_sizes)(sheet, members, sizes, merits);
}

void sheet_excess(const struct sheet *sheet, const uint8_t *sizes, int allowance, uint8_t *excess)
{
    KERNEL_PICK(sheet->catalog->kernel, sheet_excess)(sheet, sizes, allowance, excess);
}
