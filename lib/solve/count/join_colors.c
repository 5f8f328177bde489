/* Finds which left and right multisets agree: together they give every turn its black + white. */
#include <stdlib.h>

#include "base/hash_table.h"
#include "base/minmax.h"
#include "base/vector.h"
#include "solve/count/halves.h"

enum {
    VECTOR_WORDS = LANES / sizeof(uint64_t), /* a row is a whole number of vectors */
    BATCH_CONSTRAINTS = 8,
    MAX_LEFT_PEG_SETS = 638, /* of up to HALF_PEGS of a guess's pegs */
};

#define SIZES_2(n) (n), (n) + 1, (n) + 1, (n) + 2
#define SIZES_4(n) SIZES_2(n), SIZES_2((n) + 1), SIZES_2((n) + 1), SIZES_2((n) + 2)
#define SIZES_6(n) SIZES_4(n), SIZES_4((n) + 1), SIZES_4((n) + 1), SIZES_4((n) + 2)
#define SIZES_8(n) SIZES_6(n), SIZES_6((n) + 1), SIZES_6((n) + 1), SIZES_6((n) + 2)

const uint8_t PEG_SET_SIZE[PEG_SETS] = {SIZES_8(0), SIZES_8(1), SIZES_8(1), SIZES_8(2)};

/* A code must match so many pegs of a guess, whose colours are put in ascending order. */
struct constraint {
    struct guess_pegs guess;
    int16_t matches;
};

struct color_join {
    struct counter *counter;
    color_mask absent; /* by the turns that matched nothing, which need no constraint */
    struct constraint *constraints;
    size_t constraint_count;
    uint64_t *having; /* a row for each colour and each number of its pegs: those with that many */
    bool *useful;     /* for each left multiset, whether its row has a bit left */

    /* What a constraint allows depends only on the pegs that the left multiset matches. So those
     * rows are kept, for a batch of constraints at a time. */
    uint64_t *allowed;
    size_t allowed_count;
    uint16_t allowed_number[BATCH_CONSTRAINTS][PEG_SETS]; /* plus one; 0 if not yet known */
};

static int compare_bytes(const void *a, const void *b)
{
    return *(const uint8_t *)a - *(const uint8_t *)b;
}

static int compare_constraints(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(struct constraint));
}

static void list_constraints(struct color_join *join, struct position position)
{
    const int pegs = position.rules->pegs;
    struct constraint *constraints = join->constraints;
    size_t count = 0;
    for (size_t i = 0; scores_count_whites(position.rules) && i < position.count; i++) {
        struct turn turn = position.turns[i];
        const int matches = score_matches(turn.score);
        qsort(turn.guess.peg, (size_t)pegs, 1, compare_bytes);
        if (matches > 0)
            constraints[count++] =
                (struct constraint){guess_pegs_of(&turn.guess, pegs), (int16_t)matches};
        else
            join->absent |= code_colors(pegs, &turn.guess);
    }
    qsort(constraints, count, sizeof *constraints, compare_constraints);
    for (size_t i = 0; i < count; i++)
        if (i + 1 == count || compare_constraints(&constraints[i], &constraints[i + 1]) != 0)
            constraints[join->constraint_count++] = constraints[i];
}

/* Whether the multiset leaves the other side a number of matches that it could make up. */
static bool is_possible(const struct color_join *join, const struct side *side,
                        packed_colors multiset)
{
    if (packed_color_mask(multiset) & join->absent)
        return false;
    for (size_t i = 0; i < join->constraint_count; i++) {
        const struct constraint *constraint = &join->constraints[i];
        const int lacking =
            constraint->matches - PEG_SET_SIZE[matched_by_right(&constraint->guess, multiset)];
        if (lacking < 0 || lacking > join->counter->rules.pegs - side->pegs)
            return false;
    }
    return true;
}

/* Sets each multiset's new number, or NOT_FOUND. The halves keep the old ones for now. */
static void drop_impossible(const struct color_join *join, struct side *side, uint32_t *numbers)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < side->multiset_count; i++) {
        side->multisets[kept] = side->multisets[i];
        numbers[i] = is_possible(join, side, side->multisets[i]) ? kept++ : NOT_FOUND;
    }
    side->multiset_count = kept;
}

static uint64_t *having_row(const struct color_join *join, int color, int pegs)
{
    return &join->having[(size_t)(color * HALF_PEGS + pegs - 1) * join->counter->row_words];
}

static void fill_having(const struct color_join *join)
{
    const struct side *right = &join->counter->right;
    for (uint32_t i = 0; i < right->multiset_count; i++) {
        int pegs = 1;
        for (packed_colors rest = right->multisets[i]; rest; rest >>= FIELD_BITS) {
            row_add(having_row(join, packed_color(rest, 0), pegs), i);
            pegs = packed_field(rest, 0) == packed_field(rest, 1) ? pegs + 1 : 1;
        }
    }
}

static lanes row_load(const uint64_t *row, size_t word)
{
    return lanes_load((const uint8_t *)&row[word]);
}

static void row_store(uint64_t *row, size_t word, lanes bits)
{
    lanes_store((uint8_t *)&row[word], bits);
}

static lanes bits_equal(lanes bits, int wanted)
{
    return wanted ? bits : ~bits;
}

/* Each unmatched peg of the guess has a row of the multisets that match it. Those rows are added up
 * bit by bit, in three binary digits. */
static void fill_allowed(const struct color_join *join, const struct constraint *constraint,
                         unsigned matched, uint64_t *allowed)
{
    const uint64_t *terms[MAX_PEGS];
    int count = 0;
    for (int color = 0; color < join->counter->rules.colors; color++) {
        const int spare = PEG_SET_SIZE[constraint->guess.of_field[color + 1] & ~matched];
        for (int pegs = 1; pegs <= spare && pegs <= HALF_PEGS; pegs++)
            terms[count++] = having_row(join, color, pegs);
    }
    const int lacking = constraint->matches - PEG_SET_SIZE[matched];
    for (size_t word = 0; word < join->counter->row_words; word += VECTOR_WORDS) {
        lanes ones = {0}, twos = {0}, fours = {0};
        for (int i = 0; i < count; i++) {
            const lanes term = row_load(terms[i], word);
            fours |= twos & ones & term;
            twos ^= ones & term;
            ones ^= term;
        }
        row_store(allowed, word,
                  bits_equal(ones, lacking & 1) & bits_equal(twos, lacking & 2) &
                      bits_equal(fours, lacking & 4));
    }
}

static const uint64_t *allowed_row(struct color_join *join, size_t constraint, packed_colors left)
{
    const size_t words = join->counter->row_words;
    const unsigned matched = matched_by_left(&join->constraints[constraint].guess, left);
    uint16_t *number = &join->allowed_number[constraint % BATCH_CONSTRAINTS][matched];
    if (!*number) {
        fill_allowed(join, &join->constraints[constraint], matched,
                     &join->allowed[join->allowed_count * words]);
        *number = (uint16_t)++join->allowed_count;
    }
    return &join->allowed[(*number - 1U) * words];
}

/* Applies the batch of constraints that starts at `first`. False if the row is left empty. */
static bool narrow_row(struct color_join *join, uint32_t multiset, size_t first)
{
    const struct counter *counter = join->counter;
    const size_t words = counter->row_words;
    const packed_colors left = counter->left.multisets[multiset];
    uint64_t *row = &counter->agreements[multiset * words];

    const uint64_t *wanted[BATCH_CONSTRAINTS + 1];
    const uint64_t *repeats[HALF_PEGS];
    size_t wanted_count = 0;
    size_t repeat_count = 0;
    for (size_t i = first; i < min(join->constraint_count, first + BATCH_CONSTRAINTS); i++)
        wanted[wanted_count++] = allowed_row(join, i, left);
    if (first > 0)
        wanted[wanted_count++] = row;
    for (int peg = 0; first == 0 && counter->rules.unique && packed_field(left, peg); peg++)
        repeats[repeat_count++] = having_row(join, packed_color(left, peg), 1);

    lanes any = {0};
    for (size_t word = 0; word < words; word += VECTOR_WORDS) {
        lanes bits = lanes_all(UINT8_MAX);
        for (size_t i = 0; i < wanted_count; i++)
            bits &= row_load(wanted[i], word);
        for (size_t i = 0; i < repeat_count; i++)
            bits &= ~row_load(repeats[i], word);
        row_store(row, word, bits);
        any |= bits;
    }
    return lanes_bits(~lanes_equal(any, (lanes){0})) != 0;
}

static bool fill_agreements(struct color_join *join)
{
    struct counter *counter = join->counter;
    const size_t lefts = counter->left.multiset_count;
    const size_t words = counter->row_words =
        (counter->right.multiset_count / ROW_WORD_BITS / VECTOR_WORDS + 1) * VECTOR_WORDS;
    const size_t most_allowed =
        min(join->constraint_count, BATCH_CONSTRAINTS) * min(lefts, MAX_LEFT_PEG_SETS);
    counter->agreements = malloc((lefts + 1) * words * sizeof *counter->agreements);
    join->having = calloc((size_t)counter->rules.colors * HALF_PEGS * words, sizeof *join->having);
    join->allowed = malloc((most_allowed + 1) * words * sizeof *join->allowed);
    join->useful = calloc(lefts + 1, sizeof *join->useful);
    if (!counter->agreements || !join->having || !join->allowed || !join->useful)
        return false;
    fill_having(join);
    for (size_t first = 0; first == 0 || first < join->constraint_count;
         first += BATCH_CONSTRAINTS) {
        join->allowed_count = 0;
        memset(join->allowed_number, 0, sizeof join->allowed_number);
        for (uint32_t i = 0; i < lefts; i++)
            if (first == 0 || join->useful[i])
                join->useful[i] = narrow_row(join, i, first);
    }
    return true;
}

/* `useful`, by the new numbers, may be NULL for all. */
static void renumber_halves(struct side *side, const uint32_t *numbers, const bool *useful)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < side->half_count; i++) {
        const uint32_t number = numbers[side->halves[i].multiset];
        side->halves[kept] = side->halves[i];
        side->halves[kept].multiset = number;
        kept += number != NOT_FOUND && (!useful || useful[number]);
    }
    side->half_count = kept;
}

bool join_colors(struct counter *counter, struct position position)
{
    struct color_join join = {.counter = counter};
    join.constraints = malloc((position.count + 1) * sizeof *join.constraints);
    uint32_t *left_numbers = calloc(counter->left.multiset_count + 1, sizeof *left_numbers);
    uint32_t *right_numbers = calloc(counter->right.multiset_count + 1, sizeof *right_numbers);
    bool ok = join.constraints && left_numbers && right_numbers;
    if (ok) {
        list_constraints(&join, position);
        drop_impossible(&join, &counter->left, left_numbers);
        drop_impossible(&join, &counter->right, right_numbers);
        ok = fill_agreements(&join);
    }
    if (ok) {
        renumber_halves(&counter->left, left_numbers, join.useful);
        renumber_halves(&counter->right, right_numbers, NULL);
    }
    free(left_numbers);
    free(right_numbers);
    free(join.constraints);
    free(join.having);
    free(join.allowed);
    free(join.useful);
    return ok;
}
