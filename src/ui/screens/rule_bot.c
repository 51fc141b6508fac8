/* The rule bot's list, and which rule fires in each position of the game. */
#include "../widgets/frame.h"
#include "../widgets/widgets.h"
#include "coach/commentary.h"
#include "screens.h"

enum { PANEL_WIDTH = 24, NUMBER_WIDTH = 4 };

typedef struct {
    Screen screen;
    Play play; /* its own copy, which ends with a position that is not finished */
    int ply;
} RuleBotScreen;

static const RuleBot *bot_of(const RuleBotScreen *screen)
{
    return screen->play.setup.game->strategy->rule_bot;
}

static void draw_rules(Canvas *canvas, Rect rect, const RuleBot *bot, int fired)
{
    bool spaced = rect.height >= 3 * bot->count;
    for (int rule = 0; rule < bot->count && rect.height > 0; rule++) {
        Role ink = rule == fired ? ROLE_GOOD : ROLE_FAINT;
        if (rule == fired)
            canvas->caret = (Point){rect.x, rect.y};
        write_line(canvas, rect, ALIGN_LEFT, ink,
                   phrase("%c %d", rule == fired ? '>' : ' ', rule + 1).text);
        int rows = write_wrapped(canvas, rect_beyond(rect, NUMBER_WIDTH), ALIGN_LEFT, ink,
                                 tr(bot->rules[rule]));
        rect = rect_below(rect, spaced ? rows + 1 : rows);
    }
}

static void draw(void *self, Canvas *canvas)
{
    const RuleBotScreen *screen = self;
    App *app = screen_app(self);
    const Play *play = &screen->play;
    const Game *game = play->setup.game;
    Scene scene = commentary_scene(play, screen->ply, app_preferences(app, game));
    RuleBotChoice choice = bot_of(screen)->choose(&scene.state);
    scene.hint = choice.move;
    Frame frame =
        frame_open(app, canvas, tr("The rule bot"), phrase(tr("Move %d"), screen->ply + 1).text);
    Rect panel = frame_board(&frame, game, &scene, (Size){PANEL_WIDTH, 0});
    draw_rules(canvas, panel_draw(canvas, panel, tr("Its rules"), ""), bot_of(screen), choice.rule);
    frame_say(&frame,
              message(ROLE_FAINT, tr("It never looks ahead: the first rule that applies decides.")),
              message(ROLE_STRONG, commentary_rule(game, &scene).text));
}

static void key(void *self, Key pressed)
{
    RuleBotScreen *screen = self;
    ply_steer(&screen->ply, screen->play.now, pressed);
}

static const KeyNote NOTES[] = {{"←→", N_("other moves"), N_("the game's other positions")}, {0}};

static void close_screen(void *self)
{
    play_free(&((RuleBotScreen *)self)->play);
}

static const ScreenType RULE_BOT = {
    .size = sizeof(RuleBotScreen),
    .draw = draw,
    .close = close_screen,
    .key = key,
    .notes = NOTES,
};

void rule_bot_open(App *app)
{
    RuleBotScreen *screen = app_push(app, &RULE_BOT);
    screen->play = play_copy(host_play(app->host));
    screen->ply =
        commentary_rule_bot_moved(&screen->play) ? screen->play.now - 1 : screen->play.now;
}
