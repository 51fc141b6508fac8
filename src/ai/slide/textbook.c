/* Breadth-first search, depth-first search and A*, as a course first gives them: from the start
 * alone, remembering every board. They are here to be compared, and memory is what stops them. */
#include <assert.h>

#include "ai/slide.h"
#include "base/memory.h"
#include "ida.h"
#include "visited.h"

enum { TOTALS = 2 * ROUTE_MAX }; /* of depth and estimate */

typedef struct {
    TileGrid grid;
    Monitor monitor;
    Visited visited;
    bool full; /* a board could not be remembered */
    size_t table_bytes;

    /* A*'s own. */
    Estimator estimator;
    const Tables *tables;     /* these stand in for the estimator, unless NULL */
    uint32_t waiting[TOTALS]; /* the queue: a stack of boards for each total */
    int lowest_total;         /* the stacks below it are empty */
} TextbookSearch;

/* Returns the goal's number among the visited boards, or NO_BOARD. The start is number 1. */
typedef uint32_t Walk(TextbookSearch *search);

static bool must_stop(const TextbookSearch *search)
{
    return search->full || search->monitor.budget->spent;
}

static bool is_goal(const TextbookSearch *search, uint32_t number)
{
    return memcmp(&search->visited.at[number].board, &search->grid.goal, sizeof(TileBoard)) == 0;
}

static void note_memory(TextbookSearch *search)
{
    monitor_note_memory(&search->monitor, visited_bytes(&search->visited) + search->table_bytes);
}

static int estimate_at(const TextbookSearch *search, uint32_t number)
{
    const uint8_t *estimates = search->visited.at[number].estimates;
    return max(estimates[VIEW_PLAIN], estimates[VIEW_REFLECTED]);
}

/* A board that is reached again by a shorter way is added again, and its old self passed over. */
static bool is_current(const TextbookSearch *search, uint32_t number)
{
    return visited_find(&search->visited, &search->visited.at[number].board) == number;
}

/* The tile that a board's parent slid is where the parent had its blank. */
static Move move_to(const Visited *visited, const VisitedBoard *at)
{
    return at->board.at[tiles_find(&visited->at[at->parent].board, TILES_BLANK)];
}

static WaitingBoard describe_waiting(const TextbookSearch *search, uint32_t number)
{
    const VisitedBoard *at = &search->visited.at[number];
    WaitingBoard waiting = {.depth = (int)at->depth, .estimate = estimate_at(search, number)};
    for (int i = min(waiting.depth, WAY_SHOWN); i-- > 0; at = &search->visited.at[at->parent])
        waiting.way[i] = move_to(&search->visited, at);
    return waiting;
}

/* The head of A*'s open list. The other searches have none. */
static void list_waiting(TextbookSearch *search)
{
    SearchSnapshot *snapshot = &search->monitor.snapshot;
    snapshot->waiting_count = 0;
    for (int total = search->lowest_total; total < TOTALS; total++) {
        for (uint32_t number = search->waiting[total];
             number != NO_BOARD && snapshot->waiting_count < WAITING_SHOWN;
             number = search->visited.at[number].next_waiting) {
            if (is_current(search, number))
                snapshot->waiting[snapshot->waiting_count++] = describe_waiting(search, number);
        }
    }
}

static void count_board(TextbookSearch *search, uint32_t number)
{
    const VisitedBoard *visited = &search->visited.at[number];
    search->monitor.snapshot.depth = (int)visited->depth;
    if (monitor_count(&search->monitor, min((int)visited->depth, SNAPSHOT_DEPTHS - 1))) {
        note_memory(search);
        list_waiting(search);
        monitor_show(&search->monitor, &visited->board);
    }
}

static uint32_t remember(TextbookSearch *search, const TileBoard *board, uint32_t parent)
{
    uint32_t number = visited_add(&search->visited, board, parent);
    if (number == NO_BOARD)
        search->full = true;
    return number;
}

/* Remembers a board that is one move from `parent` and new, if there is one. */
static uint32_t add_new_neighbour(TextbookSearch *search, uint32_t parent, uint64_t *cells)
{
    const TileBoard *board = &search->visited.at[parent].board;
    while (*cells) {
        TileBoard next = *board;
        tiles_apply(&next, board->at[bits_take(cells)], NULL);
        if (visited_find(&search->visited, &next) == NO_BOARD)
            return remember(search, &next, parent);
    }
    return NO_BOARD;
}

/* The cells whose tiles can slide, but for the one that would undo the last move. */
static uint64_t movable_cells(const TextbookSearch *search, uint32_t number)
{
    const VisitedBoard *visited = &search->visited.at[number];
    uint64_t cells = search->grid.around[tiles_find(&visited->board, TILES_BLANK)];
    if (visited->parent != NO_BOARD)
        cells &= ~bit(tiles_find(&search->visited.at[visited->parent].board, TILES_BLANK));
    return cells;
}

/* Boards are numbered as they are found, so the visited set is also the queue. */
static uint32_t breadth_first(TextbookSearch *search)
{
    for (uint32_t head = 1; !must_stop(search); head++) {
        assert(head < search->visited.count);
        search->monitor.snapshot.frontier = search->visited.count - head;
        count_board(search, head);
        if (is_goal(search, head))
            return head;
        uint64_t cells = movable_cells(search, head);
        for (uint32_t next; (next = add_new_neighbour(search, head, &cells)) != NO_BOARD;) {
            if (is_goal(search, next)) {
                count_board(search, next);
                return next;
            }
        }
    }
    return NO_BOARD;
}

/* Goes on to any new board, and back to the parent when there is none. */
static uint32_t depth_first(TextbookSearch *search)
{
    uint32_t here = 1;
    search->monitor.snapshot.frontier = 1;
    count_board(search, here);
    while (!is_goal(search, here)) {
        uint64_t cells = movable_cells(search, here);
        uint32_t next = add_new_neighbour(search, here, &cells);
        if (must_stop(search))
            return NO_BOARD;
        if (next == NO_BOARD) {
            here = search->visited.at[here].parent;
            assert(here != NO_BOARD);
        } else {
            here = next;
            search->monitor.snapshot.frontier = search->visited.at[here].depth + 1;
            count_board(search, here);
        }
    }
    return here;
}

static void estimate_board(TextbookSearch *search, VisitedBoard *visited)
{
    if (!search->tables) {
        visited->estimates[VIEW_PLAIN] =
            (uint8_t)estimator_total(&search->estimator, &visited->board);
        return;
    }
    Packed board = packed_from(&visited->board);
    const VisitedBoard *parent = &search->visited.at[visited->parent];
    for (int view = 0; view < VIEWS; view++) {
        int estimate = visited->parent == NO_BOARD
                           ? view_distance(search->tables, view, board)
                           : parent->estimates[view] +
                                 view_distance_change(search->tables, view,
                                                      packed_from(&parent->board), board);
        visited->estimates[view] = (uint8_t)estimate;
    }
}

static void enqueue(TextbookSearch *search, uint32_t number)
{
    VisitedBoard *visited = &search->visited.at[number];
    estimate_board(search, visited);
    int total = (int)visited->depth + estimate_at(search, number);
    assert(total < TOTALS);
    visited->next_waiting = search->waiting[total];
    search->waiting[total] = number;
    search->lowest_total = min(search->lowest_total, total);
    search->monitor.snapshot.frontier++;
}

/* Of the boards with the lowest total, the newest: it tends to be the nearest to the goal. */
static uint32_t dequeue(TextbookSearch *search)
{
    while (search->waiting[search->lowest_total] == NO_BOARD) {
        search->lowest_total++;
        assert(search->lowest_total < TOTALS);
    }
    uint32_t number = search->waiting[search->lowest_total];
    search->waiting[search->lowest_total] = search->visited.at[number].next_waiting;
    return number;
}

static void expand(TextbookSearch *search, uint32_t number)
{
    const VisitedBoard *parent = &search->visited.at[number];
    for (uint64_t cells = movable_cells(search, number); cells;) {
        TileBoard next = parent->board;
        tiles_apply(&next, next.at[bits_take(&cells)], NULL);
        uint32_t known = visited_find(&search->visited, &next);
        if (known != NO_BOARD && search->visited.at[known].depth <= parent->depth + 1)
            continue;
        uint32_t added = remember(search, &next, number);
        if (added != NO_BOARD)
            enqueue(search, added);
    }
}

static uint32_t best_first(TextbookSearch *search)
{
    enqueue(search, 1);
    while (!must_stop(search)) {
        uint32_t number = dequeue(search);
        if (is_current(search, number)) {
            search->monitor.snapshot.estimate = estimate_at(search, number);
            count_board(search, number);
            if (is_goal(search, number))
                return number;
            expand(search, number);
        }
        search->monitor.snapshot.frontier--;
    }
    return NO_BOARD;
}

static Solution trace_back(const Visited *visited, uint32_t goal, SlideWorkspace *kept)
{
    Solution solution = {.length = (int)visited->at[goal].depth};
    Move *moves = solution.moves;
    if (solution.length > SOLUTION_MAX) {
        free(kept->long_solution);
        moves = kept->long_solution = allocate((size_t)solution.length, sizeof *moves);
        solution.long_moves = moves;
    }
    for (const VisitedBoard *at = &visited->at[goal]; at->parent != NO_BOARD;) {
        const VisitedBoard *parent = &visited->at[at->parent];
        moves[parent->depth] = move_to(visited, at);
        at = parent;
    }
    if (solution.long_moves)
        memcpy(solution.moves, moves, sizeof solution.moves);
    return solution;
}

static TextbookSearch search_for(const TileBoard *board, Budget *budget, const Watcher *watcher)
{
    return (TextbookSearch){
        .grid = tile_grid_of(board),
        .monitor = monitor_begin(budget, watcher),
    };
}

static Solution run(TextbookSearch *search, Walk *walk, const TileBoard *board,
                    Workspace *workspace)
{
    search->visited = visited_create(SLIDE_MEMORY_LIMIT - search->table_bytes);
    remember(search, board, NO_BOARD);
    uint32_t goal = walk(search);
    note_memory(search);

    Solution solution = {0};
    if (goal != NO_BOARD) {
        solution = trace_back(&search->visited, goal, slide_workspace_in(workspace));
        bool proved = walk != depth_first || solution.length == 0;
        solution.value = proved ? value_shortest(solution.length) : value_staged(solution.length);
    } else if (search->full) {
        solution.memory_filled = search->visited.mapped_bytes + search->table_bytes;
        monitor_note_memory(&search->monitor, solution.memory_filled);
    }
    visited_free(&search->visited);
    monitor_end(&search->monitor, board, &solution);
    return solution;
}

Solution slide_plain_bfs(const TileBoard *board, Workspace *workspace, Budget *budget,
                         const Watcher *watcher)
{
    TextbookSearch search = search_for(board, budget, watcher);
    return run(&search, breadth_first, board, workspace);
}

Solution slide_plain_dfs(const TileBoard *board, Workspace *workspace, Budget *budget,
                         const Watcher *watcher)
{
    TextbookSearch search = search_for(board, budget, watcher);
    return run(&search, depth_first, board, workspace);
}

Solution slide_astar(const TileBoard *board, Estimate estimate, Workspace *workspace,
                     Budget *budget, const Watcher *watcher)
{
    TextbookSearch search = search_for(board, budget, watcher);
    search.estimator = estimator_for(board, estimate);
    if (search.estimator.kind == ESTIMATE_TABLES)
        search.table_bytes = EIGHT_BYTES;
    if (estimate == ESTIMATE_TABLES && search.grid.side == PACKED_SIDE) {
        SlideWorkspace *kept = slide_workspace_in(workspace);
        slide_workspace_request_tables(kept, workspace);
        loader_wait(kept->loader, budget);
        search.tables = loader_take(kept->loader);
        search.table_bytes = search.tables ? tables_bytes(search.tables) : 0;
    }
    return run(&search, best_first, board, workspace);
}
