/* Signals, turned into news on a pipe that poll() can wait for. */
#ifndef PAPAN_TERM_SIGNALS_H
#define PAPAN_TERM_SIGNALS_H

#include "term/term.h"

/* Before newterm(), which then leaves these signals alone. Returns the pipe to poll, or -1. */
int signals_catch(void);
void signals_release(void);

/* Empties the pipe. EVENT_QUIT, EVENT_RESUME or EVENT_NONE. */
EventKind signals_take(void);

/* What a crash, which cannot call endwin(), must send to the terminal; NULL for nothing. */
void signals_on_crash(const char *restoration);

#endif
