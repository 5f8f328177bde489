/* The two builds of each inner loop. Most do what the function of the same name promises. */
#ifndef SOLVE_OPTIMAL_KERNELS_H
#define SOLVE_OPTIMAL_KERNELS_H

#include "solve/optimal/sheet.h"

/* Fills the planes of counts from the planes of colours. */
typedef void count_colors_kernel(struct columns *columns, const struct rules *rules);

typedef void fill_row_kernel(const struct sheet *sheet, struct member member);

/* Copies out the members that gave `answer`. `answers` is padded with others to a whole vector. */
typedef void gather_kernel(struct members members, const uint8_t *answers, uint8_t answer,
                           struct member *group);

count_colors_kernel columns_count_colors_portable, columns_count_colors_avx2;
fill_row_kernel sheet_fill_row_portable, sheet_fill_row_avx2;
gather_kernel split_gather_portable, split_gather_avx2;
__typeof__(catalog_answers) catalog_answers_portable, catalog_answers_avx2;
__typeof__(catalog_fitting_merit) catalog_fitting_merit_portable, catalog_fitting_merit_avx2;
__typeof__(sheet_best_merit) sheet_best_merit_portable, sheet_best_merit_avx2;
__typeof__(sheet_merits) sheet_merits_portable, sheet_merits_avx2;
__typeof__(sheet_sizes) sheet_sizes_portable, sheet_sizes_avx2;
__typeof__(sheet_excess) sheet_excess_portable, sheet_excess_avx2;

#endif
