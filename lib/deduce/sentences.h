/* Puts an argument into sentences, by filling in the fields of its phrases. */
#ifndef DEDUCE_SENTENCES_H
#define DEDUCE_SENTENCES_H

#include "deduce/argument.h"
#include "deduce/phrases.h"

/* Each sentence ends in ". ". `sources` has one for each colour. */
void say_argument(struct prose *prose, const struct turn *turns, const struct bound_source *sources,
                  const struct step *step, const struct argument *argument);

#endif
