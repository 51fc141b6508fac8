/* Shells heap up from the middle of a hollow, as large and as far apart as their number allows. */
#include <assert.h>

#include "base/bits.h"
#include "picture.h"

enum { ROWS_MAX = 16, ROOMY = 9 };

typedef struct {
    int width; /* a cowrie takes two columns, and a small shell one */
    int pitch;
} Packing;

static const Packing PACKINGS[] = {{2, 3}, {2, 2}, {1, 2}, {1, 1}};

/* The columns of a row that lie clear of the rim. Many fonts draw a shell wider than its cell. */
static int row_width(Rect room, bool oval, int row)
{
    int from_edge = min(row, room.height - 1 - row);
    if (!oval || 3 * from_edge >= room.height)
        return room.width;
    int margin = from_edge > 0 ? 1 + room.width / 14 : room.width / 3;
    return room.width - 2 * margin;
}

/* Puts each shell in the row where it lies nearest to the middle. False if some are left over. */
static bool share_out(Rect room, bool oval, Packing packing, int count, int in_row[ROWS_MAX])
{
    memset(in_row, 0, ROWS_MAX * sizeof *in_row);
    for (; count > 0; count--) {
        int best = -1;
        int least = INT32_MAX;
        for (int row = room.height - 1; row >= 0; row--) {
            int across = in_row[row] * packing.pitch;
            int down = packing.pitch * (2 * row + 1 - room.height);
            int distance = 4 * across * across + 3 * down * down;
            if (across + packing.width <= row_width(room, oval, row) && distance < least) {
                least = distance;
                best = row;
            }
        }
        if (best < 0)
            return false;
        in_row[best]++;
    }
    return true;
}

static void draw_shell(Canvas *canvas, Rect shell, Role ink)
{
    if (shell.width == 1) {
        canvas_put(canvas, shell.x, shell.y, canvas->charset == CHARSET_UNICODE ? U'●' : U'o', ink);
        return;
    }
    canvas_put(canvas, shell.x, shell.y, U'◖', ink);
    canvas_put(canvas, shell.x + 1, shell.y, U'◗', ink);
}

void draw_shells(Canvas *canvas, Rect room, bool oval, int count)
{
    assert(room.height <= ROWS_MAX);
    int in_row[ROWS_MAX] = {0};
    Packing packing = PACKINGS[0];
    for (int i = 0; i < COUNT(PACKINGS); i++) {
        packing = PACKINGS[i];
        bool too_large = packing.width > 1 && room.width < ROOMY;
        if (!too_large && share_out(room, oval, packing, count, in_row))
            break;
    }
    for (int row = 0; row < room.height; row++) {
        int width = (in_row[row] - 1) * packing.pitch + packing.width;
        int left = room.x + (room.width - width) / 2;
        for (int i = 0; i < in_row[row]; i++) {
            int place = ROWS_MAX * i + row;
            bool tinted = bits_mix((uint64_t)place) % 3 == 0;
            Rect shell = {left + i * packing.pitch, room.y + row, packing.width, 1};
            draw_shell(canvas, shell, tinted ? ROLE_SHELL_TINT : ROLE_SHELL);
        }
    }
}
