/* The chain of inferences that leads a person from the notes to the results of a step.
 *
 * The step says what is true; this finds out why. It applies the rules of inference.h. For a fact
 * that they miss, it supposes the opposite and looks for a clash. Then it drops every inference
 * that leads to nothing worth saying. */
#ifndef DEDUCE_ARGUMENT_H
#define DEDUCE_ARGUMENT_H

#include "deduce/inference.h"

enum { MAX_INFERENCES = 96 };

/* Where no rule says why no code fits some turns: the codes that fit all of them but one. */
struct cases {
    struct turn_list fitted;
    int row; /* the one that they miss; -1 if there is no code to start from */
    struct few_codes codes;
};

/* A supposition runs from REASON_SUPPOSE over a clash to REASON_REFUTED. */
struct argument {
    int count;
    struct inference at[MAX_INFERENCES];
    bool has_cases;
    struct cases cases;       /* for its one REASON_CASES */
    struct few_codes fitting; /* for REASON_REST: the codes that fit the notes and the step */
    bool complete;            /* it has no REASON_REST */
};

/* Room to look for an argument in. */
struct proof_search {
    const struct deduction *deduction;
    struct position position;
    uint64_t *left;     /* the secrets that the argument has not yet ruled out */
    uint64_t *supposed; /* those of them that fit a supposition */
    struct argument attempt, shortest;
};

/* Argues for a step that the deduction has found, and not yet taken. Without `suppose`, it
 * uses the rules alone. */
void argument_build(struct proof_search *search, const struct step *step, bool suppose,
                    struct argument *argument);

/* How much a fact tells a person. The last two are upper bounds on a colour. */
enum { WORTH_FIXED = 28, WORTH_IN_OR_OUT = 24, WORTH_NOT = 3, WORTH_ONCE = 2, WORTH_TWICE = 1 };

/* How much there is to read, and how much it tells, on scales of their own. */
int argument_length(const struct argument *argument);
int argument_worth(const struct argument *argument);

#endif
