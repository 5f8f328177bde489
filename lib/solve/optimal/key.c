#include "solve/optimal/key.h"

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

struct key key_of(const struct catalog *catalog, struct members members, int depth)
{
    struct key key = {0, 0};
    /* No best strategy is deeper than it has codes, so such depths are all alike. */
    add(&key, ~(uint64_t)(depth < members.count ? depth : members.count));
    for (int i = 0; i < members.count; i++)
        add(&key, catalog->marks[members.at[i].code].places);
    return key;
}
