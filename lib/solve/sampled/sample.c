#include "solve/sampled/sample.h"

#include <stdlib.h>

#include "base/vector.h"
#include "solve/core/groups.h"

enum { NO_COLOR = MAX_COLORS };

uint64_t *sample_group_costs(enum strategy strategy, size_t largest)
{
    uint64_t *group_costs = calloc(largest + 1, sizeof *group_costs);
    for (size_t a = 1; group_costs && a <= largest; a++) {
        if (group_costs[a] == 0)
            group_costs[a] = group_cost(strategy, a);
        /* Logarithms are slow, but ab log ab = b (a log a) + a (b log b) leaves only the primes. */
        for (size_t b = 2; strategy == STRATEGY_ENTROPY && b <= a && a * b <= largest; b++)
            group_costs[a * b] = b * group_costs[a] + a * group_costs[b];
    }
    return group_costs;
}

/* Without whites, no colour needs a row. */
static int counted_colors(const struct sample *sample)
{
    return sample->whites ? sample->colors : 0;
}

static uint8_t *peg_row(const struct sample *sample, int peg)
{
    return sample->rows + (size_t)peg * sample->stride;
}

static uint8_t *color_row(const struct sample *sample, int color)
{
    return peg_row(sample, sample->pegs + color);
}

static void count_color(const uint8_t *colors, size_t count, uint8_t color, uint8_t *pegs)
{
    for (size_t i = 0; i < count; i += LANES)
        lanes_store(pegs + i,
                    lanes_load(pegs + i) - lanes_equal(lanes_load(colors + i), lanes_all(color)));
}

bool sample_lay_out(struct sample *sample)
{
    sample->stride = (sample->count / LANES + 1) * LANES;
    sample->rows = calloc((size_t)sample->pegs + (size_t)counted_colors(sample), sample->stride);
    if (!sample->rows)
        return false;
    const struct code *codes = sample->codes;
    const size_t count = sample->count;
    for (int peg = 0; peg < sample->pegs; peg++) {
        uint8_t *colors = peg_row(sample, peg);
        for (size_t i = 0; i < count; i++)
            colors[i] = codes[i].peg[peg];
        for (int color = 0; color < counted_colors(sample); color++)
            count_color(colors, count, (uint8_t)color, color_row(sample, color));
    }
    if (!sample->total_costs)
        return true;
    sample->alike = malloc(sample->stride * sizeof *sample->alike);
    return sample->alike != NULL;
}

void sample_free(struct sample *sample)
{
    free(sample->rows);
    free(sample->alike);
}

void sample_use_first(struct sample *sample, size_t count)
{
    sample->count = count;
    if (sample->total_costs)
        sample->alike_count = list_alike_codes(sample->codes, count, sample->pegs, sample->alike);
}

static void change_peg(const struct sample *sample, int peg, uint8_t old, uint8_t new,
                       const uint8_t *from, uint8_t *to)
{
    /* Where there are whites, the rows of colours count each black as a white too. */
    const lanes step = lanes_all(SCORE_BASE - sample->whites);
    const uint8_t *colors = peg_row(sample, peg);
    const size_t count = sample->count;
    for (size_t i = 0; i < count; i += LANES) {
        const lanes color = lanes_load(colors + i);
        const lanes gained = lanes_equal(color, lanes_all(new)) & step;
        const lanes lost = lanes_equal(color, lanes_all(old)) & step;
        lanes_store(to + i, lanes_load(from + i) + gained - lost);
    }
}

static void change_color(const uint8_t *pegs, size_t count, uint8_t old, uint8_t new,
                         uint8_t *scores)
{
    for (size_t i = 0; i < count; i += LANES) {
        const lanes have = lanes_load(pegs + i);
        lanes_store(scores + i, lanes_load(scores + i) + lanes_min(have, lanes_all(new)) -
                                    lanes_min(have, lanes_all(old)));
    }
}

static void rescore(const struct sample *sample, const struct trial *near, struct trial *trial)
{
    const uint8_t *from = near ? near->scores : memset(trial->scores, 0, sample->stride);
    uint8_t old_pegs[MAX_COLORS + 1] = {0};
    uint8_t new_pegs[MAX_COLORS] = {0};
    for (int peg = 0; peg < sample->pegs; peg++) {
        const uint8_t old = near ? near->guess.peg[peg] : NO_COLOR;
        const uint8_t new = trial->guess.peg[peg];
        old_pegs[old]++;
        new_pegs[new]++;
        if (old != new) {
            change_peg(sample, peg, old, new, from, trial->scores);
            from = trial->scores;
        }
    }
    if (from != trial->scores)
        memcpy(trial->scores, from, sample->stride);
    for (int color = 0; color < counted_colors(sample); color++)
        if (old_pegs[color] != new_pegs[color])
            change_color(color_row(sample, color), sample->count, old_pegs[color], new_pegs[color],
                         trial->scores);
}

static uint64_t cost_of(const struct sample *sample, const uint8_t *scores)
{
    uint32_t sizes[SCORE_NUMBERS] = {0};
#pragma GCC unroll 4
    for (size_t i = 0; i < sample->count; i++)
        sizes[scores[i]]++;

    uint64_t sum = 0;
    uint64_t largest = 0;
    for (int black = 0; black <= sample->pegs; black++) {
        for (int white = 0; black + white <= sample->pegs; white++) {
            const uint64_t cost = sample->group_costs[sizes[score_of(black, white).number]];
            sum += cost;
            largest = cost > largest ? cost : largest;
        }
    }
    if (sample->total_costs)
        sum += cost_beyond_sizes(sample->total_costs, sample->alike, sample->alike_count, scores,
                                 sizes[score_of(sample->pegs, 0).number] > 0);
    return sample->strategy == STRATEGY_KNUTH ? largest : sum;
}

void sample_evaluate(const struct sample *sample, const struct trial *near, struct trial *trial)
{
    rescore(sample, near, trial);
    trial->cost = cost_of(sample, trial->scores);
}
