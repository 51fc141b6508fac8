/* The play screen's picture and its words. */
#include "../../widgets/move_list.h"
#include "../../widgets/ornaments.h"
#include "coach/coach.h"
#include "coach/commentary.h"
#include "coach/solitaire.h"
#include "play_screen.h"

enum { MOVES_TOLD_MAX = 4, INSTRUCTION_ROWS = 2 };

Scene play_screen_scene(const PlayScreen *screen)
{
    HostView view = screen_view(screen);
    const Game *game = screen_game(screen);
    Scene scene = host_scene(screen_host(screen), app_preferences(screen_app(screen), game));
    bool waiting = view.stage == STAGE_COMPUTER && play_has_people(view.play) && !game->view->sides;
    if (view.stage == STAGE_PERSON || waiting)
        scene.cursor = screen->selection.cursor;
    return scene;
}

static Phrase solve_figures(const Play *play, const Canvas *canvas, const char *title)
{
    Phrase clock =
        play_over(play) ? format_time(play->elapsed) : format_running_time(play->elapsed);
    Phrase figures = phrase(tr("Moves %d   Time %s"), play->now, clock.text);
    return frame_corner_fits(canvas, title, figures.text) ? figures : (Phrase){""};
}

static Phrase corner(const HostView *view, const Canvas *canvas, const char *title)
{
    const Play *play = view->play;
    if (*view->progress.text)
        return view->progress;
    if (game_is_timed(play->setup.game))
        return solve_figures(play, canvas, title);

    Score score = view->scoreboard.score;
    Phrase round = commentary_round(play);
    if (!*round.text && play_rules(play)->margin) /* lest it be taken for the points */
        round = phrase("%s:", tr("Games"));
    Phrase whole = round;
    const char *gap = play->setup.rounds > 1 ? "   " : " ";
    phrase_join(&whole, gap, commentary_score(&view->scoreboard.seats, score).text);
    if (frame_corner_fits(canvas, title, whole.text))
        return whole;
    Phrase bare = phrase("%d - %d", score.won[0], score.won[1]);
    Phrase brief = round;
    phrase_join(&brief, gap, bare.text);
    if (frame_corner_fits(canvas, title, brief.text))
        return brief;
    return play->setup.rounds > 1 ? round : bare;
}

/* The last move and, while they fit, those before it back to a person's. */
static Phrase recent_moves(const Play *play, const Scene *scene, const Frame *frame)
{
    int rows = frame_message_rows(frame) - 1;
    Phrase told = commentary_move(play, play->now, scene->preferences);
    for (int ply = play->now; ply > max(1, play->now - MOVES_TOLD_MAX); ply--) {
        if (seats_is_person(play_seats(play), play_mover(play, ply)) || !play_has_people(play))
            break;
        if (play->plies[ply].move == MOVE_NEXT_ROUND) /* what came before is of the last round */
            break;
        if (play_is_told_later(play, ply - 1))
            break;
        Phrase longer = commentary_move(play, ply - 1, scene->preferences);
        phrase_join(&longer, " ", told.text);
        if (frame_text_rows(frame, longer.text) > min(rows, 2))
            break;
        told = longer;
    }
    return told;
}

static Message solution_ahead(const HostView *view, const Scene *scene, int width)
{
    const Game *game = view->play->setup.game;
    const Solution *solution = view->solution;
    Scene ahead = *scene;
    Message text = message(ROLE_STRONG,
                           phrase(tr("%d to go:"), solution->length - view->solution_played).text);
    int room = width - (int)strlen("  ...");
    for (int i = view->solution_played; i < solution->length; i++) {
        Phrase name = game_label(game, &ahead, solution->moves[i]);
        bool fits = (int)(strlen(text.text.text) + strlen(name.text)) < room;
        phrase_add(&text.text, fits ? " %s" : "...", name.text);
        if (!fits)
            break;
        game->rules->apply(&ahead.state, solution->moves[i], NULL);
    }
    return text;
}

static Message result_banner(const Play *play, const Scene *scene)
{
    bool solved = play_status(play).phase == PHASE_SOLVED;
    Phrase result = solved ? solve_summary(play) : commentary_status(play, scene);
    if (play_person_won(play))
        return message(ROLE_WIN, phrase("★  %s  ★", result.text).text);
    bool lost = play_over(play) && play_status(play).phase == PHASE_WON && play_has_people(play);
    return message(lost ? ROLE_LOSS : ROLE_DRAW, result.text);
}

static Message opening_banner(const Play *play)
{
    return message(ROLE_KEY, phrase(tr("%s  against  %s"), seats_title(play_seats(play), 0).text,
                                    seats_title(play_seats(play), 1).text)
                                 .text);
}

/* The lower message: how things stand. */
static Message lower_message(const HostView *view, const Scene *scene, int width)
{
    const Play *play = view->play;
    const Game *game = play->setup.game;
    if (view->stage == STAGE_SOLUTION)
        return solution_ahead(view, scene, width);
    if (scene->motion && game->view->narrate)
        return message(ROLE_STRONG, game->view->narrate(scene).text);
    if (scene->motion && view->stage == STAGE_OVER && !game->view->steered)
        return message(ROLE_STRONG, ""); /* the last move is yet to land */
    if (*view->task.text)
        return message(play_person_won(play) ? ROLE_WIN : ROLE_DRAW, view->task.text);
    if (view->paused && view->stage != STAGE_OVER)
        return message(ROLE_STRONG, tr("Paused."));
    if (play_status(play).phase == PHASE_TURN)
        return message(ROLE_STRONG, commentary_status(play, scene).text);
    return result_banner(play, scene);
}

static bool is_newcomer(App *app, const Play *play)
{
    const Seats *seats = play_seats(play);
    const char *name = seats_first_person_name(seats);
    const GameStatistics *results =
        &app_statistics(app, name)->games[catalog_index(play->setup.game)];
    return app->counted && results->by_anyone == 0;
}

/* The upper message: what has just happened, or was asked for. */
static Message news(const PlayScreen *screen, const HostView *view, const Scene *scene,
                    const Frame *frame)
{
    const Play *play = view->play;
    const Game *game = play->setup.game;
    if (*screen->remark.text.text)
        return screen->remark;
    if (view->thinking)
        return vital_message(ROLE_FAINT, tr("Thinking..."));
    if (view->tip->kind == TIP_BEST_MOVE)
        return vital_message(ROLE_GOOD, coach_tip(game, scene, &view->tip->study).text);
    if (view->tip->kind == TIP_EVERY_MOVE)
        return vital_message(ROLE_GOOD, coach_legend(game, &view->tip->study).text);
    if (view->solver && (value_exact(view->solution->value) || !value_exact(view->shortest)))
        return message(ROLE_GOOD, solution_summary(view->solver, view->solution).text);
    if (*view->new_bests) {
        Message best = message(ROLE_SELECTED, view->new_bests);
        phrase_join(&best.text, " ", view->ratings);
        return best;
    }
    if (*view->ratings) {
        Phrase ending = game_seeks_shortest(game)
                            ? coach_shortest(play, view->shortest)
                            : commentary_move(play, play->now, scene->preferences);
        phrase_join(&ending, " ", view->ratings);
        bool fits = frame_text_rows(frame, ending.text) == 1;
        return message(ROLE_TEXT, fits || game_seeks_shortest(game) ? ending.text : view->ratings);
    }
    if (scene->motion && game->view->narrate)
        return message(ROLE_FAINT, tr("Any move key skips to the end."));
    if (*view->instruction.text)
        return vital_message(ROLE_GOOD, view->instruction.text);
    if (play->now == 0 && play_screen_offers_lesson(screen) &&
        is_newcomer(screen_app(screen), play))
        return message(ROLE_GOOD, tr("New to this game? Press i for a short lesson."));
    if (game_seeks_shortest(game))
        return message(ROLE_GOOD, coach_shortest(play, view->shortest).text);
    if (play->now == 0 && view->stage != STAGE_OVER)
        return opening_banner(play);
    Message told = message(ROLE_TEXT, recent_moves(play, scene, frame).text);
    told.vital = play->plies[play->now].move == MOVE_NEXT_ROUND; /* it may explain new rules */
    return told;
}

static void draw_pause(const Frame *frame)
{
    write_wrapped(frame->canvas, rect_below(rect_inset(frame->body, 1, 0), frame->body.height / 2),
                  ALIGN_CENTRE, ROLE_FAINT, tr("The board is hidden while the clock is stopped."));
    frame->canvas->caret = frame_say(frame, message(ROLE_TEXT, ""),
                                     message(ROLE_STRONG, tr("Paused. Press p to go on.")));
}

/* Messages get more rows in a lesson and, as far as the board can spare them, in the lowest window.
 * A wide board lies flat there, and any other keeps its size. */
static int body_rows(Rect body, const HostView *view, const Scene *scene)
{
    const Game *game = view->play->setup.game;
    int fewer = body.height - INSTRUCTION_ROWS;
    if (*view->progress.text && (fewer > BOARD_MIN_HEIGHT || game_is_timed(game)))
        return fewer;
    if (body.height > BOARD_MIN_HEIGHT)
        return body.height;
    Size room = {body.width, game->view->wide ? fewer : body.height};
    return max(fewer, game->view->measure(&scene->state, room).height);
}

void play_screen_draw(void *self, Canvas *canvas)
{
    const PlayScreen *screen = self;
    App *app = screen_app(self);
    HostView view = screen_view(self);
    const Play *play = view.play;
    Scene scene = play_screen_scene(screen);
    Tag tags[MOVES_MAX] = {0};
    if (view.tip->kind == TIP_EVERY_MOVE) {
        coach_tag_moves(&view.tip->study, tags);
        scene.tags = tags;
    }
    Phrase title = host_title(screen->host);
    /* A wide board has no side for the clocks. */
    bool clocks_on_top =
        seats_have_clock(play_seats(play)) && (play->setup.game->view->wide || view.board_hidden);
    Frame frame = clocks_on_top
                      ? play_clocks_open_frame(app, canvas, &view, title)
                      : frame_open(app, canvas, title.text, corner(&view, canvas, title.text).text);
    play_clocks_wake(app, &view);
    if (view.board_hidden) {
        draw_pause(&frame);
        return;
    }
    frame.body.height = body_rows(frame.body, &view, &scene);
    Rect side = frame_board(&frame, play->setup.game, &scene, play_side_size(frame.body));
    if (play->setup.rounds > 1 && !scene.motion && rules_finished(play_rules(play), &scene.state))
        move_list_rounds(canvas, frame.board, play);
    side = rect_below(side, max(0, frame.body.y - side.y));
    play_side_draw(screen, canvas, side, &scene);
    Rect sky = frame.body;
    if (game_is_timed(play->setup.game)) /* whose figures are wanted at once */
        sky.width = side.x - 1;
    confetti_draw(app, canvas, sky, screen->confetti_began);
    if (game_is_timed(play->setup.game) && play_timer_runs(play))
        app_wake_at(app, app->now + TENTH - play->elapsed % TENTH);

    Point words = frame_say(&frame, news(screen, &view, &scene, &frame),
                            lower_message(&view, &scene, canvas->size.width));
    if (view.stage == STAGE_OVER || view.stage == STAGE_HELD ||
        (view.motion && play->setup.game->view->narrate))
        canvas->caret = words;
}
