/* Runs a tool once on some input and collects its output, without ever blocking. */
#ifndef SEAT_SUBPROCESS_H
#define SEAT_SUBPROCESS_H

#include "seat/program.h"

enum { MAX_SUBPROCESS_OUTPUT = 65536 };

/* All zeros is a subprocess that is not running. */
struct subprocess {
    struct child child;
    char *input;
    size_t input_length, sent;
    char *output; /* ends with a NUL; valid until subprocess_end() */
    size_t length;
    int status; /* the tool's, once done; -1 if it was killed or wrote too much */
};

/* Copies the input. The subprocess must be new or ended. */
bool subprocess_start(struct subprocess *subprocess, const struct program *program,
                      const struct rules *rules, struct text input, struct problem *problem);

bool subprocess_running(const struct subprocess *subprocess);

void subprocess_watch(const struct subprocess *subprocess, struct poll_set *set);

/* Does what can be done at once. True on the one call that finds the tool finished. */
bool subprocess_step(struct subprocess *subprocess);

/* Cancels it if it is running, and frees its output. */
void subprocess_end(struct subprocess *subprocess);

#endif
