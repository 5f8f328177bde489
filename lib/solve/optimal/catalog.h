/* Every code of a small board, numbered in ascending order, in the forms that the search reads. */
#ifndef SOLVE_OPTIMAL_CATALOG_H
#define SOLVE_OPTIMAL_CATALOG_H

#include "base/kernel.h"
#include "game/code.h"
#include "solve/optimal/bounds.h"

/* An answer is a score numbered densely from WIN up: by pegs unmatched, and then by whites. */
enum { WIN = 0, MAX_ANSWERS = (MAX_PEGS + 1) * (MAX_PEGS + 2) / 2, MAX_MERIT = MAX_ANSWERS + 1 };

/* A code as two sets of bits. Pegs times colours is at most 64 on every small board. */
struct marks {
    uint64_t places; /* bit colour * pegs + peg; two codes share one for each black */
    uint64_t counts; /* each colour's count in unary; they share one for each black or white */
};

struct catalog {
    struct rules rules;
    enum kernel kernel;
    bool fitting; /* only codes that fit may be guessed */
    int answers;  /* one more than the highest */
    int count;
    struct code *codes;
    struct marks *marks;
};

/* A code that fits: its number in the catalog, and its row in the sheet at hand. */
struct member {
    uint16_t code;
    uint16_t row;
};

struct members {
    const struct member *at;
    int count;
};

/* False when memory runs out. Either way it must be closed. */
bool catalog_open(struct catalog *catalog, const struct rules *rules, enum kernel kernel,
                  bool fitting);

void catalog_close(struct catalog *catalog);

/* The number of a legal code. */
uint16_t catalog_find(const struct catalog *catalog, struct code code);

/* The colours, as bits, that the members use. */
unsigned catalog_live_colors(const struct catalog *catalog, struct members members);

/* Counts the members that give each answer, and notes each member's unless `answers` is NULL. */
void catalog_answers(const struct catalog *catalog, struct members members, int guess,
                     uint8_t *answers, int sizes[MAX_ANSWERS]);

/* The best merit of any member as a guess. */
int catalog_fitting_merit(const struct catalog *catalog, struct members members);

#endif
