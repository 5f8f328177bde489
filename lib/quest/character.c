#include "quest/character.h"

#include <limits.h>
#include <string.h>

static const struct stat_range {
    const char *what;
    int least, most;
} ranges[] = {
    [STAT_ID] = {"an id", 1, MAX_ID},
    [STAT_OWN] = {"own", 0, 1},
    [STAT_LIFE] = {"life", 1, MAX_LIFE},
    [STAT_ATTACK] = {"attack", 1, MAX_SKILL},
    [STAT_DEFENSE] = {"defense", 1, MAX_SKILL},
    [STAT_BEST] = {"best", 0, INT_MAX},
    [STAT_EXPERIENCE] = {"experience", 0, MAX_EXPERIENCE},
    [STAT_VICTORIES] = {"victories", 0, MAX_EXPERIENCE},
};

bool stat_from_text(enum stat_kind stat, struct text text, int *value, struct problem *problem)
{
    const struct stat_range range = ranges[stat];
    uint64_t number;
    if (!text_to_number(text_trim(text), (uint64_t)range.least, (uint64_t)range.most, &number))
        return refuse(problem, "%s must be a whole number from %d to %d, not %s", range.what,
                      range.least, range.most, quote(text).text);
    *value = (int)number;
    return true;
}

bool name_from_text(struct text text, struct name *name, struct problem *problem)
{
    if (text_trim(text).length == 0)
        return refuse(problem, "the name is blank; give 1 to %d characters", MAX_NAME);
    if (!text_is_printable(text))
        return refuse(problem,
                      "the name %s is not printable UTF-8; take out each byte shown as \\x",
                      quote(text).text);
    size_t characters = 0;
    for (struct text rest = text; rest.length > 0; characters++)
        rest = text_after(rest, text_printable_length(rest));
    if (characters > MAX_NAME)
        return refuse(problem, "the name has %zu characters; shorten it to %d", characters,
                      MAX_NAME);
    memcpy(name->text, text.bytes, text.length);
    name->text[text.length] = '\0';
    return true;
}
