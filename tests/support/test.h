/* cmocka, with the headers that it needs ahead of it. */
#ifndef SKERRY_SUPPORT_TEST_H
#define SKERRY_SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#endif
