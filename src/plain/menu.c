/* What is beside a game: choosing one and its level, and the settings. */
#include "base/language.h"
#include "conversation.h"
#include "store/matching.h"

/* ---- Levels ---- */

static int level_words(const Game *game, const char *words[SEAT_CHOICE_COUNT])
{
    int count = 0;
    for (int level = game_has_opponent(game) ? 0 : LEVEL_EASY; level < LEVELS; level++)
        words[count++] = LEVEL_NAMES[level];
    if (game_has_opponent(game)) {
        words[count++] = N_("adaptive");
        words[count++] = N_("friend");
    }
    return count;
}

static const char *level_word_of(const Setup *setup)
{
    int person = seats_lone_person(&setup->seats);
    if (!game_has_opponent(setup->game))
        return LEVEL_NAMES[setup->level];
    if (seats_people(&setup->seats) == SEATS)
        return "friend";
    const Seat *opponent = &setup->seats.at[person == 1 ? 0 : 1];
    return opponent->kind == SEAT_BOT ? LEVEL_NAMES[LEVEL_MEDIUM] : seat_word(opponent);
}

/* By its number, or its name in either language. A lone person keeps their seat and name. */
static bool set_level(Setup *setup, const char *typed)
{
    const char *words[SEAT_CHOICE_COUNT];
    int count = level_words(setup->game, words);
    uint64_t number = 0;
    const char *word = number_parse(typed, 1, (uint64_t)count, &number) ? words[number - 1] : NULL;
    for (int i = 0; i < count && !word; i++)
        word = tr_matches(typed, words[i]) ? words[i] : NULL;
    if (!word)
        return false;
    Phrase why;
    if (!game_has_opponent(setup->game))
        return setup_set(setup, "level", word, &why);
    int person = seats_first_person(&setup->seats);
    Seat *opponent = &setup->seats.at[!person];
    bool is_friend = strcmp(word, "friend") == 0;
    setup->seats.at[person].kind = SEAT_PERSON;
    if (is_friend != (opponent->kind == SEAT_PERSON)) /* it was someone else's */
        opponent->handicap = 0;
    if (!is_friend)
        opponent->name[0] = '\0';
    return seat_set_word(opponent, is_friend ? "human" : word, &why);
}

/* Asks, unless `typed` names one. False at the end of input, or if a script names none. */
static bool choose_level(Plain *plain, Setup *setup, const char *typed)
{
    const char *words[SEAT_CHOICE_COUNT];
    int count = level_words(setup->game, words);
    Phrase list = {""};
    for (int i = 0; i < count; i++)
        phrase_join(&list, "; ", phrase("%d, %s", i + 1, tr(words[i])).text);
    while (!set_level(setup, typed)) {
        plain_tell(tr("The levels: %s."), list.text);
        if (!plain->attended)
            return false;
        plain_tell(tr("Choose one by its number or name. It is %s now."), tr(level_word_of(setup)));
        typed = plain_read_line(plain);
        plain->done = !typed || tr_matches(typed, "quit");
        if (plain->done)
            return false;
    }
    return true;
}

static void keep_settings(Plain *plain, const Settings *settings)
{
    const Folders *folders = host_folders(plain->game_host);
    Phrase why;
    if (folders && !settings_store(folders, &plain->settings, settings, &why))
        plain_tell(tr("Settings apply for now, but cannot be kept. %s"), why.text);
    plain->settings = *settings;
}

/* The choice is remembered, as the set-up screen's is. */
static void begin_at_level(Plain *plain, Setup setup, const char *typed)
{
    if (!choose_level(plain, &setup, typed))
        return;
    Settings settings = plain->settings;
    set_level(&settings.setups[catalog_index(setup.game)], level_word_of(&setup));
    keep_settings(plain, &settings);
    plain_close_analysis(plain);
    setup = setup_afresh(setup);
    matching_fit(host_folders(plain->host), &setup, true);
    host_begin(plain->host, play_deal(setup));
    plain->in_menu = false;
}

void plain_choose_level(Plain *plain)
{
    begin_at_level(plain, host_play(plain->host)->setup, plain->argument);
}

/* ---- The settings ---- */

static void list_options(const Game *game, OptionTable options, const Choices *choices)
{
    for (int i = 0; i < options.count; i++)
        plain_tell("%s-%s: %s.", game->id, options.at[i].key, options_name(options, i, choices));
}

/* By the config file's keys, which are the same in every language. */
static void list_settings(const Plain *plain)
{
    const Settings *settings = &plain->settings;
    for (int i = 0; i < SETTINGS; i++)
        plain_tell("%s: %s.", SETTING_KEYS[i], settings_name(settings, (Setting)i));
    for (int i = 0; i < catalog_count(); i++) {
        const Game *game = catalog_game(i);
        if (!plain->in_menu && game != host_play(plain->host)->setup.game)
            continue;
        list_options(game, game->view->preferences, &settings->preferences[i]);
        list_options(game, game->rules->options, &settings->setups[i].variant);
    }
    puts(tr("To change one, type its name and value: settings plain-board on. Its name alone gives "
            "the choices."));
}

void plain_settings(Plain *plain)
{
    const char *text = plain->argument;
    if (!*text) {
        list_settings(plain);
        return;
    }
    size_t length = strcspn(text, ":= \t");
    Phrase key = phrase("%.*s", (int)length, text);
    const char *value = text + length + strspn(text + length, ":= \t");
    Phrase about = settings_describe(&plain->settings, key.text);
    if (!text[length] && *about.text) {
        plain_tell("%s.", about.text);
        return;
    }
    Settings settings = plain->settings;
    Phrase why;
    if (!settings_set(&settings, key.text, value, &why)) {
        plain_tell_why(&why);
        return;
    }
    if (settings.general[SETTING_LANG] != plain->settings.general[SETTING_LANG])
        settings_use_language(&settings);
    keep_settings(plain, &settings);
    host_set_warnings(plain->game_host, settings.general[SETTING_WARNINGS] != 0);
    plain_tell("%s: %s.", printable(key.text).text, printable(value).text);
}

/* ---- The menu ---- */

bool plain_begin_series(Plain *plain, const Series *series, Phrase *why)
{
    Series chosen = *series;
    for (int i = 0; i < catalog_count(); i++)
        chosen.preferences[i] = plain_preferences(plain, catalog_game(i));
    if (!host_begin_series(plain->host, &chosen, why))
        return false;
    plain->in_menu = false;
    return true;
}

static void begin_series(Plain *plain, SeriesKind kind)
{
    Series series = series_new(kind);
    Phrase why;
    series_name_latest(&series, host_folders(plain->host));
    if (!plain_begin_series(plain, &series, &why))
        plain_tell_why(&why);
}

/* A person gets the set-up that they last chose, as on the screen. A script keeps the usual one. */
static void begin_game(Plain *plain, const Game *game, const char *level)
{
    Setup setup = plain->attended ? plain->settings.setups[catalog_index(game)] : setup_new(game);
    if (setup.seats.at[1].level == LEVEL_MEDIUM && !setup.seats.automatic_handicap)
        matching_fit(host_folders(plain->host), &setup, false); /* that is only the default */
    if (!*level && host_resume(plain->host, game))
        plain->in_menu = false;
    else
        begin_at_level(plain, setup, *level || plain->attended ? level : level_word_of(&setup));
}

static const Game *find_game(const char *text, Phrase *why)
{
    uint64_t number = 0;
    if (number_parse(text, 1, (uint64_t)catalog_count(), &number))
        return catalog_game((int)number - 1);
    return catalog_find(text, why);
}

/* A game's name or number, and perhaps a level. */
static void choose_game(Plain *plain, const char *line, const char *first_word, const char *level)
{
    Phrase why;
    Phrase ignored;
    const Game *game = find_game(line, &why);
    if (game)
        begin_game(plain, game, level);
    else if ((game = find_game(first_word, &ignored)))
        begin_game(plain, game, plain->argument);
    else
        plain_tell_why(&why);
}

void plain_menu(Plain *plain)
{
    Phrase why;
    plain_close_analysis(plain);
    if (host_play(plain->host))
        host_act(plain->host, (Action){.kind = ACTION_LEAVE}, &why);
    plain->in_menu = true;
    plain->level = (Phrase){""};
    puts(tr("Choose a game by its number or name, or type quit."));
    for (int i = 0; i < catalog_count(); i++)
        plain_tell("%d, %s: %s", i + 1, catalog_game(i)->id, tr(catalog_game(i)->view->tagline));
    if (plain->attended) /* scripts keep the list that they know */
        puts(tr("Or type learn, daily, train, level, history, settings or help."));
}

void plain_choose_from_menu(Plain *plain, char *line)
{
    Phrase word = phrase("%.*s", (int)strcspn(line, " \t"), line);
    plain->argument = text_trim(line + strcspn(line, " \t"));
    if (tr_matches(line, N_("daily"))) {
        begin_series(plain, SERIES_DAILY);
    } else if (tr_matches(line, N_("train"))) {
        begin_series(plain, SERIES_TRAINING);
    } else if (tr_matches(word.text, "level")) { /* the levels depend on the game */
        plain->level = phrase("%s", *plain->argument ? plain->argument : "?");
        puts(tr("Now choose the game."));
    } else {
        choose_game(plain, line, word.text, plain->level.text);
    }
}
