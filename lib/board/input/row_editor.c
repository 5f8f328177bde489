#include "board/input/row_editor.h"

#include <limits.h>

#include "base/minmax.h"
#include "game/builtin_words.h"
#include "text/write.h"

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
    return empty_holes(row, rules) == rules->pegs && !row->name[0];
}

bool row_is_full(const struct row_editor *row, const struct rules *rules)
{
    return empty_holes(row, rules) == 0;
}

struct code row_as_code(const struct row_editor *row, const struct rules *rules)
{
    struct code code = {{0}};
    for (int hole = 0; hole < rules->pegs; hole++)
        code.peg[hole] = (uint8_t)row->color[hole];
    return code;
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
        return refuse(problem, "The row is full. Enter plays it, and Backspace clears a hole.");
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

/* Places a name that was complete but could have gone on, as "blue" could to "blueberry". */
static bool end_name(struct row_editor *row, const struct rules *rules, struct problem *problem)
{
    const bool unplaced = row->name[0] && !row->name_placed;
    const int color = match_name(rules, text_of(row->name)).color;
    if (unplaced && color == NO_PEG)
        return refuse(problem, "Several colours start like that. Type more of the name.");
    row->name[0] = '\0';
    row->name_placed = false;
    return !unplaced || type_color(row, rules, color, problem);
}

static bool refuse_key(const struct rules *rules, struct problem *problem)
{
    if (rules_are_words(rules))
        return refuse(problem, "That character is not in this game.");
    return refuse(problem, "The colours are %s.", format_colors(rules).text);
}

/* A letter that does not go on with the name starts the next one. */
static bool type_letter_of_name(struct row_editor *row, const struct rules *rules, char letter,
                                struct problem *problem)
{
    const size_t length = strlen(row->name);
    row->name[length] = letter;
    row->name[length + 1] = '\0';
    const struct name_match match = match_name(rules, text_of(row->name));
    if (match.count == 0) {
        row->name[length] = '\0';
        return length == 0 ? refuse_key(rules, problem)
                           : end_name(row, rules, problem) &&
                                 type_letter_of_name(row, rules, letter, problem);
    }
    if (match.count > 1 || row->name_placed)
        return true;
    row->name_placed = true;
    return type_color(row, rules, match.color, problem);
}

static bool type(struct row_editor *row, const struct rules *rules, wchar_t typed,
                 struct problem *problem)
{
    if (rules->named && typed <= CHAR_MAX && ascii_is_letter((char)typed))
        return type_letter_of_name(row, rules, (char)typed, problem);
    if (!end_name(row, rules, problem))
        return false;
    const int color = color_typed(rules, typed);
    if (color != NO_PEG)
        return type_color(row, rules, color, problem);
    const bool separates_names = rules->named && row->typing;
    if (typed == ' ' && !separates_names)
        return toggle_hold(row, hole_at_cursor(row, rules), problem);
    return wcschr(L" ,;-[]()\"'", typed) || refuse_key(rules, problem); /* as in a pasted code */
}

static bool row_code(struct row_editor *row, const struct rules *rules, struct code *code,
                     struct problem *problem)
{
    if (!end_name(row, rules, problem))
        return false;
    const int missing = empty_holes(row, rules);
    if (missing > 0)
        return refuse(problem, "The row needs %d more %s%s.", missing,
                      symbols_are_letters(rules) ? "letter" : "peg", plural(missing));
    *code = row_as_code(row, rules);
    if (rules->unique && code_repeated_color(rules->pegs, *code) >= 0)
        return refuse(problem, "No %s may stand twice in this game.",
                      symbols_are_letters(rules) ? "letter" : "colour");
    return true;
}

bool row_guess(struct row_editor *row, const struct rules *rules, bool elsewhere, struct code *code,
               struct problem *problem)
{
    return row_code(row, rules, code, problem) &&
           (code_is_guess(rules, *code) || (elsewhere && rules_allow_unlisted(rules)) ||
            refuse(problem, "\"%s\" is not in the %slist. %s", format_code(rules, *code).text,
                   symbols_are_letters(rules) ? "word " : "",
                   elsewhere ? "--unlisted allows it." : "That cost no try."));
}

bool row_secret(struct row_editor *row, const struct rules *rules, bool elsewhere,
                struct code *code, struct problem *problem)
{
    return row_code(row, rules, code, problem) &&
           (code_is_secret(rules, *code) || (elsewhere && rules_allow_unlisted(rules)) ||
            refuse(problem, "That is not in the list of secrets. %s",
                   elsewhere ? "--unlisted allows it." : "Esc clears the row."));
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
    row->typing = key.action == DO_TYPE && (row->typing || key.value != ' ');
    if (key.action == DO_ERASE && row->name[0] && !row->name_placed) {
        row->name[strlen(row->name) - 1] = '\0';
        return true;
    }
    if (key.action != DO_TYPE) {
        row->typed_count = -1;
        row->name[0] = '\0';
        row->name_placed = false;
    }

    switch (key.action) {
    case DO_TYPE:
        return type(row, rules, key_character(key), problem);
    case DO_COLOR:
        return click_color(row, rules, key.value, problem);
    case DO_HOLD:
        return toggle_hold(row, key.value, problem);
    case DO_HOLE:
        if (row->cursor == key.value)
            cycle(row, rules, +1);
        row->cursor = key.value;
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
