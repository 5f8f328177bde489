/* Questions about a game, which the other tools answer. */
#ifndef BOARD_QUESTION_H
#define BOARD_QUESTION_H

#include "game/game.h"
#include "seat/subprocess.h"

/* Runs `tool`, an argv, on the transcript of a position, in place of what the errand was doing. */
bool question_ask(struct subprocess *subprocess, const char *const *tool, struct position position,
                  struct problem *problem);

/* Takes the first line from the front of an answer. */
struct text question_line(const char **answer);

/* Words what went wrong with a finished errand. Returns false. */
bool question_refuse(const struct subprocess *subprocess, const char *tool,
                     struct problem *problem);

#endif
