/* Past games, and on further tabs the results, the times and the analyses. Games and analyses are
 * deleted here, and people are renamed, merged and deleted. */
#include "store/history.h"
#include "../widgets/dialog.h"
#include "../widgets/widgets.h"
#include "history_tabs.h"
#include "screens.h"
#include "store/renaming.h"

typedef enum { TAB_GAMES, TAB_RESULTS, TAB_TIMES, TAB_ANALYSES, TABS } Tab;

enum { PAGE_WIDTH_MAX = 110, PICTURE_FROM = 33 /* rows */, PICTURE_ROWS = 19 };

enum { NEXT_PERSON_KEY = 'p' };

/* Clicks on games are numbered after the tabs. */
typedef struct {
    Screen screen;
    Tab tab;
    EntryList games, analyses;
    Attempts attempts; /* somebody may be known only from these */
    Results results;   /* worked out when they are first shown */
    int results_first, results_height, results_rows;
    TimesPage times;
    Seat renamed; /* has the new name, while the question about merging is open */
} HistoryScreen;

/* NULL on the other tabs. */
static EntryList *shown_list(HistoryScreen *screen)
{
    if (screen->tab == TAB_GAMES)
        return &screen->games;
    return screen->tab == TAB_ANALYSES ? &screen->analyses : NULL;
}

static const Entry *selected_entry(const HistoryScreen *screen)
{
    if (screen->tab == TAB_GAMES)
        return entry_list_selected(&screen->games);
    return screen->tab == TAB_ANALYSES ? entry_list_selected(&screen->analyses) : NULL;
}

static void close_history(void *self)
{
    HistoryScreen *screen = self;
    results_close(&screen->results);
    screen->results = (Results){0};
    attempts_free(&screen->attempts);
    history_free(&screen->games.history);
    history_free(&screen->analyses.history);
}

static void load_analyses(void *self)
{
    HistoryScreen *screen = self;
    entry_list_fill(&screen->analyses, history_load_analyses(host_folders(screen_app(self)->host)));
}

static void load(HistoryScreen *screen)
{
    App *app = screen_app(screen);
    close_history(screen);
    entry_list_fill(&screen->games, history_load(host_folders(app->host)));
    load_analyses(screen);
    screen->times = (TimesPage){0};
    times_page_fill(&screen->times, &screen->games.history);
    app->counted = false; /* another window may have added games */
}

/* ---- Games and analyses ---- */

static bool load_selected(const HistoryScreen *screen, Play *play)
{
    App *app = screen_app(screen);
    return entry_open(host_folders(app->host), selected_entry(screen), play, &app->notice);
}

static void open_selected(void *self)
{
    App *app = screen_app(self);
    Play play;
    if (selected_entry(self)->is_analysis) {
        analysis_resume(app, selected_entry(self));
        return;
    }
    if (!load_selected(self, &play))
        return;
    if (play_over(&play)) {
        review_open(app, &play);
        play_free(&play);
    } else {
        host_begin_stored(app->host, play);
    }
}

/* How a match goes on when its players left it between two games. */
static void rematch_selected(void *self)
{
    App *app = screen_app(self);
    Play play;
    if (!load_selected(self, &play))
        return;
    host_begin_rematch(app->host, &play);
    play_free(&play);
}

static void delete_selected(void *self)
{
    App *app = screen_app(self);
    if (entry_delete(host_folders(app->host), selected_entry(self), &app->notice))
        load(self);
}

static void ask_to_delete_selected(void *self)
{
    dialog_confirm(self, entry_deletion_question(selected_entry(self)).text, delete_selected);
}

/* ---- People ---- */

static void open_results(HistoryScreen *screen)
{
    if (screen->results.history)
        return;
    screen->attempts = attempts_load(host_folders(screen_app(screen)->host));
    results_open(&screen->results, &screen->games.history, &screen->attempts);
}

static const char *shown_person(const HistoryScreen *screen)
{
    return screen->results.people.names[screen->results.person];
}

/* NULL deletes them. */
static void rename_shown(HistoryScreen *screen, const char *new_name)
{
    App *app = screen_app(screen);
    Phrase why;
    if (host_rename_person(app->host, shown_person(screen), new_name, &why))
        renaming_settings(&app->settings, shown_person(screen), new_name);
    else
        app->notice = why;
    load(screen);
    open_results(screen);
    results_turn(&screen->results,
                 new_name ? max(0, people_find(&screen->results.people, new_name)) : 0);
}

static void rename_person(void *self)
{
    rename_shown(self, ((HistoryScreen *)self)->renamed.name);
}

static void take_new_name(void *self, const char *text)
{
    HistoryScreen *screen = self;
    App *app = screen_app(self);
    Phrase why;
    if (!seat_set_name(&screen->renamed, text, &why)) {
        app->notice = sentence(why.text);
        return;
    }
    if (!*screen->renamed.name)
        return;
    Phrase question =
        renaming_question(host_folders(app->host), shown_person(screen), screen->renamed.name);
    if (*question.text)
        dialog_confirm(screen, question.text, rename_person);
    else
        rename_person(screen);
}

static void ask_for_new_name(void *self)
{
    HistoryScreen *screen = self;
    Phrase question = phrase(tr("A new name for %s? Another player's name merges the two."),
                             results_name(&screen->results));
    dialog_prompt(screen, question.text, "", take_new_name);
}

static void delete_person(void *self)
{
    rename_shown(self, NULL);
}

static void ask_to_delete_person(void *self)
{
    const Folders *folders = host_folders(screen_app(self)->host);
    dialog_confirm(self, renaming_question(folders, shown_person(self), NULL).text, delete_person);
}

static void next_person(void *self)
{
    HistoryScreen *screen = self;
    results_turn(&screen->results, 1);
    screen->results_first = 0;
}

/* ---- The screen ---- */

/* Whose results these are, and that there are others to turn to. */
static void draw_person(const Results *results, Canvas *canvas, Rect row)
{
    if (results->people.count > 1) {
        Phrase place = phrase(tr("Player %d of %d"), results->person + 1, results->people.count);
        canvas_target(canvas, row, TARGET_KEY, NEXT_PERSON_KEY);
        row.width -= 1 + write_line(canvas, row, ALIGN_RIGHT, ROLE_FAINT, place.text).width;
    }
    write_line(canvas, row, ALIGN_LEFT, ROLE_STRONG, results_name(results));
}

static void draw_results(HistoryScreen *screen, const Frame *frame, Rect page)
{
    Canvas *canvas = frame->canvas;
    Rect whole = canvas->clip;
    open_results(screen);
    draw_person(&screen->results, canvas, rect_inset(rect_row(page, 0), 1, 0));
    page = rect_below(page, page.height > BOARD_MIN_HEIGHT ? 2 : 1);

    screen->results_rows = page.height;
    canvas->clip = page;
    screen->results_height = results_draw(
        canvas, (Rect){page.x + 1, page.y - screen->results_first, page.width - 2, page.height},
        &screen->results);
    canvas->clip = whole;
    list_draw_more(canvas, rect_inset(page, -1, 0), screen->results_first, screen->results_height,
                   K_PAGE_UP, K_PAGE_DOWN);
    frame_say(frame, message(ROLE_TEXT, ""),
              message(ROLE_FAINT, tr("* Aided: by help, odds or a chosen start.")));
}

static void draw(void *self, Canvas *canvas)
{
    HistoryScreen *screen = self;
    int count = (int)screen->games.history.count;
    const char *const names[TABS] = {tr("Games"), tr("Results"), tr("Times"), tr("Analyses")};
    Frame frame = frame_open(
        screen_app(self), canvas, tr("History"),
        phrase(tr_n("%s game", "%s games", count), format_count((uint64_t)count).text).text);
    Rect page =
        rect_centre(frame.body, (Size){min(frame.body.width, PAGE_WIDTH_MAX), frame.body.height});
    if (selected_entry(screen) && page.height >= PICTURE_FROM) {
        Rect room = rect_below(page, page.height - PICTURE_ROWS);
        page.height -= PICTURE_ROWS;
        entry_list_draw_picture(shown_list(screen), screen_app(self), canvas, room);
    }
    Rect edge = rect_row(page, 0);
    page = rect_inset(panel_draw(canvas, page, "", ""), -1, 0);
    tabs_draw(canvas, edge, names, TABS, (int)screen->tab);
    if (screen->tab == TAB_GAMES)
        entry_list_draw(&screen->games, &frame, page, TABS,
                        tr("No games yet. Every game that you finish is kept here."));
    else if (screen->tab == TAB_ANALYSES)
        entry_list_draw(&screen->analyses, &frame, page, TABS,
                        tr("No analyses yet. Every one in which you try a move is kept here."));
    else if (screen->tab == TAB_RESULTS)
        draw_results(screen, &frame, page);
    else
        times_page_draw(&screen->times, &frame, page, TABS);
}

static void key(void *self, Key pressed)
{
    HistoryScreen *screen = self;
    EntryList *list = shown_list(screen);
    if (list)
        list_steer(&list->selected, (int)list->history.count, list->rows, pressed);
    else if (screen->tab == TAB_TIMES)
        list_steer(&screen->times.selected, screen->times.count, 1, pressed);
    else
        list_steer(&screen->results_first, screen->results_height - screen->results_rows + 1,
                   screen->results_rows, pressed);
    screen->tab = (Tab)tabs_steer((int)screen->tab, TABS, pressed);
}

static void click(void *self, Target target)
{
    HistoryScreen *screen = self;
    EntryList *list = shown_list(screen);
    if (target.kind != TARGET_ITEM)
        return;
    if (target.value < TABS) {
        screen->tab = (Tab)target.value;
    } else if (list) {
        list->selected = target.value - TABS;
        open_selected(screen);
    } else {
        screen->times.selected = target.value - TABS;
    }
}

static void switch_tab(void *self)
{
    key(self, K_TAB);
}

static Offer with_person(const void *self)
{
    const HistoryScreen *screen = self;
    return offer_if(screen->tab == TAB_RESULTS && screen->results.people.count > 0, true);
}

static Offer with_several_people(const void *self)
{
    const HistoryScreen *screen = self;
    return offer_if(screen->tab == TAB_RESULTS && screen->results.people.count > 1, true);
}

static Offer with_entry(const void *self)
{
    return offer_if(selected_entry(self) != NULL, true);
}

static Offer with_finished_game(const void *self)
{
    const Entry *entry = selected_entry(self);
    return offer_if(entry && !entry->is_analysis && entry_is_over(entry), true);
}

/* clang-format off */
static const Binding BINDINGS[] = {
    {K_ENTER, {"Enter", N_("open"), N_("review it, or resume it")}, open_selected, with_entry},
    {K_TAB, {"Tab", N_("page"), N_("games, results, times or analyses")}, switch_tab, NULL},
    {'n', {"n", N_("rematch"), N_("a rematch, with the score kept")},
     rematch_selected, with_finished_game},
    {NEXT_PERSON_KEY, {"p", N_("player"), N_("the next player's results")},
     next_person, with_several_people},
    {'r', {"r", N_("rename"), N_("rename this player, or merge them with another")},
     ask_for_new_name, with_person},
    {'x', {"x", N_("delete"), N_("delete this player")}, ask_to_delete_person, with_person},
    {'x', {"x", N_("delete"), N_("delete it")}, ask_to_delete_selected, with_entry},
    {0},
};
/* clang-format on */

static const ScreenType HISTORY = {
    .size = sizeof(HistoryScreen),
    .draw = draw,
    .reveal = load_analyses,
    .close = close_history,
    .bindings = BINDINGS,
    .key = key,
    .notes = LIST_NOTES,
    .click = click,
    .scrolls = true,
};

void history_open(App *app)
{
    load(app_push(app, &HISTORY));
}
