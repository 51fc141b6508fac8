#include "record_keys.h"

#include <ctype.h>
#include <stdlib.h>
#include <time.h>

#include "base/bits.h"
#include "base/language.h"
#include "games/ladder.h"
#include "notation/notation.h"
#include "play/handicap.h"

/* A value that was wrapped, on one line again. In place. */
static const char *unwrapped(char *value)
{
    char *to = value;
    for (const char *from = value; *from; from++) {
        if (*from != '\n')
            *to++ = *from;
        else if (to > value && to[-1] != ' ')
            *to++ = ' ';
    }
    *to = '\0';
    return value;
}

static bool refuse_value(RecordDraft *draft, const char *value)
{
    return refuse(draft->why, tr("%s cannot be \"%s\""), draft->key, printable(value).text);
}

/* Takes the next number of a list off the text. */
static bool take_number(const char **text, uint64_t *number)
{
    char word[sizeof "18446744073709551615"] = "";
    *text += strspn(*text, NOTATION_SEPARATORS);
    size_t length = strcspn(*text, NOTATION_SEPARATORS);
    if (length >= sizeof word)
        return false;
    memcpy(word, *text, length);
    *text += length;
    return number_parse(word, 0, UINT64_MAX, number);
}

/* Exactly `count` of them. One that is above `cap` is taken as that. */
static bool read_numbers(RecordDraft *draft, const char *value, uint64_t cap, uint64_t numbers[],
                         int count)
{
    const char *rest = value;
    for (int i = 0; i < count; i++) {
        if (!take_number(&rest, &numbers[i]))
            return refuse_value(draft, value);
        numbers[i] = numbers[i] < cap ? numbers[i] : cap;
    }
    return !text_skip(&rest, NOTATION_SEPARATORS) || refuse_value(draft, value);
}

/* ---- The set-up ---- */

static bool read_game(RecordDraft *draft, char *value)
{
    const Game *game = catalog_find(unwrapped(value), draft->why);
    if (game)
        draft->setup = setup_new(game);
    return game != NULL;
}

const RecordKey GAME_KEY = {"game", read_game, KEY_REQUIRED};

static bool read_setting(RecordDraft *draft, char *value)
{
    Setup setup = draft->setup;
    if (!setup_set_stored(&setup, draft->key, unwrapped(value), draft->why) ||
        !options_check(setup.game->rules->options, &setup.variant, draft->why))
        return false;
    draft->setup = setup;
    return true;
}

static bool read_level(RecordDraft *draft, char *value)
{
    draft->has_level = true;
    return read_setting(draft, value);
}

static bool read_players(RecordDraft *draft, char *value)
{
    const char *level = seat_word(&draft->setup.seats.at[1]);
    if (!read_setting(draft, value))
        return false;
    const Seat *seats = draft->setup.seats.at;
    return !draft->has_level || strcmp(seat_word(&seats[0]), level) == 0 ||
           strcmp(seat_word(&seats[1]), level) == 0 ||
           refuse(draft->why, "%s", tr("level and players disagree; keep one of them"));
}

static bool read_start(RecordDraft *draft, char *value)
{
    Setup *setup = &draft->setup;
    if (draft->has_start)
        return refuse(draft->why, tr("\"%s\" is given twice"), "start");
    draft->has_start = true;
    setup->start = handicap_start(setup, &setup->variant);
    return notation_position(setup, value + strspn(value, "\n"), &setup->start, draft->why);
}

static KeyKind kind_of_setting(const Game *game, const char *name)
{
    static const char *const FIRST[] = {"rules",   "per-hole", "rounds", "level", "players",
                                        "starter", "name1",    "name2",  "time",  "seed"};
    bool sets_board = strcmp(name, "size") == 0 && !game_is_shuffled(game);
    for (int i = 0; i < COUNT(FIRST); i++) {
        if (strcmp(name, FIRST[i]) == 0)
            return KEY_FIRST;
    }
    return sets_board ? KEY_FIRST : KEY_LATER;
}

int keys_of_setup(const Game *game, RecordKey keys[KEYS_MAX])
{
    const char *names[SETUP_KEYS_MAX];
    int count = 0;
    for (int i = 0, total = setup_keys(game, names); i < total; i++) {
        KeyReader *read = strcmp(names[i], "players") == 0 ? read_players : read_setting;
        if (strcmp(names[i], "level") == 0)
            read = read_level;
        keys[count++] = (RecordKey){names[i], read, kind_of_setting(game, names[i])};
    }
    keys[count++] = (RecordKey){"position", read_start, KEY_FIRST}; /* the option's name for it */
    keys[count++] = (RecordKey){"start", read_start, KEY_FIRST};
    return count;
}

void draft_begin_play(RecordDraft *draft)
{
    Setup *setup = &draft->setup;
    State usual = handicap_start(setup, &setup->variant);
    if (!draft->has_start)
        setup->start = usual;
    setup->custom =
        game_is_shuffled(setup->game) ? !draft->has_level : !state_equal(&usual, &setup->start);
    draft->play = play_new(setup);
    draft->play.keeps_variations = true;
}

/* ---- The moves ---- */

static bool read_moves(RecordDraft *draft, char *value)
{
    const char *rest = value;
    if (notation_play(&draft->play, &rest, draft->why))
        return true;
    for (; value < rest; value++) {
        if (*value == '\n')
            draft->line++;
    }
    return false;
}

static bool read_undone(RecordDraft *draft, char *value)
{
    int now = draft->play.now;
    bool read = read_moves(draft, value);
    draft->play.now = now;
    return read;
}

/* One line of text. Without a number, it carries on the line above. */
static bool read_variation(RecordDraft *draft, const char *line)
{
    Play *play = &draft->play;
    char *end = NULL;
    long ply = strtol(line, &end, 10);
    if (end > line && *end == '.') {
        draft->is_fault = true;
        if (ply < 1 || ply > play->last + 1)
            return refuse(draft->why, tr("no line can begin at move %ld"), ply);
        play->now = (int)ply - 1;
        line = end + 1;
    }
    int now = play->now;
    int moves = play->tree.moves;
    bool played = notation_play(play, &line, draft->why);
    draft->is_fault |= play->tree.moves > 0;

    /* Every move must be new: to walk old lines again and again would take quadratic time. */
    if (played && play->tree.moves - moves < play->now - now)
        return refuse(draft->why, "%s", tr("a line must begin where it leaves the line above"));
    return played;
}

static bool read_variations(RecordDraft *draft, char *value)
{
    for (const char *line; (line = strsep(&value, "\n")); draft->line++) {
        if (!read_variation(draft, line))
            return refuse(draft->why, "%s: %s", draft->key, draft->why->text);
    }
    draft->play.now = 0;
    return true;
}

static bool read_dealt(RecordDraft *draft, char *value)
{
    uint64_t dealt = 0;
    if (!read_numbers(draft, value, UINT64_MAX, &dealt, 1))
        return false;
    if (dealt > (uint64_t)draft->play.now)
        return refuse(draft->why, "%s", tr("more moves are dealt than were played"));
    draft->play.dealt = (int)dealt;
    return true;
}

static bool read_given(RecordDraft *draft, char *value)
{
    uint64_t given = 0;
    if (!number_parse(unwrapped(value), 0, (uint64_t)draft->play.last, &given))
        return refuse_value(draft, value);
    draft->play.given = (int)given;
    draft->play.setup.custom |= given > 0;
    return true;
}

static bool read_move_times(RecordDraft *draft, char *value)
{
    Play *play = &draft->play;
    const char *rest = unwrapped(value);
    int ply = 0;
    for (uint64_t time; ply < play->last && take_number(&rest, &time) && time <= PLAY_TIME_MAX;) {
        ply++;
        play->plies[ply].elapsed =
            sooner(play->plies[ply - 1].elapsed + (Millis)time, PLAY_TIME_MAX);
    }
    if (ply == play->last && !text_skip(&rest, NOTATION_SEPARATORS))
        return true;
    for (; ply > 0; ply--)
        play->plies[ply].elapsed = 0;
    return refuse(draft->why, tr("%s needs one number for each move"), draft->key);
}

static bool read_result(RecordDraft *draft, char *value)
{
    Play *play = &draft->play;
    if (words_match(value, notation_status(play_status(play)).text))
        return true;
    for (int seat = 0; seat < play_seats(play)->count && !play_over(play); seat++) {
        for (EndingKind how = ENDING_RESIGNED; how < ENDING_KINDS; how++) {
            if (words_match(value, phrase("%s %d", ENDING_WORDS[how], seat + 1).text)) {
                play->early_end = (Ending){how, seat};
                return true;
            }
        }
    }
    return refuse(draft->why, tr("the moves do not lead to the result \"%s\""),
                  printable(value).text);
}

/* ---- The rest ---- */

static bool read_score(RecordDraft *draft, char *value)
{
    uint64_t games[3] = {0};
    if (!read_numbers(draft, value, PLAY_COUNT_MAX, games, COUNT(games)))
        return false;
    draft->play.earlier = (Score){{(int)games[0], (int)games[1]}, (int)games[2]};
    draft->play.setup.seats.swapped = score_games(draft->play.earlier) % 2 != 0;
    return true;
}

/* The players change seats after every game, unless a head start has one of them always begin. */
static bool read_seats(RecordDraft *draft, char *value)
{
    static const char *const WORDS[] = {"kept", "swapped"};
    int swapped = 0;
    if (!choose_word("seats", WORDS, COUNT(WORDS), value, &swapped, draft->why))
        return false;
    draft->play.setup.seats.swapped = swapped != 0;
    return true;
}

static bool read_grades(RecordDraft *draft, char *value)
{
    uint64_t grades[SEATS] = {0};
    if (!read_numbers(draft, value, GRADE_MAX, grades, SEATS))
        return false;
    for (int seat = 0; seat < SEATS; seat++)
        draft->play.setup.seats.at[seat].grade = (int)grades[seat];
    return true;
}

static bool read_time_played(RecordDraft *draft, char *value)
{
    uint64_t time = 0;
    if (!read_numbers(draft, value, PLAY_TIME_MAX, &time, 1))
        return false;
    draft->play.elapsed = (Millis)time;
    return true;
}

static bool read_time_left(RecordDraft *draft, char *value)
{
    uint64_t times[SEATS] = {0};
    if (!read_numbers(draft, value, PLAY_TIME_MAX, times, SEATS))
        return false;
    for (int seat = 0; seat < SEATS; seat++)
        draft->play.time_left[seat] = (Millis)times[seat];
    return true;
}

static bool read_aids(RecordDraft *draft, char *value)
{
    int seat = strcmp(draft->key, "aids1") == 0 ? 0 : 1;
    return aids_read(unwrapped(value), &draft->play.aids[seat], draft->why);
}

/* Records before version 3 count the help, and do not say whose it was. */
static bool read_count_of_aid(RecordDraft *draft, char *value)
{
    uint64_t count = 0;
    if (!read_numbers(draft, value, 1, &count, 1))
        return false;
    Aid aid = strcmp(draft->key, "hints") == 0 ? AID_TIPS : AID_UNDO;
    const Seats *seats = play_seats(&draft->play);
    for (int seat = 0; seat < seats->count && count > 0; seat++) {
        if (seats_is_person(seats, seat) || seats_people(seats) == 0)
            draft->play.aids[seat] |= aids_of(aid);
    }
    return true;
}

/* ISO 8601. The fraction may be left out, and without an offset the time is in UTC. */
static bool read_date(RecordDraft *draft, char *value)
{
    struct tm fields = {0};
    char *rest = strptime(unwrapped(value), "%Y-%m-%d", &fields);
    if (rest)
        rest = strptime(rest + strspn(rest, "Tt "), "%H:%M:%S", &fields);
    if (!rest)
        return refuse_value(draft, value);
    int fraction = 0;
    rest += strspn(rest, ".");
    for (int worth = 100; isdigit((unsigned char)*rest); worth /= 10)
        fraction += worth * (*rest++ - '0');
    struct tm zone = {0};
    strptime(rest, " %z", &zone);
    draft->play.played_at = ((int64_t)timegm(&fields) - zone.tm_gmtoff) * 1000 + fraction;
    return true;
}

static bool read_id(RecordDraft *draft, char *value)
{
    draft->has_id = true;
    return read_numbers(draft, value, UINT64_MAX, &draft->play.id, 1);
}

int keys_of_play(RecordKey keys[KEYS_MAX])
{
    static const RecordKey KEYS[] = {
        {"variations", read_variations, KEY_LATER},
        {"moves", read_moves, KEY_REQUIRED},
        {"undone", read_undone, KEY_FIRST},
        {"dealt-moves", read_dealt, KEY_LATER},
        {"given-moves", read_given, KEY_LATER},
        {"move-ms", read_move_times, KEY_LATER},
        {"result", read_result, KEY_FIRST},
        {"match-score", read_score, KEY_FIRST},
        {"seats", read_seats, KEY_LATER},
        {"grades", read_grades, KEY_LATER},
        {"clock-ms", read_time_played, KEY_FIRST},
        {"left-ms", read_time_left, KEY_LATER},
        {"aids1", read_aids, KEY_LATER},
        {"aids2", read_aids, KEY_LATER},
        {"hints", read_count_of_aid, KEY_FIRST},
        {"undos", read_count_of_aid, KEY_FIRST},
        {"played-at", read_date, KEY_FIRST},
        {"game-id", read_id, KEY_FIRST},
    };
    _Static_assert(COUNT(KEYS) <= KEYS_MAX, "KEYS_MAX is too small");
    memcpy(keys, KEYS, sizeof KEYS);
    return COUNT(KEYS);
}

/* A typed record has no id, but is the same game each time that it is opened. One that only sets a
 * game up is a new game each time. */
static uint64_t default_id(const Play *play)
{
    if (play->last == 0 && !game_is_shuffled(play->setup.game) && !play->setup.custom)
        return play->id;
    uint64_t id = play_line_hash(play);
    for (int i = 0; i < play_seats(play)->count; i++) {
        const Seat *seat = &play_seats(play)->at[i];
        Phrase player = phrase("%s %s", seat_word(seat), seat->name);
        id = bits_hash(id, player.text, strlen(player.text));
    }
    return id;
}

Play draft_finish(RecordDraft *draft)
{
    if (!draft->has_id)
        draft->play.id = default_id(&draft->play);
    draft->play.keeps_variations = false;
    return draft->play;
}
