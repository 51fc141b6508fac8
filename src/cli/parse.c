#include "parse.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "grammar.h"
#include "match/match.h"

enum { PERFT_DEPTH_MAX = 1000 };

static bool read_settings(Arguments *arguments, Settings *settings, Phrase *why)
{
    for (int i = 0; i < SETTINGS; i++) {
        const char *key = SETTING_KEYS[i];
        const char *value = option_row(key) ? arguments_take_option(arguments, key) : NULL;
        if (value && !settings_set(settings, key, value, why))
            return false;
    }
    return true;
}

static const CommandRow *take_command(Arguments *arguments)
{
    const char *word = arguments_next_word(arguments);
    const CommandRow *row = word ? command_row(word) : NULL;
    if (!row || !*row->name)
        return command_row("");
    arguments_take_word(arguments);
    return row;
}

/* What `word` was meant to be, where a game belongs. A name may also run on into the next word,
 * as "connect 5" does, and the first word of all may be a command. */
static Suggestion suggest(const Arguments *arguments, const CommandRow *row, const char *word)
{
    Suggestion suggestion = {.typed = word};
    Phrase words = phrase("%s", word);
    for (int i = arguments->words_taken; i < arguments->word_count; i++) {
        phrase_join(&words, " ", arguments->words[i]);
        Suggestion longer = {.typed = words.text};
        suggestion_offer_games(&longer);
        if (*longer.meant.text && longer.typos == 0)
            suggestion.meant = longer.meant;
    }
    suggestion_offer_games(&suggestion);
    for (int i = 0; i < COMMAND_ROW_COUNT && !*row->name; i++)
        suggestion_offer(&suggestion, COMMAND_ROWS[i].name, COMMAND_ROWS[i].name);
    if (!*row->name) {
        suggestion_offer(&suggestion, "help", "--help");
        suggestion_offer(&suggestion, "version", "--version");
    }
    return suggestion;
}

/* The game or file that the command is about. */
static bool read_subject(Arguments *arguments, const CommandRow *row, Request *request, Phrase *why)
{
    if (!(row->takes & (TAKES_GAME | TAKES_FILE)))
        return true;
    const char *word = arguments_take_word(arguments);
    if (!word && ((row->takes & TAKES_NOTHING) || arguments->is_unfinished))
        return true;
    if (!word && (row->takes & TAKES_GAME))
        return refuse(why, tr("%s needs a game; see papan --help"), row->name);
    if (!word)
        return refuse(why, tr("%s needs a file"), row->name);
    if (!(row->takes & TAKES_GAME)) {
        request->file = word;
        return true;
    }
    const Game *game = catalog_find(word, why);
    if (game) {
        request->setup = setup_new(game);
        return true;
    }

    Suggestion suggestion = suggest(arguments, row, word);
    bool names_game = *suggestion.meant.text && suggestion.typos == 0 && access(word, F_OK) != 0;
    if ((row->takes & TAKES_FILE) && !arguments_next_word(arguments) && !names_game) {
        request->file = word;
        return true;
    }
    if (!*suggestion.meant.text)
        return false;
    Phrase command = phrase("papan");
    phrase_join(&command, " ", row->name);
    phrase_join(&command, " ", suggestion.meant.text);
    return refuse(why, tr("nothing is called \"%s\" here; try: %s"), printable(word).text,
                  command.text);
}

static bool check_command_accepts(const Arguments *arguments, const CommandRow *row, Phrase *why)
{
    for (int i = 0; i < OPTION_ROW_COUNT; i++) {
        const OptionRow *option = &OPTION_ROWS[i];
        if ((option->commands & FOR(row->command)) || !arguments_given(arguments, option->name))
            continue;
        Phrase names = {""};
        for (int k = 0; k < COMMAND_ROW_COUNT; k++) {
            const CommandRow *other = &COMMAND_ROWS[k];
            if (option->commands & FOR(other->command))
                phrase_join(&names, ", ", *other->name ? other->name : "papan GAME");
        }
        return refuse(why, tr("--%s goes only with: %s"), option->name, names.text);
    }
    return true;
}

/* The options that have no reader of their own belong to the set-up. */
static bool read_setup(const Arguments *arguments, Request *request, Phrase *why)
{
    Setup scratch = setup_new(catalog_game(0));
    Setup *setup = request->setup.game ? &request->setup : &scratch;
    bool has_level = arguments_given(arguments, "level") != NULL;
    if (has_level && arguments_given(arguments, "players"))
        return refuse(why, "%s", tr("give --players or --level, not both"));
    for (int i = 0; i < arguments->option_count; i++) {
        const char *name = arguments->options[i].name;
        const OptionRow *row = option_row(name);
        if (!arguments->values[i] || (row && row->read))
            continue;
        bool timing = strcmp(name, "time") == 0;
        if (!request->setup.game && !timing)
            return refuse(why, tr("--%s needs the name of a game"), name);
        if (!setup_set(setup, name, arguments->values[i], why))
            return false;
        request->fresh |= !timing;
    }
    request->seated = has_level || arguments_given(arguments, "players");
    request->time = arguments_given(arguments, "time") ? setup->time : NEVER;
    if (has_level && !game_is_shuffled(setup->game))
        request->mover = setup->seats.at[1];
    const char *size_key = setup->game->forms ? setup->game->forms->size_key : NULL;
    request->dialect.rules_unsaid = !arguments_given(arguments, "rules");
    request->dialect.size_unsaid = size_key && !arguments_given(arguments, size_key);
    return options_check(setup->game->rules->options, &setup->variant, why);
}

static bool read_own_options(const Arguments *arguments, Request *request, Phrase *why)
{
    for (int i = 0; i < OPTION_ROW_COUNT; i++) {
        const OptionRow *row = &OPTION_ROWS[i];
        const char *value = arguments_given(arguments, row->name);
        if (value && row->read && !row->read(request, value, why))
            return false;
    }
    return true;
}

/* A level, or NAME=COMMAND. It has the clock that --clock gives. */
static bool read_entrant(const Request *request, const char *word, Seat *seat, Phrase *why)
{
    const char *sign = strchr(word, '=');
    int level = words_find(LEVEL_NAMES, LEVELS, word);
    if (level < 0 && (!sign || sign == word || !sign[1]))
        return refuse(why, tr("\"%s\" is no entrant; give NAME=COMMAND, or one of %s"),
                      printable(word).text, words_list(LEVEL_NAMES, LEVELS).text);
    *seat = (Seat){.kind = sign ? SEAT_BOT : SEAT_LEVEL,
                   .level = (Level)max(level, 0),
                   .command = sign ? sign + 1 : NULL,
                   .clock = request->setup.seats.at[0].clock};
    Phrase name =
        sign ? phrase("%.*s", (int)(sign - word), word) : phrase("%s", LEVEL_NAMES[level]);
    return seat_set_name(seat, name.text, why);
}

static bool read_entrants(Arguments *arguments, Request *request, Phrase *why)
{
    request->entrants = allocate(ENTRANTS_MAX, sizeof(Seat));
    for (const char *word;
         request->entrant_count < ENTRANTS_MAX && (word = arguments_take_word(arguments));) {
        Seat *seat = &request->entrants[request->entrant_count++];
        if (!read_entrant(request, word, seat, why))
            return false;
        for (const Seat *other = request->entrants; other < seat; other++) {
            if (strcmp(other->name, seat->name) == 0)
                return refuse(why, tr("\"%s\" is given twice"), seat->name);
        }
    }
    if (arguments_next_word(arguments) ||
        (request->entrant_count < SEATS && !arguments->is_unfinished))
        return refuse(why, tr("a tournament takes from 2 to %d entrants"), ENTRANTS_MAX);
    int pairs = request->entrant_count * (request->entrant_count - 1) / 2;
    return pairs <= PLAY_COUNT_MAX / request->games ||
           refuse(why, tr("a tournament has at most %d games in all"), PLAY_COUNT_MAX);
}

static bool read_operands(Arguments *arguments, const CommandRow *row, Request *request,
                          Phrase *why)
{
    if (row->takes & TAKES_DEPTH) {
        const char *word = arguments_take_word(arguments);
        uint64_t depth = 0;
        if (!word && arguments->is_unfinished)
            return true;
        if (!word || !number_parse(word, 0, PERFT_DEPTH_MAX, &depth))
            return refuse(why, tr("perft needs a depth from 0 to %d"), PERFT_DEPTH_MAX);
        request->depth = (int)depth;
    }
    if (row->takes & TAKES_ENTRANTS)
        return read_entrants(arguments, request, why);
    const char *word = arguments_next_word(arguments);
    if (!word)
        return true;
    if (request->setup.game && (row->takes & TAKES_MOVES)) {
        request->moves = arguments_take_rest(arguments);
        return true;
    }
    if (!request->setup.game || request->position || !(row->takes & TAKES_POSITION))
        return refuse(why, tr("\"%s\" is one word too many; see papan --help"),
                      printable(word).text);
    /* A position that was typed without quotes arrives as several words. */
    request->position = arguments_take_rest(arguments);
    request->fresh = true;
    return true;
}

static bool seat_bots(Request *request, Phrase *why)
{
    Setup *setup = &request->setup;
    bool has_bot = false;
    for (int seat = 0; seat < SEATS; seat++) {
        if (request->bots[seat]) {
            setup->seats.at[seat].kind = SEAT_BOT;
            setup->seats.at[seat].command = request->bots[seat];
            has_bot = true;
        }
    }
    for (int i = 0; i < request->entrant_count; i++)
        has_bot |= request->entrants[i].kind == SEAT_BOT;
    if (!has_bot)
        return true;
    State start = setup->game->rules->start(&setup->variant);
    return !rules_in_race(setup->game->rules, &start) ||
           refuse(why, "%s", tr("a bot cannot play the race; use --opening usual"));
}

/* Without --players, --level or its default takes both seats. */
static bool seat_match(const Arguments *arguments, Request *request, Phrase *why)
{
    Setup *setup = &request->setup;
    if (!game_has_opponent(setup->game))
        return refuse(why, tr("%s is for one player, and a match needs two"), setup->game->id);
    if (setup->seats.automatic_handicap)
        return refuse(why, "%s", tr("a match takes a fixed head start, such as --handicap1 2"));
    if (!arguments_given(arguments, "players")) {
        setup->seats.at[0].kind = setup->seats.at[1].kind;
        setup->seats.at[0].level = setup->seats.at[1].level;
        setup->seats.at[0].grade = setup->seats.at[1].grade;
    }
    if (!seat_bots(request, why))
        return false;
    return seats_people(&setup->seats) == 0 ||
           refuse(why, "%s", tr("a match is between levels, such as --players easy,hard"));
}

static bool is_about_challenges(Command command)
{
    return command == COMMAND_LEARN || command == COMMAND_TRAIN || command == COMMAND_DAILY ||
           command == COMMAND_DEAL;
}

/* A challenge has a level and a solver, whatever its game, but no players and no chosen start. */
static bool read_series(Arguments *arguments, Request *request, Phrase *why)
{
    bool daily = request->command == COMMAND_DAILY;
    if (arguments_given(arguments, "date") && arguments_given(arguments, "seed"))
        return refuse(why, "%s", tr("give --seed or --date, not both"));

    Series *series = &request->series;
    *series = series_new(daily ? SERIES_DAILY : SERIES_TRAINING);
    if (request->command == COMMAND_LEARN)
        series->kind = SERIES_LESSON;
    const char *level_name = arguments_take_option(arguments, "level");
    const char *name = arguments_take_option(arguments, "name1");
    const char *seed = arguments_take_option(arguments, "seed");
    Setup scratch = setup_new(catalog_game(0));
    Level level = LEVEL_MEDIUM;
    if ((level_name && !level_read_difficulty(level_name, &level, why)) ||
        (name && !setup_set(&scratch, "name1", name, why)) ||
        (seed && !setup_set(&scratch, "seed", seed, why)))
        return false;
    series->game = request->setup.game;
    series->has_level = level_name != NULL;
    series->level = level;
    series->seed = scratch.seed;
    request->named = name != NULL;
    text_copy_printable(series->name, NAME_SIZE, scratch.seats.at[0].name);
    return true;
}

static bool understand(Arguments *arguments, Request *request, Settings *settings, Phrase *why)
{
    const CommandRow *row = take_command(arguments);
    bool asks = arguments_given(arguments, "help") || arguments_given(arguments, "version");
    Arguments as_given = *arguments;
    if (!read_settings(arguments, settings, why))
        return false;
    settings_use_language(settings);
    request->plain = arguments_take_option(arguments, "plain") != NULL;
    request->lists = arguments_take_option(arguments, "list") != NULL;
    request->shares = arguments_take_option(arguments, "share") != NULL;
    request->all_moves = arguments_take_option(arguments, "all") != NULL;
    request->no_book = arguments_take_option(arguments, "no-book") != NULL;
    if (asks) {
        request->command = arguments_given(arguments, "help") ? COMMAND_HELP : COMMAND_VERSION;
        return true;
    }
    request->command = row->command;
    if (!read_subject(arguments, row, request, why) ||
        !check_command_accepts(&as_given, row, why) ||
        (is_about_challenges(row->command) && !read_series(arguments, request, why)) ||
        !read_setup(arguments, request, why) || !read_own_options(arguments, request, why) ||
        !read_operands(arguments, row, request, why))
        return false;
    const Game *game = request->setup.game;
    if (row->command == COMMAND_CHANCES && game && !game_has_opponent(game))
        return refuse(why, tr("%s is for one player, so it has no chances; try solve"), game->id);
    if ((row->command == COMMAND_MATCH || row->command == COMMAND_TOURNAMENT) && game)
        return seat_match(arguments, request, why);
    if (request->series.game) {
        request->series.variants[catalog_index(request->series.game)] = request->setup.variant;
        request->series.any_rules = request->setup.told == 0;
    }
    return seat_bots(request, why);
}

static Request request_new(void)
{
    return (Request){
        .mover = {.kind = SEAT_LEVEL, .level = LEVEL_MASTER},
        .games = 2,
        .count = 1,
        .threads = 1,
        .tables = TABLES_MEDIUM,
    };
}

bool request_parse(int argc, char *argv[], Request *request, Settings *settings, Phrase *why)
{
    *request = request_new();
    Arguments arguments;
    bool sound = arguments_sort(&arguments, argc, argv, why) &&
                 understand(&arguments, request, settings, why);
    arguments_free(&arguments);
    return sound;
}

bool request_parse_part(Arguments *arguments, Request *request, Settings *settings, Phrase *why)
{
    *request = request_new();
    arguments->is_unfinished = true;
    return understand(arguments, request, settings, why);
}

void request_free(Request *request)
{
    free(request->position);
    free(request->moves);
    free(request->entrants);
}
