#include "board/ui/canvas.h"

#include <stdlib.h>

bool canvas_clear(struct canvas *canvas, int width, int height)
{
    const size_t size = ((size_t)width * (size_t)height + 1) * sizeof *canvas->cells;
    struct cell *cells = realloc(canvas->cells, size);
    if (!cells)
        return false;
    *canvas = (struct canvas){.look = canvas->look,
                              .width = width,
                              .height = height,
                              .cells = memset(cells, 0, size),
                              .pointer = canvas->pointer};
    return true;
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    *canvas = (struct canvas){.look = canvas->look};
}

struct cell *canvas_at(const struct canvas *canvas, int x, int y)
{
    const bool inside = x >= 0 && x < canvas->width && y >= 0 && y < canvas->height;
    return inside ? &canvas->cells[y * canvas->width + x] : NULL;
}

static struct box overlap(struct box a, struct box b)
{
    const int x = max(a.x, b.x), y = max(a.y, b.y);
    return (struct box){x, y, max(min(a.x + a.width, b.x + b.width) - x, 0),
                        max(min(a.y + a.height, b.y + b.height) - y, 0)};
}

static int area(struct box box)
{
    return box.width * box.height;
}

struct pen canvas_region(struct canvas *canvas, struct box box)
{
    const struct box inside = overlap(box, (struct box){0, 0, canvas->width, canvas->height});
    canvas->faults += area(inside) < area(box);
    for (int i = 0; i < canvas->region_count; i++)
        canvas->faults += area(overlap(box, canvas->regions[i])) > 0;
    if (canvas->region_count < MAX_REGIONS)
        canvas->regions[canvas->region_count++] = box;
    return (struct pen){.canvas = canvas, .box = inside, .x = box.x, .y = box.y};
}

struct pen pen_at(struct pen pen, int x, int y)
{
    pen.x = x;
    pen.y = y;
    return pen;
}

void pen_fill(const struct pen *pen, struct box box, enum ink back)
{
    box = overlap(box, pen->box);
    for (int y = box.y; y < box.y + box.height; y++) {
        struct cell *line = canvas_at(pen->canvas, box.x, y);
        for (int x = 0; line && x < box.width; x++)
            line[x].style.back = back;
    }
}

void pen_link(const struct pen *pen, struct box box, struct key click)
{
    box = overlap(box, pen->box);
    for (int y = box.y; y < box.y + box.height; y++) {
        struct cell *line = canvas_at(pen->canvas, box.x, y);
        for (int x = 0; line && x < box.width; x++)
            line[x].click = click;
    }
}

static struct text in_ascii(const struct canvas *canvas, struct text character, wchar_t point)
{
    static const wchar_t signs[] = L"●○·‹›…─│╭╮╰╯━▁▂▃▄▅▆▇█";
    static const char ascii[] = "*o.<>~-|++++=_..:::###";
    const wchar_t *sign = wcschr(signs, point);
    return sign                   ? (struct text){&ascii[sign - signs], 1}
           : canvas->any_alphabet ? character
                                  : text_of("?");
}

/* NULL outside the pen's box. */
static struct cell *cell_under(const struct pen *pen, int x)
{
    const struct box box = pen->box;
    const bool on_a_line = pen->y >= box.y && pen->y < box.y + box.height;
    if (on_a_line && x >= box.x && x < box.x + box.width)
        return canvas_at(pen->canvas, x, pen->y);
    pen->canvas->faults += on_a_line || !(pen->scrolls || pen->flows);
    return NULL;
}

static void put(struct pen *pen, struct style style, struct text text, struct utf8_char character)
{
    const bool is_line = character.point >= L'─' && character.point <= L'▟';
    if (!character.printable)
        text = text_of("?");
    else if (character.length > 1 && !pen->canvas->look.unicode)
        text = in_ascii(pen->canvas, text, character.point);
    if (text.length == 1)
        character.columns = min(character.columns, 1);
    for (int column = 0; column < character.columns; column++) {
        struct cell *cell = cell_under(pen, pen->x++);
        if (!cell)
            continue;
        pen->canvas->faults += cell->written;
        *cell = (struct cell){
            .covered = column > 0,
            .written = character.point != ' ' && !is_line,
            .style = {style.fore, style.back == INK_PAGE ? cell->style.back : style.back,
                      style.bold},
            .click = pen->click.action == DO_NOTHING ? cell->click : pen->click,
        };
        memcpy(cell->text, text.bytes, column == 0 ? text.length : 0);
    }
    struct cell *accented =
        character.columns == 0 && text.length > 1 ? cell_under(pen, pen->x - 1) : NULL;
    if (accented && accented->text[0] &&
        strlen(accented->text) + text.length < sizeof accented->text)
        strncat(accented->text, text.bytes, text.length);
}

void pen_write(struct pen *pen, struct style style, struct text text)
{
    while (text.length > 0) {
        const struct utf8_char character = text_first_char(text);
        put(pen, style, (struct text){text.bytes, character.length}, character);
        text = text_after(text, character.length);
    }
}

void pen_repeat(struct pen *pen, enum ink ink, const char *sign, int count)
{
    const struct utf8_char character = text_first_char(text_of(sign));
    for (int i = 0; i < count; i++)
        put(pen, (struct style){.fore = ink}, text_of(sign), character);
}

int pen_room(const struct pen *pen)
{
    return pen->box.x + pen->box.width - pen->x;
}

void pen_center(struct pen *pen, int columns)
{
    pen->x = pen->box.x + max(pen->box.width - columns, 0) / 2;
}

void pen_next_line(struct pen *pen)
{
    if (pen->flows) {
        pen->x += pen->x > pen->box.x ? 2 : 0;
        return;
    }
    pen->x = pen->box.x;
    pen->y++;
}
