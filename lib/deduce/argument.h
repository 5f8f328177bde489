/* The chain of inferences that leads a person from the notes to the results of a step.
 *
 * The step says what is true; this finds out why. It applies the rules of inference.h. For a fact
 * that they miss, it supposes the opposite and looks for a clash. Then it drops every inference
 * that leads to nothing worth saying. */
#ifndef DEDUCE_ARGUMENT_H
#define DEDUCE_ARGUMENT_H

#include "deduce/cases.h"

enum { MAX_INFERENCES = 96 };

/* A supposition runs from REASON_SUPPOSE over a clash to REASON_REFUTED. */
struct argument {
    int count;
    struct inference at[MAX_INFERENCES];
    bool has_cases;
    struct cases cases;       /* for its one REASON_CASES */
    struct few_codes fitting; /* for REASON_REST: the codes that fit the notes and the step */
    bool complete;            /* it has no REASON_REST */
};

/* Room to work in. */
struct arguer {
    const struct deduction *deduction;
    struct position position;
    uint64_t *left;     /* the secrets that the argument has not yet ruled out */
    uint64_t *supposed; /* those of them that fit a supposition */
    struct argument attempt, shortest;
};

/* Argues for a step that the deduction has found, and not yet taken. Without `suppose`, it
 * uses the rules alone. */
void argument_build(struct arguer *arguer, const struct step *step, bool suppose,
                    struct argument *argument);

/* How much a fact tells a person. The last two are upper bounds on a colour. */
enum { WORTH_FIXED = 28, WORTH_IN_OR_OUT = 24, WORTH_NOT = 3, WORTH_ONCE = 2, WORTH_TWICE = 1 };

/* How much there is to read, and how much it tells, on scales of their own. */
int argument_length(const struct argument *argument);
int argument_worth(const struct argument *argument);

#endif
