/* What mm-solve and mm-score tell a person who plays at their prompts. It goes to stderr. */
#ifndef CLI_ADVICE_H
#define CLI_ADVICE_H

#include "cli/display.h"
#include "cli/input.h"
#include "deduce/explainer.h"
#include "solve/solver.h"

struct advisor {
    struct solver *solver; /* borrowed; NULL if the board is too large to search */
    bool discreet;         /* it must not give the secret away */
    struct display display;
    struct code_notes told; /* what `why` has said; blank again when a turn is taken back */
};

struct advisor advisor_start(struct solver *solver, const struct rules *rules, bool discreet);

/* The lines of `help` for the commands that advise() answers. */
#define ADVICE_HELP                                 \
    "  list      name the codes that still fit\n"   \
    "  why       give the next step of reasoning\n" \
    "  best      show the best few guesses\n"

/* The sentence that says how a score is written. */
struct string score_help(const struct rules *rules);

/* As candidates_find(), but fatal when memory runs out. */
struct candidates find_candidates(struct position position);

/* Whether the guesses that fit have taken the place of the secrets, and the words that say so. */
bool secrets_are_unlisted(struct position position);
#define UNLISTED_NOTE "no secret of the list fits, so the guesses that fit take their place"

/* As explainer_new(), but about the guesses if they have taken the place of the secrets. */
struct explainer *explain_position(struct position position, struct problem *problem);

/* What a person reads first: the rules, the form of a score, and then `task`. */
void advise_on_rules(const struct rules *rules, const char *task);

/* Shows the last turn, if it has marks to colour, and how many codes fit. */
void advise_on_turn(const struct advisor *advisor, struct position position);

/* Answers list, why or best. */
void advise(struct advisor *advisor, enum command command, struct position position);

/* Writes a guess's line of --rank. At a terminal it is aligned, and the `first` has headings. */
enum outcome write_rank(const struct display *display, struct solver *solver,
                        struct position position, struct code guess, bool estimated, bool first);

#endif
