/* Copying a real puzzle onto the screen. Putting a tile on a cell swaps it with the one that was
 * there, so the draft always has each tile once. */
#include "base/bits.h"
#include "base/language.h"
#include "puzzle.h"

static void put_tile(Draft *draft, int tile)
{
    TileBoard board = tiles_of(&draft->state);
    tiles_swap(&board, tiles_find(&board, tile), draft->cell);
    draft->state = tiles_state(&board);
}

static void enter_tile(Draft *draft, int tile)
{
    TileBoard board = tiles_of(&draft->state);
    int side = tiles_side(&board);
    tile %= side * side; /* the number after the last tile's is the blank too */
    int from = tiles_find(&board, tile);
    if (from != draft->cell && bits_has(draft->entered, from))
        draft->warning =
            phrase(tr("You typed %d twice: in row %d and in row %d. Check both places."), tile,
                   from / side + 1, draft->cell / side + 1);
    draft->entered = (draft->entered & ~bit(from)) | bit(draft->cell);
    put_tile(draft, tile);
    draft->cell = (draft->cell + 1) % (side * side);
    draft->typed = 0;
}

static void click(Draft *draft, Move tile)
{
    TileBoard board = tiles_of(&draft->state);
    if (draft->held)
        put_tile(draft, tile);
    draft->cell = tiles_find(&board, tile);
    draft->held = !draft->held;
    draft->typed = 0;
}

/* A digit waits for the next key only if it can begin a longer number. */
static void type_digit(Draft *draft, int digit)
{
    TileBoard board = tiles_of(&draft->state);
    int highest = tiles_cells(&board);
    if (10 * draft->typed + digit > highest)
        enter_tile(draft, draft->typed);
    if (!draft->typed && digit > 0 && 10 * digit <= highest)
        draft->typed = digit;
    else
        enter_tile(draft, 10 * draft->typed + digit);
}

static Direction direction_of(Point step)
{
    if (step.x != 0)
        return step.x < 0 ? DIRECTION_LEFT : DIRECTION_RIGHT;
    return step.y < 0 ? DIRECTION_UP : DIRECTION_DOWN;
}

static void move_cursor(Draft *draft, Direction direction)
{
    TileBoard board = tiles_of(&draft->state);
    int cell = tiles_beside(tiles_side(&board), draft->cell, direction);
    if (cell >= 0)
        draft->cell = cell;
}

static void change(Draft *draft, Key key, Move target)
{
    int digit = key_index(key, '0', 10);
    Point step;
    if (key == K_NONE || key == K_BACKSPACE || key_direction(key, &step)) {
        draft->entered = 0; /* corrections repeat numbers on purpose */
        draft->warning.text[0] = '\0';
    }
    if (key == K_NONE) {
        click(draft, target);
        return;
    }
    draft->held = false;
    if (digit >= 0) {
        type_digit(draft, digit);
    } else if (key == K_BACKSPACE) {
        draft->cell = draft->typed ? draft->cell : max(0, draft->cell - 1);
        draft->typed = 0;
    } else if (draft->typed) {
        enter_tile(draft, draft->typed);
    } else if (key_direction(key, &step)) {
        move_cursor(draft, direction_of(step));
    }
    if (key == '_' || key == '.')
        enter_tile(draft, TILES_BLANK);
}

static const KeyNote KEYS[] = {
    {"1-24", NULL, N_("put that tile here; Space ends a short number")},
    {"0", NULL, N_("put the blank here")},
    {"←↑↓→", NULL, N_("select a cell")},
    {0},
};

const Editor PUZZLE_EDITOR = {
    .prompt = N_("Type the tiles row by row, with 0 for the blank, or click two to swap them."),
    .keys = KEYS,
    .change = change,
};
