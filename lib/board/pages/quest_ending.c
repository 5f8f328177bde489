/* The end of a run, with its figures. */
#include "board/pages/quest.h"

enum { SHEET_WIDTH = 56, BESIDE_PICTURE = PICTURE_WIDTH + 4 };

static void write_figure(struct pen *pen, const char *label, struct string value)
{
    pen_print(pen, INK_SOFT, "%-*s", BESIDE_PICTURE + 1, label);
    write_text(pen, INK_TEXT, "%s", value.text);
}

static struct string story_of(const struct run *run)
{
    if (run->phase == RUN_WON)
        return string_format(
            "The last lock clicks, and the halls stand open. Nothing is hidden here any more.");
    return string_format("%s keeps its secret. %s", run->fight.name,
                         run_is_campaign(run)
                             ? "The halls lock again, but your experience stays with you."
                         : run->state.beaten > run->hero.best ? "This was your best run yet."
                                                              : "");
}

static void write_ending(const void *data, struct pen *pen)
{
    const struct run *run = data;
    const struct run_state *state = &run->state;
    const int level = level_of(run->hero.experience), top = pen->y;
    struct pen story = *pen;
    if (pen_room(pen) >= 2 * BESIDE_PICTURE + PICTURE_WIDTH) {
        draw_picture(pen, FIRST_CLASS_PICTURE + (int)run->hero.hero_class, run->phase == RUN_LOST);
        story.x += BESIDE_PICTURE + 1;
    }
    const int x = story.x;
    write_heading(&story, INK_TEXT, "%s", shorten(run->hero.name.text, pen_room(&story)).text);
    story = pen_at(story, x, top + 2);
    write_text(&story, INK_TEXT, "%s", story_of(run).text);
    pen->y = max(pen->y, story.y) + 1;
    write_figure(pen, "Enemies beaten",
                 run_is_campaign(run) ? string_format("%d of %d", state->beaten, CAMPAIGN_FIGHTS)
                                      : string_format("%d", state->beaten));
    write_figure(pen, "Codes cracked", string_format("%d", state->cracked));
    write_figure(pen, "Guesses", string_format("%d", state->guesses));
    write_figure(pen, "Life lost", string_format("%d", state->life_lost));
    if (run_is_campaign(run)) {
        write_figure(pen, "Level",
                     string_format("%d, with %d experience", level, run->hero.experience));
        write_figure(pen, "Campaigns won", string_format("%d", run->hero.victories));
    } else {
        write_figure(pen, "Best run", string_format("%d", max(run->hero.best, state->beaten)));
    }
}

static void draw(struct app *app, struct canvas *canvas)
{
    const struct run *run = &app->quest->stored.run;
    const char *title = run->phase == RUN_WON  ? "Victory"
                        : run_is_campaign(run) ? "Defeat"
                                               : "The run is over";
    page_draw_sheet(app, canvas, &(struct sheet){title, SHEET_WIDTH, write_ending, run});
}

const struct page ending_page = {.key = page_read_key, .draw = draw};
