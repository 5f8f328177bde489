#include "board/play/advice.h"

#include "text/notation.h"

bool notes_add_line(struct player_notes *notes, const struct rules *rules, struct text line)
{
    const struct text kind = text_take_word(&line);
    const bool is_count = text_is(kind, "count");
    uint64_t peg = WHOLE_CODE;
    if ((text_is(kind, "fixed") || text_is(kind, "not")) &&
        !text_to_number(text_take_word(&line), 1, MAX_PEGS, &peg))
        return false;
    const int color = color_from_text(rules, text_take_word(&line));
    const bool crossed = text_is(kind, "absent") || text_is(kind, "not");
    const bool confirmed = text_is(kind, "present") || text_is(kind, "fixed") ||
                           (is_count && !text_is(text_take_word(&line), "0"));
    const enum note note = crossed ? NOTE_CROSSED : NOTE_CONFIRMED;
    if (color < 0 || !(crossed || confirmed) || notes_get(notes, (int)peg, color) == note)
        return false;
    notes_set(notes, (int)peg, color, note);
    return true;
}

static void read_facts(struct advice *advice, const struct rules *rules, const char *output)
{
    while (*output) {
        struct text line = query_take_line(&output);
        uint64_t row;
        notes_add_line(&advice->facts, rules, line);
        if (text_is(text_take_word(&line), "suspect") && text_to_number(line, 1, MAX_TRIES, &row))
            advice->suspect[row - 1] = true;
    }
}

static bool read_answer(struct advice *advice, const struct rules *rules)
{
    const char *output = advice->solver.output;
    struct problem ignored;
    if (advice->solver.status != 0 && advice->solver.status != 1) /* 1: no code fits */
        return false;
    if (advice->known + 1 == ADVICE_COUNT)
        return text_to_number(query_take_line(&output), 0, UINT64_MAX, &advice->fitting);
    if (advice->known + 1 == ADVICE_GUESS)
        return code_from_text(rules, query_take_line(&output), &advice->guess, &ignored);
    read_facts(advice, rules, output);
    return true;
}

static bool go_on(struct advice *advice, struct position position, bool guess_must_fit,
                  struct problem *problem)
{
    static const char *const options[] = {
        [ADVICE_COUNT] = "--remaining", [ADVICE_FACTS] = "--facts", [ADVICE_GUESS] = "--next"};
    if (subprocess_step(&advice->solver)) {
        if (!read_answer(advice, position.rules))
            return query_refuse(&advice->solver, "mm-solve", problem);
        advice->known++;
    }
    if (advice_found_no_code(advice))
        advice->wanted = ADVICE_FACTS;
    if (!advice_is_pending(advice) || subprocess_running(&advice->solver))
        return true;
    const bool fitting = guess_must_fit && advice->known + 1 == ADVICE_GUESS;
    const char *const tool[] = {"mm-solve", options[advice->known + 1],
                                fitting ? "--fitting" : NULL, NULL};
    return query_start(&advice->solver, tool, position, problem);
}

bool advice_step(struct advice *advice, struct position position, bool guess_must_fit,
                 struct problem *problem)
{
    if (!advice_is_pending(advice) || go_on(advice, position, guess_must_fit, problem))
        return true;
    advice_cancel(advice);
    return false;
}

void advice_cancel(struct advice *advice)
{
    subprocess_end(&advice->solver);
    advice->wanted = advice->known;
}

void advice_clear(struct advice *advice)
{
    subprocess_end(&advice->solver);
    *advice = (struct advice){0};
}
