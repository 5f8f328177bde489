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
    return refuse(problem, "%s is no action; type 1, 2, or a code of %d pegs, each from %s to %s%s",
                  fields_quote(fields).text, rules->pegs, rules->names[0],
                  rules->names[rules->colors - 1], rules->unique ? ", with no repeats" : "");
}

const char *reward_name(enum reward reward)
{
    static const char *const names[REWARD_COUNT] = {"heal", "clue", "sharpen"};
    return names[reward];
}

bool choice_from_text(struct text line, struct hero_action *action, struct problem *problem)
{
    struct field_store store;
    const struct fields fields = fields_split(line, &store);
    *action = (struct hero_action){.kind = kind_of(fields)};
    if (action->kind == ACTION_NONE || action->kind == ACTION_QUIT)
        return true;
    action->kind = ACTION_REWARD;
    for (; fields.count == 1 && action->reward < REWARD_COUNT; action->reward++) {
        const char number[] = {(char)('1' + action->reward), '\0'};
        if (text_is(fields.field[0], number) ||
            text_is(fields.field[0], reward_name(action->reward)))
            return true;
    }
    return refuse(problem, "%s is no reward; type heal, clue or sharpen, or 1, 2 or 3",
                  fields_quote(fields).text);
}

struct exchange exchange_begin(enum action_kind kind, int *attacks_to_special)
{
    struct exchange exchange = {.kind = kind};
    if (kind != ACTION_SPECIAL && *attacks_to_special > 0)
        exchange.became_ready = --*attacks_to_special == 0;
    else if (kind == ACTION_SPECIAL && *attacks_to_special > 0)
        exchange.too_early = true;
    else if (kind == ACTION_SPECIAL)
        *attacks_to_special = SPECIAL_CHARGE;
    return exchange;
}
