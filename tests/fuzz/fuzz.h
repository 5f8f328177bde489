/* Each *_fuzz.c is a libFuzzer target; replay.c runs one over saved inputs without libFuzzer. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/problem.h"
#include "text/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool holds, const char *promise)
{
    if (!holds) {
        fprintf(stderr, "broken: %s\n", promise);
        abort();
    }
}

static inline void check_problem(const struct problem *problem)
{
    require(problem->text[0] != '\0', "a refusal has a cause");
    require(text_is_printable(text_of(problem->text)), "a message cannot act on a terminal");
}

/* Reads the input, and returns what it meant in the plain form, or NULL if it was refused. */
typedef char *rewriter(struct text input);

/* Whatever is accepted can be written, and then reads as itself. */
static inline void check_round_trip(rewriter *rewrite, const uint8_t *data, size_t size)
{
    char *once = rewrite((struct text){(const char *)data, size});
    if (!once)
        return;
    char *twice = rewrite(text_of(once));
    require(twice && strcmp(once, twice) == 0, "what was written reads back the same");
    free(once);
    free(twice);
}

#endif
