/* Every legal guess of a small board, numbered, in the forms that the search reads. The secrets
 * come first, in ascending order. */
#ifndef SOLVE_SEARCH_SCAN_CODE_TABLE_H
#define SOLVE_SEARCH_SCAN_CODE_TABLE_H

#include "base/kernel.h"
#include "base/minmax.h"
#include "solve/core/symmetry.h"

/* An answer is a number that stands for a score, and WIN is the winning one. Blacks and whites are
 * numbered densely, by pegs unmatched and then by whites, so that a few bits can tell them apart.
 * Under blacks alone, no peg counts as matched.
 */
enum { WIN = 0, MAX_DENSE_ANSWERS = (MAX_PEGS + 1) * (MAX_PEGS + 2) / 2 };

static inline int dense_answers(int pegs)
{
    return (pegs + 1) * (pegs + 2) / 2;
}

/* `last` is the answer when no peg is matched. */
static inline int dense_answer(int last, int matched, int blacks)
{
    static const uint8_t triangles[] = {0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55};
    _Static_assert(sizeof triangles > MAX_PEGS, "there is a triangular number for each peg");
    return last - triangles[matched] - blacks;
}

/* A code as two sets of bits. */
struct code_bits {
    uint64_t places; /* bit colour * pegs + peg; two codes share one for each black */
    uint64_t counts; /* each colour's count in unary; they share one for each black or white */
};

struct code_table {
    struct rules rules;
    struct board_symmetry symmetry;
    enum kernel kernel;
    bool fitting;    /* only codes that fit may be guessed */
    bool hard;       /* other guesses may be played too, but each turn forbids some */
    bool dense;      /* the scores are blacks, with or without whites */
    bool pegs_apart; /* each peg's colours can be renamed on their own */
    int groups;      /* no guess has more: all blacks but one never come with a white */
    int answers;     /* that are numbered */
    int secrets, count;
    struct code *codes;
    struct code_bits *bits; /* NULL unless it is dense, and pegs times colours fit in a word */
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

/* The number of a guess. One that the lists lack gets the number `count`, until the next such. */
int code_table_find(struct code_table *code_table, struct code code);

/* How many sizes code_table_split() may write for so many candidates. */
static inline size_t most_sizes(int candidates)
{
    return (size_t)max(candidates + 1, MAX_DENSE_ANSWERS);
}

/* Writes how many candidates give each answer, and returns how many sizes that took. Notes each
 * candidate's answer too. The numbers hold for this call only. */
int code_table_split(const struct code_table *code_table, struct candidate_set candidates,
                     int guess, uint16_t *answers, int *sizes);
KERNEL_DECLARE(code_table_split);

/* Copies out the candidates that gave `answer`. `answers` is padded to a whole vector. */
void gather_group(struct candidate_set candidates, const uint16_t *answers, uint16_t answer,
                  struct candidate *group);
KERNEL_DECLARE(gather_group);

/* Beyond so many codes, a scan gains more for its cost than trying each as a guess. */
enum { MAX_PAIRWISE_CODES = 12 };

/* The best merit of any candidate as a guess. The code table must have `bits`. */
int code_table_fitting_merit(const struct code_table *code_table, struct candidate_set candidates);
KERNEL_DECLARE(code_table_fitting_merit);

#endif
