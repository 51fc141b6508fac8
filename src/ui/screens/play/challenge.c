/* A challenge or a lesson: the play screen's board and cursor, on a host of its own. */
#include <ctype.h>

#include "../../widgets/move_list.h"
#include "../../widgets/ornaments.h"
#include "../../widgets/plot.h"
#include "../../widgets/widgets.h"
#include "coach/commentary.h"
#include "play_screen.h"

enum { PANELS_FROM_WIDTH = 20, WORDS_WIDTH = 26 };

static bool is_over(const HostView *view)
{
    return view->stage == STAGE_OVER && !view->motion;
}

static void tick(void *self)
{
    PlayScreen *screen = self;
    const Page *page = screen_view(self).challenge.page;
    play_screen_advance(screen, page && page->kind == PAGE_PLAY);
    HostView view = screen_view(self);
    if (!view.challenge.page && is_over(&view) &&
        attempt_result(view.challenge.attempt) != RESULT_FAILED && screen->confetti_began == NEVER)
        screen->confetti_began = screen_app(self)->now;
}

void challenge_draw_result(Canvas *canvas, Rect row, const Attempt *attempt, bool selected)
{
    static const struct {
        const char *sign;
        Role ink;
    } LOOKS[] = {[RESULT_NONE] = {"·", ROLE_FAINT},
                 [RESULT_SOLVED] = {"★", ROLE_GOOD},
                 [RESULT_HINTED] = {"✓", ROLE_GOOD},
                 [RESULT_FAILED] = {"✕", ROLE_BAD}};
    Result result = attempt ? attempt_result(attempt) : RESULT_NONE;
    Phrase text = phrase("%s %s", daily_result_words(attempt).text, LOOKS[result].sign);
    write_line(canvas, row, ALIGN_RIGHT, selected ? ROLE_SELECTED : LOOKS[result].ink,
               text_width(canvas, text.text) <= row.width ? text.text : LOOKS[result].sign);
}

static void draw_solver(Canvas *canvas, Rect row, const HostView *view, const Scene *scene)
{
    int seat = challenge_seat(&view->challenge.attempt->challenge);
    row = rect_beyond(row, move_list_badge(canvas, row, view->play, scene, seat));
    write_line(canvas, row, ALIGN_LEFT, ROLE_STRONG, scene->names[seat]);
}

static void draw_set(Canvas *canvas, Rect rect, const ChallengeView *view)
{
    for (int i = 0; i < min(catalog_count(), rect.height); i++) {
        const Game *game = catalog_game(i);
        Rect row = rect_row(rect, i);
        bool current = game == view->attempt->challenge.game;
        Rect name = write_line(canvas, (Rect){row.x, row.y, row.width - 2, 1}, ALIGN_LEFT,
                               current ? ROLE_STRONG : ROLE_FAINT, tr(game->view->title));
        challenge_draw_result(
            canvas, rect_beyond(row, max(name.width + 1, row.width - 1)),
            attempts_find_daily(view->attempts, view->series->name, game, view->series->day),
            false);
    }
}

static void draw_figures(Canvas *canvas, Rect rect, const ChallengeView *view)
{
    const Career *career = &view->training->career;
    rect =
        panel_figure(canvas, rect, tr("Rating"), phrase("%d", glicko_points(career->rating)).text);
    if (attempt_is_rated(view->attempt))
        rect = panel_figure(canvas, rect, tr("This one"),
                            phrase("%d", view->attempt->challenge.rating).text);
    if (career->games > 0)
        rect = panel_figure(canvas, rect, tr("Solved"),
                            phrase(tr("%d of %d"), view->training->solved, career->games).text);
    if (career->games > 1 && rect.height > 0)
        sparkline_draw(canvas, rect_row(rect, 0), career->trend, career->trend_count, ROLE_ACCENT);
}

static void draw_drills(Canvas *canvas, Rect rect, const ChallengeView *view)
{
    rect = panel_figure(canvas, rect, tr("Solved"), phrase("%d", view->drills.solved).text);
    panel_figure(canvas, rect, tr("First try"), phrase("%d", view->drills.flawless).text);
}

static void draw_moves(Canvas *canvas, Rect rect, const Play *play, const Scene *scene)
{
    int first = max(1, play->now - rect.height + 1);
    for (int ply = first; ply <= play->now; ply++)
        move_list_row(canvas, rect_row(rect, ply - first), play, scene, ply,
                      ply == play->now ? ROLE_ACCENT : ROLE_TEXT);
}

static void draw_side(Canvas *canvas, Rect side, const HostView *view, const Scene *scene)
{
    enum { FIGURE_ROWS = 4 };
    const ChallengeView *challenge = &view->challenge;
    if (view->play->setup.game->view->wide) {
        move_list_strip(canvas, side, view->play, scene);
        return;
    }
    bool daily = challenge->series->kind == SERIES_DAILY;
    bool drilling = challenge->series->topic != NULL;
    const char *title = drilling ? tr("Drills") : tr("Training");
    int rows = 1 + (daily ? catalog_count() : FIGURE_ROWS);
    Rect top = {side.x, side.y, side.width, rows + PANEL_FRAME_ROWS};
    Rect bottom = rect_below(side, top.height);
    if (side.width >= PANELS_FROM_WIDTH) {
        top = panel_draw(canvas, top, daily ? tr("Daily") : title, "");
        bottom = panel_draw(canvas, bottom, tr("Moves"), "");
    } else {
        top = rect_inset(top, 0, 1);
    }
    draw_solver(canvas, top, view, scene);
    if (daily)
        draw_set(canvas, rect_below(top, 1), challenge);
    else if (drilling)
        draw_drills(canvas, rect_below(top, 1), challenge);
    else
        draw_figures(canvas, rect_below(top, 1), challenge);
    draw_moves(canvas, bottom, view->play, scene);
}

/* The upper message. */
static Message news(const PlayScreen *screen, const HostView *view, const Scene *scene)
{
    static const Role INKS[] = {
        [NEWS_PLAIN] = ROLE_TEXT, [NEWS_GOOD] = ROLE_GOOD, [NEWS_BAD] = ROLE_BAD};
    const Play *play = view->play;
    const View *looks = play->setup.game->view;
    if (*screen->remark.text.text)
        return screen->remark;
    if (view->motion && looks->narrate && view->tone != NEWS_BAD)
        return message(ROLE_TEXT, looks->narrate(scene).text);
    if (*view->instruction.text)
        return vital_message(INKS[view->tone], view->instruction.text);
    if (view->stage == STAGE_PERSON)
        return message(ROLE_TEXT, sentence(looks->prompt(scene).text).text);
    return message(ROLE_TEXT, commentary_move(play, play->now, scene->preferences).text);
}

/* The lower one. */
static Message lower_message(const HostView *view)
{
    const char *status = view->task.text;
    if (view->stage == STAGE_HELD && !view->motion)
        return message(ROLE_LOSS, tr("Press Enter to try again."));
    if (view->challenge.attempt->effort.state == ATTEMPT_OPEN)
        return message(ROLE_KEY, status);
    if (!is_over(view))
        return message(ROLE_TEXT, "");
    if (attempt_result(view->challenge.attempt) == RESULT_FAILED)
        return message(ROLE_DRAW, status);
    return message(ROLE_WIN, phrase("★  %s  ★", status).text);
}

/* Words that the rows under the board cannot hold go beside it, in the place of the panels. */
static void draw_words(Canvas *canvas, Rect side, const char *title, const Message *words)
{

    const char *text = words->text.text;
    if (side.width >= PANELS_FROM_WIDTH &&
        text_height(canvas, side.width - PANEL_FRAME_COLUMNS, text) + PANEL_FRAME_ROWS <=
            side.height)
        side = panel_draw(canvas, side, title, "");
    write_wrapped(canvas, side, ALIGN_LEFT, words->ink == ROLE_BAD ? ROLE_BAD : ROLE_TEXT, text);
    canvas->caret = (Point){side.x, side.y};
}

/* A wide board has no side, and gives up rows instead. */
static Rect draw_board(Frame *frame, const Game *game, const Scene *scene, int side_width)
{
    enum { ROWS_UNDER_WIDE = 2 };
    if (game->view->wide)
        frame->body.height -= ROWS_UNDER_WIDE;
    else if (frame->body.height > BOARD_MIN_HEIGHT + 1) /* a hint may take two rows */
        frame->body.height--;
    Rect side = frame_board(frame, game, scene, (Size){side_width, 1});
    return rect_below(side, max(0, frame->body.y - side.y));
}

static void draw_challenge(const PlayScreen *screen, Canvas *canvas)
{
    App *app = screen_app(screen);
    HostView view = screen_view(screen);
    const Game *game = screen_game(screen);
    Scene scene = play_screen_scene(screen);
    Frame frame = frame_open(app, canvas, host_title(screen->host).text, view.progress.text);
    Rect side = draw_board(&frame, game, &scene, play_side_size(frame.body).width);
    Message upper = news(screen, &view, &scene);
    Message lower = lower_message(&view);
    int rows = frame_text_rows(&frame, upper.text.text) + frame_text_rows(&frame, lower.text.text);
    if (game->view->wide || rows <= frame_message_rows(&frame)) {
        draw_side(canvas, side, &view, &scene);
    } else {
        draw_words(canvas, side, "", &upper);
        upper = message(ROLE_TEXT, "");
    }
    confetti_draw(app, canvas, frame.body, screen->confetti_began);
    Point words = frame_say(&frame, upper, lower);
    if (view.stage != STAGE_PERSON)
        canvas->caret = words;
}

Phrase page_words(const Game *game, const Scene *scene, const char *text)
{
    Phrase words = {""};
    for (const char *at = text; *at; at++) {
        bool alone = (at == text || at[-1] == ' ') && !isalpha((unsigned char)at[1]);
        if (alone && game->view->badge && (*at == 'X' || *at == 'O'))
            phrase_add(&words, "%s", utf8_of(game->view->badge(scene, *at == 'O').glyph).text);
        else
            phrase_add(&words, "%c", *at);
    }
    return words;
}

static void draw_page(const PlayScreen *screen, Canvas *canvas)
{
    static const char *const TITLES[] = {[PAGE_IDEA] = N_("The idea"),
                                         [PAGE_SHOW] = N_("Watch"),
                                         [PAGE_FIND] = N_("Your move"),
                                         [PAGE_WRONG] = N_("A mistake")};
    HostView view = screen_view(screen);
    const Game *game = screen_game(screen);
    Scene scene = play_screen_scene(screen);
    Frame frame =
        frame_open(screen_app(screen), canvas, host_title(screen->host).text, view.progress.text);
    Rect side = draw_board(&frame, game, &scene, min(canvas->size.width * 2 / 5, WORDS_WIDTH));
    Message words = vital_message(ROLE_TEXT, page_words(game, &scene, view.instruction.text).text);
    Message prompt = view.stage == STAGE_PERSON
                         ? message(ROLE_KEY, sentence(game->view->prompt(&scene).text).text)
                         : message(ROLE_FAINT, tr("Press Enter to go on."));
    bool has_remark = *screen->remark.text.text;
    if (game->view->wide) {
        canvas->caret = frame_say(&frame, has_remark ? screen->remark : words, prompt);
        return;
    }
    frame_say(&frame, screen->remark, prompt);
    draw_words(canvas, side, tr(TITLES[view.challenge.page->kind]), &words);
}

static void draw(void *self, Canvas *canvas)
{
    const Page *page = screen_view(self).challenge.page;
    if (!page)
        draw_challenge(self, canvas);
    else if (page->kind == PAGE_PLAY)
        play_screen_draw(self, canvas);
    else
        draw_page(self, canvas);
}

static const ScreenType CHALLENGE = {
    .size = sizeof(PlayScreen),
    .draw = draw,
    .tick = tick,
    .close = play_screen_close_host,
    .host = screen_host,
    .obey = play_screen_obey,
    .key = play_screen_key,
    .claims = play_screen_claims,
    .notes_now = play_screen_notes,
    .click = play_screen_click,
    .game = screen_game,
};

void challenge_open(App *app, const Series *series)
{
    Host *host = host_open_beside(app->host);
    Series chosen = *series;
    for (int i = 0; i < catalog_count(); i++)
        chosen.preferences[i] = app->settings.preferences[i];
    Phrase why;
    if (host_begin_series(host, &chosen, &why)) {
        play_screen_push(app, &CHALLENGE, host);
        return;
    }
    host_close(host);
    app->notice = sentence(why.text);
}
