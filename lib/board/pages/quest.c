#include "board/pages/quest.h"

#include <stdlib.h>

#include "base/unicode.h"

static bool make_state(struct app *app, const char *file, struct problem *problem)
{
    struct path path;
    if (file && !path_format(&path, "%s", file))
        return refuse(problem, "the roster's name is too long");
    if (!file && !roster_usual_file(&path, problem))
        return false;
    app->quest = calloc(1, sizeof *app->quest);
    if (app->quest)
        app->quest->file = path;
    return app->quest || refuse(problem, "out of memory");
}

/* A save that failed gets a last try, since the trouble may have passed. */
static void end_run(struct quest_state *quest)
{
    if (quest->stored.unsaved)
        stored_run_save(&quest->stored, IGNORED_PROBLEM);
}

void quest_free(struct app *app)
{
    if (!app->quest)
        return;
    end_run(app->quest);
    roster_free(&app->quest->roster);
    free(app->quest);
}

bool quest_load_roster(struct app *app, struct problem *problem)
{
    struct roster roster = {0};
    if (!app->quest && !make_state(app, NULL, problem))
        return false;
    end_run(app->quest);
    if (!roster_load(app->quest->file.text, &roster, problem))
        return false;
    roster_free(&app->quest->roster);
    app->quest->roster = roster;
    return true;
}

bool quest_start(struct app *app, const char *run, const char *roster, const char *seed,
                 struct problem *problem)
{
    if (!make_state(app, roster, problem))
        return false;
    struct quest_state *quest = app->quest;
    const char *colon = run ? strchr(run, ':') : NULL;
    const struct text kind = {run, run ? strcspn(run, ":") : 0};
    quest->seed = seed;
    quest->prefers_endless = text_is(kind, "endless");
    if (run && !quest->prefers_endless && !text_is(kind, "campaign"))
        return refuse(problem, "%s is no run; use campaign or endless, maybe with :ID",
                      quote(text_of(run)).text);
    int id = 0;
    if ((colon && !count_from_text(text_of(colon + 1), "an id", 1, MAX_ID, &id, problem)) ||
        !page_open(app, PAGE_HEROES, problem))
        return false;
    quest->hero_id = colon ? id : quest->hero_id;
    const bool is_clear = colon || (run && roster_count(&quest->roster, true) == 1);
    return !is_clear || quest_play(app, !quest->prefers_endless, false, problem);
}

struct string quest_summary(const struct app *app)
{
    struct string summary = {""};
    struct roster roster = {0};
    struct path file = app->quest ? app->quest->file : (struct path){""};
    if (app->quest || roster_usual_file(&file, IGNORED_PROBLEM))
        roster_load(file.text, &roster, IGNORED_PROBLEM);
    const struct character *hero =
        roster_likely_hero(&roster, app->quest ? app->quest->hero_id : 0);
    if (hero && hero->saved.state.fight > 0)
        summary =
            string_format("%s, fight %d of %d", shorten(hero->name.text, NAME_COLUMNS / 2).text,
                          next_fight_of(hero), CAMPAIGN_FIGHTS);
    roster_free(&roster);
    return summary;
}

bool quest_play(struct app *app, bool campaign, bool restart, struct problem *problem)
{
    struct quest_state *quest = app->quest;
    const struct character *hero = roster_find_hero(&quest->roster, quest->hero_id, problem);
    const struct random fresh = {random_next(&app->session.unseeded)};
    const struct run_request request = {
        quest->file.text, &quest->roster, hero,
        campaign,         restart,        quest->seed ? random_from_text(quest->seed) : fresh};
    quest->checking = app->chosen.checking;
    return hero && stored_run_open(&quest->stored, request, problem) &&
           quest_show_run(app, problem);
}

bool quest_show_run(struct app *app, struct problem *problem)
{
    const enum run_phase phase = app->quest->stored.run.phase;
    const enum page_id page = phase == RUN_FIGHTING   ? PAGE_FIGHT
                              : phase == RUN_CHOOSING ? PAGE_REWARDS
                              : phase == RUN_GONE     ? PAGE_HEROES
                                                      : PAGE_ENDING;
    app->quest->screen = (struct fight_screen){.row = row_empty()};
    if (app->top->id != PAGE_HEROES) /* the next page takes this one's place */
        app->top--;
    return page_open(app, page, problem);
}

bool quest_save(struct app *app, struct problem *problem)
{
    const enum save_result result = stored_run_save(&app->quest->stored, problem);
    if (result == SAVE_OUTDATED)
        quest_show_run(app, problem);
    return result == SAVE_DONE;
}

bool quest_confirm(struct app *app, wchar_t letter, const char *deed, struct problem *problem)
{
    const bool again = app->quest->to_confirm == letter;
    app->quest->to_confirm = again ? 0 : letter;
    return again || refuse(problem, "Press %c%s again to %s.", (char)letter,
                           letter == KEY_HEROES ? " or F5" : "", deed);
}

bool quest_may_leave(struct app *app, struct problem *problem)
{
    const struct open_page *page = app->top;
    while (page > app->stack && page->id != PAGE_FIGHT)
        page--;
    if (page->id != PAGE_FIGHT || run_is_campaign(&app->quest->stored.run) ||
        app->quest->stored.run.phase == RUN_LOST)
        return true;
    return page_open(app, PAGE_FIGHT, problem) &&
           quest_confirm(app, KEY_HEROES, "retreat, which ends this run", problem);
}

wchar_t quest_letter(struct app *app, struct key key)
{
    const wchar_t letter = unicode_lower(key_character(key));
    if (letter != app->quest->to_confirm && key.action != DO_DROP)
        app->quest->to_confirm = 0;
    return letter;
}
