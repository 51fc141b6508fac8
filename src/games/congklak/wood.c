/* The board itself: a boat with upswept prows, and round hollows in its deck. Shapes are measured
 * in eighths of a cell, and drawn with the nearest block. A theme with no wood gets lines. */
#include "base/bits.h"
#include "picture.h"
#include "render/shapes.h"

enum { MOST = 40, NEARLY_ALL = 52 }; /* of a cell's 64 samples */
enum { EIGHTHS = 8, WHOLE = 1000, SCROLL_HEIGHT = 4, TALL_MARGIN = 5 };
enum { SMALL_HOLLOW_WIDTH = 7, SMALL_HOLLOW_HEIGHT = 3 };

/* What a shape covers of one thin column, from the top of the canvas. */
typedef struct {
    int top, bottom;
} Span;

typedef struct {
    int left, top, width, height;
} Oval;

typedef struct {
    int left, width;
    int middle, half_height; /* of the deck, where it is widest */
    int taper;               /* the length over which it narrows to a prow */
    int rise;                /* of a prow's tip above the middle */
    int depth;               /* of the hull below the deck */
} Hull;

static int square_root(int number)
{
    int root = 0;
    while ((root + 1) * (root + 1) <= number)
        root++;
    return root;
}

static Span oval_span(const void *shape, int x)
{
    const Oval *oval = shape;
    int across = 2 * (x - oval->left) + 1 - oval->width;
    int room = max(0, oval->width * oval->width - across * across);
    int margin = (oval->height - square_root(room) * oval->height / oval->width) / 2;
    if (room == 0)
        return (Span){0, 0};
    return (Span){oval->top + margin, oval->top + oval->height - margin};
}

static Span hull_span(const void *shape, int x)
{
    const Hull *hull = shape;
    int from_tip = min(x - hull->left, hull->left + hull->width - 1 - x);
    if (from_tip < 0)
        return (Span){0, 0};
    int outward = WHOLE - min(from_tip * WHOLE / hull->taper, WHOLE);
    int squared = outward * outward / WHOLE;
    int cubed = squared * outward / WHOLE;
    int middle = hull->middle - hull->rise * (cubed * cubed / WHOLE) / WHOLE;
    int narrowing = (squared + cubed) / 2;
    int half_height = hull->half_height * (WHOLE - narrowing) / WHOLE;
    int depth = hull->depth * (WHOLE - squared) / WHOLE;
    return (Span){middle - half_height, middle + half_height + depth};
}

static bool is_solid(const Canvas *canvas, int x, int y, Role paper)
{
    const Cell *cell = canvas_cell(canvas, x, y);
    return cell && cell->paper == paper && cell->glyph == ' ';
}

static void fill_cell(Canvas *canvas, int x, int y, uint64_t covered, Role paper)
{
    bool smooth = charset_has_part_blocks(canvas->charset);
    /* In many fonts a block stops short of the top of its cell, and would leave a whisker. */
    bool top_covered = (covered & 0xFF) == 0xFF;
    if (bits_count(covered) > (smooth && !top_covered ? NEARLY_ALL : MOST))
        canvas_paint(canvas, (Rect){x, y, 1, 1}, paper);
    else if (smooth && covered != 0 && !is_solid(canvas, x, y, paper))
        draw_nearest_block(canvas, x, y, covered, paper);
}

static void fill_shape(Canvas *canvas, Rect bounds, Span (*span_at)(const void *shape, int x),
                       const void *shape, Role paper)
{
    const uint64_t first_column = UINT64_C(0x0101010101010101);
    for (int x = bounds.x; x < bounds.x + bounds.width; x++) {
        Span spans[EIGHTHS];
        for (int i = 0; i < EIGHTHS; i++)
            spans[i] = span_at(shape, EIGHTHS * x + i);
        for (int y = bounds.y; y < bounds.y + bounds.height; y++) {
            uint64_t covered = 0;
            for (int i = 0; i < EIGHTHS; i++) {
                int top = max(spans[i].top - EIGHTHS * y, 0);
                int rows = min(spans[i].bottom - EIGHTHS * y, EIGHTHS) - top;
                if (rows > 0)
                    covered |= first_column >> EIGHTHS * (EIGHTHS - rows) << (EIGHTHS * top + i);
            }
            fill_cell(canvas, x, y, covered, paper);
        }
    }
}

/* Each prow ends in a scroll that curls back over the deck. */
static void carve_scrolls(Canvas *canvas, Rect rect)
{
    static const uint32_t *const LEFT[SCROLL_HEIGHT] = {U"▗▆▆▆▖", U"█▘▗▟▌", U"█▙▁  ", U"▐███▆"};
    static const uint32_t *const RIGHT[SCROLL_HEIGHT] = {U"▗▆▆▆▖", U"▐▙▖▝█", U"  ▁▟█", U"▆███▌"};
    for (int row = 0; row < SCROLL_HEIGHT; row++) {
        draw_sprite_row(canvas, rect.x, rect.y + row, LEFT[row], ROLE_WOOD);
        draw_sprite_row(canvas, rect.x + rect.width - SCROLL_WIDTH, rect.y + row, RIGHT[row],
                        ROLE_WOOD);
    }
}

void draw_sprite_row(Canvas *canvas, int x, int y, const uint32_t *glyphs, Role ink)
{
    for (; *glyphs; glyphs++, x++) {
        if (*glyphs != ' ' && !is_solid(canvas, x, y, ink))
            canvas_put(canvas, x, y, *glyphs, ink);
    }
}

static void paint_hull(Canvas *canvas, const Geometry *geometry)
{
    const BoatScale *scale = geometry->scale;
    Rect rect = geometry->rect;
    int middle = EIGHTHS * geometry_lane(geometry).y + EIGHTHS / 2;
    int top = EIGHTHS * (rect.y + 1) + (scale->rim > 0 ? EIGHTHS / 2 : 0);
    bool scrolls =
        geometry_tip_width(geometry) == SCROLL_WIDTH && charset_has_part_blocks(canvas->charset);
    int tip = EIGHTHS * (rect.y + (scrolls ? SCROLL_HEIGHT - 2 : 1));
    Hull hull = {
        .left = EIGHTHS * rect.x,
        .width = EIGHTHS * rect.width,
        .middle = middle,
        .half_height = middle - top,
        .taper =
            EIGHTHS * (scale->prow + scale->store.width + min(scale->prow + 1, scale->hole.width)),
        .rise = middle - tip,
    };
    hull.depth = EIGHTHS * (rect.y + rect.height - 1) - (middle + hull.half_height);
    Rect bounds = {rect.x, rect.y, rect.width, rect.height - 1};
    fill_shape(canvas, bounds, hull_span, &hull, ROLE_WOOD_EDGE);
    hull.depth = 0;
    fill_shape(canvas, bounds, hull_span, &hull, ROLE_WOOD);
    if (scrolls)
        carve_scrolls(canvas, rect);
}

/* Puts a glyph on the left, and its mirror image on the right. */
static void put_pair(Canvas *canvas, Rect rect, int inset, int y, const uint32_t pair[2])
{
    canvas_put(canvas, rect.x + inset, y, pair[0], ROLE_GRAIN);
    canvas_put(canvas, rect.x + rect.width - 1 - inset, y, pair[1], ROLE_GRAIN);
}

static void outline_hull(Canvas *canvas, const Geometry *geometry)
{
    const BoatScale *scale = geometry->scale;
    Rect rect = geometry->rect;
    int top = rect.y + 1;
    int keel = rect.y + rect.height - 2;
    int below_store = geometry_lane(geometry).y + scale->store.height / 2 + 2;
    canvas_fill(canvas, rect_row(rect, 1), U'─', ROLE_GRAIN);
    put_pair(canvas, rect, 0, top, U"╭╮");
    if (geometry_tip_width(geometry) > 0) {
        put_pair(canvas, rect, 0, top, U"├┤");
        put_pair(canvas, rect, 0, rect.y, U"╭╮");
        put_pair(canvas, rect, 1, rect.y, U"──");
        put_pair(canvas, rect, 2, rect.y, U"@@");
    }

    /* Each row steps inward, faster toward the keel, but clear of the store. */
    int inset = 0;
    for (int y = top + 1; y < keel; y++) {
        int down = (y - top) * WHOLE / (keel - top);
        int next = (scale->prow + scale->store.width) * down / WHOLE * down / WHOLE * down / WHOLE;
        if (y < below_store)
            next = min(next, scale->prow - 1);
        put_pair(canvas, rect, inset, y, next > inset ? U"╰╯" : U"││");
        while (inset < next) {
            inset++;
            put_pair(canvas, rect, inset, y, inset == next ? U"╮╭" : U"──");
        }
    }
    canvas_fill(canvas, rect_inset(rect_row(rect, keel - rect.y), inset, 0), U'─', ROLE_GRAIN);
    put_pair(canvas, rect, inset, keel, U"╰╯");
}

/* A carved band down the middle, with arrows between the holes to show the way round. */
static void carve_deck(Canvas *canvas, const Geometry *geometry)
{
    const BoatScale *scale = geometry->scale;
    for (int i = 0; i < SEATS * geometry->columns; i++) {
        int hole = pits_hole(i % SEATS, i / SEATS);
        /* On a small board, the deck has curved away where the last arrow would go. */
        if (scale->rim == 0 && pits_column(hole) == (i % SEATS == 0 ? geometry->columns - 1 : 0))
            continue;
        if (scale->side == 0 && geometry_is_near(geometry, hole))
            continue;
        bool right = geometry_sows_right(geometry, pits_owner(hole));
        int to_outline = scale->rim + (geometry_is_near(geometry, hole) ? scale->side : 1);
        Rect row = geometry_beside(geometry, hole, geometry->painted ? 1 : to_outline);
        canvas_put(canvas, right ? row.x + row.width - 1 : row.x, row.y, right ? U'→' : U'←',
                   ROLE_CARVING);
    }
    Rect lane = rect_inset(geometry_lane(geometry), scale->hole.width / 2, 0);
    for (int x = 0; x < lane.width && geometry->painted; x++)
        canvas_put(canvas, lane.x + x, lane.y, x % scale->hole.width == 0 ? U'◆' : U'─',
                   ROLE_GRAIN);
}

void draw_hull(Canvas *canvas, const Geometry *geometry)
{
    if (geometry->painted)
        paint_hull(canvas, geometry);
    else
        outline_hull(canvas, geometry);
    carve_deck(canvas, geometry);
}

/* A true oval of this size would leave the shells of its top row lying on the rim. */
static void carve_small_hollow(Canvas *canvas, Rect rect, Role floor)
{
    canvas_paint(canvas, (Rect){rect.x + 2, rect.y, rect.width - 4, 1}, floor);
    canvas_paint(canvas, rect_inset(rect_below(rect, 1), 1, 0), floor);
    draw_sprite_row(canvas, rect.x, rect.y, U" ▅   ▅ ", floor);
    draw_sprite_row(canvas, rect.x, rect.y + 1, U"▐     ▌", floor);
    draw_sprite_row(canvas, rect.x, rect.y + 2, U" ▂   ▂ ", ROLE_WOOD);
}

Rect draw_hollow(Canvas *canvas, const Geometry *geometry, int hole, Role floor)
{
    Rect rect = geometry_hole(geometry, hole);
    if (!geometry->painted) {
        bool lit = floor != ROLE_HOLLOW;
        Rect box = geometry->scale->rim > 0 ? rect_inset(rect, 0, -1) : rect;
        draw_box(canvas, box, lit ? BORDER_DOUBLE : BORDER_ROUND, lit ? ROLE_MARK : ROLE_GRAIN);
        return rect_inset(box, 1, 1);
    }
    if (!charset_has_part_blocks(canvas->charset) && rect.height <= 3) { /* too small to round */
        canvas_paint(canvas, rect_inset(rect, 1, 0), floor);
        return rect_inset(rect, 1, 0);
    }
    if (rect.height == SMALL_HOLLOW_HEIGHT && rect.width == SMALL_HOLLOW_WIDTH) {
        carve_small_hollow(canvas, rect, floor);
        return rect_inset(rect, 1, 0);
    }
    Oval oval = {EIGHTHS * rect.x + EIGHTHS / 2, EIGHTHS * rect.y, EIGHTHS * (rect.width - 1),
                 EIGHTHS * rect.height};
    bool is_tall = rect.width < 2 * rect.height;
    if (is_tall) { /* keeps it round */
        oval.top += TALL_MARGIN;
        oval.height -= 2 * TALL_MARGIN;
    }
    fill_shape(canvas, rect, oval_span, &oval, floor);
    return rect_inset(rect, 1, is_tall ? 1 : 0);
}
