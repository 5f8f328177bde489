/* min() and max() of two integers, in the type of their sum. Each argument is evaluated once. */
#ifndef BASE_MINMAX_H
#define BASE_MINMAX_H

#define DEFINE_MIN_MAX(type, suffix)                \
    static inline type min_##suffix(type a, type b) \
    {                                               \
        return a < b ? a : b;                       \
    }                                               \
    static inline type max_##suffix(type a, type b) \
    {                                               \
        return a > b ? a : b;                       \
    }

DEFINE_MIN_MAX(int, int)
DEFINE_MIN_MAX(unsigned, unsigned)
DEFINE_MIN_MAX(long, long)
DEFINE_MIN_MAX(unsigned long, ulong)
DEFINE_MIN_MAX(long long, llong)
DEFINE_MIN_MAX(unsigned long long, ullong)

/* clang-format off */
#define BY_TYPE(name, value)                                               \
    _Generic((value), int: name##_int, unsigned: name##_unsigned,          \
             long: name##_long, unsigned long: name##_ulong,               \
             long long: name##_llong, unsigned long long: name##_ullong)
/* clang-format on */

#define min(a, b) BY_TYPE(min, (a) + (b))(a, b)
#define max(a, b) BY_TYPE(max, (a) + (b))(a, b)

#endif
