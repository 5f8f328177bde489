/* Evaluates the guesses of a multiset, with a guess in each lane.
 *
 * A class cannot fall into small groups unless its members give many blacks in all. That sum has a
 * term for each peg of the guess, so it is quick to find however large the class is. Most guesses
 * fall short, and only the others are scored. */
#include "solve/greedy/class_counts.h"

enum {
    SPAN_VECTORS = 64,
    FEW_VECTORS = 2,      /* are as quick to score as to hold against one more class */
    GATHERING_CHUNKS = 7, /* take as long to score a vector against, as to gather its guesses */
};

/* Consecutive guesses that must meet the same bounds. */
struct span {
    const uint8_t *ranks; /* of the vector that it starts in */
    uint32_t first, end;  /* the numbers of that vector's first guess, and of the next span's */
    struct pruning_bounds bounds;
    uint64_t vectors;             /* that have any guess left */
    uint64_t alive[SPAN_VECTORS]; /* those guesses */
};

/* The classes with members, largest first, are put in order only as far as they are needed. */
struct class_order {
    uint32_t keys[MAX_PEGS + 1]; /* a size above the number of its class; 0 once it has a place */
    int count, shared[MAX_PEGS + 1];
};

/* 0 after the last. */
ALWAYS_INLINE int nth_class(struct class_order *order, int pegs, int place)
{
    if (place < order->count)
        return order->shared[place];
    uint32_t key = 0;
    UNROLL
    for (int shared = 1; shared <= pegs; shared++)
        key = max(key, order->keys[shared]);
    const int shared = key >> COUNT_BITS ? (int)(key % (1U << COUNT_BITS)) : 0;
    order->keys[shared] = 0;
    return order->shared[order->count++] = shared;
}

ALWAYS_INLINE uint32_t most_groups(const struct evaluator *evaluator, int pegs, int shared)
{
    return min(evaluator->classes.size[shared],
               groups_in_class(pegs, shared, evaluator->ranking->fitting));
}

ALWAYS_INLINE void load_colors(const struct evaluator *evaluator, int pegs, const uint8_t *ranks,
                               lanes *colors)
{
    UNROLL
    for (int peg = 0; peg < pegs; peg++, ranks += LANES)
        colors[peg] = lanes_look_up(lanes_table(evaluator->ranks.color), lanes_load(ranks));
}

static struct code guess_at(const struct evaluator *evaluator, const uint8_t *ranks)
{
    struct code guess = {{0}};
    for (int peg = 0; peg < evaluator->pegs; peg++, ranks += LANES)
        guess.peg[peg] = evaluator->ranks.color[*ranks];
    return guess;
}

static uint64_t cost_at(const struct evaluator *evaluator, const struct lane_groups *groups,
                        int lane)
{
    const struct costs *costs = evaluator->costs;
    if (costs->strategy == STRATEGY_PARTS)
        return evaluator->candidates->count - groups->used[lane];
    uint64_t cost = costs_of_group(costs, evaluator->classes.size[0]);
    if (many_candidates(evaluator)) {
        for (int group = 0; group < groups->count; group++)
            cost = join_costs(costs->strategy, cost,
                              costs_of_group(costs, groups->whole[group][lane]));
    } else if (costs->strategy == STRATEGY_KNUTH) {
        cost = max(cost, groups->largest[lane]);
    } else {
        UNROLL_4
        for (int group = 0; group < groups->count; group++)
            cost += costs->group[groups->size[group][lane]];
    }
    return cost;
}

/* Offers the guesses that met the bounds, lowest first. Each may tighten them for the rest. */
static bool offer_guesses(struct evaluator *evaluator, const struct lane_groups *groups,
                          const uint8_t *ranks, uint64_t alive, const struct pruning_bounds *bounds)
{
    bool offered = false;
    for (; alive && bounds; alive &= alive - 1) {
        const int lane = __builtin_ctzll(alive);
        evaluator->ranking->work++;
        const uint64_t cost = cost_at(evaluator, groups, lane);
        if (cost > bounds->cost)
            continue;
        const struct code guess = guess_at(evaluator, ranks + lane);
        evaluator->least_cost = min(evaluator->least_cost, cost);
        ranking_offer(evaluator->ranking, guess, cost);
        bounds = evaluator_bounds(evaluator, &guess);
        offered = true;
    }
    return offered;
}

/* Goes through the classes while any guess can still meet the bounds, and returns those that do. */
ALWAYS_INLINE uint64_t meet_bounds(const struct evaluator *evaluator, struct class_order *order,
                                   int pegs, bool sized, const uint8_t *ranks, uint64_t alive,
                                   const struct pruning_bounds *bounds, struct lane_groups *groups)
{
    lanes guesses[MAX_PEGS];
    load_colors(evaluator, pegs, ranks, guesses);
    const bool unshared = evaluator->classes.size[0] > 0;
    groups->count = 0;
    groups->largest = lanes_all(1);
    groups->used = lanes_all(unshared);
    const uint32_t most = bounds->most_in_group;
    uint32_t later_groups = evaluator->classes.most_groups - unshared;
    for (int place = 0, shared; alive && (shared = nth_class(order, pegs, place)); place++) {
        evaluator->ranking->work += evaluator->classes.size[shared] / CHUNK_BITS + 1;
        if (sized)
            alive = size_groups(evaluator, pegs, shared, guesses, alive, most, groups);
        else
            groups->used += count_groups(first_chunk(evaluator, pegs, shared), pegs,
                                         evaluator->colors, guesses);
        later_groups -= most_groups(evaluator, pegs, shared);
        alive &= lanes_bits(lanes_at_most(lanes_all((uint8_t)bounds->fewest_groups),
                                          groups->used + (uint8_t)later_groups));
    }
    return alive;
}

/* Scores some lanes of a vector of guesses, and says whether any was offered. */
static bool score_guesses(struct evaluator *evaluator, struct class_order *order,
                          const uint8_t *ranks, uint64_t alive, const struct pruning_bounds *bounds)
{
    struct lane_groups groups;
    /* If each candidate must have its own group, the number of groups says everything. */
    const bool sized = evaluator->costs->strategy != STRATEGY_PARTS &&
                       bounds->fewest_groups < evaluator->candidates->count;
#define MEET(pegs, sized) meet_bounds(evaluator, order, pegs, sized, ranks, alive, bounds, &groups)
#define SCORE(pegs) alive = sized ? MEET(pegs, true) : MEET(pegs, false)
    WITH_CONSTANT(evaluator->pegs, SCORE)
    return alive && offer_guesses(evaluator, &groups, ranks, alive, bounds);
}

/* Keeps the guesses to which a class gives at least so many blacks in all, and as many whites. */
ALWAYS_INLINE void keep_by_sums(const struct evaluator *evaluator, int pegs, int shared,
                                uint32_t fewest, struct span *span)
{
    /* The sums are scaled to a byte, with room to round each of their terms up. */
    const uint32_t size = evaluator->classes.size[shared], both = size * (uint32_t)shared;
    const int shift = 24 - __builtin_clz(max(fewest, size) * 129 / 128 | 128);
    const uint32_t least = ((fewest - 1) >> shift) + 1;
    const uint32_t most = ((both - min(both, fewest)) >> shift) + (shift > 0 ? (uint32_t)pegs : 0);
    const lanes range = lanes_all((uint8_t)(min(max(most, least), UINT8_MAX) - least));
    lanes weights[MAX_PEGS];
    weigh_class(evaluator, pegs, shared, shift, weights);
    evaluator->ranking->work += size / CHUNK_BITS + (uint32_t)__builtin_popcountll(span->vectors);

    uint64_t kept = 0;
    for (uint64_t rest = span->vectors; rest; rest &= rest - 1) {
        const size_t vector = (size_t)__builtin_ctzll(rest);
        const uint8_t *ranks = span->ranks + vector * LANES * (size_t)pegs;
        lanes sum = {0};
        UNROLL
        for (int peg = 0; peg < pegs; peg++, ranks += LANES)
            sum = lanes_add_capped(sum, lanes_look_up(weights[peg], lanes_load(ranks)));
        span->alive[vector] &= lanes_bits(lanes_at_most(sum - (uint8_t)least, range));
        kept |= (uint64_t)(span->alive[vector] != 0) << vector;
    }
    span->vectors = kept;
}

/* Keeps the guesses that make enough groups of a class. */
ALWAYS_INLINE void keep_by_groups(const struct evaluator *evaluator, int pegs, int shared,
                                  uint32_t needed, struct span *span)
{
    const struct chunk_cursor cursor = first_chunk(evaluator, pegs, shared);
    const int colors = evaluator->colors;
    evaluator->ranking->work += (uint32_t)__builtin_popcountll(span->vectors);
    uint64_t kept = 0;
    for (uint64_t rest = span->vectors; rest; rest &= rest - 1) {
        const size_t vector = (size_t)__builtin_ctzll(rest);
        lanes guesses[MAX_PEGS];
        load_colors(evaluator, pegs, span->ranks + vector * LANES * (size_t)pegs, guesses);
        const lanes groups = count_groups(cursor, pegs, colors, guesses);
        span->alive[vector] &= lanes_bits(lanes_at_most(lanes_all((uint8_t)needed), groups));
        kept |= (uint64_t)(span->alive[vector] != 0) << vector;
    }
    span->vectors = kept;
}

/* The number of the first guess that is not below a code, within the span. */
ALWAYS_INLINE uint32_t first_not_below(const struct evaluator *evaluator, int pegs,
                                       const struct span *span, const struct code *code)
{
    for (uint32_t first = span->first; first < span->end; first += LANES) {
        lanes colors[MAX_PEGS], below = {0};
        load_colors(evaluator, pegs, span->ranks + (first - span->first) * (uint32_t)pegs, colors);
        /* Where the later pegs are below, an equal colour will do. */
        UNROLL
        for (int peg = pegs - 1; peg >= 0; peg--)
            below = lanes_greater(lanes_all(code->peg[peg]) - below, colors[peg]);
        if (lanes_bits(~below))
            return min(span->end, first + (uint32_t)__builtin_ctzll(lanes_bits(~below)));
    }
    return span->end;
}

/* False if no guess from `from` on can matter. */
ALWAYS_INLINE bool start_span(const struct evaluator *evaluator, int pegs,
                              struct guess_blocks guesses, uint32_t from, struct span *span)
{
    const struct ranking *ranking = evaluator->ranking;
    const struct choice *last = ranking_last(ranking);
    span->first = from / LANES * LANES;
    span->end = min(span->first + SPAN_VECTORS * LANES, guesses.count);
    span->ranks = guesses.bytes + span->first * (uint32_t)pegs;
    /* A tie is enough only for the guesses below the last on the shortlist. */
    const struct pruning_bounds *bounds = &ranking->to_tie;
    if (evaluator_seeks_tie(evaluator)) {
        bounds = ranking_bounds(ranking, evaluator->lowest);
    } else if (last) {
        const uint32_t ties = last->fits == ranking->fitting
                                  ? first_not_below(evaluator, pegs, span, &last->guess)
                                  : 0;
        if (ties > from)
            span->end = ties;
        else
            bounds = last->cost > ranking->lowest_cost ? &ranking->to_beat : NULL;
    }
    if (!bounds)
        return false;
    /* A copy, since the guesses of a span are not scored in order. */
    span->bounds = *bounds;
    const uint32_t highest = (span->end - span->first - 1) / LANES;
    span->vectors = UINT64_MAX >> (SPAN_VECTORS - 1 - highest);
    for (uint32_t vector = 0; vector <= highest; vector += 8)
        memset(&span->alive[vector], UINT8_MAX, 8 * sizeof *span->alive);
    span->alive[highest] = first_lanes((span->end - 1) % LANES + 1);
    span->alive[0] &= UINT64_MAX << from % LANES;
    return true;
}

/* Those of a vector's guesses that no symmetry makes lower. */
ALWAYS_INLINE uint64_t keep_lowest(const struct evaluator *evaluator, const uint8_t *ranks,
                                   uint64_t alive, const struct symmetry *within)
{
    const struct symmetry *symmetry = evaluator->ranking->symmetry;
    for (unsigned rest = symmetry->twinned; rest; rest &= rest - 1) {
        const int peg = __builtin_ctz(rest);
        const lanes left = lanes_load(ranks + symmetry->twin[peg] * LANES);
        alive &= ~lanes_bits(lanes_greater(left, lanes_load(ranks + peg * LANES)));
    }
    for (uint64_t rest = within ? alive : 0; rest; rest &= rest - 1) {
        const struct code guess = guess_at(evaluator, ranks + __builtin_ctzll(rest));
        alive ^= symmetry_keeps(within, &guess) ? 0 : rest & -rest;
    }
    return alive;
}

/* Returns where the next span starts, which is sooner if the bounds may have changed. */
ALWAYS_INLINE uint32_t score_span(struct evaluator *evaluator, struct class_order *order, int pegs,
                                  const struct span *span, const struct symmetry *within)
{
    _Alignas(LANES) uint8_t gathered[MAX_PEGS * LANES];
    const uint32_t chunks = evaluator->classes.size[nth_class(order, pegs, 0)] / CHUNK_BITS + 1;
    const uint64_t full = first_lanes(LANES);
    uint32_t waiting = 0;
    uint64_t rest = span->vectors;
    for (bool offered = false; rest && !offered; rest &= rest - 1) {
        const size_t vector = (size_t)__builtin_ctzll(rest);
        const uint8_t *ranks = span->ranks + vector * LANES * (size_t)pegs;
        uint64_t alive = keep_lowest(evaluator, ranks, span->alive[vector] & full, within);
        /* A vector with few guesses left is not worth its scoring, so they go into a fuller one. */
        if ((uint32_t)__builtin_popcountll(alive) * (chunks + GATHERING_CHUNKS) >= LANES * chunks) {
            offered = score_guesses(evaluator, order, ranks, alive, &span->bounds);
            continue;
        }
        for (; alive; alive &= alive - 1) {
            const uint8_t *guess = ranks + __builtin_ctzll(alive);
            UNROLL
            for (int peg = 0; peg < pegs; peg++)
                (gathered + waiting)[peg * LANES] = guess[peg * LANES];
            waiting = (waiting + 1) % LANES;
            if (waiting == 0)
                offered |= score_guesses(evaluator, order, gathered, full, &span->bounds);
        }
    }
    if (waiting > 0)
        score_guesses(evaluator, order, gathered, first_lanes(waiting), &span->bounds);
    return rest ? span->first + (uint32_t)__builtin_ctzll(rest) * LANES : span->end;
}

/* Drops the guesses that a class rules out by itself. False if no further class is worth trying. */
ALWAYS_INLINE bool filter_by_class(const struct evaluator *evaluator, int pegs, int shared,
                                   bool largest, struct span *span)
{
    const uint32_t size = evaluator->classes.size[shared], most = span->bounds.most_in_group;
    const uint32_t elsewhere =
        evaluator->classes.most_groups - most_groups(evaluator, pegs, shared);
    const uint32_t groups = max(span->bounds.fewest_groups, elsewhere) - elsewhere;
    const bool few = __builtin_popcountll(span->vectors) <= FEW_VECTORS;
    const bool by_groups = 2 * groups >= size;
    if (shared == 0 || (few && !largest) || size > MAX_WEIGHED || (size <= most && groups <= 1))
        return false;
    /* At best, a full group gives no black, another gives one each, and so on. And each of the
     * groups that the class must make has a member. */
    const uint32_t full = (size - 1) / most;
    const uint32_t blacks =
        max(full * size - most * (full * (full + 1) / 2), groups * (groups - 1) / 2);
    if (!few || !by_groups)
        keep_by_sums(evaluator, pegs, shared, blacks, span);
    if (by_groups)
        keep_by_groups(evaluator, pegs, shared, groups, span);
    return span->vectors != 0;
}

ALWAYS_INLINE void evaluate(struct evaluator *evaluator, int pegs, struct guess_blocks guesses,
                            const struct symmetry *within)
{
    struct class_order order;
    order.count = 0;
    UNROLL
    for (int shared = 1; shared <= pegs; shared++)
        order.keys[shared] = evaluator->classes.size[shared] << COUNT_BITS | (uint32_t)shared;
    struct span span;
    uint32_t from = 0;
    while (from < guesses.count && start_span(evaluator, pegs, guesses, from, &span)) {
        int place = 0;
        while (filter_by_class(evaluator, pegs, nth_class(&order, pegs, place), place == 0, &span))
            place++;
        from = score_span(evaluator, &order, pegs, &span, within);
    }
}

void KERNEL(evaluator_run)(struct evaluator *evaluator, struct guess_blocks guesses,
                           const struct symmetry *within)
{
#define EVALUATE(pegs) evaluate(evaluator, pegs, guesses, within)
    WITH_CONSTANT(evaluator->pegs, EVALUATE)
}
