#include "board/advice.h"

#include "board/question.h"
#include "text/notation.h"

static const char solver[] = "mm-solve";

static const char *const step_options[] = {
    [ADVICE_COUNT] = "--remaining",
    [ADVICE_FACTS] = "--facts",
    [ADVICE_GUESS] = "--next",
};

bool advice_is_pending(const struct advice *advice)
{
    return advice->known < advice->wanted;
}

bool advice_is_impossible(const struct advice *advice)
{
    return advice->known >= ADVICE_COUNT && advice->fitting == 0;
}

static void read_fact(struct facts *facts, const struct rules *rules, struct text line)
{
    struct field_store store;
    const struct fields fields = fields_split(line, &store);
    if (fields.count < 2)
        return;
    const struct text kind = fields.field[0];
    const int color = rules_color_of(rules, fields.field[fields.count - 1].bytes[0]);
    uint64_t number;
    if (text_is(kind, "suspect") && text_to_number(fields.field[1], 1, MAX_TRIES, &number)) {
        facts->suspect[number - 1] = true;
    } else if (color < 0) {
        return;
    } else if (text_is(kind, "absent")) {
        facts->absent[color] = true;
    } else if (text_is(kind, "present")) {
        facts->present[color] = true;
    } else if (text_is(kind, "fixed") && text_to_number(fields.field[1], 1, MAX_PEGS, &number)) {
        facts->fixed[number - 1] = true;
        facts->fixed_colors.peg[number - 1] = (uint8_t)color;
    }
    facts->any = true;
}

static bool read_answer(struct advice *advice, const struct rules *rules)
{
    const char *output = advice->subprocess.output;
    struct problem unused;
    if (advice->subprocess.status != 0 && advice->subprocess.status != 1) /* 1: no code fits */
        return false;
    if (advice->known + 1 == ADVICE_COUNT)
        return text_to_number(question_line(&output), 0, UINT64_MAX, &advice->fitting);
    if (advice->known + 1 == ADVICE_GUESS)
        return code_from_text(rules, question_line(&output), &advice->guess, &unused);
    while (*output)
        read_fact(&advice->facts, rules, question_line(&output));
    return true;
}

static bool take_answer(struct advice *advice, const struct rules *rules, struct problem *problem)
{
    if (!read_answer(advice, rules))
        return question_refuse(&advice->subprocess, solver, problem);
    advice->known++;
    if (advice_is_impossible(advice))
        advice->wanted = ADVICE_FACTS;
    else if (advice->known == ADVICE_FACTS && !advice->facts.any)
        advice->wanted = ADVICE_GUESS;
    return true;
}

static bool ask_next(struct advice *advice, struct position position, struct problem *problem)
{
    if (!advice_is_pending(advice) || subprocess_running(&advice->subprocess))
        return true;
    const char *const tool[] = {solver, step_options[advice->known + 1], NULL};
    return question_ask(&advice->subprocess, tool, position, problem);
}

bool advice_step(struct advice *advice, struct position position, struct problem *problem)
{
    const bool answered = subprocess_step(&advice->subprocess);
    if ((!answered || take_answer(advice, position.rules, problem)) &&
        ask_next(advice, position, problem))
        return true;
    advice_cancel(advice);
    return false;
}

void advice_cancel(struct advice *advice)
{
    subprocess_end(&advice->subprocess);
    advice->wanted = advice->known;
}

void advice_clear(struct advice *advice)
{
    subprocess_end(&advice->subprocess);
    *advice = (struct advice){0};
}
