#include "base/progress.h"

#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

static atomic_int shown_width; /* 0 while there is no line */

void progress_show(const char *label, int percent)
{
    if (percent >= 100)
        progress_wipe();
    else if (isatty(STDERR_FILENO))
        shown_width = fprintf(stderr, "\r%s: %2d%%", label, percent);
}

void progress_wipe(void)
{
    int width = atomic_exchange(&shown_width, 0);
    if (width > 0)
        fprintf(stderr, "\r%*s\r", width, "");
}
