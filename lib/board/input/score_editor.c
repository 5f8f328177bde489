#include "board/input/score_editor.h"

#include "base/minmax.h"
#include "text/notation.h"
#include "text/write.h"

struct score_editor score_editor_of(const struct rules *rules, struct score score)
{
    struct score_editor editor = {.count = {score_blacks(score), score_whites(score)},
                                  .given = true};
    for (int peg = 0; peg < rules->pegs; peg++)
        editor.marks[peg] = score_mark(rules, score, peg);
    return editor;
}

struct score score_editor_score(const struct score_editor *editor, const struct rules *rules)
{
    return rules->scoring == SCORING_MARKS
               ? score_of_marks(rules->pegs, editor->marks)
               : score_of(editor->count[FIELD_BLACK], editor->count[FIELD_WHITE]);
}

static bool refuse_with_help(const struct rules *rules, struct problem *problem)
{
    return refuse(problem, "Type %s.", scoring_of(rules)->form);
}

/* The turn is written and read again, so that it meets every check that the other tools make. */
bool score_editor_read(const struct score_editor *editor, const struct rules *rules,
                       struct code guess, struct score *score, struct problem *problem)
{
    if (!editor->given)
        return refuse_with_help(rules, problem);
    *score = score_editor_score(editor, rules);
    struct turn turn = {guess, *score};
    const struct formatted line = format_turn(rules, turn);
    struct field_store store;
    return turn_from_fields(rules, fields_split(text_of(line.text), &store), &turn, problem);
}

/* MARK_COUNT for a byte that is no mark. */
static enum mark mark_typed(int byte)
{
    static const char *const signs[MARK_COUNT] = {
        [MARK_NEITHER] = ".-_xb0", [MARK_ELSEWHERE] = "y1", [MARK_RIGHT] = "g2"};
    enum mark mark = 0;
    while (mark < MARK_COUNT && !strchr(signs[mark], ascii_lower((char)byte)))
        mark++;
    return mark;
}

bool score_editor_takes(const struct rules *rules, int byte)
{
    return rules->scoring == SCORING_MARKS ? mark_typed(byte) != MARK_COUNT
                                           : ascii_is_digit((char)byte);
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
        editor->field = rules->scoring == SCORING_PEGS ? FIELD_WHITE : FIELD_BLACK;
    int *count = &editor->count[editor->field];
    *count = (*count + step + rules->pegs + 1) % (rules->pegs + 1);
    editor->given = true;
}

static void erase_count(struct score_editor *editor, const struct rules *rules)
{
    if (editor->field == FIELD_DONE && rules->scoring == SCORING_PEGS)
        *editor = (struct score_editor){
            .count = {editor->count[FIELD_BLACK], 0}, .field = FIELD_WHITE, .given = true};
    else
        *editor = (struct score_editor){0};
}

static bool edit_counts(struct score_editor *editor, const struct rules *rules, struct key key,
                        struct problem *problem)
{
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
    if (rules->scoring == SCORING_BLACKS && editor->field == FIELD_WHITE)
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
        return strchr(" ,/()", key.value) || refuse_with_help(rules, problem);
    return rules->scoring == SCORING_MARKS ? edit_marks(editor, rules->pegs, key, problem)
                                           : edit_counts(editor, rules, key, problem);
}
