#include "board/view/words.h"

#include "board/view/pieces.h"
#include "text/width.h"

enum { MOST_STATUS_LINES = 4 };

/* Takes as many whole words as fit from the front of the text. */
static struct text take_line(struct text *text, int width)
{
    struct text line = text_cut(*text, width);
    size_t end = line.length;
    while (line.length < text->length && end > 0 && text->bytes[end] != ' ')
        end--;
    line.length = end > 0 ? end : line.length > 0 ? line.length : text->length;
    *text = text_trim(text_after(*text, line.length));
    return line;
}

void write_wrapped(struct pen *pen, enum ink ink, const char *words)
{
    const int left = pen->x;
    pen->style = (struct style){.fore = ink};
    for (struct text rest = text_of(words); rest.length > 0; pen_next_line(pen)) {
        pen->x = left;
        pen_write(pen, take_line(&rest, max(pen->box.x + pen->box.width - left, 1)));
    }
}

void write_centered(struct pen *pen, enum ink ink, bool bold, const char *words)
{
    pen_center(pen, text_width(text_of(words)));
    pen->style = (struct style){.fore = ink, .bold = bold};
    pen_write(pen, text_of(words));
    pen_next_line(pen);
}

void draw_words(struct canvas *canvas, struct box box, struct style style, const char *words)
{
    struct text lines[MOST_STATUS_LINES], rest = text_trim(text_of(words));
    int count = 0;
    while (rest.length > 0 && count < MOST_STATUS_LINES)
        lines[count++] = take_line(&rest, box.width);
    box.y = max(box.y - max(count - box.height, 0), 0);
    box.height = count;

    struct pen pen = pen_in(canvas, box);
    pen.style = style;
    for (int i = 0; i < count; i++) {
        for (int x = 0; x < box.width && pen.y < canvas->height; x++)
            *canvas_at(canvas, x, pen.y) = (struct cell){.text = " "};
        pen_center(&pen, text_width(lines[i]));
        pen_write(&pen, lines[i]);
        pen_next_line(&pen);
    }
}

void draw_status(struct canvas *canvas, struct box box, const struct problem *notice,
                 struct style style, const char *prompt)
{
    if (!notice->text[0]) {
        draw_words(canvas, box, style, prompt);
        return;
    }
    /* Problems start in lower case, because they usually follow a tool's name. */
    struct problem shown = *notice;
    if (shown.text[0] >= 'a' && shown.text[0] <= 'z' &&
        !text_starts_with(text_of(shown.text), "mm-"))
        shown.text[0] += 'A' - 'a';
    draw_words(canvas, box, (struct style){.fore = INK_BAD, .bold = true}, shown.text);
}

void draw_too_small(struct canvas *canvas, int width, int height)
{
    const struct problem words =
        message("Too small: enlarge the terminal to %dx%d. Your game is kept.", width, height);
    const struct box box = {0, canvas->height / 3, canvas->width,
                            canvas->height - canvas->height / 3};
    draw_words(canvas, box, (struct style){.bold = true}, words.text);
}
