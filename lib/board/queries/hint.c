#include "board/queries/hint.h"

#include "board/queries/query.h"
#include "text/notation.h"

static const char solver[] = "mm-solve";

static const char *const level_options[] = {
    [HINT_COUNT] = "--remaining",
    [HINT_FACTS] = "--facts",
    [HINT_GUESS] = "--next",
};

bool hint_is_pending(const struct hint *hint)
{
    return hint->known < hint->wanted;
}

bool hint_found_no_code(const struct hint *hint)
{
    return hint->known >= HINT_COUNT && hint->fitting == 0;
}

static void read_fact(struct hint_facts *facts, const struct rules *rules, struct text line)
{
    static const char suspect[] = "suspect ";
    struct stated_fact fact;
    uint64_t row;
    if (text_starts_with(line, suspect) &&
        text_to_number(text_after(line, strlen(suspect)), 1, MAX_TRIES, &row)) {
        facts->suspect[row - 1] = true;
    } else if (!query_read_fact(rules, line, &fact)) {
        return;
    } else if (fact.kind == STATED_FIXED) {
        facts->fixed[fact.peg - 1] = true;
        facts->fixed_colors.peg[fact.peg - 1] = (uint8_t)fact.color;
    } else {
        facts->absent[fact.color] |= fact.kind == STATED_ABSENT;
        facts->present[fact.color] |= fact.kind == STATED_PRESENT;
    }
    facts->any = true;
}

void hint_facts_read(struct hint_facts *facts, const struct rules *rules, const char *output)
{
    while (*output)
        read_fact(facts, rules, query_take_line(&output));
}

static bool read_answer(struct hint *hint, const struct rules *rules)
{
    const char *output = hint->subprocess.output;
    struct problem unused;
    if (hint->subprocess.status != 0 && hint->subprocess.status != 1) /* 1: no code fits */
        return false;
    if (hint->known + 1 == HINT_COUNT)
        return text_to_number(query_take_line(&output), 0, UINT64_MAX, &hint->fitting);
    if (hint->known + 1 == HINT_GUESS)
        return code_from_text(rules, query_take_line(&output), &hint->guess, &unused);
    hint_facts_read(&hint->facts, rules, output);
    return true;
}

static bool take_answer(struct hint *hint, const struct rules *rules, struct problem *problem)
{
    if (!read_answer(hint, rules))
        return query_refuse(&hint->subprocess, solver, problem);
    hint->known++;
    if (hint_found_no_code(hint))
        hint->wanted = HINT_FACTS;
    else if (hint->known == HINT_FACTS && !hint->facts.any)
        hint->wanted = HINT_GUESS;
    return true;
}

static bool ask_next(struct hint *hint, struct position position, struct problem *problem)
{
    if (!hint_is_pending(hint) || subprocess_running(&hint->subprocess))
        return true;
    const bool fitting = hint->must_fit && hint->known + 1 == HINT_GUESS;
    const char *const tool[] = {solver, level_options[hint->known + 1],
                                fitting ? "--fitting" : NULL, NULL};
    return query_start(&hint->subprocess, tool, position, problem);
}

bool hint_step(struct hint *hint, struct position position, struct problem *problem)
{
    const bool answered = subprocess_step(&hint->subprocess);
    if ((!answered || take_answer(hint, position.rules, problem)) &&
        ask_next(hint, position, problem))
        return true;
    hint_cancel(hint);
    return false;
}

void hint_cancel(struct hint *hint)
{
    subprocess_end(&hint->subprocess);
    hint->wanted = hint->known;
}

void hint_clear(struct hint *hint)
{
    subprocess_end(&hint->subprocess);
    *hint = (struct hint){0};
}
