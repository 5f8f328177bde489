/* Tells quickly whether some turns add to the notes.
 *
 * They add nothing if each thing that the notes leave possible, such as "3 is first" or "there are
 * as many as two 5s", has a witness: a live secret that has it and fits the turns. A witness is
 * usually found in the first few words, where intersecting the turns' sets would read them all. */
#ifndef DEDUCE_WITNESSES_H
#define DEDUCE_WITNESSES_H

#include "deduce/code_sets.h"

struct possibility {
    struct fact_set holds;
    uint32_t *words; /* those of the live set in which it holds for some secret */
    uint32_t count;
};

struct witnesses {
    const uint64_t *live;
    uint32_t *words;
    int count;
    struct possibility at[MAX_NOTED_FACTS];
};

/* False when memory runs out. */
bool witnesses_init(struct witnesses *witnesses, const struct code_sets *sets);
void witnesses_free(struct witnesses *witnesses);

/* Borrows the secrets that the notes allow. */
void witnesses_start(struct witnesses *witnesses, const struct code_sets *sets,
                     const struct code_notes *notes, const uint64_t *live);

/* Whether every possibility has a witness that is in all the sets. */
bool witnesses_found(struct witnesses *witnesses, const uint64_t *const *fitting, int count);

#endif
