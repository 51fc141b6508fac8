#include "play/seats.h"

#include <assert.h>
#include <ctype.h>
#include <inttypes.h>

#include "base/language.h"
#include "games/ladder.h"

const char *const LEVEL_NAMES[LEVELS] = {N_("beginner"), N_("easy"), N_("medium"), N_("hard"),
                                         N_("master")};

static const char *const AID_WORDS[AID_KINDS] = {
    [AID_TIPS] = "tips",       [AID_WARNINGS] = "warnings", [AID_UNDO] = "undo",
    [AID_PREVIEW] = "preview", [AID_ANALYSIS] = "analysis", [AID_BOT] = "bot",
    [AID_PAUSE] = "pause",
};

Phrase aids_write(Aids aids)
{
    Phrase words = {""};
    for (Aid aid = 0; aid < AID_KINDS; aid++) {
        if (aids & aids_of(aid))
            phrase_join(&words, ", ", AID_WORDS[aid]);
    }
    return aids ? words : phrase("none");
}

/* Among the first `count` kinds. */
static bool read_aids(const char *key, int count, const char *text, Aids *aids, Phrase *why)
{
    Phrase words = printable(words_match(text, "none") ? "" : text);
    char *rest = NULL;
    Aids read = 0;
    for (const char *word = strtok_r(words.text, ",; ", &rest); word;
         word = strtok_r(NULL, ",; ", &rest)) {
        int aid = 0;
        if (!choose_word(key, AID_WORDS, count, word, &aid, why))
            return false;
        read |= aids_of((Aid)aid);
    }
    *aids = read;
    return true;
}

bool aids_read(const char *text, Aids *aids, Phrase *why)
{
    return read_aids("aids", AID_KINDS, text, aids, why);
}

bool seat_allow(Seat *seat, const char *list, Phrase *why)
{
    Aids allowed = AIDS_OPTIONAL;
    if (!words_match(list, "all") && !read_aids("allow", AID_PREVIEW + 1, list, &allowed, why)) {
        phrase_add(why, ", all, none");
        return false;
    }
    seat->denied = (Aids)(AIDS_OPTIONAL & ~allowed);
    return true;
}

const Seat SEAT_CHOICES[SEAT_CHOICE_COUNT] = {
    {.kind = SEAT_LEVEL, .level = LEVEL_BEGINNER},
    {.kind = SEAT_LEVEL, .level = LEVEL_EASY},
    {.kind = SEAT_LEVEL, .level = LEVEL_MEDIUM},
    {.kind = SEAT_LEVEL, .level = LEVEL_HARD},
    {.kind = SEAT_LEVEL, .level = LEVEL_MASTER},
    {.kind = SEAT_ADAPTIVE, .grade = GRADE_MEDIUM},
    {.kind = SEAT_PERSON},
};

bool level_read_difficulty(const char *word, Level *level, Phrase *why)
{
    int index = 0;
    if (!choose_word("level", LEVEL_NAMES + LEVEL_EASY, LEVELS - LEVEL_EASY, word, &index, why))
        return false;
    *level = (Level)(LEVEL_EASY + index);
    return true;
}

const char *seat_word(const Seat *seat)
{
    if (seat->kind == SEAT_BOT)
        return N_("bot");
    if (seat->kind == SEAT_ADAPTIVE)
        return N_("adaptive");
    return seat->kind == SEAT_LEVEL ? LEVEL_NAMES[seat->level] : "human";
}

/* Among the first `count` choices. */
static bool choose_seat(Seat *seat, const char *key, int count, const char *word, Phrase *why)
{
    const char *words[SEAT_CHOICE_COUNT];
    for (int i = 0; i < count; i++)
        words[i] = seat_word(&SEAT_CHOICES[i]);
    int index = 0;
    if (!choose_word(key, words, count, word, &index, why))
        return false;
    seat->kind = SEAT_CHOICES[index].kind;
    seat->level = SEAT_CHOICES[index].level;
    seat->grade = SEAT_CHOICES[index].grade;
    return true;
}

bool seat_set_word(Seat *seat, const char *word, Phrase *why)
{
    return choose_seat(seat, tr("a player"), SEAT_CHOICE_COUNT, word, why);
}

bool seat_set_stored_word(Seat *seat, const char *word, Phrase *why)
{
    if (!words_match(word, "bot"))
        return seat_set_word(seat, word, why);
    seat->kind = SEAT_BOT;
    return true;
}

bool seat_set_level(Seat *seat, const char *word, Phrase *why)
{
    return choose_seat(seat, "level", SEAT_CHOICE_PERSON, word, why);
}

bool seat_set_name(Seat *seat, const char *name, Phrase *why)
{
    if (strlen(name) >= NAME_SIZE)
        return refuse(why, tr("a name holds at most %d bytes"), NAME_SIZE - 1);
    char copy[NAME_SIZE];
    text_copy_printable(copy, sizeof copy, name);
    text_copy_printable(seat->name, NAME_SIZE, text_trim(copy));
    return true;
}

void seats_swap(Seats *seats)
{
    assert(seats->count == SEATS);
    Seat first = seats->at[0];
    seats->at[0] = seats->at[1];
    seats->at[1] = first;
}

int seats_people(const Seats *seats)
{
    int people = 0;
    for (int seat = 0; seat < seats->count; seat++) {
        if (seats_is_person(seats, seat))
            people++;
    }
    return people;
}

bool seats_have(const Seats *seats, SeatKind kind)
{
    for (int seat = 0; seat < seats->count; seat++) {
        if (seats->at[seat].kind == kind)
            return true;
    }
    return false;
}

int seats_lone_person(const Seats *seats)
{
    if (seats_people(seats) != 1)
        return NOBODY;
    return seats_is_person(seats, 0) ? 0 : 1;
}

int seats_first_person(const Seats *seats)
{
    return max(0, seats_lone_person(seats));
}

const char *seats_first_person_name(const Seats *seats)
{
    return seats->at[seats_first_person(seats)].name;
}

int seats_near(const Seats *seats)
{
    if (seats_people(seats) == SEATS)
        return seats->swapped ? 1 : 0;
    return seats_first_person(seats);
}

bool seats_are_level(const Seats *seats)
{
    const Seat *first = &seats->at[0];
    const Seat *second = &seats->at[1];
    return first->handicap == second->handicap && first->clock.base == second->clock.base &&
           first->clock.increment == second->clock.increment &&
           (seats_people(seats) < SEATS || first->denied == second->denied);
}

const char *seats_name(const Seats *seats, int seat)
{
    bool person = seats_is_person(seats, seat);
    if (*seats->at[seat].name)
        return seats->at[seat].name;
    if (seats->at[seat].kind == SEAT_BOT && seats->at[!seat].kind != SEAT_BOT)
        return tr("Bot");
    if (seats_lone_person(seats) != NOBODY)
        return person ? tr("You") : tr("Computer");

    /* Equals change seats after each game, and a number stays with its player. */
    int first_seat = seats->swapped ? !seat : seat;
    if (person)
        return first_seat == 0 ? tr("Player 1") : tr("Player 2");
    return first_seat == 0 ? tr("Robot 1") : tr("Robot 2");
}

Phrase seats_title(const Seats *seats, int seat)
{
    Phrase title = phrase("%s", seats_name(seats, seat));
    if (!seats_is_person(seats, seat) && seats->at[seat].kind != SEAT_BOT)
        phrase_add(&title, " (%s)", tr(seat_word(&seats->at[seat])));
    if (seats->at[seat].handicap > 0)
        phrase_add(&title, " +%d", seats->at[seat].handicap);
    return title;
}

/* ---- Time controls as text ---- */

enum {
    MINUTES_MAX = 1440,
    SECONDS_MAX = 3600,
    FINEST = 100000, /* five decimals of a minute give every millisecond */
};

/* Takes digits off the text. `scale` becomes ten to the power of how many there were. */
static int64_t take_digits(const char **text, int64_t *scale)
{
    enum { SCALE_MAX = 100000000 };
    int64_t number = 0;
    for (*scale = 1; isdigit((unsigned char)**text) && *scale < SCALE_MAX; *scale *= 10)
        number = 10 * number + (*(*text)++ - '0');
    return number;
}

/* Takes "3", "0.5" or "1/2" of a unit off the text, with any of `points` as the decimal point. */
static bool take_amount(const char **text, const char *points, Millis unit, int most, Millis *time)
{
    int64_t scale = 1;
    text_skip(text, " ");
    int64_t parts = take_digits(text, &scale);
    bool has_digits = scale > 1;
    int64_t parts_in_unit = 1;
    if (**text && strchr(points, **text)) {
        ++*text;
        int64_t decimals = take_digits(text, &parts_in_unit);
        parts = parts * parts_in_unit + decimals;
        has_digits = parts_in_unit > 1;
    } else if (**text == '/') {
        ++*text;
        parts_in_unit = take_digits(text, &scale);
    }
    text_skip(text, " ");
    if (!has_digits || parts_in_unit == 0 || parts > most * parts_in_unit)
        return false;
    *time = (parts * unit + parts_in_unit / 2) / parts_in_unit;
    return true;
}

static bool take_control(const char **text, TimeControl *control)
{
    const char *after_off = words_after(*text, "off");
    if (after_off) {
        *text = after_off;
        *control = (TimeControl){0};
        return true;
    }
    /* After the seconds, a comma comes before the second control. */
    return take_amount(text, ".,", MINUTE, MINUTES_MAX, &control->base) && *(*text)++ == '+' &&
           take_amount(text, ".", SECOND, SECONDS_MAX, &control->increment) &&
           time_control_is_set(*control);
}

bool time_controls_read(const char *text, TimeControl controls[], int count, Phrase *why)
{
    TimeControl read[SEATS] = {{0}};
    const char *rest = text;
    bool sound = take_control(&rest, &read[0]);
    read[1] = read[0];
    if (sound && count == SEATS && text_skip(&rest, ",; "))
        sound = take_control(&rest, &read[1]);
    if (!sound || text_skip(&rest, " "))
        return refuse(why,
                      tr("\"%s\" is no clock; give minutes (at most %d) and the seconds added for "
                         "a move, such as 3+2 or 0.5+0"),
                      printable(text).text, MINUTES_MAX);
    memcpy(controls, read, (size_t)count * sizeof read[0]);
    return true;
}

static Phrase write_amount(Millis time, Millis unit)
{
    int64_t parts = (time * FINEST + unit / 2) / unit;
    Phrase text = phrase("%" PRId64 ".%05d", parts / FINEST, (int)(parts % FINEST));
    char *last = text.text + strlen(text.text) - 1;
    while (*last == '0')
        *last-- = '\0';
    if (*last == '.')
        *last = '\0';
    return text;
}

Phrase time_control_write(TimeControl control)
{
    if (!time_control_is_set(control))
        return phrase("off");
    return phrase("%s+%s", write_amount(control.base, MINUTE).text,
                  write_amount(control.increment, SECOND).text);
}

Phrase time_controls_write(const Seats *seats)
{
    Phrase text = time_control_write(seats->at[0].clock);
    Phrase second = time_control_write(seats->at[1].clock);
    if (strcmp(text.text, second.text) != 0)
        phrase_join(&text, ", ", second.text);
    return text;
}

bool seats_have_clock(const Seats *seats)
{
    return time_control_is_set(seats->at[0].clock) || time_control_is_set(seats->at[1].clock);
}
