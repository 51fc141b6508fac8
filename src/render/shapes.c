#include "render/shapes.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"

static void draw_corners(Canvas *canvas, Rect rect, const uint32_t corners[4], Role ink)
{
    for (int i = 0; i < 4; i++)
        canvas_put(canvas, rect.x + i % 2 * (rect.width - 1), rect.y + i / 2 * (rect.height - 1),
                   corners[i], ink);
}

void draw_box(Canvas *canvas, Rect rect, Border border, Role ink)
{
    const uint32_t *parts = border == BORDER_ROUND ? U"╭╮╰╯─│" : U"╔╗╚╝═║";
    canvas_fill(canvas, rect_row(rect, 0), parts[4], ink);
    canvas_fill(canvas, rect_row(rect, rect.height - 1), parts[4], ink);
    canvas_fill(canvas, (Rect){rect.x, rect.y, 1, rect.height}, parts[5], ink);
    canvas_fill(canvas, (Rect){rect.x + rect.width - 1, rect.y, 1, rect.height}, parts[5], ink);
    draw_corners(canvas, rect, parts, ink);
}

/* 0 at its start, 2 at its end, and 1 between. */
static int part_of_edge(int place, int last)
{
    if (place == 0)
        return 0;
    return place == last ? 2 : 1;
}

void draw_grid(Canvas *canvas, Point corner, Size cells, Size cell, bool framed, Role ink)
{
    static const uint32_t JOINTS[3][4] = {U"╭┬╮", U"├┼┤", U"╰┴╯"};
    Point last = {cells.width * (cell.width + 1), cells.height * (cell.height + 1)};
    int edge = framed ? 0 : 1;
    for (int y = edge; y <= last.y - edge; y++) {
        for (int x = edge; x <= last.x - edge; x++) {
            bool across = y % (cell.height + 1) == 0;
            bool down = x % (cell.width + 1) == 0;
            uint32_t glyph = across ? U'─' : U'│';
            if (across && down)
                glyph = JOINTS[part_of_edge(y, last.y)][part_of_edge(x, last.x)];
            if (across || down)
                canvas_put(canvas, corner.x + x, corner.y + y, glyph, ink);
        }
    }
}

static void put_halves(Canvas *canvas, int x, int y, bool upper, bool lower, Role ink)
{
    if (upper && lower)
        canvas_put(canvas, x, y, U'█', ink);
    else if (upper || lower)
        canvas_put(canvas, x, y, upper ? U'▀' : U'▄', ink);
}

void draw_brackets(Canvas *canvas, Rect rect, Role ink)
{
    draw_corners(canvas, rect, rect.height > 1 ? U"┌┐└┘" : U"[][]", ink);
}

uint32_t figure_glyph(Figure figure)
{
    return U"●○✕■▲♥"[figure];
}

/* Digits three wide and five high, an octal digit to a row. */
static bool digit_covers(char digit, int x, int y)
{
    static const int FONT[] = {075557, 026227, 071747, 071717, 055711,
                               074717, 074757, 071111, 075757, 075717};
    return x < 3 && y >= 0 && y < 5 && (FONT[digit - '0'] >> (14 - 3 * y - x) & 1);
}

void draw_digits(Canvas *canvas, Rect rect, const char *digits, int scale, Role ink)
{
    int width = (4 * (int)strlen(digits) - 1) * scale;
    int left = rect.x + (rect.width - width) / 2;
    int top = (2 * rect.height - 5 * scale) / 2; /* in half blocks */
    for (int y = 0; y < rect.height; y++) {
        for (int x = 0; x < width; x++) {
            char digit = digits[x / scale / 4];
            int half = 2 * y - top + scale * rect.height; /* kept positive, to round down */
            put_halves(canvas, left + x, rect.y + y,
                       digit_covers(digit, x / scale % 4, half / scale - rect.height),
                       digit_covers(digit, x / scale % 4, (half + 1) / scale - rect.height), ink);
        }
    }
}

/* ---- Figures ---- */

/* A figure is sampled at 8x8 points in each cell, and the cell gets the block that differs from
 * those samples least. A cell is taken to be twice as tall as it is wide. */

enum { SAMPLES = 8, RADIUS = 1000, PERCENT_OF_ROOM = 88 };

/* The samples that a character covers: a byte to a row from the top, a bit to a column from the
 * left. */
typedef struct {
    uint32_t glyph;
    uint64_t covered;
} BlockGlyph;

#define LOWER(eighths) (UINT64_MAX << 8 * (SAMPLES - (eighths)))
#define LEFT(eighths) (UINT64_C(0x0101010101010101) * ((1u << (eighths)) - 1))

/* In many fonts a block stops just short of the top of its cell. So of two ways to draw the same
 * shape, the one that keeps its ink low comes first. */
static const BlockGlyph BLOCKS[] = {
    {' ', 0},
    {U'▁', LOWER(1)},
    {U'▂', LOWER(2)},
    {U'▃', LOWER(3)},
    {U'▄', LOWER(4)},
    {U'▅', LOWER(5)},
    {U'▆', LOWER(6)},
    {U'▇', LOWER(7)},
    {U'▖', LOWER(4) & LEFT(4)},
    {U'▗', LOWER(4) & ~LEFT(4)},
};

/* These reach the top, and are never swapped: that would leave a whisker of ink. */
static const BlockGlyph TALL_BLOCKS[] = {
    {U'█', UINT64_MAX},
    {U'▀', ~LOWER(4)},
    {U'▌', LEFT(4)},
    {U'▐', ~LEFT(4)},
    {U'▙', LOWER(4) | LEFT(4)},
    {U'▟', LOWER(4) | ~LEFT(4)},
    {U'▛', ~LOWER(4) | LEFT(4)},
    {U'▜', ~LOWER(4) | ~LEFT(4)},
};

/* Figures of two or three rows are too small to sample, so they are drawn from a table. A `!`
 * swaps the ink and the paper of the block after it. A cell has two colours and one edge, so a
 * ring must reach the top and the bottom of its room to have a hole that is not a box. */
typedef struct {
    const uint32_t *painted[3];
    const uint32_t *bare[3]; /* for the terminal's own background, which cannot be an ink */
} Sprite;

static const Sprite SPRITES[FIGURES] = {
    [FIGURE_DISC] = {{U"▗▆▇▆▖", U"▝!▂!▁!▂▘"}, {U"▗▆▇▆▖", U"▝▜█▛▘"}},
    [FIGURE_RING] = {{U"▗▛!▅▜▖", U"▝▙▃▟▘"}, {U"▗▛▀▜▖", U"▝▙▄▟▘"}},
    [FIGURE_CROSS] = {{U"▝▙▃▟▘", U"▗▛!▅▜▖"}, {U" ▚▄▞ ", U" ▞▀▚ "}},
    [FIGURE_SQUARE] = {{U" ▆▆▆ ", U" !▂!▂!▂ "}, {U" ▄▄▄ ", U" ███ "}},
    [FIGURE_TRIANGLE] = {{U" ▗▇▖ ", U"▗███▖"}, {U" ▗▇▖ ", U"▗███▖"}},
    [FIGURE_HEART] = {{U"▗▆▃▆▖", U" ▜█▛ "}, {U"▗▆▃▆▖", U" ▜█▛ "}},
};

static const Sprite LARGE_SPRITES[] = {
    [FIGURE_DISC] = {{U" ▄▆▇▆▄ ", U"▐! ! ! ! ! ▌", U" !▄!▂!▁!▂!▄ "},
                     {U" ▄▆▇▆▄ ", U"▐█████▌", U" ▀▜█▛▀ "}},
    [FIGURE_RING] = {{U" ▄▇!▁▇▄ ", U"▐! ▌ ▐! ▌", U" !▄!▁▇!▁!▄ "},
                     {U" ▄▀▀▀▄ ", U"▐▌   ▐▌", U" ▀▄▄▄▀ "}},
    [FIGURE_CROSS] = {{U" ▜▙ ▟▛ ", U"  ▐█▌  ", U" ▟▛ ▜▙ "}, {U" ▜▙ ▟▛ ", U"  ▐█▌  ", U" ▟▛ ▜▙ "}},
};

static bool within(int x, int y, int radius)
{
    return x * x + y * y <= radius * radius;
}

/* `x` and `y` run from -RADIUS to RADIUS across the figure, and y grows downward. */
static bool covers(Figure figure, int x, int y)
{
    x = abs(x);
    switch (figure) {
    case FIGURE_DISC:
        return within(x, y, RADIUS);
    case FIGURE_RING:
        return within(x, y, RADIUS) && !within(x, y, RADIUS * 58 / 100);
    case FIGURE_CROSS:
        return abs(x - abs(y)) <= RADIUS / 4;
    case FIGURE_SQUARE:
        return max(x, abs(y)) <= RADIUS * 85 / 100;
    case FIGURE_TRIANGLE:
        return y <= RADIUS * 85 / 100 && 2 * x <= y + RADIUS;
    case FIGURE_HEART:
        return within(x - RADIUS / 2, y + RADIUS * 2 / 5, RADIUS / 2) ||
               (y > -RADIUS / 5 && 5 * x <= 4 * (RADIUS - y));
    }
    return false;
}

/* A block in `ink` or, if `swapped`, everything but the block. */
static void put_block(Canvas *canvas, int x, int y, uint32_t glyph, bool swapped, Role ink)
{
    Cell *cell = canvas_cell(canvas, x, y);
    if (!cell || (glyph == ' ' && !swapped))
        return;
    Role paper = cell->paper;
    canvas_put(canvas, x, y, glyph, swapped ? paper : ink);
    cell->paper = swapped ? ink : paper;
}

static bool can_swap(const Canvas *canvas, Rect rect, Role ink)
{
    const Cell *cell = canvas_cell(canvas, rect.x, rect.y);
    return cell && canvas_paints(canvas, cell->paper) && canvas_paints(canvas, ink);
}

typedef struct {
    uint32_t glyph;
    bool swapped;
    int wrong; /* samples */
} BlockChoice;

static void improve(BlockChoice *best, const BlockGlyph *block, bool swapped, uint64_t covered)
{
    int wrong = bits_count((swapped ? ~block->covered : block->covered) ^ covered);
    if (wrong < best->wrong)
        *best = (BlockChoice){block->glyph, swapped, wrong};
}

void draw_nearest_block(Canvas *canvas, int x, int y, uint64_t covered, Role ink)
{
    bool swaps = can_swap(canvas, (Rect){x, y, 1, 1}, ink);
    BlockChoice best = {.wrong = SAMPLES * SAMPLES + 1};
    for (int i = 0; i < COUNT(BLOCKS); i++) {
        improve(&best, &BLOCKS[i], false, covered);
        if (swaps)
            improve(&best, &BLOCKS[i], true, covered);
    }
    for (int i = 0; i < COUNT(TALL_BLOCKS); i++)
        improve(&best, &TALL_BLOCKS[i], false, covered);
    put_block(canvas, x, y, best.glyph, best.swapped, ink);
}

static void draw_sprite(Canvas *canvas, Rect rect, const Sprite *sprite, Role ink)
{
    const uint32_t *const *rows = can_swap(canvas, rect, ink) ? sprite->painted : sprite->bare;
    for (int row = 0; row < rect.height; row++) {
        const uint32_t *next = rows[row];
        for (int column = 0; column < rect.width; column++) {
            bool swapped = *next == '!';
            if (swapped)
                next++;
            put_block(canvas, rect.x + column, rect.y + row, *next++, swapped, ink);
        }
    }
}

/* Half blocks are square, so they give a slope of 45 degrees even steps, as eighths do not. */
static void draw_cross(Canvas *canvas, Rect rect, Role ink)
{
    int halves = min(2 * rect.height, rect.width) - 1; /* along a side */
    int stroke = 1 + halves / 16;                      /* on each side of a diagonal */
    Rect square = rect_centre(rect, (Size){halves, (halves + 1) / 2});
    for (int row = 0; row < square.height; row++) {
        for (int x = 0; x < halves; x++) {
            uint64_t covered = 0;
            for (int half = 0; half < 2; half++) {
                int y = 2 * row + half - 1;
                if (y >= 0 && (abs(x - y) <= stroke || abs(x + y - (halves - 1)) <= stroke))
                    covered |= half == 0 ? ~LOWER(4) : LOWER(4);
            }
            draw_nearest_block(canvas, square.x + x, square.y + row, covered, ink);
        }
    }
}

void draw_smooth(Canvas *canvas, Rect rect, Figure figure, Role ink)
{
    assert(rect.height >= 2 && rect.width >= 5);
    if (rect.height == 2) {
        draw_sprite(canvas, rect_centre(rect, (Size){5, 2}), &SPRITES[figure], ink);
        return;
    }
    if (rect.height == 3 && rect.width >= 7 && figure <= FIGURE_CROSS) {
        draw_sprite(canvas, rect_centre(rect, (Size){7, 3}), &LARGE_SPRITES[figure], ink);
        return;
    }
    if (figure == FIGURE_CROSS) {
        draw_cross(canvas, rect, ink);
        return;
    }
    /* In sixteenths of a column, so that the middle of each sample is a whole number. */
    int radius = SAMPLES * min(rect.width, 2 * rect.height) * PERCENT_OF_ROOM / 100;
    for (int row = 0; row < rect.height; row++) {
        for (int column = 0; column < rect.width; column++) {
            uint64_t covered = 0;
            for (int i = 0; i < SAMPLES * SAMPLES; i++) {
                int x = 2 * (SAMPLES * column + i % SAMPLES) + 1 - SAMPLES * rect.width;
                int y = 2 * (2 * (SAMPLES * row + i / SAMPLES) + 1 - SAMPLES * rect.height);
                if (abs(x) <= radius && abs(y) <= radius &&
                    covers(figure, x * RADIUS / radius, y * RADIUS / radius))
                    covered |= bit(i);
            }
            draw_nearest_block(canvas, rect.x + column, rect.y + row, covered, ink);
        }
    }
}

void draw_coarse(Canvas *canvas, Rect rect, Figure figure, uint32_t glyph, Role ink)
{
    int rows = min(rect.height, rect.width / 2);
    if (rows < 3) {
        canvas_put(canvas, rect_middle(rect).x, rect_middle(rect).y, glyph, ink);
        return;
    }
    Rect square = rect_centre(rect, (Size){2 * rows, rows});
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < square.width; column++) {
            if (covers(figure, (2 * column + 1 - square.width) * RADIUS / square.width,
                       (2 * row + 1 - rows) * RADIUS / rows))
                canvas_put(canvas, square.x + column, square.y + row,
                           canvas->charset == CHARSET_CONSOLE ? U'█' : glyph, ink);
        }
    }
}
