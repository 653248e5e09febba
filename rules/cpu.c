#include "rules/cpu.h"

bool cpu_has_bit_instructions;

#ifdef __x86_64__
__attribute__((constructor)) static void ask_the_cpu(void)
{
    __builtin_cpu_init();
    cpu_has_bit_instructions = __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") &&
                               __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("avx2");
}
#endif
