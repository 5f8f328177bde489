/* Lists the halves, and pairs them by their blacks. */
#include <stdlib.h>

#include "base/hash_table.h"
#include "solve/count/halves.h"

/* A key is a half's pattern so far, above four bits of blacks for each turn of a batch. */
enum { BATCH_TURNS = 11, BATCH_BITS = 4 * BATCH_TURNS };
_Static_assert(MAX_PEGS < 16 && MAX_LEFT_HALVES <= 1L << (64 - BATCH_BITS), "a key fits in a word");

struct turn_batch {
    uint64_t blacks[MAX_PEGS][MAX_BOARD_COLORS + 1]; /* that a peg earns, by its field */
    uint64_t wanted;
};

/* Sets the colours that each peg could have, by the turns that earned no black. */
static void find_possible_colors(struct position position, color_mask *possible)
{
    const struct rules *rules = position.rules;
    for (int peg = 0; peg < rules->pegs; peg++) {
        possible[peg] = color_bit(rules->colors) - 1;
        for (size_t i = 0; i < position.count; i++) {
            const struct turn *turn = &position.turns[i];
            if (scores_count_matches(rules) && score_equal(turn->score, score_of(0, 0)))
                possible[peg] &= ~code_colors(rules->pegs, &turn->guess);
            else if (score_blacks(turn->score) == 0)
                possible[peg] &= ~color_bit(turn->guess.peg[peg]);
        }
    }
}

/* Appends every half that has these first `peg` pegs, and no colour `used` after them. */
static void extend(struct side *side, const struct rules *rules, const color_mask *possible,
                   packed_colors start, int peg, color_mask used)
{
    for (color_mask rest = possible[side->first_peg + peg] & ~used; rest; rest &= rest - 1) {
        const int color = __builtin_ctzll(rest);
        const packed_colors colors = start | packed_peg(peg, color);
        if (peg + 1 < side->pegs)
            extend(side, rules, possible, colors, peg + 1,
                   used | (color_mask)rules->unique << color);
        else
            side->halves[side->half_count++] = (struct half){.colors = colors};
    }
}

static bool list_halves(struct side *side, const struct rules *rules, const color_mask *possible,
                        int first_peg, int pegs)
{
    struct rules narrow = *rules;
    narrow.pegs = pegs;
    *side = (struct side){.first_peg = first_peg, .pegs = pegs};
    side->halves = malloc((size_t)rules_code_count(&narrow) * sizeof *side->halves);
    if (!side->halves)
        return false;
    if (pegs == 0)
        side->halves[side->half_count++] = (struct half){0};
    else
        extend(side, rules, possible, 0, 0, 0);
    return true;
}

static struct turn_batch batch_from(struct position position, size_t first)
{
    struct turn_batch batch = {.wanted = 0};
    for (size_t i = 0; i < BATCH_TURNS && first + i < position.count; i++) {
        const struct turn *turn = &position.turns[first + i];
        const uint64_t one = UINT64_C(1) << 4 * i;
        batch.wanted += one * (unsigned)score_blacks(turn->score);
        for (int peg = 0; peg < position.rules->pegs; peg++)
            batch.blacks[peg][turn->guess.peg[peg] + 1] += one;
    }
    return batch;
}

static uint64_t blacks_of(const struct turn_batch *batch, const struct side *side,
                          const struct half *half)
{
    uint64_t blacks = 0;
    UNROLL
    for (int peg = 0; peg < HALF_PEGS; peg++)
        blacks += batch->blacks[side->first_peg + peg][packed_field(half->colors, peg)];
    return blacks;
}

static uint64_t key_of(const struct half *half, uint64_t blacks)
{
    return ((uint64_t)half->pattern << BATCH_BITS) + blacks;
}

/* Two halves earn fewer than 16 blacks in a turn, so no sum carries and equal keys are a match. */
static void refine(struct counter *counter, const struct turn_batch *batch,
                   struct hash_table *patterns, bool *matched)
{
    struct side *left = &counter->left;
    struct side *right = &counter->right;
    for (uint32_t i = 0; i < left->half_count; i++) {
        struct half *half = &left->halves[i];
        half->pattern = hash_table_add(patterns, key_of(half, blacks_of(batch, left, half)));
    }
    counter->pattern_count = patterns->count;

    uint32_t kept = 0;
    for (uint32_t i = 0; i < right->half_count; i++) {
        const struct half *half = &right->halves[i];
        const uint64_t lacking = batch->wanted - blacks_of(batch, right, half);
        const uint32_t pattern = hash_table_find(patterns, key_of(half, lacking));
        if (pattern != NOT_FOUND) {
            matched[pattern] = true;
            right->halves[kept] = *half;
            right->halves[kept++].pattern = pattern;
        }
    }
    right->half_count = kept;

    kept = 0;
    for (uint32_t i = 0; i < left->half_count; i++) {
        left->halves[kept] = left->halves[i];
        kept += matched[left->halves[i].pattern];
    }
    left->half_count = kept;
}

/* A turn's blacks are a linear equation in "this peg has this colour". Only independent turns need
 * joining, so a game of any length costs no more than one of a few hundred turns. Elimination
 * modulo 11 is exact, because two numbers of blacks that agree modulo 11 are equal. */
enum { MODULUS = 11, MAX_TERMS = MAX_PEGS * MAX_BOARD_COLORS + 1 };
_Static_assert((int)MODULUS > MAX_PEGS, "the modulus must exceed any number of blacks");

/* Each term's equation, if it has one, has a 1 there, where all the others have 0. The last
 * term is the number of blacks. */
struct equations {
    int terms;
    uint8_t of[MAX_TERMS][MAX_TERMS];
};

/* What is left of the turn's equation once the known ones are taken away. */
static void reduce(const struct equations *known, const struct rules *rules,
                   const struct turn *turn, uint8_t *rest)
{
    const int blacks = known->terms - 1;
    int sum[MAX_TERMS] = {0};
    for (int term = 0; term < known->terms; term++)
        sum[term] = (MODULUS - score_blacks(turn->score)) * known->of[blacks][term];
    sum[blacks] += score_blacks(turn->score);
    for (int peg = 0; peg < rules->pegs; peg++) {
        const int own = peg * rules->colors + turn->guess.peg[peg];
        sum[own]++;
        for (int term = 0; term < known->terms; term++)
            sum[term] += (MODULUS - 1) * known->of[own][term];
    }
    for (int term = 0; term < known->terms; term++)
        rest[term] = (uint8_t)(sum[term] % MODULUS);
}

static void add_equation(struct equations *known, const uint8_t *rest, int pivot)
{
    int inverse = 1;
    while (inverse * rest[pivot] % MODULUS != 1)
        inverse++;
    for (int row = 0; row < known->terms; row++) {
        uint8_t *equation = known->of[row];
        const int times = inverse * (row == pivot ? 1 : (MODULUS - 1) * equation[pivot]);
        for (int term = 0; times > 0 && term < known->terms; term++)
            equation[term] = (uint8_t)((equation[term] + times * rest[term]) % MODULUS);
    }
}

/* Writes at most MAX_TERMS turns whose blacks imply those of all, and returns how many. */
static size_t independent_turns(struct position position, struct turn *independent)
{
    struct equations known;
    known.terms = position.rules->pegs * position.rules->colors + 1;
    memset(known.of, 0, (size_t)known.terms * sizeof *known.of);
    size_t count = 0;
    for (size_t i = 0; i < position.count; i++) {
        uint8_t rest[MAX_TERMS];
        reduce(&known, position.rules, &position.turns[i], rest);
        int pivot = 0;
        while (pivot < known.terms && rest[pivot] == 0)
            pivot++;
        if (pivot < known.terms) {
            add_equation(&known, rest, pivot);
            independent[count++] = position.turns[i];
        }
    }
    return count;
}

bool join_blacks(struct counter *counter, struct position position)
{
    const struct rules *rules = position.rules;
    color_mask possible[MAX_PEGS] = {0};
    find_possible_colors(position, possible);
    struct turn independent[MAX_TERMS];
    if (position.count > BATCH_TURNS)
        position = (struct position){rules, independent, independent_turns(position, independent)};

    const int middle = rules->pegs / 2;
    bool ok = list_halves(&counter->left, rules, possible, 0, middle) &&
              list_halves(&counter->right, rules, possible, middle, rules->pegs - middle);
    counter->pattern_count = 1;
    for (size_t i = 0; ok && i < position.count && counter->left.half_count > 0; i += BATCH_TURNS) {
        const struct turn_batch batch = batch_from(position, i);
        struct hash_table patterns = {0};
        bool *matched = calloc(counter->left.half_count, sizeof *matched);
        ok = hash_table_reserve(&patterns, counter->left.half_count) && matched;
        if (ok)
            refine(counter, &batch, &patterns, matched);
        hash_table_free(&patterns);
        free(matched);
    }
    return ok;
}
