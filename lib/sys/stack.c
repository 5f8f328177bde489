#include "sys/stack.h"

#include <stdlib.h>
#include <sys/resource.h>

enum { RESERVED_BYTES = 512 << 10 }; /* the widest greedy kernel takes about 350 KB */

/* Not inlined, so that its frame is made only once there is room for it. */
__attribute__((noinline)) static void touch_deep_page(void)
{
    volatile char frame[RESERVED_BYTES];
    frame[0] = 0;
    (void)frame[0];
}

bool stack_reserve(void)
{
    /* The reserve would overflow a small stack, on which most searches still fit. */
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) != 0 || stack.rlim_cur / 2 < RESERVED_BYTES)
        return true;

    /* The heap shares the limit on address space, and can fail without a crash. */
    void *volatile room = malloc(RESERVED_BYTES);
    if (!room)
        return false;
    free(room);
    touch_deep_page();
    return true;
}
