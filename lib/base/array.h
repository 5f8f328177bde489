/* Arrays that grow. */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stddef.h>

#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))

/* Returns `items`, moved if need be, with room for `needed` (at least 1) items of `size` bytes.
 * Returns NULL when memory runs out, and leaves `items` and `capacity` as they were. */
void *array_reserve(void *items, size_t *capacity, size_t needed, size_t size);

#endif
