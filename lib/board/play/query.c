#include "board/play/query.h"

#include <stdlib.h>

#include "text/notation.h"
#include "text/write.h"

enum { MAX_QUERY_WORDS = 8 };

bool query_start(struct subprocess *child, const char *const *tool, struct position position,
                 struct problem *problem)
{
    char turns[(MAX_TRIES + 1) * sizeof(struct formatted)] = "", *end = turns;
    for (size_t i = 0; i < position.count && i <= MAX_TRIES; i++)
        end = stpcpy(stpcpy(end, format_turn(position.rules, position.turns[i]).text), "\n");
    const char *argv[MAX_QUERY_WORDS + 2] = {tool[0], "--unlisted"};
    for (size_t i = 1; tool[i - 1]; i++)
        argv[i + position.rules->unlisted] = tool[i];
    subprocess_end(child);
    return subprocess_start(child, &(struct program){.tool = argv}, position.rules, text_of(turns),
                            problem);
}

enum answer query_step(struct subprocess *child, const char *tool, struct problem *problem)
{
    subprocess_step(child);
    if (subprocess_running(child))
        return ANSWER_DUE;
    if (child->status == 0 || child->status == 1)
        return ANSWER_READY;
    refuse(problem, "No answer: %s %s. %s", tool, program_exit_text(&child->child).text,
           program_last_error(&child->child).text);
    return ANSWER_FAILED;
}

enum answer query_ask(struct subprocess *child, const char *const *tool, struct position position,
                      struct problem *problem)
{
    return child->output || query_start(child, tool, position, problem)
               ? query_step(child, tool[0], problem)
               : ANSWER_FAILED;
}

enum answer query_worst_case(struct subprocess *child, struct position position, struct code guess,
                             uint64_t *codes, struct problem *problem)
{
    const struct formatted code = format_code(position.rules, guess);
    const char *const tool[] = {"mm-solve", "--rank", "--", code.text, NULL};
    const enum answer answer = query_ask(child, tool, position, problem);
    if (answer == ANSWER_READY)
        *codes = strtoull(child->output + strcspn(child->output, " "), NULL, 10);
    return answer;
}

struct text query_take_line(const char **answer)
{
    const struct text line = {*answer, strcspn(*answer, "\n")};
    *answer += line.length + (line.bytes[line.length] == '\n');
    return line;
}

bool notes_add_line(struct player_notes *notes, const struct rules *rules, struct text line)
{
    const struct text kind = text_take_word(&line);
    const bool is_count = text_is(kind, "count");
    uint64_t peg = WHOLE_CODE;
    if ((text_is(kind, "fixed not")) && !text_to_number(text_take_word(&line), 1, MAX_PEGS, &peg))
        return false;
    const int color = color_from_text(rules, text_take_word(&line));
    const bool crossed = text_is(kind, "absent not");
    const bool confirmed =
        text_is(kind, "present fixed") || (is_count && !text_is(text_take_word(&line), "0"));
    const enum note note = crossed ? NOTE_CROSSED : NOTE_CONFIRMED;
    if (color < 0 || !(crossed || confirmed) || notes_get(notes, (int)peg, color) == note)
        return false;
    notes_set(notes, (int)peg, color, note);
    return true;
}

static bool read_level(struct advice *advice, enum advice_level level, const struct rules *rules,
                       struct problem *problem)
{
    const char *output = advice->children[level].output;
    if (level == ADVICE_COUNT)
        return text_to_number(query_take_line(&output), 0, UINT64_MAX, &advice->fitting) ||
               refuse(problem, "No answer: mm-solve gave no count.");
    if (level == ADVICE_GUESS)
        return code_from_text(rules, query_take_line(&output), &advice->guess, problem);
    while (*output) {
        struct text line = query_take_line(&output);
        uint64_t row;
        notes_add_line(&advice->facts, rules, line);
        if (text_is(text_take_word(&line), "suspect") && text_to_number(line, 1, MAX_TRIES, &row))
            advice->suspect[row - 1] = true;
    }
    return true;
}

/* The steps may fail: a board that is too large has none, and still has the other levels. */
bool advice_step(struct advice *advice, struct position position, bool with_steps,
                 bool guess_must_fit, struct problem *problem)
{
    static const char *const options[] = {NULL, "--explain", "--remaining", "--facts", "--next"};
    while (advice_is_pending(advice)) {
        const enum advice_level level = advice->known + 1;
        const bool fitting = guess_must_fit && level == ADVICE_GUESS;
        const char *const tool[] = {"mm-solve", options[level], fitting ? "--fitting" : NULL, NULL};
        const enum answer answer =
            level == ADVICE_STEPS && !with_steps
                ? ANSWER_READY
                : query_ask(&advice->children[level], tool, position, problem);
        if (answer == ANSWER_DUE)
            break;
        if (level == ADVICE_STEPS) {
            advice->steps = advice->children[level].output;
        } else if (answer == ANSWER_FAILED || !read_level(advice, level, position.rules, problem)) {
            advice_cancel(advice);
            return false;
        }
        advice->known = level;
        if (advice_found_no_code(advice))
            advice->wanted = ADVICE_FACTS;
    }
    return true;
}

void advice_cancel(struct advice *advice)
{
    if (advice_is_pending(advice))
        subprocess_end(&advice->children[advice->known + 1]);
    advice->wanted = advice->known;
}
