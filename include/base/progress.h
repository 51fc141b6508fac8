/* A line of progress on standard error, if that is a terminal. Any thread may call these. */
#ifndef PAPAN_BASE_PROGRESS_H
#define PAPAN_BASE_PROGRESS_H

/* The line is wiped at 100. */
void progress_show(const char *label, int percent);
/* Makes way for other output. */
void progress_wipe(void);

#endif
