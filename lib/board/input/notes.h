/* What a person has noted about the secret: colours crossed out or confirmed, for the whole code
 * or for one peg. Nothing checks them. */
#ifndef BOARD_INPUT_NOTES_H
#define BOARD_INPUT_NOTES_H

#include "base/problem.h"
#include "board/input/key.h"
#include "game/rules.h"

enum note { NOTE_NONE, NOTE_CROSSED, NOTE_CONFIRMED, NOTE_KINDS };

/* The line for the whole code. Those of the pegs follow, from 1. */
enum { WHOLE_CODE = 0 };

/* Starts as all zeros. */
struct player_notes {
    uint8_t note[MAX_PEGS + 1][MAX_COLORS];
};

/* Starts as all zeros. */
struct notes_editor {
    bool open;
    int line, color; /* under the cursor */
};

/* Confirming a colour for a peg takes back any other that was confirmed there. */
void notes_set(struct player_notes *notes, int line, int color, enum note note);

/* The note itself, or else what the others imply at a glance. */
enum note notes_get(const struct player_notes *notes, int line, int color);

bool notes_are_empty(const struct player_notes *notes);

/* The key that steps one note on. */
struct key note_key(int line, int color);

/* Edits the notes, or says why not. DO_NOTE works while the editor is closed too. */
bool notes_editor_key(struct notes_editor *editor, struct player_notes *notes,
                      const struct rules *rules, struct key key, struct problem *problem);

#endif
