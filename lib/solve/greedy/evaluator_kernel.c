/* Evaluates a block of guesses at once, with a bit of each vector for each guess. */
#include "solve/greedy/block_groups.h"

enum {
    GROUP_BITS = 7, /* for a number of groups */
    MAX_GROUPS = (MAX_PEGS + 1) * (MAX_PEGS + 2) / 2,
    MAX_DIGITS = (MAX_SIZE_BITS + 7) / 8,
    MAX_PAIRED = 24, /* the largest class that is compared in pairs */
};

ALWAYS_INLINE lanes same_blacks(const struct sliced_blacks *a, const struct sliced_blacks *b)
{
    return ~((a->bit[0] ^ b->bit[0]) | (a->bit[1] ^ b->bit[1]) | (a->bit[2] ^ b->bit[2]) |
             (a->bit[3] ^ b->bit[3]));
}

/* Small classes are quicker to compare in pairs than to count. This drops the guesses under which
 * too many candidates share a group with an earlier one, or one does with `most` earlier ones. */
ALWAYS_INLINE lanes compare_pairs(const struct block_run *run, lanes alive, uint32_t may_share,
                                  int most)
{
    enum { MOST = 3, SHARE_BITS = 4 };
    lanes sharing[SHARE_BITS]; /* overflows after `may_share` */
    UNROLL
    for (int bit = 0; bit < SHARE_BITS; bit++)
        sharing[bit] = slice_of(~may_share, bit);

    for (int i = 0; i < run->class_count && run->classes[i].size > (uint32_t)max(most, 1); i++) {
        const struct size_class *class = &run->classes[i];
        struct sliced_blacks blacks[MAX_PAIRED];
        struct member_cursor members = first_member(run->evaluator, class->shared);
        find_blacks(run, &members, class->size, blacks);
        for (uint32_t member = (uint32_t)max(most, 1); member < class->size; member++) {
            lanes more_than[MOST] = {{0}}; /* earlier candidates in its group */
            for (uint32_t other = 0; other < member; other++) {
                const lanes same = same_blacks(&blacks[member], &blacks[other]);
                UNROLL
                for (int n = most - 1; n > 0; n--)
                    more_than[n] |= more_than[n - 1] & same;
                more_than[0] |= same;
            }
            alive &= ~(most > 0 ? more_than[most - 1]
                                : slices_increment(sharing, SHARE_BITS, more_than[0]));
        }
        if (!lanes_nonzero(alive))
            break;
    }
    return alive;
}

ALWAYS_INLINE lanes has_group_above(const struct size_class *class, int groups, uint32_t most)
{
    lanes above = {0};
    for (int blacks = 0; blacks < groups && most < class->size; blacks++)
        above |= slices_above(class->groups + blacks * class->bits, class->bits, most);
    return above;
}

/* Most guesses get too large a group from the fewest blacks of the largest class. */
static lanes filter_by_first_range(const struct block_run *run, lanes alive, uint32_t most)
{
    const struct size_class *class = &run->classes[0];
    if (class->bits > CHUNK_BITS)
        memset(class->groups, 0, (size_t)(RANGE * class->bits) * sizeof(lanes));
    struct member_cursor members = first_member(run->evaluator, class->shared);
    for (uint32_t done = 0; done < class->size && lanes_nonzero(alive);) {
        struct sliced_blacks blacks[CHUNK];
        const uint32_t count = min(class->size - done, CHUNK);
        find_blacks(run, &members, count, blacks);
        count_range(class, 0, RANGE, blacks, count, done == 0);
        done += count;
        /* Before this, too few groups have passed `most` for the test to pay. */
        if (done > 5 * most / 2 || done == class->size)
            alive &= ~has_group_above(class, RANGE, most);
    }
    return alive;
}

/* Adds how many groups of the class are not empty. */
ALWAYS_INLINE void add_groups(lanes *groups, const struct size_class *class)
{
    const lanes *slice = class->groups;
    for (int blacks = 0; blacks <= class->shared; blacks += RANGE) {
        lanes used[RANGE] = {{0}}, count[4];
        for (int bit = 0; bit < class->bits; bit++) {
            UNROLL
            for (int last = 0; last < RANGE; last++)
                used[last] |= slice[last * class->bits + bit];
        }
        slice += RANGE * class->bits;
        slices_count(used, RANGE, count);
        slices_add(groups, GROUP_BITS, count, 3);
    }
}

/* Goes through the classes while any guess can still meet the bounds, and returns those that do.
 * `counted` says that an earlier call has found the sizes of all groups. */
static lanes filter_by_sizes(const struct block_run *run, lanes alive,
                             const struct pruning_bounds *bounds, bool counted)
{
    const bool needs_groups = run->evaluator->costs->strategy != STRATEGY_KNUTH;
    lanes groups[GROUP_BITS] = {{0}};
    for (int i = 0; i < run->class_count && lanes_nonzero(alive); i++) {
        const struct size_class *class = &run->classes[i];
        if (!counted)
            count_groups(run, class);
        alive &= ~has_group_above(class, class->shared + 1, bounds->most_in_group);
        if (needs_groups)
            add_groups(groups, class);
        if (needs_groups && bounds->fewest_groups > class->later_groups)
            alive &=
                slices_above(groups, GROUP_BITS, bounds->fewest_groups - class->later_groups - 1);
    }
    return alive;
}

/* The sizes of all groups but class 0, as bytes. */
struct byte_sizes {
    int groups, digits;
    lanes bytes[MAX_GROUPS * MAX_DIGITS][8]; /* by digit, group and the bit of the lanes */
};

static void find_byte_sizes(const struct block_run *run, uint32_t most, struct byte_sizes *sizes)
{
    sizes->digits = (bit_width(min(most, run->classes[0].size) | 1) + 7) / 8;
    int row = 0;
    for (int first = 0; first < 8 * sizes->digits; first += 8) {
        for (const struct size_class *class = run->classes; class < run->classes + run->class_count;
             class ++) {
            for (int blacks = 0; blacks <= class->shared; blacks++, row++) {
                const lanes *group = class->groups + blacks * class->bits;
                lanes vectors[8];
                UNROLL
                for (int bit = 0; bit < 8; bit++)
                    vectors[bit] = first + bit < class->bits ? group[first + bit] : (lanes){0};
                slices_to_bytes(vectors);
                UNROLL
                for (int bit = 0; bit < 8; bit++)
                    sizes->bytes[row][bit] = vectors[bit];
            }
        }
    }
    sizes->groups = row / sizes->digits;
}

ALWAYS_INLINE uint64_t cost_at(const struct evaluator *evaluator, const struct byte_sizes *sizes,
                               uint64_t cost, int place, int lane)
{
    const struct costs *costs = evaluator->costs;
    if (sizes->digits == 1 && costs->strategy != STRATEGY_KNUTH) {
        UNROLL_4
        for (int group = 0; group < sizes->groups; group++)
            cost += costs->group[sizes->bytes[group][place][lane]];
        return cost;
    }
    for (int group = 0; group < sizes->groups; group++) {
        uint32_t size = 0;
        for (int digit = sizes->digits - 1; digit >= 0; digit--)
            size = size << 8 | sizes->bytes[digit * sizes->groups + group][place][lane];
        cost = join_costs(costs->strategy, cost, costs_of_group(costs, size));
    }
    return cost;
}

static struct code guess_at(const struct block_run *run, int place, int lane)
{
    const struct color_ranks *ranks = &run->evaluator->ranks;
    struct code guess = {{0}};
    for (int rank = 0; rank < ranks->count; rank++) {
        const uint8_t color = ranks->color[rank];
        for (int peg = 0; peg < run->evaluator->pegs; peg++)
            guess.peg[peg] |= (uint8_t)(color * (run->pegs_of[color][peg][lane] >> place & 1));
    }
    return guess;
}

/* Offers the guesses that met the bounds, lowest first. Each may tighten them for the rest. */
static void offer_guesses(const struct block_run *run, lanes alive, struct pruning_bounds bounds)
{
    struct evaluator *evaluator = run->evaluator;
    struct byte_sizes sizes;
    find_byte_sizes(run, bounds.most_in_group, &sizes);
    const uint64_t unshared = costs_of_group(evaluator->costs, evaluator->classes.size[0]);
    for (int place = 0; place < 8; place++) {
        const struct pruning_bounds before = bounds;
        for (uint64_t rest = lanes_nonzero(alive & (uint8_t)(1 << place)); rest; rest &= rest - 1) {
            const int lane = __builtin_ctzll(rest);
            evaluator->ranking->work++;
            const uint64_t cost = cost_at(evaluator, &sizes, unshared, place, lane);
            if (cost > bounds.cost)
                continue;
            const struct code guess = guess_at(run, place, lane);
            evaluator->least_cost = min(evaluator->least_cost, cost);
            ranking_offer(evaluator->ranking, guess, cost);
            const struct pruning_bounds *next = evaluator_bounds(evaluator, &guess);
            if (!next)
                return;
            bounds = *next;
        }
        if (bounds.most_in_group < before.most_in_group ||
            bounds.fewest_groups > before.fewest_groups)
            alive = filter_by_sizes(run, alive, &bounds, true);
    }
}

/* Drops most of the guesses that fail the bounds, in the quickest way that there is. */
static lanes filter_quickly(const struct block_run *run, lanes alive,
                            const struct pruning_bounds *bounds)
{
    const struct evaluator *evaluator = run->evaluator;
    const bool pairs = run->classes[0].size <= MAX_PAIRED;
    const uint32_t most = bounds->most_in_group;
    if (pairs && most == 1)
        return compare_pairs(run, alive, 0, 1);
    if (evaluator->costs->strategy == STRATEGY_KNUTH) {
        const struct size_class *largest = &run->classes[0];
        if (pairs && most == 2)
            return compare_pairs(run, alive, 0, 2);
        return most < largest->size && largest->shared >= RANGE
                   ? filter_by_first_range(run, alive, most)
                   : alive;
    }
    const uint32_t unshared = evaluator->classes.size[0];
    const uint32_t may_share =
        evaluator->candidates->rows.count - bounds->fewest_groups - (unshared - (unshared > 0));
    return pairs && may_share < 16 ? compare_pairs(run, alive, may_share, 0) : alive;
}

static struct code lowest_alive(const struct block_run *run, lanes alive)
{
    int place = 0;
    while (!lanes_nonzero(alive & (uint8_t)(1 << place)))
        place++;
    return guess_at(run, place, __builtin_ctzll(lanes_nonzero(alive & (uint8_t)(1 << place))));
}

static void evaluate_block(const struct block_run *run, lanes alive,
                           const struct pruning_bounds *bounds)
{
    alive = filter_quickly(run, alive, bounds);
    /* A tie is enough only for a guess that is lower than the best, and those may be gone. */
    if (bounds == &run->evaluator->ranking->to_tie && lanes_nonzero(alive)) {
        const struct code lowest = lowest_alive(run, alive);
        const struct pruning_bounds *stricter = evaluator_bounds(run->evaluator, &lowest);
        if (stricter != bounds) {
            if (stricter)
                evaluate_block(run, alive, stricter);
            return;
        }
    }
    if (lanes_nonzero(alive))
        alive = filter_by_sizes(run, alive, bounds, false);
    if (lanes_nonzero(alive))
        offer_guesses(run, alive, *bounds);
}

/* An insertion sort without branches, on keys that hold a size above the number of its class. */
ALWAYS_INLINE void sort_classes(struct block_run *run, int pegs)
{
    const struct evaluator *evaluator = run->evaluator;
    uint32_t key[MAX_PEGS + 1] = {0};
    run->class_count = 0;
    run->classes[0].size = 0;
    UNROLL
    for (int shared = 1; shared <= pegs; shared++) {
        run->class_count += evaluator->classes.size[shared] > 0;
        uint32_t next = evaluator->classes.size[shared] << COUNT_BITS | (uint32_t)shared;
        UNROLL
        for (int i = 0; i < shared; i++) {
            const uint32_t smaller = min(key[i], next);
            key[i] = max(key[i], next);
            next = smaller;
        }
    }
    uint32_t groups = evaluator->classes.most_groups;
    lanes *sizes = run->sizes;
    for (int i = 0; i < run->class_count; i++) {
        const int shared = (int)(key[i] % (1U << COUNT_BITS));
        const uint32_t size = key[i] >> COUNT_BITS;
        const int bits = bit_width(size | CHUNK);
        groups -= min(size, groups_in_class(pegs, shared, evaluator->ranking->fitting));
        run->classes[i] = (struct size_class){shared, size, groups, bits, sizes};
        sizes += (shared / RANGE + 1) * RANGE * bits;
    }
}

void KERNEL(evaluator_run)(struct evaluator *evaluator, const struct guess_block *blocks,
                           uint32_t count)
{
    static const lanes nowhere[MAX_PEGS];
    const int pegs = evaluator->pegs;
    const struct color_ranks *ranks = &evaluator->ranks;
    struct block_run run;
    run.evaluator = evaluator;
    for (int color = 0; color < MAX_BOARD_COLORS; color++)
        run.pegs_of[color] = nowhere;
#define SORT(pegs) sort_classes(&run, pegs)
    WITH_CONSTANT(pegs, SORT)

    for (const struct guess_block *block = blocks; block < blocks + count; block++) {
        struct code lowest = {{0}};
        for (int peg = 0; peg < pegs; peg++)
            lowest.peg[peg] = ranks->color[block->lowest.peg[peg]];
        const struct pruning_bounds *bounds = evaluator_bounds(evaluator, &lowest);
        if (!bounds)
            return;
        lanes alive = {0};
        for (int rank = 0; rank < ranks->count; rank++) {
            const lanes *slices = (const lanes *)(const void *)block->slices + rank * pegs;
            run.pegs_of[ranks->color[rank]] = slices;
            alive |= slices[0];
        }
        evaluate_block(&run, alive, bounds);
    }
}
