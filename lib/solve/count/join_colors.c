/* Finds which left and right multisets agree: together they give every turn its black + white. */
#include "base/hash_table.h"
#include "base/minmax.h"
#include "base/vector.h"
#include "solve/count/halves.h"

_Static_assert(LANES == ROW_WORD_BITS, "a vector of right mixes fills one word of a row");

/* A code must have `matches` pegs in common with the multiset. */
struct constraint {
    uint64_t multiset;
    int matches;
};

/* The right multisets of one word of a row. */
struct multiset_block {
    uint8_t pegs[COUNTED_COLORS][LANES];
};

static bool number_multisets(struct side *side)
{
    struct hash_table multisets = {0};
    if (!hash_table_reserve(&multisets, min(side->half_count, MAX_MULTISETS)))
        return false;
    for (uint32_t i = 0; i < side->half_count; i++) {
        struct half *half = &side->halves[i];
        half->multiset = (uint16_t)hash_table_add(&multisets, multiset_of(half->peg, side->pegs));
    }
    side->multisets = multisets.keys;
    side->multiset_count = multisets.count;
    free(multisets.slots);
    return true;
}

static int compare_constraints(const void *first, const void *second)
{
    const struct constraint *a = first;
    const struct constraint *b = second;
    return a->multiset == b->multiset  ? a->matches - b->matches
           : a->multiset < b->multiset ? -1
                                       : 1;
}

/* Writes the distinct constraints, at most one more than the turns, and returns how many. */
static size_t list_constraints(struct position position, struct constraint *constraints)
{
    const int pegs = position.rules->pegs;
    for (size_t i = 0; i < position.count; i++) {
        const struct turn *turn = &position.turns[i];
        constraints[i] = (struct constraint){multiset_of(turn->guess.peg, pegs),
                                             score_blacks(turn->score) + score_whites(turn->score)};
    }
    qsort(constraints, position.count, sizeof *constraints, compare_constraints);
    size_t count = 0;
    for (size_t i = 0; i < position.count; i++)
        if (count == 0 || compare_constraints(&constraints[count - 1], &constraints[i]) != 0)
            constraints[count++] = constraints[i];

    /* A code has no repeat if one peg of each colour matches all of it. */
    if (position.rules->unique)
        constraints[count++] = (struct constraint){ONE_OF_EACH, pegs};
    return count;
}

/* Clears the bits of the right multisets that fail a constraint. False if none is left. */
static bool apply_constraint(const struct counter *counter, const struct multiset_block *blocks,
                             uint64_t left, struct constraint constraint, uint16_t *row)
{
    lanes unmatched[COUNTED_COLORS];
    int colors[COUNTED_COLORS];
    int count = 0;
    const int lacking = constraint.matches - multiset_matches(left, constraint.multiset);
    for (int color = 0; color < counter->rules.colors; color++) {
        const int spare = multiset_pegs(constraint.multiset, color) - multiset_pegs(left, color);
        unmatched[count] = lanes_all((uint8_t)spare);
        colors[count] = color;
        count += spare > 0;
    }
    if (lacking < 0 || lacking > counter->right.pegs) {
        memset(row, 0, counter->row_words * sizeof *row);
        return false;
    }
    unsigned any = 0;
    for (size_t word = 0; word < counter->row_words; word++) {
        if (!row[word])
            continue;
        lanes matches = {0};
        for (int i = 0; i < count; i++)
            matches += lanes_min(lanes_load(blocks[word].pegs[colors[i]]), unmatched[i]);
        row[word] &= (uint16_t)lanes_bits(lanes_equal(matches, lanes_all((uint8_t)lacking)));
        any |= row[word];
    }
    return any != 0;
}

static void keep_useful(struct side *side, const uint16_t *useful)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < side->half_count; i++) {
        side->halves[kept] = side->halves[i];
        kept += row_has(useful, side->halves[i].multiset);
    }
    side->half_count = kept;
}

static void fill_agreements(struct counter *counter, struct multiset_block *blocks,
                            const struct constraint *constraints, size_t constraint_count)
{
    for (uint32_t multiset = 0; multiset < counter->right.multiset_count; multiset++)
        for (int color = 0; color < COUNTED_COLORS; color++)
            blocks[multiset / LANES].pegs[color][multiset % LANES] =
                multiset_pegs(counter->right.multisets[multiset], color);

    uint16_t useful_left[MAX_MULTISETS / ROW_WORD_BITS + 1] = {0};
    uint16_t useful_right[MAX_MULTISETS / ROW_WORD_BITS + 1] = {0};
    for (uint32_t multiset = 0; multiset < counter->left.multiset_count; multiset++) {
        uint16_t *row = &counter->agreements[multiset * counter->row_words];
        memset(row, UINT8_MAX, counter->row_words * sizeof *row);
        bool useful = true;
        for (size_t i = 0; useful && i < constraint_count; i++)
            useful = apply_constraint(counter, blocks, counter->left.multisets[multiset],
                                      constraints[i], row);
        useful_left[multiset / ROW_WORD_BITS] |= (uint16_t)(useful << multiset % ROW_WORD_BITS);
        for (size_t word = 0; word < counter->row_words; word++)
            useful_right[word] |= row[word];
    }
    keep_useful(&counter->left, useful_left);
    keep_useful(&counter->right, useful_right);
}

bool join_colors(struct counter *counter, struct position position)
{
    if (!number_multisets(&counter->left) || !number_multisets(&counter->right))
        return false;
    counter->row_words = counter->right.multiset_count / ROW_WORD_BITS + 1;
    counter->agreements = malloc((counter->left.multiset_count + 1) * counter->row_words *
                                 sizeof *counter->agreements);
    struct multiset_block *blocks = calloc(counter->row_words, sizeof *blocks);
    struct constraint *constraints = malloc((position.count + 1) * sizeof *constraints);
    const bool ok = counter->agreements && blocks && constraints;
    if (ok)
        fill_agreements(counter, blocks, constraints, list_constraints(position, constraints));
    free(blocks);
    free(constraints);
    return ok;
}
