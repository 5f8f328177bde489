#include "solve/evil.h"

#include "solve/candidates.h"

bool evil_answer(struct position position, struct code guess, struct score *score)
{
    struct candidates candidates;
    struct split split;
    const bool found = candidates_find(&candidates, position) &&
                       candidates_split(candidates, position.rules, guess, &split);
    candidates_free(&candidates);
    if (found)
        *score = split.largest_score;
    return found;
}

bool evil_secret(struct position position, struct code *secret)
{
    struct candidates candidates;
    const bool found = candidates_find(&candidates, position);
    if (found)
        *secret = candidates_nth(candidates, 0);
    candidates_free(&candidates);
    return found;
}
