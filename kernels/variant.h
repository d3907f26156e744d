// One source, many copies. The build compiles NAME_isa.c once per instruction set, defining FC_ISA
// and FC_VECTOR_BITS (64, 256 or 512), and NAME_word_isa.c also per word width, defining
// FC_WORD_BITS. A copy names what it exports with FC_ISA_COPY or FC_WORD_COPY; the caller declares
// all the copies and picks one, once per job.
#pragma once

#include <stdbool.h>
#include <stdint.h>

__extension__ typedef unsigned __int128 fc_u128;

// With assertions, forced inlining would only make the sanitizers slow to compile.
#ifdef NDEBUG
#define FC_INLINE static inline __attribute__((always_inline))
#else
#define FC_INLINE static inline
#endif

typedef enum { FC_KERNEL_SCALAR, FC_KERNEL_AVX2, FC_KERNEL_AVX512, FC_KERNEL_COUNT } fc_kernel;

// Whether this build has the kernel and this processor can run it.
bool fc_kernel_available(fc_kernel kernel);
fc_kernel fc_kernel_fastest(void);
const char *fc_kernel_name(fc_kernel kernel);

#define FC_JOIN_EXPANDED(a, b) a##_##b
#define FC_JOIN(a, b) FC_JOIN_EXPANDED(a, b)
#define FC_ISA_COPY(name) FC_JOIN(name, FC_ISA)
#define FC_WORD_COPY(name) FC_ISA_COPY(FC_JOIN(name, FC_WORD_BITS))

#ifdef FC_HAVE_AVX2
#define FC_AVX2_COPY(name) name##_avx2
#else
#define FC_AVX2_COPY(name) name##_scalar
#endif
#ifdef FC_HAVE_AVX512
#define FC_AVX512_COPY(name) name##_avx512
#else
#define FC_AVX512_COPY(name) FC_AVX2_COPY(name)
#endif

// `type` is a typedef of a function, or a const struct of function pointers.
#define FC_DECLARE_ISA_COPIES(type, name) extern type name##_scalar, name##_avx2, name##_avx512
#define FC_DECLARE_WORD_COPIES(type, name)                                                         \
    FC_DECLARE_ISA_COPIES(type, name##_64);                                                        \
    FC_DECLARE_ISA_COPIES(type, name##_128)

// Both give a pointer to the copy.
// NOLINTBEGIN(bugprone-branch-clone): a copy that is not built stands for another
#define FC_PICK_ISA_COPY(name, kernel)                                                             \
    ((kernel) == FC_KERNEL_SCALAR ? &name##_scalar                                                 \
     : (kernel) == FC_KERNEL_AVX2 ? &FC_AVX2_COPY(name)                                            \
                                  : &FC_AVX512_COPY(name))
#define FC_PICK_WORD_COPY(name, kernel, wide)                                                      \
    ((wide) ? FC_PICK_ISA_COPY(name##_128, kernel) : FC_PICK_ISA_COPY(name##_64, kernel))
// NOLINTEND(bugprone-branch-clone)

FC_INLINE int fc_count_64(uint64_t bits) {
    return __builtin_popcountll(bits);
}

FC_INLINE int fc_count_128(fc_u128 bits) {
    return fc_count_64((uint64_t)bits) + fc_count_64((uint64_t)(bits >> 64));
}

// The index of the lowest set bit, which must exist.
FC_INLINE int fc_lowest_64(uint64_t bits) {
    return __builtin_ctzll(bits);
}

FC_INLINE int fc_lowest_128(fc_u128 bits) {
    return (uint64_t)bits ? fc_lowest_64((uint64_t)bits)
                          : 64 + fc_lowest_64((uint64_t)(bits >> 64));
}

#ifdef FC_WORD_BITS
#if FC_WORD_BITS == 64
typedef uint64_t fc_word;
#else
typedef fc_u128 fc_word;
#endif
#define fc_word_count FC_JOIN(fc_count, FC_WORD_BITS)
#define fc_word_lowest FC_JOIN(fc_lowest, FC_WORD_BITS)
#endif
