#include "game/random.h"

/* FNV-1a, by Fowler, Noll and Vo. */
static uint64_t absorb(uint64_t hash, const void *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001b3);
    return hash;
}

struct random random_from_text(const char *seed)
{
    return (struct random){absorb(UINT64_C(0xcbf29ce484222325), seed, strlen(seed))};
}

struct random random_for_position(struct random base, struct position position)
{
    return (struct random){
        absorb(base.state, position.turns, position.count * sizeof *position.turns)};
}

/* SplitMix64, by Steele, Lea and Flood. */
uint64_t random_next(struct random *random)
{
    uint64_t bits = random->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

uint64_t random_below(struct random *random, uint64_t bound)
{
    /* Draws below 2^64 mod bound would favour the low results. */
    const uint64_t unfair = -bound % bound;
    uint64_t bits = random_next(random);
    while (bits < unfair)
        bits = random_next(random);
    return bits % bound;
}

struct code random_code(struct random *random, const struct rules *rules)
{
    return code_at(rules, random_below(random, rules_code_count(rules)));
}
