/* Lines of text as people save them: any line ending, a byte-order mark, stray spaces. */
#ifndef PAPAN_BASE_READER_H
#define PAPAN_BASE_READER_H

#include <stdio.h>

#include "base/text.h"

enum { READER_LINE_MAX = 1 << 20 };

typedef struct {
    FILE *file;
    int number;        /* of the line last read, from 1 */
    const char *fault; /* why that line is unusable, or NULL */
    char *buffer;
    size_t capacity;
    bool after_return;
    bool mid_line;
} Reader;

/* The next line that is neither blank nor a # comment, trimmed; NULL at the end. It reads no
 * further than the line's end, so it suits a pipe. A line with a `fault` comes back empty. */
char *reader_next(Reader *reader);

/* The same, but it gives every line, and with its spaces. */
char *reader_next_line(Reader *reader);

/* Frees the buffer; the file stays open. */
void reader_free(Reader *reader);
/* What reader_next() makes of one line in memory: a copy to free(), or NULL. */
char *reader_clean_line(const char *line, size_t length);

/* Splits "key: value" or "key = value" in place. False, with `line` untouched, if it has no key. */
bool field_split(char *line, char **key, char **value);

/* A value without its comments, and without quotes round the whole of it. In place. */
char *field_bare_value(char *value);

#endif
