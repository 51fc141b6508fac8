#include "solve_panel.h"

#include "base/language.h"
#include "coach/solitaire.h"
#include "plot.h"
#include "widgets.h"

enum {
    FRAMED_WIDTH = 22,
    FRAMED_HEIGHT = 15,
    MOVES_COLUMN_FROM = 21,
    TIME_WIDTH = 8,
    CHART_ROWS_MAX = 12,
};

typedef struct {
    Canvas *canvas;
    Rect rest;
    bool framed;
} FigureList;

static void add_figure(FigureList *list, const char *label, Phrase value)
{
    list->rest = panel_figure(list->canvas, list->rest, label, value.text);
}

/* False if there is no room for anything under it. */
static bool add_heading(FigureList *list, const char *title)
{
    if (list->rest.height < 2)
        return false;
    if (list->framed)
        panel_divide(list->canvas, list->rest, title);
    list->rest = rect_below(list->rest, 1);
    return true;
}

static void add_splits(FigureList *list, const SolveFigures *figures)
{
    const Play *play = figures->play;
    Splits splits = splits_of(play, figures->ply);
    if (splits.count == 0 || !add_heading(list, tr("Splits")))
        return;
    for (int stage = 0; stage < splits.count && list->rest.height > 0; stage++) {
        const Split *split = &splits.at[stage];
        Rect row = list->rest;
        Phrase time = phrase(stage == splits.done ? "..." : "-");
        if (stage < splits.done && split->time > 0)
            time = format_time(split->time);
        add_figure(list, game_method(play->setup.game)->stage_name(&play->setup.start, stage).text,
                   time);
        row.width -= TIME_WIDTH + 1;
        if (stage <= splits.done && list->rest.width >= MOVES_COLUMN_FROM)
            write_line(list->canvas, row, ALIGN_RIGHT, ROLE_TEXT,
                       phrase("%d", split->last - split->first).text);
    }
}

static void add_times(FigureList *list, const Times *times)
{
    if (!add_heading(list, tr("Your times")))
        return;
    add_figure(list, tr("Best"), times_figure(times->timings[MEASURE_SINGLE].best));
    for (Measure measure = MEASURE_OF_5; measure < MEASURES; measure++) {
        /* A long average takes a row only once it has a figure. */
        Millis latest = times->timings[measure].latest;
        if (measure <= MEASURE_OF_12 || latest > 0)
            add_figure(list, phrase(tr("Avg of %d"), ATTEMPTS_IN[measure]).text,
                       times_figure(latest));
    }
    add_figure(list, tr("Fewest moves"),
               times->count > 0 ? phrase("%d", times->fewest_moves) : phrase("-"));
    add_figure(list, tr("Solves"), phrase("%d", times->count));
    if (times->dnfs > 0)
        add_figure(list, "DNF", phrase("%d", times->dnfs));
    Rect chart = list->rest;
    if (chart.height > CHART_ROWS_MAX)
        chart = (Rect){chart.x, chart.y + 1, chart.width, CHART_ROWS_MAX};
    if (times->count > 1 && chart.height > 0)
        times_plot(list->canvas, chart, times);
}

void times_plot(Canvas *canvas, Rect rect, const Times *times)
{
    enum { LABELS_FROM = 4, LABEL_WIDTH = 8, PLOTTED_MAX = 3600 * SECOND };
    int count = clamp(rect.width - LABEL_WIDTH, 1, times->recent_count);
    const Millis *recent = times->recent + times->recent_count - count;
    PlotPoint points[TIMES_RECENT_MAX] = {{0}};
    int values[TIMES_RECENT_MAX];
    int slowest = 1;
    for (int i = 0; i < count; i++) {
        if (recent[i] != TIME_DNF)
            slowest = max(slowest, (int)sooner(recent[i], PLOTTED_MAX));
    }
    for (int i = 0; i < count; i++) {
        values[i] = points[i].value = (int)sooner(recent[i], slowest);
        if (recent[i] == TIME_DNF)
            points[i] = (PlotPoint){slowest, .estimated = true, .mark = "x", .mark_ink = ROLE_BAD};
        if (recent[i] == times->timings[MEASURE_SINGLE].best)
            points[i] = (PlotPoint){values[i], .mark = "*", .mark_ink = ROLE_GOOD};
    }
    if (rect.height < LABELS_FROM) {
        sparkline_draw(canvas, rect_row(rect, rect.height - 1), values, count, ROLE_SECOND);
        return;
    }
    int attempts = times->count + times->dnfs;
    int seconds = (slowest + SECOND - 1) / SECOND;
    Phrase high = phrase(tr("%d s"), seconds);
    Phrase first = phrase(tr("solve %d"), attempts - count + 1);
    Phrase last = phrase("%d", attempts);
    plot_draw(canvas, rect,
              &(Plot){.points = points,
                      .count = count,
                      .high = seconds * SECOND,
                      .high_label = high.text,
                      .low_label = "0",
                      .first_label = first.text,
                      .last_label = last.text,
                      .ink = ROLE_SECOND});
}

void solve_panel_draw(Canvas *canvas, Rect rect, const SolveFigures *figures)
{
    FigureList list = {canvas, rect, rect.width >= FRAMED_WIDTH && rect.height >= FRAMED_HEIGHT};
    if (list.framed)
        list.rest = panel_draw(canvas, rect, tr("This solve"), "");
    add_figure(&list, tr("Time"),
               figures->running ? format_running_time(figures->elapsed)
                                : format_time(figures->elapsed));
    add_figure(&list, tr("Moves"), phrase("%d", figures->ply));
    bool too_soon = figures->running && figures->elapsed < SECOND;
    add_figure(&list, tr("Moves/s"),
               too_soon ? phrase("-") : format_pace(figures->ply, figures->elapsed));
    add_splits(&list, figures);
    if (figures->times)
        add_times(&list, figures->times);
}
