/* Play by fixed rules, without looking ahead. */
#ifndef PAPAN_AI_RULE_BOT_H
#define PAPAN_AI_RULE_BOT_H

#include "board/lines.h"

/* The first move in `order` that fills a line for `seat`, or MOVE_NONE. For the side to move
 * that is a win; for the other, the move that blocks one. */
Move rule_bot_filling(const LineBoard *board, int seat, const MoveList *order);

/* Wins, or else blocks, by the first such move in `order`; or else plays the first legal move of
 * `favourites`. */
Move rule_bot_move(const LineBoard *board, const MoveList *order, const MoveList *favourites);

#endif
