/* The analysis board's picture: the values on the board, the best moves, and the tree. */
#include "../../widgets/chart.h"
#include "../../widgets/move_list.h"
#include "../../widgets/widgets.h"
#include "coach/coach.h"
#include "coach/commentary.h"
#include "play_screen.h"

enum {
    PANEL_WIDTH = 19,
    BEST_ROWS_MIN = 2,
    BEST_ROWS_MAX = 7,
    LINE_ROWS = 2,       /* of the best line, in a panel that is */
    LINE_FROM_ROWS = 16, /* this tall */
    STRIP_ROWS = 1,      /* under a wide board */
    BAND_ROWS = 9,       /* or, in a window that is */
    BAND_FROM_ROWS = 32, /* this tall, panels */
};

/* Returns the columns taken. */
static int draw_move(Canvas *canvas, Rect row, const char *text, Role ink, int ply, Move move)
{
    Rect used = write_line(canvas, row, ALIGN_LEFT, ink, text);
    canvas_target(canvas, used, TARGET_ITEM, ply * ANALYSIS_ITEM_MOVES + move);
    return used.width;
}

/* The line's move at a ply and then, in brackets, the others that were tried there. Returns the
 * columns taken. */
static int draw_choices(Canvas *canvas, Rect row, const Play *play, const Scene *scene, int ply)
{
    Move played = play->plies[ply].move;
    Role ink = ply < play->now ? ROLE_TEXT : ROLE_FAINT;
    if (ply < play->now && played != MOVE_NEXT_ROUND && play->setup.game->view->sides)
        ink = role_of_seat(play_mover(play, ply));
    Phrase label = commentary_label(play, ply, played, scene->preferences);
    if (ply == play->now) {
        ink = ROLE_SELECTED;
        label = phrase("[%s]", label.text);
    }
    int used = draw_move(canvas, row, label.text, ink, ply, played);
    MoveList moves;
    play_alternatives(play, ply, &moves);
    for (int i = 0; i < moves.count; i++) {
        if (moves.at[i] == played)
            continue;
        label = phrase("(%s)", commentary_label(play, ply, moves.at[i], scene->preferences).text);
        used += 1 + draw_move(canvas, rect_beyond(row, used + 1), label.text, ROLE_ACCENT, ply,
                              moves.at[i]);
    }
    return used;
}

static void draw_tree(Canvas *canvas, Rect rect, const Play *play, const Scene *scene)
{
    if (play->last == 0)
        write_wrapped(canvas, rect, ALIGN_LEFT, ROLE_FAINT,
                      game_has_opponent(play->setup.game) ? tr("Play any move, for either side.")
                                                          : tr("Try any move."));
    int first = list_scroll(play->now - rect.height * 2 / 3, max(0, play->now - 1), play->last,
                            rect.height);
    int digits = text_width(canvas, phrase("%d", play->last).text);
    for (int ply = first + 1; ply <= min(play->last, first + rect.height); ply++) {
        Rect row = rect_row(rect, ply - first - 1);
        Phrase number = phrase("%*d. ", digits, play_moves_to(play, ply));
        row = rect_beyond(row, write_line(canvas, row, ALIGN_LEFT, ROLE_FAINT, number.text).width);
        row = rect_beyond(row, move_list_badge(canvas, row, play, scene, play_mover(play, ply)));
        draw_choices(canvas, row, play, scene, ply);
    }
}

/* For a wide board: the moves round the present one, on a row. */
static void draw_strip(Canvas *canvas, Rect row, const Play *play, const Scene *scene)
{
    enum { USUAL_WIDTH = 6 };
    if (row.height < 1)
        return;
    for (int ply = max(1, play->now - row.width / USUAL_WIDTH); ply <= play->last && row.width > 0;
         ply++) {
        if (ply > 1 && play_mover(play, ply) != play_mover(play, ply - 1))
            row = rect_beyond(row, write_line(canvas, row, ALIGN_LEFT, ROLE_FAINT, "| ").width);
        row = rect_beyond(row, draw_choices(canvas, row, play, scene, ply) + 1);
    }
}

static void draw_best_moves(Canvas *canvas, Rect rect, const HostView *view, const Scene *scene)
{
    if (!view->study) {
        write_line(canvas, rect, ALIGN_LEFT, ROLE_FAINT, view->thinking ? tr("Thinking...") : "-");
        return;
    }
    const Study *study = view->study;
    const Worth *common = coach_common_worth(study);
    bool told_common = false;
    for (int i = 0; i < study->count && rect.height > 0; i++) {
        const Worth *worth = &study->at[i];
        Phrase name = game_label(view->play->setup.game, scene, worth->move);
        if (i > 0 && coach_same_tag(worth, common)) { /* one row for all the unmarked moves */
            if (told_common)
                continue;
            told_common = true;
            name = phrase("%s", tr("others"));
        }
        Phrase words = coach_worth(worth);
        if (text_width(canvas, name.text) + 1 + text_width(canvas, words.text) > rect.width)
            words = phrase("%s", coach_tag(worth).text);
        Rect row = rect_row(rect, 0);
        rect = panel_figure(canvas, rect, name.text, words.text);
        canvas_target(canvas, row, TARGET_MOVE, worth->move);
    }
}

static const char *line_name(const Play *play)
{
    return play_on_main_line(play, play->now) ? tr("Main line") : tr("Variation");
}

static Phrase best_line(const HostView *view, const Scene *scene)
{
    if (!view->study || view->study->line.count < 2)
        return (Phrase){""};
    return coach_line(view->play->setup.game, scene, &view->study->line);
}

/* Returns whether it had room for the best line. */
static bool draw_panel(Canvas *canvas, Rect panel, const HostView *view, const Scene *scene)
{
    const Play *play = view->play;
    if (view->practising) {
        draw_tree(canvas, panel_draw(canvas, panel, line_name(play), ""), play, scene);
        return false;
    }
    Rect rest = panel_draw(canvas, panel, tr("Best moves"), "");
    bool has_line = rest.height >= LINE_FROM_ROWS;
    int rows = clamp(rest.height / 3 - has_line, BEST_ROWS_MIN, BEST_ROWS_MAX);
    draw_best_moves(canvas, (Rect){rest.x, rest.y, rest.width, rows}, view, scene);
    rest = rect_below(rest, rows);
    if (has_line) {
        panel_divide(canvas, rest, tr("Best line"));
        write_wrapped(canvas, (Rect){rest.x, rest.y + 1, rest.width, LINE_ROWS}, ALIGN_LEFT,
                      ROLE_TEXT, best_line(view, scene).text);
        rest = rect_below(rest, 1 + LINE_ROWS);
    }
    panel_divide(canvas, rest, line_name(play));
    draw_tree(canvas, rect_below(rest, 1), play, scene);
    return has_line;
}

/* Under a wide board. */
static void draw_band(Canvas *canvas, Rect band, const HostView *view, const Scene *scene)
{
    if (band.height < BAND_ROWS) {
        draw_strip(canvas, band, view->play, scene);
        return;
    }
    if (!view->practising) {
        Rect left = {band.x, band.y, band.width / 3, band.height};
        draw_best_moves(canvas, panel_draw(canvas, left, tr("Best moves"), ""), view, scene);
        band = rect_beyond(band, left.width + 1);
    }
    draw_tree(canvas, panel_draw(canvas, band, line_name(view->play), ""), view->play, scene);
}

static Message advice(const PlayScreen *screen, const HostView *view, const Scene *scene)
{
    const Play *play = view->play;
    if (*screen->remark.text.text)
        return screen->remark;
    if (scene->motion)
        return message(ROLE_TEXT, "");
    if (view->study)
        return message(ROLE_GOOD, coach_best(play->setup.game, scene, view->study).text);
    return message(ROLE_TEXT, commentary_move(play, play->now, scene->preferences).text);
}

static Message lower_message(const HostView *view, const Scene *scene, bool line_shown)
{
    const Game *game = view->play->setup.game;
    if (scene->motion && game->view->narrate)
        return message(ROLE_STRONG, game->view->narrate(scene).text);
    Phrase line = best_line(view, scene);
    if (line_shown || !*line.text)
        return message(ROLE_STRONG, commentary_status(view->play, scene).text);
    return message(ROLE_STRONG, phrase(tr("Best line: %s"), line.text).text);
}

static Phrase corner(const HostView *view)
{
    const Seats *seats = play_seats(view->play);
    if (view->practising)
        return phrase(tr("Against %s"), tr(seat_word(&seats->at[!seats_lone_person(seats)])));
    if (view->thinking)
        return phrase("%s", tr("Deepening..."));
    return phrase("%s", view->study && study_complete(view->study) ? tr("All proved") : "");
}

/* "Ani: 62%, depth 9..." while the search goes on. */
static Phrase chances_text(const HostView *view, const Worth *worth)
{
    int chance = worth_chance(worth);
    int mover = play_status(view->play).seat;
    const char *leader = seats_name(play_seats(view->play), chance >= CHANCE_EVEN ? mover : !mover);
    Phrase text = phrase(tr("%s: %d%%, depth %d"), leader, max(chance, CHANCE_WON - chance),
                         view->study->depth);
    bool is_round = view->play->setup.rounds > 1;
    if (value_outcome(worth->value) == OUTCOME_DRAW)
        text = phrase("%s", is_round ? tr("Proved: a drawn round") : tr("Proved: a draw"));
    else if (value_decided(worth->value))
        text = phrase(is_round ? tr("Proved: round won by %s") : tr("Proved: %s wins"), leader);
    phrase_add(&text, "%s", view->thinking ? "..." : "");
    return text;
}

/* The chances share the title's row, since the smallest window has no other to spare. */
static Frame open_with_chances(App *app, Canvas *canvas, const HostView *view, Phrase title)
{
    enum { BAR_MIN = 8, BAR_MAX = 40, GAPS = 4, WORDS_MIN = 26 };
    Worth worth = study_worth(view->study);
    Phrase words = chances_text(view, &worth);
    int room = canvas->size.width - GAPS - max(WORDS_MIN, text_width(canvas, words.text));
    if (room - text_width(canvas, title.text) < BAR_MIN)
        title = phrase("%s", tr("Analysis"));
    Frame frame = frame_open(app, canvas, title.text, "");
    int left = text_width(canvas, title.text);
    int width = clamp(room - left, BAR_MIN, BAR_MAX);
    Rect bar = {max(left, room - width) + GAPS - 1, 0, width, 1};
    int chance = worth_chance(&worth);
    chart_draw_bar(canvas, bar, play_status(view->play).seat == 0 ? chance : CHANCE_WON - chance,
                   value_decided(worth.value));
    write_line(canvas, rect_beyond((Rect){0, 0, canvas->size.width, 1}, bar.x + width + 1),
               ALIGN_LEFT, ROLE_TEXT, words.text);
    return frame;
}

void analysis_draw(void *self, Canvas *canvas)
{
    const PlayScreen *screen = self;
    HostView view = screen_view(self);
    const Game *game = screen_game(self);
    Scene scene = play_screen_scene(screen);
    Tag tags[MOVES_MAX] = {0};
    if (view.study && !scene.motion) {
        coach_tag_moves(view.study, tags);
        scene.tags = tags;
        scene.hint = view.study->at[0].move;
    }
    Phrase title = phrase(tr("Analysis: %s"), commentary_title(&view.play->setup).text);
    Frame frame = view.study && game_has_opponent(game) && !view.practising
                      ? open_with_chances(screen_app(self), canvas, &view, title)
                      : frame_open(screen_app(self), canvas, title.text, corner(&view).text);
    int rows = frame.body.height >= BAND_FROM_ROWS ? BAND_ROWS : STRIP_ROWS;
    Rect panel = frame_board(&frame, game, &scene, (Size){PANEL_WIDTH, rows});
    bool line_shown = false;
    if (game->view->wide)
        draw_band(canvas, panel, &view, &scene);
    else
        line_shown = draw_panel(canvas, panel, &view, &scene);
    Message upper = advice(screen, &view, &scene);
    upper.vital |= line_shown;
    Point words = frame_say(&frame, upper, lower_message(&view, &scene, line_shown));
    if (view.stage != STAGE_PERSON)
        canvas->caret = words;
}
