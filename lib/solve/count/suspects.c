/* Finds the turns whose removal lets a code fit. It leaves out a whole range of turns at a time,
 * so that a long game needs few counters. */
#include <stdlib.h>

#include "solve/count/counter.h"

/* Up to this many codes, trying each on the range is quicker than halving the range. */
enum { FEW_CODES = 4096 };

struct turn_range {
    struct position position;
    size_t first, end;
    bool *suspect;
};

/* The code fits every turn outside the range. If it fails just one inside, that is a suspect. */
static bool note_suspect(void *context, struct code code)
{
    const struct turn_range *range = context;
    const struct position inside = {range->position.rules, range->position.turns + range->first,
                                    range->end - range->first};
    const size_t misfit = position_only_misfit(inside, &code);
    if (misfit < inside.count)
        range->suspect[range->first + misfit] = true;
    return true;
}

/* `others` has room for all the turns. */
static bool examine(struct turn_range range, struct turn *others)
{
    const struct position whole = range.position;
    const size_t length = range.end - range.first;
    memcpy(others, whole.turns, range.first * sizeof *others);
    memcpy(others + range.first, whole.turns + range.end,
           (whole.count - range.end) * sizeof *others);
    struct counter *counter =
        counter_new((struct position){whole.rules, others, whole.count - length});
    if (!counter)
        return false;
    const bool few = counter_count(counter) <= FEW_CODES;
    if (few)
        counter_each(counter, note_suspect, &range);
    else if (length == 1)
        range.suspect[range.first] = true;
    counter_free(counter);
    if (few || length == 1)
        return true;

    struct turn_range later = range;
    later.first = range.end = range.first + length / 2;
    return examine(range, others) && examine(later, others);
}

bool counter_suspects(struct position position, bool *suspect)
{
    if (position.count == 0)
        return true;
    for (size_t i = 0; i < position.count; i++)
        suspect[i] = false;
    struct turn *others = malloc(position.count * sizeof *others);
    const bool ok =
        others && examine((struct turn_range){position, 0, position.count, suspect}, others);
    free(others);
    return ok;
}
