/* The unfinished games, the latest first. Home has listed them. */
#include "board/pages/games.h"

static bool enter(struct app *app, struct problem *problem)
{
    return app->unfinished_count > 0 || refuse(problem, "There is no unfinished game.");
}

static void describe(const void *data, int index, struct menu_item *entry)
{
    const struct app *app = data;
    describe_unfinished(&app->unfinished[index], entry);
}

static struct menu menu_of(const struct app *app)
{
    return (struct menu){"Unfinished games", false, (int)app->unfinished_count, describe, app};
}

static bool key(struct app *app, struct key key, struct problem *problem)
{
    const struct menu menu = menu_of(app);
    if (menu_key(&menu, &app->top->chosen, key).picked)
        return resume_game(app, app->unfinished[app->top->chosen].file, problem);
    return key.action != DO_ESCAPE || page_close(app, problem);
}

static void draw(struct app *app, struct canvas *canvas)
{
    const struct menu menu = menu_of(app);
    page_draw_menu(app, canvas, &menu, "continue");
}

const struct page unfinished_page = {.enter = enter, .key = key, .draw = draw};
