/* Lists the halves, and pairs them by their blacks. */
#include "solve/census/join.h"
#include "solve/census/numbering.h"

/* A key is a half's pattern so far, above four bits of blacks for each turn of a batch. */
enum { BATCH_TURNS = 11, BATCH_BITS = 4 * BATCH_TURNS };

struct batch {
    uint64_t earned[MAX_PEGS][MAX_COLORS]; /* by a peg of that colour */
    uint64_t wanted;
};

/* Appends every half that starts with the first `peg` pegs of this one, and has no colour `used`
 * after them. */
static void extend(struct side *side, const struct rules *rules, struct half start, int peg,
                   unsigned used)
{
    for (int color = 0; color < rules->colors; color++) {
        if (used >> color & 1)
            continue;
        struct half *half = &side->halves[side->half_count];
        *half = start;
        half->peg[peg] = (uint8_t)color;
        if (peg + 1 < side->pegs)
            extend(side, rules, *half, peg + 1, used | (unsigned)rules->unique << color);
        else
            side->half_count++;
    }
}

static bool list_halves(struct side *side, const struct rules *rules, int first_peg, int pegs)
{
    struct rules narrow = *rules;
    narrow.pegs = pegs;
    *side = (struct side){.first_peg = first_peg, .pegs = pegs};
    side->halves = malloc(rules_code_count(&narrow) * sizeof *side->halves);
    if (!side->halves)
        return false;
    if (pegs == 0)
        side->halves[side->half_count++] = (struct half){0};
    else
        extend(side, rules, (struct half){0}, 0, 0);
    return true;
}

static struct batch batch_from(struct position position, size_t first)
{
    struct batch batch = {.wanted = 0};
    for (size_t i = 0; i < BATCH_TURNS && first + i < position.count; i++) {
        const struct turn *turn = &position.turns[first + i];
        const uint64_t one = UINT64_C(1) << 4 * i;
        batch.wanted += one * (unsigned)score_blacks(turn->score);
        for (int peg = 0; peg < position.rules->pegs; peg++)
            batch.earned[peg][turn->guess.peg[peg]] += one;
    }
    return batch;
}

static uint64_t blacks_of(const struct batch *batch, const struct side *side,
                          const struct half *half)
{
    uint64_t blacks = 0;
    for (int peg = 0; peg < side->pegs; peg++)
        blacks += batch->earned[side->first_peg + peg][half->peg[peg]];
    return blacks;
}

static uint64_t key_of(const struct half *half, uint64_t blacks)
{
    return ((uint64_t)half->pattern << BATCH_BITS) + blacks;
}

/* Two halves earn at most ten blacks in a turn, so no sum carries and equal keys are a match. */
static void refine(struct census *census, const struct batch *batch, struct numbering *patterns,
                   bool *matched)
{
    struct side *left = &census->left;
    struct side *right = &census->right;
    for (uint32_t i = 0; i < left->half_count; i++) {
        struct half *half = &left->halves[i];
        half->pattern = numbering_add(patterns, key_of(half, blacks_of(batch, left, half)));
    }
    census->pattern_count = patterns->count;

    uint32_t kept = 0;
    for (uint32_t i = 0; i < right->half_count; i++) {
        const struct half *half = &right->halves[i];
        const uint64_t lacking = batch->wanted - blacks_of(batch, right, half);
        const uint32_t pattern = numbering_find(patterns, key_of(half, lacking));
        if (pattern != UNNUMBERED) {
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

bool join_patterns(struct census *census, struct position position)
{
    const struct rules *rules = position.rules;
    struct turn telling[MAX_TELLING];
    if (position.count > BATCH_TURNS)
        position = (struct position){rules, telling, telling_turns(position, telling)};

    const int middle = rules->pegs / 2;
    bool ok = list_halves(&census->left, rules, 0, middle) &&
              list_halves(&census->right, rules, middle, rules->pegs - middle);
    census->pattern_count = 1;
    for (size_t i = 0; ok && i < position.count && census->left.half_count > 0; i += BATCH_TURNS) {
        const struct batch batch = batch_from(position, i);
        struct numbering patterns;
        bool *matched = calloc(census->left.half_count, sizeof *matched);
        ok = numbering_init(&patterns, census->left.half_count) && matched;
        if (ok)
            refine(census, &batch, &patterns, matched);
        numbering_free(&patterns);
        free(matched);
    }
    return ok;
}
