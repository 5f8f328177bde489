#include "solve/greedy/candidate_layout.h"

#include <stdlib.h>

#include "base/hash_table.h"
#include "base/minmax.h"
#include "solve/core/multiset_key.h"

/* A counting sort. Each run is filled from its end, which leaves `run_start` at its start. */
static void sort_into_runs(struct candidate_layout *layout, int pegs, const struct code *codes,
                           struct hash_table *runs, uint32_t *run_of)
{
    for (uint32_t i = 0; i < layout->count; i++) {
        run_of[i] = hash_table_add(runs, multiset_key(pegs, &codes[i]));
        layout->run_start[run_of[i]]++;
    }
    layout->runs = runs->count;
    for (uint32_t run = 1; run <= layout->runs; run++)
        layout->run_start[run] += layout->run_start[run - 1];
    for (uint32_t i = layout->count; i-- > 0;)
        layout->codes[--layout->run_start[run_of[i]]] = codes[i];
}

static void count_colors(struct candidate_layout *layout, int pegs)
{
    const size_t stride = (size_t)layout->words * WORD_BITS;
    color_mask colors = 0;
    for (uint32_t i = 0; i < layout->count; i++) {
        for (int peg = 0; peg < pegs; peg++) {
            const uint8_t color = layout->codes[i].peg[peg];
            layout->counts[color * stride + i]++;
            colors |= color_bit(color);
        }
    }
    layout->colors = colors;
}

bool candidate_layout_init(struct candidate_layout *layout, const struct rules *rules,
                           const struct code *codes, uint32_t count, size_t multisets)
{
    const size_t most_runs = min(multisets, count);
    const uint32_t words = (count + WORD_BITS - 1) / WORD_BITS;
    *layout = (struct candidate_layout){
        .count = count,
        .words = words,
        .codes = calloc(count, sizeof *codes),
        .run_start = calloc(most_runs + 1, sizeof *layout->run_start),
        .counts = calloc((size_t)rules->colors * words, WORD_BITS),
    };
    struct hash_table runs = {0};
    uint32_t *run_of = malloc(count * sizeof *run_of);
    const bool allocated = layout->codes && layout->run_start && layout->counts && run_of &&
                           hash_table_reserve(&runs, most_runs);
    if (allocated) {
        sort_into_runs(layout, rules->pegs, codes, &runs, run_of);
        count_colors(layout, rules->pegs);
    }
    free(run_of);
    hash_table_free(&runs);
    return allocated;
}

void candidate_layout_free(struct candidate_layout *layout)
{
    free(layout->codes);
    free(layout->run_start);
    free(layout->counts);
}
