#include "board/ui/key_line.h"

#include <stdio.h>

enum { WIDEST_GAP = 4, LEAST_GAP = 2, ROOMY_HEIGHT = 36, MOST_LISTED_SYMBOLS = 8 };

void key_line_add(struct key_line *line, const char *name, const char *word, struct key click)
{
    if (line->count == MOST_KEYS)
        return;
    struct key_label *label = &line->labels[line->count++];
    *label = (struct key_label){.word = word, .click = click};
    snprintf(label->name, sizeof label->name, "%s", name);
}

void key_line_add_symbols(struct key_line *line, const struct rules *rules)
{
    const wchar_t first = rules->symbols[0], last = rules->symbols[rules->colors - 1];
    struct string name = {""};
    if (rules->named)
        name = string_format("Names");
    else if (rules_have_default_symbols(rules) || last - first + 1 == rules->colors)
        name = string_format("%s-%s", unicode_encode(first).text, unicode_encode(last).text);
    else if (rules->colors > MOST_LISTED_SYMBOLS)
        name = string_format(unicode_is_letter(last) ? "Letters" : "Symbols");
    else
        for (int color = 0; color < rules->colors; color++)
            string_append(&name, "%s", unicode_encode(rules->symbols[color]).text);
    key_line_add(line, name.text, rules_are_words(rules) ? "type" : "place", (struct key){0});
}

int key_line_y(const struct canvas *canvas)
{
    return canvas->height - 1 - (canvas->height >= ROOMY_HEIGHT);
}

static int labels_width(const struct key_line *line)
{
    int width = 0;
    for (const struct key_label *label = line->labels; label < line->labels + line->count; label++)
        width += text_width(text_of(label->name)) + 1 + text_width(text_of(label->word));
    return width;
}

void draw_key_line(struct canvas *canvas, const struct key_line *line)
{
    struct pen pen = canvas_region(canvas, (struct box){0, key_line_y(canvas), canvas->width, 1});
    struct key_line shown = *line;
    while (shown.count > 1 &&
           labels_width(&shown) + (shown.count - 1) * LEAST_GAP > canvas->width) {
        struct key_label *last = &shown.labels[--shown.count];
        if (shown.count > 1 && last[-1].click.action == DO_HELP)
            last[-2] = last[-1];
        last[-1] = *last;
    }
    const int gaps = max(shown.count - 1, 1), width = labels_width(&shown);
    const int gap = min((canvas->width - width) / gaps, WIDEST_GAP);
    pen_center(&pen, width + (shown.count - 1) * gap);
    for (int i = 0; i < shown.count; i++, pen.x += gap) {
        const struct key_label *label = &shown.labels[i];
        const struct box first_word = {pen.x, pen.y, (int)strcspn(label->name, " "), 1};
        pen.click = label->click;
        pen_bold(&pen, INK_TEXT, "%s", label->name);
        pen_print(&pen, INK_SOFT, " %s", label->word);
        if (label->name[first_word.width])
            pen_link(&pen, first_word,
                     (struct key){label->click.action == DO_DOWN ? DO_UP : DO_LEFT, 0});
    }
}
