/* The main thread's stack grows on demand, and crashes the program if memory has run out by then.
 */
#ifndef SYS_STACK_H
#define SYS_STACK_H

#include <stdbool.h>

/* Grows the stack now, by enough for a search. False when memory runs out. */
bool stack_reserve(void);

#endif
