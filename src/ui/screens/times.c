/* The history's tab of times. */
#include "../widgets/columns.h"
#include "../widgets/solve_panel.h"
#include "../widgets/widgets.h"
#include "coach/commentary.h"
#include "history_tabs.h"

enum {
    EVENT,
    SOLVES,
    BEST,
    OF_5,
    OF_12,
    OF_50,
    OF_100,
    BEST_OF_5,
    BEST_OF_12,
    MOVES,
    COLUMN_COUNT
};
enum { CHART_ROWS_MAX = 16, NAME_WIDTH_MIN = 10 };

void times_page_fill(TimesPage *page, const History *history)
{
    SpeedEvent events[TIMES_EVENTS_MAX];
    page->count = times_events(history, events, TIMES_EVENTS_MAX);
    for (int i = 0; i < page->count; i++)
        page->events[i] = times_of(history, events[i]);
}

static Phrase event_name(SpeedEvent event)
{
    Phrase name = commentary_choices(event.game, &event.variant);
    phrase_join(&name, " ", tr(LEVEL_NAMES[event.level]));
    phrase_join(&name, ", ", event.name);
    return name;
}

static void draw_table(TimesPage *page, Canvas *canvas, Rect rect, int first_item)
{
    int name_width = NAME_WIDTH_MIN;
    bool has_long_average = false;
    for (int i = 0; i < page->count; i++) {
        name_width = max(name_width, text_width(canvas, event_name(page->events[i].event).text));
        has_long_average |= page->events[i].timings[MEASURE_OF_50].latest > 0;
    }
    const Column wanted[COLUMN_COUNT] = {
        [EVENT] = {tr("Board"), min(name_width, rect.width / 3), ALIGN_LEFT, true, false},
        [SOLVES] = {tr("Solves"), 6, ALIGN_RIGHT, true, false},
        [BEST] = {tr("Best"), 8, ALIGN_RIGHT, true, false},
        [OF_5] = {tr("ao5"), 8, ALIGN_RIGHT, true, false},
        [OF_12] = {tr("ao12"), 8, ALIGN_RIGHT, true, false},
        [OF_50] = {"ao50", has_long_average ? 8 : 0, ALIGN_RIGHT, true, true},
        [OF_100] = {"ao100", has_long_average ? 8 : 0, ALIGN_RIGHT, true, true},
        [BEST_OF_5] = {tr("Best ao5"), 9, ALIGN_RIGHT, true, true},
        [BEST_OF_12] = {tr("Best ao12"), 10, ALIGN_RIGHT, true, true},
        [MOVES] = {tr("Fewest"), 7, ALIGN_RIGHT, true, true},
    };
    Columns columns = columns_fit(wanted, COLUMN_COUNT, rect.width - 1);
    Rect list = rect_below(rect, 1);
    columns_draw_headings(canvas, rect, &columns);
    page->first = list_scroll(page->first, page->selected, page->count, list.height);
    for (int row = 0; row < list.height; row++) {
        int index = page->first + row;
        const Times *times = &page->events[index];
        const Timing *timings = times->timings;
        const ColumnText cells[COLUMN_COUNT] = {
            [EVENT] = {event_name(times->event), ROLE_TEXT},
            [SOLVES] = {phrase("%d", times->count), ROLE_TEXT},
            [BEST] = {times_figure(timings[MEASURE_SINGLE].best), ROLE_GOOD},
            [OF_5] = {times_figure(timings[MEASURE_OF_5].latest), ROLE_TEXT},
            [OF_12] = {times_figure(timings[MEASURE_OF_12].latest), ROLE_TEXT},
            [OF_50] = {times_figure(timings[MEASURE_OF_50].latest), ROLE_TEXT},
            [OF_100] = {times_figure(timings[MEASURE_OF_100].latest), ROLE_TEXT},
            [BEST_OF_5] = {times_figure(timings[MEASURE_OF_5].best), ROLE_GOOD},
            [BEST_OF_12] = {times_figure(timings[MEASURE_OF_12].best), ROLE_GOOD},
            [MOVES] = {phrase("%d", times->fewest_moves), ROLE_TEXT},
        };
        columns_draw_row(canvas, (Rect){list.x, list.y + row, list.width - 1, 1}, &columns, cells,
                         index == page->selected, first_item + index);
    }
    list_draw_more(canvas, list, page->first, page->count, K_UP, K_DOWN);
}

void times_page_draw(TimesPage *page, const Frame *frame, Rect rect, int first_item)
{
    Canvas *canvas = frame->canvas;
    if (page->count == 0) {
        write_wrapped(canvas, rect_below(rect, rect.height / 3), ALIGN_CENTRE, ROLE_FAINT,
                      times_summary(&(Times){0}).text);
        return;
    }
    Rect table = rect;
    table.height = 1 + min(page->count, rect.height / 3);
    draw_table(page, canvas, table, first_item);

    const Times *times = &page->events[page->selected];
    Rect chart = rect_inset(rect_below(rect, table.height + 1), 2, 0);
    chart.height = min(chart.height, CHART_ROWS_MAX);
    times_plot(canvas, chart, times);
    frame_say(
        frame,
        message(ROLE_FAINT,
                tr("An average drops its best and worst. * marks the best time, and x a DNF.")),
        message(ROLE_TEXT, times_summary(times).text));
}
