#include "widgets.h"

#include <inttypes.h>
#include <string.h>

#include "base/language.h"
#include "render/shapes.h"

bool list_steer(int *selected, int count, int page, Key key)
{
    Point step;
    key_direction(key, &step);
    if (key == K_PAGE_UP || key == K_PAGE_DOWN)
        step.y = key == K_PAGE_UP ? -page : page;
    else if (key == K_HOME || key == K_END)
        step.y = key == K_HOME ? -count : count;
    *selected = clamp(*selected + step.y, 0, count - 1);
    return step.y != 0;
}

const KeyNote LIST_NOTES[] = {{"↑↓", N_("choose"), N_("choose; also j, k")}, {0}};

bool ply_steer(int *ply, int last, Key key)
{
    Point step;
    if (key_direction(key, &step) && step.x != 0)
        key = step.x < 0 ? K_UP : K_DOWN;
    return list_steer(ply, last + 1, 1, key);
}

const KeyNote PLY_NOTES[] = {{"←→", N_("step"), N_("a move back or on; also Home, End")}, {0}};

int list_scroll(int first, int selected, int count, int rows)
{
    return clamp(clamp(first, selected - rows + 1, selected), 0, count - rows);
}

void list_draw_row(Canvas *canvas, Rect row, const char *text, bool selected, int item)
{
    if (selected) {
        canvas_fill(canvas, row, ' ', ROLE_SELECTED);
        canvas->caret = (Point){row.x, row.y};
    }
    write_line(canvas, row, ALIGN_LEFT, selected ? ROLE_SELECTED : ROLE_TEXT,
               phrase("%c %s", selected ? '>' : ' ', text).text);
    canvas_target(canvas, row, TARGET_ITEM, item);
}

static void draw_button(Canvas *canvas, int x, int y, uint32_t glyph, Key key)
{
    canvas_put(canvas, x, y, glyph, ROLE_ACCENT);
    canvas_target(canvas, (Rect){x - 1, y, 3, 1}, TARGET_KEY, (int)key);
}

void list_draw_more(Canvas *canvas, Rect rect, int first, int count, Key up, Key down)
{
    int x = rect.x + rect.width - 1;
    if (first > 0)
        draw_button(canvas, x, rect.y, U'↑', up);
    if (first + rect.height < count)
        draw_button(canvas, x, rect.y + rect.height - 1, U'↓', down);
}

void tabs_draw(Canvas *canvas, Rect row, const char *const names[], int count, int chosen)
{
    int width = 0;
    for (int i = 0; i < count; i++)
        width += text_width(canvas, names[i]) + 2;
    bool all = width <= row.width;
    Rect rest = rect_centre(row, (Size){all ? width : text_width(canvas, names[chosen]) + 2, 1});
    if (!all) {
        draw_button(canvas, row.x + 1, row.y, U'‹', K_LEFT);
        draw_button(canvas, row.x + row.width - 2, row.y, U'›', K_RIGHT);
    }
    for (int i = 0; i < count; i++) {
        if (!all && i != chosen)
            continue;
        Rect tab = write_line(canvas, rest, ALIGN_LEFT, i == chosen ? ROLE_SELECTED : ROLE_FAINT,
                              phrase(i == chosen ? "[%s]" : " %s ", names[i]).text);
        canvas_target(canvas, tab, TARGET_ITEM, i);
        if (i == chosen)
            canvas->caret = (Point){tab.x + 1, tab.y};
        rest = rect_beyond(rest, tab.width);
    }
}

int tabs_steer(int chosen, int count, Key key)
{
    Point step;
    key_direction(key, &step);
    return wrap(chosen + step.x + key_tab_step(key), count);
}

void field_type(char *text, size_t size, Key key)
{
    size_t length = strlen(text);
    if (key == K_BACKSPACE) {
        const char *last = text;
        for (const char *next = text; *next; utf8_take(&next))
            last = next;
        text[last - text] = '\0';
    } else if (key >= ' ' && key < K_UP) {
        text_copy_printable(text + length, size - length, utf8_of(key).text);
    }
}

void field_draw(Canvas *canvas, Rect row, const char *text, const char *placeholder, bool active)
{
    for (int width = text_width(canvas, text); active && *text && width >= row.width;)
        width -= glyph_width(glyph_for(canvas->charset, utf8_take(&text)));
    canvas_paint(canvas, rect_row(row, 0), ROLE_TEXT);
    Rect used = write_line(canvas, row, ALIGN_LEFT, *text ? ROLE_STRONG : ROLE_FAINT,
                           *text ? text : placeholder);
    if (active) {
        canvas->caret = (Point){row.x + (*text ? used.width : 0), row.y};
        canvas->typing = true;
    }
}

Phrase format_count(uint64_t count)
{
    if (count < 1000)
        return phrase("%" PRIu64, count);
    return phrase(tr("%s,%03d"), format_count(count / 1000).text, (int)(count % 1000));
}

Phrase format_bytes(size_t bytes)
{
    enum { KB = 1 << 10, MB = 1 << 20 };
    if (bytes < KB)
        return phrase("%zu B", bytes);
    return bytes < 10 * (size_t)MB ? phrase("%zu KB", bytes / KB) : phrase("%zu MB", bytes / MB);
}

Phrase format_duration(Millis time)
{
    return time < 1 ? phrase("< 1 ms") : phrase("%s ms", format_count((uint64_t)time).text);
}

/* ---- Panels ---- */

/* Returns the columns taken. */
static int write_on_edge(Canvas *canvas, Rect edge, Align align, Role ink, const char *text)
{
    if (!*text)
        return 0;
    Rect used = write_line(canvas, rect_inset(edge, 1, 0), align, ink, text);
    canvas_put(canvas, used.x - 1, used.y, ' ', ROLE_TEXT);
    canvas_put(canvas, used.x + used.width, used.y, ' ', ROLE_TEXT);
    return used.width + 2;
}

Rect panel_draw(Canvas *canvas, Rect rect, const char *title, const char *corner)
{
    if (rect.width < 6 || rect.height < 2)
        return (Rect){rect.x, rect.y, 0, 0};
    canvas_paint(canvas, rect, ROLE_TEXT);
    draw_box(canvas, rect, BORDER_ROUND, ROLE_LINE);
    Rect edge = rect_inset(rect_row(rect, 0), 2, 0);
    int used = write_on_edge(canvas, edge, ALIGN_LEFT, ROLE_ACCENT, title);
    if (used + text_width(canvas, corner) + 3 <= edge.width)
        write_on_edge(canvas, edge, ALIGN_RIGHT, ROLE_FAINT, corner);
    return rect_inset(rect, 2, 1);
}

void panel_divide(Canvas *canvas, Rect row, const char *title)
{
    canvas_fill(canvas, rect_inset(rect_row(row, 0), -1, 0), U'─', ROLE_LINE);
    canvas_put(canvas, row.x - 2, row.y, U'├', ROLE_LINE);
    canvas_put(canvas, row.x + row.width + 1, row.y, U'┤', ROLE_LINE);
    write_on_edge(canvas, row, ALIGN_LEFT, ROLE_ACCENT, title);
}

Rect panel_figure(Canvas *canvas, Rect rect, const char *label, const char *value)
{
    if (rect.height < 1)
        return rect;
    Rect name = rect;
    name.width =
        max(0, rect.width - 1 - write_line(canvas, rect, ALIGN_RIGHT, ROLE_STRONG, value).width);
    write_line(canvas, name, ALIGN_LEFT, ROLE_FAINT, label);
    return rect_below(rect, 1);
}

void meter_draw(Canvas *canvas, Rect row, int64_t part, int64_t whole, Role ink)
{
    row.height = 1;
    canvas_fill(canvas, row, U'·', ROLE_LINE);
    if (part <= 0 || whole <= 0 || row.width < 1)
        return;
    if (part < whole)
        row.width = max(1, (int)(part * row.width / whole));
    canvas_fill(canvas, row, U'■', ink);
}

Point banner_draw(Canvas *canvas, Rect rect, Role ink, const char *text)
{
    canvas_fill(canvas, rect, ' ', ink);
    Rect room = rect_inset(rect, 1, 0);
    int rows = min(rect.height, text_height(canvas, room.width, text));
    room = rect_centre(room, (Size){room.width, rows});
    write_wrapped(canvas, room, ALIGN_CENTRE, ink, text);
    return (Point){room.x + max(0, room.width - text_width(canvas, text)) / 2, room.y};
}
