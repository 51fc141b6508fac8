/* The levels' estimates, which need no solver and no network. */
#include "ai/line_games.h"

/* Without gravity, this many moves are looked at below the root. */
enum { CANDIDATES = 12 };

/* What one look at every line shows. Only a line with one seat's stones counts. */
typedef struct {
    int promise[SEATS];
    uint64_t threats[SEATS];
    int heat[LINES_CELLS]; /* how much a stone on each cell would build or spoil */
} LineScan;

static int line_worth(int missing)
{
    static const int WORTH[] = {0, 160, 60, 14, 4, 3, 2, 1, 1};
    return WORTH[missing];
}

static void scan_lines(const LineBoard *board, const Layout *layout, bool with_heat, LineScan *scan)
{
    for (int i = 0; i < layout->line_count; i++) {
        uint64_t line = layout->lines[i];
        bool held[SEATS] = {(line & board->stones[0]) != 0, (line & board->stones[1]) != 0};
        if (held[0] && held[1])
            continue;
        int seat = held[1] ? 1 : 0;
        uint64_t missing = line & ~board->stones[seat];
        int worth = held[seat] ? line_worth(bits_count(missing)) : 0;
        scan->promise[seat] += worth;
        if (!bits_several(missing))
            scan->threats[seat] |= missing;
        while (with_heat && missing)
            scan->heat[bits_take(&missing)] +=
                1 + (seat == board->seat ? worth + worth / 4 : worth);
    }
}

/* As the board fills under gravity, each side tends to get every other row (Allis, 1988), so a
 * threat there is worth most. One above the other side's is moot. */
static int waiting_threats(const LineBoard *board, const LineScan *scan, int seat)
{
    uint64_t threats = scan->threats[seat] & ~(scan->threats[!seat] << LINES_STRIDE);
    uint64_t timely = threats & lines_rows_of(board, seat);
    uint64_t stacked = threats & threats << LINES_STRIDE;
    return 300 * bits_count(timely) + 600 * bits_count(stacked);
}

static int evaluate(const State *state)
{
    LineBoard board = lines_of(state);
    const Layout *layout = lines_layout(board.layout);
    int seat = board.seat;
    LineScan scan = {0};
    scan_lines(&board, layout, false, &scan);

    int score = scan.promise[seat] - scan.promise[!seat];
    uint64_t playable = lines_playable(&board);
    if (bits_several(scan.threats[!seat] & playable) && !(scan.threats[seat] & playable))
        score -= 4 * SCORE_CLEAR;
    if (layout->gravity)
        score += waiting_threats(&board, &scan, seat) - waiting_threats(&board, &scan, !seat);
    return score;
}

/* Takes the hottest cell out of a set that is not empty. */
static int take_hottest(const LineScan *scan, uint64_t *cells)
{
    int hottest = bits_first(*cells);
    for (uint64_t rest = *cells; rest;) {
        int cell = bits_take(&rest);
        if (scan->heat[cell] > scan->heat[hottest])
            hottest = cell;
    }
    *cells &= ~bit(hottest);
    return hottest;
}

static void candidates(const State *state, MoveList *moves)
{
    LineBoard board = lines_of(state);
    const Layout *layout = lines_layout(board.layout);
    LineScan scan = {0};
    scan_lines(&board, layout, true, &scan);

    uint64_t cells = lines_playable(&board);
    uint64_t wins = cells & scan.threats[board.seat];
    uint64_t forced = wins ? wins : cells & scan.threats[!board.seat];
    uint64_t safe = cells & ~(scan.threats[!board.seat] >> LINES_STRIDE);
    if (forced)
        cells = bit(bits_first(forced));
    else if (layout->gravity && safe)
        cells = safe;

    moves->count = 0;
    while (cells && moves->count < CANDIDATES)
        moves->at[moves->count++] = lines_move_to(&board, take_hottest(&scan, &cells));
}

const Heuristic LINE_HEURISTIC = {.evaluate = evaluate, .candidates = candidates};
