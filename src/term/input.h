/* Keys and clicks, from curses. */
#ifndef PAPAN_TERM_INPUT_H
#define PAPAN_TERM_INPUT_H

#include "term/term.h"

/* After newterm(). Returns whether the terminal reports clicks. */
bool input_open(void);

/* False if nothing is waiting. */
bool input_read(Event *event);

#endif
