#include "board/pages/page.h"

#define PAGE_ADDRESS(constant, row) [constant] = &(row),
const struct page *const page_table[] = {PAGE_TABLE(PAGE_ADDRESS)};

struct menu page_menu(const struct app *app)
{
    const struct page *page = page_table[app->top->id];
    struct menu menu = page->menu;
    menu.count = page->count ? page->count(app) : menu.count;
    menu.app = app;
    return menu;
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
    const bool opens = !page_table[id]->enter || page_table[id]->enter(app, problem);
    app->top = opens ? place : before;
    return opens;
}

bool page_close(struct app *app, struct problem *problem)
{
    return app->top == app->stack || page_open(app, app->top[-1].id, problem);
}

bool page_takes(const struct app *app, wchar_t character)
{
    const struct page *page = page_table[app->top->id];
    const bool takes =
        page->takes ? page->takes(app, character)
                    : page->letters && character && wcschr(page->letters, unicode_lower(character));
    return app->top->typing || (!app->after_prefix && takes);
}

bool page_read_key(struct app *app, struct key key, struct problem *problem)
{
    const enum action action = key_with_arrows_for_letters(key).action;
    if (action == DO_UP || action == DO_DOWN)
        app->top->scroll += action == DO_UP ? -SCROLL_PER_ROW : +SCROLL_PER_ROW;
    if (shortcut_find((struct shortcut){.action = action}).letter)
        return page_close(app, problem) && page_table[app->top->id]->key(app, key, problem);
    const bool closes =
        action == DO_ESCAPE || action == DO_ENTER || action == DO_TYPE || action == DO_ERASE;
    return !closes || page_close(app, problem);
}

void page_draw_sheet(struct app *app, struct canvas *canvas, const struct sheet *sheet)
{
    if (draw_sheet(canvas, sheet, &app->top->scroll))
        offer(app, "PgDn", "more", (struct key){DO_SCROLL, canvas->height / 2});
    if (app->top->scroll > 0)
        offer(app, "PgUp", "earlier", (struct key){DO_SCROLL, -canvas->height / 2});
    offer_key(app, DO_ESCAPE, "back");
}

void page_draw_board(struct app *app, struct canvas *canvas, const struct board_view *view,
                     board_rest *draw_rest)
{
    struct layout layout;
    if (!layout_board(canvas, view, &layout)) {
        draw_too_small(canvas);
        return;
    }
    draw_board(canvas, view, &layout, &app->top->scroll);
    draw_rest(app, canvas, view, &layout);
    draw_dragged_peg(canvas, view, layout.size);
}
