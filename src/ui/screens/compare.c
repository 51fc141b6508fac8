/* Every solver, with every estimate, on the same board: one after another, at full speed. */
#include "../widgets/columns.h"
#include "../widgets/frame.h"
#include "../widgets/widgets.h"
#include "coach/solitaire.h"
#include "host/watched_search.h"
#include "screens.h"

enum {
    ROWS_MAX = ALGORITHMS_MAX * ESTIMATES_MAX,
    ALL_COLUMNS_WIDTH = 71,
    TABLE_WIDTH_MAX = 110,
    SCALE_ROWS = 2
};

/* A first round fills the table with the quick searches, so that a slow one hides none of them. */
static const uint64_t ROUND_LIMITS[] = {1000000, 300000000};

/* The bars' scale runs from 1 to 10 to this power. */
enum { DECADES = 9 };

typedef struct {
    SearchChoice choice;
    SearchProgress progress;
    bool settled; /* it will not be run again */
} SolverRun;

typedef struct {
    Screen screen;
    const Game *game;
    WatchedSearch search;
    SolverRun rows[ROWS_MAX];
    int count;
    int round, running; /* there are no more rounds once every row is settled */
    int selected, first;
} Comparison;

static bool is_done(const Comparison *comparison)
{
    return comparison->round == COUNT(ROUND_LIMITS);
}

static void start(Comparison *comparison)
{
    Host *host = screen_app(comparison)->host;
    SearchChoice *choice = &comparison->rows[comparison->running].choice;
    choice->node_limit = ROUND_LIMITS[comparison->round];
    watched_search_open(&comparison->search, host_engine(host), *choice,
                        play_state(host_play(host)));
    watched_search_run(&comparison->search, true);
}

static void start_next(Comparison *comparison)
{
    do {
        comparison->running = (comparison->running + 1) % comparison->count;
        if (comparison->running == 0)
            comparison->round++;
    } while (!is_done(comparison) && comparison->rows[comparison->running].settled);
    if (!is_done(comparison))
        start(comparison);
}

static void tick(void *self)
{
    Comparison *comparison = self;
    if (is_done(comparison))
        return;
    SolverRun *row = &comparison->rows[comparison->running];
    watched_search_update(&comparison->search);
    row->progress = comparison->search.progress;
    if (!row->progress.finished)
        return;
    bool cut_short = row->progress.snapshot.seen >= row->choice.node_limit;
    row->settled = !cut_short || comparison->round == COUNT(ROUND_LIMITS) - 1;
    start_next(comparison);
}

static void close_comparison(void *self)
{
    watched_search_close(&((Comparison *)self)->search);
}

/* Where a count lies on a logarithmic scale of that width. */
static int scale_position(uint64_t count, int width)
{
    /* 100 times the logarithm of 0 (for which 1 stands), 1, 2... 9. */
    static const int DIGIT_LOGS[] = {0, 0, 30, 48, 60, 70, 78, 85, 90, 95};
    int hundredths = 0;
    for (; count >= 10; count /= 10)
        hundredths += 100;
    hundredths += DIGIT_LOGS[count];
    return min(hundredths, 100 * DECADES) * (width - 1) / (100 * DECADES);
}

/* An axis under the bars, with a label at each thousandfold. */
static void draw_scale(Canvas *canvas, Rect cell)
{
    static const char *const LABELS[] = {"1", N_("1k"), N_("1M"), N_("1B")};
    canvas_fill(canvas, cell, U'─', ROLE_LINE);
    uint64_t count = 1;
    int free_from = 0;
    for (int i = 0; i < COUNT(LABELS); i++, count *= 1000) {
        int x = scale_position(count, cell.width);
        int width = text_width(canvas, tr(LABELS[i]));
        canvas_put(canvas, cell.x + x, cell.y, U'┬', ROLE_LINE);
        int left = min(x, cell.width - width);
        if (left < free_from) /* it would run into the one before */
            continue;
        write_line(canvas, (Rect){cell.x + left, cell.y + 1, width, 1}, ALIGN_LEFT, ROLE_FAINT,
                   tr(LABELS[i]));
        free_from = left + width + 1;
    }
}

enum { NAME, MOVES, BOARDS, BARS, MEMORY, TIME, COLUMN_COUNT };

static ColumnText moves_cell(const SolverRun *row)
{
    const Solution *solution = &row->progress.solution;
    if (!row->settled)
        return (ColumnText){phrase("... "), ROLE_FAINT};
    if (solution->memory_filled > 0)
        return (ColumnText){phrase("%s ", tr("full")), ROLE_BAD};
    if (solution->length == 0)
        return (ColumnText){phrase("%s ", tr("slow")), ROLE_BAD};
    return (ColumnText){phrase("%d%c", solution->length, value_exact(solution->value) ? ' ' : '*'),
                        ROLE_TEXT};
}

static void draw_row(const Comparison *comparison, Canvas *canvas, Rect rect,
                     const Columns *columns, int index)
{
    const SolverRun *row = &comparison->rows[index];
    const SearchProgress *progress = &row->progress;
    bool selected = index == comparison->selected;
    ColumnText cells[COLUMN_COUNT] = {
        [NAME] = {solver_name(comparison->game, row->choice.algorithm, row->choice.estimate),
                  ROLE_TEXT},
        [MOVES] = moves_cell(row),
    };
    if (progress->snapshot.seen > 0) {
        cells[BOARDS].text = format_count(progress->snapshot.seen);
        cells[MEMORY].text = format_bytes(progress->snapshot.memory);
        cells[TIME].text = format_duration(progress->time);
    }
    columns_draw_row(canvas, rect, columns, cells, selected, index);
    Rect bar = columns_cell(columns, rect, BARS);
    if (progress->snapshot.seen > 0) {
        bar.width = 1 + scale_position(progress->snapshot.seen, bar.width);
        canvas_fill(canvas, bar, U'■', selected ? ROLE_SELECTED : ROLE_SECOND);
    }
}

static Message result_of(const SolverRun *row)
{
    const Solution *solution = &row->progress.solution;
    if (!row->settled)
        return message(ROLE_FAINT, tr("Bars show boards, on a logarithmic scale."));
    return vital_message(solution->length > 0 ? ROLE_GOOD : ROLE_BAD,
                         solution_summary(row->choice.algorithm, solution).text);
}

static void draw_table(Comparison *comparison, Canvas *canvas, Rect table)
{
    const Column wanted[COLUMN_COUNT] = {
        [NAME] = {tr("Solver"), 17, ALIGN_LEFT, false, false},
        [MOVES] = {tr("Moves"), 7, ALIGN_RIGHT, false, false},
        [BOARDS] = {tr("Boards"), 11, ALIGN_RIGHT, false, false},
        [BARS] = {table.width < ALL_COLUMNS_WIDTH - 10 ? "" : tr("log scale"), 10, ALIGN_LEFT, true,
                  false},
        [MEMORY] = {tr("Memory"), 8, ALIGN_RIGHT, false, true},
        [TIME] = {tr("Time"), 9, ALIGN_RIGHT, false, true},
    };
    Columns columns = columns_fit(wanted, COLUMN_COUNT, table.width - 1);
    Rect list = {table.x, table.y + 1, table.width, table.height - 1 - SCALE_ROWS};
    comparison->first =
        list_scroll(comparison->first, comparison->selected, comparison->count, list.height);
    columns_draw_headings(canvas, table, &columns);
    for (int i = 0; i < list.height; i++)
        draw_row(comparison, canvas, (Rect){list.x, list.y + i, list.width - 1, 1}, &columns,
                 comparison->first + i);
    list_draw_more(canvas, list, comparison->first, comparison->count, K_UP, K_DOWN);
    draw_scale(canvas, columns_cell(&columns, rect_row(list, list.height), BARS));
}

static void draw(void *self, Canvas *canvas)
{
    Comparison *comparison = self;
    const SolverRun *selected = &comparison->rows[comparison->selected];
    Phrase goal =
        phrase("%s: %s", tr("Goal"),
               comparison->game->strategy->shuffle->name_goal(&comparison->search.state).text);
    Frame frame = frame_open(screen_app(self), canvas, tr("The solvers compared"),
                             is_done(comparison) ? goal.text : tr("Searching..."));
    int rows = 1 + comparison->count + SCALE_ROWS;
    bool framed = frame.body.height >= rows + 2 && frame.body.width >= ALL_COLUMNS_WIDTH + 2;
    Size size = {min(frame.body.width, TABLE_WIDTH_MAX),
                 min(frame.body.height, framed ? rows + 2 : rows)};
    Rect room = frame.body;
    room.height = frame.body.height - size.height - 1;
    Rect table = rect_centre(frame.body, size);
    if (room.height >= BOARD_MIN_HEIGHT) {
        Scene scene = game_scene(comparison->game, &comparison->search.state);
        game_draw(comparison->game, canvas, room, &scene);
        table.y = room.y + room.height + 1;
    }
    draw_table(comparison, canvas,
               framed ? rect_inset(panel_draw(canvas, table, tr("Boards searched"),
                                              is_done(comparison) ? "" : goal.text),
                                   -1, 0)
                      : table);

    const Algorithm *algorithm = selected->choice.algorithm;
    Message about = message(ROLE_TEXT, tr(algorithm->about));
    if (algorithm->takes_estimate)
        phrase_join(
            &about.text, " ",
            tr(comparison->game->strategy->estimates->alternatives[selected->choice.estimate]
                   .about));
    if (table.width < ALL_COLUMNS_WIDTH)
        about.text =
            phrase(tr("Memory %s, time %s."), format_bytes(selected->progress.snapshot.memory).text,
                   format_duration(selected->progress.time).text);
    frame.floor = table.y + table.height;
    frame_say(&frame, about, result_of(selected));
}

static void play_out(void *self)
{
    const Comparison *comparison = self;
    const SolverRun *row = &comparison->rows[comparison->selected];
    play_out_solution(self, row->choice.algorithm, &row->progress.solution);
}

static Offer with_moves(const void *self)
{
    const Comparison *comparison = self;
    const SolverRun *row = &comparison->rows[comparison->selected];
    return offer_if(row->settled && solution_can_be_played(&row->progress.solution), true);
}

static void key(void *self, Key pressed)
{
    Comparison *comparison = self;
    list_steer(&comparison->selected, comparison->count, comparison->count, pressed);
}

static void click(void *self, Target target)
{
    if (target.kind == TARGET_ITEM)
        ((Comparison *)self)->selected = target.value;
}

static const Binding BINDINGS[] = {
    {K_ENTER, {"Enter", N_("play it out"), N_("play the solution out")}, play_out, with_moves},
    {0},
};

static const ScreenType COMPARISON = {
    .size = sizeof(Comparison),
    .draw = draw,
    .tick = tick,
    .close = close_comparison,
    .bindings = BINDINGS,
    .key = key,
    .notes = LIST_NOTES,
    .click = click,
    .scrolls = true,
};

void compare_open(App *app)
{
    Comparison *comparison = app_push(app, &COMPARISON);
    comparison->game = host_play(app->host)->setup.game;
    const Strategy *strategy = comparison->game->strategy;
    for (int i = 0; i < strategy->algorithm_count; i++) {
        const Algorithm *algorithm = &strategy->algorithms[i];
        int estimates = algorithm->takes_estimate ? strategy->estimates->count : 1;
        for (int estimate = 0; estimate < estimates; estimate++)
            comparison->rows[comparison->count++].choice =
                (SearchChoice){.algorithm = algorithm, .estimate = estimate};
    }
    start(comparison);
}
