#include "app.h"

#include <stdlib.h>

#include "base/memory.h"
#include "controls.h"
#include "render/canvas.h"
#include "store/backlog.h"

void app_open(App *app, Host *host, const Settings *settings)
{
    *app = (App){.host = host, .settings = *settings};
    host_set_speed(host, app_speed(app));
    host_set_warnings(host, settings->general[SETTING_WARNINGS] != 0);
}

static void free_closed(App *app)
{
    for (Screen **link = &app->top; *link;) {
        Screen *screen = *link;
        if (!screen->closed) {
            link = &screen->below;
            continue;
        }
        *link = screen->below;
        if (screen->type->close)
            screen->type->close(screen);
        if (app->revealed == screen)
            app->revealed = NULL;
        if (app->quit_question == screen)
            app->quit_question = NULL;
        free(screen);
    }
}

void app_close(App *app)
{
    for (Screen *screen = app->top; screen; screen = screen->below)
        screen_close(screen);
    free_closed(app);
    canvas_free(&app->canvas);
}

static void help(void *self)
{
    screen_app(self)->open_help(self);
}

void app_quit(App *app)
{
    Phrase why;
    app->quitting = host_save_all(app->host, &why);
    if (app->quitting || app->quit_question)
        return;
    app->ask_to_quit(app->top, why.text);
    app->quit_question = app->top;
}

static void quit(void *self)
{
    app_quit(screen_app(self));
}

static void look_up(void *self)
{
    screen_app(self)->open_glossary(self);
}

/* The footer has it while the coach is speaking. */
static Offer in_game(const void *self)
{
    const ScreenType *type = ((const Screen *)self)->type;
    if (!type->host)
        return offer_if(type->game != NULL, type->coaches);
    HostView view = host_view(type->host(self));
    return offer_if(true, type->coaches || view.tip->kind != TIP_NONE || view.tone != NEWS_PLAIN);
}

static void read_more(void *self)
{
    App *app = screen_app(self);
    app->show_text(self, app->cut_message.text);
}

/* The message itself points to the key, so the footer need not. */
static Offer if_cut(const void *self)
{
    return offer_if(*screen_app(self)->cut_message.text && !((const Screen *)self)->type->overlay,
                    false);
}

static Offer if_typing(const void *self)
{
    return offer_if(true, screen_typing(self));
}

static Offer above_menu(const void *self)
{
    return offer_if(((const Screen *)self)->below != NULL, true);
}

static const Binding EVERYWHERE[] = {
    {'/', {"/", N_("words"), N_("what the coach's words mean")}, look_up, in_game},
    {KEY_MORE, {">", N_("more"), N_("read the whole message")}, read_more, if_cut},
    {'?', {"?", N_("help"), N_("rules and keys; also F1")}, help, NULL},
    {K_F1, {"F1", N_("help"), NULL}, help, if_typing},
    {K_ESCAPE, {"Esc", N_("back"), N_("go back")}, screen_close, above_menu},
    {'q', {"q", N_("quit"), N_("save and quit")}, quit, NULL},
    {0},
};

void *app_push(App *app, const ScreenType *type)
{
    Screen *screen = allocate(1, type->size);
    *screen = (Screen){.type = type, .app = app, .common_bindings = EVERYWHERE, .below = app->top};
    app->top = screen;
    return screen;
}

void app_unwind(App *app)
{
    for (Screen *screen = app->top; screen->below; screen = screen->below)
        screen_close(screen);
}

void app_wake_at(App *app, Millis time)
{
    app->wake = sooner(app->wake, time);
}

void app_ring(App *app)
{
    app->ringing = app->settings.general[SETTING_BELL] != 0;
}

static void load_theme(App *app)
{
    theme_load(&app->theme, settings_name(&app->settings, SETTING_THEME), app->display.colours,
               app->display.background);
}

void app_change_settings(App *app, const Settings *settings)
{
    Settings before = app->settings;
    Phrase why;
    app->settings = *settings;
    load_theme(app);
    host_set_speed(app->host, app_speed(app));
    host_set_warnings(app->host, app->settings.general[SETTING_WARNINGS] != 0);
    if (before.general[SETTING_LANG] != settings->general[SETTING_LANG])
        settings_use_language(settings);
    const Folders *folders = host_folders(app->host);
    bool was_told = folders && folders->backlog->settings;
    if (folders && !settings_store(folders, &before, settings, &why) && !was_told)
        app->notice = phrase(tr("Settings apply for now, but cannot be kept. %s"), why.text);
}

const Statistics *app_statistics(App *app, const char *name)
{
    if (strcmp(name, app->counted_for) != 0)
        app->counted = false;
    if (!app->started) {
        app_wake_at(app, app->now);
    } else if (!app->counted && host_folders(app->host)) {
        History history = history_load(host_folders(app->host));
        app->statistics = statistics_of_person(&history, name);
        text_copy_printable(app->counted_for, NAME_SIZE, name);
        app->counted = true;
        history_free(&history);
    }
    return &app->statistics;
}

Scene app_scene(const App *app, const Game *game, const State *state)
{
    Scene scene = game_scene(game, state);
    scene.preferences = app_preferences(app, game);
    return scene;
}

/* Commands work with or without Shift. */
static Key command_key(Key key)
{
    if (key >= 'A' && key <= 'Z')
        return key - 'A' + 'a';
    return key == '=' ? '+' : key;
}

void app_press(App *app, Key key)
{
    Screen *screen = app->top;
    while (screen->closed)
        screen = screen->below;
    if (!screen_typing(screen) && !screen_claims(screen, key))
        key = command_key(key);
    if (!controls_obey(screen, key) && screen->type->key)
        screen->type->key(screen, key);
}

static void click(App *app, Point at)
{
    const Cell *cell = canvas_cell(&app->canvas, at.x, at.y);
    Target target = cell ? cell->target : (Target){TARGET_NONE, 0};
    if (target.kind == TARGET_KEY)
        app_press(app, (Key)target.value);
    else if (app->top->type->click)
        app->top->type->click(app->top, target);
}

/* A paste is text, and never keys. A text field takes its first line. */
static void paste(App *app, Event event)
{
    Screen *screen = app->top;
    if (event.partial) {
        app->notice = phrase("%s", tr("That paste was too long, and is ignored."));
    } else if (screen->type->paste) {
        screen->type->paste(screen, event.text);
    } else if (screen_typing(screen)) {
        const char *start = event.text + strspn(event.text, "\n");
        Phrase line = {""};
        text_copy_printable(line.text, sizeof line.text,
                            phrase("%.*s", (int)strcspn(start, "\n"), start).text);
        for (const char *rest = line.text; *rest;)
            screen->type->key(screen, utf8_take(&rest));
    } else {
        app->notice = phrase("%s", tr("Pasted text is ignored here."));
    }
}

static void handle(App *app, Event event)
{
    if (event.kind == EVENT_KEY || event.kind == EVENT_CLICK || event.kind == EVENT_PASTE)
        app->notice.text[0] = '\0';
    if (event.kind == EVENT_CLICK)
        click(app, event.at);
    else if (event.kind == EVENT_PASTE)
        paste(app, event);
    else if (event.kind == EVENT_KEY || (event.kind == EVENT_WHEEL && app->top->type->scrolls))
        app_press(app, event.key);
}

/* Time passes in the host whichever screen is on top. False if nothing happened. */
static bool advance_host(App *app)
{
    HostEvent event = host_advance(app->host, app->now);
    if (event == HOST_GAME_OVER)
        app->counted = false;
    for (Screen *screen = app->top; screen && event != HOST_NOTHING; screen = screen->below) {
        if (!screen->closed && screen->type->hear)
            screen->type->hear(screen, event);
    }
    return event != HOST_NOTHING;
}

/* False if that put another screen on top. */
static bool tick_top(App *app)
{
    Screen *screen = app->top;
    if (app->revealed != screen && screen->type->reveal)
        screen->type->reveal(screen);
    app->revealed = screen;
    if (screen->type->tick)
        screen->type->tick(screen);
    return app->top == screen && !screen->closed;
}

/* Brings the host and the top screen up to the present. Each may give the other more to do. */
static void tick(App *app)
{
    app->wake = NEVER;
    for (bool settled = false; !settled;) {
        while (advance_host(app))
            continue;
        free_closed(app);
        settled = tick_top(app) && !advance_host(app);
    }
    app_wake_at(app, host_deadline(app->host));
    phrase_join(&app->notice, " ", host_take_notice(app->host).text);
}

static void draw_screen(Screen *screen, Canvas *canvas)
{
    if (screen->type->overlay) {
        draw_screen(screen->below, canvas);
        canvas_target(canvas, canvas->clip, TARGET_NONE, 0);
    }
    screen->type->draw(screen, canvas);
}

/* Trouble with files and the like, above the footer. */
static void draw_notice(Canvas *canvas, const char *text)
{
    Size size = canvas->size;
    if (!*text)
        return;
    int rows = clamp(text_height(canvas, size.width - 2, text), 2, size.height / 2);
    Rect rect = {0, size.height - 1 - rows, size.width, rows};
    canvas_paint(canvas, rect, ROLE_TEXT);
    write_wrapped(canvas, rect_inset(rect, 1, 0), ALIGN_LEFT, ROLE_BAD, text);
}

static void draw_too_small(Canvas *canvas)
{
    Size size = canvas->size;
    Phrase text = phrase(tr("Papan needs %dx%d, and this window is %dx%d. Enlarge it, or press q."),
                         WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT, size.width, size.height);
    size.height = min(size.height, text_height(canvas, size.width, text.text));
    write_wrapped(canvas, rect_centre(canvas->clip, size), ALIGN_CENTRE, ROLE_TEXT, text.text);
}

static bool fits(Size size)
{
    return size.width >= WINDOW_MIN_WIDTH && size.height >= WINDOW_MIN_HEIGHT;
}

static void draw(App *app)
{
    Canvas *canvas = &app->canvas;
    canvas_begin(canvas, app->display.size,
                 app->settings.general[SETTING_ASCII] ? CHARSET_ASCII : app->display.charset,
                 &app->theme);
    app->cut_message = (Phrase){""};
    if (!fits(canvas->size)) {
        draw_too_small(canvas);
        return;
    }
    draw_screen(app->top, canvas);
    controls_draw_footer(app->top, canvas);
    draw_notice(canvas, app->notice.text);
}

static bool game_is_at_hand(const App *app)
{
    const Screen *screen = app->top;
    while (screen->type->overlay || screen->type->is_aside)
        screen = screen->below;
    return screen->type->host && screen->type->host(screen) == app->host;
}

bool app_step(App *app, Display display, Event event, Millis now)
{
    /* Nobody can play while the program is suspended, its window is too small, or they are at
     * another board. */
    if (!fits(app->display.size) || event.kind == EVENT_RESUME || !game_is_at_hand(app))
        host_skip_time(app->host, now);
    bool background_changed = display.background != app->display.background;
    app->now = now;
    app->display = display;
    app->ringing = false;
    app->wake = NEVER;
    if (!app->started || background_changed)
        load_theme(app);

    if (fits(display.size)) {
        tick(app);
        handle(app, event);
        tick(app);
    } else if (event.kind == EVENT_KEY && (event.key == 'q' || event.key == 'Q')) {
        app_quit(app);
    }
    draw(app);
    app->started = true;
    return !app->quitting && event.kind != EVENT_QUIT;
}
