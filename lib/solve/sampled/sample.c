/* The scores of a guess against a sample, updated a peg at a time. */
#include <stdlib.h>

#include "base/vector.h"
#include "solve/sampled/sampled.h"

enum { NO_COLOR = MAX_BOARD_COLORS };

static uint64_t *tabulate_costs(enum strategy strategy, size_t largest)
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

bool sample_init(struct sample *sample, const struct rules *rules, enum strategy strategy,
                 const struct code *codes, size_t count)
{
    *sample = (struct sample){rules, strategy, codes, count,
                              .group_costs = tabulate_costs(strategy, count)};
    if (!code_rows_init(&sample->rows, rules, count,
                        PEG_ROWS | (scores_count_matches(rules) ? COLOR_ROWS : 0)))
        return false;
    code_rows_add(&sample->rows, rules->pegs, codes, count);
    return sample->group_costs != NULL;
}

void sample_free(struct sample *sample)
{
    code_rows_free(&sample->rows);
    free(sample->group_costs);
}

static void change_peg(const struct sample *sample, int peg, uint8_t old, uint8_t new,
                       const uint8_t *from, uint8_t *to)
{
    /* Where there are whites, the rows of colours count each black as a white too. */
    const lanes step = lanes_all(SCORE_BASE - (sample->rows.colors != NULL));
    const uint8_t *colors = peg_row(&sample->rows, peg);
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

static uint64_t cost_of(const struct sample *sample, const uint8_t *scores)
{
    uint32_t sizes[SCORE_NUMBERS] = {0};
#pragma GCC unroll 4
    for (size_t i = 0; i < sample->count; i++)
        sizes[scores[i]]++;

    uint64_t sum = 0;
    uint64_t largest = 0;
    for (int black = 0; black <= sample->rules->pegs; black++) {
        for (int white = 0; black + white <= sample->rules->pegs; white++) {
            const uint64_t cost = sample->group_costs[sizes[score_of(black, white).number]];
            sum += cost;
            largest = cost > largest ? cost : largest;
        }
    }
    return sample->strategy == STRATEGY_KNUTH ? largest : sum;
}

void sample_evaluate(const struct sample *sample, const struct trial *near, struct trial *trial)
{
    const uint8_t *from = near ? near->scores : memset(trial->scores, 0, sample->count);
    uint8_t old_pegs[MAX_BOARD_COLORS + 1] = {0};
    uint8_t new_pegs[MAX_BOARD_COLORS] = {0};
    for (int peg = 0; peg < sample->rules->pegs; peg++) {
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
        memcpy(trial->scores, from, sample->count);
    for (int color = 0; sample->rows.colors && color < sample->rules->colors; color++)
        if (old_pegs[color] != new_pegs[color])
            change_color(color_row(&sample->rows, color), sample->count, old_pegs[color],
                         new_pegs[color], trial->scores);
    trial->cost = cost_of(sample, trial->scores);
}
