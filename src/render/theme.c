#include "render/theme.h"

#include <string.h>

#include "base/assets.h"
#include "base/reader.h"

static const char *const ROLE_NAMES[ROLES] = {
    [ROLE_TEXT] = "text",
    [ROLE_FAINT] = "faint",
    [ROLE_STRONG] = "strong",
    [ROLE_ACCENT] = "accent",
    [ROLE_GOOD] = "good",
    [ROLE_BAD] = "bad",
    [ROLE_FIRST] = "first",
    [ROLE_SECOND] = "second",
    [ROLE_LINE] = "line",
    [ROLE_ORNAMENT] = "ornament",
    [ROLE_SELECTED] = "selected",
    [ROLE_KEY] = "key",
    [ROLE_WIN] = "win",
    [ROLE_DRAW] = "draw",
    [ROLE_LOSS] = "loss",
    [ROLE_HIGHLIGHT] = "highlight",
    [ROLE_KEYCAP] = "keycap",
    [ROLE_WIN_PAPER] = "win-paper",
    [ROLE_DRAW_PAPER] = "draw-paper",
    [ROLE_LOSS_PAPER] = "loss-paper",
    [ROLE_FELT] = "felt",
    [ROLE_GLORY] = "glory",
    [ROLE_LAST] = "last",
    [ROLE_RACK] = "rack",
    [ROLE_SOCKET] = "socket",
    [ROLE_FRAME] = "frame",
    [ROLE_SQUARE] = "square",
    [ROLE_SQUARE_DARK] = "square-dark",
    [ROLE_SQUARE_LAST] = "square-last",
    [ROLE_WOOD] = "wood",
    [ROLE_WOOD_EDGE] = "wood-edge",
    [ROLE_HOLLOW] = "hollow",
    [ROLE_LIT] = "lit",
    [ROLE_HAND_FIRST] = "hand-first",
    [ROLE_HAND_SECOND] = "hand-second",
    [ROLE_BAND_1] = "band-1",
    [ROLE_BAND_2] = "band-2",
    [ROLE_BAND_3] = "band-3",
    [ROLE_BAND_4] = "band-4",
    [ROLE_BAND_5] = "band-5",
    [ROLE_TILE] = "tile",
    [ROLE_HOME] = "home",
    [ROLE_GRID] = "grid",
    [ROLE_CHALK] = "chalk",
    [ROLE_LABEL] = "label",
    [ROLE_MARK] = "mark",
    [ROLE_GRAIN] = "grain",
    [ROLE_CARVING] = "carving",
    [ROLE_SHELL] = "shell",
    [ROLE_SHELL_TINT] = "shell-tint",
    [ROLE_NUMBER] = "number",
    [ROLE_DIGIT] = "digit",
    [ROLE_PENCIL] = "pencil",
    [ROLE_DISC_FIRST] = "disc-first",
    [ROLE_DISC_SECOND] = "disc-second",
    [ROLE_STONE_FIRST] = "stone-first",
    [ROLE_STONE_SECOND] = "stone-second",
};

static const char *const COLOUR_NAMES[] = {"black", "red",     "green", "yellow",
                                           "blue",  "magenta", "cyan",  "white"};

int theme_list(const char *names[THEMES_MAX])
{
    return assets_list("themes", names, THEMES_MAX);
}

/* A theme's file as it is being read. */
typedef struct {
    Theme *theme;
    int colours;
    Background section; /* that the lines are for; unknown before the first heading */
} Loader;

static bool read_file(Theme *theme, const char *name, int colours);

static bool read_word(const char *word, int colours, Look *look)
{
    uint64_t number = 0;
    int named = words_find(COLOUR_NAMES, COUNT(COLOUR_NAMES), word);
    if (named >= 0) {
        if (colours >= 8)
            look->colour = (int16_t)named;
    } else if (number_parse(word, 0, 255, &number)) {
        if (colours >= 256)
            look->colour = (int16_t)number;
    } else if (words_match(word, "bold")) {
        look->bold = look->colour != 0; /* many terminals show bold black as grey */
    } else if (words_match(word, "dim")) {
        look->dim = look->colour == COLOUR_DEFAULT;
    } else if (words_match(word, "reverse")) {
        look->reverse = look->colour == COLOUR_DEFAULT;
    } else {
        return false;
    }
    return true;
}

/* A look is words: a colour by name for 8 colours, one by number for 256, attributes, and last
 * `on SURFACE`. Dim and reverse stand in for a colour, so they apply only without one. */
static bool read_look(char *words, int colours, Look *look)
{
    *look = (Look){.colour = COLOUR_DEFAULT};
    char *rest = NULL;
    for (const char *word = strtok_r(words, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        if (words_match(word, "on")) {
            int paper = words_find(ROLE_NAMES, ROLES, rest ? rest : "");
            if (paper >= 0 && look->colour != COLOUR_DEFAULT)
                look->paper = (Role)paper;
            return paper >= 0;
        }
        if (!read_word(word, colours, look))
            return false;
    }
    return true;
}

static bool read_background(const char *word, Background *background)
{
    *background = strstr(word, "dark") ? BACKGROUND_DARK : BACKGROUND_LIGHT;
    return strstr(word, "dark") || strstr(word, "light");
}

static bool read_line(Loader *loader, char *line)
{
    Theme *theme = loader->theme;
    char *key = NULL;
    char *value = NULL;
    if (line[0] == '[')
        return read_background(line, &loader->section);
    if (!field_split(line, &key, &value))
        return false;
    if (words_match(key, "about")) {
        theme->about = phrase("%s", value);
        return true;
    }
    if (words_match(key, "background"))
        return read_background(value, &theme->background);
    if (words_match(key, "like"))
        return read_file(theme, value, loader->colours);

    Look look;
    int role = words_find(ROLE_NAMES, ROLES, key);
    if (role < 0 || !read_look(value, loader->colours, &look))
        return false;
    if (loader->section == BACKGROUND_UNKNOWN || loader->section == theme->background)
        theme->looks[role] = look;
    return true;
}

static bool read_file(Theme *theme, const char *name, int colours)
{
    Loader loader = {theme, colours, BACKGROUND_UNKNOWN};
    Reader reader = {.file = asset_open("themes", name)};
    if (!reader.file)
        return false;
    bool sound = true;
    for (char *line; (line = reader_next(&reader));)
        sound &= read_line(&loader, line);
    reader_free(&reader);
    fclose(reader.file);
    return sound;
}

bool theme_load(Theme *theme, const char *name, int colours, Background background)
{
    *theme = (Theme){.background = background};
    for (int role = 0; role < ROLES; role++)
        theme->looks[role].colour = COLOUR_DEFAULT;
    return read_file(theme, name, colours);
}
