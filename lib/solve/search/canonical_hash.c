/* The keys of the transposition table. */
#include "base/hash.h"
#include "solve/search/transposition.h"

/* How many candidates have each colour on each peg. */
struct peg_counts {
    int pegs, colors;
    uint32_t of[MAX_PEGS][MAX_COLORS];
};

/* What each colour on each peg adds to a renamed code, which has this many bits for each peg. */
enum { COLOR_BITS = 6 };
_Static_assert(MAX_COLORS <= 1 << COLOR_BITS && MAX_PEGS * COLOR_BITS <= 60,
               "a code fits in a word, and leaves room for a depth");
struct renaming {
    uint64_t place[MAX_PEGS][MAX_COLORS];
};

static inline void add(struct position_hash *key, uint64_t item)
{
    const uint64_t hash = hash_mix(item + HASH_STEP);
    key->high += hash;
    key->low += hash_mix(hash);
}

/* A weak hash will do here, since it only picks a renaming. */
static uint64_t blend(uint64_t trait, uint32_t count)
{
    const uint64_t x = (trait + count) * UINT64_C(0xbf58476d1ce4e5b9);
    return x ^ x >> 29;
}

/* `order` holds each peg's new number, or -1 while it has none. */
static void describe_colors(const struct peg_counts *counts, const int *order, uint64_t *traits)
{
    for (int color = 0; color < counts->colors; color++) {
        uint64_t trait = 0;
        for (int peg = 0; peg < counts->pegs; peg++)
            trait += blend((uint64_t)(order[peg] + 2) << 20, counts->of[peg][color]);
        traits[color] = trait;
    }
}

/* Numbers the pegs by their counts. Of pegs that tie, any one goes first, which may tell the others
 * apart: so it stops there, and returns the numbers that are left. */
static unsigned order_pegs(const struct peg_counts *counts, const uint64_t *color_traits,
                           int *order, unsigned numbers)
{
    uint64_t traits[MAX_PEGS] = {0};
    for (int peg = 0; peg < counts->pegs; peg++)
        for (int color = 0; order[peg] < 0 && color < counts->colors; color++)
            traits[peg] += blend(color_traits[color], counts->of[peg][color]);
    for (bool tied = false; numbers && !tied; numbers &= numbers - 1) {
        int next = -1;
        for (int peg = 0; peg < counts->pegs; peg++) {
            if (order[peg] < 0 && (next < 0 || traits[peg] <= traits[next])) {
                tied = next >= 0 && traits[peg] == traits[next];
                next = peg;
            }
        }
        order[next] = __builtin_ctz(numbers);
    }
    return numbers;
}

/* Orders pegs and colours by traits that do not depend on their names. Ties fall either way: any
 * renaming keeps the total, so a poor one only misses a match. */
static void find_renaming(const struct peg_counts *counts, struct board_symmetry symmetry,
                          struct renaming *renaming)
{
    int order[MAX_PEGS];
    uint64_t traits[MAX_COLORS];
    for (int peg = 0; peg < MAX_PEGS; peg++)
        order[peg] = symmetry.pegs >> peg & 1 ? -1 : peg;
    describe_colors(counts, order, traits);
    for (unsigned numbers = symmetry.pegs; numbers;) {
        numbers = order_pegs(counts, traits, order, numbers);
        describe_colors(counts, order, traits);
    }

    /* The colour itself breaks a tie. */
    for (int color = 0; color < counts->colors; color++)
        traits[color] = traits[color] << COLOR_BITS | (uint64_t)color;
    uint8_t alike[MAX_COLORS];
    int count = 0;
    for (color_mask rest = symmetry.colors; rest; rest &= rest - 1)
        alike[count++] = (uint8_t)__builtin_ctzll(rest);
    for (int color = 0; color < counts->colors; color++) {
        int rank = 0;
        for (int i = 0; i < count; i++)
            rank += traits[alike[i]] < traits[color];
        const uint64_t name = symmetry.colors >> color & 1 ? alike[rank] : (uint64_t)color;
        for (int peg = 0; peg < counts->pegs; peg++)
            renaming->place[peg][color] = name << COLOR_BITS * order[peg];
    }
}

/* How many of the traits come before the one at `own`. */
static int rank_of(const uint64_t *traits, int count, int own)
{
    int rank = 0;
    for (int i = 0; i < count; i++)
        rank += (traits[i] < traits[own]) | ((traits[i] == traits[own]) & (i < own));
    return rank;
}

/* Counts alone would often tie here, so a colour on a peg is known by the codes that have it. */
static void rename_pegs_apart(const struct code_table *code_table, struct candidate_set candidates,
                              const struct peg_counts *counts, struct renaming *renaming)
{
    const int pegs = counts->pegs, colors = counts->colors;
    uint64_t traits[MAX_PEGS][MAX_COLORS], peg_traits[MAX_PEGS] = {0};
    for (int peg = 0; peg < pegs; peg++) {
        memset(traits[peg], 0, (size_t)colors * sizeof **traits);
        for (int color = 0; color < colors; color++)
            peg_traits[peg] += blend(HASH_STEP, counts->of[peg][color]);
    }
    for (int i = 0; i < candidates.count; i++) {
        const uint8_t *code = code_table->codes[candidates.at[i].code].peg;
        uint64_t trait = 0;
        for (int peg = 0; peg < pegs; peg++)
            trait += blend(peg_traits[peg], counts->of[peg][code[peg]]);
        for (int peg = 0; peg < pegs; peg++)
            traits[peg][code[peg]] += blend(trait, 0);
    }
    for (int peg = 0; peg < pegs; peg++)
        for (int color = 0; color < colors; color++)
            peg_traits[peg] += blend(traits[peg][color], 0);
    for (int peg = 0; peg < pegs; peg++) {
        const int shift = COLOR_BITS * rank_of(peg_traits, pegs, peg);
        for (int color = 0; color < colors; color++)
            renaming->place[peg][color] = (uint64_t)rank_of(traits[peg], colors, color) << shift;
    }
}

struct position_hash canonical_hash(const struct code_table *code_table,
                                    struct candidate_set candidates, int depth, uint64_t context)
{
    /* No best strategy is deeper than it has codes, so such depths are all alike. */
    struct position_hash key = {context, 0};
    add(&key, ~(uint64_t)min(depth, candidates.count));
    const struct board_symmetry symmetry = code_table->symmetry;
    if (context ||
        (__builtin_popcountll(symmetry.colors) == 1 && __builtin_popcount(symmetry.pegs) == 1)) {
        for (int i = 0; i < candidates.count; i++)
            add(&key, candidates.at[i].code);
        return key;
    }

    const int pegs = code_table->rules.pegs;
    struct peg_counts counts;
    counts.pegs = pegs;
    counts.colors = code_table->rules.colors;
    memset(counts.of, 0, (size_t)pegs * sizeof *counts.of);
    for (int i = 0; i < candidates.count; i++)
        for (int peg = 0; peg < pegs; peg++)
            counts.of[peg][code_table->codes[candidates.at[i].code].peg[peg]]++;
    struct renaming renaming;
    if (code_table->pegs_apart)
        rename_pegs_apart(code_table, candidates, &counts, &renaming);
    else
        find_renaming(&counts, symmetry, &renaming);

    for (int i = 0; i < candidates.count; i++) {
        uint64_t places = 0;
        for (int peg = 0; peg < pegs; peg++)
            places |= renaming.place[peg][code_table->codes[candidates.at[i].code].peg[peg]];
        add(&key, places);
    }
    return key;
}
