/* Large pages, for tables that are read all over: they save page faults and address look-ups. */
#ifndef SYS_HUGE_PAGES_H
#define SYS_HUGE_PAGES_H

#include <stddef.h>

/* Only a hint, for memory that is not yet touched. Most systems ignore it. */
void prefer_huge_pages(void *memory, size_t bytes);

#endif
