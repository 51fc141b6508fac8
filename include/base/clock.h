#ifndef PAPAN_BASE_CLOCK_H
#define PAPAN_BASE_CLOCK_H

#include <stdint.h>

typedef int64_t Millis;

#define NEVER INT64_MAX

/* Monotonic: for durations and deadlines, not for dates. */
Millis clock_now(void);

/* Milliseconds since 1970. */
int64_t clock_date(void);

static inline Millis sooner(Millis a, Millis b)
{
    return a < b ? a : b;
}

#endif
