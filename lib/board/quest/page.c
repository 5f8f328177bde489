#include "board/quest/page.h"

#include <stdlib.h>

#include "base/minmax.h"
#include "board/quest/state.h"
#include "quest/roster_file.h"

static const struct character *chosen_hero(const struct quest_page *page)
{
    return roster_at(&page->roster, true, page->chosen);
}

/* Reads the roster afresh, and points at this hero if it is there. */
static bool show_heroes(struct quest_page *page, int id, struct problem *problem)
{
    struct roster roster;
    page->screen = QUEST_HEROES;
    if (!roster_load(page->options.roster, &roster, problem))
        return false;
    roster_free(&page->roster);
    page->roster = roster;
    size_t heroes = 0;
    for (size_t i = 0; i < roster.count; i++) {
        if (roster.characters[i].id == id)
            page->chosen = heroes;
        heroes += roster.characters[i].own;
    }
    if (page->chosen >= heroes)
        page->chosen = heroes > 0 ? heroes - 1 : 0;
    return true;
}

static bool start_run(struct quest_page *page, bool campaign, bool restart, struct problem *problem)
{
    struct character hero = *chosen_hero(page);
    if (restart)
        hero.saved = (struct saved_campaign){0};
    const bool has_own_seed = campaign && hero.saved.state.fight > 0;
    const struct session_request request = {
        page->options.roster, has_own_seed ? NULL : page->options.seed, campaign, restart};
    if (!session_start(&page->session, request, &page->roster, &hero, problem))
        return false;
    page->screen = QUEST_RUN;
    return true;
}

static bool leave_run(struct quest_page *page, struct problem *problem)
{
    session_end(&page->session);
    return show_heroes(page, page->session.report.character.id, problem);
}

static bool start_as_asked(struct quest_page *page, const char *run, struct problem *problem)
{
    const char *colon = strchr(run, ':');
    const struct text kind = {run, colon ? (size_t)(colon - run) : strlen(run)};
    int id;
    page->enter_is_endless = text_is(kind, "endless");
    if (!page->enter_is_endless && !text_is(kind, "campaign"))
        return refuse(problem, "%s is no run; use campaign or endless, maybe with :ID",
                      quote(text_of(run)).text);
    if (colon && (!stat_from_text(STAT_ID, text_of(colon + 1), &id, problem) ||
                  !roster_find_hero(&page->roster, id, problem) || !show_heroes(page, id, problem)))
        return false;
    const bool is_clear = colon || roster_count(&page->roster, true) == 1;
    return !is_clear || !chosen_hero(page) ||
           start_run(page, !page->enter_is_endless, false, problem);
}

struct quest_page *quest_page_open(struct quest_options options, struct problem *problem)
{
    struct quest_page *page = calloc(1, sizeof *page);
    if (!page) {
        refuse(problem, "out of memory");
        return NULL;
    }
    page->options = options;
    if (!options.roster)
        page->options.roster = page->usual_file.text;
    if ((options.roster || roster_usual_file(&page->usual_file, problem)) &&
        show_heroes(page, 0, problem) &&
        (!options.run || start_as_asked(page, options.run, problem)))
        return page;
    quest_page_close(page);
    return NULL;
}

void quest_page_close(struct quest_page *page)
{
    session_end(&page->session);
    roster_free(&page->roster);
    free(page);
}

/* True the second time in a row that it is asked about a letter. */
static bool confirmed(struct quest_page *page, int letter, const char *deed,
                      struct problem *problem)
{
    const bool again = page->to_confirm == letter;
    page->to_confirm = again ? 0 : letter;
    return again || refuse(problem, "Press %c again to %s.", letter, deed);
}

static bool change_roster(struct quest_page *page, struct roster_change *change,
                          struct problem *problem)
{
    return roster_change(page->options.roster, change, problem) &&
           show_heroes(page, change->values.id, problem);
}

static void open_form(struct quest_page *page, const struct character *hero)
{
    page->form = hero_form_open(hero);
    page->screen = QUEST_FORM;
}

static bool key_on_hero(struct quest_page *page, struct key key, int letter,
                        struct problem *problem)
{
    /* The list may be old, and a campaign begun since must not be given up unasked. */
    const int id = chosen_hero(page)->id;
    if (!show_heroes(page, id, problem) || !roster_find_hero(&page->roster, id, problem))
        return false;
    const struct character *hero = chosen_hero(page);
    const int count = (int)roster_count(&page->roster, true);
    struct roster_change deletion = {.kind = CHANGE_DELETE, .values.id = hero->id};
    if (key.action == DO_ENTER || letter == 'c' || letter == 'f')
        return start_run(page, letter ? letter == 'c' : !page->enter_is_endless, false, problem);
    if (letter == 'r')
        return (hero->saved.state.fight == 0 ||
                confirmed(page, letter, "give up this campaign", problem)) &&
               start_run(page, true, true, problem);
    if (letter == 'd')
        return confirmed(page, letter, "delete this hero for good", problem) &&
               change_roster(page, &deletion, problem);
    if (letter == 'e')
        open_form(page, hero);
    const int step =
        key.action == DO_SCROLL ? key.value : (key.action == DO_DOWN) - (key.action == DO_UP);
    const int place = key.action == DO_ITEM ? key.value : (int)page->chosen + step;
    page->chosen = (size_t)min(max(place, 0), count - 1);
    return true;
}

static bool key_in_heroes(struct quest_page *page, struct key key, int letter,
                          struct problem *problem)
{
    if (letter == 'm' || key.action == DO_ESCAPE)
        page->exit = QUEST_TO_MENU;
    else if (letter == 'n' || (key.action == DO_ENTER && !chosen_hero(page)))
        open_form(page, NULL);
    else if (chosen_hero(page))
        return key_on_hero(page, key_with_arrows_for_letters(key), letter, problem);
    return true;
}

static bool key_in_form(struct quest_page *page, struct key key, struct problem *problem)
{
    struct roster_change change;
    if (key.action == DO_ENTER)
        return hero_form_change(&page->form, &change, problem) &&
               change_roster(page, &change, problem);
    if (key.action == DO_ESCAPE)
        page->screen = QUEST_HEROES;
    else
        hero_form_key(&page->form, key);
    return true;
}

static bool key_in_run(struct quest_page *page, struct key key, int letter, struct problem *problem)
{
    const struct run_report *report = &page->session.report;
    if (letter != 'm')
        return session_key(&page->session, key, problem);
    return (report->campaign || report->over ||
            confirmed(page, letter, "retreat, which ends this run", problem)) &&
           leave_run(page, problem);
}

/* The letter of a shortcut, whether it was typed or came as a function key; else 0. */
static int letter_of(const struct quest_page *page, struct key key)
{
    if (key.action == DO_HELP || key.action == DO_NEW || key.action == DO_MENU ||
        key.action == DO_QUIT)
        return shortcut_for_action(key.action).letter;
    const bool naming =
        page->screen == QUEST_FORM && !page->helping && page->form.field == HERO_NAME;
    return key.action == DO_TYPE && !naming ? ascii_lower((char)key.value) : 0;
}

static bool take_key(struct quest_page *page, struct key key, struct problem *problem)
{
    const int letter = letter_of(page, key);
    if (letter != page->to_confirm)
        page->to_confirm = 0;
    if (letter == 'q')
        page->exit = QUEST_QUITS;
    else if (letter == '?' || page->helping)
        page->helping = !page->helping;
    else if (page->screen == QUEST_HEROES)
        return key_in_heroes(page, key, letter, problem);
    else if (page->screen == QUEST_FORM)
        return key_in_form(page, key, problem);
    else
        return key_in_run(page, key, letter, problem);
    return true;
}

void quest_page_key(struct quest_page *page, struct key key)
{
    if (key.action != DO_NOTHING && page->key_count < MAX_WAITING_KEYS)
        page->keys[page->key_count++] = key;
}

static void step_run(struct quest_page *page)
{
    struct problem problem;
    if (page->screen == QUEST_RUN && !session_step(&page->session, &problem))
        page->notice = problem;
    if (page->screen == QUEST_RUN && page->session.finished && !leave_run(page, &problem))
        page->notice = problem;
}

enum quest_exit quest_page_step(struct quest_page *page)
{
    step_run(page);
    while (page->key_count > 0 && page->exit == QUEST_STAYS &&
           (page->screen != QUEST_RUN || session_takes_keys(&page->session))) {
        const struct key key = page->keys[0];
        struct problem problem;
        memmove(page->keys, page->keys + 1, --page->key_count * sizeof key);
        if (key.action != DO_DROP)
            page->notice.text[0] = '\0';
        if (!take_key(page, key, &problem))
            page->notice = problem;
        step_run(page);
    }
    return page->exit;
}

void quest_page_watch(const struct quest_page *page, struct poll_set *waits)
{
    if (page->screen == QUEST_RUN)
        session_watch(&page->session, waits);
}
