#include "play/clock.h"

#include <assert.h>

static TimeControl control_of(const Play *play, int seat)
{
    return play_seats(play)->at[seat].clock;
}

/* In this round, and by their own choice. */
static bool both_have_moved(const Play *play)
{
    for (int ply = play->now; ply > max(play->dealt, play->given); ply--) {
        if (play->plies[ply].move == MOVE_NEXT_ROUND)
            return false;
        if (play_mover(play, ply) != play_mover(play, play->now))
            return true;
    }
    return false;
}

bool play_is_on_clock(const Play *play, int seat)
{
    Status status = play_status(play);
    if (status.phase != PHASE_TURN || !time_control_is_set(control_of(play, seat)) ||
        !both_have_moved(play))
        return false;
    if (status.seat == seat)
        return true;

    /* In the race, a person who chooses second thinks while the first does. But they cannot enter
     * their choice until then, so their last seconds are kept for them. */
    const Rules *rules = play_rules(play);
    return rules_both_choose(rules, play_state(play)) && !rules_sealed(rules, play_state(play)) &&
           seats_is_person(play_seats(play), seat) && play->time_left[seat] > CLOCK_LOW;
}

bool play_spend_time(Play *play, Millis elapsed)
{
    assert(elapsed >= 0);
    int mover = play_status(play).seat;
    if (play_is_on_clock(play, !mover))
        play->time_left[!mover] -= sooner(elapsed, play->time_left[!mover] - CLOCK_LOW);
    if (!play_is_on_clock(play, mover))
        return false;
    play->time_left[mover] -= sooner(elapsed, play->time_left[mover]);
    if (play->time_left[mover] > 0)
        return false;
    play->early_end = (Ending){ENDING_TIME, mover};
    return true;
}

bool play_move_on_clock(Play *play, Move move, Trace *trace, Phrase *why)
{
    int mover = play_status(play).seat;
    bool earns = play_is_on_clock(play, mover);
    if (!play_move(play, move, trace, why))
        return false;
    if (earns)
        play->time_left[mover] =
            sooner(play->time_left[mover] + control_of(play, mover).increment, PLAY_TIME_MAX);
    if (move == MOVE_NEXT_ROUND)
        play_wind_clocks(play);
    memcpy(play->plies[play->now].time_left, play->time_left, sizeof play->time_left);
    return true;
}

/* It spends a fixed share of what is left, so that the time outlasts any number of moves. The
 * reserve pays for what it cannot measure out: starting a search, saving, and a busy machine. */
Millis play_time_to_think(const Play *play)
{
    enum { MOVES_AHEAD = 40, RESERVE_SHARE = 6, PATIENCE = 5 * SECOND };
    int mover = play_status(play).seat;
    TimeControl control = control_of(play, mover);
    assert(time_control_is_set(control));
    Millis reserve = time_control_start(control) / RESERVE_SHARE;
    Millis spare = play->time_left[mover] - sooner(reserve, play->time_left[mover]);
    Millis share = spare / MOVES_AHEAD + control.increment / 2;
    return sooner(sooner(share, spare / 2), PATIENCE);
}

/* ---- Showing a clock ---- */

/* It is rounded up, so that a clock shows zero only when its flag has fallen. */
Phrase clock_face(Millis left)
{
    Millis tenths = (left + TENTH - 1) / TENTH;
    if (tenths * TENTH < CLOCK_LOW)
        return phrase("0:0%d.%d", (int)(tenths / 10), (int)(tenths % 10));
    return clock_text(left + SECOND - 1);
}

Millis clock_face_lasts(Millis left)
{
    Millis step = left > CLOCK_LOW ? SECOND : TENTH;
    return (left + step - 1) % step + 1;
}
