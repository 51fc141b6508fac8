/* What goes beside the board: who plays, the moves and, where there is room, results and keys. */
#include "../../controls.h"
#include "../../widgets/move_list.h"
#include "../../widgets/ornaments.h"
#include "../../widgets/solve_panel.h"
#include "../../widgets/widgets.h"
#include "coach/commentary.h"
#include "play_screen.h"

enum {
    BARE_WIDTH = 14,   /* of the side in the smallest windows */
    FRAMED_WIDTH = 22, /* from here on it has panels */
    ROOMY_WIDTH = 32,  /* and from here on, more of them */
    STORY_ROWS = 5,

};

Size play_side_size(Rect body)
{
    enum { FRAMED_FROM = 72, ROOMY_FROM = 110, STORY_FROM_ROWS = 30 };
    Size size = {BARE_WIDTH, body.height >= STORY_FROM_ROWS ? STORY_ROWS : 1};
    if (body.width >= FRAMED_FROM)
        size.width = body.width >= ROOMY_FROM ? ROOMY_WIDTH : FRAMED_WIDTH;
    return size;
}

static void draw_seat(Canvas *canvas, Rect row, const Play *play, const Scene *scene, int seat)
{
    Status status = play_status(play);
    bool marked = status.seat == seat && (status.phase == PHASE_TURN || !scene->motion);
    if (marked && status.phase != PHASE_DRAW)
        canvas_put(canvas, row.x, row.y, status.phase == PHASE_WON ? U'★' : '>', ROLE_ACCENT);
    row = rect_beyond(row, row.width > BARE_WIDTH ? 2 : 1);
    row = rect_beyond(row, move_list_badge(canvas, row, play, scene, seat));
    Rect name =
        write_line(canvas, row, ALIGN_LEFT, marked ? ROLE_STRONG : ROLE_TEXT, scene->names[seat]);

    const char *level = tr(seat_word(&play_seats(play)->at[seat]));
    row = rect_beyond(row, name.width + 1);
    if (!seats_is_person(play_seats(play), seat) && text_width(canvas, level) <= row.width)
        write_line(canvas, row, ALIGN_RIGHT, ROLE_FAINT, level);
}

/* A clock has a row of its own, under its player's name. */
static int seat_rows(const Play *play)
{
    return seats_have_clock(play_seats(play)) ? 2 : 1;
}

/* Two people keep their places from game to game. */
static void draw_seats(Canvas *canvas, Rect rect, const HostView *view, const Scene *scene)
{
    const Play *play = view->play;
    int top = seats_people(play_seats(play)) == SEATS ? view->scoreboard.left_seat : 0;
    for (int seat = 0; seat < SEATS; seat++) {
        int row = seat == top ? 0 : seat_rows(play);
        draw_seat(canvas, rect_row(rect, row), play, scene, seat);
        if (seats_have_clock(play_seats(play)))
            play_clock_draw(canvas, rect_row(rect, row + 1), view, seat);
    }
}

/* The latest moves, `across` to a row. Each row begins with its own number. */
static void draw_moves(Canvas *canvas, Rect rect, const Play *play, const Scene *scene, int across)
{
    enum { COLUMN_WIDTH_MAX = 8 };
    int rows = (play->now + across - 1) / across;
    int first = max(0, rows - rect.height);
    int digits = max(2, text_width(canvas, phrase("%d", play->now).text));
    int width = min(COLUMN_WIDTH_MAX, (rect.width - digits - 2) / across);
    for (int ply = first * across + 1; ply <= play->now; ply++) {
        Rect row = rect_row(rect, (ply - 1) / across - first);
        int column = (ply - 1) % across;
        if (column == 0)
            write_line(canvas, row, ALIGN_LEFT, ROLE_FAINT, phrase("%*d.", digits, ply).text);
        write_line(canvas, rect_beyond(row, digits + 2 + column * width), ALIGN_LEFT,
                   ply == play->now ? ROLE_ACCENT : ROLE_TEXT,
                   move_list_label(play, scene, ply).text);
    }
}

/* As many of the latest moves as fit, in sentences. */
static void draw_story(Canvas *canvas, Rect rect, const Play *play, const Scene *scene)
{
    int last = scene->motion ? play->now - 1 : play->now; /* or it would tell how the move ends */
    int ply = last;
    for (int rows = 0; ply > 0; ply--) {
        rows +=
            text_height(canvas, rect.width, commentary_move(play, ply, scene->preferences).text);
        if (rows > rect.height)
            break;
    }
    while (++ply <= last)
        rect = rect_below(rect, write_wrapped(canvas, rect, ALIGN_LEFT,
                                              ply == last ? ROLE_TEXT : ROLE_FAINT,
                                              commentary_move(play, ply, scene->preferences).text));
}

/* The person's results against this opponent. */
static void draw_results(Canvas *canvas, Rect rect, const Totals *totals)
{
    enum { LABEL_WIDTH = 11 };
    const struct {
        const char *label;
        int count;
        Role ink;
    } rows[] = {{tr("Won"), totals->won, ROLE_GOOD},
                {tr("Drawn"), totals->drawn, ROLE_LINE},
                {tr("Lost"), totals->lost, ROLE_BAD}};
    for (int i = 0; i < COUNT(rows); i++) {
        Rect row = rect_row(rect, i);
        panel_figure(canvas, (Rect){row.x, row.y, LABEL_WIDTH, 1}, rows[i].label,
                     phrase("%d", rows[i].count).text);
        meter_draw(canvas, rect_beyond(row, LABEL_WIDTH + 1), rows[i].count, totals_games(totals),
                   rows[i].ink);
    }
}

/* Takes a panel with that many rows inside it from the top of `side`. */
static Rect take_panel(Canvas *canvas, Rect *side, int rows, const char *title, const char *corner)
{
    Rect panel = {side->x, side->y, side->width, rows + PANEL_FRAME_ROWS};
    *side = rect_below(*side, panel.height);
    return panel_draw(canvas, panel, title, corner);
}

static void draw_record(App *app, Canvas *canvas, Rect *side, const Play *play)
{
    enum { ROWS = 3 };
    const Seats *seats = play_seats(play);
    int person = seats_lone_person(seats);
    if (person == NOBODY || !host_view(app->host).has_result)
        return;
    const Seat *opponent = &seats->at[1 - person];
    const GameStatistics *results =
        &app_statistics(app, seats->at[person].name)->games[catalog_index(play->setup.game)];
    Phrase title = phrase(tr("Unaided against %s"), tr(seat_word(opponent)));
    draw_results(canvas, take_panel(canvas, side, ROWS, title.text, ""),
                 &results->unaided[statistics_opponent(opponent)]);
}

/* Takes those rows from the bottom of `side`. */
static void draw_keys(const PlayScreen *screen, Canvas *canvas, Rect *side, int rows)
{
    Controls controls = controls_of(&screen->screen);
    controls.count = controls.own;
    side->height -= rows;
    Rect inside = panel_draw(canvas, (Rect){side->x, side->y + side->height, side->width, rows},
                             tr("Keys"), "");
    controls_draw_list(canvas, inside, &controls, TARGET_KEY, 0);
}

static void draw_panels(const PlayScreen *screen, Canvas *canvas, Rect side, const Scene *scene)
{
    enum { RECORD_FROM = 24 };
    HostView view = screen_view(screen);
    const Play *play = view.play;
    bool roomy = side.width >= ROOMY_WIDTH && side.height >= RECORD_FROM;
    Rect seats =
        rect_inset(take_panel(canvas, &side, SEATS * seat_rows(play), tr("Players"), ""), -1, 0);
    seats.width--;
    draw_seats(canvas, seats, &view, scene);
    if (roomy)
        draw_record(screen_app(screen), canvas, &side, play);
    if (play_person_won(play) && !scene->motion && side.height >= 2 * TROPHY_ROWS) {
        side.height -= TROPHY_ROWS;
        trophy_draw(canvas, (Rect){side.x, side.y + side.height, side.width, TROPHY_ROWS});
    }
    if (roomy && !play_over(play))
        draw_keys(screen, canvas, &side, side.height / 2 + PANEL_FRAME_ROWS);
    Rect moves =
        panel_draw(canvas, side, tr("Moves"), play->now > 0 ? phrase("%d", play->now).text : "");
    draw_moves(canvas, moves, play, scene, SEATS);
}

static void draw_bare(const PlayScreen *screen, Canvas *canvas, Rect side, const Scene *scene)
{
    HostView view = screen_view(screen);
    const Play *play = view.play;
    draw_seats(canvas, rect_below(side, 1), &view, scene);
    side = rect_beyond(rect_below(side, SEATS * seat_rows(play) + 2), 1);
    write_line(canvas, side, ALIGN_LEFT, ROLE_FAINT, tr("Moves"));
    draw_moves(canvas, rect_below(side, 1), play, scene, SEATS);
}

static void draw_under(App *app, Canvas *canvas, Rect band, const Play *play, const Scene *scene)
{
    if (band.height < STORY_ROWS) {
        move_list_strip(canvas, band, play, scene);
        return;
    }
    if (band.width >= 3 * ROOMY_WIDTH) {
        Rect record = rect_beyond(band, band.width - ROOMY_WIDTH);
        draw_record(app, canvas, &record, play);
        band.width -= record.y > band.y ? ROOMY_WIDTH + 1 : 0;
    }
    draw_story(canvas, panel_draw(canvas, band, tr("Moves"), ""), play, scene);
}

static void draw_solve(const PlayScreen *screen, Canvas *canvas, Rect side)
{
    enum { KEYS_FROM = 30, FIGURE_ROWS = 16 };
    App *app = screen_app(screen);
    HostView view = screen_view(screen);
    const Play *play = view.play;
    SolveFigures figures = {play, play->now, play->elapsed, view.stage != STAGE_OVER, NULL};
    if (!app->started) /* the first frame must not wait for a long history */
        app_wake_at(app, app->now);
    else if (!play->setup.custom)
        figures.times = host_times(app->host);
    bool has_chart = figures.times && figures.times->count > 1;
    if (side.width >= ROOMY_WIDTH && side.height >= KEYS_FROM && !has_chart)
        draw_keys(screen, canvas, &side, side.height - FIGURE_ROWS);
    solve_panel_draw(canvas, side, &figures);
}

void play_side_draw(const PlayScreen *screen, Canvas *canvas, Rect side, const Scene *scene)
{
    const Play *play = screen_view(screen).play;
    if (game_is_timed(play->setup.game))
        draw_solve(screen, canvas, side);
    else if (play->setup.game->view->wide)
        draw_under(screen_app(screen), canvas, side, play, scene);
    else if (side.width >= FRAMED_WIDTH)
        draw_panels(screen, canvas, side, scene);
    else
        draw_bare(screen, canvas, side, scene);
}
