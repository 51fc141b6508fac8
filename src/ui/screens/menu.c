/* The main menu, which lies under every other screen. */
#include "../widgets/dialog.h"
#include "../widgets/frame.h"
#include "../widgets/ornaments.h"
#include "../widgets/widgets.h"
#include "coach/commentary.h"
#include "destinations.h"
#include "screens.h"

enum {
    LIST_WIDTH = 30,
    PAGE_WIDTH_MAX = 116,
    PAGE_HEIGHT_MAX = 31,
    CAPTION_ROWS = 3,
    FRAMED_FROM = 20
};

static const char *const GROUP_TITLES[] = {
    [GROUP_GAMES] = N_("Play"),
    [GROUP_UNFINISHED] = N_("In progress"),
    [GROUP_IMPROVE] = N_("Get better"),
    [GROUP_MORE] = N_("More"),
};

typedef struct {
    Setup setup;
    State state; /* on the board now */
    int moves;
} Unfinished;

/* Its items are the catalog, then the unfinished games, then the destinations. */
typedef struct {
    Screen screen;
    Unfinished unfinished[GAMES_MAX];
    int unfinished_count;
    int selected, first;
    bool visited;
    Attempts attempts;
    bool has_attempts; /* not in the first frame, which must not wait for a long file */
} Menu;

static void find_unfinished(Menu *menu)
{
    App *app = screen_app(menu);
    menu->unfinished_count = 0;
    for (int i = 0; i < catalog_count(); i++) {
        Play play;
        Phrase fault = {""};
        if (!host_unfinished(app->host, catalog_game(i), &play, &fault)) {
            phrase_join(&app->notice, " ", menu->visited ? "" : fault.text);
            continue;
        }
        /* Before the first move of a rematch, there is still the score to come back to. */
        if (play_worth_keeping(&play) || score_games(play.earlier) > 0)
            menu->unfinished[menu->unfinished_count++] =
                (Unfinished){play.setup, *play_state(&play), play_moves_to(&play, play.now)};
        play_free(&play);
    }
}

/* Whichever screen begins a game, the play screen takes the place of all but the menu. */
static void hear(void *self, HostEvent event)
{
    App *app = screen_app(self);
    const Play *play = host_play(app->host);
    if (event != HOST_BEGUN)
        return;
    app_unwind(app);
    play_open(app);
    if (play_over(play) && play->now > 0)
        review_open(app, play);
}

static int item_count(const Menu *menu)
{
    return catalog_count() + menu->unfinished_count + DESTINATION_COUNT;
}

/* These two give NULL for an item of another kind. */
static const Unfinished *unfinished_at(const Menu *menu, int item)
{
    int index = item - catalog_count();
    return index >= 0 && index < menu->unfinished_count ? &menu->unfinished[index] : NULL;
}

static const Destination *destination_at(const Menu *menu, int item)
{
    int index = item - catalog_count() - menu->unfinished_count;
    return index >= 0 ? &DESTINATIONS[index] : NULL;
}

static Group group_of(const Menu *menu, int item)
{
    if (item < catalog_count())
        return GROUP_GAMES;
    const Destination *destination = destination_at(menu, item);
    return destination ? destination->group : GROUP_UNFINISHED;
}

/* At first, and on the way back from a game, Enter leads to the game that was left. */
static void reveal(void *self)
{
    Menu *menu = self;
    const Play *play = host_play(screen_app(self)->host);
    const Destination *destination = destination_at(menu, menu->selected);
    bool first_time = !menu->visited;
    find_unfinished(menu);
    menu->visited = true;
    menu->has_attempts = false;
    if (destination) {
        menu->selected =
            catalog_count() + menu->unfinished_count + (int)(destination - DESTINATIONS);
        return;
    }
    if (play && (first_time || menu->selected >= catalog_count()))
        menu->selected = catalog_index(play->setup.game);
    for (int i = menu->unfinished_count - 1; i >= 0; i--) {
        if (play ? menu->unfinished[i].setup.game == play->setup.game : first_time)
            menu->selected = catalog_count() + i;
    }
    menu->selected = min(menu->selected, item_count(menu) - 1);
}

static void tick(void *self)
{
    Menu *menu = self;
    App *app = screen_app(self);
    if (!app->started) {
        app_wake_at(app, app->now);
    } else if (!menu->has_attempts) {
        attempts_free(&menu->attempts);
        menu->attempts = attempts_load(host_folders(app->host));
        menu->has_attempts = true;
    }
}

static void close_menu(void *self)
{
    attempts_free(&((Menu *)self)->attempts);
}

static void open_item(Menu *menu, int item)
{
    App *app = screen_app(menu);
    const Unfinished *unfinished = unfinished_at(menu, item);
    const Destination *destination = destination_at(menu, item);
    menu->selected = item;
    if (destination)
        destination->open(app);
    else if (!unfinished)
        setup_open(app, catalog_game(item));
    else if (!host_resume(app->host, unfinished->setup.game))
        reveal(menu); /* another copy has finished it */
}

static void key(void *self, Key pressed)
{
    Menu *menu = self;
    int game = key_index(pressed, '1', catalog_count());
    Point step;
    if (game >= 0 || key_accepts(pressed))
        open_item(menu, game >= 0 ? game : menu->selected);
    else if (key_direction(pressed, &step))
        menu->selected = wrap(menu->selected + step.y, item_count(menu));
    else
        list_steer(&menu->selected, item_count(menu), catalog_count(), pressed);
}

static void click(void *self, Target target)
{
    if (target.kind == TARGET_ITEM)
        open_item(self, target.value);
}

static void draw_item(const Menu *menu, Canvas *canvas, Rect row, int item)
{
    const Unfinished *unfinished = unfinished_at(menu, item);
    const Destination *destination = destination_at(menu, item);
    bool selected = item == menu->selected;
    Phrase name;
    if (destination)
        name = phrase("%s", tr(destination->name));
    else if (unfinished)
        name = phrase(tr("Continue %s"), tr(unfinished->setup.game->view->title));
    else
        name = phrase("%d  %s", item + 1, tr(catalog_game(item)->view->title));
    list_draw_row(canvas, row, name.text, selected, item);
    if (item < catalog_count() && !selected)
        canvas_put(canvas, row.x + 2, row.y, (uint32_t)('1' + item), ROLE_ACCENT);
    if (destination && destination->status && menu->has_attempts)
        write_line(canvas, rect_inset(rect_beyond(row, text_width(canvas, name.text) + 2), 1, 0),
                   ALIGN_RIGHT, selected ? ROLE_SELECTED : ROLE_GOOD,
                   destination->status(&menu->attempts).text);
}

/* Between two groups lie `gap` rows. */
static int row_of(const Menu *menu, int item, int gap)
{
    int row = item;
    for (int i = 1; i <= item; i++) {
        if (group_of(menu, i) != group_of(menu, i - 1))
            row += gap;
    }
    return row;
}

static int list_height(const Menu *menu, int gap)
{
    return row_of(menu, item_count(menu) - 1, gap) + 1;
}

/* In a panel, a gap has the next group's title as its last row. */
static void draw_list(Menu *menu, Canvas *canvas, Rect rows, int gap, bool in_panel)
{
    int height = list_height(menu, gap);
    menu->first = list_scroll(menu->first, row_of(menu, menu->selected, gap), height, rows.height);
    for (int item = 0; item < item_count(menu); item++) {
        int row = row_of(menu, item, gap) - menu->first;
        Group group = group_of(menu, item);
        bool titled = in_panel && item > 0 && group != group_of(menu, item - 1);
        if (titled && row > 0 && row <= rows.height)
            panel_divide(canvas, rect_inset(rect_row(rows, row - 1), 1, 0),
                         tr(GROUP_TITLES[group]));
        if (row >= 0 && row < rows.height)
            draw_item(menu, canvas, rect_row(rows, row), item);
    }
    list_draw_more(canvas, rect_inset(rows, -1, 0), menu->first, height, K_PAGE_UP, K_PAGE_DOWN);
}

/* The logo over the list, with as much air as the window allows. */
static void draw_column(Menu *menu, Canvas *canvas, Rect column, const char *motto)
{
    if (column.height > list_height(menu, 1) + 2 + LOGO_ROWS + 1)
        column = rect_below(column, 1);
    column = rect_below(column, logo_draw(canvas, column));
    if (column.height > list_height(menu, 1) + 2) {
        write_line(canvas, column, ALIGN_CENTRE, ROLE_FAINT, motto);
        column = rect_below(column, 1);
    }
    int gap = column.height >= list_height(menu, 2) + 2 ? 2 : 1;
    column.height = min(column.height, max(list_height(menu, gap) + 2, FRAMED_FROM));
    Rect inside = panel_draw(canvas, column, tr(GROUP_TITLES[GROUP_GAMES]), "");
    draw_list(menu, canvas, rect_inset(inside, -1, 0), gap, true);
}

/* Of whoever the set-up would seat. */
static Phrase results(App *app, const Game *game)
{
    const Seats *seats = &app->settings.setups[catalog_index(game)].seats;
    const char *name = seats_first_person_name(seats);
    const GameStatistics *all = &app_statistics(app, name)->games[catalog_index(game)];
    Totals totals = statistics_total(all);
    int unaided = 0;
    for (int level = 0; level < LEVELS; level++)
        unaided += all->unaided[level].won;
    if (totals_games(&totals) == 0)
        return (Phrase){""};
    const char *who = person_title(name);
    if (!game_has_opponent(game))
        return phrase(tr("%s: %d solved unaided"), who, unaided);
    return phrase(tr("%s: %d won, %d lost, %d drawn"), who, totals.won, totals.lost, totals.drawn);
}

/* A board if there is room for one, and two captions. */
static void draw_card(Canvas *canvas, Rect room, const Game *game, const Scene *scene,
                      const char *caption, const char *detail)
{
    Size space = {room.width, room.height - CAPTION_ROWS};
    Size board = game->view->measure(&scene->state, space);
    bool shown = board.width <= space.width && board.height <= space.height;
    int top = shown ? board.height + 1 : 0;
    int lines = text_height(canvas, room.width - 2, caption);
    int rows = min(room.height, top + lines + max(1, text_height(canvas, room.width, detail)));
    Rect card = rect_centre(room, (Size){room.width, rows});
    if (shown)
        game_draw(game, canvas, (Rect){card.x, card.y, card.width, board.height}, scene);
    write_wrapped(canvas, rect_inset(rect_below(card, top), 1, 0), ALIGN_CENTRE, ROLE_TEXT,
                  caption);
    write_wrapped(canvas, rect_below(card, top + lines), ALIGN_CENTRE, ROLE_FAINT, detail);
    canvas_target(canvas, room, TARGET_KEY, K_ENTER);
}

static Scene sample_of(const App *app, const Game *game)
{
    return frame_sample(app, &app->settings.setups[catalog_index(game)]);
}

/* A destination with no picture of its own keeps the last game's, so that little is redrawn. */
static void draw_destination(const Menu *menu, Canvas *canvas, Rect room,
                             const Destination *destination)
{
    if (destination->preview && room.height >= FRAMED_FROM) {
        room.height -= CAPTION_ROWS;
        destination->preview(&menu->attempts, canvas, room);
        room = (Rect){room.x, room.y + room.height, room.width, CAPTION_ROWS};
    }
    const Game *game = catalog_game(catalog_count() - 1);
    Scene scene = sample_of(screen_app(menu), game);
    draw_card(canvas, room, game, &scene, tr(destination->about), "");
}

static void draw_preview(const Menu *menu, Canvas *canvas, Rect room)
{
    App *app = screen_app(menu);
    const Unfinished *unfinished = unfinished_at(menu, menu->selected);
    const Destination *destination = destination_at(menu, menu->selected);
    if (destination) {
        draw_destination(menu, canvas, room, destination);
        return;
    }
    const Game *game = unfinished ? unfinished->setup.game : catalog_game(menu->selected);
    Scene scene = sample_of(app, game);
    if (!unfinished) {
        draw_card(canvas, room, game, &scene, tr(game->view->tagline), results(app, game).text);
        return;
    }
    bool hidden = seats_have_clock(&unfinished->setup.seats) && unfinished->moves > 0;
    scene.state = hidden ? game->rules->start(&unfinished->setup.variant) : unfinished->state;
    scene.near_seat = seats_near(&unfinished->setup.seats);
    draw_card(canvas, room, game, &scene, commentary_title(&unfinished->setup).text,
              hidden ? tr("The board is hidden while the clock is stopped.")
                     : phrase(tr("Move %d"), unfinished->moves + 1).text);
}

static void draw(void *self, Canvas *canvas)
{
    Menu *menu = self;
    Rect page = {0, 0, canvas->size.width, canvas->size.height - 1};
    page = rect_centre(page,
                       (Size){min(page.width, PAGE_WIDTH_MAX), min(page.height, PAGE_HEIGHT_MAX)});
    const char *motto = tr("four board games, one window");
    Rect column = {page.x, page.y, LIST_WIDTH, page.height};
    if (page.height >= FRAMED_FROM) {
        draw_preview(menu, canvas, rect_beyond(page, LIST_WIDTH));
        draw_column(menu, canvas, column, motto);
        return;
    }
    frame_open(screen_app(self), canvas, "PAPAN", motto);
    Rect rows = {page.x, page.y + 1, LIST_WIDTH - 3, page.height - 1};
    draw_preview(menu, canvas, rect_inset(rect_below(rect_beyond(page, rows.width + 1), 1), 1, 0));
    draw_list(menu, canvas, rows, list_height(menu, 1) <= rows.height ? 1 : 0, false);
}

static const KeyNote NOTES[] = {
    {"↑↓", N_("choose"), N_("choose; also j, k")},
    {"Enter", N_("open"), N_("open; also a digit, a click")},
    {0},
};

static const Game *game_of(const void *self)
{
    const Menu *menu = self;
    return menu->selected < catalog_count() ? catalog_game(menu->selected) : NULL;
}

static void play_now(void *self)
{
    setup_start_at_once(screen_app(self), game_of(self));
}

static Offer on_game(const void *self)
{
    return offer_if(game_of(self) != NULL, true);
}

static const Binding BINDINGS[] = {
    {'p', {"p", N_("play now"), N_("play at once, without the set-up")}, play_now, on_game},
    {0},
};

static const ScreenType MENU = {
    .size = sizeof(Menu),
    .bindings = BINDINGS,
    .draw = draw,
    .tick = tick,
    .reveal = reveal,
    .close = close_menu,
    .hear = hear,
    .key = key,
    .notes = NOTES,
    .click = click,
    .game = game_of,
    .scrolls = true,
};

static void quit_anyway(void *self)
{
    screen_app(self)->quitting = true;
}

static void ask_to_quit(Screen *from, const char *why)
{
    dialog_confirm(from, phrase(tr("Not everything is saved. Quit, and lose it? %s"), why).text,
                   quit_anyway);
}

void screens_start(App *app, Host *host, const Settings *settings)
{
    app_open(app, host, settings);
    app->open_help = help_open;
    app->open_glossary = glossary_open;
    app->show_text = dialog_show;
    app->ask_to_quit = ask_to_quit;
    app_push(app, &MENU);
}
