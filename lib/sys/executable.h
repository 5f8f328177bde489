/* Where the running program is installed. */
#ifndef SYS_EXECUTABLE_H
#define SYS_EXECUTABLE_H

#include "sys/store.h"

/* The path of its file, with links resolved. False if the system does not tell. */
bool executable_path(struct path *path);

#endif
