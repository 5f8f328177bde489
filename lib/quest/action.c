#include "quest/action.h"

#include "text/notation.h"

static enum action_kind kind_of(struct fields fields)
{
    if (fields.count == 0 || text_is(fields.field[0], "game"))
        return ACTION_NONE;
    if (fields.count > 1)
        return ACTION_AIM;
    if (text_is(fields.field[0], "1"))
        return ACTION_ATTACK;
    if (text_is(fields.field[0], "2"))
        return ACTION_SPECIAL;
    if (text_is(fields.field[0], "q") || text_is(fields.field[0], "quit"))
        return ACTION_QUIT;
    return ACTION_AIM;
}

bool action_from_text(const struct rules *rules, struct text line, struct hero_action *action,
                      struct problem *problem)
{
    struct field_store store;
    const struct fields fields = fields_split(line, &store);
    *action = (struct hero_action){.kind = kind_of(fields)};
    if (action->kind != ACTION_AIM || code_from_fields(rules, fields, &action->guess, problem))
        return true;
    /* The notation's own message would advise options that change the rules, and there are none. */
    return refuse(problem, "%s is no action; type 1, 2, or a code of %d pegs, each from 1 to %d",
                  fields_quote(fields).text, rules->pegs, rules->colors);
}
