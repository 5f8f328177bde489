/* Loads the file of a list into memory. */
#ifndef CLI_LIST_LOAD_H
#define CLI_LIST_LOAD_H

#include "text/list_file.h"

/* `name` is a path, or "-" for stdin. A failure is fatal, and its message starts with `source`. */
void list_load(struct list_file *file, const char *source, const char *name);

#endif
