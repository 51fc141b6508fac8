/* Learn: the map of the course, with a person's stars and what comes next. */
#include "../widgets/widgets.h"
#include "lobby.h"
#include "screens.h"

enum { ROWS_A_PAGE = 8 };
enum { LIST_WIDTH = 44, PREVIEW_WIDTH_MIN = 30, PAGE_WIDTH = 110, PAGE_HEIGHT = 42 };

typedef struct {
    Lobby lobby;
    int selected, first;
    const Lesson *next; /* the first that has no star */
    int stars[LESSONS_MAX];
} Map;

/* Whenever the person or their progress changes, the selection goes to what comes next. */
static void tick(void *self)
{
    Map *map = self;
    Lobby *lobby = self;
    if (!lobby->stale)
        return;
    const Lesson *earlier = map->next;
    for (int i = 0; i < course_count(); i++)
        map->stars[i] = lesson_stars(&lobby->attempts, lobby->series.name, course_lesson(i));
    map->next = lesson_next(&lobby->attempts, lobby->series.name, lobby->series.game);
    if (map->next != earlier)
        map->selected = course_index(map->next);
    lobby->stale = false;
}

static void begin(Map *map, void (*turn_to)(Series *, const Lesson *))
{
    Series series = map->lobby.series;
    turn_to(&series, course_lesson(map->selected));
    map->lobby.series.game = series.game;
    challenge_open(screen_app(map), &series);
}

static void drill(void *self)
{
    begin(self, series_drill);
}

static int first_of_game(int game)
{
    int index = 0;
    while (index < course_count() - 1 && catalog_index(course_lesson(index)->game) < game)
        index++;
    return index;
}

static void key(void *self, Key pressed)
{
    Map *map = self;
    int game = key_index(pressed, '1', catalog_count());
    int current = catalog_index(course_lesson(map->selected)->game);
    Point step;
    if (key_accepts(pressed))
        begin(map, series_teach);
    else if (game >= 0)
        map->selected = first_of_game(game);
    else if (key_direction(pressed, &step) && step.x != 0)
        map->selected = first_of_game(wrap(current + step.x, catalog_count()));
    else
        list_steer(&map->selected, course_count(), ROWS_A_PAGE, pressed);
}

static void click(void *self, Target target)
{
    Map *map = self;
    if (target.kind != TARGET_ITEM)
        return;
    map->selected = target.value;
    begin(map, series_teach);
}

static Phrase stars_text(int stars)
{
    Phrase text = {""};
    for (int i = 0; i < LESSON_STARS; i++)
        phrase_add(&text, "%s", i < stars ? "★" : "·");
    return text;
}

/* Each game's title takes a row above its lessons. */
static int row_of(int index)
{
    return index + catalog_index(course_lesson(index)->game) + 1;
}

static void draw_list(Map *map, Canvas *canvas, Rect rect)
{
    int earned = 0;
    for (int i = 0; i < course_count(); i++)
        earned += map->stars[i];
    Rect inside = panel_draw(canvas, rect, tr("Lessons"),
                             phrase("★ %d/%d", earned, LESSON_STARS * course_count()).text);
    int height = row_of(course_count() - 1) + 1;
    int selected = row_of(map->selected);
    map->first = list_scroll(min(map->first, selected - 1), selected, height, inside.height);
    for (int i = 0; i < course_count(); i++) {
        const Lesson *lesson = course_lesson(i);
        int first = first_of_game(catalog_index(lesson->game));
        int y = row_of(i) - map->first;
        if (i == first && y > 0 && y <= inside.height)
            panel_divide(canvas, rect_row(inside, y - 1), tr(lesson->game->view->title));
        if (y < 0 || y >= inside.height)
            continue;
        Rect row = rect_row(inside, y);
        list_draw_row(canvas, rect_inset(row, -1, 0),
                      phrase("%2d %s", i + 1, tr(lesson->title)).text, i == map->selected, i);
        bool is_next = lesson == map->next && map->stars[i] == 0;
        Role ink = map->stars[i] > 0 || is_next ? ROLE_GOOD : ROLE_FAINT;
        write_line(canvas, row, ALIGN_RIGHT, i == map->selected ? ROLE_SELECTED : ink,
                   is_next ? tr("next") : stars_text(map->stars[i]).text);
    }
    list_draw_more(canvas, rect_inset(inside, -2, 0), map->first, height, K_PAGE_UP, K_PAGE_DOWN);
}

/* The first board that has something marked, with the words that go with it. */
static void draw_preview(const Map *map, Canvas *canvas, Rect room)
{
    const Lesson *lesson = course_lesson(map->selected);
    const Page *page = lesson->pages;
    while (!page->marked || page->kind != PAGE_IDEA)
        page++;
    State state = page_state(lesson->game, page);
    Scene scene = app_scene(screen_app(map), lesson->game, &state);
    scene.marked = page->marked;
    Phrase text = page_words(lesson->game, &scene, tr(page->text));
    Rect words = rect_inset(room, 1, 0);
    room.height -= text_height(canvas, words.width, text.text) + 1;
    bool shown = frame_picture(canvas, room, lesson->game, &scene);
    write_wrapped(canvas, rect_below(words, shown ? room.height + 1 : 1), ALIGN_LEFT, ROLE_TEXT,
                  text.text);
}

static void draw(void *self, Canvas *canvas)
{
    Map *map = self;
    Frame frame = lobby_frame(self, canvas, tr("Learn"));
    Rect page = rect_centre(
        frame.body, (Size){min(frame.body.width, PAGE_WIDTH), min(frame.body.height, PAGE_HEIGHT)});
    bool has_preview = page.width >= LIST_WIDTH + PREVIEW_WIDTH_MIN;
    draw_list(map, canvas,
              (Rect){page.x, page.y, has_preview ? LIST_WIDTH : page.width, page.height});
    if (has_preview)
        draw_preview(map, canvas, rect_beyond(page, LIST_WIDTH));
    frame_say(&frame, message(ROLE_TEXT, ""),
              message(ROLE_FAINT, tr("Stars: do the drills, get four at the first try, and play it "
                                     "out with no help.")));
}

static const KeyNote NOTES[] = {
    {"Enter", N_("learn"), N_("begin the lesson")},
    {"↑↓", N_("choose"), N_("choose a lesson")},
    {"←→", NULL, N_("another game; also a digit")},
    {0},
};

static const Game *game_of(const void *self)
{
    return course_lesson(((const Map *)self)->selected)->game;
}

static const Binding BINDINGS[] = {
    {'d', {"d", N_("drill"), N_("endless drills on this topic")}, drill, NULL},
    {0},
};

static const ScreenType MAP = {
    .size = sizeof(Map),
    .draw = draw,
    .tick = tick,
    .reveal = lobby_reveal,
    .close = lobby_close,
    .bindings = BINDINGS,
    .shared_bindings = LOBBY_BINDINGS,
    .key = key,
    .notes = NOTES,
    .click = click,
    .game = game_of,
    .scrolls = true,
};

void learn_open(App *app, const Series *series)
{
    Map *map = lobby_push(app, &MAP, SERIES_LESSON, series);
    if (series && series->lesson) {
        map->selected = course_index(series->lesson);
        begin(map, series_teach);
    }
}

void lesson_open(App *app, const Lesson *lesson, const char *name)
{
    Series series = series_new(SERIES_LESSON);
    if (name)
        text_copy_printable(series.name, NAME_SIZE, name);
    else
        series_name_latest(&series, host_folders(app->host));
    series_teach(&series, lesson);
    challenge_open(app, &series);
}
