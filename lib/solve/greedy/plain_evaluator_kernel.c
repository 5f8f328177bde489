#include "game/score_lanes.h"
#include "solve/greedy/plain_evaluator.h"

enum {
    FEW_CANDIDATES = 2 * LANES < 100 ? 2 * LANES : 100, /* so few that comparing all pairs pays */
    COMMON_SCORES = 8,                                  /* counted a vector at a time */
};

static struct score_lanes score_pairs(const struct rules *rules, const lanes *secret,
                                      const lanes *guess)
{
    struct score_lanes score = {{0}, {0}};
#define SCORE(pegs) score = score_lanes(scoring_of(rules)->parts, pegs, secret, guess)
    WITH_CONSTANT(rules->pegs, SCORE)
    return score;
}

ALWAYS_INLINE lanes same_score(struct score_lanes a, struct score_lanes b)
{
    return lanes_equal((a.low ^ b.low) | (a.high ^ b.high), (lanes){0});
}

/* A code in each lane, from `first` on. */
ALWAYS_INLINE void load_codes(lanes *codes, int pegs, const struct guess_batch *batch,
                              uint32_t first)
{
    for (int peg = 0; peg < pegs; peg++)
        codes[peg] = lanes_load(batch->columns + (size_t)peg * batch->stride + first);
}

/* The same code in every lane. */
ALWAYS_INLINE void repeat_code(lanes *codes, int pegs, const struct guess_batch *batch,
                               uint32_t code)
{
    for (int peg = 0; peg < pegs; peg++)
        codes[peg] = lanes_all(batch->columns[(size_t)peg * batch->stride + code]);
}

/* Which of a vector of guesses make enough groups of a few candidates, and none too large. */
static uint64_t meet_bounds(const struct plain_evaluator *evaluator, const lanes *guesses,
                            uint64_t alive, const struct pruning_bounds *bounds)
{
    const uint32_t count = evaluator->candidates.count;
    const lanes most = lanes_all((uint8_t)bounds->most_in_group);
    lanes may_share = lanes_all((uint8_t)(count - min(count, bounds->fewest_groups) + 1));
    struct score_lanes scores[FEW_CANDIDATES];
    for (uint32_t i = 0; alive && i < count; i++) {
        lanes secret[MAX_PEGS];
        repeat_code(secret, evaluator->rules->pegs, &evaluator->candidates, i);
        const struct score_lanes score = score_pairs(evaluator->rules, secret, guesses);
        lanes earlier = {0}; /* candidates in the same group */
        for (uint32_t other = 0; other < i; other++)
            earlier -= same_score(score, scores[other]);
        scores[i] = score;
        may_share += lanes_greater(earlier, (lanes){0});
        alive &= lanes_bits(lanes_greater(most, earlier) & lanes_greater(may_share, (lanes){0}));
    }
    return alive;
}

/* The groups of one guess, so far. */
struct guess_groups {
    uint32_t *size, *score;
    uint32_t count, largest;
};

/* The scores that were met first are likely to be the most common. */
ALWAYS_INLINE void add_scores(struct guess_groups *groups, struct score_lanes scores, uint64_t left)
{
    for (uint32_t group = 0; group < min(groups->count, COMMON_SCORES); group++) {
        const uint32_t score = groups->score[group];
        const struct score_lanes wanted = {lanes_all((uint8_t)(score % LOW_SCORES)),
                                           lanes_all((uint8_t)(score / LOW_SCORES))};
        const uint64_t members = left & lanes_bits(same_score(scores, wanted));
        groups->size[score] += (uint32_t)__builtin_popcountll(members);
        groups->largest = max(groups->largest, groups->size[score]);
        left &= ~members;
    }
    uint8_t low[LANES], high[LANES];
    lanes_store(low, scores.low);
    lanes_store(high, scores.high);
    for (; left; left &= left - 1) {
        const int lane = __builtin_ctzll(left);
        const uint32_t score = high[lane] * (uint32_t)LOW_SCORES + low[lane];
        const uint32_t size = ++groups->size[score];
        groups->score[groups->count] = score;
        groups->count += size == 1;
        groups->largest = max(groups->largest, size);
    }
}

/* UINT64_MAX as soon as a group has more than `most` candidates. */
static uint64_t cost_of_guess(const struct plain_evaluator *evaluator, const lanes *guess,
                              uint32_t most)
{
    const struct guess_batch *candidates = &evaluator->candidates;
    struct guess_groups groups = {evaluator->group_size, evaluator->scores_met, 0, 0};
    for (uint32_t first = 0; first < candidates->count && groups.largest <= most; first += LANES) {
        lanes secrets[MAX_PEGS];
        load_codes(secrets, evaluator->rules->pegs, candidates, first);
        add_scores(&groups, score_pairs(evaluator->rules, secrets, guess),
                   first_lanes(candidates->count - first));
    }

    const struct costs *costs = evaluator->ranking->costs;
    uint64_t cost = 0;
    for (uint32_t group = 0; group < groups.count; group++) {
        uint32_t *size = &groups.size[groups.score[group]];
        if (groups.largest <= most)
            cost = costs_join(costs, cost, costs_of_group(costs, *size));
        *size = 0;
    }
    return groups.largest <= most ? cost : UINT64_MAX;
}

void KERNEL(plain_evaluator_run)(const struct plain_evaluator *evaluator,
                                 const struct guess_batch *guesses)
{
    const int pegs = evaluator->rules->pegs;
    struct ranking *ranking = evaluator->ranking;
    for (uint32_t first = 0; first < guesses->count; first += LANES) {
        struct code guess = batch_code(guesses, pegs, first);
        const struct pruning_bounds *bounds = ranking_bounds(ranking, &guess);
        if (!bounds)
            return;
        lanes columns[MAX_PEGS];
        uint64_t alive = first_lanes(guesses->count - first);
        if (evaluator->candidates.count <= FEW_CANDIDATES) {
            load_codes(columns, pegs, guesses, first);
            alive = meet_bounds(evaluator, columns, alive, bounds);
        }
        for (; alive; alive &= alive - 1) {
            const uint32_t at = first + (uint32_t)__builtin_ctzll(alive);
            guess = batch_code(guesses, pegs, at);
            bounds = ranking_bounds(ranking, &guess);
            if (!bounds ||
                (evaluator->checks_symmetry && !symmetry_keeps(ranking->symmetry, &guess)))
                continue;
            repeat_code(columns, pegs, guesses, at);
            const uint64_t cost = cost_of_guess(evaluator, columns, bounds->most_in_group);
            if (cost <= bounds->cost)
                ranking_offer(ranking, guess, cost);
        }
    }
}
