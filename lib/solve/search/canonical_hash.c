#include "solve/search/canonical_hash.h"

#include "base/hash.h"

/* How many candidates have each colour on each peg. */
struct peg_counts {
    int pegs, colors;
    uint32_t of[MAX_PEGS][MAX_COLORS];
};

/* The bit that each colour on each peg becomes. */
struct renaming {
    uint64_t place[MAX_PEGS][MAX_COLORS];
};

static void add(struct position_hash *key, uint64_t item)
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
        traits[color] = 0;
        for (int peg = 0; peg < counts->pegs; peg++)
            traits[color] += blend((uint64_t)(order[peg] + 2) << 20, counts->of[peg][color]);
    }
}

/* Of the pegs not yet in order, the one whose counts come first. */
static int next_peg(const struct peg_counts *counts, const int *order, const uint64_t *color_traits)
{
    int next = -1;
    uint64_t lowest = UINT64_MAX;
    for (int peg = 0; peg < counts->pegs; peg++) {
        if (order[peg] >= 0)
            continue;
        uint64_t trait = 0;
        for (int color = 0; color < counts->colors; color++)
            trait += blend(color_traits[color], counts->of[peg][color]);
        if (trait <= lowest) {
            lowest = trait;
            next = peg;
        }
    }
    return next;
}

/* Orders pegs and colours by traits that do not depend on their names. Ties fall either way: any
 * renaming keeps the total, so a poor one only misses a match. */
static void find_renaming(const struct peg_counts *counts, struct renaming *renaming)
{
    int order[MAX_PEGS];
    uint64_t traits[MAX_COLORS] = {0};
    memset(order, -1, sizeof order);
    for (int placed = 0; placed < counts->pegs; placed++) {
        describe_colors(counts, order, traits);
        order[next_peg(counts, order, traits)] = placed;
    }
    for (int color = 0; color < counts->colors; color++) {
        int name = 0;
        for (int other = 0; other < counts->colors; other++)
            name +=
                traits[other] < traits[color] || (traits[other] == traits[color] && other < color);
        for (int peg = 0; peg < counts->pegs; peg++)
            renaming->place[peg][color] = UINT64_C(1) << (name * counts->pegs + order[peg]);
    }
}

struct position_hash canonical_hash(const struct code_table *code_table,
                                    struct candidate_set candidates, int depth)
{
    const int pegs = code_table->rules.pegs;
    struct peg_counts counts = {.pegs = pegs, .colors = code_table->rules.colors};
    for (int i = 0; i < candidates.count; i++)
        for (int peg = 0; peg < pegs; peg++)
            counts.of[peg][code_table->codes[candidates.at[i].code].peg[peg]]++;
    struct renaming renaming;
    find_renaming(&counts, &renaming);

    /* No best strategy is deeper than it has codes, so such depths are all alike. */
    struct position_hash key = {0, 0};
    add(&key, ~(uint64_t)min(depth, candidates.count));
    for (int i = 0; i < candidates.count; i++) {
        uint64_t places = 0;
        for (int peg = 0; peg < pegs; peg++)
            places |= renaming.place[peg][code_table->codes[candidates.at[i].code].peg[peg]];
        add(&key, places);
    }
    return key;
}
