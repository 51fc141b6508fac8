#include "base/language.h"

#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "base/text.h"

/* Where a .mo file's header gives the number of messages, and the places of its two indexes. An
 * index has a length and a place for each message, in the order of the English. */
enum { MO_COUNT = 8, MO_ENGLISH = 12, MO_TRANSLATED = 16, MO_ROW = 8, MO_ROW_PLACE = 4 };

static const Asset *_Atomic table; /* NULL for English */

int language_list(const char *codes[LANGUAGES_MAX])
{
    codes[0] = "en";
    return 1 + assets_list("po", codes + 1, LANGUAGES_MAX - 1);
}

static const char *locale_of_messages(void)
{
    static const char *const VARIABLES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < COUNT(VARIABLES); i++) {
        const char *locale = getenv(VARIABLES[i]);
        if (locale && *locale)
            return locale;
    }
    return "C";
}

static bool is_untranslated(const char *locale)
{
    return strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0;
}

const char *language_of_locale(void)
{
    const char *locale = locale_of_messages();
    const char *wishes = getenv("LANGUAGE");
    if (!wishes || !*wishes || is_untranslated(locale))
        wishes = locale;
    for (; text_skip(&wishes, ":"); wishes += strcspn(wishes, ":")) {
        Phrase language = phrase("%.*s", (int)strcspn(wishes, ":_.@"), wishes);
        if (is_untranslated(language.text))
            break;
        const Asset *translation = asset_find("po", language.text);
        if (translation)
            return translation->name;
    }
    return "en";
}

void language_use(const char *code)
{
    table = asset_find("po", code);
}

/* The build asks msgfmt for little-endian numbers, whatever the machine. */
static size_t number_at(const Asset *mo, size_t place)
{
    const unsigned char *bytes = mo->bytes + place;
    return bytes[0] | (size_t)bytes[1] << 8 | (size_t)bytes[2] << 16 | (size_t)bytes[3] << 24;
}

/* The forms of a plural follow each other, and `length` spans them all. */
static const char *message_at(const Asset *mo, size_t index, size_t row, size_t *length)
{
    size_t place = number_at(mo, index) + row * MO_ROW;
    *length = number_at(mo, place);
    return (const char *)mo->bytes + number_at(mo, place + MO_ROW_PLACE);
}

const char *tr_n(const char *one, const char *many, int n)
{
    const Asset *mo = table;
    size_t low = 0;
    size_t high = mo && *one ? number_at(mo, MO_COUNT) : 0; /* "" is the file's header */
    while (low < high) {
        size_t row = (low + high) / 2;
        size_t length = 0;
        int order = strcmp(one, message_at(mo, MO_ENGLISH, row, &length));
        if (order < 0) {
            high = row;
        } else if (order > 0) {
            low = row + 1;
        } else {
            const char *first = message_at(mo, MO_TRANSLATED, row, &length);
            return n != 1 && strlen(first) < length ? first + strlen(first) + 1 : first;
        }
    }
    return n == 1 ? one : many;
}

const char *tr(const char *message)
{
    return tr_n(message, message, 1);
}

bool tr_matches(const char *typed, const char *word)
{
    return words_match(typed, word) || words_match(typed, tr(word));
}

const char *tr_error(int number)
{
    return tr(strerror(number));
}
