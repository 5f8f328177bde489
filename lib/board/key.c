#include "board/key.h"

/* The last one ends every search. */
static const struct command commands[] = {
    {DO_HELP, '?', 1},  {DO_NEW, 'n', 2},     {DO_HINT, 'h', 3}, {DO_REVIEW, 'r', 4},
    {DO_MENU, 'm', 5},  {DO_GIVE_UP, 'g', 6}, {DO_MEND, 'e', 7}, {DO_STATISTICS, 's', 8},
    {DO_QUIT, 'q', 10}, {DO_NOTHING, 0, 0},
};

struct command command_for_action(enum action action)
{
    const struct command *command = commands;
    while (command->action != DO_NOTHING && command->action != action)
        command++;
    return *command;
}

struct command command_for_letter(int letter)
{
    const int lower = letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    const struct command *command = commands;
    while (command->action != DO_NOTHING && command->letter != lower)
        command++;
    return *command;
}

struct command command_for_function_key(int number)
{
    const struct command *command = commands;
    while (command->action != DO_NOTHING && command->function_key != number)
        command++;
    return *command;
}
