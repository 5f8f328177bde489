/* Runs a tool once on some input and collects its output, without ever blocking. */
#ifndef SEAT_ERRAND_H
#define SEAT_ERRAND_H

#include "seat/program.h"

enum { MAX_ERRAND_OUTPUT = 65536 };

/* All zeros is an errand that is not running. */
struct errand {
    struct child child;
    char *input;
    size_t input_length, sent;
    char *output; /* ends with a NUL; valid until errand_end() */
    size_t length;
    int status; /* the tool's, once done; -1 if it was killed or wrote too much */
};

/* Copies the input. The errand must be new or ended. */
bool errand_start(struct errand *errand, const struct program *program, const struct rules *rules,
                  struct text input, struct problem *problem);

bool errand_running(const struct errand *errand);

void errand_watch(const struct errand *errand, struct watch *watch);

/* Does what can be done at once. True on the one call that finds the tool finished. */
bool errand_step(struct errand *errand);

/* Cancels it if it is running, and frees its output. */
void errand_end(struct errand *errand);

#endif
