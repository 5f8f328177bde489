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

bool fact_list_has(const struct fact_list *list, struct fact fact)
{
    for (int i = 0; i < list->count; i++)
        if (fact_equal(list->at[i], fact))
            return true;
    return false;
}

bool fact_list_implies(const struct fact_list *list, struct fact fact)
{
    for (int i = 0; i < list->count; i++)
        if (fact_implies(list->at[i], fact))
            return true;
    return false;
}

void fact_list_add(struct fact_list *list, struct fact fact)
{
    if (list->count < MAX_LISTED_FACTS && !fact_list_has(list, fact))
        list->at[list->count++] = fact;
}

void fact_list_add_all(struct fact_list *list, const struct fact_list *facts)
{
    for (int i = 0; i < facts->count; i++)
        fact_list_add(list, facts->at[i]);
}

color_mask fact_list_colors(const struct fact_list *list)
{
    color_mask colors = 0;
    for (int i = 0; i < list->count; i++)
        colors |= color_bit(list->at[i].color);
    return colors;
}

unsigned fact_list_pegs(const struct fact_list *list)
{
    unsigned pegs = 0;
    for (int i = 0; i < list->count; i++)
        if (list->at[i].kind == FACT_FIXED || list->at[i].kind == FACT_NOT)
            pegs |= 1U << list->at[i].number;
    return pegs;
}

struct fact_list fact_list_about(const struct fact_list *list, color_mask colors)
{
    struct fact_list kept = {0};
    for (int i = 0; i < list->count; i++)
        if (colors >> list->at[i].color & 1)
            kept.at[kept.count++] = list->at[i];
    return kept;
}

struct code_notes notes_blank(const struct rules *rules)
{
    struct code_notes notes = {0};
    for (int peg = 0; peg < rules->pegs; peg++)
        notes.allowed[peg] = color_bit(rules->colors) - 1;
    memset(notes.most, rules->pegs, (size_t)rules->colors);
    return notes;
}

unsigned notes_places(const struct code_notes *notes, int color)
{
    unsigned places = 0;
    for (int peg = 0; peg < MAX_PEGS; peg++)
        places |= (unsigned)(notes->allowed[peg] >> color & 1) << peg;
    return places;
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
    const int places = peg_count(notes_places(notes, fact.color));
    const int fixed = peg_count(notes_places(notes, fact.color) & notes->fixed);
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
