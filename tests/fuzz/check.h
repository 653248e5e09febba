/* tests/fuzz/check.h - what every fuzz target has, and the checks that they share.
 * A failed check aborts, so that libFuzzer or driver.c keeps the input. */
#ifndef TESTS_FUZZ_CHECK_H
#define TESTS_FUZZ_CHECK_H

#include "rules/position.h"
#include "store/scratch.h"

/* Each fuzz_NAME.c defines this. It returns 0. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define CHECK(condition) ((condition) ? (void)0 : check_failed(#condition, __FILE__, __LINE__))
_Noreturn void check_failed(const char *condition, const char *file, int line);

bool is_utf8(const char *text);

/* UTF-8 with no control character, so it cannot be read as markup or by a terminal. */
bool is_plain(const char *text);

/* UTF-8 whose only control characters are line ends and whole styles of bot/base/markup.h. */
bool is_markup(const char *text);

bool is_legal(const struct position *pos, struct move move);
bool is_same_position(const struct position *a, const struct position *b);

#endif
