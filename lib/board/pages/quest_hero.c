/* The form on which a hero is made or edited. */
#include "board/pages/quest.h"

/* A new hero has no life to set, and gets as defense what attack leaves of MAX_SKILL. */
enum { FIELD_NAME, FIELD_CLASS, FIELD_ATTACK, FIELD_LIFE, LIFE_STEP = 10 };

static void describe(const struct app *app, int index, struct menu_item *entry)
{
    static const char *const labels[] = {"Name", "Class", "Attack", "Life"};
    const struct character *hero = &app->quest->form.hero;
    const struct class_traits *traits = &hero_classes[hero->hero_class];
    entry->label = string_format("%s", labels[index]);
    entry->changes = index != FIELD_NAME;
    if (index == FIELD_NAME) {
        entry->typing = app->top->typing;
        entry->value = string_format("%s", hero->name.text);
        entry->sentence = string_format("Type a name.");
    } else if (index == FIELD_CLASS) {
        entry->value = as_title(traits->name);
        entry->sentence = string_format("The special %s. %s", traits->special, traits->style);
    } else if (index == FIELD_ATTACK) {
        entry->value = string_format("%d, with defense %d", hero->attack, hero->defense);
        entry->sentence = string_format("The two share a budget: hit harder, or last longer.");
    } else {
        entry->value = string_format("%d", hero->life);
        entry->sentence =
            string_format("For endless runs. A campaign starts with %d.", NEW_HERO_LIFE);
    }
}

static struct menu menu_of(const struct app *app)
{
    const bool exists = app->quest->form.hero.id != 0;
    return (struct menu){exists ? "Edit a hero" : "A new hero", false, FIELD_LIFE + exists,
                         describe, app};
}

static bool enter(struct app *app, struct problem *problem)
{
    (void)problem;
    app->top->typing = app->top->chosen == FIELD_NAME;
    return true;
}

/* Only what was changed here is saved, so that an edit made elsewhere meanwhile stands. */
static bool save(struct app *app, struct problem *problem)
{
    struct quest_state *quest = app->quest;
    const struct character *hero = &quest->form.hero;
    struct roster_change change = {hero->id ? CHANGE_EDIT : CHANGE_NEW, *hero, quest->form.edited};
    if (!character_set(&change.values, STAT_NAME, text_of(hero->name.text), problem) ||
        !roster_change(quest->file.text, &change, problem))
        return false;
    quest->hero_id = change.values.id;
    return page_close(app, problem);
}

static void edit_number(struct hero_form *form, struct key key, int step, int most, int *number)
{
    const bool digit = key.action == DO_TYPE && key.value >= '0' && key.value <= '9';
    const int longer = 10 * form->typed + key.value - '0';
    form->typed = !digit ? 0 : longer <= most ? longer : key.value - '0';
    *number = min(max(digit ? form->typed : *number + step, 1), most);
}

static bool key(struct app *app, struct key key, struct problem *problem)
{
    static const enum stat_kind stats[] = {STAT_NAME, STAT_CLASS, STAT_ATTACK, STAT_LIFE};
    struct hero_form *form = &app->quest->form;
    struct character *hero = &form->hero;
    const struct menu menu = menu_of(app);
    if (key.action == DO_ENTER || key.action == DO_ESCAPE)
        return key.action == DO_ENTER ? save(app, problem) : page_close(app, problem);
    const int step = app->top->typing && key.action == DO_TYPE
                         ? 0
                         : menu_key(&menu, &app->top->chosen, key).step;
    form->typed = key.action == DO_TYPE ? form->typed : 0;
    if (step != 0 || key.action == DO_TYPE || key.action == DO_ERASE)
        form->edited |= 1U << stats[app->top->chosen];
    if (app->top->chosen == FIELD_NAME)
        edit_text(hero->name.text, sizeof hero->name.text, key);
    else if (app->top->chosen == FIELD_CLASS)
        hero->hero_class =
            (enum hero_class)step_within((int)hero->hero_class, step, 0, CLASS_COUNT - 1);
    else if (app->top->chosen == FIELD_ATTACK)
        edit_number(form, key, step, MAX_SKILL - !hero->id, &hero->attack);
    else
        edit_number(form, key, LIFE_STEP * step, MAX_LIFE, &hero->life);
    if (!hero->id)
        hero->defense = MAX_SKILL - hero->attack;
    return enter(app, problem);
}

static void draw(struct app *app, struct canvas *canvas)
{
    const struct menu menu = menu_of(app);
    const bool changes = draw_menu(canvas, &menu, app->top->chosen, app->notice.text).changes;
    struct pen left = pen_beside_menu(canvas, -1, PICTURE_HEIGHT);
    draw_picture(&left, FIRST_CLASS_PICTURE + (int)app->quest->form.hero.hero_class, false);
    offer_key(app, DO_ENTER, "save");
    offer_key(app, DO_DOWN, "choose");
    if (changes)
        offer_key(app, DO_RIGHT, "change");
    offer_key(app, DO_ESCAPE, "back");
}

const struct page hero_page = {.enter = enter, .key = key, .draw = draw};
