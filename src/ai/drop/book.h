/* The solver's books: how a position is keyed, and how scores become the values kept there. */
#ifndef PAPAN_AI_DROP_BOOK_H
#define PAPAN_AI_DROP_BOOK_H

#include "ai/book.h"
#include "ai/budget.h"
#include "ai/solution.h"
#include "table.h"

/* Below the root, positions with more stones are too many, and too seldom there, to look up. */
enum { BOOK_STONES_SEARCHED = 11 };

int drop_book_key_size(const Layout *layout);

/* A position and its mirror image share an entry. `move` is a column, or MOVE_NONE. */
BookEntry drop_book_entry(const Layout *layout, const DropPosition *position, DropBounds bounds,
                          Move move);

/* False, leaving the rest alone, if the book does not have the position. */
bool drop_book_find(const Book *book, const Layout *layout, const DropPosition *position,
                    DropBounds *bounds, Move *move);

/* search.c: drop_solve(), for the maker of a book, who has its own table and book. */
Solution drop_search(const LineBoard *board, Precision precision, DropTable *table,
                     const Book *book, Budget *budget);

#endif
