/* The analysis board: the play screen's board and cursor, on a host of its own. */
#include "notation/position.h"
#include "play_screen.h"

static void tick(void *self)
{
    play_screen_advance(self, screen_view(self).practising);
}

static void paste(void *self, const char *text)
{
    PlayScreen *screen = self;
    Play play;
    Phrase why;
    if (play_from_position(&screen_view(self).play->setup, text, &play, &why))
        host_begin_analysis(screen->host, play);
    else
        screen->remark = vital_message(ROLE_BAD, sentence(why.text).text);
}

static void click(void *self, Target target)
{
    if (target.kind == TARGET_ITEM)
        play_screen_act(self, (Action){ACTION_GO_TO, .ply = target.value / ANALYSIS_ITEM_MOVES,
                                       .move = (Move)(target.value % ANALYSIS_ITEM_MOVES)});
    else
        play_screen_click(self, target);
}

static const ScreenType ANALYSIS = {
    .size = sizeof(PlayScreen),
    .draw = analysis_draw,
    .tick = tick,
    .close = play_screen_close_host,
    .host = screen_host,
    .obey = play_screen_obey,
    .key = play_screen_key,
    .claims = play_screen_claims,
    .notes_now = play_screen_notes,
    .click = click,
    .paste = paste,
    .game = screen_game,
};

static PlayScreen *push_board(App *app, Host *host)
{
    for (Screen *below = app->top; below; below = below->below) {
        if (below->type == &ANALYSIS) /* one board at a time */
            screen_close(below);
    }
    return play_screen_push(app, &ANALYSIS, host);
}

void analysis_resume(App *app, const Entry *entry)
{
    Host *host = host_resume_analysis(app->host, entry, &app->notice);
    if (host)
        push_board(app, host);
}

void analysis_open(App *app, Play play, Move first)
{
    PlayScreen *screen = push_board(app, host_open_analysis(app->host, play));
    if (first != MOVE_NONE)
        play_screen_act(screen, (Action){ACTION_MOVE, .move = first});
}
