/* All that can be said of a position's children without searching them. */
#ifndef PAPAN_AI_LINES_DROP_SURVEY_H
#define PAPAN_AI_LINES_DROP_SURVEY_H

#include "drop_cells.h"

/* The mover cannot win at once. */
typedef struct {
    Cells mover, waiter, empty;
    Cells mover_threats, waiter_threats;
    Cells moves; /* the safe ones */
} DropPosition;

/* For each column, the position after a move there and after the forced moves that follow. */
typedef struct {
    _Alignas(64) Cells mover[COLUMNS];
    Cells waiter[COLUMNS], empty[COLUMNS];
    Cells mover_threats[COLUMNS], waiter_threats[COLUMNS], moves[COLUMNS];
    int64_t turned[COLUMNS];                /* whether the other side is now to move */
    int64_t lower[COLUMNS], upper[COLUMNS]; /* on the score of the parent's mover */
    int64_t promise[COLUMNS];
    uint64_t plain[COLUMNS], mixed[COLUMNS];
} DropSurvey;

typedef void DropSurveyor(const DropPosition *parent, DropSurvey *restrict survey);

DropSurveyor *drop_surveyor(void);

#endif
