/* Signals, turned into news on a pipe that select() can wait for. */
#ifndef PAPAN_TERM_SIGNALS_H
#define PAPAN_TERM_SIGNALS_H

#include "base/text.h"

typedef enum { SIGNALLED_NONE, SIGNALLED_QUIT, SIGNALLED_SUSPEND, SIGNALLED_CONTINUED } SignalNews;

/* Before newterm(), which then leaves these signals alone. Returns the pipe to wait for, or -1. */
int signals_catch(void);
void signals_release(void);

/* Empties the pipe, and returns the most urgent news. */
SignalNews signals_take(void);

/* These are term_wake() and term_obey_signal(). */
void signals_wake(void);
void signals_obey(void);

/* Stops the program, as Ctrl-Z asked. Returns when it is continued. */
void signals_suspend(void);

/* Stays stopped while the terminal is another job's. False if the program must end instead. */
bool signals_await_foreground(void);

bool signals_in_background(void);

/* What a crash, which cannot call endwin(), must send to the terminal; NULL for nothing. */
void signals_on_crash(const char *restoration);

/* Sends that, and restores the shell's modes unless the shell has the terminal already. */
void signals_restore_terminal(void);

#endif
