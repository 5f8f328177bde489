/* Finds the turns whose removal lets a code fit. It leaves out a whole stretch of turns at a time,
 * so that a long game needs few censuses. */
#include <stdlib.h>

#include "solve/census/census.h"

/* Up to this many codes, trying each on the stretch is quicker than halving the stretch. */
enum { FEW_CODES = 4096 };

struct stretch {
    struct position position;
    size_t first, end;
    bool *suspect;
};

/* The code fits every turn outside the stretch. If it fails just one inside, that is a suspect. */
static bool accuse(void *context, struct code code)
{
    const struct stretch *stretch = context;
    size_t failures = 0;
    size_t failed = 0;
    for (size_t i = stretch->first; i < stretch->end && failures < 2; i++) {
        if (!turn_fits(stretch->position.rules, &stretch->position.turns[i], &code)) {
            failures++;
            failed = i;
        }
    }
    if (failures == 1)
        stretch->suspect[failed] = true;
    return true;
}

/* `others` has room for all the turns. */
static bool examine(struct stretch stretch, struct turn *others)
{
    const struct position whole = stretch.position;
    const size_t length = stretch.end - stretch.first;
    memcpy(others, whole.turns, stretch.first * sizeof *others);
    memcpy(others + stretch.first, whole.turns + stretch.end,
           (whole.count - stretch.end) * sizeof *others);
    struct census *census =
        census_new((struct position){whole.rules, others, whole.count - length});
    if (!census)
        return false;
    const bool few = census_count(census) <= FEW_CODES;
    if (few)
        census_each(census, accuse, &stretch);
    else if (length == 1)
        stretch.suspect[stretch.first] = true;
    census_free(census);
    if (few || length == 1)
        return true;

    struct stretch later = stretch;
    later.first = stretch.end = stretch.first + length / 2;
    return examine(stretch, others) && examine(later, others);
}

bool census_suspects(struct position position, bool *suspect)
{
    if (position.count == 0)
        return true;
    for (size_t i = 0; i < position.count; i++)
        suspect[i] = false;
    struct turn *others = malloc(position.count * sizeof *others);
    const bool ok =
        others && examine((struct stretch){position, 0, position.count, suspect}, others);
    free(others);
    return ok;
}
