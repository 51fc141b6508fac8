/* The clocks, in words. */
#include "play/clock.h"

#include "base/language.h"
#include "coach/solitaire.h"
#include "conversation.h"

void plain_tell_time(Plain *plain)
{
    const Play *play = host_play(plain->host);
    const Seats *seats = play_seats(play);
    if (!seats_have_clock(seats)) {
        Phrase time = game_is_timed(play->setup.game) ? format_time_in_words(play->elapsed)
                                                      : clock_text(play->elapsed);
        plain_tell(tr("Time played: %s."), time.text);
        return;
    }
    for (int seat = 0; seat < SEATS; seat++) {
        const char *name = seats_name(seats, seat);
        if (time_control_is_set(seats->at[seat].clock))
            plain_tell(tr("%s: %s left."), name, clock_face(play->time_left[seat]).text);
        else
            plain_tell(tr("%s: no clock."), name);
    }
}

void plain_introduce_clocks(Plain *plain)
{
    const Play *play = host_play(plain->host);
    if (!seats_have_clock(play_seats(play)))
        return;
    plain_tell(tr("Clock: %s."), time_controls_write(play_seats(play)).text);
    if (play->now > max(play->dealt, play->given))
        plain_tell_time(plain);
    else
        puts(tr("The clocks start once both have moved."));
}

void plain_stop_clocks(Plain *plain)
{
    if (!plain_act(plain, (Action){.kind = ACTION_STOP_CLOCKS}))
        return;
    if (host_view(plain->host).paused)
        puts(tr("Paused. Type pause to go on."));
    else
        plain->due = DUE_BOARD;
}
