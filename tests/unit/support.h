/* What the unit tests share. Each *_test.c is a program, and defines add_tests(). */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <check.h>

#include "base/array.h"
#include "game/random.h"
#include "solve/core/groups.h"

void add_tests(TCase *tests);

/* How many cases a long test of figures runs: under the sanitizers, only the first `sample`. */
int cases_of(size_t all, int sample);

/* A new folder in $TMPDIR, which tests/run.sh removes. Its name is valid until the next call. */
const char *scratch_folder(void);

struct rules board(int pegs, int colors, bool unique);

/* The rules that --rules gives that name. */
struct rules named(const char *name);

/* A code written plainly in the rules' symbols. */
struct code code_of(const struct rules *rules, const char *symbols);

/* A game of random guesses, honestly scored against a random secret. */
struct game random_game(struct random *random, struct rules rules, int turns);

/* The codes that fit, ascending, found by trying every code. The caller frees them. */
struct code *plain_candidates(struct position position, size_t *count);

/* How a guess splits the codes, by the plain scorer. */
struct groups groups_of(const struct rules *rules, const struct code *codes, size_t count,
                        struct code guess);

#endif
