#include "game/random.h"

#include "base/hash.h"

struct random random_from_text(const char *seed)
{
    return (struct random){hash_bytes(HASH_START, seed, strlen(seed))};
}

/* Seeded games depend on these bytes: ten pegs, the blacks and the whites of each turn. */
struct random random_for_position(struct random base, struct position position)
{
    enum { HASHED_PEGS = 10 };
    _Static_assert((int)HASHED_PEGS == MAX_PEGS, "hash further pegs only where a board has them");
    for (size_t i = 0; i < position.count; i++) {
        const struct turn *turn = &position.turns[i];
        const uint8_t score[] = {(uint8_t)score_blacks(turn->score),
                                 (uint8_t)score_whites(turn->score)};
        base.state = hash_bytes(base.state, turn->guess.peg, HASHED_PEGS);
        base.state = hash_bytes(base.state, score, sizeof score);
    }
    return base;
}

/* SplitMix64. */
uint64_t random_next(struct random *random)
{
    return hash_mix(random->state += HASH_STEP);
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
