/* The list of heroes, where the quest opens. Its last entry makes a new one. */
#include "board/pages/quest.h"

static const struct character *hero_at(const struct app *app, int index)
{
    return roster_at(&app->quest->roster, true, (size_t)index);
}

/* Another process may have changed the list, so the choice follows the hero. */
static bool enter(struct app *app, struct problem *problem)
{
    if (!quest_load_roster(app, problem))
        return false;
    const struct roster *roster = &app->quest->roster;
    const struct character *chosen = roster_likely_hero(roster, app->quest->hero_id);
    app->quest->hero_id = chosen ? chosen->id : 0;
    app->top->chosen = 0;
    app->quest->to_confirm = 0;
    for (size_t i = 0; chosen && &roster->characters[i] < chosen; i++)
        app->top->chosen += roster->characters[i].own;
    return true;
}

static void describe(const struct app *app, int index, struct menu_item *entry)
{
    const struct character *hero = hero_at(app, index);
    if (!hero) {
        entry->label = string_format("New hero");
        entry->sentence =
            string_format("Every creature here hides a code. Crack it, and the creature falls.");
        return;
    }
    const int level = level_of(hero->experience);
    const bool saved = hero->saved.state.fight > 0;
    entry->label = string_format("%s", hero->name.text);
    entry->value = saved ? string_format("fight %d of %d", next_fight_of(hero), CAMPAIGN_FIGHTS)
                         : string_format("level %d", level);
    entry->sentence =
        string_format("A %s of level %d. Campaigns won: %d. Best endless run: %d.%s",
                      hero_classes[hero->hero_class].name, level, hero->victories, hero->best,
                      saved ? "\nPress r to start the campaign anew." : "");
}

static struct menu menu_of(const struct app *app)
{
    return (struct menu){"The Locked Halls", false,
                         (int)roster_count(&app->quest->roster, true) + 1, describe, app};
}

static bool open_form(struct app *app, const struct character *hero, struct problem *problem)
{
    const struct character fresh = {
        .life = NEW_HERO_LIFE, .attack = MAX_SKILL / 2, .defense = MAX_SKILL / 2};
    app->quest->form = (struct hero_form){.hero = hero ? *hero : fresh};
    return page_open(app, PAGE_HERO, problem);
}

static bool act_on_hero(struct app *app, wchar_t letter, struct problem *problem)
{
    struct quest_state *quest = app->quest;
    struct roster_change deletion = {.kind = CHANGE_DELETE, .values.id = quest->hero_id};
    const wchar_t asked = quest->to_confirm;
    if (!enter(app, problem) || !roster_find_hero(&quest->roster, deletion.values.id, problem))
        return false;
    const struct character *hero = hero_at(app, app->top->chosen);
    quest->to_confirm = asked;
    if (letter == 'e')
        return open_form(app, hero, problem);
    if (letter == 'd')
        return quest_confirm(app, letter, "delete this hero for good", problem) &&
               roster_change(quest->file.text, &deletion, problem) && enter(app, problem);
    if (letter == 'r' && hero->saved.state.fight > 0 &&
        !quest_confirm(app, letter, "give up this campaign", problem))
        return false;
    return quest_play(app, letter != 'f', letter == 'r', problem);
}

/* The first click on a hero only chooses it, so that the keys below can be clicked for it too. */
static bool key(struct app *app, struct key key, struct problem *problem)
{
    const struct menu menu = menu_of(app);
    const wchar_t letter = quest_letter(app, key);
    const int before = app->top->chosen;
    const bool picked = menu_key(&menu, &app->top->chosen, key).picked;
    const struct character *hero = hero_at(app, app->top->chosen);
    app->quest->hero_id = hero ? hero->id : 0;
    if (letter == 'n' || (picked && !hero))
        return open_form(app, NULL, problem);
    if (picked && app->top->chosen == before)
        return act_on_hero(app, app->quest->prefers_endless ? 'f' : 'c', problem);
    if (hero && letter && wcschr(heroes_page.letters, letter))
        return act_on_hero(app, letter, problem);
    return key.action != DO_ESCAPE || page_close(app, problem);
}

static void draw(struct app *app, struct canvas *canvas)
{
    const struct menu menu = menu_of(app);
    const struct character *hero = hero_at(app, app->top->chosen);
    const bool endless = app->quest->prefers_endless;
    draw_menu(canvas, &menu, app->top->chosen, app->notice.text);
    struct pen left = pen_beside_menu(canvas, -1, PICTURE_HEIGHT),
               right = pen_beside_menu(canvas, +1, PICTURE_HEIGHT);
    draw_picture(&left, FIRST_CLASS_PICTURE + (int)(hero ? hero->hero_class : CLASS_KNIGHT), false);
    draw_picture(&right, (int)stage_of(hero ? next_fight_of(hero) : 1)->enemy, false);
    offer_key(app, DO_ENTER, !hero ? "new hero" : endless ? "endless run" : "campaign");
    if (hero) {
        offer_letter(app, endless ? 'c' : 'f', endless ? "campaign" : "endless run");
        offer_letter(app, 'e', "edit");
        offer_letter(app, 'd', "delete");
    }
    offer_key(app, DO_HELP, "help");
    offer_key(app, DO_MENU, "menu");
}

const struct page heroes_page = {
    .enter = enter,
    .key = key,
    .draw = draw,
    .letters = L"cdefnr",
    .help =
        "Every enemy hides a code. The campaign has eleven fights, and is saved after each move. "
        "An endless run lasts until the hero falls. Keys: c campaign, f endless run, r restart "
        "the campaign, n new hero, e edit, d delete.",
};
