#include "kernels/variant.h"

static bool has_avx2(void) {
#ifdef FC_HAVE_AVX2
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}

static bool has_avx512(void) {
#if defined(FC_EMULATE_AVX512)
    return has_avx2();
#elif defined(FC_HAVE_AVX512)
    return has_avx2() && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
           __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq");
#else
    return false;
#endif
}

bool fc_kernel_available(fc_kernel kernel) {
    return kernel == FC_KERNEL_SCALAR || (kernel == FC_KERNEL_AVX2 && has_avx2()) ||
           (kernel == FC_KERNEL_AVX512 && has_avx512());
}

fc_kernel fc_kernel_fastest(void) {
#ifndef FC_EMULATE_AVX512
    if (has_avx512())
        return FC_KERNEL_AVX512;
#endif
    return has_avx2() ? FC_KERNEL_AVX2 : FC_KERNEL_SCALAR;
}

const char *fc_kernel_name(fc_kernel kernel) {
    static const char *const names[FC_KERNEL_COUNT] = {"scalar", "avx2", "avx512"};
    return names[kernel];
}
