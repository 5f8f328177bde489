#include "solve/exact/candidates.h"

#include <stdlib.h>

/* Well over the 92,378 families of the largest board. */
enum { MAX_SLOTS = 1 << 18 };

/* A hash table of the families among the codes. */
struct slot {
    uint64_t tally; /* four bits to a colour; 0 in an empty slot */
    uint32_t size;
    uint32_t next; /* where its next code goes; 0 until its run is placed */
};

static struct slot *find_slot(struct slot *slots, uint32_t slot_count, int pegs,
                              const struct code *code)
{
    uint64_t tally = 0;
    for (int peg = 0; peg < pegs; peg++)
        tally += UINT64_C(1) << 4 * code->peg[peg];
    uint32_t at = (uint32_t)(tally * UINT64_C(0x9e3779b97f4a7c15) >> 40) & (slot_count - 1);
    while (slots[at].tally != 0 && slots[at].tally != tally)
        at = (at + 1) & (slot_count - 1);
    slots[at].tally = tally;
    return &slots[at];
}

static void group_by_family(struct candidates *candidates, int pegs, const struct code *codes,
                            struct slot *slots, uint32_t slot_count)
{
    for (uint32_t i = 0; i < candidates->count; i++)
        find_slot(slots, slot_count, pegs, &codes[i])->size++;

    uint32_t placed = 0;
    for (uint32_t i = 0; i < candidates->count; i++) {
        struct slot *slot = find_slot(slots, slot_count, pegs, &codes[i]);
        if (slot->next == 0) {
            slot->next = candidates->run_start[candidates->runs++] = placed;
            placed += slot->size;
        }
        candidates->codes[slot->next++] = codes[i];
    }
    candidates->run_start[candidates->runs] = placed;
}

static void tally_colors(struct candidates *candidates, int pegs)
{
    const size_t stride = (size_t)candidates->words * WORD_BITS;
    unsigned colors = 0;
    for (uint32_t i = 0; i < candidates->count; i++) {
        for (int peg = 0; peg < pegs; peg++) {
            const uint8_t color = candidates->codes[i].peg[peg];
            candidates->tally[color * stride + i]++;
            colors |= 1U << color;
        }
    }
    candidates->colors = colors;
}

bool candidates_start(struct candidates *candidates, const struct rules *rules,
                      const struct code *codes, uint32_t count)
{
    uint32_t slot_count = 2;
    while (slot_count < 2 * count && slot_count < MAX_SLOTS)
        slot_count *= 2;
    const uint32_t words = (count + WORD_BITS - 1) / WORD_BITS;
    struct slot *slots = calloc(slot_count, sizeof *slots);
    *candidates = (struct candidates){
        .count = count,
        .words = words,
        .codes = calloc(count, sizeof *codes),
        .run_start = malloc(slot_count * sizeof(uint32_t)),
        .tally = calloc((size_t)rules->colors * words, WORD_BITS),
    };
    const bool allocated = slots && candidates->codes && candidates->run_start && candidates->tally;
    if (allocated) {
        group_by_family(candidates, rules->pegs, codes, slots, slot_count);
        tally_colors(candidates, rules->pegs);
    }
    free(slots);
    return allocated;
}

void candidates_free(struct candidates *candidates)
{
    free(candidates->codes);
    free(candidates->run_start);
    free(candidates->tally);
}
