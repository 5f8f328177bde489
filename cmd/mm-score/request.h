/* What mm-score was asked to do, and the modes that do it. */
#ifndef MM_SCORE_REQUEST_H
#define MM_SCORE_REQUEST_H

#include "cli/report.h"
#include "text/rule_options.h"
#include "text/write.h"

/* Holds pointers into itself, so it is never copied. */
struct score_request {
    bool game, pairs; /* with neither, guesses are scored against the secret */
    struct rules rules;
    struct rule_options options; /* the rules that a game line may not contradict */
    const char *secret;          /* as text, since a game line may change what it means; or NULL */
    const char *seed;
    bool evil;
    bool header;
    bool keep_going;
    char **guesses;
    int guess_count;
    struct formatted secret_from_file;
};

/* The first three are filters, and the last returns the exit status. */
void score_operands(const struct score_request *request);
void score_input(const struct score_request *request);
void score_pairs(const struct score_request *request);
int host_game(const struct score_request *request);

#endif
