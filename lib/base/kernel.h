/* Picks between the builds of each kernel (see vector.h). All give the same results. */
#ifndef BASE_KERNEL_H
#define BASE_KERNEL_H

enum kernel { PORTABLE_KERNEL, AVX2_KERNEL, AVX512_KERNEL };

/* Arrays that kernels read are padded by the widest vector. */
enum { MAX_LANES = 64 };

/* The most that one look-up chooses from. */
enum { LOOK_UP_BYTES = 16 };

/* The fastest that this processor can run, unless MM_KERNEL names a slower one. */
enum kernel kernel_detect(void);

/* Declares every build of a kernel, given its prototype or its type under the plain name. */
#define KERNEL_DECLARE(name) __typeof__(name) name##_portable, name##_avx2, name##_avx512

/* KERNEL_PICK(kernel, f) is f_avx512, f_avx2 or f_portable. */
#ifdef __x86_64__
#define KERNEL_PICK(kernel, name)              \
    ((kernel) == AVX512_KERNEL ? name##_avx512 \
     : (kernel) == AVX2_KERNEL ? name##_avx2   \
                               : name##_portable)
#else
#define KERNEL_PICK(kernel, name) ((void)(kernel), name##_portable)
#endif

#endif
