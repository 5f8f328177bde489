/* The size of each answer's group for a guess. The halves of each bin are counted by their blacks,
 * in a histogram, and the histograms of partners are multiplied. */
#include <stdlib.h>

#include "base/array.h"
#include "base/minmax.h"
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

static inline void histogram_add(struct histogram *sum, const struct histogram *term)
{
    sum->few += term->few;
    sum->many += term->many;
}

static inline uint64_t histogram_count(const struct histogram *histogram, int blacks)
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

static inline void sums_clear(struct histogram_sums *sums)
{
    while (sums->count > 0)
        sums->of[sums->used[--sums->count]] = (struct histogram){0};
}

static const struct histogram ONE_HALF[HALF_PEGS + 1] = {
    {.few = 1},  {.few = 1 << FEW_BITS},   {.few = UINT64_C(1) << 2 * FEW_BITS},
    {.many = 1}, {.many = 1 << MANY_BITS}, {.many = 1 << 2 * MANY_BITS},
};

struct half_guess {
    struct guess_pegs pegs; /* of the whole guess; none if only blacks matter */
    packed_colors colors;   /* on this side; beyond its pegs, fields that equal no half's */
    bool left;
};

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

static bool fill_whole_bins(const struct side *side, const struct half_guess *guess,
                            struct side_histograms *histograms)
{
    histograms->items = malloc((side->bin_count + 1) * sizeof *histograms->items);
    for (uint32_t i = 0; histograms->items && i < side->bin_count; i++) {
        const struct bin *bin = &side->bins[i];
        if (!bin->used)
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
        const uint32_t size = bin->used ? bin->size : 0;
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

/* Covers the bins that are used. `sums` is scratch space. The caller frees `items` and `first`,
 * even when memory runs out, for which it returns false. */
static bool fill_histograms(const struct counter *counter, const struct side *side,
                            const struct code *code, struct histogram_sums *sums,
                            struct side_histograms *histograms)
{
    struct half_guess guess = {.left = side == &counter->left};
    if (colors_matter(&counter->rules))
        guess.pegs = guess_pegs_of(code, counter->rules.pegs);
    for (int peg = 0; peg < HALF_PEGS; peg++)
        guess.colors |= packed_peg(peg, peg < side->pegs ? code->peg[side->first_peg + peg] : 0);
    bool splits = counter->spare != 0;
    for (int color = 0; color < counter->rules.colors; color++)
        splits |= PEG_SET_SIZE[guess.pegs.of_field[color + 1]] > counter->caps[color];
    return splits ? fill_split_bins(side, &guess, sums, histograms)
                  : fill_whole_bins(side, &guess, histograms);
}

struct guess_count {
    struct side_histograms left, right;
    unsigned spare_pegs;                        /* those of the guess that have a spare colour */
    uint64_t codes[MAX_PEGS + 1][MAX_PEGS + 1]; /* by black + white, and then by blacks */
};

/* Adds the codes made of the left halves and their completions, which go by black + white. */
static void add_products(struct guess_count *guess, const struct histogram *left,
                         const struct histogram *completions)
{
    for (int matches = PEG_SET_SIZE[left->matched]; matches <= MAX_PEGS; matches++) {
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

/* Adds the codes made of the left halves and the chosen histograms of right ones. */
static void add_codes(struct guess_count *guess, const struct histogram *left,
                      const struct histogram *rights, const uint32_t *chosen, size_t count)
{
    struct histogram completions[MAX_PEGS + 1] = {{0}};
    const unsigned matched = left->matched;
    for (size_t i = 0; i < count; i++) {
        const struct histogram *right = &rights[chosen[i]];
        histogram_add(&completions[PEG_SET_SIZE[matched | right->matched]], right);
    }
    add_products(guess, left, completions);
}

static void sum_partner(const struct side_histograms *right, uint32_t bin,
                        struct histogram_sums *sums)
{
    const uint32_t end = right->first[bin + 1];
    for (uint32_t i = right->first[bin]; i < end; i++)
        sums_add(sums, right->items[i].matched, &right->items[i]);
}

/* The partners' histograms are added up first, so that all parts of the left bin share the work. */
static void add_split_bin(struct guess_count *guess, uint32_t bin, const struct partners *partners,
                          struct histogram_sums *sums)
{
    for (size_t i = 0; i < partners->count; i++)
        sum_partner(&guess->right, partners->bins[i], sums);
    for (uint32_t i = guess->left.first[bin]; i < guess->left.first[bin + 1]; i++)
        add_codes(guess, &guess->left.items[i], sums->of, sums->used, sums->count);
    sums_clear(sums);
}

/* Of the sums, whose halves have `right_pegs` spare pegs each, adds the share that repeats no
 * colour of the left bin. The spare colours that the guess lacks are still all alike. */
static void add_without_repeats(const struct counter *counter, struct guess_count *guess,
                                uint32_t bin, int right_pegs, struct histogram_sums *sums)
{
    const int colors = __builtin_popcountll(counter->spare) - PEG_SET_SIZE[guess->spare_pegs];
    for (size_t i = 0; i < sums->count; i++) {
        struct histogram *sum = &sums->of[sums->used[i]];
        const uint32_t ways =
            arrangements(colors, right_pegs - PEG_SET_SIZE[sum->matched & guess->spare_pegs]);
        sum->few /= max(ways, 1U);
        sum->many /= max(ways, 1U);
    }
    for (uint32_t i = guess->left.first[bin]; i < guess->left.first[bin + 1]; i++) {
        const struct histogram *left = &guess->left.items[i];
        const int vacant = colors - (int)counter->left.bins[bin].spare_pegs +
                           PEG_SET_SIZE[left->matched & guess->spare_pegs];
        uint32_t ways[HALF_PEGS + 1]; /* by the spare pegs that match the guess */
        for (int pegs = 0; pegs <= right_pegs; pegs++)
            ways[pegs] = arrangements(vacant, right_pegs - pegs);
        struct histogram completions[MAX_PEGS + 1] = {{0}};
        for (size_t j = 0; j < sums->count; j++) {
            const struct histogram *sum = &sums->of[sums->used[j]];
            const uint32_t times = left->matched & sum->matched
                                       ? 0
                                       : ways[PEG_SET_SIZE[sum->matched & guess->spare_pegs]];
            histogram_add(&completions[PEG_SET_SIZE[left->matched | sum->matched]],
                          &(struct histogram){.few = sum->few * times, .many = sum->many * times});
        }
        add_products(guess, left, completions);
    }
}

static void add_bin_with_spare(const struct counter *counter, struct guess_count *guess,
                               uint32_t bin, const struct partners *partners,
                               struct histogram_sums *sums)
{
    for (int pegs = 0; pegs <= counter->right.pegs; pegs++) {
        for (size_t i = 0; i < partners->count; i++)
            if (counter->right.bins[partners->bins[i]].spare_pegs == (uint32_t)pegs)
                sum_partner(&guess->right, partners->bins[i], sums);
        if (sums->count > 0)
            add_without_repeats(counter, guess, bin, pegs, sums);
        sums_clear(sums);
    }
}

static void add_left_bin(const struct counter *counter, uint32_t bin, struct guess_count *guesses,
                         size_t count, struct histogram_sums *sums)
{
    struct partners partners;
    partners_start(&partners, &counter->left.bins[bin]);
    while (partners_next(counter, &partners)) {
        for (struct guess_count *guess = guesses; guess < guesses + count; guess++) {
            if (counter->spare)
                add_bin_with_spare(counter, guess, bin, &partners, sums);
            else if (guess->left.first)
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

bool counter_groups(const struct counter *counter, const struct code *guesses, size_t count,
                    struct groups *groups)
{
    if (counter->count == rules_code_count(&counter->rules)) {
        for (size_t i = 0; i < count; i++)
            groups[i] = opening_groups(&counter->rules, guesses[i]);
        return true;
    }
    struct guess_count counts[MAX_SHORTLIST] = {0};
    struct histogram_sums sums = {.count = 0};
    for (size_t i = 0; i < count; i++)
        for (int peg = 0; peg < counter->rules.pegs; peg++)
            counts[i].spare_pegs |= (unsigned)(counter->spare >> guesses[i].peg[peg] & 1) << peg;
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++)
        ok = fill_histograms(counter, &counter->left, &guesses[i], &sums, &counts[i].left) &&
             fill_histograms(counter, &counter->right, &guesses[i], &sums, &counts[i].right);
    for (uint32_t bin = 0; ok && bin < counter->left.bin_count; bin++)
        if (counter->left.bins[bin].used)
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

uint64_t counter_groups_work(const struct counter *counter)
{
    return counter->pairs + 2 * ((uint64_t)counter->left.half_count + counter->right.half_count);
}
