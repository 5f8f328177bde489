#include "base/array.h"

#include <stdint.h>
#include <stdlib.h>

void *array_reserve(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (needed <= *capacity)
        return items;
    if (needed > SIZE_MAX / 2 / size)
        return NULL;
    const size_t larger = needed > 2 * *capacity ? needed : 2 * *capacity;
    void *moved = realloc(items, larger * size);
    if (moved)
        *capacity = larger;
    return moved;
}
