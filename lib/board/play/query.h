/* Asks another tool about a position, as a child, and reads its answer. */
#ifndef BOARD_PLAY_QUERY_H
#define BOARD_PLAY_QUERY_H

#include "game/game.h"
#include "seat/subprocess.h"

/* `tool` is an argv of up to eight words, and gets the turns as its input. Whatever the subprocess
 * was running is cancelled. */
bool query_start(struct subprocess *subprocess, const char *const *tool, struct position position,
                 struct problem *problem);

/* The first asks how a guess splits the codes that fit. The second reads the answer; 0 for none. */
bool query_rank(struct subprocess *subprocess, struct position position, struct code guess,
                struct problem *problem);
uint64_t query_largest_group(const struct subprocess *subprocess);

/* Takes the first line from the front of an answer. */
struct text query_take_line(const char **answer);

/* Says why a finished subprocess gave no answer. Returns false. */
bool query_refuse(const struct subprocess *subprocess, const char *tool, struct problem *problem);

#endif
