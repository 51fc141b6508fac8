/* The few small tools that every layer wants. */
#ifndef PAPAN_BASE_BASICS_H
#define PAPAN_BASE_BASICS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define FORMAT_ARGUMENT(index) __attribute__((format_arg(index)))

static inline int min(int a, int b)
{
    return a < b ? a : b;
}

static inline int max(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp(int value, int low, int high)
{
    return max(low, min(value, high));
}

/* `value` brought into 0 .. count - 1 by going round, from either side. */
static inline int wrap(int value, int count)
{
    return (value % count + count) % count;
}

#endif
