#include "game/scoring.h"

#define SCORING_DECLARATION(constant, row) extern const struct scoring row;
SCORING_TABLE(SCORING_DECLARATION)

#define SCORING_ADDRESS(constant, row) &(row),
const struct scoring *const scoring_table[SCORING_COUNT] = {SCORING_TABLE(SCORING_ADDRESS)};
