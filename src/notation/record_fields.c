#include "record_fields.h"

#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/reader.h"
#include "notation/record.h"

bool blame(Phrase *why, int line)
{
    return refuse(why, "%d: %s", line, why->text);
}

/* Skips the > that a mail program puts before the lines it quotes, and what is then a comment. */
static char *next_line(Reader *reader)
{
    for (char *line; (line = reader_next(reader));) {
        line += strspn(line, "> \t");
        if (reader->fault || (*line && *line != '#'))
            return line;
    }
    return NULL;
}

static bool is_header(const char *line, uint64_t *version)
{
    const char *rest = words_after(line, "papan");
    if (!rest)
        return false;
    Phrase number = phrase("%s", rest + strspn(rest, " \t:="));
    return number_parse(text_cut_comments(number.text), 0, UINT64_MAX, version);
}

/* A title may well be "Papan 2026", so a known version is looked for past any other. */
static bool find_header(Reader *reader, RecordFields *fields, Phrase *why)
{
    Phrase cause = phrase("1: %s", tr("this is not a saved game: it has no line \"papan 3\""));
    bool explained = false;
    for (const char *line; (line = next_line(reader));) {
        uint64_t version = 0;
        if (is_header(line, &version) && version >= 1 && version <= RECORD_VERSION) {
            fields->version = (int)version;
            return true;
        }
        if (!explained && reader->fault)
            cause = phrase("%d: %s", reader->number, reader->fault);
        else if (!explained && version > RECORD_VERSION)
            cause = phrase("%d: %s", reader->number,
                           tr("this record is in a newer format; a later papan will open it"));
        explained |= reader->fault || version > RECORD_VERSION;
    }
    return refuse(why, "%s", cause.text);
}

/* Whether a mail's signature starts here, or a code block in a chat ends. */
static bool ends_record(const char *line)
{
    return strcmp(line, "--") == 0 || strcmp(line, "```") == 0;
}

/* field_split() has seen to it that the key is ASCII. */
static Spelling spelling_of(const char *key)
{
    Spelling spelling = {""};
    size_t length = 0;
    for (; *key; key++) {
        if (*key == ' ' || *key == '\t' || *key == '-' || *key == '_')
            continue;
        if (length == sizeof spelling.text - 1)
            return (Spelling){""};
        spelling.text[length++] = (char)(*key >= 'A' && *key <= 'Z' ? *key - 'A' + 'a' : *key);
    }
    return spelling;
}

static bool read_body(Reader *reader, FILE *out, RecordFields *fields, Phrase *why)
{
    size_t capacity = 0;
    int previous = 0;
    for (char *line; (line = next_line(reader)) && !ends_record(line); previous = reader->number) {
        char *key = NULL;
        char *value = NULL;
        uint64_t version = 0;
        if (reader->fault)
            return refuse(why, "%s", reader->fault);
        if (is_header(line, &version) && fields->count > 0)
            return refuse(why, "%s", tr("a second record starts here; keep one to a file"));
        if (field_split(line, &key, &value)) {
            fputc('\0', out);
            size_t offset = (size_t)ftell(out);
            fields->at = grow(fields->at, &capacity, fields->count + 1, sizeof(RecordField));
            fields->at[fields->count++] = (RecordField){
                offset, offset + strlen(key) + 1, spelling_of(key), reader->number, FIELD_FOREIGN};
            fprintf(out, "%s%c%s", key, '\0', value);
        } else if (fields->count > 0) {
            for (; previous < reader->number; previous++)
                fputc('\n', out);
            fputs(line, out);
        } else if (is_header(line, &version) && version >= 1 && version <= RECORD_VERSION) {
            fields->version = (int)version; /* the line before was a title, such as "Papan 2" */
        } else if (!is_header(line, &version)) {
            return refuse(why, tr("expected \"key: value\", not \"%s\""), printable(line).text);
        }
    }
    return true;
}

bool fields_read(const char *text, size_t size, RecordFields *fields, Phrase *why)
{
    *fields = (RecordFields){0};
    size_t length = 0;
    Reader reader = {.file = bytes_open(text, size)};
    FILE *out = memory_open(&fields->text, &length);
    bool read = find_header(&reader, fields, why);
    fields->header_line = reader.number;
    read = read && (read_body(&reader, out, fields, why) || blame(why, reader.number));
    memory_close(out);
    fclose(reader.file);
    reader_free(&reader);
    return read;
}

void fields_free(RecordFields *fields)
{
    free(fields->text);
    free(fields->at);
}

size_t fields_find(const RecordFields *fields, const char *key, size_t from)
{
    Spelling wanted = spelling_of(key);
    while (from < fields->count && strcmp(fields->at[from].spelling.text, wanted.text) != 0)
        from++;
    return from;
}

bool field_is_one_typo_from(const RecordField *field, const char *key)
{
    Spelling wanted = spelling_of(key);
    const char *typed = field->spelling.text;
    const char *meant = wanted.text;
    for (; *typed && *typed == *meant; typed++)
        meant++;
    if (!*typed || !*meant)
        return strlen(typed) + strlen(meant) == 1;
    bool swapped =
        typed[0] == meant[1] && typed[1] == meant[0] && strcmp(typed + 2, meant + 2) == 0;
    return swapped || strcmp(typed, meant + 1) == 0 || strcmp(typed + 1, meant) == 0 ||
           strcmp(typed + 1, meant + 1) == 0;
}

static void mask_controls(char *line)
{
    enum { DELETE = 0x7F };
    for (; *line; line++) {
        if (((unsigned char)*line < ' ' && *line != '\t') || *line == DELETE)
            *line = '?';
    }
}

char *fields_remarks(RecordFields *fields)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = memory_open(&text, &size);
    for (size_t i = 0; i < fields->count; i++) {
        const RecordField *field = &fields->at[i];
        if (field->use == FIELD_READ)
            continue;
        char *value = field_value(fields, field);
        const char *before = *value == '\n' ? "\n  " : " ";
        char *rest = NULL;
        fprintf(out,
                "%s%s:", field->use == FIELD_FOREIGN ? "" : "remark: ", field_key(fields, field));
        for (char *line = strtok_r(value, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
            mask_controls(line);
            fprintf(out, "%s%s", before, line);
            before = "\n  ";
        }
        fputc('\n', out);
    }
    memory_close(out);
    return text;
}
