#include "game/score_lanes.h"
#include "solve/greedy/bit_slices.h"
#include "solve/greedy/plain_search.h"

enum {
    MAX_PAIRED = 2 * LANES < 100 ? 2 * LANES : 100, /* so few candidates are compared in pairs */
    CHUNK_VECTORS = MAX_LIST_CODES / 8 / LANES,     /* of a set, that are counted together */
};

ALWAYS_INLINE lanes same_score(struct score_lanes a, struct score_lanes b)
{
    return lanes_equal((a.low ^ b.low) | (a.high ^ b.high), (lanes){0});
}

/* A code in each lane, from `first` on. */
ALWAYS_INLINE void load_codes(lanes *codes, int pegs, const struct code_rows *rows, uint32_t first)
{
    for (int peg = 0; peg < pegs; peg++)
        codes[peg] = lanes_load(peg_row(rows, peg) + first);
}

/* The same code in every lane. */
ALWAYS_INLINE void repeat_code(lanes *codes, int pegs, const struct code *code)
{
    for (int peg = 0; peg < pegs; peg++)
        codes[peg] = lanes_all(code->peg[peg]);
}

/* Which of a vector of guesses make enough groups of a few candidates, and none too large. */
static uint64_t meet_bounds(const struct plain_search *search, const lanes *guesses, uint64_t alive,
                            const struct pruning_bounds *bounds)
{
    const struct rules *rules = search->move->position.rules;
    const uint32_t count = search->candidates.count;
    const lanes most = lanes_all((uint8_t)bounds->most_in_group);
    lanes may_share = lanes_all((uint8_t)(count - min(count, bounds->fewest_groups) + 1));
    struct score_lanes scores[MAX_PAIRED];
    for (uint32_t i = 0; alive && i < count; i++) {
        lanes secret[MAX_PEGS];
        repeat_code(secret, rules->pegs, &search->move->candidates[i]);
        const struct score_lanes score = KERNEL(score_vectors)(rules, secret, guesses);
        lanes earlier = {0}; /* candidates in the same group */
        for (uint32_t other = 0; other < i; other++)
            earlier -= same_score(score, scores[other]);
        scores[i] = score;
        may_share += lanes_greater(earlier, (lanes){0});
        alive &= lanes_bits(lanes_greater(most, earlier) & lanes_greater(may_share, (lanes){0}));
        search->ranking->work++;
    }
    return alive;
}

/* Two candidates get the same marks just if they are in the same sets. So this splits `members`, or
 * all the candidates for NULL, by one set after another, for as long as a part is too large. */
static bool marks_leave_more(const struct plain_search *search, const size_t *sets, int set_count,
                             const lanes *members, uint32_t size, uint32_t most)
{
    if (size <= most || set_count == 0)
        return size > most;
    const uint32_t vectors = (search->move->count - 1) / (8 * LANES) + 1;
    lanes part[CHUNK_VECTORS];
    uint32_t outside = size;
    for (uint32_t i = 0; i < vectors; i++) {
        const lanes set = lanes_load(search->sets + *sets + (size_t)i * LANES),
                    all = members ? members[i] : ~(lanes){0};
        outside -= slice_size(all & set);
        part[i] = all & ~set;
    }
    search->ranking->work += vectors;
    if (marks_leave_more(search, sets + 1, set_count - 1, part, outside, most))
        return true;
    for (uint32_t i = 0; i < vectors; i++)
        part[i] ^= members ? members[i] : ~(lanes){0};
    return marks_leave_more(search, sets + 1, set_count - 1, part, size - outside, most);
}

ALWAYS_INLINE void count_so_many_sets(const size_t *sets, int pegs, const uint8_t *first,
                                      size_t vectors, lanes (*counts)[COUNT_BITS])
{
    for (size_t i = 0; i < vectors; i++) {
        lanes slices[MAX_PEGS];
        UNROLL
        for (int peg = 0; peg < pegs; peg++)
            slices[peg] = lanes_load(first + sets[peg] + i * LANES);
        slices_count(slices, pegs, counts[i]);
    }
}

/* For each candidate from the byte `first` on, how many of the sets have it. */
static void count_sets(const size_t *sets, int pegs, const uint8_t *first, size_t vectors,
                       lanes (*counts)[COUNT_BITS])
{
#define COUNT_SETS(pegs) count_so_many_sets(sets, pegs, first, vectors, counts)
    WITH_CONSTANT(pegs, COUNT_SETS)
}

/* These two fill the worker's `group_size` and `scores_met`, and return how many groups there
 * are. This one serves any scoring, with a lane for each candidate. */
static uint32_t group_by_lanes(const struct plain_search *search, const struct code *code)
{
    const struct rules *rules = search->move->position.rules;
    const struct code_rows candidates = search->candidates;
    uint32_t *sizes = search->group_size, *met = search->scores_met, groups = 0;
    lanes guess[MAX_PEGS], secrets[MAX_PEGS];
    repeat_code(guess, rules->pegs, code);
    for (uint32_t first = 0; first < candidates.count; first += LANES) {
        load_codes(secrets, rules->pegs, &candidates, first);
        const struct score_lanes scores = KERNEL(score_vectors)(rules, secrets, guess);
        uint16_t numbers[LANES];
        for (int lane = 0; lane < LANES; lane++)
            numbers[lane] = (uint16_t)(scores.high[lane] * LOW_SCORES + scores.low[lane]);
        const uint32_t count = min(candidates.count - first, LANES);
        UNROLL_4
        for (uint32_t lane = 0; lane < count; lane++) {
            met[groups] = numbers[lane];
            groups += sizes[numbers[lane]]++ == 0;
        }
    }
    search->ranking->work += candidates.count;
    return groups;
}

/* This one serves counted scores, with a bit for each candidate and a pass for each number of
 * blacks and whites. It stops once a group has more than `most`. */
static uint32_t group_by_sets(const struct plain_search *search, const size_t *sets, uint32_t most)
{
    uint32_t *sizes = search->group_size, groups = 0;
    const struct move_search *move = search->move;
    const int pegs = move->position.rules->pegs;
    const struct score_parts parts = scoring_of(move->position.rules)->parts;
    lanes blacks[CHUNK_VECTORS][COUNT_BITS], matches[CHUNK_VECTORS][COUNT_BITS];
    for (uint32_t first = 0; first < move->count; first += MAX_LIST_CODES) {
        const uint32_t count = min(move->count - first, MAX_LIST_CODES);
        const uint32_t vectors = (count - 1) / (8 * LANES) + 1;
        count_sets(sets + pegs, pegs, search->sets + first / 8, vectors, blacks);
        if (parts.matches)
            count_sets(sets, pegs, search->sets + first / 8, vectors, matches);
        for (int black = 0, left = (int)count; black <= pegs && left > 0; black++) {
            for (int white = 0; white <= (parts.matches ? pegs - black : 0); white++) {
                /* The padding scores nothing. */
                uint32_t size = black + white == 0 ? count - vectors * 8 * LANES : 0;
                for (uint32_t i = 0; i < vectors; i++)
                    size += slice_size(slices_equal(
                        blacks[i], black,
                        parts.matches ? slices_equal(matches[i], black + white, ~(lanes){0})
                                      : ~(lanes){0}));
                search->ranking->work += vectors;
                const int told = parts.blacks || black == pegs ? black : 0;
                const uint16_t score = score_of(told, black + white - told).number;
                search->scores_met[groups] = score;
                groups += size > 0 && sizes[score] == 0;
                if ((sizes[score] += size) > most)
                    return groups;
                left -= (int)size;
            }
        }
    }
    return groups;
}

/* UINT64_MAX if a group has more than `most` candidates. */
static uint64_t cost_of_guess(const struct plain_search *search, const struct code *guess,
                              uint32_t most)
{
    const struct rules *rules = search->move->position.rules;
    uint32_t groups = 0;
    if (search->sets) {
        /* For each peg, the candidates that match its colour; then those in which it is right.
         * With few colours the latter split marks sooner, and go first. */
        const int pegs = rules->pegs;
        size_t sets[2 * MAX_PEGS] = {0};
        uint8_t earlier[MAX_COLORS] = {0};
        const int matched = scores_are_marks(rules) && rules->colors < pegs ? pegs : 0;
        for (int peg = 0; peg < pegs; peg++) {
            const int color = guess->peg[peg];
            sets[matched + peg] = candidate_set(search, pegs + earlier[color]++, color);
            sets[pegs - matched + peg] = candidate_set(search, peg, color);
        }
        if (!scores_are_marks(rules))
            groups = group_by_sets(search, sets, most);
        else if (marks_leave_more(search, sets, 2 * pegs, NULL, search->move->count, most))
            return UINT64_MAX;
    }
    if (groups == 0)
        groups = group_by_lanes(search, guess);

    const struct costs *costs = search->ranking->costs;
    uint64_t cost = 0;
    bool too_large = false;
    for (uint32_t group = 0; group < groups; group++) {
        uint32_t *size = &search->group_size[search->scores_met[group]];
        too_large |= *size > most;
        if (!too_large)
            cost = join_costs(costs->strategy, cost, costs_of_group(costs, *size));
        *size = 0;
    }
    return too_large ? UINT64_MAX : cost;
}

static struct code code_in_rows(const struct code_rows *rows, int pegs, uint32_t at)
{
    struct code code = {{0}};
    for (int peg = 0; peg < pegs; peg++)
        code.peg[peg] = peg_row(rows, peg)[at];
    return code;
}

void KERNEL(plain_evaluator_run)(const struct plain_search *search, const struct code_rows *guesses)
{
    const int pegs = search->move->position.rules->pegs;
    struct ranking *ranking = search->ranking;
    for (uint32_t first = 0; first < guesses->count; first += LANES) {
        struct code guess = code_in_rows(guesses, pegs, first);
        const struct pruning_bounds *bounds = ranking_bounds(ranking, &guess);
        if (!bounds)
            return;
        uint64_t alive = first_lanes(guesses->count - first);
        if (search->candidates.count <= MAX_PAIRED) {
            lanes codes[MAX_PEGS];
            load_codes(codes, pegs, guesses, first);
            alive = meet_bounds(search, codes, alive, bounds);
        }
        for (; alive; alive &= alive - 1) {
            guess = code_in_rows(guesses, pegs, first + (uint32_t)__builtin_ctzll(alive));
            bounds = ranking_bounds(ranking, &guess);
            if (!bounds ||
                (search->move->checks_symmetry && !symmetry_keeps(ranking->symmetry, &guess)))
                continue;
            const uint64_t cost = cost_of_guess(search, &guess, bounds->most_in_group);
            if (cost <= bounds->cost)
                ranking_offer(ranking, guess, cost);
        }
    }
}
