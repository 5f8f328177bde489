/* Runs another tool on the transcript of a position, and reads its answer. */
#ifndef BOARD_QUERIES_QUERY_H
#define BOARD_QUERIES_QUERY_H

#include "game/game.h"
#include "seat/subprocess.h"

/* `tool` is an argv. Whatever the subprocess was running is cancelled. */
bool query_start(struct subprocess *subprocess, const char *const *tool, struct position position,
                 struct problem *problem);

/* The first asks how a guess splits the codes that fit. The second reads the answer; 0 for none. */
bool query_rank(struct subprocess *subprocess, struct position position, struct code guess,
                struct problem *problem);
uint64_t query_largest_group(const struct subprocess *subprocess);

/* Takes the first line from the front of an answer. */
struct text query_take_line(const char **answer);

/* A line of --facts or --explain that is about a colour. */
struct stated_fact {
    enum { STATED_ABSENT, STATED_PRESENT, STATED_FIXED, STATED_NOT, STATED_COUNT } kind;
    int color;
    int peg;   /* from 1; 0 for the whole code */
    int least; /* of a count */
};

/* False for any other line. */
bool query_read_fact(const struct rules *rules, struct text line, struct stated_fact *fact);

/* Says why a finished subprocess gave no answer. Returns false. */
bool query_refuse(const struct subprocess *subprocess, const char *tool, struct problem *problem);

#endif
