#include "app.h"

#include <stdlib.h>

#include "base/memory.h"
#include "controls.h"
#include "frame.h"
#include "screens.h"

void app_open(App *app, Host *host, const Settings *settings)
{
    *app = (App){.host = host, .settings = *settings};
    menu_open(app);
    if (host->play.setup.game)
        table_open(app);
    if (host->play.setup.game && play_over(&host->play) && host->play.now > 0)
        review_open(app, &host->play);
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

void *app_push(App *app, const ScreenType *type)
{
    Screen *screen = allocate(1, type->size);
    *screen = (Screen){.type = type, .app = app, .below = app->top};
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
    theme_load(&app->theme, settings_name(&app->settings, SETTING_THEME), app->display.colours);
}

void app_change_settings(App *app, const Settings *settings)
{
    Settings before = app->settings;
    Phrase why;
    app->settings = *settings;
    load_theme(app);
    if (before.general[SETTING_LANG] != settings->general[SETTING_LANG])
        settings_use_language(settings);
    if (!app->host->places || settings_store(app->host->places, &before, settings, &why))
        return;
    if (!app->warned)
        app->host->notice = phrase(tr("Settings apply for now, but cannot be kept. %s"), why.text);
    app->warned = true;
}

const Statistics *app_statistics(App *app)
{
    if (!app->started) {
        app_wake_at(app, app->now);
    } else if (!app->counted && app->host->places) {
        History history = history_load(app->host->places);
        app->statistics = statistics_of(&history);
        app->counted = true;
        history_free(&history);
    }
    return &app->statistics;
}

void app_press(App *app, Key key)
{
    Screen *screen = app->top;
    while (screen->closed)
        screen = screen->below;
    if (!screen_typing(screen))
        key = key_index(key, 'A', 26) >= 0 ? key - 'A' + 'a' : key == '=' ? '+' : key;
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

static void handle(App *app, Event event)
{
    if (event.kind == EVENT_KEY || event.kind == EVENT_CLICK)
        app->host->notice.text[0] = '\0';
    if (event.kind == EVENT_CLICK)
        click(app, event.at);
    else if (event.kind == EVENT_KEY || (event.kind == EVENT_WHEEL && app->top->type->scrolls))
        app_press(app, event.key);
}

/* Brings the top screen up to the present. That may put another on top, which then has its turn. */
static void tick(App *app)
{
    app->wake = NEVER;
    do {
        free_closed(app);
        Screen *screen = app->top;
        if (app->revealed != screen && screen->type->reveal)
            screen->type->reveal(screen);
        app->revealed = screen;
        if (screen->type->tick)
            screen->type->tick(screen);
        app->elapsed = 0;
    } while (app->top != app->revealed || app->top->closed);
}

static void draw_screen(Screen *screen, Canvas *canvas)
{
    if (screen->type->overlay) {
        draw_screen(screen->below, canvas);
        canvas_target(canvas, canvas->clip, TARGET_NONE, 0);
    }
    screen->type->draw(screen, canvas);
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
    if (!fits(canvas->size)) {
        frame_too_small(canvas);
        return;
    }
    draw_screen(app->top, canvas);
    controls_draw_footer(app->top, canvas);
    frame_notice(canvas, app->host->notice.text);
}

bool app_step(App *app, Display display, Event event, Millis now)
{
    bool played = fits(app->display.size) && event.kind != EVENT_RESUME;
    app->elapsed = played ? now - app->now : 0;
    app->now = now;
    app->display = display;
    app->ringing = false;
    app->wake = NEVER;
    if (!app->started)
        load_theme(app);

    if (fits(display.size)) {
        tick(app);
        handle(app, event);
        tick(app);
    } else if (event.kind == EVENT_KEY && (event.key == 'q' || event.key == 'Q')) {
        app->quitting = true;
    }
    draw(app);
    app->started = true;
    return !app->quitting && event.kind != EVENT_QUIT;
}
