/* The four kinds of minimax on one position, one after another at full speed. */
#include "../widgets/columns.h"
#include "../widgets/frame.h"
#include "../widgets/widgets.h"
#include "ai/tree_search.h"
#include "screens.h"

enum { TABLE_WIDTH_MAX = 76, ROWS_PER_RESULT = 2, SLICE = 15 };

typedef struct {
    uint64_t nodes;
    Millis time;
    TreeScore value;
    bool finished;
} SearchResult;

typedef struct {
    Screen screen;
    const Game *game;
    State state;
    TreeSearch search;
    SearchResult results[TECHNIQUES];
} MinimaxComparison;

static void start(MinimaxComparison *comparison, Technique technique, int depth)
{
    const Game *game = comparison->game;
    tree_search_free(&comparison->search);
    tree_search_start(&comparison->search, game->rules, game->strategy->heuristic,
                      &comparison->state, technique, depth);
}

/* The quickest goes first, since plain minimax may not end in any time that a person would wait. */
static void start_all(MinimaxComparison *comparison, int depth)
{
    memset(comparison->results, 0, sizeof comparison->results);
    start(comparison, TECHNIQUE_TABLE, depth);
}

static void tick(void *self)
{
    MinimaxComparison *comparison = self;
    TreeSearch *search = &comparison->search;
    SearchResult *result = &comparison->results[search->technique];
    if (search->finished)
        return;
    result->time += tree_search_run(search, clock_now() + SLICE);
    result->nodes = search->nodes;
    result->finished = search->finished;
    result->value = search->path[0].scores[search->path[0].best];
    if (search->finished && search->technique != TECHNIQUE_PLAIN)
        start(comparison, search->technique - 1, search->depth);
    app_wake_at(screen_app(self), screen_app(self)->now);
}

static void close_comparison(void *self)
{
    tree_search_free(&((MinimaxComparison *)self)->search);
}

static void key(void *self, Key pressed)
{
    MinimaxComparison *comparison = self;
    int depth = minimax_depth_of_key(comparison->search.depth, pressed);
    if (depth != comparison->search.depth)
        start_all(comparison, depth);
}

static void draw_result(Canvas *canvas, Rect row, const Columns *columns,
                        const SearchResult *result, Technique technique)
{
    ColumnText cells[] = {
        {phrase("%s", tr(TECHNIQUE_NAMES[technique])), ROLE_STRONG},
        {format_count(result->nodes), ROLE_TEXT},
        {format_duration(result->time), ROLE_TEXT},
        {result->finished ? tree_score_text(result->value) : phrase("..."), ROLE_TEXT},
    };
    for (int i = 1; i < COUNT(cells) && result->nodes == 0; i++)
        cells[i].text = (Phrase){""};
    columns_draw_row(canvas, row, columns, cells, false, NO_ITEM);
}

static void draw(void *self, Canvas *canvas)
{
    const MinimaxComparison *comparison = self;
    Frame frame = frame_open(screen_app(self), canvas, tr("Minimax compared"), "");
    Size size = {min(frame.body.width - 2, TABLE_WIDTH_MAX), ROWS_PER_RESULT * TECHNIQUES + 4};
    Rect room = frame.body;
    Rect above = {room.x, room.y, room.width, room.height - size.height - 1};
    Scene scene = app_scene(screen_app(self), comparison->game, &comparison->state);
    if (above.height >= BOARD_MIN_HEIGHT && frame_picture(canvas, above, comparison->game, &scene))
        room = rect_below(room, above.height + 1);
    Rect inside = panel_draw(canvas, rect_centre(room, size),
                             phrase(tr("Depth %d"), comparison->search.depth).text, "");
    const Column wanted[] = {
        {tr("Search"), 13, ALIGN_LEFT, .grows = true},
        {tr("Nodes"), 11, ALIGN_RIGHT, .grows = true},
        {tr("Time"), 8, ALIGN_RIGHT, .grows = true},
        {tr("Value"), 6, ALIGN_RIGHT, .grows = true},
    };
    Columns columns = columns_fit(wanted, COUNT(wanted), inside.width);
    uint64_t most = 1;
    for (int i = 0; i < TECHNIQUES; i++)
        most = comparison->results[i].nodes > most ? comparison->results[i].nodes : most;

    columns_draw_headings(canvas, inside, &columns);
    for (int i = 0; i < TECHNIQUES; i++) {
        Rect row = rect_row(inside, 1 + ROWS_PER_RESULT * i);
        draw_result(canvas, row, &columns, &comparison->results[i], (Technique)i);
        meter_draw(canvas, rect_beyond(rect_row(row, 1), 2), (int64_t)comparison->results[i].nodes,
                   (int64_t)most, ROLE_ORNAMENT);
    }
    Rect scale = rect_beyond(rect_row(inside, inside.height - 1), 2);
    write_line(canvas, scale, ALIGN_LEFT, ROLE_FAINT, "0");
    write_line(canvas, scale, ALIGN_RIGHT, ROLE_FAINT,
               phrase(tr("%s nodes"), format_count(most).text).text);
    canvas->caret = frame_say(
        &frame, message(ROLE_TEXT, ""),
        message(ROLE_TEXT, tr("Each adds an idea to the one above it, and finds the same value.")));
}

static const KeyNote NOTES[] = {{"1-9", N_("depth"), N_("search that many moves deep")}, {0}};

static const ScreenType MINIMAX_COMPARISON = {
    .size = sizeof(MinimaxComparison),
    .draw = draw,
    .tick = tick,
    .close = close_comparison,
    .key = key,
    .notes = NOTES,
};

void minimax_compare_open(App *app, int depth)
{
    const Play *play = host_play(app->host);
    MinimaxComparison *comparison = app_push(app, &MINIMAX_COMPARISON);
    comparison->game = play->setup.game;
    comparison->state = *play_state(play);
    start_all(comparison, depth);
}
