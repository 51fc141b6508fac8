/* A solve played again as it happened, by the times in its record. */
#include "../widgets/frame.h"
#include "../widgets/solve_panel.h"
#include "../widgets/widgets.h"
#include "coach/commentary.h"
#include "coach/solitaire.h"
#include "screens.h"

enum { PANEL_WIDTH = 18, FRAME = 50, LEAD_IN = 700 };

/* In percent of the real speed. */
static const int RATES[] = {25, 50, 100, 200, 400, 800};

enum { REAL_RATE = 2 };

typedef struct {
    Screen screen;
    Play play;
    int ply;
    Millis clock; /* the solve's; below 0 while the shuffle is shown before the first move */
    int rate;
    bool paused;
    Millis set_at, set_to; /* when the clock was last set, and to what */
} Replay;

static void set_clock(Replay *replay, Millis clock)
{
    replay->set_at = screen_app(replay)->now;
    replay->set_to = replay->clock = clock;
}

static void tick(void *self)
{
    Replay *replay = self;
    const Play *play = &replay->play;
    App *app = screen_app(self);
    if (replay->paused)
        return;
    Millis elapsed = (app->now - replay->set_at) * RATES[replay->rate] / 100;
    replay->clock = sooner(replay->set_to + elapsed, play->plies[play->now].elapsed);
    replay->ply = play_ply_at(play, replay->clock);
    replay->paused = replay->ply == play->now;
    if (replay->paused)
        return;
    Millis next_move = (play->plies[replay->ply + 1].elapsed - replay->clock) * 100;
    app_wake_at(app, app->now + sooner(FRAME, next_move / RATES[replay->rate] + 1));
}

static void go_to(Replay *replay, int ply)
{
    replay->paused = true;
    replay->ply = clamp(ply, 0, replay->play.now);
    set_clock(replay, replay->ply == 0 ? -LEAD_IN : replay->play.plies[replay->ply].elapsed);
}

static void pause_or_go(void *self)
{
    Replay *replay = self;
    bool was_paused = replay->paused;
    if (replay->ply == replay->play.now)
        go_to(replay, 0);
    set_clock(replay, replay->clock);
    replay->paused = !was_paused;
}

static void change_rate(Replay *replay, int step)
{
    set_clock(replay, replay->clock);
    replay->rate = clamp(replay->rate + step, 0, COUNT(RATES) - 1);
}

static void faster(void *self)
{
    change_rate(self, 1);
}

static void slower(void *self)
{
    change_rate(self, -1);
}

static void key(void *self, Key pressed)
{
    Replay *replay = self;
    int ply = replay->ply;
    if (ply_steer(&ply, replay->play.now, pressed))
        go_to(replay, ply);
}

static void draw(void *self, Canvas *canvas)
{
    const Replay *replay = self;
    App *app = screen_app(self);
    const Play *play = &replay->play;
    const Game *game = play->setup.game;
    Scene scene = commentary_scene(play, replay->ply, app_preferences(app, game));
    Frame frame = frame_open(app, canvas, phrase(tr("Replay: %s"), tr(game->view->title)).text,
                             phrase(tr("Speed %d%%"), RATES[replay->rate]).text);
    Rect panel = frame_board(&frame, game, &scene, (Size){PANEL_WIDTH, 0});
    solve_panel_draw(canvas, panel,
                     &(SolveFigures){.play = play,
                                     .ply = replay->ply,
                                     .elapsed = replay->clock > 0 ? replay->clock : 0});

    Splits splits = splits_of(play, replay->ply);
    Phrase split = splits.done > 0 ? split_summary(play, &splits, splits.done - 1) : (Phrase){""};
    bool solved = replay->ply == play->now && play_status(play).phase == PHASE_SOLVED;
    Phrase place =
        solved ? solve_summary(play) : phrase(tr("Move %d of %d."), replay->ply, play->now);
    frame_say(&frame, message(ROLE_GOOD, split.text), message(ROLE_STRONG, place.text));
}

static void close_replay(void *self)
{
    play_free(&((Replay *)self)->play);
}

static const Game *game_of(const void *self)
{
    return ((const Replay *)self)->play.setup.game;
}

static Offer when_running(const void *self)
{
    return offer_if(!((const Replay *)self)->paused, true);
}

static const Binding BINDINGS[] = {
    {' ', {N_("Space"), N_("pause"), N_("pause")}, pause_or_go, when_running},
    {' ', {N_("Space"), N_("play"), N_("play on, or again")}, pause_or_go, NULL},
    {'+', {"+", N_("faster"), N_("replay faster")}, faster, NULL},
    {'-', {"-", N_("slower"), N_("replay slower")}, slower, NULL},
    {0},
};

static const ScreenType REPLAY = {
    .size = sizeof(Replay),
    .draw = draw,
    .tick = tick,
    .close = close_replay,
    .bindings = BINDINGS,
    .key = key,
    .notes = PLY_NOTES,
    .game = game_of,
};

void replay_open(App *app, const Play *play)
{
    Replay *replay = app_push(app, &REPLAY);
    replay->play = play_copy(play);
    replay->rate = REAL_RATE;
    set_clock(replay, -LEAD_IN);
}
