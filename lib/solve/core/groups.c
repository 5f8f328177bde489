#include "solve/core/groups.h"

#include "solve/core/settings.h"

uint64_t groups_total(const struct groups *groups)
{
    uint64_t total = 0;
    for (int score = 0; score < SCORE_NUMBERS; score++)
        total += groups->size[score];
    return total;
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

/* The sum of the squares of the sizes, over 1024 and rounded down so that it fits in a word. */
static uint64_t scaled_squares(const struct groups *groups)
{
    uint64_t whole = 0;
    uint64_t rest = 0;
    for (int score = 0; score < SCORE_NUMBERS; score++) {
        const uint64_t high = groups->size[score] / 32;
        const uint64_t low = groups->size[score] % 32;
        whole += high * high;
        rest += (64 * high + low) * low;
    }
    return whole + rest / 1024;
}

/* Beyond MAX_LISTED_CODES a logarithm gives up some bits, so that the sum fits in a word. */
static uint64_t scaled_entropy_cost(const struct groups *groups, int dropped_bits)
{
    uint64_t cost = 0;
    for (int score = 0; score < SCORE_NUMBERS; score++)
        if (groups->size[score] > 1)
            cost += groups->size[score] * (log2_by_squaring(groups->size[score]) >> dropped_bits);
    return cost;
}

_Static_assert(MAX_BOARD_CODES < UINT64_C(1) << 37, "the scaled costs fit in a word");

uint64_t groups_cost(const struct groups *groups, enum strategy strategy)
{
    const uint64_t total = groups_total(groups);
    if (strategy == STRATEGY_ENTROPY && total > MAX_LISTED_CODES)
        return scaled_entropy_cost(groups, total >> 34 ? 13 : 10);
    if (strategy == STRATEGY_EXPECTED && total > UINT32_MAX)
        return scaled_squares(groups);
    uint64_t cost = 0;
    for (int score = 0; score < SCORE_NUMBERS; score++)
        cost = join_costs(strategy, cost, group_cost(strategy, groups->size[score]));
    return cost;
}

bool choice_beats(const struct choice *a, const struct choice *b)
{
    if (a->cost != b->cost)
        return a->cost < b->cost;
    if (a->fits != b->fits)
        return a->fits;
    return code_compare(a->guess, b->guess) < 0;
}

bool shortlist_offer(struct shortlist *shortlist, struct choice choice)
{
    int place = shortlist->count;
    while (place > 0 && choice_beats(&choice, &shortlist->best[place - 1]))
        place--;
    if (place == shortlist->limit)
        return false;
    for (int i = 0; i < shortlist->count; i++)
        if (code_equal(shortlist->best[i].guess, choice.guess))
            return false;

    if (shortlist->count < shortlist->limit)
        shortlist->count++;
    for (int i = shortlist->count - 1; i > place; i--)
        shortlist->best[i] = shortlist->best[i - 1];
    shortlist->best[place] = choice;
    return true;
}
