/* Holds one code or one turn against a vector of guesses. */
#include "game/hard.h"
#include "game/score_lanes.h"
#include "solve/search/scan/lookups.h"
#include "solve/search/scan/score_table.h"

/* The planes of so many columns stay in the fastest cache while every row is filled. */
enum { TILE = 16 * STRIP };

void KERNEL(columns_count_colors)(struct guess_columns *columns, const struct rules *rules)
{
    const size_t width = columns->width;
    const size_t pegs = (size_t)rules->pegs, counted = scores_count_matches(rules) ? pegs : 0;
    for (size_t color = 0; color < (size_t)rules->colors; color++) {
        for (size_t column = 0; column < width; column += LANES) {
            lanes count = {0};
            for (size_t peg = 0; peg < counted; peg++)
                count -= lanes_equal(lanes_load(columns->planes + peg * columns->stride + column),
                                     lanes_all((uint8_t)color));
            lanes_store(columns->planes + (pegs + color) * columns->stride + column, count);
        }
    }
}

ALWAYS_INLINE lanes meeting_demands(const struct hard_demands *demands, int pegs,
                                    const lanes *guess)
{
    lanes meets = lanes_all(UINT8_MAX);
    for (int peg = 0; peg < pegs; peg++)
        if (demands->fixed[peg])
            meets &= lanes_equal(guess[peg], lanes_all(demands->fixed[peg] - 1));
    for (int i = 0, earlier = 0; i < pegs && demands->needed[i]; i++) {
        earlier = i > 0 && demands->needed[i] == demands->needed[i - 1] ? earlier + 1 : 0;
        lanes found = {0};
        for (int peg = 0; peg < pegs; peg++)
            found = lanes_count_equal(found, guess[peg], lanes_all(demands->needed[i] - 1));
        meets &= lanes_greater(found, lanes_all((uint8_t)earlier));
    }
    return meets;
}

int KERNEL(columns_list_allowed)(const struct guess_columns *columns, const struct rules *rules,
                                 const struct turn *turn, int *guesses)
{
    const struct hard_demands demands = hard_demands_of((struct position){rules, turn, 1});
    lanes played[MAX_PEGS], guess[MAX_PEGS];
    for (int peg = 0; peg < rules->pegs; peg++)
        played[peg] = lanes_all(turn->guess.peg[peg]);
    int count = 0;
    for (size_t column = 0; column < (size_t)columns->count; column += LANES) {
        for (int peg = 0; peg < rules->pegs; peg++)
            guess[peg] = lanes_load(columns->planes + (size_t)peg * columns->stride + column);
        const lanes legal = hard_means_fitting(rules)
                                ? lanes_equal(KERNEL(score_vectors)(rules, guess, played).low,
                                              lanes_all((uint8_t)turn->score.number))
                                : meeting_demands(&demands, rules->pegs, guess);
        uint64_t found = lanes_bits(legal) & first_lanes((size_t)columns->count - column);
        for (; found; found &= found - 1)
            guesses[count++] = columns->guesses[column + (size_t)__builtin_ctzll(found)];
    }
    return count;
}

/* Writes a code's answers to the columns from `first` to `end`. */
ALWAYS_INLINE void fill_dense_row(const struct code_table *code_table,
                                  const struct guess_columns *columns, int number, size_t first,
                                  size_t end, uint8_t *row, int pegs)
{
    const size_t stride = columns->stride;
    const uint8_t *planes = columns->planes, *code = code_table->codes[number].peg;
    const lanes last = lanes_all((uint8_t)(code_table->answers - 1));

    /* A peg is matched if the guess has more of its colour than the pegs to its left have. */
    lanes colors[MAX_PEGS], earlier[MAX_PEGS];
    const uint8_t *counts[MAX_PEGS];
    UNROLL
    for (int peg = 0; peg < pegs; peg++) {
        colors[peg] = lanes_all(code[peg]);
        earlier[peg] = (lanes){0};
        UNROLL
        for (int left = 0; left < peg; left++)
            earlier[peg] = lanes_count_equal(earlier[peg], colors[left], colors[peg]);
        counts[peg] = planes + (size_t)(pegs + code[peg]) * stride;
    }
    for (size_t column = first; column < end; column += LANES) {
        lanes blacks = {0}, matched = {0};
        UNROLL
        for (int peg = 0; peg < pegs; peg++) {
            blacks = lanes_count_equal(blacks, lanes_load(planes + (size_t)peg * stride + column),
                                       colors[peg]);
            matched = lanes_count_greater(matched, lanes_load(counts[peg] + column), earlier[peg]);
        }
        lanes_store(row + (column - first), last - blacks - triangle(matched));
    }
}

int KERNEL(columns_split)(const struct code_table *code_table, const struct guess_columns *columns,
                          int guess, uint16_t *answers, int *sizes)
{
    memset(sizes, 0, (size_t)code_table->answers * sizeof *sizes);
    for (size_t first = 0; first < columns->width; first += TILE) {
        const size_t width = min(columns->width - first, TILE),
                     count = min((size_t)columns->count - first, width);
        uint8_t row[TILE] = {0};
#define SCORE(pegs) fill_dense_row(code_table, columns, guess, first, first + width, row, pegs)
        WITH_CONSTANT(code_table->rules.pegs, SCORE)
        memset(row + count, UINT8_MAX, width - count);
        for (size_t strip = 0; strip < width; strip += STRIP)
            for (size_t i = 0; i < STRIP; i++)
                answers[first + strip + i] = row[strip + i];
        for (int answer = 0; answer < code_table->answers; answer++) {
            int size = 0;
            for (size_t i = 0; i < count; i += LANES)
                size += __builtin_popcountll(
                    lanes_bits(lanes_equal(lanes_load(row + i), lanes_all((uint8_t)answer))));
            sizes[answer] += size;
        }
    }
    return code_table->answers;
}

/* Each byte of an answer is that of the winning score, less that of the score. */
static void fill_sparse_row(const struct score_table *table, struct candidate candidate,
                            size_t first, size_t end)
{
    const struct rules *rules = &table->code_table->rules;
    const size_t width = table->columns->width;
    const int win = score_win(rules).number;
    uint8_t *row = table->cells + candidate.row * table->stride;
    lanes secret[MAX_PEGS], guess[MAX_PEGS];
    for (int peg = 0; peg < rules->pegs; peg++)
        secret[peg] = lanes_all(table->code_table->codes[candidate.code].peg[peg]);
    for (size_t column = first; column < end; column += LANES) {
        for (int peg = 0; peg < rules->pegs; peg++)
            guess[peg] =
                lanes_load(table->columns->planes + (size_t)peg * table->columns->stride + column);
        const struct score_lanes score = KERNEL(score_vectors)(rules, secret, guess);
        lanes_store(row + column, (uint8_t)(win % LOW_SCORES) - score.low);
        if (table->words)
            lanes_store(row + width + column, (uint8_t)(win / LOW_SCORES) - score.high);
    }
}

void KERNEL(score_table_fill_rows)(const struct score_table *table, struct candidate_set candidates)
{
    for (size_t first = 0; first < table->columns->width; first += TILE) {
        const size_t end = min(first + TILE, table->columns->width);
        for (int i = 0; i < candidates.count; i++) {
#define FILL(pegs)                                                                       \
    fill_dense_row(table->code_table, table->columns, candidates.at[i].code, first, end, \
                   table->cells + candidates.at[i].row * table->stride + first, pegs)
            if (table->code_table->dense) {
                WITH_CONSTANT(table->code_table->rules.pegs, FILL)
            } else {
                fill_sparse_row(table, candidates.at[i], first, end);
            }
        }
    }
}
