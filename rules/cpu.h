/* rules/cpu.h - one build for every processor, which still uses the instructions of newer ones.
 * Write the work as a SPECIALISED function, call it from an ordinary function and from one marked
 * WITH_BIT_INSTRUCTIONS, and choose between those two by cpu_has_bit_instructions.
 * This is target_clones by hand, because gcc 12 and clang 14 share no name for this set. */
#ifndef RULES_CPU_H
#define RULES_CPU_H

#include <stdbool.h>

/* Inlined into each caller, so that it takes on the caller's constants and instruction set. */
#define SPECIALISED static inline __attribute__((always_inline))

#ifdef __x86_64__
/* AVX2 came with them, and adds the evaluation's vectors. */
#define WITH_BIT_INSTRUCTIONS __attribute__((target("popcnt,bmi,bmi2,avx2")))
#else
#define WITH_BIT_INSTRUCTIONS /* arm64 has had its own from the start */
#endif

/* Set before main. Tests clear it, to run the code that older processors get. */
extern bool cpu_has_bit_instructions;

#endif
