#define _GNU_SOURCE /* sched_getaffinity */

#include "sys/resources.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/minmax.h"
#include "sys/store.h"

enum { STACK_RESERVE = 512 << 10 }; /* the widest greedy kernel takes about 350 KB */

/* What follows `key` on the first line that starts with it. Empty if there is none. */
static struct path read_value(const char *folder, const char *name, const char *key)
{
    struct path line, value = {""};
    snprintf(line.text, sizeof line.text, "%s/%s", folder, name);
    FILE *file = fopen(line.text, "re");
    if (!file)
        return value;
    while (!*value.text && fgets(line.text, sizeof line.text, file))
        if (strncmp(line.text, key, strlen(key)) == 0)
            sscanf(line.text + strlen(key), "%[^\n]", value.text);
    fclose(file);
    return value;
}

/* cpu.max holds a quota and its period. A limit that is not set reads "max", and so 0. */
static uint64_t group_processors(const char *folder)
{
    const struct path line = read_value(folder, "cpu.max", "");
    char *rest;
    const uint64_t quota = strtoull(line.text, &rest, 10), period = strtoull(rest, NULL, 10);
    return quota > 0 && period > 0 ? (quota + period - 1) / period : UINT64_MAX;
}

/* memory.current would count cached files too, which make way when memory is short. */
static uint64_t group_memory(const char *folder)
{
    const struct path line = read_value(folder, "memory.max", "");
    const uint64_t limit = strtoull(line.text, NULL, 10);
    if (limit == 0)
        return UINT64_MAX;
    const struct path taken = read_value(folder, "memory.stat", "anon ");
    return limit - min(strtoull(taken.text, NULL, 10), limit);
}

static uint64_t least_of_groups(const char *root, uint64_t (*limit_of)(const char *folder))
{
    const struct path group = read_value(root, "proc/self/cgroup", "0::/");
    char folder[2 * PATH_MAX];
    snprintf(folder, sizeof folder, "%s/sys/fs/cgroup%s%s", root, *group.text ? "/" : "",
             group.text);
    const char *top = folder + strlen(root) + strlen("/sys/fs/cgroup");
    uint64_t least = limit_of(folder);
    for (char *slash; (slash = strrchr(top, '/'));) {
        *slash = '\0';
        least = min(least, limit_of(folder));
    }
    return least;
}

uint64_t cgroup_processors(const char *root)
{
    return least_of_groups(root, group_processors);
}

uint64_t cgroup_memory(const char *root)
{
    return least_of_groups(root, group_memory);
}

static long processors_assigned(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return max(sysconf(_SC_NPROCESSORS_ONLN), 1);
}

int processors_allowed(void)
{
    return (int)min((uint64_t)processors_assigned(), cgroup_processors(""));
}

uint64_t memory_allowed(void)
{
    const uint64_t installed = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    struct rlimit space = {.rlim_cur = RLIM_INFINITY};
    getrlimit(RLIMIT_AS, &space);
    const uint64_t addressable = min((uint64_t)space.rlim_cur, SIZE_MAX);
    return min(min(installed, addressable), cgroup_memory(""));
}

void prefer_huge_pages(void *memory, size_t bytes)
{
    enum { HUGE_PAGE = 2 << 20 };
    const size_t skipped = -(uintptr_t)memory % HUGE_PAGE;
    if (bytes < skipped + HUGE_PAGE)
        return;
#ifdef MADV_HUGEPAGE
    madvise((char *)memory + skipped, (bytes - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#endif
}

/* Not inlined, so that its frame is made only once there is room for it. */
__attribute__((noinline)) static void touch_deep_page(void)
{
    volatile char frame[STACK_RESERVE];
    frame[0] = 0;
    (void)frame[0];
}

bool stack_reserve(void)
{
    /* The reserve would overflow a small stack, on which most searches still fit. */
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) != 0 || stack.rlim_cur / 2 < STACK_RESERVE)
        return true;

    /* The heap shares the limit on address space, and can fail without a crash. */
    void *volatile room = malloc(STACK_RESERVE);
    if (!room)
        return false;
    free(room);
    touch_deep_page();
    return true;
}
