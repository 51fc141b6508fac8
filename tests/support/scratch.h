/* A folder to work in, and files and commands there. Texts that are returned last until the next
 * call of the same function. */
#ifndef PAPAN_TESTS_SCRATCH_H
#define PAPAN_TESTS_SCRATCH_H

#include <stdio.h>

#include "base/text.h"

#define PROJECT_FILE(path) "project/" path

/* Called once, from the top of the project. Puts the papan that was built with this test or
 * benchmark first on the PATH. */
bool scratch_prepare(const char *test_program);

/* Makes a new folder the working one and HOME. In it, "project" is a link to the project. */
bool scratch_enter(void);
void scratch_leave(void);

/* Makes the folders on the way. */
bool scratch_write(const char *path, const char *text);

/* Empty if there is no such file. */
const char *scratch_read(const char *path);

/* How many files match a pattern. */
int scratch_count(const char *pattern);

typedef struct {
    int status;
    const char *out, *err;
} Run;

/* Runs a shell command with `input` as its standard input. */
Run scratch_run(const char *command, const char *input);

#endif
