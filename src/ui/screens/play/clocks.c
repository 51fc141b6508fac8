/* The clocks of a game for two. A running one is marked with >, and one that is low with !. */
#include "coach/commentary.h"
#include "play/clock.h"
#include "play_screen.h"

enum { GAP = 1 };

static bool has_clock(const HostView *view, int seat)
{
    return time_control_is_set(play_seats(view->play)->at[seat].clock);
}

static bool is_low(const HostView *view, int seat)
{
    return has_clock(view, seat) && view->play->time_left[seat] < CLOCK_LOW;
}

static Phrase face_of(const HostView *view, int seat)
{
    Phrase time = has_clock(view, seat) ? clock_face(view->play->time_left[seat]) : phrase("-:--");
    return phrase("%c%s%c", view->clock_runs[seat] ? '>' : ' ', time.text,
                  is_low(view, seat) ? '!' : ' ');
}

static Role ink_of(const HostView *view, int seat)
{
    if (view->clock_runs[seat])
        return is_low(view, seat) ? ROLE_LOSS : ROLE_SELECTED;
    return is_low(view, seat) ? ROLE_BAD : ROLE_STRONG;
}

/* Returns what is left of the row, to the left of the clock. */
Rect play_clock_draw(Canvas *canvas, Rect row, const HostView *view, int seat)
{
    row.width -=
        write_line(canvas, row, ALIGN_RIGHT, ink_of(view, seat), face_of(view, seat).text).width;
    return row;
}

/* The same for a word, which gets at most `width`. */
static Rect draw_word(Canvas *canvas, Rect row, const char *word, int width)
{
    width = min(width, text_width(canvas, word));
    if (width > 0)
        write_line(canvas, rect_beyond(row, row.width - width), ALIGN_LEFT, ROLE_TEXT, word);
    row.width -= width > 0 ? width + GAP : 0;
    return row;
}

/* "Games: 1 - 0    Ani >2:59   3:00  Budi". Where room is short the details of the title go, then
 * the score, and then the ends of the names. */
Frame play_clocks_open_frame(App *app, Canvas *canvas, const HostView *view, Phrase title)
{
    const Seats *seats = play_seats(view->play);
    int left = view->scoreboard.left_seat;
    const char *names[] = {seats_name(seats, left), seats_name(seats, !left)};
    Score score = view->scoreboard.score;
    Phrase standing = {""};
    if (view->play->setup.rounds > 1)
        standing = phrase("%s   ", commentary_round(view->play).text);
    else if (score.won[0] + score.won[1] > 0)
        standing = phrase("%s: %d - %d   ", tr("Games"), score.won[0], score.won[1]);
    const char *widest = "  0:00.0!  0:00.0! "; /* so that nothing jumps as the clocks change */
    Phrase all = phrase("%s %s%s%s", standing.text, names[0], widest, names[1]);
    if (!frame_corner_fits(canvas, title.text, all.text))
        title = phrase("%s", tr(view->play->setup.game->view->title));
    if (!frame_corner_fits(canvas, title.text, all.text))
        standing.text[0] = '\0';

    Frame frame = frame_open(app, canvas, title.text, "");
    Rect row =
        rect_beyond((Rect){0, 0, canvas->size.width - 1, 1}, text_width(canvas, title.text) + 3);
    int name_width = *standing.text ? row.width : (row.width - text_width(canvas, widest)) / SEATS;
    row = draw_word(canvas, row, names[1], name_width);
    row = play_clock_draw(canvas, row, view, !left);
    row.width -= GAP;
    row = play_clock_draw(canvas, row, view, left);
    row.width -= GAP;
    row = draw_word(canvas, row, names[0], name_width);
    draw_word(canvas, row, standing.text, row.width);
    return frame;
}

void play_clocks_wake(App *app, const HostView *view)
{
    for (int seat = 0; seat < SEATS; seat++) {
        if (view->clock_runs[seat])
            app_wake_at(app, app->now + clock_face_lasts(view->play->time_left[seat]));
    }
}
