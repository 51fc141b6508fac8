#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "base/memory.h"

__attribute__((format(printf, 2, 0))) static void append(Phrase *phrase, const char *format,
                                                         va_list arguments)
{
    size_t used = strlen(phrase->text);
    vsnprintf(phrase->text + used, sizeof phrase->text - used, format, arguments);
}

Phrase phrase(const char *format, ...)
{
    Phrase result = {""};
    va_list arguments;
    va_start(arguments, format);
    append(&result, format, arguments);
    va_end(arguments);
    return result;
}

void phrase_add(Phrase *phrase, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    append(phrase, format, arguments);
    va_end(arguments);
}

void phrase_join(Phrase *phrase, const char *joint, const char *more)
{
    phrase_add(phrase, "%s%s", *phrase->text && *more ? joint : "", more);
}

void phrase_say(Phrase *phrase, const char *format, ...)
{
    phrase_add(phrase, "%s", *phrase->text ? " " : "");
    va_list arguments;
    va_start(arguments, format);
    append(phrase, format, arguments);
    va_end(arguments);
}

bool refuse(Phrase *why, const char *format, ...)
{
    Phrase result = {""}; /* not written in place: the arguments may quote `why` itself */
    va_list arguments;
    va_start(arguments, format);
    append(&result, format, arguments);
    va_end(arguments);
    *why = result;
    return false;
}

Phrase sentence(const char *clause)
{
    Phrase capital = utf8_of((uint32_t)utf8proc_totitle((int32_t)utf8_take(&clause)));
    return phrase("%s%s.", capital.text, clause);
}

uint32_t utf8_take(const char **text)
{
    int32_t character = 0;
    ssize_t length = utf8proc_iterate((const uint8_t *)*text, -1, &character);
    if (length < 0) {
        ++*text;
        return UTF8_INVALID;
    }
    if (character != 0)
        *text += length;
    return (uint32_t)character;
}

Phrase utf8_of(uint32_t character)
{
    Phrase result = {""};
    utf8proc_encode_char((int32_t)character, (uint8_t *)result.text);
    return result;
}

/* Broken UTF-8 is copied as it is, for its reader to refuse. */
static char *normalised(const char *text, utf8proc_option_t options)
{
    uint8_t *result = NULL;
    options |= UTF8PROC_NULLTERM | UTF8PROC_COMPAT | UTF8PROC_COMPOSE | UTF8PROC_IGNORE;
    if (utf8proc_map((const uint8_t *)text, 0, &result, options) < 0)
        return allocated(strdup(text));
    return (char *)result;
}

char *text_plain(const char *text)
{
    return normalised(text, UTF8PROC_LUMP);
}

Phrase folded(const char *name)
{
    char *text = normalised(name, UTF8PROC_CASEFOLD);
    Phrase result = phrase("%s", text);
    free(text);
    return result;
}

/* Controls, and the characters that break a line or reverse the text around them. */
static bool is_disruptive(uint32_t character)
{
    return character < 0x20 || (character >= 0x7F && character < 0xA0) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069) || character == UTF8_INVALID;
}

void text_copy_printable(char *to, size_t size, const char *from)
{
    size_t used = 0;
    while (*from) {
        const char *start = from;
        uint32_t character = utf8_take(&from);
        size_t length = (size_t)(from - start);
        if (is_disruptive(character)) {
            start = character == '\t' || character == '\n' ? " " : "?";
            length = 1;
        }
        if (used + length >= size)
            break;
        memcpy(to + used, start, length);
        used += length;
    }
    to[used] = '\0';
}

Phrase printable(const char *text)
{
    enum { HALF = 150, WHOLE = 2 * HALF };
    Phrase result = {""};
    size_t length = strlen(text);
    text_copy_printable(result.text, length > WHOLE ? HALF : WHOLE + 1, text);
    if (length > WHOLE)
        phrase_add(&result, "...%s", printable(text + length - HALF).text);
    return result;
}

char *text_trim(char *text)
{
    static const char SPACE[] = " \t\n\v\f\r";
    text += strspn(text, SPACE);
    size_t length = strlen(text);
    while (length > 0 && strchr(SPACE, text[length - 1]))
        text[--length] = '\0';
    return text;
}

bool text_skip(const char **text, const char *characters)
{
    *text += strspn(*text, characters);
    return **text != '\0';
}

char *text_cut_comments(char *text)
{
    char *to = text;
    bool in_comment = false;
    for (const char *from = text; *from; from++) {
        in_comment = *from == '#' || (in_comment && *from != '\n');
        if (!in_comment)
            *to++ = *from;
    }
    while (to > text && (to[-1] == ' ' || to[-1] == '\t'))
        to--;
    *to = '\0';
    return text;
}

/* The next character that counts in a keyword. Unlike tolower(), the same in every locale. */
static int32_t take_keyword_letter(const char **text)
{
    while (**text == ' ' || **text == '\t' || **text == '\n' || **text == '-' || **text == '_')
        ++*text;
    return utf8proc_tolower((int32_t)utf8_take(text));
}

const char *words_after(const char *text, const char *start)
{
    for (int32_t letter; (letter = take_keyword_letter(&start)) != 0;) {
        if (take_keyword_letter(&text) != letter)
            return NULL;
    }
    return text;
}

bool words_match(const char *a, const char *b)
{
    const char *rest = words_after(a, b);
    return rest && take_keyword_letter(&rest) == 0;
}

int words_find(const char *const names[], int count, const char *word)
{
    /* A hyphen joins words; one in front is a minus sign, and "-7" is not "7". */
    for (int i = 0; i < count && *word != '-'; i++) {
        if (words_match(names[i], word))
            return i;
    }
    return -1;
}

static int lower_ascii(char byte)
{
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

bool words_include(const char *list, const char *word)
{
    while (*list) {
        const char *at = word;
        for (; *list && *list != ' ' && lower_ascii(*list) == lower_ascii(*at); list++)
            at++;
        if (!*at && (!*list || *list == ' '))
            return true;
        const char *space = strchr(list, ' ');
        list = space ? space + 1 : "";
    }
    return false;
}

int words_compare(const char *a, const char *b)
{
    int longer = (int)strlen(a) - (int)strlen(b);
    return longer != 0 ? longer : strcmp(a, b);
}

Phrase words_list(const char *const names[], int count)
{
    Phrase list = {""};
    for (int i = 0; i < count; i++)
        phrase_join(&list, ", ", names[i]);
    return list;
}

bool number_parse(const char *text, uint64_t low, uint64_t high, uint64_t *number)
{
    char *end = NULL;
    errno = 0;
    *number = strtoumax(text, &end, 10);
    return isdigit((unsigned char)*text) && !*end && !errno && *number >= low && *number <= high;
}
