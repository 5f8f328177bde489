/* Scoring: a code against a vector of guesses, or one pair by the popcount instruction. */
#include "solve/search/lookups.h"
#include "solve/search/partition.h"

void KERNEL(columns_count_colors)(struct guess_columns *columns, const struct rules *rules)
{
    const size_t width = columns->width;
    const size_t pegs = (size_t)rules->pegs;
    for (size_t color = 0; color < (size_t)rules->colors; color++) {
        for (size_t column = 0; column < width; column += LANES) {
            lanes count = {0};
            for (size_t peg = 0; peg < pegs; peg++)
                count -= lanes_equal(lanes_load(columns->planes + peg * width + column),
                                     lanes_all((uint8_t)color));
            lanes_store(columns->planes + (pegs + color) * width + column, count);
        }
    }
}

ALWAYS_INLINE void fill_row(const struct score_table *table, struct candidate candidate, int pegs)
{
    const size_t width = table->columns->width;
    const uint8_t *planes = table->columns->planes;
    const struct code code = table->code_table->codes[candidate.code];
    const lanes last = lanes_all((uint8_t)(table->code_table->answers - 1));
    uint8_t *row = table->cells + candidate.row * width;

    /* A peg is matched if the guess has more of its colour than the pegs to its left have. */
    lanes colors[MAX_PEGS], earlier[MAX_PEGS];
    const uint8_t *counts[MAX_PEGS];
    uint8_t seen[MAX_COLORS] = {0};
#pragma GCC unroll 4
    for (int peg = 0; peg < pegs; peg++) {
        colors[peg] = lanes_all(code.peg[peg]);
        earlier[peg] = lanes_all(seen[code.peg[peg]]++);
        counts[peg] = planes + (size_t)(pegs + code.peg[peg]) * width;
    }
    for (size_t column = 0; column < width; column += LANES) {
        lanes answer = last, matched = {0};
#pragma GCC unroll 4
        for (int peg = 0; peg < pegs; peg++) {
            answer += lanes_equal(lanes_load(planes + (size_t)peg * width + column), colors[peg]);
            matched -= lanes_greater(lanes_load(counts[peg] + column), earlier[peg]);
        }
        lanes_store(row + column, answer - triangle(matched));
    }
}

/* The commonest boards get a copy that keeps every peg in a register. */
void KERNEL(score_table_fill_row)(const struct score_table *table, struct candidate candidate)
{
    if (table->code_table->rules.pegs == DEFAULT_PEGS)
        fill_row(table, candidate, DEFAULT_PEGS);
    else
        fill_row(table, candidate, table->code_table->rules.pegs);
}

ALWAYS_INLINE int answer_between(int last, struct code_bits a, struct code_bits b)
{
    static const uint8_t triangles[MAX_PEGS + 1] = {0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55};
    return last - triangles[__builtin_popcountll(a.counts & b.counts)] -
           __builtin_popcountll(a.places & b.places);
}

void KERNEL(code_table_answers)(const struct code_table *code_table,
                                struct candidate_set candidates, int guess, uint8_t *answers,
                                int sizes[MAX_ANSWERS])
{
    const struct code_bits *bits = code_table->bits;
    const struct code_bits guessed = bits[guess];
    const int last = code_table->answers - 1;
    memset(sizes, 0, (size_t)code_table->answers * sizeof *sizes);
    for (int i = 0; i < candidates.count; i++) {
        const int answer = answer_between(last, guessed, bits[candidates.at[i].code]);
        if (answers)
            answers[i] = (uint8_t)answer;
        sizes[answer]++;
    }
}

void KERNEL(gather_group)(struct candidate_set candidates, const uint8_t *answers, uint8_t answer,
                          struct candidate *group)
{
    for (int first = 0; first < candidates.count; first += LANES) {
        uint64_t found = lanes_bits(lanes_equal(lanes_load(answers + first), lanes_all(answer)));
        for (; found; found &= found - 1)
            *group++ = candidates.at[first + __builtin_ctzll(found)];
    }
}

int KERNEL(code_table_fitting_merit)(const struct code_table *code_table,
                                     struct candidate_set candidates)
{
    const struct code_bits *bits = code_table->bits;
    const int last = code_table->answers - 1;
    int best = 0;
    for (int guess = 0; guess < candidates.count && best <= candidates.count; guess++) {
        const struct code_bits guessed = bits[candidates.at[guess].code];
        /* With ten pegs two answers wrap round, to the bits of a win and of an impossible score. */
        uint64_t seen = 0;
        for (int i = 0; i < candidates.count; i++)
            seen |= (uint64_t)(i != guess)
                    << answer_between(last, guessed, bits[candidates.at[i].code]) % 64;
        best = max(best, __builtin_popcountll(seen) + 2);
    }
    return best;
}
