/* Stepping through a game, with a verdict on each move. The board shows the position before it. */
#include "../widgets/chart.h"
#include "../widgets/frame.h"
#include "../widgets/move_list.h"
#include "../widgets/widgets.h"
#include "challenge/course.h"
#include "coach/coach.h"
#include "coach/commentary.h"
#include "coach/solitaire.h"
#include "coach/summary.h"
#include "host/reviewer.h"
#include "screens.h"

enum {
    BARE_WIDTH = 18, /* of the side, where it has no room for frames */
    SIDE_WIDTH = 25,
    SIDE_CHART_ROWS = 11,
    WIDE_CHART_ROWS = 9,
    TALL = 30, /* from here on, the chart goes under everything */
    PAGE = 10,
};

typedef struct {
    Screen screen;
    Reviewer reviewer;
    int ply, first;
    Selection selection; /* of another move, which may take two keys */
    const char *remark;  /* untranslated, or NULL */
    bool telling_turn;   /* how the game turned, in the place of the verdict */

    /* In a solitaire: the stage that wasted most, which is told first and at the end. */
    Phrase waste;
    int waste_percent; /* how far the review had come when that was worked out */
    bool telling_waste;
} Review;

static const Game *game_of(const void *self)
{
    return ((const Review *)self)->reviewer.play.setup.game;
}

static Choices variant_of(const void *self)
{
    return ((const Review *)self)->reviewer.play.setup.variant;
}

static void tick(void *self)
{
    Review *review = self;
    Reviewer *reviewer = &review->reviewer;
    reviewer_update(reviewer, false);
    if (review->waste_percent != reviewer->percent)
        review->waste = waste_summary(&reviewer->play, reviewer->findings);
    review->waste_percent = reviewer->percent;
}

static void close_review(void *self)
{
    reviewer_close(&((Review *)self)->reviewer);
}

static void go_to(Review *review, int ply)
{
    review->ply = clamp(ply, 0, review->reviewer.play.now);
    review->remark = NULL;
    review->telling_turn = false;
    review->telling_waste = review->ply == review->reviewer.play.now;
}

static void analyse_with(Review *review, Move first)
{
    Play play = play_copy(&review->reviewer.play);
    play.now = review->ply;
    engine_stop(review->reviewer.engine, &review->reviewer); /* it goes on when next on top */
    analysis_open(screen_app(review), play, first);
}

static void analyse(void *self)
{
    analyse_with(self, MOVE_NONE);
}

/* The game's own move steps on. Any other asks "what if". */
static void try_move(Review *review, Move move)
{
    const Play *play = &review->reviewer.play;
    if (review->ply < play->now && play->plies[review->ply + 1].move == move)
        go_to(review, review->ply + 1);
    else if (rules_allow(play_rules(play), &play->plies[review->ply].state, move))
        analyse_with(review, move);
}

/* False unless the key is part of a move. The arrows and their letters step through the game. */
static bool take_move_key(Review *review, Key pressed)
{
    const Play *play = &review->reviewer.play;
    const Game *game = play->setup.game;
    Scene scene = commentary_scene(play, review->ply, app_preferences(screen_app(review), game));
    Point step;
    if (pressed >= K_UP || pressed == ' ')
        return false;
    Response response = game->view->key(&scene, &review->selection, pressed);
    if (review->selection.pending != K_NONE)
        return true;
    if (response.move == MOVE_NONE || key_direction(pressed, &step))
        return false;
    try_move(review, response.move);
    return true;
}

static void summarise(void *self)
{
    Review *review = self;
    review->telling_waste = false;
    summary_open(screen_app(self), &review->reviewer, &review->ply);
}

static void key(void *self, Key pressed)
{
    Review *review = self;
    int ply = review->ply;
    Point step;
    if (take_move_key(review, pressed))
        return;
    key_direction(pressed, &step);
    list_steer(&ply, review->reviewer.play.now + 1, PAGE, pressed);
    ply += pressed == ' ' ? 1 : step.x;
    if (ply > review->reviewer.play.now)
        summarise(self);
    else
        go_to(review, ply);
}

static void click(void *self, Target target)
{
    if (target.kind == TARGET_ITEM)
        go_to(self, target.value);
    else if (target.kind == TARGET_MOVE)
        try_move(self, (Move)target.value);
}

static void back(void *self)
{
    key(self, K_LEFT);
}

static void forward(void *self)
{
    key(self, K_RIGHT);
}

static void show_me(void *self)
{
    const Review *review = self;
    show_me_open(screen_app(self), &review->reviewer, review->ply);
}

static void turning_point(void *self)
{
    Review *review = self;
    Summary summary = summary_of_review(&review->reviewer.play, review->reviewer.findings);
    bool is_contest = game_has_opponent(game_of(self));
    if (summary.turning_point >= 0)
        go_to(review, summary.turning_point);
    else if (!is_contest && summary.moment_count > 0)
        go_to(review, summary.moments[0].ply);
    else
        review->telling_turn = true;
}

static void try_again(void *self)
{
    Review *review = self;
    const Play *play = &review->reviewer.play;
    App *app = screen_app(self);
    if (!review_has_move(play, review->ply) &&
        rules_finished(play_rules(play), &play->plies[review->ply].state)) {
        review->remark = N_("No move is left here. Step back to try again.");
        return;
    }
    host_begin(app->host, play_branch(play, review->ply));
}

static const Lesson *lesson_here(const Review *review)
{
    return lesson_for_mistake(&review->reviewer.play, review->reviewer.findings, review->ply);
}

void review_open_lesson(App *app, Reviewer *reviewer, int ply)
{
    const Play *play = &reviewer->play;
    const char *name = play_seats(play)->at[play_mover(play, ply + 1)].name;
    engine_stop(reviewer->engine, reviewer); /* it goes on when next on top */
    lesson_open(app, lesson_for_mistake(play, reviewer->findings, ply), *name ? name : NULL);
}

static void learn(void *self)
{
    Review *review = self;
    review_open_lesson(screen_app(self), &review->reviewer, review->ply);
}

static Mark mark_of(const Reviewer *reviewer, int ply)
{
    return chart_mark(&reviewer->play, reviewer->findings, ply);
}

static void draw_list(Review *review, Canvas *canvas, Rect rect, const Scene *scene)
{
    const Play *play = &review->reviewer.play;
    Point caret = canvas->caret;                               /* stays on the board */
    int ahead = min(play->now, review->ply + rect.height / 3); /* what follows stays in sight */
    review->first = list_scroll(review->first, ahead, play->now + 1, rect.height);
    review->first = list_scroll(review->first, review->ply, play->now + 1, rect.height);
    for (int ply = review->first; ply <= min(play->now, review->first + rect.height - 1); ply++) {
        Rect row = rect_row(rect, ply - review->first);
        bool selected = ply == review->ply;
        Role ink = selected ? ROLE_SELECTED : ROLE_TEXT;
        list_draw_row(canvas, row, ply == play->now ? tr("the end") : "", selected, ply);
        if (ply == play->now)
            continue;
        Mark mark = mark_of(&review->reviewer, ply);
        row = rect_beyond(row, 2);
        write_line(canvas, rect_inset(row, 1, 0), ALIGN_RIGHT, selected ? ink : mark.ink,
                   mark.sign);
        move_list_row(canvas, row, play, scene, ply + 1, ink);
    }
    canvas->caret = caret;
}

/* For a wide game: the moves on one row, with a mark at this one. */
static void draw_strip(Review *review, Canvas *canvas, Rect row, const Scene *scene)
{
    enum { ITEM_WIDTH = 5 };
    const Play *play = &review->reviewer.play;
    int room = row.width / ITEM_WIDTH;
    review->first =
        list_scroll(review->ply - room / 2, min(review->ply, play->now - 1), play->now, room);
    for (int ply = review->first; ply < min(play->now, review->first + room); ply++) {
        Rect item = {row.x + (ply - review->first) * ITEM_WIDTH, row.y, ITEM_WIDTH, 1};
        Phrase name =
            commentary_label(play, ply + 1, play->plies[ply + 1].move, scene->preferences);
        Mark mark = mark_of(&review->reviewer, ply);
        canvas_put(canvas, item.x, item.y, ply == review->ply ? '>' : ' ', ROLE_ACCENT);
        Rect used = write_line(canvas, rect_beyond(item, 1), ALIGN_LEFT,
                               role_of_seat(play_mover(play, ply + 1)), name.text);
        write_line(canvas, rect_beyond(item, 1 + used.width), ALIGN_LEFT, mark.ink, mark.sign);
        canvas_target(canvas, item, TARGET_ITEM, ply);
    }
}

static void draw_chart(const Review *review, Canvas *canvas, Rect rect)
{
    chart_draw(canvas, rect, &review->reviewer.play, review->reviewer.findings, review->ply);
}

/* For a wide game, under the board. */
static void draw_band(Review *review, Canvas *canvas, Rect band, const Scene *scene, bool charted)
{
    if (band.height > (charted ? 1 : 0)) {
        draw_strip(review, canvas, rect_row(band, 0), scene);
        band = rect_below(band, 1);
    }
    if (charted)
        draw_chart(review, canvas, band);
}

static void draw_side(Review *review, Canvas *canvas, Rect side, const Scene *scene, bool charted)
{
    enum { BARE_CHART_ROWS = 6 };
    bool framed = side.width >= SIDE_WIDTH && side.height > BOARD_MIN_HEIGHT;
    if (charted) {
        int rows = framed ? SIDE_CHART_ROWS : BARE_CHART_ROWS;
        draw_chart(review, canvas, (Rect){side.x, side.y, side.width, rows});
        side = rect_below(side, rows);
    }
    if (framed)
        side = rect_inset(panel_draw(canvas, side, tr("Moves"), ""), -1, 0);
    draw_list(review, canvas, side, scene);
}

/* The board, the moves and the chart, which is as wide as there is room. */
static void draw_body(Review *review, Frame *frame, const Scene *scene)
{
    enum { BAND_ROWS = 6, FRAMED_FROM = 76 };
    const Game *game = review->reviewer.play.setup.game;
    Rect body = frame->body;
    bool tall = body.height >= TALL;
    if (tall) {
        frame->body.height -= WIDE_CHART_ROWS;
        draw_chart(review, frame->canvas, rect_inset(rect_below(body, frame->body.height), 1, 0));
    }
    Size wanted = {body.width >= FRAMED_FROM ? SIDE_WIDTH : BARE_WIDTH, tall ? 1 : BAND_ROWS};
    Rect spare = frame_board(frame, game, scene, wanted);
    if (game->view->wide)
        draw_band(review, frame->canvas, (Rect){1, spare.y, body.width - 2, spare.height}, scene,
                  !tall);
    else /* the list has the body's whole height, however small the board */
        draw_side(review, frame->canvas, (Rect){spare.x, body.y, spare.width, frame->body.height},
                  scene, !tall);
    if (tall || !game->view->wide)
        frame->floor = body.y + body.height;
}

/* At the end: how it went, and the heart of the summary. */
static Message conclusion(const Reviewer *reviewer, const Scene *scene)
{
    const Play *play = &reviewer->play;
    Summary summary = summary_of_review(play, reviewer->findings);
    Message text = vital_message(ROLE_STRONG, play_over(play) ? commentary_status(play, scene).text
                                                              : tr("The game has come this far."));
    for (int seat = 0; seat < game_seats(play->setup.game); seat++)
        phrase_join(&text.text, " ", summary_accuracy_words(&summary, play, seat).text);
    phrase_join(&text.text, " ", summary_turn_words(&summary, play, reviewer->findings).text);
    phrase_join(&text.text, " ", summary_retry_words(&summary, play).text);
    return text;
}

static Message without_turning_point(const Reviewer *reviewer)
{
    Summary summary = summary_of_review(&reviewer->play, reviewer->findings);
    Phrase text = summary_turn_words(&summary, &reviewer->play, reviewer->findings);
    return vital_message(ROLE_ACCENT, *text.text ? text.text : tr("No mistake turned this game."));
}

static Message commentary(const Review *review, const Scene *scene, const Frame *frame)
{
    const Reviewer *reviewer = &review->reviewer;
    const Play *play = &reviewer->play;
    if (review->remark)
        return vital_message(ROLE_ACCENT, tr(review->remark));
    if (review->telling_turn)
        return without_turning_point(reviewer);
    if (review->ply == play->now)
        return conclusion(reviewer, scene);
    if (!review_has_move(play, review->ply))
        return vital_message(ROLE_STRONG, sentence(tr("the round is over")).text);
    if (!review_can_judge(play, reviewer->findings, review->ply))
        return vital_message(ROLE_FAINT, tr("Thinking..."));
    Message text =
        vital_message(ROLE_TEXT, coach_heading(play, reviewer->findings, review->ply).text);
    if (review_judge(play, reviewer->findings, review->ply).quality == QUALITY_BLUNDER)
        text.ink = ROLE_STRONG;
    phrase_join(&text.text, " ",
                coach_verdict(play, reviewer->findings, review->ply, scene->preferences).text);
    Phrase inviting = phrase("%s %s", text.text.text, tr("Press i for the lesson."));
    if (lesson_here(review) && frame_text_rows(frame, inviting.text) <= frame_message_rows(frame))
        text.text = inviting;
    return text;
}

Scene review_scene(const App *app, const Reviewer *reviewer, int ply)
{
    const Play *play = &reviewer->play;
    Scene scene = commentary_scene(play, ply, app_preferences(app, play->setup.game));
    if (!review_can_judge(play, reviewer->findings, ply))
        return scene;
    Judgement judgement = review_judge(play, reviewer->findings, ply);
    Idea idea = coach_idea(play, reviewer->findings, ply);
    scene.marked = idea_marks(&idea);
    scene.cursor = judgement.played.move;
    scene.hint = judgement.quality > QUALITY_GOOD ? judgement.best.move : MOVE_NONE;
    return scene;
}

static void draw(void *self, Canvas *canvas)
{
    Review *review = self;
    App *app = screen_app(self);
    const Reviewer *reviewer = &review->reviewer;
    const Play *play = &reviewer->play;
    Scene scene = review_scene(app, reviewer, review->ply);
    Phrase title = phrase(tr("Review: %s"), tr(play->setup.game->view->title));
    Phrase corner = reviewer->percent < 100 ? phrase(tr("Checking %d%%"), reviewer->percent)
                                            : phrase("%s", tr("[ ] played   * better"));
    Frame frame = frame_open(app, canvas, title.text, corner.text);
    bool has_spare_row = !play->setup.game->view->wide && frame.body.height > BOARD_MIN_HEIGHT;
    if (frame.body.height >= TALL || has_spare_row)
        frame.body.height--; /* for a long verdict */
    Size low = {frame.body.width, BOARD_MIN_HEIGHT - 2};
    if (frame.body.height == BOARD_MIN_HEIGHT &&
        play->setup.game->view->measure(&scene.state, low).height <= low.height)
        frame.body.height = low.height; /* which would else cover the nearest cells */
    draw_body(review, &frame, &scene);
    Message verdict = commentary(review, &scene, &frame);
    if (review->telling_waste && *review->waste.text && !review->remark && !review->telling_turn)
        frame_say(&frame, vital_message(ROLE_ACCENT, review->waste.text), verdict);
    else
        frame_say(&frame, verdict, message(ROLE_TEXT, ""));
}

static void replay(void *self)
{
    replay_open(screen_app(self), &((const Review *)self)->reviewer.play);
}

static Offer with_times(const void *self)
{
    const Play *play = &((const Review *)self)->reviewer.play;
    return offer_if(game_is_timed(play->setup.game) && play->plies[play->now].elapsed > 0, true);
}

static Offer at_end(const void *self)
{
    const Review *review = self;
    return offer_if(review->ply == review->reviewer.play.now, true);
}

static Offer at_move(const void *self)
{
    const Review *review = self;
    const Reviewer *reviewer = &review->reviewer;
    return offer_if(review_can_judge(&reviewer->play, reviewer->findings, review->ply), true);
}

static Offer with_lesson(const void *self)
{
    return offer_if(lesson_here(self) != NULL, true);
}

static const Binding BINDINGS[] = {
    {K_RIGHT, {"→", N_("summary"), N_("the summary")}, summarise, at_end},
    {K_RIGHT, {"→", N_("next"), N_("the next move; End, the last")}, forward, NULL},
    {K_LEFT, {"←", NULL, N_("the one before; Home, the first")}, back, NULL},
    {'i', {"i", N_("lesson"), N_("the lesson on this mistake")}, learn, with_lesson},
    {'t', {"t", N_("turning point"), N_("go to the turning point")}, turning_point, NULL},
    {'m', {"m", N_("show me"), N_("play out what follows from this move")}, show_me, at_move},
    {K_ENTER, {"Enter", N_("try again"), N_("try again from here")}, try_again, NULL},
    {'z', {"z", N_("analyse"), N_("analyse from here; or just play another move")}, analyse, NULL},
    {'e', {"e", N_("replay"), N_("replay the solve as it happened")}, replay, with_times},
    {'s', {"s", NULL, N_("the summary")}, summarise, NULL},
    {0},
};

static const ScreenType REVIEW = {
    .size = sizeof(Review),
    .draw = draw,
    .coaches = true,
    .tick = tick,
    .close = close_review,
    .bindings = BINDINGS,
    .key = key,
    .click = click,
    .game = game_of,
    .variant = variant_of,
    .scrolls = true,
};

void review_open(App *app, const Play *play)
{
    Review *review = app_push(app, &REVIEW);
    review->ply = min(play->dealt, play->now);
    review->waste_percent = -1;
    review->telling_waste = true;
    reviewer_open(&review->reviewer, host_engine(app->host), play);
    review->reviewer.deepens = true;
    review->reviewer.play.setup.time = host_thinking_time(app->host, play);
}
