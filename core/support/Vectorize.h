// Compiles a function once for each width of vector, and picks among them when the program starts.
#pragma once

#ifdef __x86_64__
#define TAC_VECTORIZE __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define TAC_VECTORIZE
#endif
