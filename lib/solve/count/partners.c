/* Finds the right bins that complete a left one. */
#include <stdlib.h>

#include "base/array.h"
#include "base/minmax.h"
#include "solve/count/halves.h"

enum { LONG_ROW_WORDS = 64, MAX_KEPT_PARTNERS = 1 << 23 };

/* A pattern gets an index if it has at least one in so many of the multisets. */
enum { INDEXED_RATIO = 32, MIN_INDEXED_BINS = 16 };

static bool index_pattern(const struct counter *counter, struct pattern *pattern)
{
    pattern->row = calloc(counter->row_words, sizeof *pattern->row);
    pattern->bin_of = malloc(counter->right.multiset_count * sizeof *pattern->bin_of);
    if (!pattern->row || !pattern->bin_of)
        return false;
    for (uint32_t bin = pattern->first; bin < pattern->end; bin++) {
        row_add(pattern->row, counter->right.bins[bin].multiset);
        pattern->bin_of[counter->right.bins[bin].multiset] = bin;
    }
    return true;
}

bool index_patterns(struct counter *counter)
{
    const struct side *right = &counter->right;
    counter->patterns = calloc(counter->pattern_count + 1, sizeof *counter->patterns);
    if (!counter->patterns)
        return false;
    const uint32_t many = MIN_INDEXED_BINS + right->multiset_count / INDEXED_RATIO;
    for (uint32_t bin = 0; bin < right->bin_count;) {
        const uint32_t number = right->bins[bin].pattern;
        struct pattern *pattern = &counter->patterns[number];
        pattern->first = bin;
        while (bin < right->bin_count && right->bins[bin].pattern == number)
            bin++;
        pattern->end = bin;
        if (pattern->end - pattern->first >= many && !index_pattern(counter, pattern))
            return false;
    }
    return true;
}

/* `next` counts the words of the row. */
static size_t walk_row(const struct counter *counter, const struct pattern *pattern,
                       const uint64_t *row, struct partners *partners)
{
    size_t count = 0;
    size_t word = partners->next;
    for (; word < counter->row_words && count <= PARTNER_BATCH - ROW_WORD_BITS; word++) {
        const uint32_t *bin_of = &pattern->bin_of[word * ROW_WORD_BITS];
        for (uint64_t bits = row[word] & pattern->row[word]; bits; bits &= bits - 1)
            partners->found[count++] = bin_of[__builtin_ctzll(bits)];
    }
    partners->next = (uint32_t)word;
    return count;
}

/* `next` counts the bins of the pattern. */
static size_t test_bins(const struct counter *counter, const struct pattern *pattern,
                        const uint64_t *row, struct partners *partners)
{
    const struct bin *bins = counter->right.bins;
    size_t count = 0;
    uint32_t bin = pattern->first + partners->next;
    while (count == 0 && bin < pattern->end) {
        for (const uint32_t end = min(pattern->end, bin + PARTNER_BATCH); bin < end; bin++) {
            partners->found[count] = bin;
            count += row_has(row, bins[bin].multiset);
        }
    }
    partners->next = bin - pattern->first;
    return count;
}

bool partners_next(const struct counter *counter, struct partners *partners)
{
    const size_t left = (size_t)(partners->left - counter->left.bins);
    if (left < counter->kept_bins) {
        const uint32_t first = counter->kept_start[left] + partners->next;
        partners->bins = &counter->kept_partners[first];
        partners->count = counter->kept_start[left + 1] - first;
        partners->next += (uint32_t)partners->count;
        return partners->count > 0;
    }
    partners->bins = partners->found;
    const struct pattern *pattern = &counter->patterns[partners->left->pattern];
    const uint64_t *row = &counter->agreements[partners->left->multiset * counter->row_words];
    partners->count = pattern->row ? walk_row(counter, pattern, row, partners)
                                   : test_bins(counter, pattern, row, partners);
    return partners->count > 0;
}

bool keep_partners(struct counter *counter)
{
    if (counter->row_words < LONG_ROW_WORDS)
        return true;
    counter->kept_start = calloc(counter->left.bin_count + 1, sizeof *counter->kept_start);
    if (!counter->kept_start)
        return false;
    size_t capacity = 0;
    size_t count = 0;
    while (counter->kept_bins < counter->left.bin_count &&
           count + counter->right.multiset_count <= MAX_KEPT_PARTNERS) {
        uint32_t *kept = array_reserve(counter->kept_partners, &capacity,
                                       count + counter->right.multiset_count, sizeof *kept);
        if (!kept)
            return false;
        counter->kept_partners = kept;
        struct partners partners;
        partners_start(&partners, &counter->left.bins[counter->kept_bins]);
        for (; partners_next(counter, &partners); count += partners.count)
            memcpy(kept + count, partners.bins, partners.count * sizeof *kept);
        counter->kept_start[++counter->kept_bins] = (uint32_t)count;
    }
    return true;
}
