#include "board/input/key.h"

#include "base/array.h"
#include "base/unicode.h"

static const struct shortcut shortcuts[] = {
    {DO_HELP, '?', 1},   {DO_NEW, 'n', 2},     {DO_HINT, 'h', 3},    {DO_REVIEW, 'r', 4},
    {DO_MENU, 'm', 5},   {DO_GIVE_UP, 'g', 6}, {DO_CORRECT, 'e', 7}, {DO_STATISTICS, 's', 8},
    {DO_CHECKS, 'w', 9}, {DO_QUIT, 'q', 10},
};

/* The shortcut that has any one of these three. A zero matches none. */
static struct shortcut find(enum action action, wchar_t letter, int function_key)
{
    for (const struct shortcut *one = shortcuts; one < shortcuts + LENGTH(shortcuts); one++)
        if (one->action == action || (wchar_t)one->letter == letter ||
            one->function_key == function_key)
            return *one;
    return (struct shortcut){0};
}

struct shortcut shortcut_for_action(enum action action)
{
    return find(action, 0, 0);
}

enum action action_for_letter(wchar_t letter)
{
    return find(DO_NOTHING, unicode_lower(letter), 0).action;
}

enum action action_for_function_key(int number)
{
    return find(DO_NOTHING, 0, number).action;
}

struct key key_with_arrows_for_letters(struct key key)
{
    if (key.action != DO_TYPE || (key.value != 'j' && key.value != 'k'))
        return key;
    return (struct key){key.value == 'j' ? DO_DOWN : DO_UP, 0};
}
