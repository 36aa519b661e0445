// The kernels for any processor. They use SSE2 or NEON, which every x86-64 or arm64 one has.
#include "table.h"

const Kernels *ringcheck_portable_kernels(void) { return &table; }
