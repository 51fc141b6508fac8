/* Crazy symbol's other names, and what a drawn board tells of its rules. */
#include "base/language.h"
#include "crazy.h"

static const char CLASSIC[] = "--rules drop --size 7x6";
static const char FIVE[] = "--rules five";

static const Alias ALIASES[] = {
    {"connect4", CLASSIC},   {"connect four", CLASSIC},
    {"connect", CLASSIC},    {"c4", CLASSIC},
    {"4 in a row", CLASSIC}, {"four in a row", CLASSIC},
    {"fourup", CLASSIC},     {"empat sebaris", CLASSIC},
    {"gomoku", FIVE},        {"gobang", FIVE},
    {"omok", FIVE},          {"renju", FIVE},
    {"caro", FIVE},          {"connect5", FIVE},
    {"connect five", FIVE},  {"5 in a row", FIVE},
    {"five in a row", FIVE}, {"crazy symbol", NULL},
    {"simbol gila", NULL},   {NULL, NULL},
};

static const Site GAMESOLVER = {"connect4.gamesolver.org", "drop", "7x6"};

/* Free play seldom leaves many symbols all at rest, so such a board is more likely of `drop`. */
static bool looks_dropped(const State *state)
{
    enum { MANY_SYMBOLS = 6 };
    LineBoard board = lines_of(state);
    return bits_count(lines_taken(&board)) >= MANY_SYMBOLS && lines_all_at_rest(&board);
}

bool crazy_is_mistakable(const State *state)
{
    return layout_of(state)->gravity != looks_dropped(state);
}

static bool check_not_dropped(const State *state, Phrase *why)
{
    return !looks_dropped(state) ||
           refuse(why, "%s",
                  tr("every symbol is at rest, as if it fell; give --rules drop or --rules free"));
}

const Forms crazy_forms = {
    .aliases = ALIASES,
    .grid = &LINE_GRID,
    .size_key = "size",
    .site = &GAMESOLVER,
    .read_move = line_read_column,
    .check_usual_rules = check_not_dropped,
};
