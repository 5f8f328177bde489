/* Puts an argument into sentences. */
#ifndef DEDUCE_WORDING_H
#define DEDUCE_WORDING_H

#include "deduce/argument.h"
#include "deduce/phrases.h"

/* What the reader has before a step. */
struct background {
    const struct turn *turns;
    const struct code_notes *notes;
    const struct bound_source *bound_sources; /* one for each colour */
};

void say_argument(struct prose *prose, const struct background *background, const struct step *step,
                  const struct argument *argument);

/* "1234 and 1243". */
void say_codes(struct prose *prose, const struct code *codes, int count);

#endif
