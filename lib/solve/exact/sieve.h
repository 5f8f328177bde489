/* Rules out whole families, a vector of them at a time, before any reaches the scales. */
#ifndef SOLVE_EXACT_SIEVE_H
#define SOLVE_EXACT_SIEVE_H

#include "base/kernel.h"
#include "solve/exact/families.h"
#include "solve/exact/scales.h"

/* Of the MAX_LANES families from `first` on, those that the symmetries of colours keep and whose
 * classes may meet the demands, as bits. */
typedef uint32_t sieve_families(const struct scales *scales, const struct families *families,
                                size_t first, const struct demands *demands);

sieve_families sieve_families_portable, sieve_families_avx2;

#endif
