/* The unfinished games, the latest first. Home has listed them. */
#include "board/pages/games.h"

static bool enter(struct app *app, struct problem *problem)
{
    return app->unfinished_count > 0 || refuse(problem, "There is no unfinished game.");
}

static void describe(const struct app *app, int index, struct menu_item *entry)
{
    describe_unfinished(&app->unfinished[index], entry);
    entry->verb = "continue";
}

static int count(const struct app *app)
{
    return (int)app->unfinished_count;
}

static bool choose(struct app *app, int index, int step, struct problem *problem)
{
    (void)step;
    return resume_game(app, app->unfinished[index].file, problem);
}

const struct page unfinished_page = {MENU_PAGE, .enter = enter,
                                     .menu = {"Unfinished games", false, 0, describe, NULL},
                                     .count = count, .choose = choose};
