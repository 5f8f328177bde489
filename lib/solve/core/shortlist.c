#include "solve/core/shortlist.h"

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
