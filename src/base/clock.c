#include "base/clock.h"

#include <time.h>

static int64_t read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

Millis clock_now(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

int64_t clock_date(void)
{
    return read_clock(CLOCK_REALTIME);
}
