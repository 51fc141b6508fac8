/* A record's text, cut into keys and values but not yet understood. */
#ifndef PAPAN_NOTATION_RECORD_FIELDS_H
#define PAPAN_NOTATION_RECORD_FIELDS_H

#include "base/text.h"

/* What counts in a key: "Per hole" and "per-hole" are both "perhole". */
typedef struct {
    char text[16]; /* empty for a key that is longer than any of ours */
} Spelling;

typedef enum {
    FIELD_FOREIGN,    /* its key means nothing here */
    FIELD_MISTAKABLE, /* the same, but one day it could be taken for a mistyped key */
    FIELD_KNOWN,      /* its key is one of ours, but its value has not been understood */
    FIELD_READ,
} FieldUse;

typedef struct {
    size_t key, value; /* offsets into the text; a value keeps a newline for each line it spans */
    Spelling spelling;
    int line;
    FieldUse use;
} RecordField;

typedef struct {
    char *text;
    RecordField *at;
    size_t count;
    int header_line;
    int version;
} RecordFields;

/* Always leaves `fields` fit for fields_free(). `why` begins with a line number. */
bool fields_read(const char *text, size_t size, RecordFields *fields, Phrase *why);
void fields_free(RecordFields *fields);

/* The index of the first field from `from` on that has that key, or else the count. */
size_t fields_find(const RecordFields *fields, const char *key, size_t from);

/* Whether a field's key would be `key` but for a letter dropped, added or changed, or two
 * neighbours swapped. */
bool field_is_one_typo_from(const RecordField *field, const char *key);

/* The fields that were not read, as lines that can be written back in any record. To free(). */
char *fields_remarks(RecordFields *fields);

static inline const char *field_key(const RecordFields *fields, const RecordField *field)
{
    return fields->text + field->key;
}

static inline char *field_value(const RecordFields *fields, const RecordField *field)
{
    return fields->text + field->value;
}

/* Puts a line number before `why`, and returns false. */
bool blame(Phrase *why, int line);

#endif
