/* What the commands, the menu and a run share: the roster's file and the user's lines. */
#ifndef MM_QUEST_QUEST_H
#define MM_QUEST_QUEST_H

#include "cli/input.h"
#include "cli/report.h"
#include "quest/action.h"
#include "quest/roster.h"

struct quest {
    const char *file;
    const char *seed; /* NULL for the system's entropy */
    bool in_menu;     /* a bad line is asked for again, even if no person is typing */
    bool typing;      /* stdin is a terminal */
    bool on_terminal; /* stdout is one */
    bool campaign, restart;
    bool input_ended;
    struct input input;
};

/* The roster as it is now, for the caller to free. One that cannot be read is fatal. */
struct roster quest_load(const struct quest *quest);

/* Makes the change, or reports why it could not. */
bool quest_change(const struct quest *quest, struct roster_change *change);

/* Shows the question and reads the next line, trimmed. False at the end of input. */
bool quest_ask(struct quest *quest, const char *question, struct text *answer);

/* Asks until it is given the id of a character, or of a hero. NULL for an empty line or none. */
const struct character *quest_ask_character(struct quest *quest, const struct roster *roster,
                                            bool hero);

/* A move under these rules, or the choice of a reward if they are NULL. The end of input quits. */
struct hero_action quest_read_action(struct quest *quest, const struct rules *rules);

#endif
