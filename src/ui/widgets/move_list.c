#include "move_list.h"

#include "base/language.h"
#include "coach/commentary.h"
#include "widgets.h"

Phrase move_list_label(const Play *play, const Scene *scene, int ply)
{
    if (play->plies[ply].move == MOVE_NEXT_ROUND)
        return phrase(tr("round %d"), play->plies[ply].round);
    return commentary_label(play, ply, play->plies[ply].move, scene->preferences);
}

/* A piece is shown on the surface that it was made for. */
static Role surface_under(Role ink)
{
    if (ink == ROLE_DISC_FIRST || ink == ROLE_DISC_SECOND)
        return ROLE_SOCKET;
    return ink == ROLE_STONE_FIRST || ink == ROLE_STONE_SECOND ? ROLE_SQUARE : ROLE_TEXT;
}

int move_list_badge(Canvas *canvas, Rect row, const Play *play, const Scene *scene, int seat)
{
    enum { BADGE_WIDTH = 3 };
    if (!play->setup.game->view->badge || row.width < BADGE_WIDTH)
        return 0;
    Badge badge = play->setup.game->view->badge(scene, seat);
    canvas_paint(canvas, (Rect){row.x, row.y, BADGE_WIDTH, 1}, surface_under(badge.ink));
    canvas_put(canvas, row.x + 1, row.y, badge.glyph, badge.ink);
    return BADGE_WIDTH + 1;
}

int move_list_row(Canvas *canvas, Rect row, const Play *play, const Scene *scene, int ply, Role ink)
{
    int digits = max(2, text_width(canvas, phrase("%d", play->now).text));
    Phrase number = phrase("%*d. ", digits, play_moves_to(play, ply));
    int used =
        write_line(canvas, row, ALIGN_LEFT, ink == ROLE_SELECTED ? ink : ROLE_FAINT, number.text)
            .width;
    used += move_list_badge(canvas, rect_beyond(row, used), play, scene, play_mover(play, ply));
    return used + write_line(canvas, rect_beyond(row, used), ALIGN_LEFT, ink,
                             move_list_label(play, scene, ply).text)
                      .width;
}

/* A move as the strip has it: after a bar if the turn has changed hands. */
static Phrase strip_item(const Play *play, const Scene *scene, int ply)
{
    bool handed = ply > 1 && play_mover(play, ply) != play_mover(play, ply - 1);
    return phrase("%s %s", handed ? " |" : "", move_list_label(play, scene, ply).text);
}

void move_list_strip(Canvas *canvas, Rect rect, const Play *play, const Scene *scene)
{
    if (rect.height < 1 || play->now == 0)
        return;
    Phrase heading = phrase("%s:", tr("Moves"));
    int width = text_width(canvas, heading.text);
    int ply = play->now;
    for (; ply > 0 && width + text_width(canvas, strip_item(play, scene, ply).text) <= rect.width;
         ply--)
        width += text_width(canvas, strip_item(play, scene, ply).text);
    rect = rect_beyond(rect, write_line(canvas, rect, ALIGN_LEFT, ROLE_FAINT, heading.text).width);
    while (++ply <= play->now) {
        Role ink = play->plies[ply].move == MOVE_NEXT_ROUND ? ROLE_FAINT
                                                            : role_of_seat(play_mover(play, ply));
        rect = rect_beyond(
            rect,
            write_line(canvas, rect, ALIGN_LEFT, ink, strip_item(play, scene, ply).text).width);
    }
}

enum { NAME_WIDTH = 10, COLUMN_WIDTH = 4, ROWS = 5, ROUNDS_SHOWN_MAX = 10 };

/* The room that is left beside the table, so that the stores still show. */
enum { MARGINS = 16 };

static void draw_column(Canvas *canvas, Rect column, const char *heading, const int numbers[SEATS])
{
    write_line(canvas, rect_row(column, 0), ALIGN_RIGHT, ROLE_FAINT, heading);
    for (int seat = 0; seat < SEATS; seat++) {
        bool leads = numbers[seat] > numbers[!seat];
        write_line(canvas, rect_row(column, 1 + seat), ALIGN_RIGHT, leads ? ROLE_STRONG : ROLE_TEXT,
                   phrase("%d", numbers[seat]).text);
    }
}

void move_list_rounds(Canvas *canvas, Rect board, const Play *play)
{
    RoundResults results = play_round_results(play);
    int total_width = play_counts_rounds(play) ? text_width(canvas, tr("Won")) + 2 : 0;
    int fixed = PANEL_FRAME_COLUMNS + NAME_WIDTH + total_width;
    int fitting = clamp((board.width - MARGINS - fixed) / COLUMN_WIDTH, 1, ROUNDS_SHOWN_MAX);
    int shown = min(results.count, fitting);
    Rect panel = rect_centre(board, (Size){fixed + max(shown, 2) * COLUMN_WIDTH, ROWS});
    canvas_paint(canvas, panel, ROLE_TEXT);
    Rect inside = panel_draw(canvas, panel, tr("Rounds so far"), "");

    for (int seat = 0; seat < SEATS; seat++)
        write_line(canvas, (Rect){inside.x, inside.y + 1 + seat, NAME_WIDTH, 1}, ALIGN_LEFT,
                   role_of_seat(seat), seats_name(play_seats(play), seat));
    Rect column = {inside.x + NAME_WIDTH, inside.y, COLUMN_WIDTH, inside.height};
    for (int round = results.count - shown; round < results.count; round++) {
        draw_column(canvas, column, phrase("%d", round + 1).text, results.points[round]);
        column.x += COLUMN_WIDTH;
    }
    if (play_counts_rounds(play))
        draw_column(canvas, rect_beyond(inside, inside.width - total_width), tr("Won"),
                    results.score.won);
}
