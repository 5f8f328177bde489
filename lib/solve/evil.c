#include "solve/evil.h"

#include "solve/census/census.h"

bool evil_answer(struct position position, struct code guess, struct score *score)
{
    struct groups groups;
    struct census *census = census_new(position);
    const bool counted = census && census_groups(census, guess, &groups);
    census_free(census);
    if (!counted)
        return false;

    const uint64_t most = groups_worst(&groups);
    int slot = 0;
    while (groups.size[slot] < most)
        slot++;
    *score = (struct score){(uint16_t)slot};
    return true;
}

bool evil_secret(struct position position, struct code *secret)
{
    struct census *census = census_new(position);
    const bool found = census && census_nth(census, 0, secret);
    census_free(census);
    return found;
}
