/* Finds the cells of a board among tokens. Marks are cells, and the rest is decoration:
 *
 *     board = {heading | size | turn | labels | rule}  rows  {rule | labels | turn | result}
 *     rows  = row {[rule] row}  |  one line that lists every cell
 *     row   = [label] [wall] cell {[wall] cell} [wall] [label]
 *
 * A wall is a bar or a comma. Two walls with no mark between them hold an empty cell. */
#ifndef PAPAN_NOTATION_DRAWING_H
#define PAPAN_NOTATION_DRAWING_H

#include "tokens.h"

/* The lines of a text, each as its marks and walls. */
typedef struct Sheet Sheet;

Sheet *sheet_new(const Tokens *tokens);
void sheet_free(Sheet *sheet);

/* What a text may leave open, the likeliest first. Try one only if those before it find no board
 * of any shape. */
typedef enum {
    ASSUME_NOTHING,
    ASSUME_ONE_BORDER, /* the rows have a wall at one end only */
    ASSUME_NO_ROWS,    /* "---" is a rule and "0 1 2" is labels, though both look like the rows */
    ASSUME_ALL_ROWS,   /* they are rows, though they look unlike the others */
} Assumption;

typedef enum {
    FOUND_NOTHING,
    FOUND_ROWS,     /* but not a board of that shape; `why` is set */
    FOUND_STRANGER, /* a board, with a word in it that is no mark */
    FOUND_BOARD,
} Found;

/* Unless it `explains`, it spends no time on rows that are not of that shape. */
Found sheet_read(const Sheet *sheet, GridShape shape, Assumption assumption, bool explains,
                 Drawing *drawing, Phrase *why);

/* How far a board has come, for one that arrives line by line. */
typedef struct {
    bool is_sound;   /* the lines can be the start of one board, or all of it */
    bool is_blank;   /* they hold nothing but brackets and fences */
    bool has_labels; /* for the columns */
    bool has_digits; /* in cells, so that the next row may look like moves */
    bool has_caption, has_turn_above;
    int rows;
} Outline;

/* Of the shapes that the rows fit best, the first is the one expected. */
Outline sheet_outline(const Sheet *sheet, const GridShape shapes[], int count);

#endif
