/* What tic-tac-toe and crazy symbol share. */
#ifndef PAPAN_GAMES_LINE_GAME_H
#define PAPAN_GAMES_LINE_GAME_H

#include "board/lines.h"
#include "games/game.h"
#include "render/shapes.h"

static inline const Layout *layout_of(const State *state)
{
    return lines_layout(lines_of(state).layout);
}

/* rules.c */
Status line_status(const State *state);
void line_moves(const State *state, MoveList *moves);
void line_apply(State *state, Move move, Trace *trace);
Phrase line_refusal(const State *state, Move move);
bool line_is_state(const char *text);
bool line_read_state(State *state, const char *text, Phrase *why);
Phrase line_write_state(const State *state, const char *between_rows);

/* Makes a state of a board whose stones were set directly, if play could have led to it. */
bool line_take_board(State *state, LineBoard board, Phrase *why);

/* forms.c */
extern const Grid LINE_GRID;
Move line_read_column(const State *state, const char **text, Phrase *why);

/* strategy.c */
Move line_reflex(const State *state, Level level, Random *random);
State line_canonical(const State *state);
Solution line_solve(const State *state, Precision precision, Workspace *workspace, Budget *budget);

/* The first move in `order` that can be played, and fills one of `cells`; or MOVE_NONE. */
Move line_first_onto(const LineBoard *board, uint64_t cells, const MoveList *order);

/* ideas.c and flaws.c */
Idea line_idea(const State *state, Move move);
Flaw line_flaw(const State *state, Move played, Move better);

/* foresight.c */
Foresight line_foresee;

/* topics.c */
extern const Topic *const SMALL_BOARD_TOPICS[];
extern const Topic *const LARGE_BOARD_TOPICS[];

/* cell.c */
typedef struct {
    Figure figure;
    uint32_t glyph;
    Role ink;
} Symbol;

typedef enum {
    SURFACE_SLATE,   /* dark, with chalk on it */
    SURFACE_RACK,    /* dark, with a hole in each cell */
    SURFACE_SQUARES, /* pale */
} Surface;

/* How a board draws its cells. */
typedef struct {
    Surface surface;
    Symbol symbols[SEATS];
} CellStyle;

/* A cell on the paper that is there: its marks, and its symbol if it has one, or else `vacant`. */
void line_draw_cell(Canvas *canvas, Rect rect, const Scene *scene, int cell, const CellStyle *style,
                    const char *vacant);

void line_draw_symbol(Canvas *canvas, Rect cell, Symbol symbol);

/* What a move is worth, in the middle of `row`. */
void line_draw_tag(Canvas *canvas, Rect row, const Scene *scene, Move move, Surface surface);

/* speech.c: the parts of a Speech. */
typedef Phrase CellNamer(const Scene *scene, int cell);
Phrase line_change(const State *earlier, const Scene *scene, CellNamer *name);
Phrase line_side(int seat);
Phrase line_threats(const Scene *scene, CellNamer *name);
Phrase line_result(const Scene *scene, CellNamer *name);

/* editor.c */
extern const Editor LINE_EDITOR;

/* view.c */
/* Moves the cursor by an arrow, and plays it by Enter. */
Response line_steer(const State *state, Selection *selection, Key key);
Move line_aim(const State *state, Move cursor);

/* Each seat's symbol, in words. */
extern const char *const LINE_LETTERS[SEATS];

/* That of the stone on a cell, or NULL. */
const char *line_letter(const LineBoard *board, int cell);

#endif
