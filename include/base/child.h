/* Another program, run by /bin/sh and spoken to through pipes. It has no terminal, and neither it
 * nor what it starts outlives papan, even if papan is killed. */
#ifndef PAPAN_BASE_CHILD_H
#define PAPAN_BASE_CHILD_H

#include <stdbool.h>
#include <sys/types.h>

/* None of its descriptors blocks. */
typedef struct {
    pid_t pid;
    int input, output, errors; /* its standard streams, from this side */
    pid_t keeper;              /* kills the child's session once `lifeline` is closed */
    int lifeline;
} Child;

/* False, with the cause in errno, if no process could be made. */
bool child_start(Child *child, const char *command);

/* How many can run at once, by the limit on open files. */
int children_affordable(void);
/* To stop it, call these in turn. What it wrote can be read until the last. */
void child_end_input(Child *child);
void child_kill(Child *child);
void child_close(Child *child);

#endif
