/* Breadth-first search from both ends. */
#include <assert.h>

#include "ai/slide.h"
#include "base/memory.h"
#include "stages.h"

enum {
    /* How many boards lie within reach depends only on where the blank starts. The most that are
     * ever kept is under two million, and no stage has as many. */
    VISIT_BITS = 21,
    VISITS_MAX = 1 << VISIT_BITS,
    FIRST_SLOT_BITS = 10,
    LOOK_AHEAD = 12, /* boards between asking memory for a slot and needing it */
};

typedef enum { FROM_START, FROM_GOAL } End;

/* How a board was reached. */
typedef struct {
    unsigned parent : VISIT_BITS; /* 0 for a board at either end */
    unsigned blank : 5;
    unsigned came_from : 5;
    unsigned end : 1;
} Visit;

/* The newest layer of one end: a stretch of the boards, and the queue that it serves next. */
typedef struct {
    uint32_t first, stop;
    int depth;
} Layer;

typedef struct {
    const BlindTask *task;
    Monitor *monitor;
    Route *route;
    uint64_t *lows;  /* the boards in the order that they were found, from 1 */
    uint64_t *highs; /* their second words, or NULL if the size needs none */
    Visit *visits;   /* in the same order */
    uint32_t count, capacity;
    uint32_t *slots; /* a hash set: a board's number, under some more bits of its hash */
    int slot_bits;
    Layer layers[2];
} Bfs;

static inline Compact board_at(const Bfs *bfs, uint32_t number)
{
    return (Compact){bfs->lows[number], bfs->highs ? bfs->highs[number] : 0};
}

static size_t slot_bytes(const Bfs *bfs)
{
    return sizeof *bfs->slots << bfs->slot_bits;
}

static size_t first_slot(const Bfs *bfs, Compact board)
{
    return (size_t)(compact_hash(board) >> (64 - bfs->slot_bits));
}

static uint32_t tag_of(Compact board)
{
    return (uint32_t)(compact_hash(board) >> 30) << VISIT_BITS;
}

/* The slot that holds the board, or the empty one that would. */
static inline uint32_t *slot_for(const Bfs *bfs, Compact board)
{
    uint32_t tag = tag_of(board);
    size_t last = ((size_t)1 << bfs->slot_bits) - 1;
    for (size_t at = first_slot(bfs, board);; at = (at + 1) & last) {
        uint32_t number = bfs->slots[at] ^ tag;
        if (!bfs->slots[at] || (number < VISITS_MAX && compact_equal(board_at(bfs, number), board)))
            return &bfs->slots[at];
    }
}

/* Gives the hash set four times the room. Leaves it incomplete if the budget runs out. */
static void widen(Bfs *bfs)
{
    pages_unmap(bfs->slots, slot_bytes(bfs));
    bfs->slot_bits += 2;
    bfs->slots = pages_map(slot_bytes(bfs));
    for (uint32_t number = 1; number < bfs->count; number++) {
        if (number % 4096 == 0 && budget_check(bfs->monitor->budget))
            return;
        Compact board = board_at(bfs, number);
        __builtin_prefetch(&bfs->slots[first_slot(bfs, board_at(bfs, number + LOOK_AHEAD))]);
        *slot_for(bfs, board) = tag_of(board) | number;
    }
}

static Visit visit_of(uint32_t parent, int blank, int came_from, End end)
{
    return (Visit){parent % VISITS_MAX, (unsigned)blank & 31, (unsigned)came_from & 31, end & 1};
}

static inline void keep(Bfs *bfs, uint32_t *slot, Compact board, Visit visit)
{
    *slot = tag_of(board) | bfs->count;
    assert(bfs->count + LOOK_AHEAD < bfs->capacity);
    bfs->lows[bfs->count] = board.low;
    if (bfs->highs)
        bfs->highs[bfs->count] = board.high;
    bfs->visits[bfs->count++] = visit;
    if (bfs->count == bit(bfs->slot_bits - 1))
        widen(bfs);
}

static uint32_t waiting_in(Layer layer)
{
    return layer.stop - layer.first;
}

static void describe(const Bfs *bfs)
{
    Layer start = bfs->layers[FROM_START];
    Layer goal = bfs->layers[FROM_GOAL];
    uint32_t newest = bfs->count - (start.stop > goal.stop ? start.stop : goal.stop);
    SearchSnapshot *snapshot = &bfs->monitor->snapshot;
    snapshot->depth = start.depth;
    snapshot->depth_back = goal.depth;
    snapshot->frontier = waiting_in(start) + waiting_in(goal) + newest;
    size_t board_bytes = bfs->highs ? sizeof(Compact) : sizeof(uint64_t);
    monitor_note_memory(bfs->monitor, bfs->count * (board_bytes + sizeof(Visit)) + slot_bytes(bfs));
}

static void show(const Bfs *bfs, Compact board, End end, int depth)
{
    SearchSnapshot *snapshot = &bfs->monitor->snapshot;
    describe(bfs);
    snapshot->backward = end == FROM_GOAL;
    *(snapshot->backward ? &snapshot->depth_back : &snapshot->depth) = depth;
    task_show(bfs->task, bfs->monitor, board);
}

static inline void count_board(const Bfs *bfs, Compact board, End end, int depth)
{
    if (monitor_count(bfs->monitor, depth))
        show(bfs, board, end, depth);
}

/* The route through two boards that are a move apart, one reached from each end. */
static void join(const Bfs *bfs, uint32_t from_start, uint32_t from_goal)
{
    Route *route = bfs->route;
    route->length = 0;
    for (uint32_t at = from_start; bfs->visits[at].parent; at = bfs->visits[at].parent)
        route->length++;
    int step = route->length;
    for (uint32_t at = from_start; step > 0; at = bfs->visits[at].parent)
        route->cells[--step] = bfs->visits[at].blank;
    for (uint32_t at = from_goal; at; at = bfs->visits[at].parent)
        route->cells[route->length++] = bfs->visits[at].blank;
}

static uint64_t moves_from(const Bfs *bfs, Visit visit)
{
    return bfs->task->grid.around[visit.blank] & ~bit(visit.came_from);
}

static inline void prefetch_moves(const Bfs *bfs, uint32_t number)
{
    Visit visit = bfs->visits[number];
    for (uint64_t cells = moves_from(bfs, visit); cells;) {
        Compact next =
            compact_slide(&bfs->task->grid, board_at(bfs, number), visit.blank, bits_take(&cells));
        __builtin_prefetch(&bfs->slots[first_slot(bfs, next)]);
    }
}

/* Makes every move from one board. New boards join the queue, unless they end the last layer. */
static inline SearchEnd expand(Bfs *bfs, uint32_t number, End end, bool last_layer)
{
    Visit visit = bfs->visits[number];
    count_board(bfs, board_at(bfs, number), end, bfs->layers[end].depth - 1);
    for (uint64_t cells = moves_from(bfs, visit); cells && !bfs->monitor->budget->spent;) {
        int cell = bits_take(&cells);
        Compact next = compact_slide(&bfs->task->grid, board_at(bfs, number), visit.blank, cell);
        uint32_t *slot = slot_for(bfs, next);
        uint32_t known = *slot % VISITS_MAX;
        if (known && bfs->visits[known].end == end)
            continue;
        if (!known && !last_layer)
            keep(bfs, slot, next, visit_of(number, cell, visit.blank, end));
        if (known) {
            count_board(bfs, next, end, bfs->layers[end].depth);
            join(bfs, end == FROM_START ? number : known, end == FROM_START ? known : number);
            return SEARCH_FOUND;
        }
    }
    return bfs->monitor->budget->spent ? SEARCH_STOPPED : SEARCH_EXHAUSTED;
}

/* Takes one end a move further. The ends had not met before, so any meeting is a shortest way. */
static SearchEnd advance(Bfs *bfs, End end)
{
    Layer *layer = &bfs->layers[end];
    uint32_t next_first = bfs->count;
    layer->depth++;
    bool last_layer =
        bfs->layers[FROM_START].depth + bfs->layers[FROM_GOAL].depth == bfs->task->reach;
    while (layer->first < layer->stop) {
        if (layer->first + LOOK_AHEAD < layer->stop)
            prefetch_moves(bfs, layer->first + LOOK_AHEAD);
        SearchEnd result = expand(bfs, layer->first++, end, last_layer);
        if (result != SEARCH_EXHAUSTED)
            return result;
    }
    *layer = (Layer){next_first, bfs->count, layer->depth};
    return SEARCH_EXHAUSTED;
}

static void add_root(Bfs *bfs, Compact board, int blank, End end)
{
    keep(bfs, slot_for(bfs, board), board, visit_of(0, blank, blank, end));
    bfs->layers[end].stop = bfs->count;
}

/* A stage does not mind where the blank ends, so it has a goal for each cell left over. */
static void add_goals(Bfs *bfs)
{
    const BlindTask *task = bfs->task;
    int blank = tiles_home(&task->grid.goal, TILES_BLANK);
    bfs->layers[FROM_GOAL] = (Layer){bfs->count, bfs->count, 0};
    for (int cell = 0; cell < task->grid.cells; cell++) {
        if (!bits_has(task->goal_cells, cell))
            add_root(bfs, compact_slide(&task->grid, task->goal, blank, cell), cell, FROM_GOAL);
    }
}

static SearchEnd meet(Bfs *bfs)
{
    const Layer *start = &bfs->layers[FROM_START];
    const Layer *goal = &bfs->layers[FROM_GOAL];
    add_root(bfs, bfs->task->start, bfs->task->blank, FROM_START);
    bfs->route->length = 0;
    SearchEnd result = SEARCH_FOUND;
    if (task_done(bfs->task, bfs->task->start)) {
        count_board(bfs, bfs->task->start, FROM_START, 0);
    } else {
        add_goals(bfs);
        result = SEARCH_EXHAUSTED;
    }
    if (bfs->monitor->budget->spent)
        return SEARCH_STOPPED;
    while (result == SEARCH_EXHAUSTED && start->depth + goal->depth < bfs->task->reach) {
        bool start_is_smaller = waiting_in(*start) <= waiting_in(*goal);
        result = advance(bfs, start_is_smaller ? FROM_START : FROM_GOAL);
    }
    return result;
}

SearchEnd bfs_search(const BlindTask *task, Monitor *monitor, Route *route)
{
    uint32_t spare = 1 + LOOK_AHEAD;
    uint32_t capacity = task->boards < VISITS_MAX - spare ? task->boards + spare : VISITS_MAX;
    if (!pages_available(capacity * (sizeof(Compact) + sizeof(Visit) + 2 * sizeof(uint32_t))))
        return SEARCH_STOPPED;
    Bfs bfs = {
        .task = task,
        .monitor = monitor,
        .route = route,
        .lows = pages_map(capacity * sizeof(uint64_t)),
        .visits = pages_map(capacity * sizeof(Visit)),
        .count = 1,
        .capacity = capacity,
        .slot_bits = FIRST_SLOT_BITS,
        .layers = {[FROM_START] = {1, 1, 0}},
    };
    if (compact_needs_high(&task->grid))
        bfs.highs = pages_map(capacity * sizeof(uint64_t));
    bfs.slots = pages_map(slot_bytes(&bfs));
    SearchEnd result = meet(&bfs);
    describe(&bfs);
    pages_unmap(bfs.slots, slot_bytes(&bfs));
    pages_unmap(bfs.visits, capacity * sizeof(Visit));
    pages_unmap(bfs.highs, capacity * sizeof(uint64_t));
    pages_unmap(bfs.lows, capacity * sizeof(uint64_t));
    return result;
}

Solution slide_bfs(const TileBoard *board, Budget *budget, const Watcher *watcher)
{
    static const StagePlan PLANS[TILES_SIDE_MAX + 1] = {
        [3] = {SLIDE_LONGEST_3X3, {0}},
        [4] = {SLIDE_BFS_REACH,
               {TILE_RUN(1, 4), TILE(5) | TILE(9) | TILE(13),
                TILE_RUN(6, 8) | TILE_RUN(10, 12) | TILE_RUN(14, 15)}},
        [5] = {SLIDE_BFS_REACH_5X5,
               {TILE_RUN(1, 3), TILE_RUN(4, 5), TILE(6) | TILE(11) | TILE(16) | TILE(21),
                TILE_RUN(7, 10), TILE(12) | TILE(17) | TILE(22),
                TILE_RUN(13, 15) | TILE_RUN(18, 20) | TILE_RUN(23, 24)}},
    };
    return stages_solve(bfs_search, &PLANS[tiles_side(board)], board, budget, watcher);
}
