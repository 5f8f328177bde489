#include "board/quest/hero_form.h"

#include "base/minmax.h"

enum { LIFE_STEP = 10 };

struct hero_form hero_form_open(const struct character *hero)
{
    const struct character fresh = {
        .own = true, .life = NEW_HERO_LIFE, .attack = MAX_SKILL / 2, .defense = MAX_SKILL / 2};
    return (struct hero_form){.hero = hero ? *hero : fresh,
                              .before = hero ? *hero : (struct character){0}};
}

enum hero_field hero_form_last_field(const struct hero_form *form)
{
    return form->hero.id ? HERO_LIFE : HERO_ATTACK;
}

static void edit_name(struct name *name, struct key key)
{
    size_t length = strlen(name->text);
    if (key.action == DO_TYPE && length + 1 < sizeof name->text)
        name->text[length++] = (char)key.value;
    else if (key.action == DO_ERASE)
        while (length > 0 && ((unsigned char)name->text[--length] & 0xc0) == 0x80)
            continue;
    name->text[length] = '\0';
}

static void edit_number(struct hero_form *form, struct key key, int step, int most, int *number)
{
    const bool digit = key.action == DO_TYPE && ascii_is_digit((char)key.value);
    const int longer = 10 * form->typed + key.value - '0';
    form->typed = !digit ? 0 : longer <= most ? longer : key.value - '0';
    *number = min(max(digit ? form->typed : *number + step, 1), most);
}

void hero_form_key(struct hero_form *form, struct key key)
{
    struct character *hero = &form->hero;
    const enum hero_field fields = hero_form_last_field(form) + 1;
    const int step = (key.action == DO_RIGHT || key.action == DO_ITEM) -
                     (key.action == DO_LEFT || key.action == DO_ITEM_BACK);
    if (key.action == DO_ITEM || key.action == DO_ITEM_BACK)
        form->field = (enum hero_field)key.value % fields;
    else if (key.action == DO_UP)
        form->field = (form->field + fields - 1) % fields;
    else if (key.action == DO_DOWN)
        form->field = (form->field + 1) % fields;
    if (key.action != DO_TYPE)
        form->typed = 0;

    if (form->field == HERO_NAME)
        edit_name(&hero->name, key);
    else if (form->field == HERO_CLASS)
        hero->hero_class =
            (enum hero_class)(((int)hero->hero_class + CLASS_COUNT + step) % CLASS_COUNT);
    else if (form->field == HERO_ATTACK)
        edit_number(form, key, step, MAX_SKILL - !hero->id, &hero->attack);
    else
        edit_number(form, key, LIFE_STEP * step, MAX_LIFE, &hero->life);
    if (!hero->id)
        hero->defense = MAX_SKILL - hero->attack;
}

bool hero_form_change(const struct hero_form *form, struct roster_change *change,
                      struct problem *problem)
{
    /* Only what was changed here, so that an edit made elsewhere meanwhile stands. */
    const struct character *hero = &form->hero, *before = &form->before;
    *change = (struct roster_change){hero->id ? CHANGE_EDIT : CHANGE_NEW, *hero,
                                     .edits_class = hero->hero_class != before->hero_class};
    change->values.life = hero->life == before->life ? 0 : hero->life;
    change->values.attack = hero->attack == before->attack ? 0 : hero->attack;
    change->values.name.text[0] = '\0';
    return (hero->id && strcmp(hero->name.text, before->name.text) == 0) ||
           name_from_text(text_of(hero->name.text), &change->values.name, problem);
}
