/* The two builds of each inner loop. Most do what the function of the same name promises. */
#ifndef SOLVE_SEARCH_KERNELS_H
#define SOLVE_SEARCH_KERNELS_H

#include "solve/search/score_table.h"

/* Fills the planes of counts from the planes of colours. */
typedef void count_colors_kernel(struct guess_columns *columns, const struct rules *rules);

typedef void fill_row_kernel(const struct score_table *table, struct candidate candidate);

/* Copies out the candidates that gave `answer`. `answers` is padded with others to a whole vector.
 */
typedef void gather_kernel(struct candidate_set candidates, const uint8_t *answers, uint8_t answer,
                           struct candidate *group);

count_colors_kernel columns_count_colors_portable, columns_count_colors_avx2;
fill_row_kernel score_table_fill_row_portable, score_table_fill_row_avx2;
gather_kernel partition_gather_portable, partition_gather_avx2;
__typeof__(code_table_answers) code_table_answers_portable, code_table_answers_avx2;
__typeof__(code_table_fitting_merit) code_table_fitting_merit_portable,
    code_table_fitting_merit_avx2;
__typeof__(score_table_best_merit) score_table_best_merit_portable, score_table_best_merit_avx2;
__typeof__(score_table_merits) score_table_merits_portable, score_table_merits_avx2;
__typeof__(score_table_sizes) score_table_sizes_portable, score_table_sizes_avx2;
__typeof__(score_table_excess) score_table_excess_portable, score_table_excess_avx2;

#endif
