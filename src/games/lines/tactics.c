#include "tactics.h"

#include <assert.h>

LineBoard with_stone(const LineBoard *board, int seat, int cell)
{
    LineBoard after = *board;
    after.stones[seat] |= bit(cell);
    return after;
}

uint64_t wins_ready(const LineBoard *board, int seat)
{
    return lines_threats(board, seat) & lines_playable(board);
}

uint64_t lines_needing(const LineBoard *board, int seat, uint64_t cells)
{
    const Layout *layout = lines_layout(board->layout);
    uint64_t places = 0;
    for (int i = 0; i < layout->line_count; i++) {
        uint64_t missing = layout->lines[i] & ~board->stones[seat];
        if (!bits_several(missing) && (missing & cells))
            places |= layout->lines[i];
    }
    return places;
}

/* The cells on which a move might make a threat. Under gravity any might, by filling the gap. */
static uint64_t threat_makers(const LineBoard *board, int seat)
{
    const Layout *layout = lines_layout(board->layout);
    if (layout->gravity)
        return lines_playable(board);
    uint64_t cells = 0;
    for (int i = 0; i < layout->line_count; i++) {
        uint64_t missing = layout->lines[i] & ~board->stones[seat];
        if (bits_count(missing) == 2 && !(missing & board->stones[!seat]))
            cells |= missing;
    }
    return cells;
}

/* Goes on with `run` by a threat on one of `cells`, and with up to `threats` in all. */
static bool extend_run(const LineBoard *board, int seat, uint64_t cells, int threats,
                       ThreatRun *run)
{
    for (cells &= threat_makers(board, seat); cells;) {
        int cell = bits_take(&cells);
        LineBoard after = with_stone(board, seat, cell);
        uint64_t ready = wins_ready(&after, seat);
        if (!ready || wins_ready(&after, !seat))
            continue;
        LineBoard blocked = with_stone(&after, !seat, bits_first(ready));
        uint64_t wins = wins_ready(&blocked, seat);
        ThreatRun longer = *run;
        longer.threats++;
        longer.cells[longer.count++] = (uint8_t)cell;
        longer.cells[longer.count++] = (uint8_t)bits_first(ready);
        longer.places |= bit(cell);
        if (wins) {
            longer.cells[longer.count++] = (uint8_t)bits_first(wins);
            longer.places |= lines_needing(&after, seat, ready | wins);
            longer.stacked = !bits_several(ready);
        }
        if (wins || (longer.threats < threats &&
                     extend_run(&blocked, seat, UINT64_MAX, threats, &longer))) {
            *run = longer;
            return true;
        }
    }
    return false;
}

ThreatRun find_run(const LineBoard *board, int seat, uint64_t cells, int threats)
{
    assert(threats <= RUN_THREATS_MAX);
    ThreatRun run = {0};
    if (wins_ready(board, seat))
        return run;
    for (int most = 1; most <= threats && run.threats == 0; most++)
        extend_run(board, seat, cells, most, &run);
    return run;
}

int count_live_lines(const LineBoard *board, int seat, int cell, int stones)
{
    const Layout *layout = lines_layout(board->layout);
    int count = 0;
    for (int i = 0; i < layout->through[cell].count; i++) {
        uint64_t line = layout->lines[layout->through[cell].at[i]];
        if (!(line & board->stones[!seat]) && bits_count(line & board->stones[seat]) >= stones)
            count++;
    }
    return count;
}

uint64_t fullest_live_line(const LineBoard *board, int seat, int cell)
{
    const Layout *layout = lines_layout(board->layout);
    uint64_t own = board->stones[seat];
    uint64_t fullest = 0;
    for (int i = 0; i < layout->through[cell].count; i++) {
        uint64_t line = layout->lines[layout->through[cell].at[i]];
        if (!(line & board->stones[!seat]) && bits_count(line & own) > bits_count(fullest & own))
            fullest = line;
    }
    return fullest;
}

int count_safe_moves(const LineBoard *board, uint64_t *limits)
{
    const Layout *layout = lines_layout(board->layout);
    assert(layout->gravity);
    uint64_t threats = lines_threats(board, 0) | lines_threats(board, 1);
    int count = 0;
    *limits = 0;
    for (uint64_t tops = lines_playable(board); tops;) {
        for (uint64_t cell = bit(bits_take(&tops)); cell & layout->cells; cell <<= LINES_STRIDE) {
            if (cell << LINES_STRIDE & threats) {
                *limits |= cell << LINES_STRIDE;
                break;
            }
            count++;
        }
    }
    return count;
}

bool has_open_line(const LineBoard *board, int seat)
{
    int run = lines_layout(board->layout)->run;
    for (uint64_t wins = wins_ready(board, seat); wins;) {
        uint64_t line = lines_needing(board, seat, bit(bits_take(&wins)));
        if (bits_count(line & lines_needing(board, seat, wins)) == run - 1)
            return true;
    }
    return false;
}

uint64_t follow_up_wins(const LineBoard *board, int seat)
{
    const Layout *layout = lines_layout(board->layout);
    assert(layout->gravity);
    uint64_t empty = layout->cells & ~lines_taken(board);
    uint64_t upper = empty & (layout->height % 2 == 0 ? EVEN_ROWS : ODD_ROWS);
    if (upper & lines_playable(board))
        return 0;
    LineBoard filled = *board;
    filled.stones[!seat] |= empty & ~upper;
    return lines_filled(&filled, !seat) ? 0 : lines_threats(board, seat) & upper;
}
