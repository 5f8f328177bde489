#include "board/input/key.h"

#include "base/array.h"
#include "base/unicode.h"

static const struct shortcut shortcuts[] = {
    {DO_HELP, '?', 1},   {DO_NEW, 'n', 2},     {DO_HINT, 'h', 3},    {DO_REVIEW, 'r', 4},
    {DO_MENU, 'm', 5},   {DO_GIVE_UP, 'g', 6}, {DO_CORRECT, 'e', 7}, {DO_STATISTICS, 's', 8},
    {DO_CHECKS, 'w', 9}, {DO_QUIT, 'q', 10},
};

struct shortcut shortcut_find(struct shortcut wanted)
{
    for (const struct shortcut *one = shortcuts; one < shortcuts + LENGTH(shortcuts); one++)
        if (one->action == wanted.action || one->letter == unicode_lower(wanted.letter) ||
            one->function_key == wanted.function_key)
            return *one;
    return (struct shortcut){0};
}

struct key key_with_arrows_for_letters(struct key key)
{
    if (key.action != DO_TYPE || (key.value != 'j' && key.value != 'k'))
        return key;
    return (struct key){key.value == 'j' ? DO_DOWN : DO_UP, 0};
}
