/* "Show me": a refutation, played out on the board. */
#include "../widgets/frame.h"
#include "../widgets/widgets.h"
#include "coach/commentary.h"
#include "host/refutation.h"
#include "screens.h"

enum { FIRST_REST = 1800, REST = 1100 };

typedef struct {
    Screen screen;
    Refutation refutation;
    Scene start; /* to draw while the line is being worked out */
    const Game *game;
    bool ready, paused;
    int ply;
    Motion motion;
    Millis rest_until;
} ShowMe;

static bool is_at_end(const ShowMe *show)
{
    return show->ready && show->ply == show->refutation.play.now;
}

static void go_to(ShowMe *show, int ply)
{
    show->ply = clamp(ply, show->refutation.first, show->refutation.play.now);
    motion_finish(&show->motion);
    bool is_first = show->ply == show->refutation.first;
    show->rest_until = screen_app(show)->now + (is_first ? FIRST_REST : REST);
}

static void play_next(ShowMe *show)
{
    const Play *play = &show->refutation.play;
    const View *view = show->game->view;
    Motion *motion = &show->motion;
    motion->before = play->plies[show->ply].state;
    go_to(show, show->ply + 1);
    motion->trace.count = 0;
    play_trace(play, show->ply, &motion->trace);
    motion->allowance = view->allowance ? view->allowance(&motion->before, 0) : 0;
    motion_start(motion, screen_app(show)->now);
}

static void tick(void *self)
{
    ShowMe *show = self;
    App *app = screen_app(self);
    if (!show->ready && !refutation_update(&show->refutation, false))
        return;
    if (!show->ready)
        go_to(show, show->refutation.first);
    show->ready = true;

    bool goes_on = !show->paused && !is_at_end(show);
    if (goes_on && !motion_running(&show->motion) && app->now >= show->rest_until)
        play_next(show);
    if (motion_running(&show->motion)) {
        app_wake_at(
            app, motion_advance(&show->motion, show->game->view->beat, app_speed(app), app->now));
        show->rest_until = app->now + REST;
    }
    if (!show->paused && !is_at_end(show))
        app_wake_at(app, show->rest_until);
}

static void pause_or_go(void *self)
{
    ShowMe *show = self;
    if (is_at_end(show)) {
        go_to(show, show->refutation.first);
        show->paused = false;
    } else {
        show->paused = !show->paused;
    }
}

static void key(void *self, Key pressed)
{
    ShowMe *show = self;
    int ply = show->ply;
    if (!show->ready || !ply_steer(&ply, show->refutation.play.now, pressed))
        return;
    go_to(show, ply);
    show->paused = true;
}

static Scene scene_of(const ShowMe *show)
{
    const Play *play = &show->refutation.play;
    if (!show->ready)
        return show->start;
    Scene scene = commentary_scene(play, show->ply, show->start.preferences);
    scene.motion = motion_running(&show->motion) ? &show->motion : NULL;
    if (show->ply == show->refutation.first) {
        scene.cursor = play->plies[show->ply + 1].move;
        scene.marked = show->refutation.places;
    }
    return scene;
}

static void say(const ShowMe *show, const Frame *frame, const Scene *scene)
{
    const Refutation *refutation = &show->refutation;
    Phrase told = phrase("%s", tr("Thinking..."));
    Phrase ending = {""};
    if (scene->motion && show->game->view->narrate)
        told = show->game->view->narrate(scene);
    else if (show->ready && show->ply == refutation->first)
        told = refutation_opening(refutation, scene->preferences);
    else if (show->ready)
        told = commentary_move(&refutation->play, show->ply, scene->preferences);
    if (is_at_end(show) && !scene->motion)
        ending = refutation_ending(refutation, scene->preferences);
    frame_say(frame, vital_message(ROLE_TEXT, told.text), message(ROLE_STRONG, ending.text));
}

static void draw(void *self, Canvas *canvas)
{
    const ShowMe *show = self;
    int first = show->refutation.first;
    Scene scene = scene_of(show);
    Phrase corner = {""};
    if (show->ready)
        corner = phrase(tr("%d of %d"), show->ply - first, show->refutation.play.now - first);
    Frame frame = frame_open(screen_app(self), canvas, tr("Show me"), corner.text);
    Rect board = game_draw(show->game, canvas, frame.body, &scene);
    frame.floor = board.y + board.height;
    say(show, &frame, &scene);
}

static void close_show(void *self)
{
    refutation_close(&((ShowMe *)self)->refutation);
}

static const Game *game_of(const void *self)
{
    return ((const ShowMe *)self)->game;
}

static Offer when_running(const void *self)
{
    const ShowMe *show = self;
    return offer_if(!show->paused && !is_at_end(show), true);
}

static const Binding BINDINGS[] = {
    {' ', {N_("Space"), N_("pause"), N_("pause")}, pause_or_go, when_running},
    {' ', {N_("Space"), N_("play"), N_("play on, or again")}, pause_or_go, NULL},
    {0},
};

static const ScreenType SHOW_ME = {
    .size = sizeof(ShowMe),
    .draw = draw,
    .tick = tick,
    .close = close_show,
    .bindings = BINDINGS,
    .key = key,
    .notes = PLY_NOTES,
    .game = game_of,
};

void show_me_open(App *app, const Reviewer *reviewer, int ply)
{
    const Play *play = &reviewer->play;
    ShowMe *show = app_push(app, &SHOW_ME);
    show->game = play->setup.game;
    show->start = commentary_scene(play, ply, app_preferences(app, show->game));
    refutation_open(&show->refutation, reviewer->engine, play, reviewer->findings, ply);
}
