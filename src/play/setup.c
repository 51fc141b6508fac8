#include "play/setup.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "base/bits.h"
#include "base/language.h"

Setup setup_new(const Game *game)
{
    Choices variant = options_presets(game->rules->options);
    return (Setup){
        .game = game,
        .variant = variant,
        .seats = {.at = {{.kind = SEAT_PERSON}, {.kind = SEAT_LEVEL, .level = LEVEL_MEDIUM}},
                  .count = game_seats(game)},
        .level = LEVEL_MEDIUM,
        .rounds = 1,
        .time = THINKING_TIME,
        .seed = random_fresh_seed() % SEED_LIMIT,
        .start = game->rules->start(&variant),
    };
}

Setup setup_afresh(Setup setup)
{
    setup.custom = false;
    setup.seats.swapped = false;
    if (setup.seats.automatic_handicap)
        setup.seats.at[0].handicap = setup.seats.at[1].handicap = 0;
    setup.seed = random_fresh_seed() % SEED_LIMIT;
    return setup;
}

/* ---- The keys, beside the options of the game's rules ---- */

typedef struct SetupKey SetupKey;

struct SetupKey {
    const char *name;
    bool (*set)(Setup *setup, const SetupKey *key, const char *value, Phrase *why);
    Phrase (*get)(const Setup *setup, const SetupKey *key);
    bool (*suits)(const Game *game); /* NULL if every game has it */
    int seat;                        /* where it is about one */
};

static bool has_rounds(const Game *game)
{
    return game->rules->next_round != NULL;
}

static bool set_rounds(Setup *setup, const SetupKey *key, const char *value, Phrase *why)
{
    uint64_t rounds = 0;
    if (!option_read_number(key->name, value, 1, ROUNDS_MAX, &rounds, why))
        return false;
    setup->rounds = (int)rounds;
    return true;
}

static Phrase get_rounds(const Setup *setup, const SetupKey *key)
{
    (void)key;
    return phrase("%d", setup->rounds);
}

/* Of the shuffle, or else of the opponent. */
static bool set_level(Setup *setup, const SetupKey *key, const char *value, Phrase *why)
{
    (void)key;
    if (game_is_shuffled(setup->game))
        return level_read_difficulty(value, &setup->level, why);
    if (!seat_set_level(&setup->seats.at[1], value, why))
        return false;
    setup->seats.at[0].kind = SEAT_PERSON;
    setup->level = setup->seats.at[1].level;
    return true;
}

/* `players` says the level of an opponent. */
static Phrase get_level(const Setup *setup, const SetupKey *key)
{
    (void)key;
    return phrase("%s",
                  game_is_shuffled(setup->game) && !setup->custom ? LEVEL_NAMES[setup->level] : "");
}

static bool read_players(Setup *setup, const char *value,
                         bool (*set_word)(Seat *, const char *, Phrase *), Phrase *why)
{
    Phrase copy = printable(value);
    char *rest = NULL;
    Seats seats = setup->seats;
    int count = 0;
    for (const char *word = strtok_r(copy.text, ",; ", &rest); word;
         word = strtok_r(NULL, ",; ", &rest)) {
        if (!set_word(&seats.at[count % SEATS], word, why))
            return false;
        count++;
    }
    if (count != SEATS)
        return refuse(why, "%s", tr("players needs two seats, such as human,hard"));
    setup->seats = seats;
    return true;
}

static bool set_players(Setup *setup, const SetupKey *key, const char *value, Phrase *why)
{
    (void)key;
    return read_players(setup, value, seat_set_word, why);
}

static Phrase get_players(const Setup *setup, const SetupKey *key)
{
    (void)key;
    return phrase("%s, %s", seat_word(&setup->seats.at[0]), seat_word(&setup->seats.at[1]));
}

static const char *const STARTERS[] = {"first", "random"};

static bool set_starter(Setup *setup, const SetupKey *key, const char *value, Phrase *why)
{
    int starter = setup->toss;
    bool known = choose_word(key->name, STARTERS, COUNT(STARTERS), value, &starter, why);
    setup->toss = starter != 0;
    return known;
}

static Phrase get_starter(const Setup *setup, const SetupKey *key)
{
    (void)key;
    return phrase("%s", setup->toss ? STARTERS[1] : "");
}

static bool set_name(Setup *setup, const SetupKey *key, const char *value, Phrase *why)
{
    return seat_set_name(&setup->seats.at[key->seat], value, why);
}

static Phrase get_name(const Setup *setup, const SetupKey *key)
{
    return phrase("%s", setup->seats.at[key->seat].name);
}

static bool is_automatic(const char *value)
{
    return words_match(value, "automatic") || words_match(value, "auto");
}

static bool set_handicap(Setup *setup, const SetupKey *key, const char *value, Phrase *why)
{
    int steps = setup->game->strategy->handicap->steps;
    uint64_t step = 0;
    if (is_automatic(value))
        setup->seats.automatic_handicap = true;
    else if (!number_parse(value, 0, (uint64_t)steps, &step))
        return refuse(why, tr("%s must be a number from 0 to %d, such as %s 2, not \"%s\""),
                      key->name, steps, phrase("--%s", key->name).text, printable(value).text);
    if (step > 0 && setup->seats.at[!key->seat].handicap > 0)
        return refuse(
            why, "%s",
            tr("only one player can have a head start: give --handicap1 2, or --handicap2 2"));
    setup->seats.at[key->seat].handicap = (int)step;
    return true;
}

static Phrase get_handicap(const Setup *setup, const SetupKey *key)
{
    int step = setup->seats.at[key->seat].handicap;
    return step > 0 ? phrase("%d", step) : (Phrase){""};
}

static bool set_handicap_kind(Setup *setup, const SetupKey *key, const char *value, Phrase *why)
{
    (void)key;
    setup->seats.automatic_handicap = is_automatic(value);
    return is_automatic(value) || words_match(value, "fixed") ||
           refuse(why, "%s",
                  tr("handicap is automatic or fixed; for a number, name the player, as in "
                     "--handicap1 2"));
}

static Phrase get_handicap_kind(const Setup *setup, const SetupKey *key)
{
    (void)key;
    return phrase("%s", setup->seats.automatic_handicap ? "automatic" : "");
}

static bool set_clocks(Setup *setup, const SetupKey *key, const char *value, Phrase *why)
{
    (void)key;
    TimeControl controls[SEATS];
    if (!time_controls_read(value, controls, SEATS, why))
        return false;
    for (int seat = 0; seat < SEATS; seat++)
        setup->seats.at[seat].clock = controls[seat];
    return true;
}

static Phrase get_clocks(const Setup *setup, const SetupKey *key)
{
    (void)key;
    return seats_have_clock(&setup->seats) ? time_controls_write(&setup->seats) : (Phrase){""};
}

static bool set_clock(Setup *setup, const SetupKey *key, const char *value, Phrase *why)
{
    return time_controls_read(value, &setup->seats.at[key->seat].clock, 1, why);
}

static bool set_allowed(Setup *setup, const SetupKey *key, const char *value, Phrase *why)
{
    return seat_allow(&setup->seats.at[key->seat], value, why);
}

static Phrase get_allowed(const Setup *setup, const SetupKey *key)
{
    Aids denied = setup->seats.at[key->seat].denied;
    return denied ? aids_write((Aids)(AIDS_OPTIONAL & ~denied)) : (Phrase){""};
}

static bool set_time(Setup *setup, const SetupKey *key, const char *value, Phrase *why)
{
    uint64_t time = 0;
    if (!option_read_number(key->name, value, 0, INT32_MAX, &time, why))
        return false;
    setup->time = (Millis)time;
    return true;
}

static Phrase get_time(const Setup *setup, const SetupKey *key)
{
    (void)key;
    return setup->time != THINKING_TIME ? phrase("%" PRId64, setup->time) : (Phrase){""};
}

static bool set_seed(Setup *setup, const SetupKey *key, const char *value, Phrase *why)
{
    return option_read_number(key->name, value, 0, UINT64_MAX, &setup->seed, why);
}

static Phrase get_seed(const Setup *setup, const SetupKey *key)
{
    (void)key;
    return phrase("%" PRIu64, setup->seed);
}

/* In the order in which they are read and written. One without `get` is said by another. */
static const SetupKey KEYS[] = {
    {"rounds", set_rounds, get_rounds, .suits = has_rounds},
    {"level", set_level, get_level, .suits = NULL},
    {"players", set_players, get_players, .suits = game_has_opponent},
    {"starter", set_starter, get_starter, .suits = game_has_opponent},
    {"name1", set_name, get_name, .seat = 0},
    {"name2", set_name, get_name, .suits = game_has_opponent, .seat = 1},
    {"handicap", set_handicap_kind, get_handicap_kind, .suits = game_has_opponent},
    {"handicap1", set_handicap, get_handicap, .suits = game_has_opponent, .seat = 0},
    {"handicap2", set_handicap, get_handicap, .suits = game_has_opponent, .seat = 1},
    {"clock", set_clocks, get_clocks, .suits = game_has_opponent},
    {"clock1", set_clock, .suits = game_has_opponent, .seat = 0},
    {"clock2", set_clock, .suits = game_has_opponent, .seat = 1},
    {"allow1", set_allowed, get_allowed, .suits = game_has_opponent, .seat = 0},
    {"allow2", set_allowed, get_allowed, .suits = game_has_opponent, .seat = 1},
    {"time", set_time, get_time, .suits = NULL},
    {"seed", set_seed, get_seed, .suits = NULL},
};

_Static_assert(OPTIONS_MAX + COUNT(KEYS) <= SETUP_KEYS_MAX, "SETUP_KEYS_MAX is too small");

static bool suits(const SetupKey *key, const Game *game)
{
    return !key->suits || key->suits(game);
}

/* NULL if that game has none. */
static const SetupKey *find_key(const Game *game, const char *name)
{
    for (int i = 0; i < COUNT(KEYS); i++) {
        if (words_find(&KEYS[i].name, 1, name) == 0 && suits(&KEYS[i], game))
            return &KEYS[i];
    }
    return NULL;
}

int setup_keys(const Game *game, const char *keys[SETUP_KEYS_MAX])
{
    int count = 0;
    for (int i = 0; i < game->rules->options.count; i++)
        keys[count++] = game->rules->options.at[i].key;
    for (int i = 0; i < COUNT(KEYS); i++) {
        if (suits(&KEYS[i], game))
            keys[count++] = KEYS[i].name;
    }
    return count;
}

bool setup_knows(const Game *game, const char *key)
{
    return options_find(game->rules->options, key) >= 0 || find_key(game, key);
}

bool setup_key_is_name(const char *key)
{
    return words_match(key, "name1") || words_match(key, "name2");
}

static bool set_option(Setup *setup, int option, const char *value, Phrase *why)
{
    OptionTable options = setup->game->rules->options;
    if (!options_set(options, option, value, &setup->variant, why))
        return false;
    setup->told |= bit(option);
    options_follow(options, setup->told, &setup->variant);
    return true;
}

bool setup_set(Setup *setup, const char *key, const char *value, Phrase *why)
{
    int option = options_find(setup->game->rules->options, key);
    if (option >= 0)
        return set_option(setup, option, value, why);
    const SetupKey *found = find_key(setup->game, key);
    if (!found)
        return refuse(why, tr("%s has no option \"%s\""), setup->game->id, printable(key).text);
    return found->set(setup, found, value, why);
}

bool setup_set_stored(Setup *setup, const char *key, const char *value, Phrase *why)
{
    if (words_match(key, "players"))
        return read_players(setup, value, seat_set_stored_word, why);
    return setup_set(setup, key, value, why);
}

void setup_take_words(Setup *setup, char **words)
{
    while (*words && (*words)[strcspn(*words, "= ")] == '=' && **words != '=') {
        char *value = strsep(words, " ");
        const char *key = strsep(&value, "=");
        Phrase why;
        bool known = setup_set(setup, key, value, &why);
        assert(known);
        (void)known;
    }
}

Phrase setup_get(const Setup *setup, const char *key)
{
    OptionTable options = setup->game->rules->options;
    int option = options_find(options, key);
    if (option >= 0)
        return phrase("%s", options_name(options, option, &setup->variant));
    const SetupKey *found = find_key(setup->game, key);
    assert(found);
    return found->get ? found->get(setup, found) : (Phrase){""};
}
