/* What the commands, the menu and a run share: the roster's file and the user's lines. */
#ifndef MM_QUEST_QUEST_H
#define MM_QUEST_QUEST_H

#include <stdio.h>

#include "cli/input.h"
#include "cli/report.h"
#include "quest/roster_file.h"

struct quest {
    const char *file;
    const char *seed; /* NULL for the system's entropy */
    bool in_menu;     /* a bad line is asked for again, even if no person is typing */
    bool typing;      /* stdin is a terminal */
    bool on_terminal; /* stdout is one */
    bool campaign, restart;
    bool input_ended;
    struct input input;
    struct roster roster; /* as it was last loaded */
};

/* Loads the roster afresh, in place of the last one. One that cannot be read is fatal. */
const struct roster *quest_load(struct quest *quest);

/* These read the next line, trimmed, and are false at the end of input. The prompt is only for a
 * person who is typing, but the question is always shown. */
bool quest_read_line(struct quest *quest, const char *prompt, struct text *line);
bool quest_ask(struct quest *quest, const char *question, struct text *answer);

/* Asks until it is given the id of a character, or of a hero. NULL for an empty line or none. */
const struct character *quest_ask_character(struct quest *quest, bool hero);

/* Characters as plain lines, and as tables and panels for people. */
void list_character(FILE *out, const struct character *character);
void list_stats(const struct character *character);
void print_character_table(const struct roster *roster, bool own);
void print_roster(const struct roster *roster);
void print_character(const struct character *character);

/* events.c and sentences.c: a run as event lines for programs, and as sentences for people. */
struct run_writer {
    void (*fight)(const struct run *run); /* as it stands, when it opens or goes on from a save */
    void (*ask_move)(const struct run *run);
    void (*move)(const struct run *run, const struct exchange *exchange);
    void (*ask_reward)(const struct run *run);
    void (*end)(const struct run *run, bool saved);
};

extern const struct run_writer event_writer, sentence_writer;

/* lines.c */
enum status play_in_lines(struct quest *quest, struct stored_run *stored);

/* play.c */
enum { ANY_HERO = 0 };
enum status play(struct quest *quest, int hero_id);

/* menu.c */
enum status menu(struct quest *quest);

#endif
