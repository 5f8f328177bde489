#include "play.h"

#include "cli/seed.h"
#include "listing.h"
#include "view.h"

/* The end of input is a retreat. */
static struct hero_action read_action(struct quest *quest, const struct rules *rules)
{
    struct text line;
    while (quest_read(quest, "> ", &line)) {
        struct hero_action action;
        struct problem problem;
        if (action_from_text(rules, line, &action, &problem)) {
            if (action.kind != ACTION_NONE)
                return action;
        } else if (quest->in_menu || quest->typing) {
            report("%s", problem.text);
        } else {
            input_reject(&quest->input, "%s", problem.text);
        }
    }
    return (struct hero_action){.kind = ACTION_QUIT};
}

static bool save_best(const struct quest *quest, const struct run *run)
{
    struct roster_change change = {CHANGE_BEST, {.id = run->hero->id, .best = run->beaten}};
    return run->beaten <= run->hero->best || quest_change(quest, &change);
}

static enum status play_run(struct quest *quest, const struct roster *roster,
                            const struct character *hero)
{
    const struct run_view *view = quest->display.terminal ? &scene_view : &event_view;
    bool saved = true;
    struct run run;
    run_start(&run, roster, hero, seed_random(quest->seed));
    view->enemy(&quest->display, &run);
    while (run.life > 0) {
        const struct hero_action action = read_action(quest, &run.fight.rules);
        if (action.kind == ACTION_QUIT)
            break;
        const struct exchange exchange = run_act(&run, action);
        /* Saved before it is shown, so no signal can lose a win that the player has seen. */
        if (exchange.won && saved)
            saved = save_best(quest, &run);
        view->exchange(&quest->display, &run, &exchange);
        if (exchange.won) {
            run_next_fight(&run);
            view->enemy(&quest->display, &run);
        }
    }
    view->over(&quest->display, &run);
    /* A second try: the trouble may have passed, or its message been cleared from the screen. */
    return saved || save_best(quest, &run) ? STATUS_DONE : STATUS_ERROR;
}

static enum status choose_and_play(struct quest *quest, const struct roster *roster)
{
    if (!quest->in_menu && !quest->typing) {
        report("there are several heroes; pick one of these with: mm-quest play ID");
        for (size_t i = 0; i < roster->count; i++)
            if (roster->characters[i].own)
                list_character(stderr, &roster->characters[i]);
        return STATUS_ERROR;
    }
    draw_character_table(&quest->display, roster, true);
    const struct character *hero = quest_ask_character(quest, roster, true);
    return hero ? play_run(quest, roster, hero) : STATUS_DONE;
}

static enum status play_with(struct quest *quest, const struct roster *roster, int hero_id)
{
    const size_t heroes = roster_count(roster, true);
    if (heroes == 0) {
        report("a run needs a hero of your own; make one with%s",
               quest->in_menu ? " \"New hero\"" : ": mm-quest new NAME ATTACK DEFENSE");
        return STATUS_NO;
    }
    struct problem problem;
    const struct character *hero = hero_id == ANY_HERO
                                       ? roster_at(roster, true, 0)
                                       : roster_find_hero(roster, hero_id, &problem);
    if (!hero) {
        report("%s", problem.text);
        return STATUS_ERROR;
    }
    if (heroes == roster->count) {
        report("every enemy has been deleted; start a new roster with --roster FILE");
        return STATUS_NO;
    }
    if (hero_id == ANY_HERO && heroes > 1)
        return choose_and_play(quest, roster);
    return play_run(quest, roster, hero);
}

enum status play(struct quest *quest, int hero_id)
{
    struct roster roster = quest_load(quest);
    const enum status status = play_with(quest, &roster, hero_id);
    roster_free(&roster);
    return status;
}
