/* Ensures that no child outlives the program or inherits its stray descriptors. */
#ifndef SYS_CHILD_GUARD_H
#define SYS_CHILD_GUARD_H

#include <stdbool.h>
#include <sys/types.h>

enum { MAX_CHILDREN = 256 };

/* Call once, before the first child. From then on children_end() runs at exit() and at every fatal
 * signal that has no handler and is not ignored, and the descriptors that the program inherited
 * are closed to its children. */
void children_guard(void);

/* Ends every child's process group, reaps the child, and removes the temporary files. Safe in a
 * signal handler: a handler that ends the program calls it. */
void children_end(void);

/* For child.c, which blocks signals from the start of a child until it is added. */
bool children_have_room(void);
void children_add(pid_t pid);

/* Ends one child as children_end() does, and returns its status from waitpid(). */
int children_end_one(pid_t pid);

#endif
