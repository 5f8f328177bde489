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

struct score_editor score_editor_of(const struct rules *rules, struct score score)
{
    struct score_editor editor = {.count = {score_blacks(score), score_whites(score)},
                                  .given = true};
    if (win_is_apart(rules))
        editor = (struct score_editor){
            .count = {score_matches(score), 0}, .win = score_wins(rules, score), .given = true};
    for (int peg = 0; peg < rules->pegs; peg++)
        editor.marks[peg] = score_mark(rules, score, peg);
    return editor;
}

struct score score_editor_score(const struct score_editor *editor, const struct rules *rules)
{
    if (scores_are_marks(rules))
        return score_of_marks(rules->pegs, editor->marks);
    if (win_is_apart(rules))
        return editor->win ? score_win(rules) : score_of(0, editor->count[FIELD_BLACK]);
    return score_of(editor->count[FIELD_BLACK], editor->count[FIELD_WHITE]);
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
    struct field_store store;
    return turn_from_fields(rules, fields_split_for(rules, text_of(line.text), &store), &turn,
                            problem);
}

/* MARK_COUNT for a character that is no mark. */
static enum mark mark_typed(int typed)
{
    static const wchar_t *const signs[MARK_COUNT] = {
        [MARK_NEITHER] = L".-_xb0", [MARK_ELSEWHERE] = L"y1", [MARK_RIGHT] = L"g2"};
    enum mark mark = 0;
    while (mark < MARK_COUNT && !wcschr(signs[mark], unicode_lower(typed)))
        mark++;
    return mark;
}

bool score_editor_takes(const struct rules *rules, int typed)
{
    if (scores_are_marks(rules))
        return mark_typed(typed) != MARK_COUNT;
    return (typed >= '0' && typed <= '9') || (win_is_apart(rules) && unicode_lower(typed) == 'w');
}

static void give(struct score_editor *editor, enum score_field field, int count)
{
    editor->count[field] = count;
    editor->field = field + 1;
    editor->given = true;
}

_Static_assert(MAX_PEGS <= 10, "no count above ten can be typed");

/* With ten pegs, a 0 after a whole score turns its 1 into 10, as in "10 0" and "0 10". */
static bool spells_ten(const struct score_editor *editor, int pegs, int digit)
{
    return pegs == 10 && editor->field == FIELD_DONE && digit == 0 &&
           editor->count[FIELD_BLACK] + editor->count[FIELD_WHITE] == 1;
}

static bool type_count(struct score_editor *editor, int pegs, int digit, struct problem *problem)
{
    if (digit > pegs)
        return refuse(problem, "A row has only %d peg%s to score.", pegs, plural(pegs));
    if (spells_ten(editor, pegs, digit)) {
        editor->count[FIELD_BLACK] *= 10;
        editor->count[FIELD_WHITE] *= 10;
        return true;
    }
    if (editor->field != FIELD_WHITE)
        *editor = (struct score_editor){0};
    give(editor, editor->field, digit);
    return true;
}

static void cycle_count(struct score_editor *editor, const struct rules *rules, int step)
{
    if (editor->field == FIELD_DONE)
        editor->field = scores_count_whites(rules) ? FIELD_WHITE : FIELD_BLACK;
    int *count = &editor->count[editor->field];
    *count = (*count + step + rules->pegs + 1) % (rules->pegs + 1);
    editor->given = true;
}

static void erase_count(struct score_editor *editor, const struct rules *rules)
{
    if (editor->field == FIELD_DONE && scores_count_whites(rules))
        *editor = (struct score_editor){
            .count = {editor->count[FIELD_BLACK], 0}, .field = FIELD_WHITE, .given = true};
    else
        *editor = (struct score_editor){0};
}

static bool edit_counts(struct score_editor *editor, const struct rules *rules, struct key key,
                        struct problem *problem)
{
    const bool clicks_win = key.action == DO_BLACKS && key.value == rules->pegs;
    editor->win = win_is_apart(rules) && (key.action == DO_TYPE ? key.value > '9' : clicks_win);
    if (editor->win) {
        give(editor, FIELD_BLACK, rules->pegs);
        key.action = DO_NOTHING;
    }
    if (key.action == DO_WHITES && win_is_apart(rules))
        key.action = DO_BLACKS;
    if (key.action == DO_TYPE && !type_count(editor, rules->pegs, key.value - '0', problem))
        return false;
    if (key.action == DO_BLACKS || key.action == DO_WHITES)
        give(editor, key.action == DO_BLACKS ? FIELD_BLACK : FIELD_WHITE, key.value);
    else if (key.action == DO_UP || key.action == DO_DOWN)
        editor->field = key.action == DO_UP ? FIELD_BLACK : FIELD_WHITE;
    else if (key.action == DO_LEFT || key.action == DO_RIGHT)
        cycle_count(editor, rules, key.action == DO_RIGHT ? +1 : -1);
    else if (key.action == DO_ERASE)
        erase_count(editor, rules);
    if (!scores_count_whites(rules) && editor->field == FIELD_WHITE)
        editor->field = FIELD_DONE;
    return true;
}

static void cycle_mark(struct score_editor *editor, int peg, int step)
{
    editor->cursor = peg;
    editor->marks[peg] = (enum mark)(((int)editor->marks[peg] + step + MARK_COUNT) % MARK_COUNT);
    editor->given = true;
}

static void erase_mark(struct score_editor *editor, int pegs)
{
    if (editor->cursor == pegs ||
        (editor->cursor > 0 && editor->marks[editor->cursor] == MARK_NEITHER))
        editor->cursor--;
    editor->marks[editor->cursor] = MARK_NEITHER;
    editor->given = editor->cursor > 0 || score_of_marks(pegs, editor->marks).number > 0;
}

static bool edit_marks(struct score_editor *editor, int pegs, struct key key,
                       struct problem *problem)
{
    if (key.action == DO_TYPE || key.action == DO_MARK) {
        if (editor->cursor == pegs)
            return refuse(problem, "Every peg has a mark. Enter confirms, Backspace clears one.");
        editor->marks[editor->cursor++] =
            key.action == DO_MARK ? (enum mark)key.value : mark_typed(key.value);
        editor->given = true;
    } else if (key.action == DO_HOLE) {
        cycle_mark(editor, key.value, +1);
    } else if (key.action == DO_UP || key.action == DO_DOWN) {
        cycle_mark(editor, min(editor->cursor, pegs - 1), key.action == DO_UP ? +1 : -1);
    } else if (key.action == DO_LEFT) {
        editor->cursor -= editor->cursor > 0;
    } else if (key.action == DO_RIGHT) {
        editor->cursor += editor->cursor < pegs - 1;
    } else if (key.action == DO_ERASE) {
        erase_mark(editor, pegs);
    }
    return true;
}

bool score_editor_key(struct score_editor *editor, const struct rules *rules, struct key key,
                      struct problem *problem)
{
    if (key.action == DO_TYPE && !score_editor_takes(rules, key.value))
        return wcschr(L" ,/()", key.value) || refuse(problem, "%s", what_to_type(rules));
    return scores_are_marks(rules) ? edit_marks(editor, rules->pegs, key, problem)
                                   : edit_counts(editor, rules, key, problem);
}
