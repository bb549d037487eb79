// Function multiversioning: compiles a function for each SIMD width, and picks one at start-up.
#pragma once

#ifdef __x86_64__
#define TAC_VECTORIZE __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define TAC_VECTORIZE
#endif
