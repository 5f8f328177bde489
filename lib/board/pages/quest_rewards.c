/* The choice of a reward, between the hero and the next enemy. */
#include "board/pages/quest.h"

static void describe(const struct app *app, int index, struct menu_item *entry)
{
    const struct run *run = &app->quest->stored.run;
    const enum reward reward = reward_offered(run, index);
    const struct quest_stage *next = stage_of(run->state.fight + 1);
    entry->label = as_title(reward_name(reward));
    entry->verb = "take it";
    entry->value = reward_summary(run, reward);
    entry->sentence =
        string_format("%s\nFight %d of %d has %d pegs and %d colours. %s.",
                      reward == REWARD_HEAL    ? "Wounds last from fight to fight."
                      : reward < REWARD_CLUE   ? "This lasts to the end of the campaign."
                      : reward <= REWARD_SCOUT ? "What it shows also hurts the next enemy."
                                               : "This is for the next fight.",
                      run->state.fight + 1, CAMPAIGN_FIGHTS, next->pegs, next->colors, next->rule);
}

static bool key(struct app *app, struct key key, struct problem *problem)
{
    struct run *run = &app->quest->stored.run;
    const struct menu menu = page_menu(app);
    if (!menu_key(&menu, &app->top->chosen, key).picked)
        return key.action != DO_ESCAPE || page_close(app, problem);
    if (!reward_take(run, reward_offered(run, app->top->chosen)))
        return page_close(app, problem) && refuse(problem, "out of memory");
    return quest_show_run(app, problem) && quest_save(app, problem);
}

static void draw(struct app *app, struct canvas *canvas)
{
    const struct run *run = &app->quest->stored.run;
    const struct quest_stage *next = stage_of(run->state.fight + 1);
    menu_page_draw(app, canvas);
    struct pen left = pen_beside_menu(canvas, -1, FIGHTER_HEIGHT),
               right = pen_beside_menu(canvas, +1, FIGHTER_HEIGHT);
    draw_fighter(&left, (struct fighter){FIRST_CLASS_PICTURE + (int)run->hero.hero_class,
                                         run->hero.name.text, INK_GOOD, run_life(run),
                                         run_stats(run).life, 0});
    draw_fighter(&right, (struct fighter){(int)next->enemy, enemy_flavors[next->enemy].name,
                                          INK_BAD, next->life, next->life, 0});
}

const struct page rewards_page = {
    .key = key,
    .draw = draw,
    .menu = {"Choose a reward", true, OFFER_COUNT, describe, NULL},
    .help =
        "Take one reward. Sharpen and armor last to the end of the campaign, and the others help "
        "now or in the next fight. The campaign is saved, so you can leave at any time.",
};
