/* Fills in a pattern table by breadth-first search from the goal, on sets of bits.
 *
 * Two bits say all there is to know of an entry. Until it is `settled`, its bit in the table marks
 * it as reached by the last wave; after that, the bit is its value. A move changes the colour of
 * one tile's cell, so each wave spreads from shapes of one colour to shapes of the other, and never
 * meets its own marks. */
#include <stdlib.h>

#include "base/memory.h"
#include "pattern.h"

/* ---- Reordering: what becomes of a whole set of ranks when the tile at one place in reading order
 * goes to another. This is most of the work of building a table.
 *
 * Each block of 4! ranks has the higher tiles in the same places, and the four lowest in every
 * order. So a reordering carries a block whole to another block, and at most shuffles its bits. */

enum {
    ROW_WORDS_MAX = 630, /* for 8! ranks */
    LOW_TILES = 4,
    BLOCK_RANKS = 24,
    BLOCK_BYTES = BLOCK_RANKS / 8,
    BLOCKS_MAX = ROW_WORDS_MAX * 64 / BLOCK_RANKS,
    GROUP_WORDS = 3, /* words and blocks end together this often */
    GROUP_BLOCKS = 8,
};

/* A bit for each rank, and zeros past the last. */
typedef struct {
    uint64_t words[ROW_WORDS_MAX];
} RankSet;

typedef struct {
    uint32_t number;
    uint32_t bits;
} RankBlock;

/* For each byte of a block and each value of it, where those bits go. */
typedef struct {
    uint32_t bits[BLOCK_BYTES][UINT8_MAX + 1];
} BlockShuffle;

typedef struct {
    uint16_t block;
    uint16_t shuffle; /* by the tile's old and new places among the low tiles; 0 moves nothing */
} Landing;

typedef struct {
    size_t groups;
    Landing landings[PATTERN_TILES_MAX][PATTERN_TILES_MAX][BLOCKS_MAX];
    BlockShuffle shuffles[LOW_TILES * LOW_TILES];

    size_t count;
    RankBlock loaded[BLOCKS_MAX]; /* only those that are not empty */
    uint32_t landed[BLOCKS_MAX];
    RankSet result;
} Reorderer;

/* The tiles in reading order. */
typedef struct {
    int rank;
    int tiles[PATTERN_TILES_MAX];
    bool low[PATTERN_TILES_MAX];
} TileOrder;

/* Puts each tile in, lowest first, before as many others as its digit says. */
static TileOrder order_of(const Pattern *pattern, int rank)
{
    TileOrder order = {.rank = rank};
    uint64_t tiles = pattern->tiles;
    for (int lower = 0; tiles; lower++) {
        int place = lower;
        for (int digit = rank % (lower + 1); digit > 0; digit--, place--) {
            order.tiles[place] = order.tiles[place - 1];
            order.low[place] = order.low[place - 1];
        }
        order.tiles[place] = bits_take(&tiles);
        order.low[place] = lower < LOW_TILES;
        rank /= lower + 1;
    }
    return order;
}

static int rank_after(const Pattern *pattern, const TileOrder *order, int from, int to)
{
    int gain = 0;
    for (int place = min(from, to); place <= max(from, to); place++)
        gain += pattern_passing(pattern, order->tiles[from], order->tiles[place]);
    return order->rank + (from < to ? gain : -gain);
}

static int low_tiles_before(const TileOrder *order, int place)
{
    int count = 0;
    for (int i = 0; i < place; i++)
        count += order->low[i] ? 1 : 0;
    return count;
}

static Landing landing_of(const Pattern *pattern, const TileOrder *order, int from, int to)
{
    int low_from = low_tiles_before(order, from);
    int low_to = from < to ? low_tiles_before(order, to + 1) - 1 : low_tiles_before(order, to);
    return (Landing){
        .block = (uint16_t)(rank_after(pattern, order, from, to) / BLOCK_RANKS),
        .shuffle = (uint16_t)(order->low[from] ? low_from * LOW_TILES + low_to : 0),
    };
}

/* In the first block the low tiles come first, so it shows what each shuffle does. */
static BlockShuffle shuffle_of(const Pattern *pattern, int from, int to)
{
    BlockShuffle shuffle = {{{0}}};
    for (int rank = 0; rank < min(BLOCK_RANKS, (int)pattern->ranks); rank++) {
        TileOrder order = order_of(pattern, rank);
        uint32_t moved = (uint32_t)bit(rank_after(pattern, &order, from, to));
        for (unsigned byte = 0; byte <= UINT8_MAX; byte++)
            shuffle.bits[rank / 8][byte] |= bits_has(byte, rank % 8) ? moved : 0;
    }
    return shuffle;
}

/* Release with free(). */
static Reorderer *reorderer_create(const Pattern *pattern)
{
    Reorderer *reorderer = allocate(1, sizeof *reorderer);
    reorderer->groups = (pattern->row_words + GROUP_WORDS - 1) / GROUP_WORDS;
    int size = bits_count(pattern->tiles);
    for (int from = 0; from < min(size, LOW_TILES); from++) {
        for (int to = 0; to < min(size, LOW_TILES); to++)
            reorderer->shuffles[from * LOW_TILES + to] = shuffle_of(pattern, from, to);
    }
    for (int block = 0; block * BLOCK_RANKS < (int)pattern->ranks; block++) {
        TileOrder order = order_of(pattern, block * BLOCK_RANKS);
        for (int from = 0; from < size; from++) {
            for (int to = max(from - PASSED, 0); to <= min(from + PASSED, size - 1); to++)
                reorderer->landings[from][to][block] = landing_of(pattern, &order, from, to);
        }
    }
    return reorderer;
}

static inline uint32_t block_in(const uint64_t words[GROUP_WORDS], int block)
{
    int word = block * BLOCK_RANKS / 64;
    int shift = block * BLOCK_RANKS % 64;
    uint64_t bits = words[word] >> shift;
    if (shift + BLOCK_RANKS > 64)
        bits |= words[word + 1] << (64 - shift);
    return (uint32_t)(bits % bit(BLOCK_RANKS));
}

static inline void pack_group(uint64_t words[GROUP_WORDS], const uint32_t blocks[GROUP_BLOCKS])
{
    words[0] = blocks[0] | (uint64_t)blocks[1] << 24 | (uint64_t)blocks[2] << 48;
    words[1] = blocks[2] >> 16 | (uint64_t)blocks[3] << 8 | (uint64_t)blocks[4] << 32 |
               (uint64_t)blocks[5] << 56;
    words[2] = blocks[5] >> 8 | (uint64_t)blocks[6] << 16 | (uint64_t)blocks[7] << 40;
}

/* Takes in the set that the next reorderings start from. */
static void reorderer_load(Reorderer *reorderer, const RankSet *ranks)
{
    size_t count = 0;
    uint32_t number = 0;
    for (size_t group = 0; group < reorderer->groups; group++) {
#pragma GCC unroll 8
        for (int block = 0; block < GROUP_BLOCKS; block++) {
            uint32_t bits = block_in(&ranks->words[group * GROUP_WORDS], block);
            reorderer->loaded[count] = (RankBlock){number++, bits};
            count += bits != 0;
        }
    }
    reorderer->count = count;
}

/* The places are at most PASSED apart. The result lasts until the next call. */
static const RankSet *reorderer_apply(Reorderer *reorderer, int from, int to)
{
    const Landing *landings = reorderer->landings[from][to];
    uint32_t *landed = reorderer->landed;
    memset(landed, 0, reorderer->groups * GROUP_BLOCKS * sizeof *landed);
    for (size_t i = 0; i < reorderer->count; i++) {
        RankBlock block = reorderer->loaded[i];
        Landing landing = landings[block.number];
        const BlockShuffle *shuffle = &reorderer->shuffles[landing.shuffle];
        landed[landing.block] = shuffle->bits[0][(uint8_t)block.bits] |
                                shuffle->bits[1][(uint8_t)(block.bits >> 8)] |
                                shuffle->bits[2][block.bits >> 16];
    }
    for (size_t group = 0; group < reorderer->groups; group++)
        pack_group(&reorderer->result.words[group * GROUP_WORDS], &landed[group * GROUP_BLOCKS]);
    return &reorderer->result;
}

/* ---- The waves ---- */

enum { DARK_CELLS = 0x5A5A }; /* as on a chessboard */

typedef struct {
    uint16_t cells;
    uint16_t region;
    bool reached; /* by the last wave, possibly */
} Shape;

typedef struct {
    Pattern *pattern;
    const BuildControl *control;
    Shape *shapes;
    uint64_t *settled;
    Reorderer *reorderer;
    RankSet front; /* the entries of one shape that the wave is spreading from */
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

/* Settles a shape's marked entries at `distance`, and makes them the front. Returns how many. */
static int settle(Builder *builder, uint32_t shape, int distance)
{
    size_t words = builder->pattern->row_words;
    uint64_t *row = pattern_row(builder->pattern, shape);
    uint64_t *settled = builder->settled + shape * words;
    uint64_t value = distance & 2 ? UINT64_MAX : 0;
    int count = 0;
    for (size_t word = 0; word < words; word++) {
        uint64_t front = builder->front.words[word] = row[word] & ~settled[word];
        settled[word] |= front;
        row[word] ^= front & ~value;
        count += bits_count(front);
    }
    return count;
}

/* Marks what the front becomes when the tile on `from` slides to `to`. */
static void spread(Builder *builder, uint64_t cells, int from, int to)
{
    const Pattern *pattern = builder->pattern;
    uint64_t moved = cells ^ bit(from) ^ bit(to);
    uint32_t target = shape_at(pattern->shape_index, moved, from);
    builder->shapes[target].reached = true;

    int old_place = bits_count(cells & (bit(from) - 1));
    int new_place = bits_count(moved & (bit(to) - 1));
    const RankSet *ranks = old_place == new_place
                               ? &builder->front
                               : reorderer_apply(builder->reorderer, old_place, new_place);
    size_t words = pattern->row_words;
    uint64_t *row = pattern_row(pattern, target);
    const uint64_t *settled = builder->settled + target * words;
    for (size_t word = 0; word < words; word++)
        row[word] |= ranks->words[word] & ~settled[word];
}

static int colour_of(uint64_t cells)
{
    return bits_count(cells & DARK_CELLS) % 2;
}

/* Settles the entries at `distance` and marks the next. False if there were none. */
static bool run_wave(Builder *builder, int distance)
{
    const BuildControl *control = builder->control;
    int colour = (colour_of(builder->pattern->tiles >> 1) + distance) % 2;
    bool any = false;
    for (uint32_t number = 0; number < builder->pattern->shapes && !*control->cancel; number++) {
        Shape *shape = &builder->shapes[number];
        if (!shape->reached || colour_of(shape->cells) != colour)
            continue;
        shape->reached = false;
        int count = settle(builder, number, distance);
        if (count == 0)
            continue;
        any = true;
        control->advance(control->context, (uint64_t)count);
        reorderer_load(builder->reorderer, &builder->front);
        for (uint64_t region = shape->region; region;) {
            int to = bits_take(&region);
            for (uint64_t movers = cells_around(bit(to)) & shape->cells; movers;)
                spread(builder, shape->cells, bits_take(&movers), to);
        }
    }
    return any;
}

bool pattern_build(Pattern *pattern, const BuildControl *control)
{
    Builder builder = {
        .pattern = pattern,
        .control = control,
        .shapes = allocate(pattern->shapes, sizeof(Shape)),
        .settled = pages_map(pattern_bytes(pattern)),
        .reorderer = reorderer_create(pattern),
    };
    list_shapes(&builder);

    uint32_t goal = shape_at(pattern->shape_index, pattern->tiles >> 1, PACKED_CELLS - 1);
    pattern_row(pattern, goal)[0] = 1; /* tiles in order have rank 0 */
    builder.shapes[goal].reached = true;
    int distance = 0;
    while (run_wave(&builder, distance))
        distance++;

    free(builder.reorderer);
    pages_unmap(builder.settled, pattern_bytes(pattern));
    free(builder.shapes);
    return !*control->cancel;
}
