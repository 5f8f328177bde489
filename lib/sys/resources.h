/* How much of the machine this process may use, also inside a container. */
#ifndef SYS_RESOURCES_H
#define SYS_RESOURCES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The processors that it may run on and has the quota for; at least 1. */
int processors_allowed(void);

/* The bytes that it may expect to get. Past a container's limit malloc() still succeeds, and the
 * process is killed later. */
uint64_t memory_allowed(void);

/* What cgroup 2 allows: the least of the process's own group and those above it, or UINT64_MAX.
 * Processors are rounded up, and memory is what the group's processes have not yet taken. `root`
 * goes before /proc and /sys, and is empty except in tests. */
uint64_t cgroup_processors(const char *root);
uint64_t cgroup_memory(const char *root);

/* Only a hint, for a table that is not yet touched and will be read all over. */
void prefer_huge_pages(void *memory, size_t bytes);

/* The main thread's stack grows on demand, and crashes the program if memory has run out by then.
 * This grows it now, by enough for a search. False when memory runs out. */
bool stack_reserve(void);

#endif
