#include "board/queries/worst_cases.h"

#include "board/queries/query.h"

void worst_cases_step(struct worst_cases *cases, struct position position)
{
    struct problem ignored;
    if (subprocess_step(&cases->subprocess))
        cases->largest[cases->count++] = query_largest_group(&cases->subprocess);
    while (!subprocess_running(&cases->subprocess) && cases->count < position.count) {
        const struct position before = {position.rules, position.turns, cases->count};
        if (!query_rank(&cases->subprocess, before, position.turns[cases->count].guess, &ignored))
            cases->largest[cases->count++] = 0;
    }
}

void worst_cases_clear(struct worst_cases *cases)
{
    subprocess_end(&cases->subprocess);
    cases->count = 0;
}
