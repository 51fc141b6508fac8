#include "render/theme.h"

#include <string.h>

#include "base/assets.h"
#include "base/reader.h"

static const char *const ROLE_NAMES[ROLES] = {
    "text",   "faint", "strong", "accent", "good",   "bad",     "selected", "first",
    "second", "felt",  "glory",  "wood",   "hollow", "lit",     "tile",     "home",
    "grid",   "chalk", "mark",   "tip",    "grain",  "carving", "shell",    "number",
};

static const char *const COLOUR_NAMES[] = {"black", "red",     "green", "yellow",
                                           "blue",  "magenta", "cyan",  "white"};

int theme_list(const char *names[THEMES_MAX])
{
    return assets_list("themes", names, THEMES_MAX);
}

/* A look is words: a colour by name for 8 colours, then one by number for 256, and attributes. */
static bool read_look(char *words, int colours, Look *look)
{
    char *rest = NULL;
    for (const char *word = strtok_r(words, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        uint64_t number = 0;
        int named = words_find(COLOUR_NAMES, COUNT(COLOUR_NAMES), word);
        if (named >= 0 || number_parse(word, 0, 255, &number)) {
            if (colours >= (named >= 0 ? 8 : 256))
                look->colour = (int16_t)(named >= 0 ? named : (int)number);
        } else if (words_match(word, "bold")) {
            look->bold = true;
        } else if (words_match(word, "dim")) {
            look->dim = look->colour == COLOUR_DEFAULT;
        } else if (words_match(word, "reverse")) {
            look->reverse = true;
        } else {
            return false;
        }
    }
    return true;
}

static bool read_line(Theme *theme, char *line, int colours)
{
    char *key = NULL;
    char *value = NULL;
    if (!field_split(line, &key, &value))
        return false;
    if (words_match(key, "about")) {
        theme->about = phrase("%s", value);
        return true;
    }
    int role = words_find(ROLE_NAMES, ROLES, key);
    return role >= 0 && read_look(value, colours, &theme->looks[role]);
}

bool theme_load(Theme *theme, const char *name, int colours)
{
    *theme = (Theme){0};
    for (int role = 0; role < ROLES; role++)
        theme->looks[role].colour = COLOUR_DEFAULT;
    Reader reader = {.file = asset_open("themes", name)};
    if (!reader.file)
        return false;
    bool sound = true;
    for (char *line; (line = reader_next(&reader));)
        sound &= read_line(theme, line, colours);
    reader_free(&reader);
    fclose(reader.file);
    return sound;
}
