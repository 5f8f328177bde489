#include "deduce/notes.h"

#include <string.h>

#include "base/minmax.h"

bool fact_implies(struct fact a, struct fact b)
{
    if (a.color != b.color)
        return a.kind == FACT_FIXED && b.kind == FACT_NOT && a.number == b.number;
    switch (b.kind) {
    case FACT_AT_LEAST:
        return a.kind == FACT_FIXED ? b.number == 1 : a.kind == b.kind && a.number >= b.number;
    case FACT_AT_MOST:
        return a.kind == b.kind && a.number <= b.number;
    default:
        return fact_equal(a, b) || (b.kind == FACT_NOT && fact_is_absence(a));
    }
}

struct code_notes notes_blank(const struct rules *rules)
{
    struct code_notes notes = {0};
    for (int peg = 0; peg < rules->pegs; peg++)
        notes.allowed[peg] = color_bit(rules->colors) - 1;
    memset(notes.most, rules->pegs, (size_t)rules->colors);
    return notes;
}

void notes_add(struct code_notes *notes, struct fact fact)
{
    const int color = fact.color;
    switch (fact.kind) {
    case FACT_FIXED:
        notes->allowed[fact.number] = color_bit(color);
        notes->fixed |= (uint16_t)(1 << fact.number);
        notes->least[color] = (uint8_t)max(notes->least[color], 1);
        break;
    case FACT_NOT:
        notes->allowed[fact.number] &= ~color_bit(color);
        break;
    case FACT_AT_LEAST:
        notes->least[color] = (uint8_t)max(notes->least[color], fact.number);
        break;
    default:
        notes->most[color] = (uint8_t)min(notes->most[color], fact.number);
        for (int peg = 0; fact.number == 0 && peg < MAX_PEGS; peg++)
            notes->allowed[peg] &= ~color_bit(color);
    }
}

bool notes_state(const struct code_notes *notes, struct fact fact)
{
    if (!notes_have(notes, fact))
        return false;
    int fixed = 0;
    int places = 0;
    for (int peg = 0; peg < MAX_PEGS; peg++) {
        fixed += notes_have(notes, fact_of(FACT_FIXED, fact.color, peg));
        places += !notes_have(notes, fact_of(FACT_NOT, fact.color, peg));
    }
    switch (fact.kind) {
    case FACT_FIXED:
        return true;
    case FACT_NOT:
        return places > 0 && !(notes->fixed >> fact.number & 1);
    case FACT_AT_LEAST:
        return fact.number == notes->least[fact.color] && fact.number > fixed;
    default:
        return fact.number == notes->most[fact.color] && (places == 0 || fact.number < places);
    }
}

int notes_difference(const struct rules *rules, const struct code_notes *before,
                     const struct code_notes *after, struct fact facts[MAX_NOTED_FACTS])
{
    int all = 0;
    for (int color = 0; color < rules->colors; color++)
        if (after->most[color] == 0)
            facts[all++] = fact_of(FACT_AT_MOST, color, 0);
    for (int peg = 0; peg < rules->pegs; peg++)
        if (after->fixed >> peg & 1)
            facts[all++] = fact_of(FACT_FIXED, __builtin_ctzll(after->allowed[peg]), peg);
    for (int color = 0; color < rules->colors; color++)
        facts[all++] = fact_of(FACT_AT_LEAST, color, after->least[color]);
    for (int peg = 0; peg < rules->pegs; peg++)
        for (color_mask lost = before->allowed[peg] & ~after->allowed[peg]; lost; lost &= lost - 1)
            facts[all++] = fact_of(FACT_NOT, __builtin_ctzll(lost), peg);
    for (int color = 0; color < rules->colors; color++)
        if (after->most[color] > 0)
            facts[all++] = fact_of(FACT_AT_MOST, color, after->most[color]);

    int count = 0;
    for (int i = 0; i < all; i++)
        if (!notes_have(before, facts[i]) && notes_state(after, facts[i]))
            facts[count++] = facts[i];
    return count;
}
