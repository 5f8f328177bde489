#include "board/input/row_editor.h"

#include "base/minmax.h"
#include "text/text.h"

struct row_editor row_empty(void)
{
    struct row_editor row = {.dragged_from = -1};
    for (int hole = 0; hole < MAX_PEGS; hole++)
        row.color[hole] = NO_PEG;
    return row;
}

struct row_editor row_of_code(const struct rules *rules, struct code code)
{
    struct row_editor row = row_empty();
    for (int hole = 0; hole < rules->pegs; hole++)
        row.color[hole] = code.peg[hole];
    return row;
}

static void move_to_free_hole(struct row_editor *row, const struct rules *rules, int from)
{
    for (row->cursor = from; row->cursor < rules->pegs && row->held[row->cursor];)
        row->cursor++;
}

struct row_editor row_after(const struct row_editor *row, const struct rules *rules)
{
    struct row_editor next = row_empty();
    for (int hole = 0; hole < rules->pegs; hole++) {
        next.held[hole] = row->held[hole];
        next.color[hole] = row->held[hole] ? row->color[hole] : NO_PEG;
    }
    move_to_free_hole(&next, rules, 0);
    return next;
}

static int empty_holes(const struct row_editor *row, const struct rules *rules)
{
    int count = 0;
    for (int hole = 0; hole < rules->pegs; hole++)
        count += row->color[hole] == NO_PEG;
    return count;
}

bool row_is_empty(const struct row_editor *row, const struct rules *rules)
{
    return empty_holes(row, rules) == rules->pegs;
}

bool row_is_full(const struct row_editor *row, const struct rules *rules)
{
    return empty_holes(row, rules) == 0;
}

bool row_code(const struct row_editor *row, const struct rules *rules, struct code *code,
              struct problem *problem)
{
    const int missing = empty_holes(row, rules);
    if (missing > 0)
        return refuse(problem, "The row needs %d more peg%s.", missing, plural(missing));
    for (int hole = 0; hole < MAX_PEGS; hole++)
        code->peg[hole] = hole < rules->pegs ? (uint8_t)row->color[hole] : 0;
    if (rules->unique && code_repeated_color(rules->pegs, *code) >= 0)
        return refuse(problem, "No repeats in this game: a colour stands twice in the row.");
    return true;
}

int row_color_typed(const struct rules *rules, int byte)
{
    if (!ascii_is_digit((char)byte) || strpbrk(rules->symbols, "0123456789"))
        return rules_color_of(rules, (char)byte);
    const int color = byte == '0' ? 9 : byte - '1'; /* 0 follows 9, as on the keyboard */
    return color < rules->colors ? color : NO_PEG;
}

static void set_peg(struct row_editor *row, int hole, int color)
{
    if (row->color[hole] != color)
        row->held[hole] = false;
    row->color[hole] = color;
}

static bool place(struct row_editor *row, const struct rules *rules, int color,
                  struct problem *problem)
{
    if (row->cursor == rules->pegs)
        return refuse(problem, "That was the last hole. Enter submits, Backspace clears a peg.");
    set_peg(row, row->cursor, color);
    move_to_free_hole(row, rules, row->cursor + 1);
    return true;
}

static bool type_color(struct row_editor *row, const struct rules *rules, int color,
                       struct problem *problem)
{
    if (row->typed_count < 0 || row->typed_count == rules->pegs)
        return place(row, rules, color, problem);
    row->typed[row->typed_count++] = color;
    if (row->cursor < rules->pegs)
        return place(row, rules, color, problem);
    for (int hole = 0; hole < row->typed_count; hole++)
        set_peg(row, hole, row->typed[hole]);
    row->cursor = row->typed_count;
    return true;
}

static bool toggle_hold(struct row_editor *row, int hole, struct problem *problem)
{
    if (row->color[hole] == NO_PEG)
        return refuse(problem, "There is no peg here to hold for the next row.");
    row->held[hole] = !row->held[hole];
    return true;
}

static int hole_at_cursor(const struct row_editor *row, const struct rules *rules)
{
    return min(row->cursor, rules->pegs - 1);
}

static bool type(struct row_editor *row, const struct rules *rules, int byte,
                 struct problem *problem)
{
    const int color = row_color_typed(rules, byte);
    if (color != NO_PEG)
        return type_color(row, rules, color, problem);
    if (byte == ' ')
        return toggle_hold(row, hole_at_cursor(row, rules), problem);
    if (strchr(",;-[]()\"'", byte)) /* what a pasted code may hold */
        return true;
    return refuse(problem, "That key is not a colour here. The colours are %s.", rules->symbols);
}

static void cycle(struct row_editor *row, const struct rules *rules, int step)
{
    row->cursor = hole_at_cursor(row, rules);
    const int color = row->color[row->cursor];
    const int from = color == NO_PEG && step < 0 ? 0 : color;
    set_peg(row, row->cursor, (from + step + rules->colors) % rules->colors);
}

static void erase(struct row_editor *row, const struct rules *rules)
{
    if (row->cursor > 0 && (row->cursor == rules->pegs || row->color[row->cursor] == NO_PEG))
        row->cursor--;
    set_peg(row, row->cursor, NO_PEG);
}

static void click_hole(struct row_editor *row, const struct rules *rules, int hole)
{
    if (row->cursor == hole)
        cycle(row, rules, +1);
    row->cursor = hole;
}

static bool click_color(struct row_editor *row, const struct rules *rules, int color,
                        struct problem *problem)
{
    if (row->cursor < rules->pegs) {
        row->dragged_from = row->cursor;
        row->covered = row->color[row->cursor];
    }
    return place(row, rules, color, problem);
}

static void drop(struct row_editor *row, const struct rules *rules, int from, int hole)
{
    const int color = row->color[from];
    row->color[from] = row->covered;
    set_peg(row, hole, color);
    move_to_free_hole(row, rules, hole == from ? from + 1 : from);
}

bool row_editor_key(struct row_editor *row, const struct rules *rules, struct key key,
                    struct problem *problem)
{
    const int dragged_from = row->dragged_from;
    row->dragged_from = -1;
    if (key.action != DO_TYPE)
        row->typed_count = -1;

    switch (key.action) {
    case DO_TYPE:
        return type(row, rules, key.value, problem);
    case DO_COLOR:
        return click_color(row, rules, key.value, problem);
    case DO_HOLD:
        return toggle_hold(row, key.value, problem);
    case DO_HOLE:
        click_hole(row, rules, key.value);
        break;
    case DO_DROP:
        if (dragged_from >= 0)
            drop(row, rules, dragged_from, key.value);
        break;
    case DO_LEFT:
        row->cursor -= row->cursor > 0;
        break;
    case DO_RIGHT:
        row->cursor += row->cursor < rules->pegs - 1;
        break;
    case DO_HOME:
    case DO_END:
        row->cursor = key.action == DO_HOME ? 0 : rules->pegs - 1;
        break;
    case DO_UP:
    case DO_DOWN:
        cycle(row, rules, key.action == DO_UP ? +1 : -1);
        break;
    case DO_ERASE:
        erase(row, rules);
        break;
    default:
        break;
    }
    return true;
}
