// The kernels for x86-64 processors with AVX2, and the choice between the builds.
#include "kernels.h"

#ifdef __x86_64__

// System headers come first, as their functions are not to be built for AVX2.
#include <immintrin.h>
#include <string.h>

#define HAS_AVX2
#pragma clang attribute push(__attribute__((target("avx2,popcnt"))), apply_to = function)
#include "table.h"
#pragma clang attribute pop

const Kernels *ringcheck_fastest_kernels(void) {
  return __builtin_cpu_supports("avx2") ? &table : ringcheck_portable_kernels();
}

#else

const Kernels *ringcheck_fastest_kernels(void) { return ringcheck_portable_kernels(); }

#endif
