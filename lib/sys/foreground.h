/* A program that takes over the terminal for a while, and so stays in our process group. */
#ifndef SYS_FOREGROUND_H
#define SYS_FOREGROUND_H

#include <stdbool.h>

/* Waits for it to end. False if it could not be run. */
bool run_in_foreground(const char *program, char *const *argv);

#endif
