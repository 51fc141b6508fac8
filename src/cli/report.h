/* What goes to standard error. */
#ifndef PAPAN_CLI_REPORT_H
#define PAPAN_CLI_REPORT_H

void complain(const char *cause);

/* Only on a terminal. The line is wiped at 100. */
void progress_print(const char *label, int percent);

#endif
