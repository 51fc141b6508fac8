/* Minimax's feel for the line games. */
#ifndef PAPAN_AI_LINE_SENSE_H
#define PAPAN_AI_LINE_SENSE_H

#include "ai/minimax.h"

extern const Heuristic LINE_SENSE;

#endif
