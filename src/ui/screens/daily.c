/* The daily set: how a day's challenges went, the streak, and a calendar. */
#include "../widgets/calendar.h"
#include "../widgets/ornaments.h"
#include "../widgets/widgets.h"
#include "lobby.h"
#include "screens.h"

/* A click on a game is its index, and one on a day comes after those. */
enum { FIRST_DAY_ITEM = GAMES_MAX, PAGE_WIDTH = 2 * CALENDAR_WIDTH };

typedef struct {
    Lobby lobby;
    Day asked; /* on the command line, where it may lie ahead; else today */
    int selected;
    Streak streak;
    bool was_open;         /* the set, when one of its challenges was last begun */
    Millis confetti_began; /* or NEVER */
} DailyScreen;

static Day latest_day(const DailyScreen *screen)
{
    return max(screen->asked, day_today());
}

static DailySet chosen_set(const DailyScreen *screen)
{
    const Lobby *lobby = &screen->lobby;
    return daily_set(&lobby->attempts, lobby->series.name, lobby->series.day);
}

static void tick(void *self)
{
    DailyScreen *screen = self;
    Lobby *lobby = self;
    const Series *series = &lobby->series;
    if (!lobby->stale)
        return;
    const Game *next = daily_next_game(&lobby->attempts, series->name, series->day, 0);
    screen->selected = next ? catalog_index(next) : 0;
    screen->streak = daily_streak(&lobby->attempts, series->name, day_today());
    screen->confetti_began =
        screen->was_open && daily_counts(chosen_set(screen)) ? screen_app(self)->now : NEVER;
    screen->was_open = false;
    lobby->stale = false;
}

static void begin(DailyScreen *screen, const Game *game)
{
    Series series = screen->lobby.series;
    series.game = game;
    screen->was_open = !daily_is_done(chosen_set(screen));
    challenge_open(screen_app(screen), &series);
}

static void choose_day(DailyScreen *screen, Day day)
{
    screen->lobby.series.day = clamp(day, 0, latest_day(screen));
    screen->lobby.stale = true;
}

static void key(void *self, Key pressed)
{

    DailyScreen *screen = self;
    Day day = screen->lobby.series.day;
    int game = key_index(pressed, '1', catalog_count());
    Point step;
    if (game >= 0 || key_accepts(pressed))
        begin(screen, catalog_game(game >= 0 ? game : screen->selected));
    else if (key_direction(pressed, &step) && step.x != 0)
        choose_day(screen, day + step.x);
    else if (pressed == K_PAGE_UP || pressed == K_PAGE_DOWN)
        choose_day(screen, pressed == K_PAGE_UP ? day - DAYS_A_WEEK : day + DAYS_A_WEEK);
    else if (pressed == K_HOME)
        choose_day(screen, day_today());
    else
        screen->selected = wrap(screen->selected + step.y, catalog_count());
}

static void click(void *self, Target target)
{
    DailyScreen *screen = self;
    Day day = screen->lobby.series.day;
    if (target.kind != TARGET_ITEM)
        return;
    if (target.value < FIRST_DAY_ITEM)
        begin(screen, catalog_game(target.value));
    else
        choose_day(screen, day_first_of_month(day) - 1 + target.value - FIRST_DAY_ITEM);
}

static Phrase days(int count)
{
    return phrase(tr_n("%d day", "%d days", count), count);
}

static void draw_set(const DailyScreen *screen, Canvas *canvas, Rect rect)
{
    const Lobby *lobby = &screen->lobby;
    const Series *series = &lobby->series;
    Rect inside = panel_draw(canvas, rect, day_text(series->day).text,
                             series->day == day_today() ? tr("today") : "");
    int words_from = 0;
    for (int i = 0; i < catalog_count(); i++)
        words_from = max(words_from, text_width(canvas, tr(catalog_game(i)->view->title)) + 2);
    for (int i = 0; i < catalog_count(); i++) {
        const Game *game = catalog_game(i);
        Rect row = rect_inset(rect_row(inside, i), -1, 0);
        const char *title = tr(game->view->title);
        list_draw_row(canvas, row, title, i == screen->selected, i);
        challenge_draw_result(
            canvas, rect_inset(rect_beyond(row, words_from), 1, 0),
            attempts_find_daily(&lobby->attempts, series->name, game, series->day),
            i == screen->selected);
    }
    inside = rect_below(inside, catalog_count());
    panel_divide(canvas, rect_row(inside, 0), "");
    inside = panel_figure(canvas, rect_below(inside, 1), tr("Streak"),
                          days(screen->streak.current).text);
    panel_figure(canvas, inside, tr("Record"), days(screen->streak.best).text);
}

static void draw_share(const Lobby *lobby, Canvas *canvas, Rect rect)
{
    Phrase text = daily_share_text(&lobby->attempts, lobby->series.name, lobby->series.day);
    Rect inside = panel_draw(canvas, rect, tr("To share"), "papan daily --share");
    char *rest = text.text;
    for (int row = 0; rest && row < inside.height; row++)
        write_line(canvas, rect_row(inside, row), ALIGN_LEFT, ROLE_TEXT, strsep(&rest, "\n"));
}

static Message state_of_set(const DailyScreen *screen)
{
    DailySet set = chosen_set(screen);
    Day day = screen->lobby.series.day;
    if (daily_is_done(set) && !daily_counts(set))
        return message(ROLE_TEXT, tr("All were given up, so this day adds nothing to a streak."));
    if (day > day_today() && !daily_is_done(set))
        return message(ROLE_TEXT, tr("This day has not come, so its challenges are not rated."));
    if (daily_is_done(set) && day == day_today())
        return message(ROLE_WIN, tr("Today's set is done. A new one comes tomorrow."));
    if (daily_is_done(set))
        return message(ROLE_GOOD, tr("This set is done."));
    if (day < day_today())
        return message(ROLE_TEXT, tr("A day that you missed still counts, if you do it now."));
    return message(ROLE_TEXT, tr("One challenge from each game, the same for everybody."));
}

static void draw(void *self, Canvas *canvas)
{
    const DailyScreen *screen = self;
    const Lobby *lobby = self;
    App *app = screen_app(self);
    Frame frame = lobby_frame(lobby, canvas, tr("The daily set"));
    int rows = max(CALENDAR_ROWS, catalog_count() + 5);
    int share_rows = catalog_count() + 4;
    bool shares = frame.body.height >= rows + share_rows;
    Rect page = rect_centre(
        frame.body, (Size){min(frame.body.width, PAGE_WIDTH), shares ? rows + share_rows : rows});
    Rect left = {page.x, page.y, page.width / 2, rows};
    draw_set(screen, canvas, left);
    calendar_draw(canvas, (Rect){left.x + left.width, page.y, page.width - left.width, rows},
                  &lobby->attempts, lobby->series.name, lobby->series.day, latest_day(screen),
                  FIRST_DAY_ITEM);
    if (shares)
        draw_share(lobby, canvas, rect_below(page, rows));
    confetti_draw(app, canvas, frame.body, screen->confetti_began);
    frame.floor = page.y + page.height;
    frame_say(&frame, message(ROLE_FAINT, lobby->damage.text), state_of_set(screen));
}

static const KeyNote NOTES[] = {
    {"Enter", N_("solve"), N_("open that challenge; also a digit, a click")},
    {"↑↓", N_("game"), N_("choose a game")},
    {"←→", N_("day"), N_("another day; PgUp and PgDn for a week, Home for today")},
    {0},
};

static const ScreenType DAILY = {
    .size = sizeof(DailyScreen),
    .draw = draw,
    .tick = tick,
    .reveal = lobby_reveal,
    .close = lobby_close,
    .shared_bindings = LOBBY_BINDINGS,
    .key = key,
    .notes = NOTES,
    .click = click,
    .scrolls = true,
};

void daily_open(App *app, const Series *series)
{
    DailyScreen *screen = lobby_push(app, &DAILY, SERIES_DAILY, series);
    screen->asked = screen->lobby.series.day;
    lobby_reveal(screen);
}
