/* cmocka, with the headers that it needs before it. */
#ifndef PAPAN_TESTS_UNIT_H
#define PAPAN_TESTS_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(void **fixture __attribute__((unused)))

#endif
