#include "board/ui/menu.h"

#include "board/ui/prose.h"
#include "board/ui/shapes.h"

enum { SMALL_WIDTH = 44, LARGE_WIDTH = 56, SENTENCE_WIDTH = 68, PADDING = 4, DIGITS = 10 };

/* The title and a gap come before a panel, and a gap and the sentence after it. */
enum { LINES_ABOVE = 4, LINES_BELOW = 4 };

int step_within(int value, int step, int least, int most)
{
    const int size = most - least + 1;
    return least + (value - least + step + size) % size;
}

struct menu_item menu_entry(const struct menu *menu, int index)
{
    struct menu_item entry = {0};
    if (index < menu->count)
        menu->describe(menu->app, index, &entry);
    return entry;
}

struct menu_choice menu_key(const struct menu *menu, int *chosen, struct key key)
{
    const int last = max(menu->count - 1, 0);
    key = key_with_arrows_for_letters(key);
    if (menu->numbered && key.action == DO_TYPE && key.value >= '0' && key.value <= '9')
        key = (struct key){DO_ITEM, (key.value - '1' + DIGITS) % DIGITS};
    if (key.action == DO_ITEM || key.action == DO_ITEM_BACK || key.action == DO_ITEM_NEXT) {
        if (key.value > last)
            return (struct menu_choice){0};
        if (key.action != DO_ITEM && key.value != *chosen)
            key.action = DO_NOTHING; /* the first click on a value only shows its arrows */
        *chosen = key.value;
    } else if (key.action == DO_UP || key.action == DO_DOWN || key.action == DO_TAB) {
        *chosen = step_within(*chosen, key.action == DO_UP ? -1 : +1, 0, last);
    } else if (key.action == DO_HOME || key.action == DO_END) {
        *chosen = key.action == DO_HOME ? 0 : last;
    } else if (key.action == DO_SCROLL) {
        *chosen += key.value / SCROLL_PER_ROW;
    }
    *chosen = min(max(*chosen, 0), last);
    return (struct menu_choice){
        .picked = menu->count > 0 &&
                  (key.action == DO_ENTER || key.action == DO_ITEM || key_character(key) == ' '),
        .step = (key.action == DO_RIGHT || key.action == DO_ITEM_NEXT) -
                (key.action == DO_LEFT || key.action == DO_ITEM_BACK),
    };
}

void edit_text(char *text, size_t size, struct key key)
{
    size_t length = strlen(text);
    if (key.action == DO_ERASE) {
        while (length > 0 && (text[--length] & 0xC0) == 0x80)
            continue;
        text[length] = '\0';
    } else if (key.action == DO_TYPE) {
        const struct utf8 typed = unicode_encode(key_character(key));
        if (length + strlen(typed.text) < size && text_is_printable(text_of(typed.text)))
            strcat(text, typed.text);
    }
}

/* Above the panel that starts on line `top`, and off the window's edge if it can be. */
static void draw_title(struct canvas *canvas, int top, const char *title)
{
    const int y = max(top - 3, top > 2);
    struct pen pen = canvas_region(canvas, (struct box){0, y, canvas->width, 1});
    write_centered(&pen, (struct style){.fore = INK_TEXT, .bold = true}, title);
}

/* The value ends at the pen's right margin, so that it does not move when it gets its arrows. */
static void draw_value(struct pen pen, const struct menu_item *entry, int index, bool chosen)
{
    const bool arrows = chosen && entry->changes;
    const int room = pen_room(&pen) - PADDING - 3 - entry->typing;
    const struct string value = shorten(entry->value.text, room);
    if (room < 1)
        return;
    pen.x += room + 1 - text_width(text_of(value.text));
    pen.click = (struct key){arrows ? DO_ITEM_BACK : DO_ITEM, index};
    pen_print(&pen, INK_SOFT, arrows ? "‹ " : "  ");
    pen.click = (struct key){entry->changes ? DO_ITEM_NEXT : DO_ITEM, index};
    pen_print(&pen,
              entry->ink != INK_PAGE ? entry->ink
              : chosen               ? INK_TEXT
                                     : INK_SOFT,
              "%s", value.text);
    pen_print(&pen, entry->typing ? INK_ACCENT : INK_SOFT,
              entry->typing ? "_"
              : arrows      ? " ›"
                            : "");
}

static void draw_entry(struct pen pen, enum peg_size size, const struct menu *menu, int index,
                       bool chosen)
{
    const struct menu_item entry = menu_entry(menu, index);
    if (chosen)
        draw_band(pen, size, pen.y);
    pen_link(&pen, (struct box){pen.x, pen.y - (size == PEG_LARGE), pen.box.width, row_pitch(size)},
             (struct key){DO_ITEM, index});
    pen.x += PADDING - menu->numbered;
    if (menu->numbered && index < DIGITS)
        draw_block(&pen, size, hue_ink(index), L"1234567890"[index]);
    if (menu->numbered)
        pen.x = pen.box.x + PADDING + peg_width(size) + 1;

    /* A long label leaves up to half of the line to the value. */
    const int room = pen_room(&pen) - PADDING, value = text_width(text_of(entry.value.text));
    const struct string label =
        shorten(entry.label.text, room - (value > 0 ? min(value + 3, room / 2) : 0));
    pen_write(&pen, (struct style){.fore = INK_TEXT, .bold = chosen}, text_of(label.text));
    draw_value(pen, &entry, index, chosen);
}

/* On the panel's edge, where entries are out of view. */
static void draw_more(struct pen panel, int y, int count, int step)
{
    const struct string words = string_format("%d more", count);
    panel = pen_at(panel, panel.box.x + panel.box.width - PADDING - (int)strlen(words.text), y);
    panel.click = (struct key){DO_SCROLL, step};
    if (count > 0)
        pen_print(&panel, INK_FAINT, "%s", words.text);
}

struct menu_item draw_menu(struct canvas *canvas, const struct menu *menu, int chosen,
                           const char *notice)
{
    const int keys_y = key_line_y(canvas), room = keys_y - LINES_ABOVE - LINES_BELOW;
    const bool large = allows_large_pegs(canvas) && canvas->width >= LARGE_WIDTH &&
                       panel_height(PEG_LARGE, min(menu->count, DIGITS - 3)) <= room;
    const enum peg_size size = large ? PEG_LARGE : PEG_SMALL;
    const int shown = min(menu->count, max((room - !large) / row_pitch(size), 1));
    const int first = min(max(chosen - shown / 2, 0), menu->count - shown);
    const int width = min(large ? LARGE_WIDTH : SMALL_WIDTH, canvas->width);
    const int height = panel_height(size, shown);
    const int top = max(min((canvas->height - height) / 2, keys_y - LINES_BELOW - height), 2);
    const struct pen panel =
        draw_panel(canvas, (struct box){(canvas->width - width) / 2, top, width, height});
    draw_title(canvas, top, menu->title);
    for (int i = 0; i < shown; i++)
        draw_entry(pen_at(panel, panel.x, top + 1 + i * row_pitch(size)), size, menu, first + i,
                   first + i == chosen);
    draw_more(panel, top, first, -SCROLL_PER_ROW * shown);
    draw_more(panel, top + height - 1, menu->count - first - shown, SCROLL_PER_ROW * shown);

    const struct menu_item entry = menu_entry(menu, chosen);
    const int columns = min(notice[0] ? canvas->width : SENTENCE_WIDTH, canvas->width - 2);
    const int y = min(top + height + 2, keys_y - 1);
    struct pen pen =
        canvas_region(canvas, (struct box){(canvas->width - columns) / 2, y, columns, keys_y - y});
    write_centered(&pen, (struct style){.fore = notice[0] ? INK_BAD : INK_SOFT},
                   notice[0] ? as_sentence(notice).text : entry.sentence.text);
    return entry;
}

bool draw_sheet(struct canvas *canvas, const struct sheet *sheet, int *scroll)
{
    const int width = min(sheet->width, canvas->width), x = (canvas->width - width) / 2;
    const int padding = width < sheet->width ? 2 : PADDING, room = key_line_y(canvas) - 3;
    struct pen pen = {.canvas = canvas,
                      .box = {x + padding, 0, width - 2 * padding, 0},
                      .x = x + padding,
                      .scrolls = true};
    sheet->write(sheet->data, &pen);
    const int lines = pen.y, margin = lines + 2 <= room;
    const int height = min(lines + 2 * margin, room);
    const int top = max((key_line_y(canvas) + 2 - height) / 2, 2);
    draw_panel(canvas, (struct box){x, top, width, height});
    draw_title(canvas, top, sheet->title);

    pen.box.y = top + margin;
    pen.box.height = height - 2 * margin;
    *scroll = min(max(*scroll, 0), lines - pen.box.height);
    pen = pen_at(pen, pen.box.x, pen.box.y - *scroll);
    sheet->write(sheet->data, &pen);
    return *scroll < lines - pen.box.height;
}

void draw_too_small(struct canvas *canvas)
{
    const int top = canvas->height / 3;
    struct pen pen =
        canvas_region(canvas, (struct box){0, top, canvas->width, canvas->height - top});
    write_centered(&pen, (struct style){.fore = INK_TEXT},
                   "Too small: please enlarge the window. Your game is kept.");
}
