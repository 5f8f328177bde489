#include "board/input/score_editor.h"

#include "text/notation.h"

struct score_editor score_editor_of(struct score score)
{
    return (struct score_editor){.count = {score_blacks(score), score_whites(score)},
                                 .given = true};
}

static bool refuse_with_help(struct problem *problem)
{
    return refuse(problem, "A score is two digits, the blacks and then the whites: 0 0 for none.");
}

bool score_editor_read(const struct score_editor *editor, int pegs, struct score *score,
                       struct problem *problem)
{
    const int black = editor->count[FIELD_BLACK], white = editor->count[FIELD_WHITE];
    *score = score_of(black, white);
    return editor->given ? score_check(pegs, black, white, problem) : refuse_with_help(problem);
}

static void give(struct score_editor *editor, enum score_field field, int count)
{
    editor->count[field] = count;
    editor->field = field + 1;
    editor->given = true;
}

_Static_assert(MAX_PEGS <= 10, "no count above ten can be typed");

/* With ten pegs, "10 0" and "0 10" have three digits, so a third digit 0 turns the 1 into 10. */
static bool spells_ten(const struct score_editor *editor, int pegs, int digit)
{
    return pegs == 10 && editor->field == FIELD_DONE && digit == 0 &&
           editor->count[FIELD_BLACK] + editor->count[FIELD_WHITE] == 1;
}

static bool type(struct score_editor *editor, int pegs, int byte, struct problem *problem)
{
    if (!ascii_is_digit((char)byte))
        return strchr(" ,/()", byte) || refuse_with_help(problem);
    const int digit = byte - '0';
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

static void cycle(struct score_editor *editor, int pegs, int step)
{
    if (editor->field == FIELD_DONE)
        editor->field = FIELD_WHITE;
    int *count = &editor->count[editor->field];
    *count = (*count + step + pegs + 1) % (pegs + 1);
    editor->given = true;
}

static void erase(struct score_editor *editor)
{
    if (editor->field == FIELD_DONE)
        *editor = (struct score_editor){{editor->count[FIELD_BLACK], 0}, FIELD_WHITE, true};
    else
        *editor = (struct score_editor){0};
}

bool score_editor_key(struct score_editor *editor, int pegs, struct key key,
                      struct problem *problem)
{
    switch (key.action) {
    case DO_TYPE:
        return type(editor, pegs, key.value, problem);
    case DO_BLACKS:
    case DO_WHITES:
        give(editor, key.action == DO_BLACKS ? FIELD_BLACK : FIELD_WHITE, key.value);
        break;
    case DO_UP:
    case DO_DOWN:
        editor->field = key.action == DO_UP ? FIELD_BLACK : FIELD_WHITE;
        break;
    case DO_LEFT:
    case DO_RIGHT:
        cycle(editor, pegs, key.action == DO_RIGHT ? +1 : -1);
        break;
    case DO_ERASE:
        erase(editor);
        break;
    default:
        break;
    }
    return true;
}
