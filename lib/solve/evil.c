#include "solve/evil.h"

#include "solve/count/counter.h"

bool evil_answer(struct position position, struct code guess, struct score *score)
{
    struct groups groups;
    struct counter *counter = counter_new(position);
    const bool counted = counter && counter_groups(counter, guess, &groups);
    counter_free(counter);
    if (!counted)
        return false;

    const uint64_t most = groups_largest(&groups);
    int slot = 0;
    while (groups.size[slot] < most)
        slot++;
    *score = (struct score){(uint16_t)slot};
    return true;
}

bool evil_secret(struct position position, struct code *secret)
{
    struct counter *counter = counter_new(position);
    const bool found = counter && counter_nth(counter, 0, secret);
    counter_free(counter);
    return found;
}
