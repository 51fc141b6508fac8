/* A history entry as a line of the index. */
#ifndef PAPAN_STORE_HISTORY_ENTRY_H
#define PAPAN_STORE_HISTORY_ENTRY_H

#include "store/history.h"

Entry entry_of(const Play *play, const char *file);

/* With its newline. */
Phrase entry_write(const Entry *entry);

/* False if the line is damaged, or another version's. It is cut up in place. */
bool entry_read(char *line, Entry *entry);

#endif
