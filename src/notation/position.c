#include "notation/position.h"

#include <ctype.h>

#include "base/language.h"
#include "play/handicap.h"
#include "reading.h"

/* ---- Advice on a text that cannot be read ---- */

/* The options that give `wanted`, where it is not the preset or not what was given. */
static Phrase name_options(OptionTable options, const Choices *given, const Choices *wanted)
{
    Phrase names = {""};
    for (int i = 0; i < options.count; i++) {
        if (wanted->at[i] != options.at[i].preset || wanted->at[i] != given->at[i])
            phrase_say(&names, "--%s %s", options.at[i].key, options_name(options, i, wanted));
    }
    return names;
}

/* Adds the options with which the text could be read, if there are any. */
static bool advise_variant(const Reading *asked, const char *text, Phrase *why)
{
    const Game *game = asked->setup.game;
    const Site *site = forms_of(game)->site;
    Variants rules = dialect_variants((Dialect){.rules_unsaid = true}, game, &asked->setup.variant);
    for (int i = site ? -1 : 0; i < rules.count; i++) {
        Reading trial = *asked;
        trial.dialect.rules_unsaid = false;
        trial.dialect.size_unsaid = true;
        if (i >= 0) {
            trial.setup.variant = rules.at[i];
        } else { /* the best known comes first */
            reading_take_option(&trial, "rules", site->rules, true);
            reading_take_option(&trial, game->forms->size_key, site->size, true);
        }
        if (reading_take_text(&trial, text) != TEXT_SOUND)
            continue;
        Phrase names =
            name_options(game->rules->options, &asked->setup.variant, &trial.setup.variant);
        if (!strstr(why->text, names.text))
            refuse(why, tr("%s; it can be read with %s"), why->text, names.text);
        return true;
    }
    return false;
}

static bool is_readable(Reading reading, Dialect dialect, const char *text)
{
    reading.dialect = dialect;
    return reading_take_text(&reading, text) == TEXT_SOUND;
}

static void advise_dialect(const Reading *asked, const char *text, Phrase *why)
{
    Dialect scored = asked->dialect;
    Dialect zero_based = asked->dialect;
    scored.scored = true;
    zero_based.zero_based = reading_has_digit_moves(asked);
    /* After "4,4," a 9 is a wrong move, not a score. */
    enum { FEW_MOVES = 12 }; /* in bytes */
    size_t length = length_before_score(text);
    bool may_be_scored =
        length > 0 && (text[length] != ',' || length > FEW_MOVES || strchr(text + length, '-'));
    if (may_be_scored && is_readable(*asked, scored, text))
        phrase_join(why, "; ", tr("if the last number is a score, and not a move, give --scored"));
    if (strchr(text, '0') && is_readable(*asked, zero_based, text))
        phrase_join(why, "; ", tr("if the moves count from 0, give --zero-based"));
    Dialect other = asked->dialect;
    other.goals = forms_of(asked->setup.game)->goals;
    for (int i = 0; other.goals && !asked->dialect.goal && other.goals->names[i]; i++) {
        other.goal = other.goals->names[i];
        if (is_readable(*asked, other, text))
            phrase_join(
                why, "; ",
                phrase(tr("if it has another goal, give that, as in --goal %s"), other.goal).text);
    }
}

/* Says how the game's moves are named, if the text is small numbers and they are not. */
static void advise_move_names(const Reading *asked, const char *text, Phrase *why)
{
    const Rules *rules = asked->setup.game->rules;
    State start = reading_start(asked, &asked->setup.variant);
    MoveList moves;
    rules->moves(&start, &moves);
    if (text[strspn(text, DIGITS NOTATION_SEPARATORS)] || moves.count == 0)
        return;
    Phrase first = rules->write_move(&start, moves.at[0]);
    Phrase last = rules->write_move(&start, moves.at[moves.count - 1]);
    if (!isdigit((unsigned char)*first.text))
        refuse(why, tr("%s; if these are moves, they are written %s to %s"), why->text, first.text,
               last.text);
}

/* ---- Reading one ---- */

static bool read_or_advise(Reading *reading, const char *text, Phrase *why)
{
    Reading asked = *reading;
    asked.game = NULL;
    TextFit fit = reading_take_text(reading, text);
    if (fit == TEXT_SOUND || !why)
        return fit == TEXT_SOUND;
    *why = reading->remark;
    if (fit == TEXT_AMBIGUOUS || strlen(text) > POSTED_BYTES_MAX)
        return false;
    if (fit == TEXT_FOREIGN && !advise_variant(&asked, text, why))
        advise_move_names(&asked, text, why);
    advise_dialect(&asked, text, why);
    return false;
}

bool position_read(const Setup *setup, Dialect dialect, const char *text, Position *position,
                   Phrase *why)
{
    Reading reading = {.setup = *setup, .dialect = dialect};
    if (!read_or_advise(&reading, text, why))
        return false;
    Status status = reading.ends_match
                        ? reading.result
                        : handicap_status(setup, setup->game->rules->status(&reading.state));
    *position = (Position){reading.state, status, reading.remark};
    return true;
}

bool play_from_dialect(const Setup *setup, Dialect dialect, const char *text, Play *play,
                       Phrase *remark)
{
    Reading reading = {.setup = *setup, .dialect = dialect, .game = play};
    reading.setup.custom = true;
    reading.setup.seats.swapped = false;
    setup_deal(&reading.setup);
    if (!read_or_advise(&reading, text, remark))
        return false;
    *remark = reading.remark;
    reading.setup.start = reading.state;
    if (reading.is_board)
        *play = play_new(&reading.setup);
    play_mark_given(play);
    return true;
}

bool play_from_position(const Setup *setup, const char *text, Play *play, Phrase *remark)
{
    Dialect dialect = {.size_unsaid = true};
    Phrase goal = setup_goal(setup);
    Setup untold = *setup;
    untold.told = 0; /* a record tells every option */
    bool is_read = play_from_dialect(&untold, dialect, text, play, remark);
    if (!*goal.text)
        return is_read;

    /* The goal stays, unless the text has another size or a goal of its own. */
    if (is_read &&
        (*setup_goal(&play->setup).text || !choices_equal(&play->setup.variant, &setup->variant)))
        return true;
    if (is_read)
        play_free(play);
    dialect = (Dialect){.goal = goal.text, .goals = setup->game->forms->goals};
    return play_from_dialect(setup, dialect, text, play, remark);
}
