#include "stages.h"

#include "ai/slide.h"

enum { TILE_BITS = 31 }; /* all five set */

/* Gives every tile outside `focus` the highest number. That tile itself is in the focus only once
 * all the others are. */
static Compact hide_others(TileBoard board, uint64_t focus)
{
    int cells = tiles_cells(&board);
    for (int cell = 0; cell < cells; cell++) {
        if (board.at[cell] != TILES_BLANK && !bits_has(focus, board.at[cell]))
            board.at[cell] = (uint8_t)(cells - 1);
    }
    return compact_from(&board);
}

/* Numbers the tiles outside `focus` in reading order, but for one swap if it takes that to make
 * the board solvable. */
static void number_others(const TileGrid *grid, TileBoard *board, uint64_t focus)
{
    uint64_t unused = every_tile(grid) & ~focus;
    int last = 0;
    int previous = 0;
    for (int cell = 0; cell < grid->cells; cell++) {
        if (board->at[cell] != TILES_BLANK && !bits_has(focus, board->at[cell])) {
            board->at[cell] = (uint8_t)bits_take(&unused);
            previous = last;
            last = cell;
        }
    }
    if (!tiles_solvable(board))
        tiles_swap(board, previous, last);
}

void task_show(const BlindTask *task, Monitor *monitor, Compact board)
{
    TileBoard whole = compact_unpack(&task->grid, board);
    if (task->staged)
        number_others(&task->grid, &whole, monitor->snapshot.focus);
    monitor_show(monitor, &whole);
}

/* The ways to put so many different things on so many cells, or UINT32_MAX if that is less. */
static uint32_t count_ways(int things, int cells)
{
    uint64_t ways = 1;
    for (int i = 0; i < things && ways < UINT32_MAX; i++)
        ways *= (uint64_t)(cells - i);
    return ways < UINT32_MAX ? (uint32_t)ways : UINT32_MAX;
}

/* To bring home the rest of `focus`, leaving alone the tiles that are `placed`. */
static BlindTask task_for(const TileBoard *board, uint64_t placed, uint64_t focus, int reach)
{
    BlindTask task = {
        .grid = tile_grid_of(board),
        .start = hide_others(*board, focus),
        .blank = tiles_find(board, TILES_BLANK),
        .goal = hide_others(tiles_solved(board), focus),
        .reach = reach,
        .boards =
            count_ways(bits_count(focus & ~placed) + 1, tiles_cells(board) - bits_count(placed)),
    };
    task.goal_cells = homes_of(&task.grid, focus);
    uint64_t placed_cells = homes_of(&task.grid, placed);
    task.staged = placed != 0 || focus != every_tile(&task.grid);
    for (int cell = 0; cell < task.grid.cells; cell++) {
        task.grid.around[cell] &= (uint32_t)~placed_cells;
        if (bits_has(task.goal_cells, cell))
            task.goal_mask = compact_toggle(task.goal_mask, cell, TILE_BITS);
    }
    return task;
}

/* The shortest route that brings `tiles` home and leaves the `placed` ones alone. */
static Route stage_route(const TileBoard *board, uint64_t placed, uint64_t tiles)
{
    Budget budget = budget_for(NEVER, NULL);
    Monitor monitor = monitor_begin(&budget, NULL);
    BlindTask task = task_for(board, placed, placed | tiles, ROUTE_MAX);
    Route route = {0};
    bfs_search(&task, &monitor, &route);
    return route;
}

/* A stage's last move brings a tile home, where it then stays: the next stage cannot undo it. */
static Solution solve_in_stages(BlindSearch *search, const StagePlan *plan, TileBoard board,
                                Monitor *monitor)
{
    Solution solution = {0};
    SearchSnapshot *snapshot = &monitor->snapshot;
    while (snapshot->stages < STAGES_MAX && plan->stages[snapshot->stages])
        snapshot->stages++;
    for (int stage = 0; stage < snapshot->stages; stage++) {
        uint64_t placed = snapshot->focus;
        snapshot->focus |= plan->stages[stage];
        snapshot->stage = stage + 1;
        memset(snapshot->at_depth, 0, sizeof snapshot->at_depth);

        BlindTask task = task_for(&board, placed, snapshot->focus, ROUTE_MAX);
        Route route;
        if (search(&task, monitor, &route) != SEARCH_FOUND)
            return (Solution){0};
        route_play(&route, &board, &solution);
    }
    solution.value = value_staged(solution.length);
    return solution;
}

Solution stages_solve(BlindSearch *search, const StagePlan *plan, const TileBoard *board,
                      Budget *budget, const Watcher *watcher)
{
    Monitor monitor = monitor_begin(budget, watcher);
    TileGrid grid = tile_grid_of(board);
    BlindTask whole = task_for(board, 0, every_tile(&grid), plan->reach);
    Route route;
    SearchEnd result = search(&whole, &monitor, &route);

    Solution solution = {0};
    if (result == SEARCH_FOUND)
        solution = route_solution(&route, *board);
    else if (result == SEARCH_EXHAUSTED)
        solution = solve_in_stages(search, plan, *board, &monitor);
    monitor_end(&monitor, board, &solution);
    return solution;
}

/* ---- The way that people solve it: row by row, and the last two rows column by column ---- */

enum { METHOD_STEPS_MAX = TILES_CELLS_MAX };

/* Every step of the method, in order, without its moves. Returns how many. */
static int list_steps(int side, SlideStep steps[METHOD_STEPS_MAX])
{
    int count = 0;
    for (int row = 0; row < side - 2; row++) {
        int last = (row + 1) * side;
        for (int tile = row * side + 1; tile < last - 1; tile++)
            steps[count++] = (SlideStep){.kind = STEP_TILE, .tiles = bit(tile)};
        steps[count++] = (SlideStep){.kind = STEP_ROW_END, .tiles = bit(last - 1) | bit(last)};
    }
    int upper = (side - 2) * side + 1;
    for (int column = 0; column < side - 2; column++, upper++)
        steps[count++] = (SlideStep){.kind = STEP_COLUMN, .tiles = bit(upper) | bit(upper + side)};
    steps[count++] = (SlideStep){.kind = STEP_LAST_SQUARE,
                                 .tiles = bit(upper) | bit(upper + 1) | bit(upper + side)};
    return count;
}

static uint64_t tiles_at_home(const TileBoard *board)
{
    uint64_t home = 0;
    for (int tile = 1; tile < tiles_cells(board); tile++) {
        if (board->at[tile - 1] == tile)
            home |= bit(tile);
    }
    return home;
}

SlideStep slide_method_step(const TileBoard *board)
{
    SlideStep steps[METHOD_STEPS_MAX];
    int count = list_steps(tiles_side(board), steps);
    if (!tiles_has_usual_goal(board)) {
        TileGrid grid = tile_grid_of(board);
        steps[0] = (SlideStep){.kind = STEP_LAST_SQUARE, .tiles = every_tile(&grid)};
        count = 1;
    }
    uint64_t home = tiles_at_home(board);
    uint64_t placed = 0;
    int index = 0;
    while (index < count - 1 && (steps[index].tiles & ~home) == 0)
        placed |= steps[index++].tiles;

    SlideStep step = steps[index];
    step.placed = placed;
    step.number = index + 1;
    step.count = count;
    Route route = stage_route(board, placed, step.tiles);
    assert(route.length > 0 && route.length <= MOVES_MAX);
    TileBoard moved = *board;
    for (int i = 0; i < route.length; i++) {
        step.moves.at[step.moves.count++] = moved.at[route.cells[i]];
        tiles_apply(&moved, step.moves.at[i], NULL);
    }
    return step;
}
