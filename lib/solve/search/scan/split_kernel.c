/* Splits a set of candidates by one guess. */
#include "game/score_lanes.h"
#include "game/unroll.h"
#include "solve/search/scan/code_table.h"

ALWAYS_INLINE int answer_between(int last, struct code_bits a, struct code_bits b)
{
    return dense_answer(last, __builtin_popcountll(a.counts & b.counts),
                        __builtin_popcountll(a.places & b.places));
}

static int split_by_bits(const struct code_table *code_table, struct candidate_set candidates,
                         int guess, uint16_t *answers, int *sizes)
{
    const struct code_bits *bits = code_table->bits;
    const struct code_bits guessed = bits[guess];
    const int last = code_table->answers - 1;
    memset(sizes, 0, (size_t)code_table->answers * sizeof *sizes);
    for (int i = 0; i < candidates.count; i++) {
        const int answer = answer_between(last, guessed, bits[candidates.at[i].code]);
        answers[i] = (uint16_t)answer;
        sizes[answer]++;
    }
    return code_table->answers;
}

/* Puts a candidate in each lane, as far as they go. Returns how many. */
static int load_candidates(const struct code_table *code_table, struct candidate_set candidates,
                           int first, lanes *secrets)
{
    const int count = min(candidates.count - first, LANES);
    const int pegs = code_table->rules.pegs;
    uint8_t *bytes = memset(secrets, 0, (size_t)pegs * sizeof *secrets);
    for (int lane = 0; lane < count; lane++) {
        const struct code *code = &code_table->codes[candidates.at[first + lane].code];
        for (int peg = 0; peg < pegs; peg++)
            bytes[peg * LANES + lane] = code->peg[peg];
    }
    return count;
}

/* Numbers the answers in the order in which they come. */
static int split_by_scores(const struct code_table *code_table, struct candidate_set candidates,
                           int guess, uint16_t *answers, int *sizes)
{
    uint16_t answer_of[LOW_SCORES * LOW_SCORES]; /* plus one */
    const int win = score_win(&code_table->rules).number;
    memset(answer_of, 0, (size_t)win * sizeof *answer_of);
    answer_of[win] = WIN + 1;
    memset(sizes, 0, (size_t)(min(candidates.count, win) + 1) * sizeof *sizes);
    lanes guessed[MAX_PEGS];
    for (int peg = 0; peg < code_table->rules.pegs; peg++)
        guessed[peg] = lanes_all(code_table->codes[guess].peg[peg]);
    int count = WIN + 1;
    for (int first = 0; first < candidates.count; first += LANES) {
        lanes secrets[MAX_PEGS];
        const int loaded = load_candidates(code_table, candidates, first, secrets);
        const struct score_lanes scores =
            KERNEL(score_vectors)(&code_table->rules, secrets, guessed);
        for (int lane = 0; lane < loaded; lane++) {
            uint16_t *known = &answer_of[scores.high[lane] * LOW_SCORES + scores.low[lane]];
            const bool new = *known == 0;
            count += new;
            *known = new ? (uint16_t)count : *known;
            answers[first + lane] = *known - 1;
            sizes[*known - 1]++;
        }
    }
    return count;
}

int KERNEL(code_table_split)(const struct code_table *code_table, struct candidate_set candidates,
                             int guess, uint16_t *answers, int *sizes)
{
    return code_table->bits ? split_by_bits(code_table, candidates, guess, answers, sizes)
                            : split_by_scores(code_table, candidates, guess, answers, sizes);
}

void KERNEL(gather_group)(struct candidate_set candidates, const uint16_t *answers, uint16_t answer,
                          struct candidate *group)
{
    typedef uint16_t wide_lanes __attribute__((vector_size(LANES)));
    enum { BLOCK = MAX_LANES / 2 }; /* two bits for each fill a word */
    for (int first = 0; first < candidates.count; first += BLOCK) {
        uint64_t found = 0;
        UNROLL
        for (int i = 0; i < BLOCK; i += LANES / 2) {
            const wide_lanes given = (wide_lanes)lanes_load((const uint8_t *)(answers + first + i));
            found |= lanes_bits((lanes)(given == answer)) << 2 * i;
        }
        for (found &= UINT64_MAX / 3; found; found &= found - 1)
            *group++ = candidates.at[first + __builtin_ctzll(found) / 2];
    }
}

int KERNEL(code_table_fitting_merit)(const struct code_table *code_table,
                                     struct candidate_set candidates)
{
    const struct code_bits *bits = code_table->bits;
    const int last = code_table->answers - 1;
    uint64_t seen[MAX_PAIRWISE_CODES] = {0};
    int best = 0;
    for (int guess = 0; guess < candidates.count && best <= candidates.count; guess++) {
        const struct code_bits guessed = bits[candidates.at[guess].code];
        /* With ten pegs two answers wrap round, to the bits of a win and of an impossible score. */
        uint64_t own = seen[guess];
        for (int i = guess + 1; i < candidates.count; i++) {
            const uint64_t answer =
                UINT64_C(1) << answer_between(last, guessed, bits[candidates.at[i].code]) % 64;
            own |= answer;
            seen[i] |= answer;
        }
        best = max(best, __builtin_popcountll(own) + 2);
    }
    return best;
}
