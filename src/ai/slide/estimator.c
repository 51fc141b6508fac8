#include "estimator.h"

#include <pthread.h>

#include "base/memory.h"

static TileLine line_from(int first, int stride, int side)
{
    TileLine line = {first, stride, 0};
    for (int i = 0; i < side; i++)
        line.cells |= bit(first + i * stride);
    return line;
}

/* An entry's number has five digits in base 9: the blank's cell, then those of the tiles. */
static int entry_of(const EightPattern *pattern, const TileBoard *board)
{
    int entry = 0;
    for (int cell = 0; cell < EIGHT_CELLS; cell++)
        entry += cell * pattern->weights[board->at[cell]];
    return entry;
}

/* Breadth first from the goal. Moves of the other tiles are free, so a shorter way to an entry may
 * turn up later; its board then joins the queue again. */
static void build_table(const TileGrid *grid, const EightPattern *pattern, uint8_t table[])
{
    memset(table, UINT8_MAX, EIGHT_ENTRIES);
    size_t capacity = 0;
    TileBoard *queue = grow(NULL, &capacity, 1, sizeof *queue);
    queue[0] = grid->goal;
    table[entry_of(pattern, &queue[0])] = 0;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        TileBoard board = queue[head];
        int blank = tiles_find(&board, TILES_BLANK);
        int so_far = table[entry_of(pattern, &board)];
        for (uint64_t cells = grid->around[blank]; cells;) {
            TileBoard next = board;
            tiles_swap(&next, blank, bits_take(&cells));
            int moves = pattern->weights[next.at[blank]] > 0 ? so_far + 1 : so_far;
            uint8_t *known = &table[entry_of(pattern, &next)];
            if (moves < *known) {
                *known = (uint8_t)moves;
                queue = grow(queue, &capacity, tail + 1, sizeof *queue);
                queue[tail++] = next;
            }
        }
    }
    free(queue);
}

/* Tiles are weighed in the order of their homes, so the tables depend only on the blank's home. */
static void find_patterns(Estimator *estimator)
{
    enum { PATTERN_TILES = 4 };
    static const int WEIGHTS[PATTERN_TILES] = {9, 81, 729, 6561};
    static pthread_mutex_t building = PTHREAD_MUTEX_INITIALIZER;
    static uint8_t tables[EIGHT_CELLS][EIGHT_PATTERNS][EIGHT_ENTRIES];
    static bool is_built[EIGHT_CELLS];

    const TileBoard *goal = &estimator->grid.goal;
    int blank = tiles_find(goal, TILES_BLANK);
    for (int place = 0; place < EIGHT_CELLS - 1; place++) {
        int tile = goal->at[place < blank ? place : place + 1];
        estimator->patterns[place / PATTERN_TILES].weights[tile] = WEIGHTS[place % PATTERN_TILES];
    }
    pthread_mutex_lock(&building);
    for (int i = 0; i < EIGHT_PATTERNS; i++) {
        estimator->patterns[i].weights[TILES_BLANK] = 1;
        estimator->patterns[i].moves = tables[blank][i];
        if (!is_built[blank])
            build_table(&estimator->grid, &estimator->patterns[i], tables[blank][i]);
    }
    is_built[blank] = true;
    pthread_mutex_unlock(&building);
}

Estimator estimator_for(const TileBoard *board, Estimate kind)
{
    Estimator estimator = {.kind = kind, .grid = tile_grid_of(board)};
    int side = estimator.grid.side;
    if (kind == ESTIMATE_TABLES && side != EIGHT_SIDE)
        estimator.kind = ESTIMATE_CONFLICTS;
    if (estimator.kind == ESTIMATE_TABLES)
        find_patterns(&estimator);
    for (int tile = 1; tile < side * side; tile++) {
        int home = tiles_home(board, tile);
        estimator.home[tile] = bit(home);
        estimator.home_row[tile] = line_from(home - home % side, 1, side);
        estimator.home_column[tile] = line_from(home % side, side, side);
        for (int cell = 0; cell < side * side; cell++) {
            int distance = tiles_distance(side, cell, home);
            estimator.cost[tile][cell] =
                (uint8_t)(kind == ESTIMATE_MISPLACED ? min(distance, 1) : distance);
        }
    }
    return estimator;
}

int estimator_total(const Estimator *estimator, const TileBoard *board)
{
    const EightPattern *patterns = estimator->patterns;
    if (estimator->kind == ESTIMATE_TABLES)
        return patterns[0].moves[entry_of(&patterns[0], board)] +
               patterns[1].moves[entry_of(&patterns[1], board)];
    int side = estimator->grid.side;
    int total = 0;
    for (int cell = 0; cell < side * side; cell++)
        total += estimator->cost[board->at[cell]][cell];
    if (estimator->kind != ESTIMATE_CONFLICTS)
        return total;
    for (int i = 0; i < side; i++) {
        total += conflict_moves(estimator, board, line_from(i * side, 1, side));
        total += conflict_moves(estimator, board, line_from(i, side, side));
    }
    return total;
}
