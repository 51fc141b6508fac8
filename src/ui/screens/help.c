/* The manual: a tab for the program, one for each game, and About. */
#include "../controls.h"
#include "../widgets/widgets.h"
#include "notation/manual.h"
#include "screens.h"

enum { PAGE_WIDTH_MAX = 86, PICTURE_HEIGHT_MAX = 18, TABS_MAX = GAMES_MAX + 2 };

/* Clicks on keys are numbered from here on, after the tabs. */
enum { FIRST_KEY_ITEM = TABS_MAX };

typedef struct {
    Screen screen;
    Controls controls; /* of the screen that it was opened from */
    int home_tab;      /* where those are shown */
    Choices variant;   /* the rules in play there */
    int tab;
    int first, rows, height; /* the page's first row in sight, how many are, and how many it has */
} Help;

static int tab_count(void)
{
    return catalog_count() + 2;
}

static const Game *game_of_tab(int tab)
{
    return tab > 0 && tab <= catalog_count() ? catalog_game(tab - 1) : NULL;
}

static const char *page_of_tab(int tab)
{
    const Game *game = game_of_tab(tab);
    if (game)
        return game->id;
    return tab == 0 ? "general" : "about";
}

/* The functions that draw part of a page return the rows that they took. */
static int draw_block(const Help *help, Canvas *canvas, Rect rect, Block *block)
{
    const Game *game = game_of_tab(help->tab);
    if (block->kind == BLOCK_HEADING) {
        panel_divide(canvas, rect_row(rect, 0), block->text);
        return 1;
    }
    if (block->kind == BLOCK_TEXT)
        return write_wrapped(canvas, rect, ALIGN_LEFT, ROLE_TEXT, block->text) + 1;
    rect = rect_inset(rect, rect.width < BOARD_MIN_WIDTH ? -2 : 0, 0);
    rect.height = game->view
                      ->measure(&block->scene.state,
                                (Size){rect.width, min(help->rows - 2, PICTURE_HEIGHT_MAX)})
                      .height;
    block->scene.preferences = app_preferences(screen_app(help), game);
    canvas_target(canvas, game_draw(game, canvas, rect, &block->scene), TARGET_NONE, 0);
    return rect.height + 1;
}

static int draw_page(const Help *help, Canvas *canvas, Rect page)
{
    const Game *game = game_of_tab(help->tab);
    Controls controls = help->tab == help->home_tab ? help->controls : (Controls){0};
    Choices variant = help->variant;
    if (game && help->tab != help->home_tab)
        variant = options_presets(game->rules->options);
    if (game && controls.count == 0) {
        State start = game->rules->start(&variant);
        controls_add_notes(&controls, game->view->keys(&start));
    }
    int y = controls_draw_list(canvas, page, &controls, TARGET_ITEM, FIRST_KEY_ITEM);
    if (y > 0)
        y++;
    if (!game && help->tab > 0)
        y += 1 + write_wrapped(canvas, page, ALIGN_LEFT, ROLE_STRONG, "papan " PAPAN_VERSION);
    Manual manual = manual_open(page_of_tab(help->tab), game, game ? &variant : NULL);
    for (Block block; manual_next(&manual, &block);)
        y += draw_block(help, canvas, rect_below(page, y), &block);
    manual_close(&manual);
    return y - 1;
}

static void draw(void *self, Canvas *canvas)
{
    enum { ENDLESS = INT16_MAX };
    Help *help = self;
    Rect whole = canvas->clip;
    Rect box = rect_centre(whole, (Size){min(whole.width, PAGE_WIDTH_MAX), whole.height - 2});
    Rect inside = panel_draw(canvas, box, "", "");
    Rect window = rect_inset(inside, -2, 0); /* a heading's line joins the frame */
    Rect page = {inside.x, inside.y, inside.width, ENDLESS};

    /* Once out of sight, to learn its height. */
    canvas->clip = (Rect){0};
    help->rows = window.height;
    help->height = draw_page(help, canvas, page);
    help->first = clamp(help->first, 0, help->height - help->rows);
    canvas->clip = window;
    page.y -= help->first;
    draw_page(help, canvas, page);
    canvas->clip = whole;
    list_draw_more(canvas, window, help->first, help->height, K_PAGE_UP, K_PAGE_DOWN);

    const char *names[TABS_MAX] = {tr("Help")};
    for (int i = 0; i < catalog_count(); i++)
        names[i + 1] = tr(catalog_game(i)->view->title);
    names[tab_count() - 1] = tr("About");
    tabs_draw(canvas, rect_row(whole, 0), names, tab_count(), help->tab);
}

static void turn_to(Help *help, int tab)
{
    help->first = tab == help->tab ? help->first : 0;
    help->tab = tab;
}

static void key(void *self, Key pressed)
{
    Help *help = self;
    if (pressed == K_ENTER)
        screen_close(help);
    else if (!list_steer(&help->first, help->height, help->rows - 1,
                         pressed == ' ' ? K_PAGE_DOWN : pressed))
        turn_to(help, tabs_steer(help->tab, tab_count(), pressed));
}

static void click(void *self, Target target)
{
    if (target.kind != TARGET_ITEM)
        return;
    if (target.value < FIRST_KEY_ITEM) {
        turn_to(self, target.value);
        return;
    }
    screen_close(self);
    if (((Help *)self)->tab == ((Help *)self)->home_tab)
        app_press(screen_app(self), (Key)(target.value - FIRST_KEY_ITEM));
}

static const KeyNote NOTES[] = {{"↑↓", N_("scroll"), NULL}, {"←→", N_("page"), NULL}, {0}};

static const Binding BINDINGS[] = {
    {'?', {"?", NULL, NULL}, screen_close, NULL},
    {K_F1, {"F1", NULL, NULL}, screen_close, NULL},
    {0},
};

static const ScreenType HELP = {
    .size = sizeof(Help),
    .draw = draw,
    .bindings = BINDINGS,
    .key = key,
    .notes = NOTES,
    .click = click,
    .is_aside = true,
    .scrolls = true,
};

static Choices rules_in_play(const Screen *from, const Game *game)
{
    if (from->type->variant)
        return from->type->variant(from);
    const Play *play = host_play(from->type->host ? from->type->host(from) : from->app->host);
    bool is_on_board = play && play->setup.game == game;
    return is_on_board ? play->setup.variant : options_presets(game->rules->options);
}

void help_open(Screen *from)
{
    const Game *game = from->type->game ? from->type->game(from) : NULL;
    Help *help = app_push(from->app, &HELP);
    help->controls = controls_of(from);
    if (game)
        help->variant = rules_in_play(from, game);
    help->tab = help->home_tab = game ? 1 + catalog_index(game) : 0;
}

void about_open(App *app)
{
    Help *help = app_push(app, &HELP);
    help->tab = tab_count() - 1;
}
