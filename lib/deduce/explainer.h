/* Explains a position, a step at a time, in the order in which a person would see the steps. */
#ifndef DEDUCE_EXPLAINER_H
#define DEDUCE_EXPLAINER_H

#include "deduce/argument.h"

/* Valid until the explainer is next used. */
struct explained_step {
    const struct step *step;
    const struct argument *argument;
    const char *text; /* one line of whole sentences */

    /* New facts that, with the notes before the step, imply the notes after it. */
    int fact_count;
    struct fact facts[MAX_NOTED_FACTS];
};

/* Borrows the turns. NULL if there are too many codes or turns, or memory runs out. */
struct explainer *explainer_new(struct position position, struct problem *problem);
void explainer_free(struct explainer *explainer);

/* Takes the next step. False when none is left, as after a clash. */
bool explainer_next(struct explainer *explainer, struct explained_step *explained);

/* How many secrets the steps so far leave. If any, `first` is set to the lowest. */
uint32_t explainer_left(const struct explainer *explainer, struct code *first);

#endif
