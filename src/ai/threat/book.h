/* The books of the rule sets without gravity. A key is the first player's stones, then the
 * second's, on whichever of the board's eight turnings and reflections makes it least. */
#ifndef PAPAN_AI_THREAT_BOOK_H
#define PAPAN_AI_THREAT_BOOK_H

#include "ai/solution.h"
#include "ai/workspace.h"
#include "board/lines.h"

enum { THREAT_BOOK_KEY_SIZE = 16 };

/* The name of the layout's book, or NULL if it has none. */
const char *threat_book_name(LayoutId layout);

BookKey threat_book_key(const LineBoard *board);

/* The position with this key, turned as the book's moves are. */
LineBoard threat_book_board(LayoutId layout, BookKey key);

/* What the book says of the position: unknown if nothing. */
Solution threat_book_look_up(const LineBoard *board, const Workspace *workspace);

#endif
