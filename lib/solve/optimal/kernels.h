/* The two builds of each inner loop. sheet.h and split.h say what they do. */
#ifndef SOLVE_OPTIMAL_KERNELS_H
#define SOLVE_OPTIMAL_KERNELS_H

#include "solve/optimal/sheet.h"

typedef void fill_row_kernel(const struct sheet *sheet, struct member member);
typedef int best_merit_kernel(const struct sheet *sheet, struct members members, int known,
                              int most);
typedef int merits_kernel(const struct sheet *sheet, struct members members, int wanted,
                          uint8_t *merits);
typedef void sizes_kernel(const struct sheet *sheet, struct members members, uint8_t *sizes);
typedef void excess_kernel(const struct sheet *sheet, const uint8_t *sizes, int allowance,
                           uint8_t *excess);
typedef void answers_kernel(const struct catalog *catalog, struct members members, int guess,
                            uint8_t *answers, int *sizes);
typedef int fitting_merit_kernel(const struct catalog *catalog, struct members members);

fill_row_kernel fill_row_portable, fill_row_avx2;
best_merit_kernel best_merit_portable, best_merit_avx2;
merits_kernel merits_portable, merits_avx2;
sizes_kernel sizes_portable, sizes_avx2;
excess_kernel excess_portable, excess_avx2;
answers_kernel answers_portable, answers_avx2;
fitting_merit_kernel fitting_merit_portable, fitting_merit_avx2;

#endif
