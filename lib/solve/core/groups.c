#include "solve/core/groups.h"

#include "solve/core/settings.h"

struct groups groups_of(const struct rules *rules, const struct code *codes, size_t count,
                        struct code guess)
{
    struct groups groups = {{0}};
    for (size_t i = 0; i < count; i++)
        groups.size[score_guess(rules, &codes[i], &guess).number]++;
    return groups;
}

uint64_t groups_total(const struct groups *groups)
{
    uint64_t total = 0;
    for (int score = 0; score < SCORE_NUMBERS; score++)
        total += groups->size[score];
    return total;
}

uint64_t groups_largest(const struct groups *groups)
{
    uint64_t largest = 0;
    for (int score = 0; score < SCORE_NUMBERS; score++)
        if (groups->size[score] > largest)
            largest = groups->size[score];
    return largest;
}

double groups_entropy(const struct groups *groups)
{
    const uint64_t total = groups_total(groups);
    const double all_bits = bits_in(total);
    double bits = 0;
    for (int score = 0; score < SCORE_NUMBERS; score++)
        if (groups->size[score] > 0)
            bits += (double)groups->size[score] * (all_bits - bits_in(groups->size[score]));
    return bits / (double)total;
}

/* The high half of a * a. */
static uint64_t high_square(uint64_t a)
{
    const uint64_t high = a >> 32;
    return high * high + (high * (a & UINT32_MAX) >> 31);
}

/* Squaring a mantissa doubles its logarithm, and so brings out the next bit. */
static uint64_t log2_by_squaring(uint64_t n)
{
    const int zeros = __builtin_clzll(n);
    uint64_t log = (uint64_t)(63 - zeros);
    uint64_t mantissa = n << zeros;
    for (int bit = 0; bit <= LOG_FRACTION_BITS; bit++) {
        mantissa = high_square(mantissa);
        const uint64_t doubled = mantissa >> 63;
        log = log << 1 | doubled;
        mantissa <<= 1 - doubled;
    }
    return (log + 1) >> 1;
}

uint64_t fixed_log2(uint64_t n)
{
    if (n < 2)
        return 0;
    const int twos = __builtin_ctzll(n);
    uint64_t log = (uint64_t)twos << LOG_FRACTION_BITS;
    n >>= twos;
    for (uint64_t factor = 3; factor * factor <= n; factor += 2)
        for (; n % factor == 0; n /= factor)
            log += log2_by_squaring(factor);
    return n > 1 ? log + log2_by_squaring(n) : log;
}

double bits_in(uint64_t n)
{
    return n < 2 ? 0 : (double)log2_by_squaring(n) / (double)(UINT64_C(1) << LOG_FRACTION_BITS);
}

uint64_t group_cost(enum strategy strategy, uint64_t size)
{
    switch (strategy) {
    case STRATEGY_PARTS: /* the codes beyond one to a group */
        return size - (size > 0);
    case STRATEGY_EXPECTED: /* the pairs left together, which order guesses as squares do */
        return size % 2 ? size * (size / 2) : size / 2 * (size - 1);
    case STRATEGY_ENTROPY:
        return size * fixed_log2(size);
    default:
        return size;
    }
}

/* Beyond MAX_LISTED_CODES a logarithm gives up ten bits, and hopeless pair counts saturate. */
static uint64_t huge_group_cost(enum strategy strategy, uint64_t size)
{
    if (strategy == STRATEGY_ENTROPY)
        return size < 2 ? 0 : size * (log2_by_squaring(size) >> 10);
    if (strategy == STRATEGY_EXPECTED && size > UINT64_C(6000000000))
        return UINT64_MAX;
    return group_cost(strategy, size);
}

uint64_t groups_cost(const struct groups *groups, enum strategy strategy)
{
    if (strategy == STRATEGY_KNUTH)
        return groups_largest(groups);
    const bool huge = groups_total(groups) > MAX_LISTED_CODES;
    uint64_t cost = 0;
    for (int score = 0; score < SCORE_NUMBERS; score++) {
        const uint64_t size = groups->size[score];
        const uint64_t term = huge ? huge_group_cost(strategy, size) : group_cost(strategy, size);
        cost = term > UINT64_MAX - cost ? UINT64_MAX : cost + term;
    }
    return cost;
}
