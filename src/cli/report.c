#include "report.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

void complain(const char *cause)
{
    fprintf(stderr, "papan: %s\n", cause);
}

void progress_print(const char *label, int percent)
{
    if (!isatty(STDERR_FILENO))
        return;
    if (percent < 100)
        fprintf(stderr, "\r%s: %2d%%", label, percent);
    else
        fprintf(stderr, "\r%*s\r", (int)(strlen(label) + strlen(": 99%")), "");
}
