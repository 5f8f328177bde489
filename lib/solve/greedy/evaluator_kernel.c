/* Evaluates a vector of guesses at once, against one candidate at a time. */
#include "base/minmax.h"
#include "base/vector.h"
#include "game/unroll.h"
#include "solve/greedy/evaluator.h"

/* The size of each group, by class and blacks, in each lane. Large classes use `wide`. */
struct lane_sizes {
    lanes narrow[MAX_PEGS + 1][MAX_PEGS + 1];
    uint32_t wide[MAX_PEGS + 1][MAX_PEGS + 1][LANES];
};

ALWAYS_INLINE bool is_wide(uint32_t class_size)
{
    return class_size > UINT8_MAX;
}

ALWAYS_INLINE void sort_into_classes(struct evaluator *evaluator, int pegs,
                                     const struct code *lowest)
{
    /* The k-th peg of a colour is shared with the candidates that have k or more of it. */
    const struct candidate_layout *candidates = evaluator->candidates;
    const uint32_t words = candidates->words;
    const uint8_t *counts[MAX_PEGS];
    lanes earlier[MAX_PEGS];
    UNROLL
    for (int peg = 0, repeats = 0; peg < pegs; peg++) {
        repeats = peg > 0 && lowest->peg[peg] == lowest->peg[peg - 1] ? repeats + 1 : 0;
        earlier[peg] = lanes_all((uint8_t)repeats);
        counts[peg] = candidates->counts + (size_t)lowest->peg[peg] * words * WORD_BITS;
    }

    uint32_t size[MAX_PEGS + 1] = {0};
    for (uint32_t word = 0; word < words; word++) {
        uint64_t members[MAX_PEGS + 1] = {0};
        const uint32_t first = word * WORD_BITS;
        const uint32_t count = min(candidates->count - first, WORD_BITS);
        for (uint32_t at = 0; at < count; at += LANES) {
            lanes in_common = {0};
            UNROLL
            for (int peg = 0; peg < pegs; peg++)
                in_common -= lanes_greater(lanes_load(counts[peg] + first + at), earlier[peg]);
            UNROLL
            for (int shared = 1; shared <= pegs; shared++)
                members[shared] |= lanes_bits(lanes_equal(in_common, lanes_all((uint8_t)shared)))
                                   << at;
        }
        UNROLL
        for (int shared = 1; shared <= pegs; shared++) {
            evaluator->classes.members[(size_t)shared * words + word] = members[shared];
            size[shared] += (uint32_t)__builtin_popcountll(members[shared]);
        }
    }
    /* Class 0 is one group whatever the guess, so only its size matters. */
    size[0] = candidates->count;
    UNROLL
    for (int shared = pegs; shared >= 0; shared--) {
        evaluator->classes.size[shared] = size[shared];
        size[0] -= shared > 0 ? size[shared] : 0;
    }
}

ALWAYS_INLINE bool classify(struct evaluator *evaluator, int pegs, const struct code *lowest,
                            const struct pruning_bounds *bounds)
{
    sort_into_classes(evaluator, pegs, lowest);
    uint64_t bound = 0;
    uint32_t groups = 0;
    UNROLL
    for (int shared = 0; shared <= pegs; shared++) {
        const uint32_t size = evaluator->classes.size[shared];
        const uint32_t room = groups_in_class(pegs, shared, evaluator->ranking->fitting);
        bound = costs_join(evaluator->costs, bound, costs_of_class(evaluator->costs, size, room));
        groups += min(size, room);
    }
    evaluator->classes.most_groups = groups;
    return bound <= bounds->cost;
}

bool KERNEL(evaluator_classify)(struct evaluator *evaluator, const struct code *lowest,
                                const struct pruning_bounds *bounds)
{
    bool possible = false;
#define CLASSIFY(pegs) possible = classify(evaluator, pegs, lowest, bounds)
    WITH_CONSTANT(evaluator->pegs, CLASSIFY)
    return possible;
}

/* The inner loop: for each lane, how many of these candidates give 1, 2, ... `shared` blacks. */
ALWAYS_INLINE void count_blacks(int pegs, int shared, const lanes *guess, const struct code *codes,
                                const uint64_t *members, uint32_t words, lanes *counts)
{
    lanes count[MAX_PEGS + 1] = {{0}};
    for (uint32_t word = 0; word < words; word++, codes += WORD_BITS) {
        for (uint64_t rest = members[word]; rest; rest &= rest - 1) {
            const uint8_t *code = codes[__builtin_ctzll(rest)].peg;
            lanes minus_blacks = lanes_equal(guess[0], lanes_all(code[0]));
            UNROLL
            for (int peg = 1; peg < pegs; peg++)
                minus_blacks += lanes_equal(guess[peg], lanes_all(code[peg]));
            UNROLL
            for (int black = 1; black <= shared; black++)
                count[black] -= lanes_equal(minus_blacks, lanes_all((uint8_t)-black));
        }
    }
    UNROLL
    for (int black = 1; black <= shared; black++)
        counts[black] = count[black];
}

/* What a class adds to each lane's split. */
struct class_result {
    uint64_t small_enough; /* the lanes with no group over the limit, as bits */
    lanes empty_groups;
};

ALWAYS_INLINE struct class_result finish_narrow(lanes *counts, int shared, uint32_t size,
                                                uint32_t most)
{
    lanes no_blacks = lanes_all((uint8_t)size);
    lanes largest = {0};
    lanes empty = {0};
    UNROLL
    for (int black = shared; black >= 0; black--) {
        const lanes count = black > 0 ? counts[black] : no_blacks;
        counts[black] = count;
        no_blacks -= count;
        largest = lanes_max(largest, count);
        empty -= lanes_equal(count, (lanes){0});
    }
    const lanes limit = lanes_all((uint8_t)min(most, UINT8_MAX));
    return (struct class_result){lanes_bits(lanes_at_most(largest, limit)), empty};
}

static void add_counts(uint32_t (*restrict counts)[LANES], const lanes *restrict more, int shared,
                       bool first)
{
    if (first)
        memset(counts, 0, (size_t)(shared + 1) * sizeof *counts);
    for (int black = 1; black <= shared; black++) {
        uint8_t bytes[LANES];
        lanes_store(bytes, more[black]);
        for (int lane = 0; lane < LANES; lane++)
            counts[black][lane] += bytes[lane];
    }
}

static struct class_result finish_wide(uint32_t (*counts)[LANES], int shared, uint32_t size,
                                       uint32_t most)
{
    uint32_t no_blacks[LANES];
    uint8_t over[LANES] = {0};
    uint8_t empty[LANES] = {0};
    for (int lane = 0; lane < LANES; lane++)
        no_blacks[lane] = size;
    for (int black = shared; black >= 0; black--) {
        if (black == 0)
            memcpy(counts[0], no_blacks, sizeof no_blacks);
        for (int lane = 0; lane < LANES; lane++) {
            const uint32_t count = counts[black][lane];
            no_blacks[lane] -= count;
            over[lane] |= count > most;
            empty[lane] = (uint8_t)(empty[lane] + (count == 0));
        }
    }
    return (struct class_result){lanes_bits(lanes_equal(lanes_load(over), (lanes){0})),
                                 lanes_load(empty)};
}

/* How many of these words hold few enough members for a byte to count. */
static uint32_t words_for_a_byte(const uint64_t *members, uint32_t words)
{
    uint32_t taken = 0;
    for (int held = 0; taken < words && held <= UINT8_MAX - WORD_BITS; taken++)
        held += __builtin_popcountll(members[taken]);
    return taken;
}

ALWAYS_INLINE struct class_result split_class(const struct evaluator *evaluator, int pegs,
                                              int shared, const lanes *guess, uint32_t most,
                                              struct lane_sizes *sizes)
{
    const struct candidate_layout *candidates = evaluator->candidates;
    const uint64_t *members = evaluator->classes.members + (size_t)shared * candidates->words;
    const uint32_t size = evaluator->classes.size[shared];
    for (uint32_t word = 0, words; word < candidates->words; word += words) {
        words = candidates->words - word;
        if (is_wide(size))
            words = words_for_a_byte(members + word, words);
        count_blacks(pegs, shared, guess, candidates->codes + (size_t)word * WORD_BITS,
                     members + word, words, sizes->narrow[shared]);
        if (!is_wide(size))
            return finish_narrow(sizes->narrow[shared], shared, size, most);
        add_counts(sizes->wide[shared], sizes->narrow[shared], shared, word == 0);
    }
    return finish_wide(sizes->wide[shared], shared, size, most);
}

_Static_assert(MAX_PEGS < 16, "a class takes four bits of a key");

/* Size above class, so that the greatest key is the largest class. */
ALWAYS_INLINE uint32_t largest_class_below(const struct evaluator *evaluator, int pegs,
                                           uint32_t key)
{
    uint32_t largest = 0;
    UNROLL
    for (int shared = 1; shared <= pegs; shared++) {
        const uint32_t other = evaluator->classes.size[shared] << 4 | (uint32_t)shared;
        const uint32_t allowed = other < key ? other : 0;
        largest = allowed > largest ? allowed : largest;
    }
    return largest;
}

/* Splits class after class, largest first, while any lane can still meet the pruning bounds. */
ALWAYS_INLINE uint64_t split_classes(const struct evaluator *evaluator, int pegs,
                                     const lanes *guess, uint64_t alive,
                                     const struct pruning_bounds *bounds, struct lane_sizes *sizes)
{
    /* The most groups that each lane can still reach. */
    lanes groups = lanes_all((uint8_t)evaluator->classes.most_groups);
    const lanes too_few = lanes_all((uint8_t)(bounds->fewest_groups - 1));
    const uint32_t most = bounds->most_in_group;

    for (uint32_t key = UINT32_MAX;
         alive && (key = largest_class_below(evaluator, pegs, key)) >> 4;) {
        const int shared = (int)(key & 15);
        const uint32_t size = key >> 4;
        struct class_result result = {0};
#define SPLIT(n) result = (n) <= pegs ? split_class(evaluator, pegs, n, guess, most, sizes) : result
        WITH_CONSTANT(shared, SPLIT)
        const uint32_t assumed =
            min(size, groups_in_class(pegs, shared, evaluator->ranking->fitting));
        groups += lanes_all((uint8_t)((uint32_t)shared + 1 - assumed)) - result.empty_groups;
        alive &= result.small_enough & lanes_bits(lanes_greater(groups, too_few));
    }
    return alive;
}

static uint64_t cost_of_lane(const struct evaluator *evaluator, const struct lane_sizes *sizes,
                             int lane)
{
    const struct costs *costs = evaluator->costs;
    uint64_t cost = costs_of_group(costs, evaluator->classes.size[0]);
    for (int shared = 1; shared <= evaluator->pegs; shared++) {
        const uint32_t size = evaluator->classes.size[shared];
        for (int black = 0; black <= shared && size > 0; black++) {
            const uint32_t count = is_wide(size) ? sizes->wide[shared][black][lane]
                                                 : sizes->narrow[shared][black][lane];
            cost = costs_join(costs, cost, costs_of_group(costs, count));
        }
    }
    return cost;
}

ALWAYS_INLINE void evaluate(struct evaluator *evaluator, int pegs, const struct guess_batch *batch)
{
    struct lane_sizes sizes;
    for (uint32_t first = 0; first < batch->count; first += LANES) {
        const struct code lowest = batch_code(batch, pegs, first);
        const struct pruning_bounds *bounds = ranking_bounds(evaluator->ranking, &lowest);
        if (!bounds)
            return;
        lanes guess[MAX_PEGS];
        UNROLL
        for (int peg = 0; peg < pegs; peg++)
            guess[peg] = lanes_load(batch->columns + (size_t)peg * batch->stride + first);

        uint64_t alive = UINT64_MAX >> (64 - min(batch->count - first, LANES));
        alive = split_classes(evaluator, pegs, guess, alive, bounds, &sizes);
        for (; alive; alive &= alive - 1) {
            const int lane = __builtin_ctzll(alive);
            const uint64_t cost = cost_of_lane(evaluator, &sizes, lane);
            if (cost <= evaluator->ranking->to_tie.cost)
                ranking_offer(evaluator->ranking, batch_code(batch, pegs, first + (uint32_t)lane),
                              cost);
        }
    }
}

void KERNEL(evaluator_run)(struct evaluator *evaluator, const struct guess_batch *batch)
{
#define EVALUATE(pegs) evaluate(evaluator, pegs, batch)
    WITH_CONSTANT(evaluator->pegs, EVALUATE)
}
