/* tests/sim/engines.h - stands in for bot/service/child.c. A child is an engine that plays as
 * tests/sim/repertoire.h does, unless it fails to start, dies, hangs or answers illegally. */
#ifndef TESTS_SIM_ENGINES_H
#define TESTS_SIM_ENGINES_H

#include <stdint.h>

/* When one of these descriptors can next be read; NEVER if none will. */
int64_t engines_next_output(const int *watched, int count);

#endif
