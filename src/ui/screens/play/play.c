#include "play_screen.h"

static void show_refusal(PlayScreen *screen, const Phrase *why)
{
    screen->remark = vital_message(ROLE_BAD, sentence(why->text).text);
    app_ring(screen_app(screen));
}

bool play_screen_act(PlayScreen *screen, Action action)
{
    Phrase why;
    bool done = host_act(screen_host(screen), action, &why);
    if (done)
        screen->remark.text.text[0] = '\0';
    else
        show_refusal(screen, &why);
    return done;
}

bool play_screen_may(PlayScreen *screen, ActionKind kind)
{
    Phrase why;
    bool allowed = host_allows(screen_host(screen), kind, &why);
    if (!allowed)
        show_refusal(screen, &why);
    return allowed;
}

bool play_screen_offers_lesson(const PlayScreen *screen)
{
    HostView view = screen_view(screen);
    return view.has_result && view.stage == STAGE_PERSON && !play_worth_keeping(view.play);
}

/* To the move that is pointed at, or else to wherever suits the position. */
static void place_cursor(PlayScreen *screen)
{
    HostView view = screen_view(screen);
    Move (*aim)(const State *, Move) = screen_game(screen)->view->aim;
    if (!aim || view.stage != STAGE_PERSON)
        return;
    if (view.pointed != MOVE_NONE)
        screen->selection.cursor = view.pointed;
    else
        screen->selection.cursor = aim(play_state(view.play), screen->selection.cursor);
}

static void forget_position(PlayScreen *screen)
{
    screen->selection.pending = K_NONE;
    screen->confetti_began = NEVER;
    place_cursor(screen);
}

static void hear(void *self, HostEvent event)
{
    PlayScreen *screen = self;
    App *app = screen_app(self);
    const Play *play = host_play(screen->host);
    switch (event) {
    case HOST_MOVED:
        if (!seats_is_person(play_seats(play), play_mover(play, play->now)) || play_over(play))
            app_ring(app);
        screen->remark.text.text[0] = '\0';
        forget_position(screen);
        break;
    case HOST_BEGUN:
        screen->remark.text.text[0] = '\0';
        forget_position(screen);
        break;
    case HOST_STEPPED: /* any remark is about that step */
        forget_position(screen);
        break;
    case HOST_TIP:
        if (screen_view(screen).tip->kind != TIP_EVERY_MOVE)
            place_cursor(screen);
        break;
    case HOST_TIME_LOW:
        app_ring(app);
        break;
    case HOST_VICTORY:
        screen->confetti_began = app->now;
        break;
    case HOST_GAME_OVER: /* which a clock can bring about, with no key */
        screen->remark.text.text[0] = '\0';
        break;
    case HOST_STUDIED:
    case HOST_ROUND_OVER:
    case HOST_SOLUTION:
    case HOST_NOTHING:
        break;
    }
}

void play_screen_advance(PlayScreen *screen, bool celebrates)
{
    App *app = screen_app(screen);
    host_set_speed(screen->host, app_speed(app));
    for (HostEvent event; (event = host_advance(screen->host, app->now)) != HOST_NOTHING;) {
        if (event != HOST_VICTORY || celebrates)
            hear(screen, event);
    }
    app_wake_at(app, host_deadline(screen->host));
    phrase_join(&app->notice, " ", host_take_notice(screen->host).text);
}

void play_screen_close_host(void *self)
{
    host_close(screen_host(self));
}

const KeyNote *play_screen_notes(const void *self)
{
    HostView view = screen_view(self);
    bool waits_its_turn = view.stage == STAGE_COMPUTER && play_has_people(view.play);
    if (view.board_hidden || (view.stage != STAGE_PERSON && !waits_its_turn))
        return NULL;
    return screen_game(self)->view->keys(play_state(view.play));
}

/* ---- Choosing a move, by key or by click ---- */

static void play_chosen(PlayScreen *screen, Action action)
{
    HostView view = screen_view(screen);
    if (view.stage == STAGE_HELD) {
        play_screen_act(screen, (Action){.kind = ACTION_GO_ON});
        return;
    }
    /* The cursor goes to a move that a lesson or a warning refuses too, as the words are of it. */
    bool legal = view.stage == STAGE_PERSON &&
                 rules_allow(play_rules(view.play), play_state(view.play), action.move);
    if ((play_screen_act(screen, action) || legal) && screen_game(screen)->view->aim)
        screen->selection.cursor = action.move;
}

/* A solitaire is steered at speed, so its letters come before the commands'. */
bool play_screen_claims(const void *self, Key key)
{
    const Game *game = screen_game(self);
    if (!game->view->steered)
        return false;
    Scene scene = app_scene(screen_app(self), game, play_state(host_play(screen_host(self))));
    return game->view->key(&scene, &(Selection){.cursor = MOVE_NONE}, key).used;
}

void play_screen_key(void *self, Key key)
{
    PlayScreen *screen = self;
    const View *view = screen_game(self)->view;
    bool spent = host_skip(screen_host(self));
    Scene scene = play_screen_scene(screen);
    Selection selection = screen->selection;
    if (selection.cursor == MOVE_NONE && view->aim)
        selection.cursor = view->aim(&scene.state, MOVE_NONE);
    Response response = view->key(&scene, &selection, key);
    /* A fast hand may press a key too many, and a refusal would hide what a lesson has to say. */
    HostView now = screen_view(self);
    bool overshot = now.stage == STAGE_OVER && (view->steered || *now.instruction.text);
    if (!response.used || overshot)
        return;

    /* On a board without sides, the cursor may be moved ahead of one's turn. */
    bool has_cursor = !view->sides || (!spent && screen_view(self).stage == STAGE_PERSON);
    if (response.move == MOVE_NONE && has_cursor) {
        screen->selection = selection;
        screen->remark = vital_message(ROLE_ACCENT, response.remark ? response.remark : "");
    } else if (response.move != MOVE_NONE && !spent) {
        screen->selection.pending = selection.pending;
        ActionKind kind = view->gesture ? ACTION_GESTURE : ACTION_MOVE;
        play_chosen(screen, (Action){.kind = kind, .move = response.move, .at_once = true});
    }
}

void play_screen_click(void *self, Target target)
{
    bool spent = host_skip(screen_host(self));
    if (!spent && (target.kind == TARGET_MOVE || screen_view(self).stage == STAGE_HELD))
        play_chosen(self, (Action){.kind = ACTION_GESTURE, .move = (Move)target.value});
}

static void paste(void *self, const char *text)
{
    (void)text;
    Phrase *notice = &screen_app(self)->notice;
    *notice = phrase("%s", tr("Pasted text is ignored here."));
    if (screen_game(self)->view->editor)
        phrase_join(notice, " ", tr("For a position, press p first."));
}

static const ScreenType PLAY = {
    .size = sizeof(PlayScreen),
    .draw = play_screen_draw,
    .hear = hear,
    .host = screen_host,
    .obey = play_screen_obey,
    .key = play_screen_key,
    .claims = play_screen_claims,
    .notes_now = play_screen_notes,
    .click = play_screen_click,
    .paste = paste,
    .game = screen_game,
};

PlayScreen *play_screen_push(App *app, const ScreenType *type, Host *host)
{
    PlayScreen *screen = app_push(app, type);
    screen->host = host;
    screen->selection.cursor = MOVE_NONE;
    forget_position(screen);
    return screen;
}

void play_open(App *app)
{
    play_screen_push(app, &PLAY, app->host);
}
