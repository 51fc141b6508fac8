/* The method that a person can learn, the ideas in a move, and the topics that teach both. */
#include "ai/slide.h"
#include "base/bits.h"
#include "base/language.h"
#include "puzzle.h"

/* A stage is a row, but the last two rows are one. */
static int stage_count(const State *state)
{
    TileBoard board = tiles_of(state);
    return tiles_side(&board) - 1;
}

static int stages_done(const State *state)
{
    TileBoard board = tiles_of(state);
    int side = tiles_side(&board);
    if (tiles_status(&board).phase == PHASE_SOLVED)
        return side - 1;
    int home = 0;
    while (tiles_has_usual_goal(&board) && board.at[home] == home + 1)
        home++;
    return min(home / side, side - 2);
}

static Phrase stage_name(const State *state, int stage)
{
    int last = stage_count(state) - 1;
    if (stage < last)
        return phrase(tr("Row %d"), stage + 1);
    return phrase(tr("Rows %d-%d"), last + 1, last + 2);
}

/* A pair turns in with the tile that moves last following the other, which waits in its place. */
static void explain_pair(const SlideStep *step, int low, int high, MethodStep *explained)
{
    int follower = step->moves.at[step->moves.count - 1];
    int leader = follower == low ? high : low;
    explained->aim = phrase(tr("bring %d and %d in together"), low, high);
    explained->teaching = phrase(
        step->kind == STEP_ROW_END
            ? tr("A row's last two go in together. Put %d where %d belongs, and %d below it. Then "
                 "turn both in.")
            : tr("The last two rows go by columns. Put %d where %d belongs, and %d on its right. "
                 "Then turn both in."),
        leader, follower, follower);
}

static Phrase teach_tile(int tile)
{
    if (tile == 1)
        return phrase("%s", tr("Solve a row at a time, from the top. First bring 1 to the corner: "
                               "lead the blank in front of it, and slide."));
    return phrase(tr("Now bring %d home. Lead the blank round it, and leave the finished tiles "
                     "alone."),
                  tile);
}

static MethodStep next_step(const State *state)
{
    TileBoard board = tiles_of(state);
    SlideStep step = slide_method_step(&board);
    MethodStep explained = {.moves = step.moves,
                            .pieces = step.placed | step.tiles,
                            .number = step.number,
                            .count = step.count};
    uint64_t tiles = step.tiles;
    int first = bits_take(&tiles);
    if (!tiles_has_usual_goal(&board)) {
        explained.aim = phrase(tr("reach %s"), puzzle_name_goal(state).text);
        explained.teaching =
            phrase("%s", tr("The method is for the usual goal. This is the shortest way."));
    } else if (step.kind == STEP_TILE) {
        explained.aim = phrase(tr("bring %d home"), first);
        explained.teaching = teach_tile(first);
    } else if (step.kind == STEP_LAST_SQUARE) {
        explained.aim = phrase("%s", tr("turn the last three tiles round into place"));
        explained.teaching = phrase("%s", tr("Three tiles are left, in one square. Turn them round "
                                             "until they are home."));
    } else {
        explain_pair(&step, first, bits_first(tiles), &explained);
    }
    return explained;
}

const Method PUZZLE_METHOD = {
    .stage_count = stage_count,
    .stages_done = stages_done,
    .stage_name = stage_name,
    .next_step = next_step,
};

/* ---- Ideas and topics ---- */

static const Motif STRAIGHT_HOME = {
    "straight-home", N_("the straight way home"),
    N_("No detour is needed yet: this move brings a tile nearer its place."), true};
static const Motif DETOUR = {"detour", N_("a detour"),
                             N_("A tile must first go further from its place."), false};
static const Motif GIVING_WAY = {"giving-way", N_("giving way"),
                                 N_("A tile that is in its place must make room for now."), false};

Idea puzzle_idea(const State *state, Move tile)
{
    TileBoard board = tiles_of(state);
    int before =
        tiles_distance(tiles_side(&board), tiles_find(&board, tile), tiles_home(&board, tile));
    int after = tiles_distance(tiles_side(&board), tiles_find(&board, TILES_BLANK),
                               tiles_home(&board, tile));
    if (after > before)
        return (Idea){before == 0 ? &GIVING_WAY : &DETOUR,
                      phrase("%s", tr("it takes that tile further from its place, for now")),
                      bit(tile)};
    const char *words = after == 0 ? tr("it puts that tile in its place")
                                   : tr("it brings that tile nearer its place");
    return (Idea){&STRAIGHT_HOME, phrase("%s", words), bit(tile)};
}

static const Motif ONE_TILE = {"one-tile", N_("bringing a tile home"),
                               N_("Lead the blank to the side that the tile must go to."), false};
static const Motif ROW_END = {"row-end", N_("the last two of a row"),
                              N_("Line the two up first, and then turn them in together."), false};
static const Motif LAST_ROWS = {"last-rows", N_("the last two rows"),
                                N_("Finish the left column first, both its tiles together."),
                                false};
static const Motif LAST_THREE = {"last-three", N_("the last three tiles"),
                                 N_("They can only go round. Find the shorter way round."), false};

static int detours(const State *state, Move tile)
{
    return puzzle_idea(state, tile).motif->quiet ? 0 : 1;
}

/* The length of the method's next step, if that has this motif and begins with this tile. */
static int step_length(const Motif *motif, const State *state, Move tile)
{
    static const Motif *const MOTIFS[] = {[STEP_TILE] = &ONE_TILE,
                                          [STEP_ROW_END] = &ROW_END,
                                          [STEP_COLUMN] = &LAST_ROWS,
                                          [STEP_LAST_SQUARE] = &LAST_THREE};
    TileBoard board = tiles_of(state);
    SlideStep step = slide_method_step(&board);
    return MOTIFS[step.kind] == motif && step.moves.at[0] == tile ? step.moves.count : 0;
}

static int brings_tile(const State *state, Move tile)
{
    return step_length(&ONE_TILE, state, tile);
}

static int ends_row(const State *state, Move tile)
{
    return step_length(&ROW_END, state, tile);
}

static int fills_column(const State *state, Move tile)
{
    return step_length(&LAST_ROWS, state, tile);
}

static int turns_last_three(const State *state, Move tile)
{
    return step_length(&LAST_THREE, state, tile);
}

const Topic *const PUZZLE_TOPICS[] = {
    &(const Topic){.id = "one-tile",
                   .kind = DRILL_STEP,
                   .shows = brings_tile,
                   .depths = {1, 5},
                   .motifs = {&ONE_TILE, &STRAIGHT_HOME}},
    &(const Topic){.id = "last-three",
                   .kind = DRILL_STEP,
                   .shows = turns_last_three,
                   .depths = {1, 5},
                   .motifs = {&LAST_THREE}},
    &(const Topic){.id = "row-end",
                   .kind = DRILL_STEP,
                   .shows = ends_row,
                   .depths = {2, 7},
                   .motifs = {&ROW_END}},
    &(const Topic){.id = "last-rows",
                   .kind = DRILL_STEP,
                   .shows = fills_column,
                   .depths = {2, 7},
                   .motifs = {&LAST_ROWS}},
    &(const Topic){.id = "shorter-way",
                   .kind = DRILL_WHOLE,
                   .shows = detours,
                   .depths = {8, 14},
                   .motifs = {&DETOUR, &GIVING_WAY}},
    NULL,
};
