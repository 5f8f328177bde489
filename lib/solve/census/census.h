/* The codes that fit a position, on any board, counted without listing them. */
#ifndef SOLVE_CENSUS_CENSUS_H
#define SOLVE_CENSUS_CENSUS_H

#include "game/random.h"
#include "solve/groups.h"
#include "solve/shortlist.h"

/* Once made, a census is only read, so threads may share it. Unless a function says otherwise,
 * false or NULL means that memory ran out. */
struct census;

/* Copies what it needs of the position. */
struct census *census_new(struct position position);

void census_free(struct census *census);

uint64_t census_count(const struct census *census);

/* The code that has `rank` fitting codes below it. False if too few fit. */
bool census_nth(const struct census *census, uint64_t rank, struct code *code);

/* Calls `visit` on each code, ascending, for as long as it returns true. */
typedef bool census_visit(void *context, struct code code);
void census_each(const struct census *census, census_visit *visit, void *context);

/* Writes all census_count() codes, in any order. */
void census_list(const struct census *census, struct code *codes);

/* Draws `count` codes, at most MAX_LISTED_CODES, in random order. Each is uniform over the codes
 * that fit, of which there must be one. Together they are spread more evenly than by chance: as
 * many as fit gives each of them once. */
void census_sample(const struct census *census, struct random *random, struct code *codes,
                   size_t count);

/* How a guess splits the codes that fit, exactly. */
bool census_groups(const struct census *census, struct code guess, struct groups *groups);

/* The same for up to MAX_SHORTLIST guesses, which is quicker than one by one. */
bool census_groups_of_each(const struct census *census, const struct code *guesses, size_t count,
                           struct groups *groups);

/* What holds for every code that fits. Sets of colours are bits. */
struct facts {
    unsigned absent;
    unsigned present;
    int fixed[MAX_PEGS]; /* the peg's one colour, or -1 */
};

/* At least one code must fit. */
bool census_facts(const struct census *census, struct facts *facts);

/* Where nothing fits: sets suspect[i] to whether some code fits every turn but turn i. */
bool census_suspects(struct position position, bool *suspect);

#endif
