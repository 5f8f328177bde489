/* Finds which left and right mixes agree: together they give every turn its black + white. */
#include "base/vector.h"
#include "solve/census/join.h"
#include "solve/census/numbering.h"

_Static_assert(LANES == ROW_WORD_BITS, "a vector of right mixes fills one word of a row");

/* A code must have `matches` pegs in common with the mix. */
struct demand {
    uint64_t mix;
    int matches;
};

/* The right mixes of one word of a row. */
struct block {
    uint8_t pegs[MAX_COLORS][LANES];
};

static bool number_mixes(struct side *side)
{
    struct numbering mixes;
    if (!numbering_init(&mixes, side->half_count < MAX_MIXES ? side->half_count : MAX_MIXES)) {
        numbering_free(&mixes);
        return false;
    }
    for (uint32_t i = 0; i < side->half_count; i++) {
        struct half *half = &side->halves[i];
        half->mix = (uint16_t)numbering_add(&mixes, mix_of(half->peg, side->pegs));
    }
    side->mixes = mixes.keys;
    side->mix_count = mixes.count;
    free(mixes.slots);
    return true;
}

static int compare_demands(const void *first, const void *second)
{
    const struct demand *a = first;
    const struct demand *b = second;
    return a->mix == b->mix ? a->matches - b->matches : a->mix < b->mix ? -1 : 1;
}

/* Writes the distinct demands, at most one more than the turns, and returns how many. */
static size_t list_demands(struct position position, struct demand *demands)
{
    const int pegs = position.rules->pegs;
    for (size_t i = 0; i < position.count; i++) {
        const struct turn *turn = &position.turns[i];
        demands[i] = (struct demand){mix_of(turn->guess.peg, pegs),
                                     score_blacks(turn->score) + score_whites(turn->score)};
    }
    qsort(demands, position.count, sizeof *demands, compare_demands);
    size_t count = 0;
    for (size_t i = 0; i < position.count; i++)
        if (count == 0 || compare_demands(&demands[count - 1], &demands[i]) != 0)
            demands[count++] = demands[i];

    /* A code has no repeat if one peg of each colour matches all of it. */
    if (position.rules->unique)
        demands[count++] = (struct demand){ONE_OF_EACH, pegs};
    return count;
}

/* Clears the bits of the right mixes that fail a demand. False if none is left. */
static bool meet_demand(const struct census *census, const struct block *blocks, uint64_t left,
                        struct demand demand, uint16_t *row)
{
    lanes unmatched[MAX_COLORS];
    int colors[MAX_COLORS];
    int count = 0;
    const int lacking = demand.matches - mix_matches(left, demand.mix);
    for (int color = 0; color < census->rules.colors; color++) {
        const int spare = mix_pegs(demand.mix, color) - mix_pegs(left, color);
        unmatched[count] = lanes_all((uint8_t)spare);
        colors[count] = color;
        count += spare > 0;
    }
    if (lacking < 0 || lacking > census->right.pegs) {
        memset(row, 0, census->row_words * sizeof *row);
        return false;
    }
    unsigned any = 0;
    for (size_t word = 0; word < census->row_words; word++) {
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
        kept += row_has(useful, side->halves[i].mix);
    }
    side->half_count = kept;
}

static void fill_agreements(struct census *census, struct block *blocks,
                            const struct demand *demands, size_t demand_count)
{
    for (uint32_t mix = 0; mix < census->right.mix_count; mix++)
        for (int color = 0; color < MAX_COLORS; color++)
            blocks[mix / LANES].pegs[color][mix % LANES] =
                mix_pegs(census->right.mixes[mix], color);

    uint16_t useful_left[MAX_MIXES / ROW_WORD_BITS + 1] = {0};
    uint16_t useful_right[MAX_MIXES / ROW_WORD_BITS + 1] = {0};
    for (uint32_t mix = 0; mix < census->left.mix_count; mix++) {
        uint16_t *row = &census->agreements[mix * census->row_words];
        memset(row, UINT8_MAX, census->row_words * sizeof *row);
        bool useful = true;
        for (size_t i = 0; useful && i < demand_count; i++)
            useful = meet_demand(census, blocks, census->left.mixes[mix], demands[i], row);
        useful_left[mix / ROW_WORD_BITS] |= (uint16_t)(useful << mix % ROW_WORD_BITS);
        for (size_t word = 0; word < census->row_words; word++)
            useful_right[word] |= row[word];
    }
    keep_useful(&census->left, useful_left);
    keep_useful(&census->right, useful_right);
}

bool join_mixes(struct census *census, struct position position)
{
    if (!number_mixes(&census->left) || !number_mixes(&census->right))
        return false;
    census->row_words = census->right.mix_count / ROW_WORD_BITS + 1;
    census->agreements =
        malloc((census->left.mix_count + 1) * census->row_words * sizeof *census->agreements);
    struct block *blocks = calloc(census->row_words, sizeof *blocks);
    struct demand *demands = malloc((position.count + 1) * sizeof *demands);
    const bool ok = census->agreements && blocks && demands;
    if (ok)
        fill_agreements(census, blocks, demands, list_demands(position, demands));
    free(blocks);
    free(demands);
    return ok;
}
