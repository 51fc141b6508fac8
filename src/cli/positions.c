#include "positions.h"

#include <stdlib.h>

#include "base/memory.h"
#include "play/notation.h"

static int cells_in(const Positions *positions, const char *line)
{
    const Rules *rules = positions->setup->game->rules;
    return rules->count_cells && !positions->reader.fault ? rules->count_cells(line) : -1;
}

/* Skips the rulings that people draw between rows. */
static const char *next_line(Positions *positions)
{
    const char *line = positions->held ? positions->held : reader_next(&positions->reader);
    positions->held = NULL;
    while (line && cells_in(positions, line) == 0 && strlen(line) > 1)
        line = reader_next(&positions->reader);
    return line;
}

/* A row with a cell too few or too many still belongs to its board, and spoils only that one. */
static char *join_rows(Positions *positions, const char *row)
{
    int side = positions->setup->game->rules->side;
    char *text = NULL;
    size_t size = 0;
    FILE *out = memory_open(&text, &size);
    fputs(row, out);
    for (int rows = 1; rows < side && (row = next_line(positions)); rows++) {
        if (abs(cells_in(positions, row) - side) > 1) {
            positions->held = row;
            break;
        }
        fprintf(out, "\n%s", row);
    }
    memory_close(out);
    return text;
}

PositionResult positions_next(Positions *positions, State *state, Phrase *why)
{
    const char *line = next_line(positions);
    positions->line = positions->reader.number;
    if (!line)
        return POSITION_END;
    if (positions->reader.fault) {
        refuse(why, "%s", positions->reader.fault);
        return POSITION_BAD;
    }
    bool is_row = cells_in(positions, line) == positions->setup->game->rules->side;
    char *board = is_row ? join_rows(positions, line) : NULL;
    bool read = notation_position(positions->setup, board ? board : line, state, why);
    free(board);
    return read ? POSITION_READ : POSITION_BAD;
}
