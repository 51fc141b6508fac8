/* What the host does only for a solitaire: it leads the player by the method, and keeps times. */
#include "coach/solitaire.h"
#include "base/language.h"
#include "state.h"

void solitaire_find_step(Host *host)
{
    const Play *play = &host->play;
    host->notes.step = (MethodStep){0};
    if (host->follows_method && !play_over(play))
        host->notes.step = game_method(play->setup.game)->next_step(play_state(play));
}

Move solitaire_step_move(const Host *host)
{
    const MoveList *moves = &host->notes.step.moves;
    return moves->count > 0 ? moves->at[0] : MOVE_NONE;
}

Phrase solitaire_step_tip(const Host *host)
{
    const MethodStep *step = &host->notes.step;
    if (step->moves.count == 0)
        return (Phrase){""};
    Scene scene = game_scene(host->play.setup.game, play_state(&host->play));
    return phrase(tr_n("Method: %s. That takes %d move: %s.",
                       "Method: %s. That takes %d moves, starting with %s.", step->moves.count),
                  step->aim.text, step->moves.count,
                  game_label(host->play.setup.game, &scene, step->moves.at[0]).text);
}

const Times *host_times(Host *host)
{
    const Setup *setup = &host->play.setup;
    if (!host->times.event.game) {
        History history = history_load(host->options.folders);
        host->times = times_of(
            &history, speed_event(setup->game, setup->variant, setup->level, &setup->seats));
        history_free(&history);
    }
    return &host->times;
}

void solitaire_forget_times(Host *host)
{
    host->times.event.game = NULL;
}

bool solitaire_is_against_time(const Host *host)
{
    const Play *play = &host->play;
    return host->purpose->has_result && game_is_timed(play->setup.game) && play_timer_runs(play) &&
           play_is_rated(play);
}

void solitaire_break_off(Host *host)
{
    if (solitaire_is_against_time(host))
        play_note_aid(&host->play, AID_PAUSE);
}

/* Whoever stops the clock can think for nothing. */
void solitaire_resume(Host *host)
{
    if (!solitaire_is_against_time(host))
        return;
    solitaire_break_off(host);
    phrase_join(&host->notice, " ", tr("The clock was stopped, so this solve counts as a DNF."));
}

void solitaire_end(Host *host)
{
    const Play *play = &host->play;
    solitaire_forget_times(host);
    if (!game_is_timed(play->setup.game) || !host->notes.person_won)
        return;
    const Times *times = host_times(host);
    bool counted = play_is_rated(play) && times->timings[MEASURE_SINGLE].latest == play->elapsed &&
                   times->latest_moves == play->now;
    if (counted)
        host->notes.new_bests = times_news(times);
}
