/* The size of each answer's group for a guess, a pair of bins at a time. */
#include <stdlib.h>

#include "base/array.h"
#include "solve/count/halves.h"

/* Counts halves by their blacks: 0 to 2 in `few`, and 3 to 5 in `many`. Each count has room for
 * every half that could earn so many. */
struct histogram {
    uint64_t few;
    uint32_t many;
    uint16_t matched; /* the pegs of the guess that each of these halves matches */
};

enum { FEW_BITS = 21, MANY_BITS = 13, COUNTS_IN_WORD = 3 };
_Static_assert(MAX_HALVES < 1 << FEW_BITS, "no count carries into the next");

static const struct histogram ONE_HALF[HALF_PEGS + 1] = {
    {.few = 1},  {.few = 1 << FEW_BITS},   {.few = UINT64_C(1) << 2 * FEW_BITS},
    {.many = 1}, {.many = 1 << MANY_BITS}, {.many = 1 << 2 * MANY_BITS},
};

static void histogram_add(struct histogram *sum, const struct histogram *term)
{
    sum->few += term->few;
    sum->many += term->many;
}

static uint64_t histogram_count(const struct histogram *histogram, int blacks)
{
    if (blacks < COUNTS_IN_WORD)
        return histogram->few >> FEW_BITS * blacks & ((1U << FEW_BITS) - 1);
    return histogram->many >> MANY_BITS * (blacks - COUNTS_IN_WORD) & ((1U << MANY_BITS) - 1);
}

/* One side as a guess sees it. A guess that exceeds a cap splits the bins: each then has a
 * histogram for every set of pegs that its halves match. */
struct side_histograms {
    struct histogram *items;
    size_t capacity;
    uint32_t *first; /* each bin's first item, and the end of the last's; NULL if none is split */
};

struct guess_count {
    struct side_histograms left, right;
    uint64_t codes[MAX_PEGS + 1][MAX_PEGS + 1]; /* by black + white, and then by blacks */
};

struct half_guess {
    struct guess_pegs pegs; /* of the whole guess; none if there are no whites */
    packed_colors colors;   /* on this side; beyond its pegs, fields that equal no half's */
    bool left;
};

static struct half_guess half_guess_of(const struct counter *counter, const struct side *side,
                                       const struct code *guess)
{
    struct half_guess half = {.left = side == &counter->left};
    if (counter->rules.scoring == SCORING_PEGS)
        half.pegs = guess_pegs_of(guess, counter->rules.pegs);
    for (int peg = 0; peg < HALF_PEGS; peg++)
        half.colors |= packed_peg(peg, peg < side->pegs ? guess->peg[side->first_peg + peg] : 0);
    return half;
}

/* Counts the fields that are equal, all at once. */
static inline unsigned blacks_of(const struct half_guess *guess, packed_colors half)
{
    const uint32_t ones = 0101010101;
    const uint32_t tops = ones << (FIELD_BITS - 1);
    const uint32_t difference = half ^ guess->colors;
    const uint32_t equal = ~(((difference | tops) - ones) | difference) & tops;
    return packed_field((equal >> (FIELD_BITS - 1)) * ones, HALF_PEGS - 1);
}

static inline uint16_t matched_by(const struct half_guess *guess, packed_colors half)
{
    return (uint16_t)(guess->left ? matched_by_left(&guess->pegs, half)
                                  : matched_by_right(&guess->pegs, half));
}

/* Adds up histograms by the pegs that they match. Starts as all zeros. */
struct histogram_sums {
    struct histogram of[PEG_SETS];
    uint32_t used[PEG_SETS + 1];
    size_t count;
};

static inline void sums_add(struct histogram_sums *sums, uint16_t matched,
                            const struct histogram *term)
{
    struct histogram *sum = &sums->of[matched];
    if (!(sum->few | sum->many)) {
        sums->used[sums->count++] = matched;
        sum->matched = matched;
    }
    histogram_add(sum, term);
}

static void sums_clear(struct histogram_sums *sums)
{
    while (sums->count > 0)
        sums->of[sums->used[--sums->count]] = (struct histogram){0};
}

static bool fill_whole_bins(const struct side *side, const struct half_guess *guess,
                            struct side_histograms *histograms)
{
    histograms->items = malloc((side->bin_count + 1) * sizeof *histograms->items);
    for (uint32_t i = 0; histograms->items && i < side->bin_count; i++) {
        const struct bin *bin = &side->bins[i];
        if (bin->completions == 0)
            continue;
        const packed_colors *members = &side->members[bin->first];
        struct histogram histogram = {.matched = matched_by(guess, members[0])};
        for (uint32_t j = 0; j < bin->size; j++)
            histogram_add(&histogram, &ONE_HALF[blacks_of(guess, members[j])]);
        histograms->items[i] = histogram;
    }
    return histograms->items != NULL;
}

static bool fill_split_bins(const struct side *side, const struct half_guess *guess,
                            struct histogram_sums *sums, struct side_histograms *histograms)
{
    histograms->first = calloc(side->bin_count + 1, sizeof *histograms->first);
    if (!histograms->first)
        return false;
    uint32_t count = 0;
    for (uint32_t i = 0; i < side->bin_count; i++) {
        const struct bin *bin = &side->bins[i];
        const packed_colors *members = &side->members[bin->first];
        const uint32_t size = bin->completions > 0 ? bin->size : 0;
        for (uint32_t j = 0; j < size; j++)
            sums_add(sums, matched_by(guess, members[j]), &ONE_HALF[blacks_of(guess, members[j])]);
        struct histogram *items = array_reserve(histograms->items, &histograms->capacity,
                                                count + sums->count + 1, sizeof *items);
        if (!items)
            return false;
        histograms->items = items;
        for (size_t j = 0; j < sums->count; j++)
            items[count++] = sums->of[sums->used[j]];
        histograms->first[i + 1] = count;
        sums_clear(sums);
    }
    return true;
}

static bool fill_histograms(const struct counter *counter, const struct side *side,
                            const struct code *code, struct histogram_sums *sums,
                            struct side_histograms *histograms)
{
    const struct half_guess guess = half_guess_of(counter, side, code);
    for (int color = 0; color < counter->rules.colors; color++)
        if (PEG_SET_SIZE[guess.pegs.of_field[color + 1]] > counter->caps[color])
            return fill_split_bins(side, &guess, sums, histograms);
    return fill_whole_bins(side, &guess, histograms);
}

/* Adds the codes made of the left halves and the chosen histograms of right ones. */
static void add_codes(struct guess_count *guess, const struct histogram *left,
                      const struct histogram *rights, const uint32_t *chosen, size_t count)
{
    struct histogram completions[MAX_PEGS + 1] = {{0}}; /* by black + white */
    const unsigned matched = left->matched;
    for (size_t i = 0; i < count; i++) {
        const struct histogram *right = &rights[chosen[i]];
        histogram_add(&completions[PEG_SET_SIZE[matched | right->matched]], right);
    }
    for (int matches = PEG_SET_SIZE[matched]; matches <= MAX_PEGS; matches++) {
        const struct histogram *right = &completions[matches];
        if (!(right->few | right->many))
            continue;
        UNROLL
        for (int a = 0; a <= HALF_PEGS; a++) {
            const uint64_t halves = histogram_count(left, a);
            if (halves == 0)
                continue;
            UNROLL
            for (int b = 0; b <= HALF_PEGS; b++)
                guess->codes[matches][a + b] += halves * histogram_count(right, b);
        }
    }
}

/* The partners' histograms are added up first, so that all parts of the left bin share the work. */
static void add_split_bin(struct guess_count *guess, uint32_t bin, const struct partners *partners,
                          struct histogram_sums *sums)
{
    const struct side_histograms right = guess->right;
    for (size_t i = 0; i < partners->count; i++) {
        const uint32_t end = right.first[partners->bins[i] + 1];
        for (uint32_t j = right.first[partners->bins[i]]; j < end; j++)
            sums_add(sums, right.items[j].matched, &right.items[j]);
    }
    for (uint32_t i = guess->left.first[bin]; i < guess->left.first[bin + 1]; i++)
        add_codes(guess, &guess->left.items[i], sums->of, sums->used, sums->count);
    sums_clear(sums);
}

static void add_left_bin(const struct counter *counter, uint32_t bin, struct guess_count *guesses,
                         size_t count, struct histogram_sums *sums)
{
    struct partners partners;
    partners_start(&partners, &counter->left.bins[bin]);
    while (partners_next(counter, &partners)) {
        for (struct guess_count *guess = guesses; guess < guesses + count; guess++) {
            if (guess->left.first)
                add_split_bin(guess, bin, &partners, sums);
            else
                add_codes(guess, &guess->left.items[bin], guess->right.items, partners.bins,
                          partners.count);
        }
    }
}

static struct groups groups_from(const struct rules *rules, const struct guess_count *guess)
{
    struct groups groups = {{0}};
    for (int matches = 0; matches <= rules->pegs; matches++)
        for (int blacks = 0; blacks <= rules->pegs; blacks++)
            if (guess->codes[matches][blacks] > 0)
                groups.size[counted_score(rules, blacks, matches).number] +=
                    guess->codes[matches][blacks];
    return groups;
}

bool counter_groups_of_each(const struct counter *counter, const struct code *guesses, size_t count,
                            struct groups *groups)
{
    if (counter->count == rules_code_count(&counter->rules)) {
        for (size_t i = 0; i < count; i++)
            groups[i] = opening_groups(&counter->rules, guesses[i]);
        return true;
    }
    struct guess_count counts[MAX_SHORTLIST] = {0};
    struct histogram_sums sums = {.count = 0};
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++)
        ok = fill_histograms(counter, &counter->left, &guesses[i], &sums, &counts[i].left) &&
             fill_histograms(counter, &counter->right, &guesses[i], &sums, &counts[i].right);
    for (uint32_t bin = 0; ok && bin < counter->left.bin_count; bin++)
        if (counter->left.bins[bin].completions > 0)
            add_left_bin(counter, bin, counts, count, &sums);
    for (size_t i = 0; i < count; i++) {
        groups[i] = groups_from(&counter->rules, &counts[i]);
        free(counts[i].left.items);
        free(counts[i].left.first);
        free(counts[i].right.items);
        free(counts[i].right.first);
    }
    return ok;
}

bool counter_groups(const struct counter *counter, struct code guess, struct groups *groups)
{
    return counter_groups_of_each(counter, &guess, 1, groups);
}
