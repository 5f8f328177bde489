#include "deduce/witnesses.h"

#include <stdlib.h>

bool witnesses_init(struct witnesses *witnesses, const struct code_sets *sets)
{
    const size_t most = (size_t)sets->rules->colors * ((size_t)sets->rules->pegs + 2);
    witnesses->words = malloc(most * sets->words * sizeof *witnesses->words);
    return witnesses->words;
}

void witnesses_free(struct witnesses *witnesses)
{
    free(witnesses->words);
}

static void add(struct witnesses *witnesses, const struct code_sets *sets, struct fact fact)
{
    const struct fact_set holds = set_of_fact(sets, fact);
    const uint64_t *live = witnesses->live;
    uint32_t *words = witnesses->words + (size_t)witnesses->count * sets->words;
    uint32_t count = 0;
    for (size_t i = 0, end = sets->words; i < end; i++)
        if (live[i] && live[i] & (holds.set[i] ^ holds.flip))
            words[count++] = (uint32_t)i;
    witnesses->at[witnesses->count++] = (struct possibility){holds, words, count};
}

void witnesses_start(struct witnesses *witnesses, const struct code_sets *sets,
                     const struct code_notes *notes, const uint64_t *live)
{
    witnesses->live = live;
    witnesses->count = 0;
    for (int color = 0; color < sets->rules->colors; color++) {
        if (notes->least[color] < notes->most[color]) {
            add(witnesses, sets, fact_of(FACT_AT_LEAST, color, notes->most[color]));
            add(witnesses, sets, fact_of(FACT_AT_MOST, color, notes->least[color]));
        }
        for (int peg = 0; peg < sets->rules->pegs; peg++)
            if (notes->allowed[peg] >> color & 1)
                add(witnesses, sets, fact_of(FACT_FIXED, color, peg));
    }
}

static bool has_witness(struct possibility *possibility, const uint64_t *live,
                        const uint64_t *const *fitting, int count)
{
    for (uint32_t at = 0; at < possibility->count; at++) {
        const uint32_t word = possibility->words[at];
        uint64_t secrets = live[word] & (possibility->holds.set[word] ^ possibility->holds.flip);
        for (int i = 0; secrets && i < count; i++)
            secrets &= fitting[i][word];
        if (secrets) {
            /* Words that give witnesses move forward, and stay in the cache. */
            possibility->words[at] = possibility->words[at / 2];
            possibility->words[at / 2] = word;
            return true;
        }
    }
    return false;
}

bool witnesses_found(struct witnesses *witnesses, const uint64_t *const *fitting, int count)
{
    for (int i = 0; i < witnesses->count; i++) {
        if (!has_witness(&witnesses->at[i], witnesses->live, fitting, count)) {
            /* Similar turns are likely to rule out the same thing. */
            const struct possibility missing = witnesses->at[i];
            witnesses->at[i] = witnesses->at[0];
            witnesses->at[0] = missing;
            return false;
        }
    }
    return true;
}
