#include "board/view/canvas.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/minmax.h"
#include "text/width.h"

bool canvas_clear(struct canvas *canvas, int width, int height)
{
    const size_t count = (size_t)width * (size_t)height;
    struct cell *cells = realloc(canvas->cells, (count + 1) * sizeof *cells);
    if (!cells)
        return false;
    for (size_t i = 0; i < count; i++)
        cells[i] = (struct cell){.text = " "};
    canvas->cells = cells;
    canvas->width = width;
    canvas->height = height;
    return true;
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    *canvas = (struct canvas){0};
}

static bool box_holds(struct box box, int x, int y)
{
    return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

struct cell *canvas_at(const struct canvas *canvas, int x, int y)
{
    const struct box whole = {0, 0, canvas->width, canvas->height};
    return box_holds(whole, x, y) ? &canvas->cells[y * canvas->width + x] : NULL;
}

void canvas_paint(struct canvas *canvas, struct box box, enum ink back)
{
    for (int i = 0; i < box.width * box.height; i++) {
        struct cell *cell = canvas_at(canvas, box.x + i % box.width, box.y + i / box.width);
        if (cell)
            cell->style.back = back;
    }
}

void canvas_link(struct canvas *canvas, struct box box, struct key click)
{
    for (int i = 0; i < box.width * box.height; i++) {
        struct cell *cell = canvas_at(canvas, box.x + i % box.width, box.y + i / box.width);
        if (cell)
            cell->click = click;
    }
}

struct pen pen_in(struct canvas *canvas, struct box box)
{
    return (struct pen){.canvas = canvas, .box = box, .x = box.x, .y = box.y};
}

static struct text in_ascii(struct text character)
{
    static const char *const signs[][2] = {
        {"●", "*"}, {"○", "o"}, {"◉", "o"}, {"·", "."}, {"▸", ">"}, {"◂", "<"}, {"▲", "^"},
        {"▼", "v"}, {"←", "<"}, {"→", ">"}, {"↑", "^"}, {"↓", "v"}, {"─", "-"}, {"│", "|"},
        {"╭", "+"}, {"╮", "+"}, {"╰", "+"}, {"╯", "+"}, {"├", "+"}, {"┤", "+"}, {"▀", "="},
        {"■", "#"}, {"×", "x"}, {"…", "~"}, {"━", "="}, {"★", "*"}, {"▁", "_"}, {"▂", "."},
        {"▃", ":"}, {"▄", "-"}, {"▅", "="}, {"▆", "+"}, {"▇", "#"}, {"≤", "<"}, {"╶", "-"},
        {"╴", "-"}, {"█", " "},
    };
    if (character.length == 1)
        return character;
    for (size_t i = 0; i < LENGTH(signs); i++)
        if (text_starts_with(character, signs[i][0]))
            return text_of(signs[i][1]);
    return text_of("?");
}

static struct cell *cell_in_box(const struct pen *pen, int x)
{
    return box_holds(pen->box, x, pen->y) ? canvas_at(pen->canvas, x, pen->y) : NULL;
}

static void set_cell(const struct pen *pen, struct cell *cell, struct text character)
{
    snprintf(cell->text, sizeof cell->text, "%.*s", (int)character.length, character.bytes);
    const enum ink beneath = cell->style.back;
    cell->style = pen->style;
    if (pen->style.back == INK_PLAIN)
        cell->style.back = beneath;
    if (pen->click.action != DO_NOTHING)
        cell->click = pen->click;
}

static void add_accent(struct cell *cell, struct text accent)
{
    const size_t length = strlen(cell->text);
    if (length > 0 && length + accent.length < sizeof cell->text)
        strncat(cell->text, accent.bytes, accent.length);
}

static void put(struct pen *pen, struct text character)
{
    const int columns = text_width(character);
    struct cell *last = cell_in_box(pen, pen->x + columns - 1);
    struct cell *first = cell_in_box(pen, pen->x);
    pen->x += columns;
    if (last && columns == 0) {
        add_accent(last, character);
    } else if (last && first) {
        set_cell(pen, last, text_of(""));
        set_cell(pen, first, character);
    }
}

void pen_write(struct pen *pen, struct text text)
{
    while (text.length > 0) {
        const size_t length = text_printable_length(text);
        const struct text character = length > 0 ? (struct text){text.bytes, length} : text_of("?");
        put(pen, pen->canvas->unicode ? character : in_ascii(character));
        text = text_after(text, character.length);
    }
}

void pen_format(struct pen *pen, bool bold, enum ink ink, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const struct problem formatted = problem_format(format, arguments);
    va_end(arguments);
    pen->style = (struct style){.fore = ink, .back = pen->style.back, .bold = bold};
    pen_write(pen, text_of(formatted.text));
}

void pen_print_line(struct pen *pen, enum ink ink, const char *text)
{
    pen_print(pen, ink, "%s", text);
    pen_next_line(pen);
}

void pen_center(struct pen *pen, int columns)
{
    pen->x = pen->box.x + max(pen->box.width - columns, 0) / 2;
}

void pen_next_line(struct pen *pen)
{
    pen->x = pen->box.x;
    pen->y++;
}
