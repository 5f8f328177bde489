#include "solve/optimal/key.h"

/* How many members have each colour on each peg. */
struct tally {
    int pegs, colors;
    uint32_t of[MAX_PEGS][MAX_COLORS];
};

/* The bit that each colour on each peg becomes. */
struct renaming {
    uint64_t place[MAX_PEGS][MAX_COLORS];
};

static uint64_t scramble(uint64_t x)
{
    x = (x ^ x >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    x = (x ^ x >> 27) * UINT64_C(0x94d049bb133111eb);
    return x ^ x >> 31;
}

static void add(struct key *key, uint64_t item)
{
    const uint64_t hash = scramble(item + UINT64_C(0x9e3779b97f4a7c15));
    key->high += hash;
    key->low += scramble(hash);
}

/* A weak hash will do here, since it only picks a renaming. */
static uint64_t blend(uint64_t trait, uint32_t count)
{
    const uint64_t x = (trait + count) * UINT64_C(0xbf58476d1ce4e5b9);
    return x ^ x >> 29;
}

/* `order` holds each peg's new number, or -1 while it has none. */
static void describe_colors(const struct tally *tally, const int *order, uint64_t *traits)
{
    for (int color = 0; color < tally->colors; color++) {
        traits[color] = 0;
        for (int peg = 0; peg < tally->pegs; peg++)
            traits[color] += blend((uint64_t)(order[peg] + 2) << 20, tally->of[peg][color]);
    }
}

/* Of the pegs not yet in order, the one whose tally comes first. */
static int next_peg(const struct tally *tally, const int *order, const uint64_t *color_traits)
{
    int next = -1;
    uint64_t lowest = UINT64_MAX;
    for (int peg = 0; peg < tally->pegs; peg++) {
        if (order[peg] >= 0)
            continue;
        uint64_t trait = 0;
        for (int color = 0; color < tally->colors; color++)
            trait += blend(color_traits[color], tally->of[peg][color]);
        if (trait <= lowest) {
            lowest = trait;
            next = peg;
        }
    }
    return next;
}

/* Orders pegs and colours by traits that do not depend on their names. Ties fall either way: any
 * renaming keeps the total, so a poor one only misses a match. */
static void find_renaming(const struct tally *tally, struct renaming *renaming)
{
    int order[MAX_PEGS];
    uint64_t traits[MAX_COLORS] = {0};
    memset(order, -1, sizeof order);
    for (int placed = 0; placed < tally->pegs; placed++) {
        describe_colors(tally, order, traits);
        order[next_peg(tally, order, traits)] = placed;
    }
    for (int color = 0; color < tally->colors; color++) {
        int name = 0;
        for (int other = 0; other < tally->colors; other++)
            name +=
                traits[other] < traits[color] || (traits[other] == traits[color] && other < color);
        for (int peg = 0; peg < tally->pegs; peg++)
            renaming->place[peg][color] = UINT64_C(1) << (name * tally->pegs + order[peg]);
    }
}

struct key key_of(const struct catalog *catalog, struct members members, int depth)
{
    const int pegs = catalog->rules.pegs;
    struct tally tally = {.pegs = pegs, .colors = catalog->rules.colors};
    for (int i = 0; i < members.count; i++)
        for (int peg = 0; peg < pegs; peg++)
            tally.of[peg][catalog->codes[members.at[i].code].peg[peg]]++;
    struct renaming renaming;
    find_renaming(&tally, &renaming);

    /* No best strategy is deeper than it has codes, so such depths are all alike. */
    struct key key = {0, 0};
    add(&key, ~(uint64_t)lesser(depth, members.count));
    for (int i = 0; i < members.count; i++) {
        uint64_t places = 0;
        for (int peg = 0; peg < pegs; peg++)
            places |= renaming.place[peg][catalog->codes[members.at[i].code].peg[peg]];
        add(&key, places);
    }
    return key;
}
