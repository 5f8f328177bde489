/* How much of the machine this process may use. */
#ifndef SYS_PROCESSORS_H
#define SYS_PROCESSORS_H

/* The processors it is allowed to run on; at least 1. */
int processors_allowed(void);

#endif
