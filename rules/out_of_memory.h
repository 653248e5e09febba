/* rules/out_of_memory.h - the one way to die for want of memory; any layer may include it.
 * Nothing tries to go on, since a restart from the database loses nothing. */
#ifndef RULES_OUT_OF_MEMORY_H
#define RULES_OUT_OF_MEMORY_H

#include <stdio.h>
#include <stdlib.h>

/* Results so far are written out, which abort would not do. */
static inline _Noreturn void out_of_memory(void)
{
    fputs("chatmate: out of memory\n", stderr);
    fflush(stdout);
    abort();
}

#endif
