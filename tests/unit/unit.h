/* tests/unit/unit.h - cmocka, with the headers that it expects first. */
#ifndef TESTS_UNIT_UNIT_H
#define TESTS_UNIT_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(__attribute__((unused)) void **state)
#define ROWS(table) (sizeof(table) / sizeof *(table))

#endif
