/* The line at the foot of every page, which names the keys that matter most there. */
#include "board/pages/page.h"

enum { WIDEST_GAP = 4, LEAST_GAP = 2, MOST_LISTED_SYMBOLS = 8 };

void offer(struct app *app, const char *name, const char *word, struct key click)
{
    if (app->key_count < MOST_KEYS)
        app->keys[app->key_count++] =
            (struct key_label){string_format("%s", name), string_format("%s", word), click};
}

void offer_key(struct app *app, enum action action, const char *word)
{
    static const char *const names[DO_HELP] = {
        [DO_LEFT] = "Left",   [DO_RIGHT] = "Left Right", [DO_DOWN] = "Up Down",
        [DO_ENTER] = "Enter", [DO_ERASE] = "Backspace",  [DO_ESCAPE] = "Esc",
        [DO_TAB] = "Tab",     [DO_TYPE] = "Space",
    };
    const struct shortcut shortcut = shortcut_find((struct shortcut){.action = action});
    const struct string name = action < DO_HELP ? string_format("%s", names[action])
                               : page_takes(app, shortcut.letter)
                                   ? string_format("F%d", shortcut.function_key)
                                   : string_format("%c", (char)shortcut.letter);
    offer(app, name.text, word, (struct key){action, action == DO_TYPE ? ' ' : 0});
}

void offer_letter(struct app *app, char letter, const char *word)
{
    offer(app, (const char[]){letter, '\0'}, word, (struct key){DO_TYPE, letter});
}

void offer_symbols(struct app *app, const struct rules *rules)
{
    const wchar_t first = rules->symbols[0], last = rules->symbols[rules->colors - 1];
    struct string name = {""};
    if (rules->named)
        name = string_format("Names");
    else if (rules_have_default_symbols(rules) || (int)(last - first) + 1 == rules->colors)
        name = string_format("%s-%s", unicode_encode(first).text, unicode_encode(last).text);
    else if (rules->colors > MOST_LISTED_SYMBOLS)
        name = string_format(unicode_is_letter(last) ? "Letters" : "Symbols");
    else
        for (int color = 0; color < rules->colors; color++)
            string_append(&name, "%s", unicode_encode(rules->symbols[color]).text);
    offer(app, name.text, rules_are_words(rules) ? "type" : "place", (struct key){0});
}

static int labels_width(const struct app *app)
{
    int width = 0;
    for (const struct key_label *label = app->keys; label < app->keys + app->key_count; label++)
        width += text_width(text_of(label->name.text)) + 1 + text_width(text_of(label->word.text));
    return width;
}

void draw_key_line(struct app *app, struct canvas *canvas)
{
    struct pen pen = canvas_region(canvas, (struct box){0, key_line_y(canvas), canvas->width, 1});
    while (app->key_count > 1 &&
           labels_width(app) + (app->key_count - 1) * LEAST_GAP > canvas->width) {
        struct key_label *last = &app->keys[--app->key_count];
        if (app->key_count > 1 && last[-1].click.action == DO_HELP)
            last[-2] = last[-1];
        last[-1] = *last;
    }
    const int gaps = max(app->key_count - 1, 1), width = labels_width(app);
    const int gap = min((canvas->width - width) / gaps, WIDEST_GAP);
    pen_center(&pen, width + (app->key_count - 1) * gap);
    for (int i = 0; i < app->key_count; i++, pen.x += gap) {
        const struct key_label *label = &app->keys[i];
        const struct box first_word = {pen.x, pen.y, (int)strcspn(label->name.text, " "), 1};
        pen.click = label->click;
        pen_bold(&pen, INK_TEXT, "%s", label->name.text);
        pen_print(&pen, INK_SOFT, " %s", label->word.text);
        if (label->name.text[first_word.width])
            pen_link(&pen, first_word,
                     (struct key){label->click.action == DO_DOWN ? DO_UP : DO_LEFT, 0});
    }
}
