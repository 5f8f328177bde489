/* Keeps what a person types off the terminal's screen. */
#ifndef SYS_ECHO_H
#define SYS_ECHO_H

#include <stdbool.h>

/* Turns the echo off until echo_restore(), or until a signal ends or stops the process. One
 * terminal at a time. False, with errno set, if `fd` is no terminal. */
bool echo_hide(int fd);

void echo_restore(void);

#endif
