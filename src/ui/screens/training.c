/* Training: a person's rating in each game, its trend and their weak themes, and what to deal. */
#include "../widgets/form.h"
#include "../widgets/plot.h"
#include "../widgets/widgets.h"
#include "lobby.h"
#include "screens.h"

enum { LIST_WIDTH = 34, DETAIL_WIDTH_MIN = 30, PAGE_WIDTH = 96, PAGE_HEIGHT = 26, TREND_ROWS = 9 };

typedef struct {
    Training training;
    ThemeRecord themes[THEMES_LISTED];
    int theme_count;
    const Lesson *weakest; /* the lesson on the weakest of those, or NULL */
} GameReport;

typedef struct {
    Lobby lobby;
    int selected; /* a game or, after them, all in turn */
    GameReport reports[GAMES_MAX];
} TrainingScreen;

/* NULL for all in turn. */
static const Game *chosen_game(const TrainingScreen *screen)
{
    return screen->selected < catalog_count() ? catalog_game(screen->selected) : NULL;
}

static void tick(void *self)
{
    TrainingScreen *screen = self;
    Lobby *lobby = self;
    for (int i = 0; i < catalog_count() && lobby->stale; i++) {
        GameReport *report = &screen->reports[i];
        const char *name = lobby->series.name;
        report->training = training_of(&lobby->attempts, name, catalog_game(i), day_today(), 0);
        Attempt due;
        report->training.due = series_due(&lobby->series, &lobby->attempts, catalog_game(i), &due);
        report->theme_count =
            training_themes(&lobby->attempts, name, catalog_game(i), report->themes);
        report->weakest = series_weakest(&lobby->series, &lobby->attempts, catalog_game(i));
    }
    lobby->stale = false;
}

static void begin(TrainingScreen *screen, int item)
{
    Series *series = &screen->lobby.series;
    screen->selected = item;
    series->game = chosen_game(screen);
    challenge_open(screen_app(screen), series);
}

static const Lesson *weakest(const TrainingScreen *screen)
{
    return chosen_game(screen) ? screen->reports[screen->selected].weakest : NULL;
}

static Offer with_weakest(const void *self)
{
    return offer_if(weakest(self) != NULL, true);
}

static void drill_weakest(void *self)
{
    Series series = ((const Lobby *)self)->series;
    series_drill(&series, weakest(self));
    challenge_open(screen_app(self), &series);
}

static void learn_weakest(void *self)
{
    lesson_open(screen_app(self), weakest(self), ((const Lobby *)self)->series.name);
}

/* "By rating" comes before the levels, in the place of `beginner`. */
static void turn_level(Series *series, int step)
{
    int choice = wrap((series->has_level ? (int)series->level : 0) + step, LEVELS);
    series->has_level = choice >= LEVEL_EASY;
    series->level = (Level)max(choice, LEVEL_EASY);
}

static Offer with_rules(const void *self)
{
    const Game *game = chosen_game(self);
    return offer_if(game && game->rules->options.count > 0, true);
}

static void turn_rules(void *self)
{
    TrainingScreen *screen = self;
    form_turn_option(chosen_game(screen)->rules->options, 0,
                     &screen->lobby.series.variants[screen->selected], 1);
    screen->lobby.series.any_rules = false;
    screen->lobby.stale = true;
}

static void key(void *self, Key pressed)
{
    TrainingScreen *screen = self;
    int item = key_index(pressed, '1', catalog_count() + 1);
    Point step;
    if (item >= 0 || key_accepts(pressed)) {
        begin(screen, item >= 0 ? item : screen->selected);
    } else if (key_direction(pressed, &step)) {
        turn_level(&screen->lobby.series, step.x);
        screen->selected = wrap(screen->selected + step.y, catalog_count() + 1);
    }
}

/* The first click shows a game's figures, and the second begins. */
static void click(void *self, Target target)
{
    TrainingScreen *screen = self;
    if (target.kind == TARGET_ITEM && target.value == screen->selected)
        begin(screen, target.value);
    else if (target.kind == TARGET_ITEM)
        screen->selected = target.value;
}

static Rect draw_choice(Canvas *canvas, Rect rect, const char *label, const char *value, Key key)
{
    canvas_target(canvas, rect_row(rect, 0), TARGET_KEY, (int)key);
    return panel_figure(canvas, rect, label, phrase("‹ %s ›", value).text);
}

static void draw_list(const TrainingScreen *screen, Canvas *canvas, Rect rect)
{
    const Series *series = &screen->lobby.series;
    Rect inside = panel_draw(canvas, rect, tr("Game"), tr("Rating"));
    for (int i = 0; i <= catalog_count(); i++) {
        bool is_game = i < catalog_count();
        bool selected = i == screen->selected;
        list_draw_row(canvas, rect_inset(rect_row(inside, i), -1, 0),
                      is_game ? tr(catalog_game(i)->view->title) : tr("All, in turn"), selected, i);
        const Career *career = is_game ? &screen->reports[i].training.career : NULL;
        if (career && career->games > 0)
            write_line(canvas, rect_row(inside, i), ALIGN_RIGHT,
                       selected ? ROLE_SELECTED : ROLE_STRONG,
                       phrase("%d", glicko_points(career->rating)).text);
    }
    inside = rect_below(inside, catalog_count() + 1);
    panel_divide(canvas, rect_row(inside, 0), "");
    inside =
        draw_choice(canvas, rect_below(inside, 1), tr("Level"),
                    series->has_level ? tr(LEVEL_NAMES[series->level]) : tr("by rating"), K_RIGHT);
    if (with_rules(screen) == OFFER_NONE)
        return;
    OptionTable options = chosen_game(screen)->rules->options;
    draw_choice(canvas, inside, tr(options.at[0].label),
                tr(options_name(options, 0, &series->variants[screen->selected])), K_TAB);
}

/* Of the chosen game, or of all together. */
static Training totals(const TrainingScreen *screen)
{
    if (chosen_game(screen))
        return screen->reports[screen->selected].training;
    Training sum = {0};
    for (int i = 0; i < catalog_count(); i++) {
        const Training *training = &screen->reports[i].training;
        sum.career.games += training->career.games;
        sum.solved += training->solved;
        sum.due += training->due;
        sum.later += training->later;
    }
    return sum;
}

static void draw_figures(const TrainingScreen *screen, Canvas *canvas, Rect rect)
{
    Training training = totals(screen);
    Rect inside = panel_draw(canvas, rect, tr("So far"), "");
    inside = panel_figure(canvas, inside, tr("Solved"),
                          phrase(tr("%d of %d"), training.solved, training.career.games).text);
    inside = panel_figure(canvas, inside, tr("Mistakes due now"), phrase("%d", training.due).text);
    panel_figure(canvas, inside, tr("Mistakes due later"), phrase("%d", training.later).text);
}

static void draw_themes(Canvas *canvas, Rect rect, const GameReport *report)
{
    enum { COUNT_WIDTH = 6, METER_WIDTH = 10 };
    Rect inside = panel_draw(canvas, rect, tr("Themes, weakest first"), tr("Solved"));
    for (int i = 0; i < min(report->theme_count, inside.height); i++) {
        const ThemeRecord *theme = &report->themes[i];
        Rect row = rect_row(inside, i);
        Rect name = {row.x, row.y, row.width - COUNT_WIDTH - METER_WIDTH - 1, 1};
        write_line(canvas, name, ALIGN_LEFT, ROLE_TEXT, tr(theme->motif->name));
        meter_draw(canvas, (Rect){name.x + name.width + 1, row.y, METER_WIDTH, 1}, theme->solved,
                   theme->met, 2 * theme->solved < theme->met ? ROLE_BAD : ROLE_GOOD);
        write_line(canvas, row, ALIGN_RIGHT, ROLE_STRONG,
                   phrase("%d/%d", theme->solved, theme->met).text);
    }
}

static void draw_sparklines(const TrainingScreen *screen, Canvas *canvas, Rect rect)
{
    Rect inside = panel_draw(canvas, rect, tr("Trend"), "");
    for (int i = 0; i < catalog_count() && inside.height >= 2; i++) {
        const Career *career = &screen->reports[i].training.career;
        inside =
            panel_figure(canvas, inside, tr(catalog_game(i)->view->title),
                         career->games > 0 ? phrase("%d", glicko_points(career->rating)).text : "");
        if (career->games > 0)
            sparkline_draw(canvas, rect_row(inside, 0), career->trend, career->trend_count,
                           ROLE_ACCENT);
        inside = rect_below(inside, 2);
    }
}

static void draw_detail(const TrainingScreen *screen, Canvas *canvas, Rect rect)
{
    const Game *game = chosen_game(screen);
    if (!game) {
        draw_sparklines(screen, canvas, rect);
        return;
    }
    const GameReport *report = &screen->reports[screen->selected];
    const Career *career = &report->training.career;
    if (career->games == 0) {
        Scene scene = frame_sample(screen_app(screen),
                                   &screen_app(screen)->settings.setups[screen->selected]);
        frame_picture(canvas, rect, game, &scene);
        return;
    }
    Rect top = {rect.x, rect.y, rect.width, max(TREND_ROWS, rect.height / 2)};
    int span = career->trend_count - 1;
    trend_draw(canvas, panel_draw(canvas, top, tr("Trend"), ""), career->trend, career->trend_count,
               phrase(tr_n("%d challenge ago", "%d challenges ago", span), span).text);
    draw_themes(canvas, rect_below(rect, top.height), report);
}

/* What matters most of the figures, which the smallest windows have no room for. */
static Phrase advice(const TrainingScreen *screen)
{
    if (weakest(screen))
        return phrase(tr("Your weakest theme: %s. Press w to drill it."),
                      tr(weakest(screen)->title));
    int due = totals(screen).due;
    if (due > 0)
        return phrase(
            tr_n("%d mistake waits to be tried again.", "%d mistakes wait to be tried again.", due),
            due);
    return phrase("%s", tr("Each challenge is proved, and dealt to match your rating."));
}

static void draw(void *self, Canvas *canvas)
{
    enum { FIGURE_ROWS = 5 };
    const TrainingScreen *screen = self;
    Frame frame = lobby_frame(self, canvas, tr("Training"));
    bool has_detail = frame.body.width >= LIST_WIDTH + DETAIL_WIDTH_MIN &&
                      frame.body.height >= TREND_ROWS + FIGURE_ROWS;
    Rect page = rect_centre(frame.body, (Size){min(frame.body.width, has_detail ? PAGE_WIDTH : 48),
                                               min(frame.body.height, PAGE_HEIGHT)});
    Rect list = {page.x, page.y, has_detail ? LIST_WIDTH : page.width, catalog_count() + 6};
    draw_list(screen, canvas, list);
    if (page.height >= list.height + FIGURE_ROWS)
        draw_figures(screen, canvas, (Rect){list.x, list.y + list.height, list.width, FIGURE_ROWS});
    if (has_detail)
        draw_detail(screen, canvas, rect_beyond(page, list.width));
    frame_say(&frame, message(ROLE_FAINT, screen->lobby.damage.text),
              message(ROLE_TEXT, advice(screen).text));
}

static const KeyNote NOTES[] = {
    {"Enter", N_("train"), N_("begin; also a digit")},
    {"↑↓", N_("game"), N_("choose a game")},
    {"←→", N_("level"), N_("a fixed level, or by your rating")},
    {0},
};

static const Binding BINDINGS[] = {
    {'w', {"w", N_("drill"), N_("drill your weakest theme")}, drill_weakest, with_weakest},
    {'i', {"i", NULL, N_("the lesson on your weakest theme")}, learn_weakest, with_weakest},
    {K_TAB, {"Tab", NULL, N_("other rules, or another size")}, turn_rules, with_rules},
    {0},
};

static const ScreenType TRAINING = {
    .size = sizeof(TrainingScreen),
    .draw = draw,
    .tick = tick,
    .reveal = lobby_reveal,
    .close = lobby_close,
    .bindings = BINDINGS,
    .shared_bindings = LOBBY_BINDINGS,
    .key = key,
    .notes = NOTES,
    .click = click,
    .scrolls = true,
};

void training_open(App *app, const Series *series)
{
    TrainingScreen *screen = lobby_push(app, &TRAINING, SERIES_TRAINING, series);
    if (series)
        begin(screen, series->game ? catalog_index(series->game) : catalog_count());
    screen->lobby.series.topic = NULL; /* the screen is for training of every kind */
}
