/* The clocks as the host runs them: they stand still whenever the player to move cannot. */
#include "play/clock.h"
#include "state.h"

bool clocks_in_use(const Host *host)
{
    return seats_have_clock(play_seats(&host->play));
}

bool clocks_hide_board(const Host *host)
{
    return host->pace == PACE_PAUSED && clocks_in_use(host) && play_has_people(&host->play);
}

/* Not while a move is shown. The computer pays only for its search, and not for the rests that let
 * people follow it. */
static bool time_runs(const Host *host)
{
    return (host->pace == PACE_NORMAL || host->pace == PACE_HURRIED) &&
           !motion_running(&host->motion) &&
           (host_stage(host) != STAGE_COMPUTER || host->notes.searching);
}

bool clocks_run_for(const Host *host, int seat)
{
    return play_is_on_clock(&host->play, seat) && time_runs(host);
}

void clocks_advance(Host *host, Millis elapsed)
{
    Play *play = &host->play;
    if (!clocks_in_use(host) || !time_runs(host))
        return;
    int mover = play_status(play).seat;
    bool was_low = play->time_left[mover] < CLOCK_LOW;
    if (play_spend_time(play, elapsed))
        flow_step(host);
    else if (!was_low && play->time_left[mover] < CLOCK_LOW &&
             seats_is_person(play_seats(play), mover))
        flow_post(host, HOST_TIME_LOW);
}

Millis host_clock_deadline(const Host *host)
{
    int mover = play_status(&host->play).seat;
    if (!clocks_run_for(host, mover))
        return NEVER;
    Millis left = host->play.time_left[mover];
    return host->now + (left >= CLOCK_LOW ? left - CLOCK_LOW + 1 : left);
}

/* A bot is always given the set-up's time, and a time that somebody chose is a limit. */
Millis clocks_thinking_time(const Host *host)
{
    const Play *play = &host->play;
    const Seat *seat = &play_seats(play)->at[play_status(play).seat];
    if (seat->kind == SEAT_BOT || !time_control_is_set(seat->clock))
        return NEVER;
    bool is_chosen = host->options.time != NEVER || play->setup.time != THINKING_TIME;
    bool is_limited = is_chosen && seat->kind == SEAT_LEVEL && seat->level == LEVEL_MASTER;
    return sooner(play_time_to_think(play), is_limited ? play->setup.time : NEVER);
}
