#include "base/reader.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "base/language.h"
#include "base/memory.h"

/* The next byte, with CR and CRLF given as LF. No two threads share a reader's file. */
static int next_byte(Reader *reader)
{
    int byte = getc_unlocked(reader->file);
    if (byte == '\n' && reader->after_return)
        byte = getc_unlocked(reader->file);
    reader->after_return = byte == '\r';
    return byte == '\r' ? '\n' : byte;
}

/* An overlong line is reported at once, and the rest of it is dropped on the next call. */
static bool read_line(Reader *reader)
{
    int byte = 0;
    while (reader->mid_line && (byte = next_byte(reader)) != EOF && byte != '\n')
        continue;
    size_t length = 0;
    reader->fault = NULL;
    reader->buffer = grow(reader->buffer, &reader->capacity, 1, 1);
    while (length <= READER_LINE_MAX && (byte = next_byte(reader)) != EOF && byte != '\n') {
        reader->buffer = grow(reader->buffer, &reader->capacity, length + 2, 1);
        reader->buffer[length++] = (char)byte;
        if (byte == '\0')
            reader->fault = tr("this is not UTF-8 text; if it is UTF-16, save it as UTF-8");
    }
    reader->mid_line = length > READER_LINE_MAX;
    if (reader->mid_line)
        reader->fault = tr("the line is longer than 1 MiB");
    reader->buffer[reader->fault ? 0 : length] = '\0';
    if (reader->number < INT32_MAX)
        reader->number++;
    return byte != EOF || length > 0;
}

/* Drops byte-order marks, and makes plain the no-break spaces that mail programs put in. */
static void clean(char *line)
{
    char *to = line;
    for (const char *from = line; *from;) {
        const char *start = from;
        uint32_t character = utf8_take(&from);
        if (character == 0xA0) {
            *to++ = ' ';
        } else if (character != 0xFEFF) {
            while (start < from)
                *to++ = *start++;
        }
    }
    *to = '\0';
}

char *reader_next_line(Reader *reader)
{
    if (!read_line(reader))
        return NULL;
    clean(reader->buffer);
    return reader->buffer;
}

char *reader_next(Reader *reader)
{
    while (reader_next_line(reader)) {
        char *line = text_trim(reader->buffer);
        if (reader->fault || (*line && *line != '#'))
            return line;
    }
    return NULL;
}

void reader_free(Reader *reader)
{
    free(reader->buffer);
    reader->buffer = NULL;
}

char *reader_clean_line(const char *line, size_t length)
{
    Reader reader = {.file = bytes_open(line, length)};
    const char *text = reader_next(&reader);
    char *copy = text ? allocated(strdup(text)) : NULL;
    fclose(reader.file);
    reader_free(&reader);
    return copy;
}

bool field_split(char *line, char **key, char **value)
{
    char *end = line;
    while (isalnum((unsigned char)*end) || (*end && strchr(" \t-_.", *end)))
        end++;
    if (!isalpha((unsigned char)*line) || (*end != ':' && *end != '='))
        return false;
    *end = '\0';
    *key = text_trim(line);
    *value = text_trim(end + 1);
    return true;
}

char *field_bare_value(char *value)
{
    size_t length = strlen(text_cut_comments(value));
    bool is_quoted = (*value == '"' || *value == '\'') && length > 1 &&
                     strchr(value + 1, *value) == value + length - 1;
    if (!is_quoted)
        return value;
    value[length - 1] = '\0';
    return value + 1;
}
