#include "game/scoring.h"

#include <inttypes.h>

#define SCORING_DECLARATION(constant, row) extern const struct scoring row;
SCORING_TABLE(SCORING_DECLARATION)

#define SCORING_ADDRESS(constant, row) &(row),
const struct scoring *const scoring_table[SCORING_COUNT] = {SCORING_TABLE(SCORING_ADDRESS)};

bool rules_check_searchable(const struct rules *rules, struct problem *problem)
{
    if (rules->secrets.count > 0 && !rules->secrets.codes)
        return refuse(problem, "this game has a list of secrets; give it with --codes");
    if (rules->guesses.count > 0 && !rules->guesses.codes)
        return refuse(problem, "this game has a list of guesses; give it with --guesses");
    return !rules_need_listing(rules) || rules_code_count(rules) <= MAX_LIST_CODES ||
           refuse(problem,
                  "a search under %s takes at most %d codes, and this board has %" PRIu64
                  "; use fewer pegs or colours, or list the secrets with --codes",
                  scoring_of(rules)->name, MAX_LIST_CODES, rules_code_count(rules));
}
