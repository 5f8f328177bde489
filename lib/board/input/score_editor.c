#include "board/input/score_editor.h"

#include "base/minmax.h"
#include "base/unicode.h"
#include "text/notation.h"
#include "text/write.h"

/* Whether the one count leaves open that the guess is the secret. */
static bool win_is_apart(const struct rules *rules)
{
    return !scores_are_marks(rules) && !scores_count_blacks(rules);
}

static int field_count(const struct rules *rules)
{
    return scores_are_marks(rules) ? rules->pegs : 1 + scores_count_whites(rules);
}

struct score_editor score_editor_of(const struct rules *rules, struct score score)
{
    struct score_editor editor = {{score_blacks(score), score_whites(score)}, .given = true};
    if (win_is_apart(rules))
        editor.value[FIELD_BLACK] = score_matches(score) + score_wins(rules, score);
    for (int peg = 0; scores_are_marks(rules) && peg < rules->pegs; peg++)
        editor.value[peg] = (int)score_mark(rules, score, peg);
    return editor;
}

struct score score_editor_score(const struct score_editor *editor, const struct rules *rules)
{
    const int first = editor->value[FIELD_BLACK];
    enum mark marks[MAX_PEGS];
    if (win_is_apart(rules))
        return first > rules->pegs ? score_win(rules) : score_of(0, first);
    if (!scores_are_marks(rules))
        return score_of(first, editor->value[FIELD_WHITE]);
    for (int peg = 0; peg < rules->pegs; peg++)
        marks[peg] = (enum mark)editor->value[peg];
    return score_of_marks(rules->pegs, marks);
}

static const char *what_to_type(const struct rules *rules)
{
    if (scores_are_marks(rules))
        return "Mark each peg: G for right place, Y for wrong place, or a dot.";
    if (win_is_apart(rules))
        return "Type how many are right, in any place, or W for a win.";
    return scores_count_whites(rules) ? "Type how many are in the right place, then in a wrong one."
                                      : "Type how many are in the right place.";
}

/* The turn is written and read again, so that it meets every check that the other tools make. */
bool score_editor_read(const struct score_editor *editor, const struct rules *rules,
                       struct code guess, struct score *score, struct problem *problem)
{
    if (!editor->given)
        return refuse(problem, "%s", what_to_type(rules));
    *score = score_editor_score(editor, rules);
    struct turn turn = {guess, *score};
    const struct formatted line = format_turn(rules, turn);
    return turn_from_fields(rules, fields_of(rules, text_of(line.text)), &turn, problem);
}

/* What a character puts in a field, or -1. */
static int value_typed(const struct rules *rules, wchar_t typed)
{
    static const wchar_t *const signs[MARK_COUNT] = {
        [MARK_NEITHER] = L".-_xb0", [MARK_ELSEWHERE] = L"y1", [MARK_RIGHT] = L"g2"};
    for (int mark = 0; scores_are_marks(rules) && mark < MARK_COUNT; mark++)
        if (wcschr(signs[mark], unicode_lower(typed)))
            return mark;
    if (win_is_apart(rules) && unicode_lower(typed) == 'w')
        return rules->pegs + 1;
    return !scores_are_marks(rules) && typed >= '0' && typed <= '9' ? (int)typed - '0' : -1;
}

bool score_editor_takes(const struct rules *rules, wchar_t typed)
{
    return value_typed(rules, typed) >= 0;
}

static void give(struct score_editor *editor, int field, int value)
{
    editor->value[field] = value;
    editor->cursor = field + 1;
    editor->given = true;
}

static bool give_mark(struct score_editor *editor, int pegs, int mark, struct problem *problem)
{
    if (editor->cursor == pegs)
        return refuse(problem, "Every peg has a mark. Enter confirms, Backspace clears one.");
    give(editor, editor->cursor, mark);
    return true;
}

_Static_assert(MAX_PEGS <= 10, "no count above ten can be typed");

/* A count after a whole score begins another. But with ten pegs a 0 there turns the score's 1 into
 * 10, as in "10 0" and "0 10". */
static bool type(struct score_editor *editor, const struct rules *rules, wchar_t typed,
                 struct problem *problem)
{
    const int value = value_typed(rules, typed), pegs = rules->pegs;
    const bool is_whole = editor->cursor == field_count(rules);
    int *counts = editor->value;
    if (value < 0)
        return wcschr(L" ,/()", typed) || refuse(problem, "%s", what_to_type(rules));
    if (scores_are_marks(rules))
        return give_mark(editor, pegs, value, problem);
    if (value > pegs && typed <= '9')
        return refuse(problem, "A row has only %d peg%s to score.", pegs, plural(pegs));
    if (pegs == 10 && is_whole && value == 0 && counts[FIELD_BLACK] + counts[FIELD_WHITE] == 1) {
        counts[FIELD_BLACK] *= 10;
        counts[FIELD_WHITE] *= 10;
        return true;
    }
    if (is_whole || editor->cursor == FIELD_BLACK)
        *editor = (struct score_editor){0};
    give(editor, editor->cursor, value);
    return true;
}

static void cycle(struct score_editor *editor, const struct rules *rules, int field, int step)
{
    const int values = scores_are_marks(rules) ? MARK_COUNT : rules->pegs + 1;
    give(editor, field, (editor->value[field] + step + values) % values);
    editor->cursor = field;
}

/* Marks stand side by side, and counts one above the other. The other two arrows change a field. */
bool score_editor_key(struct score_editor *editor, const struct rules *rules, struct key key,
                      struct problem *problem)
{
    const bool marks = scores_are_marks(rules);
    const int last = field_count(rules) - 1;
    if (key.action == DO_TYPE)
        return type(editor, rules, key_character(key), problem);
    if (key.action == DO_MARK && marks)
        return give_mark(editor, rules->pegs, key.value, problem);
    if (key.action == DO_HOLE && marks) {
        cycle(editor, rules, key.value, +1);
    } else if (key.action == DO_BLACKS && !marks) {
        give(editor, FIELD_BLACK, key.value + win_is_apart(rules));
    } else if (key.action == DO_WHITES && !marks) {
        give(editor, last, key.value);
    } else if (key.action == (marks ? DO_LEFT : DO_UP)) {
        editor->cursor -= editor->cursor > 0;
    } else if (key.action == (marks ? DO_RIGHT : DO_DOWN)) {
        editor->cursor += editor->cursor < last;
    } else if (key.action >= DO_LEFT && key.action <= DO_DOWN) {
        cycle(editor, rules, min(editor->cursor, last),
              key.action == DO_UP || key.action == DO_RIGHT ? +1 : -1);
    } else if (key.action == DO_ERASE) {
        editor->cursor -=
            editor->cursor > last || (editor->cursor > 0 && !editor->value[editor->cursor]);
        editor->value[editor->cursor] = 0;
        editor->given = editor->cursor > 0 || score_editor_score(editor, rules).number > 0;
    }
    return true;
}
