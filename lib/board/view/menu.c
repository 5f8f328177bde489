/* The menu page. */
#include "board/view/parts.h"

enum { MENU_WIDTH = 60, LABEL_WIDTH = 15, MOST_MENU_LINES = 17 };

static bool opens_group(enum menu_item item)
{
    return item == ITEM_MODE || item == ITEM_STATISTICS;
}

static void write_choice(struct pen *pen, const struct menu *menu, enum menu_item item,
                         enum ink arrows)
{
    pen->click = (struct key){DO_ITEM_BACK, (int)item};
    pen_print(pen, arrows, "◂ ");
    pen->click = (struct key){DO_ITEM, (int)item};
    pen_print(pen, INK_BRIGHT, "%s", menu_value(menu, item).text);
    pen_print(pen, arrows, " ▸");

    const struct rules *rules = &menu->rules;
    const int count = item == ITEM_PEGS ? rules->pegs : item == ITEM_COLORS ? rules->colors : 0;
    pen->x = pen->box.x + LABEL_WIDTH + (int)strlen("< 10 >");
    const bool fits = pen->x + 3 * count <= pen->box.x + pen->box.width;
    for (int i = 0; i < count; i++) {
        if (item == ITEM_PEGS)
            draw_block(pen, fits ? SHAPE_NARROW : SHAPE_DOT, INK_SHIELD, '?');
        else
            draw_peg(pen, fits ? SHAPE_NARROW : SHAPE_DOT, rules, i);
    }
}

static void write_item(struct pen *pen, const struct menu *menu, enum menu_item item)
{
    const bool chosen = item == menu->item;
    const struct box line = {pen->box.x, pen->y, pen->box.width, 1};
    if (pen->y < pen->box.y || pen->y >= pen->box.y + pen->box.height)
        return;
    canvas_link(pen->canvas, line, (struct key){DO_ITEM, (int)item});
    if (chosen) {
        canvas_paint(pen->canvas, line, INK_HIGHLIGHT);
        pen_print_bold(pen, INK_GOLD, " ▸ %s", item_label(item));
    } else {
        pen_print(pen, INK_LABEL, "   %s", item_label(item));
    }
    pen->x = pen->box.x + LABEL_WIDTH;
    if (item == ITEM_LIST) {
        pen_print(pen, INK_BRIGHT, "  %s", describe_codes(&menu->rules).text);
    } else if (item_has_choices(item)) {
        write_choice(pen, menu, item, chosen ? INK_GOLD : INK_HOLE);
    } else if (item_is_name(item)) {
        const struct escaped name = menu_value(menu, item);
        pen_print(pen, INK_BRIGHT, "  %s", name.text);
        if (chosen || !name.text[0])
            pen_print(pen, chosen ? INK_GOLD : INK_HOLE, "_");
    }
    pen->click = (struct key){0};
}

/* The line of an item. ITEM_COUNT gives the number of lines. */
static int line_of(const struct menu *menu, enum menu_item wanted)
{
    int line = 0;
    for (enum menu_item item = 0; item < wanted; item++)
        line += menu_offers(menu, item) + opens_group(item + 1);
    return line;
}

static enum shape logo_shape(const struct canvas *canvas, struct box room)
{
    const int spare = room.height - MOST_MENU_LINES - 2;
    if (canvas->unicode && spare >= 6 && room.width >= 8 * LOGO_LETTERS + 2)
        return SHAPE_LARGE;
    if (canvas->unicode && spare >= 3 && room.width >= 6 * LOGO_LETTERS)
        return SHAPE_ROUND;
    return room.width >= 3 * LOGO_LETTERS ? SHAPE_FLAT : SHAPE_DOT;
}

struct box draw_menu(struct canvas *canvas, struct box room, const struct menu *menu)
{
    const enum shape shape = logo_shape(canvas, room);
    const int logo_lines = shape_height(shape) + (room.height >= MOST_MENU_LINES + 6);
    const int lines = line_of(menu, ITEM_COUNT);
    /* The top stays put as items come and go with the mode. */
    const int top = max((room.height - logo_lines - MOST_MENU_LINES - 2) / 2, 0);
    const int width = min(MENU_WIDTH, room.width);
    const struct box frame = {(room.width - width) / 2, top + logo_lines, width,
                              min(lines + 2, room.height - top - logo_lines)};

    struct pen pen = pen_in(canvas, room);
    pen.y = top + shape_height(shape) / 2;
    draw_banner(&pen, shape, shape_height(shape) > 1, LOGO);
    draw_frame(canvas, frame, INK_FRAME);

    const struct box inside = {frame.x + 1, frame.y + 1, frame.width - 2, frame.height - 2};
    const int first_y = inside.y - max(line_of(menu, menu->item) + 1 - inside.height, 0);
    for (enum menu_item item = 0; item < ITEM_COUNT; item++) {
        pen = pen_in(canvas, inside);
        pen.y = first_y + line_of(menu, item);
        if (opens_group(item) && pen.y > inside.y && pen.y <= inside.y + inside.height)
            draw_divider(canvas, frame, pen.y - 1, INK_FRAME);
        if (menu_offers(menu, item))
            write_item(&pen, menu, item);
    }
    return frame;
}
