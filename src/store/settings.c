#include "store/settings.h"

#include <errno.h>
#include <stdlib.h>

#include "base/assets.h"
#include "base/memory.h"
#include "base/reader.h"
#include "store/backlog.h"

enum { CONFIG_SIZE_MAX = 1 << 20 };

const char *const SETTING_KEYS[SETTINGS] = {"theme", "lang",     "speed",      "ascii",
                                            "bell",  "warnings", "plain-board"};

static int copy_names(const char *names[], const char *const from[], int count)
{
    memcpy(names, from, (size_t)count * sizeof *from);
    return count;
}

int settings_choices(Setting setting, const char *names[SETTING_CHOICES_MAX])
{
    static const char *const SPEED_NAMES[SPEEDS] = {N_("off"), N_("fast"), N_("normal"),
                                                    N_("slow")};
    static const char *const SWITCH_NAMES[] = {N_("off"), N_("on")};
    switch (setting) {
    case SETTING_THEME:
        return theme_list(names);
    case SETTING_LANG:
        names[0] = N_("auto");
        return 1 + language_list(names + 1);
    case SETTING_SPEED:
        return copy_names(names, SPEED_NAMES, SPEEDS);
    case SETTING_ASCII:
    case SETTING_BELL:
    case SETTING_WARNINGS:
    case SETTING_PLAIN_BOARD:
        break;
    }
    return copy_names(names, SWITCH_NAMES, COUNT(SWITCH_NAMES));
}

const char *settings_name(const Settings *settings, Setting setting)
{
    const char *names[SETTING_CHOICES_MAX];
    settings_choices(setting, names);
    return names[settings->general[setting]];
}

Settings settings_defaults(void)
{
    Settings settings = {.general[SETTING_SPEED] = SPEED_NORMAL};
    Phrase why;
    const char *no_colour = getenv("NO_COLOR"); /* only a default: a chosen theme wins */
    settings_set(&settings, "theme", no_colour && *no_colour ? "none" : "rich", &why);
    for (int i = 0; i < catalog_count(); i++) {
        settings.preferences[i] = options_presets(catalog_game(i)->view->preferences);
        settings.setups[i] = setup_new(catalog_game(i));
        options_make_fair(catalog_game(i)->rules->options, 0, &settings.setups[i].variant);
    }
    return settings;
}

/* The seed and the thinking time are for one run, not for keeping. */
static bool is_kept(const char *key)
{
    return !words_match(key, "seed") && !words_match(key, "time");
}

/* A game's keys are its id, a hyphen, and a part: a preference, or a key of its set-up. */
static const Game *split_key(const char *key, const char **part)
{
    for (int i = 0; i < catalog_count(); i++) {
        const Game *game = catalog_game(i);
        const char *rest = words_after(key, game->id);
        if (rest) {
            *part = rest + strspn(rest, "-_. \t");
            return game;
        }
    }
    return NULL;
}

/* In a name a # starts no comment. */
static bool key_is_name(const char *key)
{
    const char *part = NULL;
    return split_key(key, &part) && setup_key_is_name(part);
}

static bool set_for_game(Settings *settings, const char *key, const char *value, Phrase *why)
{
    const char *part = NULL;
    const Game *game = split_key(key, &part);
    int preference = game ? options_find(game->view->preferences, part) : -1;
    if (preference >= 0)
        return options_set(game->view->preferences, preference, value,
                           &settings->preferences[catalog_index(game)], why);
    if (game && setup_knows(game, part) && is_kept(part))
        return setup_set(&settings->setups[catalog_index(game)], part, value, why);
    return refuse(why, tr("there is no setting \"%s\""), printable(key).text);
}

bool settings_set(Settings *settings, const char *key, const char *value, Phrase *why)
{
    int setting = words_find(SETTING_KEYS, SETTINGS, key);
    if (setting < 0)
        return set_for_game(settings, key, value, why);
    const char *names[SETTING_CHOICES_MAX];
    int count = settings_choices((Setting)setting, names);
    return choose_word(SETTING_KEYS[setting], names, count, value, &settings->general[setting],
                       why);
}

/* An option that follows others gets a line only while it departs from what is usual with them.
 * So the line appears when it is needed, even if the value has not changed. */
static Phrase kept_value(const Setup *setup, const char *key)
{
    OptionTable options = setup->game->rules->options;
    int index = options_find(options, key);
    bool follows = index >= 0 && options.at[index].usual &&
                   setup->variant.at[index] == options_usual(options, index, &setup->variant);
    if (follows)
        return (Phrase){""};
    return setup_get(setup, key);
}

/* The settings as numbered lines; false past the last. An empty value needs no line. */
static bool numbered_line(const Settings *settings, int number, Phrase *key, Phrase *value)
{
    if (number < SETTINGS) {
        *key = phrase("%s", SETTING_KEYS[number]);
        *value = phrase("%s", settings_name(settings, (Setting)number));
        return true;
    }
    number -= SETTINGS;
    for (int i = 0; i < catalog_count(); i++) {
        const Game *game = catalog_game(i);
        OptionTable preferences = game->view->preferences;
        if (number < preferences.count) {
            *key = phrase("%s-%s", game->id, preferences.at[number].key);
            *value = phrase("%s", options_name(preferences, number, &settings->preferences[i]));
            return true;
        }
        number -= preferences.count;
        const char *keys[SETUP_KEYS_MAX];
        int count = setup_keys(game, keys);
        for (int k = 0; k < count; k++) {
            if (!is_kept(keys[k]))
                continue;
            if (number == 0) {
                *key = phrase("%s-%s", game->id, keys[k]);
                *value = kept_value(&settings->setups[i], keys[k]);
                return true;
            }
            number--;
        }
    }
    return false;
}

static Phrase choices_of(const char *key)
{
    int setting = words_find(SETTING_KEYS, SETTINGS, key);
    if (setting >= 0) {
        const char *names[SETTING_CHOICES_MAX];
        return words_list(names, settings_choices((Setting)setting, names));
    }
    const char *part = NULL;
    const Game *game = split_key(key, &part);
    assert(game);
    const OptionTable tables[] = {game->view->preferences, game->rules->options};
    for (int i = 0; i < COUNT(tables); i++) {
        int index = options_find(tables[i], part);
        if (index >= 0)
            return option_list(&tables[i].at[index]);
    }
    return (Phrase){""};
}

Phrase settings_describe(const Settings *settings, const char *key)
{
    Phrase known;
    Phrase value;
    for (int i = 0; numbered_line(settings, i, &known, &value); i++) {
        if (!words_match(known.text, key))
            continue;
        Phrase text = phrase("%s: %s", known.text, *value.text ? value.text : "-");
        Phrase choices = choices_of(known.text);
        if (*choices.text)
            phrase_say(&text, "(%s)", choices.text);
        return text;
    }
    return (Phrase){""};
}

void settings_use_language(const Settings *settings)
{
    bool automatic = settings->general[SETTING_LANG] == 0;
    language_use(automatic ? language_of_locale() : settings_name(settings, SETTING_LANG));
}

/* ---- The config file ---- */

static Path config_path(const Folders *folders)
{
    return path_join(folders->config.text, "config");
}

static bool apply_line(Settings *settings, const Reader *reader, char *line, Phrase *why)
{
    char *key = NULL;
    char *value = NULL;
    if (reader->fault)
        return refuse(why, "%s", reader->fault);
    if (!field_split(line, &key, &value))
        return refuse(why, tr("expected \"key: value\", not \"%s\""), printable(line).text);
    return settings_set(settings, key, key_is_name(key) ? value : field_bare_value(value), why);
}

Settings settings_read(const char *text, size_t size, const char *path, Phrase *complaint)
{
    Settings settings = settings_defaults();
    Reader reader = {.file = bytes_open(text, size)};
    for (char *line; (line = reader_next(&reader));) {
        Phrase why;
        if (!apply_line(&settings, &reader, line, &why))
            phrase_join(complaint, "; ",
                        phrase("%s:%d: %s", *complaint->text ? "config" : printable(path).text,
                               reader.number, why.text)
                            .text);
    }
    fclose(reader.file);
    reader_free(&reader);
    for (int i = 0; i < catalog_count(); i++)
        options_settle(catalog_game(i)->rules->options, &settings.setups[i].variant);
    return settings;
}

Settings settings_load(const Folders *folders, Phrase *complaint)
{
    Path path = config_path(folders);
    size_t size = 0;
    char *text = file_read_plain(path.text, CONFIG_SIZE_MAX, &size);
    if (!text && errno != ENOENT && errno != ENOTDIR)
        save_failure(complaint, path.text);
    Settings settings =
        text ? settings_read(text, size, path.text, complaint) : settings_defaults();
    free(text);
    return settings;
}

static bool line_has_key(const char *line, size_t length, const char *key)
{
    char *text = reader_clean_line(line, length);
    char *found = NULL;
    char *value = NULL;
    bool same = text && field_split(text, &found, &value) && words_match(found, key);
    free(text);
    return same;
}

/* The text with the key's line replaced or added; with an empty value, removed. Frees `old`. */
static char *with_line(char *old, const char *key, const char *value)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = memory_open(&text, &size);
    bool pending = *value != '\0';
    for (const char *line = old; *line || pending;) {
        size_t length = strcspn(line, "\r\n");
        if (*line && !line_has_key(line, length, key)) {
            fprintf(out, "%.*s\n", (int)length, line);
        } else if (pending) {
            const char *comment = key_is_name(key) ? NULL : memchr(line, '#', length);
            fprintf(out, "%s: %s", key, value);
            if (comment)
                fprintf(out, " %.*s", (int)(line + length - comment), comment);
            fputc('\n', out);
            pending = false;
        }
        line += length;
        if (*line == '\r')
            line++;
        if (*line == '\n')
            line++;
    }
    free(old);
    memory_close(out);
    return text;
}

/* The file's text, or none if there is no file yet; NULL if it could not be written back whole. */
static char *read_for_revision(const char *path)
{
    size_t size = 0;
    char *text = file_read_plain(path, CONFIG_SIZE_MAX, &size);
    if (!text)
        return errno == ENOENT ? allocate(1, 1) : NULL;
    if (strlen(text) == size)
        return text;
    free(text);
    errno = EILSEQ;
    return NULL;
}

/* Each of the changes is a line: a key, a tab and its new value. */
static char *with_changes(char *text, const char *changes)
{
    char *copy = allocated(strdup(changes));
    char *rest = copy;
    while (*rest) {
        const char *key = strsep(&rest, "\t");
        text = with_line(text, key, strsep(&rest, "\n"));
    }
    free(copy);
    return text;
}

static bool revise(const Folders *folders, const char *changes, Phrase *why)
{
    Path path = config_path(folders);
    Lock lock;
    char *text = folders_lock(folders, &lock) ? read_for_revision(path.text) : NULL;
    if (text) {
        text = with_changes(text, changes);
        errno = EOVERFLOW; /* what could not be read again is not written */
    }
    bool stored = text && strlen(text) <= CONFIG_SIZE_MAX && folder_make(folders->config.text) &&
                  file_revise(path.text, text, strlen(text));
    if (!stored)
        save_failure(why, path.text);
    folders_unlock(lock);
    free(text);
    return stored;
}

static bool revise_in_turn(const Folders *folders, const char *changes, Phrase *why)
{
    char **waiting = folders->backlog ? &folders->backlog->settings : NULL;
    return backlog_write_lines(folders, waiting, changes, revise, why);
}

bool settings_retry(const Folders *folders, Phrase *why)
{
    return revise_in_turn(folders, "", why);
}

bool settings_store(const Folders *folders, const Settings *before, const Settings *after,
                    Phrase *why)
{
    char *changes = NULL;
    size_t size = 0;
    FILE *out = memory_open(&changes, &size);
    Phrase key;
    Phrase old;
    Phrase new;
    for (int i = 0; numbered_line(before, i, &key, &old) && numbered_line(after, i, &key, &new);
         i++) {
        if (strcmp(old.text, new.text) != 0)
            fprintf(out, "%s\t%s\n", key.text, new.text);
    }
    memory_close(out);
    bool stored = revise_in_turn(folders, changes, why);
    free(changes);
    return stored;
}
