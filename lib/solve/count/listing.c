/* Brings codes out of a counter: in order, all at once, or by chance. */
#include "solve/count/halves.h"

enum { MARK_WORDS = MAX_HALVES / 64 + 1 };

/* Sets a bit for each right half that completes the bin. */
static void mark_completions(const struct counter *counter, const struct bin *left, uint64_t *marks)
{
    uint32_t partners[MAX_MULTISETS];
    const size_t count = join_partners(counter, left, partners);
    for (size_t i = 0; i < count; i++) {
        const struct bin *right = &counter->right.bins[partners[i]];
        const uint32_t *by_bin = &counter->right.by_bin[right->first];
        for (uint32_t j = 0; j < right->size; j++)
            marks[by_bin[j] / 64] |= UINT64_C(1) << by_bin[j] % 64;
    }
}

static void visit_from(const struct counter *counter, uint64_t skip, counter_visit *visit,
                       void *context)
{
    uint64_t marks[MARK_WORDS];
    const size_t words = counter->right.half_count / 64 + 1;
    for (uint32_t i = 0; i < counter->left.half_count; i++) {
        const struct half *left = &counter->left.halves[i];
        const struct bin *bin = &counter->left.bins[left->bin];
        if (skip >= bin->completions) {
            skip -= bin->completions;
            continue;
        }
        memset(marks, 0, words * sizeof *marks);
        mark_completions(counter, bin, marks);
        for (size_t word = 0; word < words; word++) {
            for (uint64_t bits = marks[word]; bits; bits &= bits - 1) {
                const size_t right = word * 64 + (size_t)__builtin_ctzll(bits);
                if (skip > 0)
                    skip--;
                else if (!visit(context, join_halves(counter, left, &counter->right.halves[right])))
                    return;
            }
        }
    }
}

void counter_each(const struct counter *counter, counter_visit *visit, void *context)
{
    visit_from(counter, 0, visit, context);
}

static bool take_one(void *context, struct code code)
{
    *(struct code *)context = code;
    return false;
}

bool counter_nth(const struct counter *counter, uint64_t rank, struct code *code)
{
    visit_from(counter, rank, take_one, code);
    return rank < counter->count;
}

static struct code *list_pairs(const struct counter *counter, const struct bin *left,
                               const struct bin *right, struct code *codes)
{
    for (uint32_t i = 0; i < left->size; i++)
        for (uint32_t j = 0; j < right->size; j++)
            *codes++ = join_halves(counter, bin_half(&counter->left, left, i),
                                   bin_half(&counter->right, right, j));
    return codes;
}

void counter_list(const struct counter *counter, struct code *codes)
{
    uint32_t partners[MAX_MULTISETS];
    for (uint32_t i = 0; i < counter->left.bin_count; i++) {
        const struct bin *left = &counter->left.bins[i];
        const size_t count = left->completions > 0 ? join_partners(counter, left, partners) : 0;
        for (size_t j = 0; j < count; j++)
            codes = list_pairs(counter, left, &counter->right.bins[partners[j]], codes);
    }
}

/* A place among the codes, taken a pair of bins at a time. It only moves forwards. */
struct code_cursor {
    const struct bin *left;
    uint64_t left_start, pair_start; /* the codes before this left bin, and before this pair */
    bool opened;                     /* the partners are this left bin's */
    size_t partner;
    uint32_t partners[MAX_MULTISETS];
};

static struct code seek(const struct counter *counter, struct code_cursor *at, uint64_t place)
{
    for (; place >= at->left_start + (uint64_t)at->left->size * at->left->completions; at->left++) {
        at->left_start += (uint64_t)at->left->size * at->left->completions;
        at->opened = false;
    }
    if (!at->opened) {
        join_partners(counter, at->left, at->partners);
        at->opened = true;
        at->partner = 0;
        at->pair_start = at->left_start;
    }
    const uint32_t lefts = at->left->size;
    const struct bin *right = &counter->right.bins[at->partners[at->partner]];
    while (place >= at->pair_start + (uint64_t)lefts * right->size) {
        at->pair_start += (uint64_t)lefts * right->size;
        right = &counter->right.bins[at->partners[++at->partner]];
    }
    const uint32_t offset = (uint32_t)(place - at->pair_start);
    return join_halves(counter, bin_half(&counter->left, at->left, offset % lefts),
                       bin_half(&counter->right, right, offset / lefts));
}

/* Takes one code from each of `count` equal stretches, and automorphisms them as they come. */
void counter_sample(const struct counter *counter, struct random *random, struct code *codes,
                    size_t count)
{
    struct code_cursor cursor = {.left = counter->left.bins};
    for (size_t i = 0; i < count; i++) {
        const uint64_t place = (i * counter->count + random_below(random, counter->count)) / count;
        const size_t other = random_below(random, i + 1);
        if (other != i)
            codes[i] = codes[other];
        codes[other] = seek(counter, &cursor, place);
    }
}
