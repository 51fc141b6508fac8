/* An ordinary game: every change is saved, and its first ending is its result. */
#include "base/bits.h"
#include "base/language.h"
#include "coach/coach.h"
#include "play/handicap.h"
#include "state.h"
#include "store/backlog.h"
#include "store/matching.h"

static void tell_of_failure(Host *host, const Phrase *why)
{
    host->notice = phrase(tr("The game cannot be saved, but you can play on. %s"), why->text);
}

/* A failure is told once, until saving works again. */
static void store(Host *host)
{
    bool was_told = host->unsaved;
    Phrase why;
    if (host->seen.decided && play_over(&host->play))
        host->notice = phrase("%s", tr("This game already had its result, and that one stands."));
    if (!keeping_store(host, &why) && !was_told)
        tell_of_failure(host, &why);
}

static void update(Host *host)
{
    Phrase why;
    if (host->unsaved) {
        store(host);
    } else if (!play_over(&host->play) &&
               !autosave_update(host->options.folders, &host->play, &host->seen, &why)) {
        host->unsaved = true;
        tell_of_failure(host, &why);
    }
}

void host_set_warnings(Host *host, bool on)
{
    host->warns = on;
}

/* A friend who alone may have warnings gets them, whatever the setting. */
static bool gets_warnings(const Host *host)
{
    const Seats *seats = play_seats(&host->play);
    int mover = play_status(&host->play).seat;
    bool alone = seats_people(seats) == SEATS && !seat_may_have(&seats->at[!mover], AID_WARNINGS);
    return seat_may_have(&seats->at[mover], AID_WARNINGS) && (host->warns || alone);
}

/* A move with a grave flaw is refused once, with a warning as the reason. */
static bool accept(Host *host, Move move, Phrase *why)
{
    Play *play = &host->play;
    const Game *game = play->setup.game;
    PositionNotes *notes = &host->notes;
    if (!gets_warnings(host) || !game->strategy->flaw ||
        !rules_allow(game->rules, play_state(play), move) || bits_has(notes->warned, move))
        return true;

    Flaw flaw = game_grave_flaw(game, play_state(play), move);
    /* Silence is help too, since it says that the move is safe. */
    play_note_aid(play, AID_WARNINGS);
    if (!flaw.grave)
        return true;
    flow_update(host);
    notes->warned |= bit(move);
    notes->marked = flaw.idea.places;
    return refuse(why, "%s", coach_warning(&flaw).text);
}

/* A head start is explained until each side has moved. */
static void describe(const Host *host, HostView *view)
{
    const Play *play = &host->play;
    bool is_given_again =
        play_counts_rounds(play) && play->plies[play->now].move == MOVE_NEXT_ROUND;
    if (is_given_again ||
        (play->now < play->dealt + SEATS && !play->setup.custom && !play_over(play)))
        phrase_join(&view->instruction, " ", handicap_sentence(&play->setup).text);
}

static const Purpose GAME = {
    .actions = GAME_ACTIONS,
    .has_result = true,
    .store = store,
    .keep = autosave_store,
    .update = update,
    .accept = accept,
    .describe = describe,
    .think = flow_think_ahead,
};

void host_begin(Host *host, Play play)
{
    if (!play_over(&play))
        standing_set_grades(host, &play.setup);
    host_lay_out(host, play, &GAME);
    if (!play_over(&host->play))
        flow_store(host);
}

void host_begin_rematch(Host *host, const Play *last)
{
    const Folders *folders = host->options.folders;
    Play filed = {0};
    bool is_filed = folders && history_find(folders, last, FILED_FINISHED, &filed);
    filed.setup = last->setup; /* a record has no bot's command */
    const Play *result = is_filed ? &filed : last;
    Setup setup = last->setup;
    Play next;
    if (setup.seats.automatic_handicap && folders && (is_filed || setup.custom)) {
        handicap_set_lead(&setup.seats, 0);
        matching_fit(folders, &setup, true);
        next = play_rematch_with(result, handicap_lead(&setup.seats));
    } else {
        next = play_rematch(result);
    }
    play_free(&filed);
    host_begin(host, next);
}

void host_begin_stored(Host *host, Play play)
{
    host_lay_out(host, play, &GAME);
    if (host->options.folders)
        host->seen = autosave_identify(host->options.folders, &host->play);
    solitaire_resume(host);
    if (!play_over(&host->play))
        flow_store(host);
}

/* Otherwise the autosave is to be believed, since another copy may have played on. */
static bool holds_only_copy(const Host *host, const Game *game)
{
    return host->play.setup.game == game && host->purpose == &GAME && !play_over(&host->play) &&
           (host->unsaved || !host->options.folders);
}

/* The latest game of that kind, if it has left the board unsaved. */
static UnsavedPlay *find_unsaved(const Host *host, const Game *game)
{
    const Folders *folders = host->options.folders;
    return folders ? backlog_latest_play(folders->backlog, game, autosave_store) : NULL;
}

static bool find_unfinished(const Host *host, const Game *game, Play *copy, LastSeen *seen,
                            Phrase *fault)
{
    const UnsavedPlay *unsaved = find_unsaved(host, game);
    const Play *play = &host->play;
    *seen = host->seen;
    if (!holds_only_copy(host, game)) {
        if (!unsaved)
            return host->options.folders &&
                   autosave_load(host->options.folders, game, copy, seen, fault);
        play = &unsaved->play;
        *seen = unsaved->seen;
    }
    if (play_over(play))
        return false;
    *copy = play_copy(play);
    return true;
}

bool host_unfinished(const Host *host, const Game *game, Play *copy, Phrase *fault)
{
    LastSeen seen;
    return find_unfinished(host, game, copy, &seen, fault);
}

bool host_resume(Host *host, const Game *game)
{
    Play play;
    LastSeen seen;
    flow_update(host);
    host->pace = PACE_LEFT; /* so that nothing is written between the reading and the laying out */
    if (!find_unfinished(host, game, &play, &seen, &host->notice))
        return false;
    host_lay_out(host, play, &GAME);
    host->seen = seen;
    solitaire_resume(host);
    UnsavedPlay *unsaved = find_unsaved(host, game);
    if (unsaved && unsaved->play.id == play.id) {
        backlog_drop_play(host->options.folders->backlog, unsaved);
        host->unsaved = true;
    }
    return true;
}
