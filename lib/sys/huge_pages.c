#include "sys/huge_pages.h"

#include <stdint.h>
#include <sys/mman.h>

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
