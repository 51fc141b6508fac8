/* A key has a byte for each row of the board and one more, with the bottom row lowest. It holds the
 * mover's stones, and the first free cell of each column, which shows where the other side's stones
 * are. Of a position's key and its mirror image's, the book has the smaller. */
#include "book.h"

int drop_book_key_size(const Layout *layout)
{
    return layout->height + 1;
}

static BookKey plain_key(const Layout *layout, const DropPosition *position)
{
    int lift = drop_lift(layout);
    Cells taken = (position->mover | position->waiter) >> lift;
    Cells bottom = layout->cells & BOTTOM_ROW;
    Cells tops = (taken << UP | bottom) & ~taken;
    return (BookKey){.high = taken >> (ROWS - 1) * UP, .low = position->mover >> lift | tops};
}

static BookKey shared_key(const Layout *layout, const DropPosition *position, bool *mirrored)
{
    BookKey key = plain_key(layout, position);
    BookKey image = {drop_mirror(key.high, layout->width), drop_mirror(key.low, layout->width)};
    *mirrored = book_key_precedes(image, key);
    return *mirrored ? image : key;
}

static Move mirror_move(const Layout *layout, Move move)
{
    return move == MOVE_NONE ? move : (Move)(layout->width - 1 - move);
}

BookEntry drop_book_entry(const Layout *layout, const DropPosition *position, DropBounds bounds,
                          Move move)
{
    bool mirrored;
    BookKey key = shared_key(layout, position, &mirrored);
    return (BookEntry){key, drop_value_of(bounds, position->left),
                       mirrored ? mirror_move(layout, move) : move};
}

bool drop_book_find(const Book *book, const Layout *layout, const DropPosition *position,
                    DropBounds *bounds, Move *move)
{
    bool mirrored;
    BookEntry entry;
    if (!book_find(book, shared_key(layout, position, &mirrored), &entry))
        return false;
    *bounds = drop_bounds_of(entry.value, position->left);
    *move = mirrored ? mirror_move(layout, entry.move) : entry.move;
    return true;
}
