/* Hash functions. The seeded generator is built on them, so their results must never change. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)
/* 2^64 divided by the golden ratio. */
#define HASH_STEP UINT64_C(0x9e3779b97f4a7c15)

/* Adds bytes to a hash: FNV-1a, by Fowler, Noll and Vo. */
static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001b3);
    return hash;
}

/* Lets each bit affect all the others: the finalizer of SplitMix64, by Steele, Lea and Flood. */
static inline uint64_t hash_mix(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

#endif
