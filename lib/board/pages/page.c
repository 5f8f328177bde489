#include "board/pages/page.h"

const struct page *page_row(enum page_id id)
{
#define PAGE_ADDRESS(constant, row) [constant] = &(row),
    static const struct page *const table[PAGE_COUNT] = {PAGE_TABLE(PAGE_ADDRESS)};
    return table[id];
}

bool page_open(struct app *app, enum page_id id, struct problem *problem)
{
    struct open_page *const before = app->top, *place = app->stack;
    while (place <= before && place->id != id)
        place++;
    if (place > before)
        *place = (struct open_page){.id = id};
    before->typing = false;
    app->top = place;
    const bool opens = !page_row(id)->enter || page_row(id)->enter(app, problem);
    app->top = opens ? place : before;
    return opens;
}

bool page_close(struct app *app, struct problem *problem)
{
    return app->top == app->stack || page_open(app, app->top[-1].id, problem);
}

bool page_takes(const struct app *app, int character)
{
    const struct page *page = page_row(app->top->id);
    return app->top->typing || (!app->after_prefix && page->takes && page->takes(app, character));
}

void key_line_add_command(struct key_line *line, const struct app *app, enum action command,
                          const char *word)
{
    static const char *const names[DO_HELP] = {
        [DO_LEFT] = "Left",   [DO_RIGHT] = "Left Right", [DO_DOWN] = "Up Down",
        [DO_ENTER] = "Enter", [DO_ERASE] = "Backspace",  [DO_ESCAPE] = "Esc",
        [DO_TAB] = "Tab",     [DO_TYPE] = "Space",
    };
    const struct shortcut shortcut = shortcut_for_action(command);
    const struct string name = command < DO_HELP ? string_format("%s", names[command])
                               : page_takes(app, shortcut.letter)
                                   ? string_format("F%d", shortcut.function_key)
                                   : string_format("%c", shortcut.letter);
    key_line_add(line, name.text, word, (struct key){command, command == DO_TYPE ? ' ' : 0});
}

bool page_read_key(struct app *app, struct key key, struct problem *problem)
{
    const enum action action = key_with_arrows_for_letters(key).action;
    if (action == DO_UP || action == DO_DOWN)
        app->top->scroll += action == DO_UP ? -SCROLL_PER_ROW : +SCROLL_PER_ROW;
    if (shortcut_for_action(action).letter)
        return page_close(app, problem) && page_row(app->top->id)->key(app, key, problem);
    const bool closes =
        action == DO_ESCAPE || action == DO_ENTER || action == DO_TYPE || action == DO_ERASE;
    return !closes || page_close(app, problem);
}

void page_draw_sheet(struct app *app, struct canvas *canvas, const struct sheet *sheet,
                     struct key_line line)
{
    if (draw_sheet(canvas, sheet, &app->top->scroll))
        key_line_add(&line, "PgDn", "more", (struct key){DO_SCROLL, canvas->height / 2});
    if (app->top->scroll > 0)
        key_line_add(&line, "PgUp", "earlier", (struct key){DO_SCROLL, -canvas->height / 2});
    key_line_add_command(&line, app, DO_ESCAPE, "back");
    draw_key_line(canvas, &line);
}

void page_draw_menu(struct app *app, struct canvas *canvas, const struct menu *menu,
                    const char *pick)
{
    const struct menu_item entry = draw_menu(canvas, menu, app->top->chosen, app->notice.text);
    struct key_line line = {0};
    if (!entry.typing)
        key_line_add_command(&line, app, DO_DOWN, "choose");
    if (entry.changes)
        key_line_add_command(&line, app, DO_RIGHT, "change");
    else if (menu->count > 0)
        key_line_add_command(&line, app, DO_ENTER, entry.verb ? entry.verb : pick);
    key_line_add_command(&line, app, DO_ESCAPE, "back");
    draw_key_line(canvas, &line);
}
