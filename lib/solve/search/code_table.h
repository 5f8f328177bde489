/* Every code of a small board, numbered in ascending order, in the forms that the search reads. */
#ifndef SOLVE_SEARCH_CODE_TABLE_H
#define SOLVE_SEARCH_CODE_TABLE_H

#include "base/kernel.h"
#include "game/code.h"
#include "solve/core/symmetry.h"
#include "solve/search/bounds.h"

/* An answer is a score numbered densely from WIN up: by pegs unmatched, and then by whites. */
enum { WIN = 0, MAX_ANSWERS = (MAX_PEGS + 1) * (MAX_PEGS + 2) / 2, MAX_MERIT = MAX_ANSWERS + 1 };

/* A code as two sets of bits. Pegs times colours is at most 64 on every small board: the most is
 * 8x8 without repeats, for as long as there are only ten colours. */
struct code_bits {
    uint64_t places; /* bit colour * pegs + peg; two codes share one for each black */
    uint64_t counts; /* each colour's count in unary; they share one for each black or white */
};

struct code_table {
    struct rules rules;
    struct board_symmetry symmetry;
    enum kernel kernel;
    bool fitting; /* only codes that fit may be guessed */
    int answers;  /* one more than the highest */
    int count;
    struct code *codes;
    struct code_bits *bits;
};

/* A code that fits: its number in the code table, and its row in the score table at hand. */
struct candidate {
    uint16_t code;
    uint16_t row;
};

struct candidate_set {
    const struct candidate *at;
    int count;
};

/* False when memory runs out. Either way it must be freed. */
bool code_table_init(struct code_table *code_table, const struct rules *rules, enum kernel kernel,
                     bool fitting);

void code_table_free(struct code_table *code_table);

/* The number of a legal code. */
uint16_t code_table_find(const struct code_table *code_table, struct code code);

/* The colours, as bits, that the candidates use. */
color_mask code_table_used_colors(const struct code_table *code_table,
                                  struct candidate_set candidates);

/* Counts the candidates that give each answer, and notes each candidate's unless `answers` is NULL.
 */
void code_table_answers(const struct code_table *code_table, struct candidate_set candidates,
                        int guess, uint8_t *answers, int sizes[MAX_ANSWERS]);

/* The best merit of any candidate as a guess. */
int code_table_fitting_merit(const struct code_table *code_table, struct candidate_set candidates);

KERNEL_DECLARE(code_table_answers);
KERNEL_DECLARE(code_table_fitting_merit);

#endif
