/* Brings codes out of a census: in order, all at once, or by chance. */
#include "solve/census/join.h"

enum { MARK_WORDS = MAX_HALVES / 64 + 1 };

/* Sets a bit for each right half that completes the cell. */
static void mark_endings(const struct census *census, const struct cell *left, uint64_t *marks)
{
    uint32_t partners[MAX_MIXES];
    const size_t count = join_partners(census, left, partners);
    for (size_t i = 0; i < count; i++) {
        const struct cell *right = &census->right.cells[partners[i]];
        const uint32_t *members = &census->right.members[right->first];
        for (uint32_t j = 0; j < right->size; j++)
            marks[members[j] / 64] |= UINT64_C(1) << members[j] % 64;
    }
}

static void visit_from(const struct census *census, uint64_t skip, census_visit *visit,
                       void *context)
{
    uint64_t marks[MARK_WORDS];
    const size_t words = census->right.half_count / 64 + 1;
    for (uint32_t i = 0; i < census->left.half_count; i++) {
        const struct half *left = &census->left.halves[i];
        const struct cell *cell = &census->left.cells[left->cell];
        if (skip >= cell->endings) {
            skip -= cell->endings;
            continue;
        }
        memset(marks, 0, words * sizeof *marks);
        mark_endings(census, cell, marks);
        for (size_t word = 0; word < words; word++) {
            for (uint64_t bits = marks[word]; bits; bits &= bits - 1) {
                const size_t right = word * 64 + (size_t)__builtin_ctzll(bits);
                if (skip > 0)
                    skip--;
                else if (!visit(context, join_halves(census, left, &census->right.halves[right])))
                    return;
            }
        }
    }
}

void census_each(const struct census *census, census_visit *visit, void *context)
{
    visit_from(census, 0, visit, context);
}

static bool take_one(void *context, struct code code)
{
    *(struct code *)context = code;
    return false;
}

bool census_nth(const struct census *census, uint64_t rank, struct code *code)
{
    visit_from(census, rank, take_one, code);
    return rank < census->count;
}

static struct code *list_pairs(const struct census *census, const struct cell *left,
                               const struct cell *right, struct code *codes)
{
    for (uint32_t i = 0; i < left->size; i++)
        for (uint32_t j = 0; j < right->size; j++)
            *codes++ = join_halves(census, cell_half(&census->left, left, i),
                                   cell_half(&census->right, right, j));
    return codes;
}

void census_list(const struct census *census, struct code *codes)
{
    uint32_t partners[MAX_MIXES];
    for (uint32_t i = 0; i < census->left.cell_count; i++) {
        const struct cell *left = &census->left.cells[i];
        const size_t count = left->endings > 0 ? join_partners(census, left, partners) : 0;
        for (size_t j = 0; j < count; j++)
            codes = list_pairs(census, left, &census->right.cells[partners[j]], codes);
    }
}

/* A place among the codes, taken a pair of cells at a time. It only moves forwards. */
struct cursor {
    const struct cell *left;
    uint64_t left_start, pair_start; /* the codes before this left cell, and before this pair */
    bool opened;                     /* the partners are this left cell's */
    size_t partner;
    uint32_t partners[MAX_MIXES];
};

static struct code seek(const struct census *census, struct cursor *at, uint64_t place)
{
    for (; place >= at->left_start + (uint64_t)at->left->size * at->left->endings; at->left++) {
        at->left_start += (uint64_t)at->left->size * at->left->endings;
        at->opened = false;
    }
    if (!at->opened) {
        join_partners(census, at->left, at->partners);
        at->opened = true;
        at->partner = 0;
        at->pair_start = at->left_start;
    }
    const uint32_t lefts = at->left->size;
    const struct cell *right = &census->right.cells[at->partners[at->partner]];
    while (place >= at->pair_start + (uint64_t)lefts * right->size) {
        at->pair_start += (uint64_t)lefts * right->size;
        right = &census->right.cells[at->partners[++at->partner]];
    }
    const uint32_t offset = (uint32_t)(place - at->pair_start);
    return join_halves(census, cell_half(&census->left, at->left, offset % lefts),
                       cell_half(&census->right, right, offset / lefts));
}

/* Takes one code from each of `count` equal stretches, and shuffles them as they come. */
void census_sample(const struct census *census, struct random *random, struct code *codes,
                   size_t count)
{
    struct cursor cursor = {.left = census->left.cells};
    for (size_t i = 0; i < count; i++) {
        const uint64_t place = (i * census->count + random_below(random, census->count)) / count;
        const size_t other = random_below(random, i + 1);
        if (other != i)
            codes[i] = codes[other];
        codes[other] = seek(census, &cursor, place);
    }
}
