/* A book while it is being made. It starts from its file, so a run can be stopped and resumed. */
#ifndef PAPAN_TOOLS_DRAFT_H
#define PAPAN_TOOLS_DRAFT_H

#include <stdatomic.h>

#include "ai/book.h"
#include "base/clock.h"
#include "base/file.h"

typedef struct {
    Book book; /* always up to date, so that a search can consult it */
    Path path;
    unsigned char *bytes;
    size_t capacity;
    Millis saved_at;
} BookDraft;

/* Reads the file if there is one. This and the others end the program if a file fails them. */
void draft_open(BookDraft *draft, Path path, int key_size, ValueScale scale);

/* Adds the entry, in the place of any with its key. Saves the draft every half minute. */
void draft_put(BookDraft *draft, BookEntry entry);

/* Saves and frees it. */
void draft_close(BookDraft *draft);

/* A flag for a Budget's `cancel`, which Ctrl-C and SIGTERM raise from now on. */
const atomic_bool *stop_on_signal(void);

#endif
