#include "solve/count/packed_colors.h"

#define SIZES_2(n) (n), (n) + 1, (n) + 1, (n) + 2
#define SIZES_4(n) SIZES_2(n), SIZES_2((n) + 1), SIZES_2((n) + 1), SIZES_2((n) + 2)
#define SIZES_6(n) SIZES_4(n), SIZES_4((n) + 1), SIZES_4((n) + 1), SIZES_4((n) + 2)
#define SIZES_8(n) SIZES_6(n), SIZES_6((n) + 1), SIZES_6((n) + 1), SIZES_6((n) + 2)

const uint8_t PEG_SET_SIZE[PEG_SETS] = {SIZES_8(0), SIZES_8(1), SIZES_8(1), SIZES_8(2)};
