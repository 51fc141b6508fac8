/* What a player prefers, and the config file that keeps it. */
#ifndef PAPAN_STORE_SETTINGS_H
#define PAPAN_STORE_SETTINGS_H

#include "base/language.h"
#include "play/setup.h"
#include "store/folders.h"

/* The settings that belong to no game. Each is a choice among names. */
typedef enum {
    SETTING_THEME,
    SETTING_LANG,
    SETTING_SPEED,
    SETTING_ASCII,
    SETTING_BELL,
    SETTING_WARNINGS,
    SETTING_PLAIN_BOARD,
} Setting;

enum { SETTINGS = SETTING_PLAIN_BOARD + 1, SETTING_CHOICES_MAX = LANGUAGES_MAX + 1 };

extern const char *const SETTING_KEYS[SETTINGS];

typedef struct {
    int general[SETTINGS]; /* indices into settings_choices(); for on and off, 1 and 0 */
    Choices preferences[GAMES_MAX];
    Setup setups[GAMES_MAX]; /* as last chosen */
} Settings;

Settings settings_defaults(void);

int settings_choices(Setting setting, const char *names[SETTING_CHOICES_MAX]);
const char *settings_name(const Settings *settings, Setting setting);

bool settings_set(Settings *settings, const char *key, const char *value, Phrase *why);

/* "speed: normal (off, fast, normal, slow)"; empty if there is no such key. */
Phrase settings_describe(const Settings *settings, const char *key);
/* The defaults and what the text says. `complaint` gets its bad lines; the others still apply. */
Settings settings_read(const char *text, size_t size, const char *path, Phrase *complaint);

/* The same for the config file. */
Settings settings_load(const Folders *folders, Phrase *complaint);

/* Writes only what differs from `before`, so comments, bad lines, another copy's changes and
 * what the command line overrode all stay as they are. */
bool settings_store(const Folders *folders, const Settings *before, const Settings *after,
                    Phrase *why);

/* Writes the changes that wait in the backlog. */
bool settings_retry(const Folders *folders, Phrase *why);

/* Switches messages to the chosen language. */
void settings_use_language(const Settings *settings);

static inline Choices settings_preferences(const Settings *settings, const Game *game)
{
    return settings->preferences[catalog_index(game)];
}

#endif
