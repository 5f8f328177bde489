/* The codes that fit, laid out for the kernel. */
#ifndef SOLVE_GREEDY_CANDIDATE_LAYOUT_H
#define SOLVE_GREEDY_CANDIDATE_LAYOUT_H

#include "game/code.h"

enum { WORD_BITS = 64 };

struct candidate_layout {
    uint32_t count;
    uint32_t words;     /* in a set of candidates, at a bit for each */
    struct code *codes; /* those of a multiset stand together, as a run */
    uint32_t runs;
    uint32_t *run_start; /* one for each run, then `count` */
    /* Candidate i has counts[c * WORD_BITS * words + i] pegs of colour c. */
    uint8_t *counts;
    color_mask colors; /* that any of them has, as bits */
};

/* `multisets` is how many the board has. False when memory runs out; free it either way. */
bool candidate_layout_init(struct candidate_layout *layout, const struct rules *rules,
                           const struct code *codes, uint32_t count, size_t multisets);

void candidate_layout_free(struct candidate_layout *layout);

#endif
