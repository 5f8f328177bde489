/* Brings codes out of a counter, in order or by chance, and finds what holds for all of them. */
#include <stdlib.h>

#include "solve/count/halves.h"

enum { MARK_WORDS = MAX_HALVES / 64 + 1, SUMMARY_WORDS = MARK_WORDS / 64 + 1 };

/* A bit for each right half, and a bit for each word of those that may be in use. */
struct half_marks {
    uint64_t summary[SUMMARY_WORDS];
    uint64_t words[MARK_WORDS];
};

static void mark_completions(const struct counter *counter, const struct half *left,
                             struct half_marks *marks)
{
    /* With more marks than words, it is quicker to call every word used than to note each. */
    const uint32_t words = counter->right.half_count / 64 + 1;
    const bool dense = counter->left.bins[left->bin].completions > words;
    for (uint32_t word = 0; dense && word < words; word += 64)
        marks->summary[word / 64] =
            words - word < 64 ? (UINT64_C(1) << (words - word)) - 1 : UINT64_MAX;
    const color_mask taken = packed_color_mask(left->colors) & counter->spare;
    struct partners partners;
    partners_start(&partners, &counter->left.bins[left->bin]);
    while (partners_next(counter, &partners)) {
        for (size_t i = 0; i < partners.count; i++) {
            const struct bin *right = &counter->right.bins[partners.bins[i]];
            for (uint32_t j = right->first; j < right->first + right->size; j++) {
                if (taken && packed_color_mask(counter->right.members[j]) & taken)
                    continue;
                const uint32_t place = counter->right.places[j];
                row_add(marks->words, place);
                if (!dense)
                    row_add(marks->summary, place / 64);
            }
        }
    }
}

/* Clears the lowest bit of a word that has one, and returns its number. */
static size_t take_bit(uint64_t *word)
{
    const int bit = __builtin_ctzll(*word);
    *word &= *word - 1;
    return (size_t)bit;
}

void counter_each(const struct counter *counter, uint64_t skip, code_visitor *visit, void *context)
{
    struct half_marks marks;
    const size_t words = counter->right.half_count / 64 + 1;
    memset(marks.summary, 0, sizeof marks.summary);
    memset(marks.words, 0, words * sizeof *marks.words);
    for (uint32_t i = 0; i < counter->left.half_count; i++) {
        const struct half *left = &counter->left.halves[i];
        const struct bin *bin = &counter->left.bins[left->bin];
        if (skip >= bin->completions) {
            skip -= bin->completions;
            continue;
        }
        mark_completions(counter, left, &marks);
        for (size_t high = 0; high <= words / 64; high++) {
            while (marks.summary[high]) {
                const size_t word = high * 64 + take_bit(&marks.summary[high]);
                uint64_t bits = marks.words[word];
                marks.words[word] = 0;
                while (bits) {
                    const struct half *right = &counter->right.halves[word * 64 + take_bit(&bits)];
                    if (skip > 0)
                        skip--;
                    else if (!visit(context, join_halves(counter, left->colors, right->colors)))
                        return;
                }
            }
        }
    }
}

/* Gives the spare pegs of a shape the colours that `choice` picks out of those that are vacant. */
static packed_colors color_shape(color_mask spare, color_mask vacant, packed_colors shape,
                                 uint32_t choice)
{
    packed_colors colors = 0;
    for (int peg = 0; packed_field(shape, peg); peg++) {
        int color = packed_color(shape, peg);
        if (spare >> color & 1) {
            const uint32_t choices = (uint32_t)__builtin_popcountll(vacant);
            color_mask rest = vacant;
            for (uint32_t skipped = 0; skipped < choice % choices; skipped++)
                rest &= rest - 1;
            color = __builtin_ctzll(rest);
            vacant &= ~color_bit(color);
            choice /= choices;
        }
        colors |= packed_peg(peg, color);
    }
    return colors;
}

/* One of the codes that a left half makes with a partner: `index` is below partner_completions().
 */
static inline struct code complete_half(const struct counter *counter, packed_colors left,
                                        const struct bin *right, uint32_t index)
{
    const packed_colors *shapes = &counter->right.members[right->first];
    if (right->spare_pegs == 0)
        return join_halves(counter, left, shapes[index]);
    return join_halves(counter, left,
                       color_shape(counter->spare, counter->spare & ~packed_color_mask(left),
                                   shapes[index % right->shapes], index / right->shapes));
}

/* A place among the codes, taken a pair of bins at a time. It only moves forwards. */
struct code_cursor {
    const struct bin *left;
    uint64_t left_start, pair_start; /* the codes before this left bin, and before this pair */
    struct partners partners; /* of an earlier left bin, until a code of this one is wanted */
    size_t partner;
};

static struct code seek(const struct counter *counter, struct code_cursor *at, uint64_t place)
{
    for (; place >= at->left_start + (uint64_t)at->left->size * at->left->completions; at->left++)
        at->left_start += (uint64_t)at->left->size * at->left->completions;
    if (at->partners.left != at->left) {
        partners_start(&at->partners, at->left);
        at->partner = 0;
        at->pair_start = at->left_start;
    }
    const uint64_t lefts = at->left->size;
    for (;; at->partner++) {
        if (at->partner == at->partners.count) {
            partners_next(counter, &at->partners);
            at->partner = 0;
        }
        const struct bin *right = &counter->right.bins[at->partners.bins[at->partner]];
        const uint64_t offset = place - at->pair_start;
        const uint64_t codes = lefts * partner_completions(counter, at->left, right);
        if (offset < codes)
            return complete_half(counter, counter->left.members[at->left->first + offset % lefts],
                                 right, (uint32_t)(offset / lefts));
        at->pair_start += codes;
    }
}

/* Takes one code from each of `count` equal ranges, and shuffles them as they come. */
void counter_sample(const struct counter *counter, struct random *random, struct code *codes,
                    size_t count)
{
    struct code_cursor cursor = {.left = counter->left.bins};
    for (size_t i = 0; i < count; i++) {
        const uint64_t place = (i * counter->count + random_below(random, counter->count)) / count;
        const size_t other = (size_t)random_below(random, i + 1);
        if (other != i)
            codes[i] = codes[other];
        codes[other] = seek(counter, &cursor, place);
    }
}

/* Adds to each peg's set the colours that the bin's halves give it, and returns the colours that
 * all of them have. */
static color_mask note_colors(const struct side *side, const struct bin *bin, color_mask *colors)
{
    color_mask shared = ~(color_mask)0;
    for (uint32_t i = bin->first; i < bin->first + bin->size; i++) {
        color_mask used = 0;
        for (int peg = 0; peg < side->pegs; peg++) {
            const color_mask color = color_bit((int)packed_field(side->members[i], peg)) >> 1;
            colors[side->first_peg + peg] |= color;
            used |= color;
        }
        shared &= used;
    }
    return shared;
}

/* Two bins may use up the spare colours between them. If they make no code, they rule nothing out.
 */
static color_mask shared_by_pair(const struct counter *counter, const struct bin *left,
                                 const struct bin *right)
{
    if (!counter->spare)
        return 0;
    const int unused =
        __builtin_popcountll(counter->spare) - (int)(left->spare_pegs + right->spare_pegs);
    return unused > 0 ? 0 : unused == 0 ? counter->spare : ~(color_mask)0;
}

bool counter_facts(const struct counter *counter, struct facts *facts)
{
    color_mask *right_shared = calloc(counter->right.bin_count + 1, sizeof *right_shared);
    if (!right_shared)
        return false;
    const color_mask all = color_bit(counter->rules.colors) - 1;
    *facts = (struct facts){.absent = all, .present = all};
    color_mask colors[MAX_PEGS] = {0};
    for (uint32_t i = 0; i < counter->right.bin_count; i++)
        if (counter->right.bins[i].used)
            right_shared[i] = note_colors(&counter->right, &counter->right.bins[i], colors);

    struct partners partners;
    for (uint32_t i = 0; i < counter->left.bin_count; i++) {
        const struct bin *left = &counter->left.bins[i];
        if (!left->used)
            continue;
        const color_mask shared = note_colors(&counter->left, left, colors);
        partners_start(&partners, left);
        while (facts->present & ~shared && partners_next(counter, &partners))
            for (size_t j = 0; j < partners.count; j++)
                facts->present &=
                    shared | right_shared[partners.bins[j]] |
                    shared_by_pair(counter, left, &counter->right.bins[partners.bins[j]]);
    }
    free(right_shared);

    for (int peg = 0; peg < MAX_PEGS; peg++) {
        facts->absent &= ~colors[peg];
        facts->fixed[peg] =
            __builtin_popcountll(colors[peg]) == 1 ? __builtin_ctzll(colors[peg]) : -1;
    }
    return true;
}
