#include "base/language.h"

#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "base/memory.h"
#include "base/text.h"

/* An entry's strings: the English, then the translation for one and, if it differs, for many. */
typedef enum { PART_ID, PART_ONE, PART_MANY, PARTS } Part;

typedef struct {
    char *parts[PARTS];
} Message;

static Message *messages;
static size_t message_count;

int language_list(const char *codes[LANGUAGES_MAX])
{
    codes[0] = "en";
    return 1 + assets_list("po", codes + 1, LANGUAGES_MAX - 1);
}

const char *language_of_locale(void)
{
    static const char *const VARIABLES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    const char *codes[LANGUAGES_MAX];
    int count = language_list(codes);
    for (int i = 0; i < COUNT(VARIABLES); i++) {
        const char *locale = getenv(VARIABLES[i]);
        if (locale && *locale) {
            Phrase code = phrase("%.*s", (int)strcspn(locale, "_.@"), locale);
            return codes[max(0, words_find(codes, count, code.text))];
        }
    }
    return codes[0];
}

/* Adds the quoted string on `line` to `*text`. */
static void add_string(char **text, const char *line)
{
    size_t length = *text ? strlen(*text) : 0;
    *text = allocated(realloc(*text, length + strlen(line) + 1));
    char *to = *text + length;
    const char *from = line + strcspn(line, "\"");
    while (*from && *++from && *from != '"') {
        bool escaped = *from == '\\' && from[1];
        from += escaped;
        *to++ = (char)(escaped && *from == 'n' ? '\n' : *from);
    }
    *to = '\0';
}

/* The part that a keyword starts; PARTS for one that is not needed. */
static Part part_of(const char *line)
{
    static const struct {
        const char *keyword;
        Part part;
    } KEYWORDS[] = {{"msgid ", PART_ID},
                    {"msgstr ", PART_ONE},
                    {"msgstr[0] ", PART_ONE},
                    {"msgstr[1] ", PART_MANY}};
    for (int i = 0; i < COUNT(KEYWORDS); i++) {
        if (strncmp(line, KEYWORDS[i].keyword, strlen(KEYWORDS[i].keyword)) == 0)
            return KEYWORDS[i].part;
    }
    return PARTS;
}

static int compare(const void *id, const void *message)
{
    return strcmp(id, ((const Message *)message)->parts[PART_ID]);
}

static int compare_messages(const void *a, const void *b)
{
    return compare(((const Message *)a)->parts[PART_ID], b);
}

/* The first frame waits for this, and a Reader's checks would double the time. */
static void load(FILE *file)
{
    char *buffer = NULL;
    size_t buffer_size = 0;
    size_t capacity = 0;
    Part part = PARTS;
    while (getline(&buffer, &buffer_size, file) > 0) {
        const char *line = text_trim(buffer);
        if (!*line)
            continue;
        if (*line != '"')
            part = part_of(line);
        if (*line != '"' && part == PART_ID) {
            messages = grow(messages, &capacity, message_count + 1, sizeof *messages);
            messages[message_count++] = (Message){{NULL}};
        }
        if (part != PARTS && messages)
            add_string(&messages[message_count - 1].parts[part], line);
    }
    free(buffer);
}

void language_use(const char *code)
{
    static Phrase in_use;
    if (strcmp(code, in_use.text) == 0)
        return;
    in_use = phrase("%s", code);

    for (size_t i = 0; i < message_count; i++) {
        for (int part = 0; part < PARTS; part++)
            free(messages[i].parts[part]);
    }
    free(messages);
    messages = NULL;
    message_count = 0;

    FILE *file = asset_open("po", code);
    if (!file)
        return;
    load(file);
    fclose(file);
    if (messages)
        qsort(messages, message_count, sizeof *messages, compare_messages);
}

const char *tr(const char *message)
{
    return tr_n(message, message, 1);
}

const char *tr_n(const char *one, const char *many, int n)
{
    const Message *found =
        messages && *one ? bsearch(one, messages, message_count, sizeof *messages, compare) : NULL;
    if (!found || !found->parts[PART_ONE] || !*found->parts[PART_ONE])
        return n == 1 ? one : many;
    return found->parts[n != 1 && found->parts[PART_MANY] ? PART_MANY : PART_ONE];
}
