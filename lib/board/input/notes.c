#include "board/input/notes.h"

#include "base/unicode.h"
#include "board/input/symbols.h"

void notes_set(struct player_notes *notes, int line, int color, enum note note)
{
    for (int other = 0; other < MAX_COLORS; other++)
        if (line != WHOLE_CODE && note == NOTE_CONFIRMED && notes->note[line][other] == note)
            notes->note[line][other] = NOTE_NONE;
    notes->note[line][color] = (uint8_t)note;
}

enum note notes_get(const struct player_notes *notes, int line, int color)
{
    if (notes->note[line][color] != NOTE_NONE)
        return notes->note[line][color];
    if (line != WHOLE_CODE) {
        const bool taken = memchr(notes->note[line], NOTE_CONFIRMED, MAX_COLORS);
        return taken || notes->note[WHOLE_CODE][color] == NOTE_CROSSED ? NOTE_CROSSED : NOTE_NONE;
    }
    for (int peg = 1; peg <= MAX_PEGS; peg++)
        if (notes->note[peg][color] == NOTE_CONFIRMED)
            return NOTE_CONFIRMED;
    return NOTE_NONE;
}

bool notes_are_empty(const struct player_notes *notes)
{
    return memcmp(notes, &(struct player_notes){0}, sizeof *notes) == 0;
}

struct key note_key(int line, int color)
{
    return (struct key){DO_NOTE, line * MAX_COLORS + color};
}

static void step_note(struct notes_editor *editor, struct player_notes *notes, int line, int color)
{
    editor->line = line;
    editor->color = color;
    notes_set(notes, line, color, (notes->note[line][color] + 1) % NOTE_KINDS);
}

/* One key has to do here, so a name is typed as the sign on its peg. */
static int color_of_key(const struct rules *rules, wchar_t typed)
{
    for (int color = 0; color < rules->colors; color++)
        if (unicode_lower(color_sign(rules, color)) == unicode_lower(typed))
            return color;
    return color_typed(rules, typed);
}

bool notes_editor_key(struct notes_editor *editor, struct player_notes *notes,
                      const struct rules *rules, struct key key, struct problem *problem)
{
    const int lines = rules->pegs + 1, colors = rules->colors;
    if (key.action == DO_NOTE) {
        step_note(editor, notes, key.value / MAX_COLORS, key.value % MAX_COLORS);
    } else if (key.action == DO_TYPE) {
        const int color =
            key.value == ' ' ? editor->color : color_of_key(rules, key_character(key));
        if (color == NO_PEG)
            return refuse(problem, "That key is not a colour. Tab goes back to the row.");
        step_note(editor, notes, editor->line, color);
    } else if (key.action == DO_LEFT || key.action == DO_RIGHT) {
        editor->line = (editor->line + (key.action == DO_LEFT ? lines - 1 : 1)) % lines;
    } else if (key.action == DO_UP || key.action == DO_DOWN) {
        editor->color = (editor->color + (key.action == DO_UP ? colors - 1 : 1)) % colors;
    } else if (key.action == DO_ERASE) {
        notes_set(notes, editor->line, editor->color, NOTE_NONE);
    } else if (key.action == DO_TAB) {
        editor->open = !editor->open;
    } else if (key.action == DO_ESCAPE || key.action == DO_ENTER) {
        editor->open = false;
    }
    return true;
}
