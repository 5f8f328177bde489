/* What a person has noted about the secret, and the single facts that notes are made of. */
#ifndef DEDUCE_NOTES_H
#define DEDUCE_NOTES_H

#include "game/rules.h"

enum fact_kind { FACT_FIXED, FACT_NOT, FACT_AT_LEAST, FACT_AT_MOST };

struct fact {
    uint8_t kind; /* an enum fact_kind */
    uint8_t color;
    uint8_t number; /* a peg for the first two kinds, and a count of pegs for the others */
};

static inline struct fact fact_of(enum fact_kind kind, int color, int number)
{
    return (struct fact){(uint8_t)kind, (uint8_t)color, (uint8_t)number};
}

static inline bool fact_equal(struct fact a, struct fact b)
{
    return a.kind == b.kind && a.color == b.color && a.number == b.number;
}

static inline bool fact_is_absence(struct fact fact)
{
    return fact.kind == FACT_AT_MOST && fact.number == 0;
}

/* Whether it says that a peg or a colour is there, and not that one is missing. */
static inline bool fact_is_positive(struct fact fact)
{
    return fact.kind == FACT_FIXED || fact.kind == FACT_AT_LEAST;
}

static inline struct fact fact_opposite(struct fact fact)
{
    if (fact.kind == FACT_AT_LEAST)
        return fact_of(FACT_AT_MOST, fact.color, fact.number - 1);
    if (fact.kind == FACT_AT_MOST)
        return fact_of(FACT_AT_LEAST, fact.color, fact.number + 1);
    return fact_of(fact.kind == FACT_FIXED ? FACT_NOT : FACT_FIXED, fact.color, fact.number);
}

/* Whether `b` goes without saying, once `a` is said. */
bool fact_implies(struct fact a, struct fact b);

/* A set of pegs has a bit for each. */
static inline int peg_count(unsigned pegs)
{
    return __builtin_popcount(pegs);
}

enum { MAX_LISTED_FACTS = 64 };

struct fact_list {
    int count;
    struct fact at[MAX_LISTED_FACTS];
};

bool fact_list_has(const struct fact_list *list, struct fact fact);
bool fact_list_implies(const struct fact_list *list, struct fact fact);

/* Does nothing if the list is full, or has the fact. */
void fact_list_add(struct fact_list *list, struct fact fact);
void fact_list_add_all(struct fact_list *list, const struct fact_list *facts);

/* The colours that the facts are about, the pegs that they are about, and those facts that are
 * about some colours. */
color_mask fact_list_colors(const struct fact_list *list);
unsigned fact_list_pegs(const struct fact_list *list);
struct fact_list fact_list_about(const struct fact_list *list, color_mask colors);

struct code_notes {
    color_mask allowed[MAX_PEGS];
    uint16_t fixed; /* a bit for each peg that is noted to have its one allowed colour */
    uint8_t least[MAX_COLORS];
    uint8_t most[MAX_COLORS];
};

/* Notes that rule nothing out. */
struct code_notes notes_blank(const struct rules *rules);

static inline bool notes_have(const struct code_notes *notes, struct fact fact)
{
    switch (fact.kind) {
    case FACT_FIXED:
        return notes->fixed >> fact.number & 1 && notes->allowed[fact.number] >> fact.color & 1;
    case FACT_NOT:
        return !(notes->allowed[fact.number] >> fact.color & 1);
    case FACT_AT_LEAST:
        return notes->least[fact.color] >= fact.number;
    default:
        return notes->most[fact.color] <= fact.number;
    }
}

static inline bool notes_deny(const struct code_notes *notes, struct fact fact)
{
    return notes_have(notes, fact_opposite(fact));
}

/* The pegs that may have the colour. */
unsigned notes_places(const struct code_notes *notes, int color);

/* Adds the fact and those that it implies. */
void notes_add(struct code_notes *notes, struct fact fact);

/* Whether the notes hold the fact, and no stronger one that implies it. */
bool notes_state(const struct code_notes *notes, struct fact fact);

enum { MAX_NOTED_FACTS = (MAX_PEGS + 2) * MAX_COLORS };

/* Writes what `after` states and `before` lacks, the most telling first, and returns how many. */
int notes_difference(const struct rules *rules, const struct code_notes *before,
                     const struct code_notes *after, struct fact facts[MAX_NOTED_FACTS]);

#endif
