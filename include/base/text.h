/* Short UTF-8 texts passed by value, and the reading of words that people type. */
#ifndef PAPAN_BASE_TEXT_H
#define PAPAN_BASE_TEXT_H

#include "base/basics.h"

#define DIGITS "0123456789"
#define SPACES " \t\r\n"

/* What does not fit is cut off. */
typedef struct {
    char text[1024];
} Phrase;

PRINTF_LIKE(1) Phrase phrase(const char *format, ...);
PRINTF_LIKE(2) void phrase_add(Phrase *phrase, const char *format, ...);

/* Adds `more`, after `joint` unless either text is empty. */
void phrase_join(Phrase *phrase, const char *joint, const char *more);

/* Adds a sentence by a format, after a space unless the phrase is empty. */
PRINTF_LIKE(2) void phrase_say(Phrase *phrase, const char *format, ...);
/* Sets `why` and returns false, so that a refusal is one statement. */
PRINTF_LIKE(2) bool refuse(Phrase *why, const char *format, ...);

/* A clause as a sentence: a capital first and a full stop last. */
Phrase sentence(const char *clause);

/* Copies a user's text so that it is safe to print or store on a line: white space becomes a
 * space, other controls and broken UTF-8 become '?', and only whole characters are kept. */
void text_copy_printable(char *to, size_t size, const char *from);

/* The same, for a message. A long text keeps its start and its end. */
Phrase printable(const char *text);

enum { UTF8_INVALID = 0xFFFD };

/* Files are UTF-8 whatever the locale, so mbrtowc() cannot do this. Stays put at the NUL. */
uint32_t utf8_take(const char **text);
Phrase utf8_of(uint32_t character);

/* A copy to free(), in which what only looks different is made the same: wide letters and odd
 * spaces, quotes and dashes become their ASCII kin, and invisible characters go. */
char *text_plain(const char *text);

/* A key to compare names by, in which case and the encoding of accents make no difference. */
Phrase folded(const char *name);

/* Cuts white space from both ends, in place. */
char *text_trim(char *text);

/* Moves past any of those characters. False if that is the end of the text. */
bool text_skip(const char **text, const char *characters);

/* Cuts each line at its first #, and spaces from the end of the last, in place. */
char *text_cut_comments(char *text);

/* Equal but for case, spaces, hyphens and underscores: "Per hole" is "per-hole". */
bool words_match(const char *a, const char *b);

/* What follows `start`, if `text` begins with a match for it; otherwise NULL. */
const char *words_after(const char *text, const char *start);

/* The index of the name that matches `word`, or -1. */
int words_find(const char *const names[], int count, const char *word);

/* Whether `word` is in a list with spaces between its words. The case of A to Z does not matter. */
bool words_include(const char *list, const char *word);

/* As strcmp(), but the shorter comes first, so that numbers are in order too. */
int words_compare(const char *a, const char *b);
/* "a, b, c", for a message that says what would have been accepted. */
Phrase words_list(const char *const names[], int count);

/* The whole text as a decimal number in low .. high. */
bool number_parse(const char *text, uint64_t low, uint64_t high, uint64_t *number);

#endif
