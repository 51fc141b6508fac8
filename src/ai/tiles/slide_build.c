/* Fills in a pattern table by breadth-first search from the goal, on sets of bits.
 *
 * Two bits say all there is to know of an entry. Until it is `settled`, its bit in the table marks
 * it as reached by the last wave; after that, the bit is its value. A move changes the colour of
 * one tile's cell, so each wave spreads from shapes of one colour to shapes of the other, and never
 * meets its own marks. */
#include <stdlib.h>

#include "base/memory.h"
#include "slide_pattern.h"

enum { DARK_CELLS = 0x5A5A }; /* as on a chessboard */

typedef struct {
    uint16_t cells;
    uint16_t region;
    bool reached; /* by the last wave, possibly */
} Shape;

typedef struct {
    Pattern *pattern;
    const Foreman *foreman;
    Shape *shapes;
    uint64_t *settled;

    /* The new rank for each rank, when the tile at one place in reading order goes to another. */
    uint16_t *reordered[PATTERN_TILES_MAX][PATTERN_TILES_MAX];

    /* The entries that the wave is spreading from, in one shape: as a row, and as a list. */
    uint64_t *front;
    uint16_t *front_ranks;
    uint32_t front_size;
} Builder;

static void list_shapes(Builder *builder)
{
    const Pattern *pattern = builder->pattern;
    for (uint64_t cells = 0; cells <= EVERY_CELL; cells++) {
        if (bits_count(cells) != bits_count(pattern->tiles))
            continue;
        for (uint64_t blanks = EVERY_CELL & ~cells; blanks;) {
            int blank = bits_take(&blanks);
            Shape *shape = &builder->shapes[shape_at(pattern->shape_index, cells, blank)];
            shape->cells = (uint16_t)cells;
            shape->region |= (uint16_t)bit(blank);
        }
    }
}

/* The tiles in the reading order that `rank` stands for. */
static void order_of(const Pattern *pattern, uint32_t rank, uint8_t order[PATTERN_TILES_MAX])
{
    uint64_t tiles = pattern->tiles;
    for (uint32_t lower = 0; tiles; lower++) {
        uint32_t after = rank % (lower + 1);
        rank /= lower + 1;
        for (uint32_t place = lower; place > lower - after; place--)
            order[place] = order[place - 1];
        order[lower - after] = (uint8_t)bits_take(&tiles);
    }
}

static void list_reorderings(Builder *builder)
{
    const Pattern *pattern = builder->pattern;
    int size = bits_count(pattern->tiles);
    for (int from = 0; from < size; from++) {
        for (int to = max(from - PASSED, 0); to <= min(from + PASSED, size - 1); to++)
            builder->reordered[from][to] = allocate(pattern->ranks, sizeof(uint16_t));
    }
    for (uint32_t rank = 0; rank < pattern->ranks && !*builder->foreman->cancel; rank++) {
        uint8_t order[PATTERN_TILES_MAX] = {0};
        order_of(pattern, rank, order);
        for (int from = 0; from < size; from++) {
            int moved = (int)rank;
            for (int to = from + 1; to <= min(from + PASSED, size - 1); to++) {
                moved += pattern_passing(pattern, order[from], order[to]);
                builder->reordered[from][to][rank] = (uint16_t)moved;
                builder->reordered[to][from][moved] = (uint16_t)rank;
            }
        }
    }
}

/* Settles a shape's marked entries at `distance`, and makes them the front. */
static void settle(Builder *builder, uint32_t shape, int distance)
{
    uint32_t words = builder->pattern->row_words;
    uint64_t *row = pattern_row(builder->pattern, shape);
    uint64_t *settled = builder->settled + (size_t)shape * words;
    uint64_t value = distance & 2 ? UINT64_MAX : 0;
    uint32_t size = 0;
    for (uint32_t word = 0; word < words; word++) {
        uint64_t front = builder->front[word] = row[word] & ~settled[word];
        settled[word] |= front;
        row[word] ^= front & ~value;
        while (front)
            builder->front_ranks[size++] = (uint16_t)(word * 64 + (uint32_t)bits_take(&front));
    }
    builder->front_size = size;
}

/* Marks what the front becomes when the tile on `from` slides to `to`. */
static void spread(Builder *builder, uint64_t cells, int from, int to)
{
    const Pattern *pattern = builder->pattern;
    uint64_t moved = cells ^ bit(from) ^ bit(to);
    uint32_t target = shape_at(pattern->shape_index, moved, from);
    uint64_t *row = pattern_row(pattern, target);
    const uint64_t *settled = builder->settled + (size_t)target * pattern->row_words;
    builder->shapes[target].reached = true;

    int old_place = bits_count(cells & (bit(from) - 1));
    int new_place = bits_count(moved & (bit(to) - 1));
    if (old_place == new_place) {
        for (uint32_t word = 0; word < pattern->row_words; word++)
            row[word] |= builder->front[word] & ~settled[word];
        return;
    }
    const uint16_t *reordered = builder->reordered[old_place][new_place];
    for (uint32_t i = 0; i < builder->front_size; i++) {
        int rank = reordered[builder->front_ranks[i]];
        row[rank / 64] |= bit(rank % 64) & ~settled[rank / 64];
    }
}

static int colour_of(uint64_t cells)
{
    return bits_count(cells & DARK_CELLS) % 2;
}

/* Settles the entries at `distance` and marks the next. False if there were none. */
static bool run_wave(Builder *builder, int distance)
{
    const Foreman *foreman = builder->foreman;
    int colour = (colour_of(builder->pattern->tiles >> 1) + distance) % 2;
    bool any = false;
    for (uint32_t number = 0; number < builder->pattern->shapes && !*foreman->cancel; number++) {
        Shape *shape = &builder->shapes[number];
        if (!shape->reached || colour_of(shape->cells) != colour)
            continue;
        shape->reached = false;
        settle(builder, number, distance);
        if (builder->front_size == 0)
            continue;
        any = true;
        foreman->advance(foreman->context, builder->front_size);
        for (uint64_t region = shape->region; region;) {
            int to = bits_take(&region);
            for (uint64_t movers = cells_around(bit(to)) & shape->cells; movers;)
                spread(builder, shape->cells, bits_take(&movers), to);
        }
    }
    return any;
}

bool pattern_build(Pattern *pattern, const Foreman *foreman)
{
    Builder builder = {
        .pattern = pattern,
        .foreman = foreman,
        .shapes = allocate(pattern->shapes, sizeof(Shape)),
        .settled = pages_map(pattern_bytes(pattern)),
        .front = allocate(pattern->row_words, sizeof(uint64_t)),
        .front_ranks = allocate(pattern->ranks, sizeof(uint16_t)),
    };
    list_shapes(&builder);
    list_reorderings(&builder);

    uint32_t goal = shape_at(pattern->shape_index, pattern->tiles >> 1, TILES_CELLS - 1);
    pattern_row(pattern, goal)[0] = 1; /* tiles in order have rank 0 */
    builder.shapes[goal].reached = true;
    for (int distance = 0; run_wave(&builder, distance);)
        distance++;

    for (int from = 0; from < PATTERN_TILES_MAX; from++) {
        for (int to = 0; to < PATTERN_TILES_MAX; to++)
            free(builder.reordered[from][to]);
    }
    free(builder.front_ranks);
    free(builder.front);
    pages_unmap(builder.settled, pattern_bytes(pattern));
    free(builder.shapes);
    return !*foreman->cancel;
}
