#include "base/clock.h"

#include <time.h>

Millis clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (Millis)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
