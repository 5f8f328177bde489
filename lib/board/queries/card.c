#include "board/queries/card.h"

#include "board/queries/query.h"
#include "text/write.h"

void card_start(struct card *card, struct position position, const struct code *secret)
{
    struct problem ignored;
    struct rules rules = *position.rules;
    if (!rules_check_searchable(&rules, &ignored))
        return;
    if (position.count > 0)
        grades_start(&card->grades, position, strategy_default(&rules), &ignored);
    if (!secret)
        return;
    rules.tries = MAX_TRIES;
    const char *const tool[] = {"mm-solve", "--play", NULL};
    subprocess_start(&card->solver, &(struct program){.tool = tool}, &rules,
                     text_of(format_code(&rules, *secret).text), &ignored);
}

void card_step(struct card *card, struct position position)
{
    struct problem ignored;
    grades_step(&card->grades, position, &ignored);
    if (!subprocess_step(&card->solver) || card->solver.status != 0)
        return;
    const char *rest = card->solver.output;
    for (query_take_line(&rest); *rest; query_take_line(&rest)) /* the first is the game line */
        card->solver_tries++;
}

void card_watch(const struct card *card, struct poll_set *waits)
{
    subprocess_watch(&card->grades.subprocess, waits);
    subprocess_watch(&card->solver, waits);
}

void card_clear(struct card *card)
{
    grades_clear(&card->grades);
    subprocess_end(&card->solver);
    card->solver_tries = 0;
}
