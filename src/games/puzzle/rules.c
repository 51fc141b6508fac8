#include <stdlib.h>

#include "base/language.h"
#include "puzzle.h"

enum { OPTION_SIZE };

static const Alternative SIZES[] = {
    {"3x3", N_("Eight tiles: quick, and a good place to learn.")},
    {"4x4", N_("Fifteen tiles: the classic puzzle.")},
    {"5x5", N_("Twenty-four tiles: a longer solve.")},
};

static const Option OPTIONS[] = {
    [OPTION_SIZE] = {.key = "size",
                     .label = N_("Board"),
                     ALTERNATIVES(SIZES),
                     .preset = TILES_SIDE_USUAL - TILES_SIDE_MIN},
};

int puzzle_side(const Choices *variant)
{
    return TILES_SIDE_MIN + variant->at[OPTION_SIZE];
}

Choices puzzle_variant_of(const State *state)
{
    TileBoard board = tiles_of(state);
    return (Choices){{[OPTION_SIZE] = (uint8_t)(tiles_side(&board) - TILES_SIDE_MIN)}};
}

static State start(const Choices *variant)
{
    TileBoard board = tiles_goal(puzzle_side(variant));
    return tiles_state(&board);
}

static Status status(const State *state)
{
    TileBoard board = tiles_of(state);
    return tiles_status(&board);
}

static void moves(const State *state, MoveList *list)
{
    TileBoard board = tiles_of(state);
    tiles_moves(&board, list);
}

static void apply(State *state, Move move, Trace *trace)
{
    TileBoard board = tiles_of(state);
    tiles_apply(&board, move, trace);
    *state = tiles_state(&board);
}

static Phrase refusal(const State *state, Move move)
{
    (void)state;
    return phrase(tr("tile %d is not next to the blank"), move);
}

static Phrase write_move(const State *state, Move move)
{
    (void)state;
    return phrase("%d", move);
}

static Move read_move(const State *state, const char **text)
{
    TileBoard board = tiles_of(state);
    size_t digits = strspn(*text, "0123456789");
    long tile = digits > 0 ? strtol(*text, NULL, 10) : 0;
    if (tile < 1 || tile >= tiles_cells(&board))
        return MOVE_NONE;
    *text += digits;
    return (Move)tile;
}

static int direction_of_move(const State *state, Move tile)
{
    TileBoard board = tiles_of(state);
    return (int)tiles_direction(&board, tile);
}

static const char *const DIRECTION_NAMES[DIRECTIONS] = {N_("up"), N_("left"), N_("right"),
                                                        N_("down")};

const Directions PUZZLE_DIRECTIONS = {DIRECTION_NAMES, DIRECTIONS, direction_of_move};

static bool is_state(const char *text)
{
    (void)text;
    return true;
}

const Rules puzzle_rules = {
    .options = {OPTIONS, COUNT(OPTIONS)},
    .for_one = true,
    .timed = true,
    .seeks_shortest = true,
    .start = start,
    .status = status,
    .moves = moves,
    .apply = apply,
    .refusal = refusal,
    .write_move = write_move,
    .read_move = read_move,
    .write_state = puzzle_write_state,
    .read_state = puzzle_read_state,
    .is_state = is_state,
};
