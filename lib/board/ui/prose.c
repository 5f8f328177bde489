#include "board/ui/prose.h"

int lines_left(const struct pen *pen)
{
    return pen->box.y + pen->box.height - pen->y;
}

void make_room(struct pen *pen, int columns)
{
    if (columns > pen_room(pen) && pen->x > pen->box.x)
        *pen = pen_at(*pen, pen->box.x, pen->y + 1);
}

void write_prose(struct pen *pen, struct style style, const char *words, bool centered)
{
    const int left = pen->flows ? pen->box.x : pen->x;
    if (pen->flows)
        make_room(pen, text_width((struct text){words, strcspn(words, " ")}));
    for (struct text rest = text_of(words); rest.length > 0;) {
        const bool cut =
            !pen->scrolls && lines_left(pen) == 1 &&
            (text_width(rest) > pen_room(pen) || memchr(rest.bytes, '\n', rest.length));
        const struct text line = text_take_wrapped(&rest, max(pen_room(pen) - cut, 1));
        if (centered)
            pen_center(pen, text_width(line) + cut);
        pen_write(pen, style, line);
        if (cut) {
            pen_write(pen, style, text_of("…"));
            break;
        }
        if (rest.length > 0)
            *pen = pen_at(*pen, left, pen->y + 1);
    }
    pen_next_line(pen);
}

void write_gap(struct pen *pen)
{
    if (!pen->flows)
        pen_next_line(pen);
}

struct string as_title(const char *text)
{
    struct string title = string_format("%s", text);
    if (!text_starts_with(text_of(text), "mm-"))
        capitalize(title.text);
    return title;
}

struct string as_sentence(const char *problem)
{
    const size_t length = strlen(problem);
    const bool ends = length == 0 || strchr(".!?", problem[length - 1]);
    return string_format("%s%s", as_title(problem).text, ends ? "" : ".");
}

struct string shorten(const char *text, int columns)
{
    const struct string safe = escape(text_of(text));
    if (text_width(text_of(safe.text)) <= columns)
        return string_format("%s", safe.text);
    const struct text start = text_cut(text_of(safe.text), columns - 1);
    return string_format("%.*s…", (int)start.length, start.bytes);
}
