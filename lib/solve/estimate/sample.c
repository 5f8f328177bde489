#include "solve/estimate/sample.h"

#include <stdlib.h>

#include "solve/lanes.h"

/* A slot rises by one for each peg that matches, and by this much more if it is black. */
enum { BLACK_STEP = MAX_PEGS, NO_COLOR = MAX_COLORS };

static uint8_t *peg_row(const struct sample *sample, int peg)
{
    return sample->rows + (size_t)peg * sample->stride;
}

static uint8_t *color_row(const struct sample *sample, int color)
{
    return peg_row(sample, sample->pegs + color);
}

bool sample_lay_out(struct sample *sample)
{
    sample->stride = (sample->count / LANES + 1) * LANES;
    sample->rows = calloc((size_t)sample->pegs + (size_t)sample->colors, sample->stride);
    if (!sample->rows)
        return false;
    for (size_t i = 0; i < sample->count; i++) {
        for (int peg = 0; peg < sample->pegs; peg++) {
            const uint8_t color = sample->codes[i].peg[peg];
            peg_row(sample, peg)[i] = color;
            color_row(sample, color)[i]++;
        }
    }
    return true;
}

static void change_peg(const uint8_t *colors, size_t count, uint8_t old, uint8_t new,
                       const uint8_t *from, uint8_t *to)
{
    for (size_t i = 0; i < count; i += LANES) {
        const lanes color = lanes_load(colors + i);
        const lanes gained = lanes_equal(color, lanes_all(new)) & BLACK_STEP;
        const lanes lost = lanes_equal(color, lanes_all(old)) & BLACK_STEP;
        lanes_store(to + i, lanes_load(from + i) + gained - lost);
    }
}

static void change_color(const uint8_t *pegs, size_t count, uint8_t old, uint8_t new,
                         uint8_t *slots)
{
    for (size_t i = 0; i < count; i += LANES) {
        const lanes have = lanes_load(pegs + i);
        lanes_store(slots + i, lanes_load(slots + i) + lanes_min(have, lanes_all(new)) -
                                   lanes_min(have, lanes_all(old)));
    }
}

static void rescore(const struct sample *sample, const struct trial *near, struct trial *trial)
{
    const uint8_t *from = near ? near->slots : memset(trial->slots, 0, sample->stride);
    uint8_t old_pegs[MAX_COLORS + 1] = {0};
    uint8_t new_pegs[MAX_COLORS] = {0};
    for (int peg = 0; peg < sample->pegs; peg++) {
        const uint8_t old = near ? near->guess.peg[peg] : NO_COLOR;
        const uint8_t new = trial->guess.peg[peg];
        old_pegs[old]++;
        new_pegs[new]++;
        if (old != new) {
            change_peg(peg_row(sample, peg), sample->count, old, new, from, trial->slots);
            from = trial->slots;
        }
    }
    if (from != trial->slots)
        memcpy(trial->slots, from, sample->stride);
    for (int color = 0; color < sample->colors; color++)
        if (old_pegs[color] != new_pegs[color])
            change_color(color_row(sample, color), sample->count, old_pegs[color], new_pegs[color],
                         trial->slots);
}

static uint64_t cost_of(const struct sample *sample, const uint8_t *slots)
{
    uint32_t sizes[SCORE_SLOTS] = {0};
    size_t i = 0;
    for (; i + 4 <= sample->count; i += 4) {
        sizes[slots[i]]++;
        sizes[slots[i + 1]]++;
        sizes[slots[i + 2]]++;
        sizes[slots[i + 3]]++;
    }
    for (; i < sample->count; i++)
        sizes[slots[i]]++;

    uint64_t sum = 0;
    uint64_t largest = 0;
    for (int black = 0; black <= sample->pegs; black++) {
        for (int white = 0; black + white <= sample->pegs; white++) {
            const uint64_t share = sample->shares[sizes[black * (MAX_PEGS + 1) + white]];
            sum += share;
            largest = share > largest ? share : largest;
        }
    }
    return sample->strategy == STRATEGY_KNUTH ? largest : sum;
}

void sample_weigh(const struct sample *sample, const struct trial *near, struct trial *trial)
{
    rescore(sample, near, trial);
    trial->cost = cost_of(sample, trial->slots);
}
