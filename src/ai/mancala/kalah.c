#include "kalah.h"

#include <pthread.h>

#include "ai/mancala.h"
#include "base/assets.h"
#include "base/text.h"

enum { SIZES = PITS_COLUMNS - PITS_COLUMNS_MIN + 1, NO_HOLE = PITS_COLUMNS };

/* Beside the network's estimate, a move is favoured for making the rest of the proof short. */
enum {
    FOR_SEED_BANKED = KALAH_SEED * 5 / 2,
    FOR_EXTRA_MOVE = KALAH_SEED * 5 / 2,
    AGAINST_EACH_REPLY = KALAH_SEED / 3,
};

static const uint64_t EACH_HOLE = UINT64_C(0x01010101010101);

static int seeds_at(uint64_t row, int hole)
{
    return (int)(row >> 8 * hole & UINT8_MAX);
}

static uint64_t in_hole(int hole, int seeds)
{
    return (uint64_t)seeds << 8 * hole;
}

/* 1 for each hole that has at least as many seeds as it has in `least`. */
static uint64_t holes_with(uint64_t row, uint64_t least)
{
    return ((row | EACH_HOLE << 7) - least) >> 7 & EACH_HOLE;
}

/* Where a small hole lies in its row, in sowing order. */
static int place_in_row(const PitBoard *board, int hole)
{
    return pits_owner(hole) == 0 ? hole : pits_columns(board) - 1 - pits_column(hole);
}

KalahRows kalah_rows(const PitBoard *board)
{
    uint64_t rows[SEATS] = {0};
    for (uint64_t holes = (pits_row(0) | pits_row(1)) & ~board->absent; holes;) {
        int hole = bits_take(&holes);
        rows[pits_owner(hole)] += in_hole(place_in_row(board, hole), pits_loose(board, hole));
    }
    return (KalahRows){rows[board->seat], rows[!board->seat]};
}

/* ---- The network ---- */

enum { LANES = 8, VECTORS = KALAH_UNITS / LANES };

typedef int16_t Units __attribute__((vector_size(LANES * sizeof(int16_t))));

typedef struct {
    _Alignas(64) Units weights[SEATS][PITS_COLUMNS][PITS_SEEDS_MAX + 1][VECTORS];
} KalahNetwork;

static KalahNetwork networks[SIZES];

static void read_network(KalahNetwork *network, int columns)
{
    const Asset *asset = asset_find("networks", phrase("kalah%d", columns).text);
    assert(asset && asset->size == (size_t)(SEATS * columns * KALAH_COUNTS * KALAH_UNITS * 2));
    const unsigned char *bytes = asset->bytes;
    for (int hole = 0; hole < SEATS * columns; hole++) {
        Units(*by_seeds)[VECTORS] = network->weights[hole / columns][hole % columns];
        for (int i = 0; i < KALAH_COUNTS * KALAH_UNITS; i++, bytes += 2)
            by_seeds[i / KALAH_UNITS][i / LANES % VECTORS][i % LANES] =
                (int16_t)(bytes[0] << 8 | bytes[1]);
        for (int seeds = KALAH_COUNTS; seeds <= PITS_SEEDS_MAX; seeds++)
            memcpy(by_seeds[seeds], by_seeds[KALAH_COUNTS - 1], sizeof *by_seeds);
    }
}

static void read_networks(void)
{
    for (int size = 0; size < SIZES; size++)
        read_network(&networks[size], PITS_COLUMNS_MIN + size);
}

static const KalahNetwork *network_for(int columns)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_networks);
    return &networks[columns - PITS_COLUMNS_MIN];
}

/* The mover's lead in the seeds that are still in play, in KALAH_SEED-ths. */
static inline int estimate(const KalahNetwork *network, KalahRows rows)
{
    Units sums[VECTORS] = {{0}};
#pragma GCC unroll 7
    for (int hole = 0; hole < PITS_COLUMNS; hole++) {
        const Units *own = network->weights[0][hole][seeds_at(rows.own, hole)];
        const Units *other = network->weights[1][hole][seeds_at(rows.other, hole)];
#pragma GCC unroll 4
        for (int i = 0; i < VECTORS; i++)
            sums[i] += own[i] + other[i];
    }
    Units leads = {0};
#pragma GCC unroll 4
    for (int i = 0; i < VECTORS; i++) {
        Units active = sums[i] & (sums[i] > 0);
        leads += i < VECTORS / 2 ? active : -active;
    }
    int lead = 0;
    for (int lane = 0; lane < LANES; lane++)
        lead += leads[lane];
    return lead;
}

int kalah_estimate(const PitBoard *board, int per_seed)
{
    int to_come = estimate(network_for(pits_columns(board)), kalah_rows(board));
    return per_seed * pits_lead(board, board->seat) + per_seed * to_come / KALAH_SEED;
}

/* ---- Sowing, by tables that are made once for a board ---- */

static void list_handfuls(Handful handfuls[], const PitBoard *board, int from)
{
    int seat = pits_owner(from);
    Handful sown = {.banked = 0};
    for (int seeds = 1, hole = from; seeds <= PITS_SEEDS_MAX; seeds++) {
        hole = pits_next(hole, pits_skipped(board, seat));
        sown.added.own -= in_hole(place_in_row(board, from), 1);
        sown.again = pits_is_store(hole);
        sown.last = NO_HOLE;
        if (pits_is_store(hole) || pits_is_ngacang(board, hole)) {
            sown.banked++;
        } else if (pits_owner(hole) == seat) {
            sown.last = (uint8_t)place_in_row(board, hole);
            sown.added.own += in_hole(sown.last, 1);
        } else {
            sown.added.other += in_hole(place_in_row(board, hole), 1);
        }
        handfuls[seeds] = sown;
    }
}

void kalah_board_init(KalahBoard *kalah, const PitBoard *board)
{
    kalah->columns = pits_columns(board);
    for (int seat = 0; seat < SEATS; seat++) {
        kalah->to_store[seat] = EACH_HOLE * INT8_MAX;
        int steps = 0;
        for (int hole = pits_store(seat) - 1; hole >= seat * PITS_HOLES_EACH; hole--) {
            if (bits_has(pits_skipped(board, seat), hole))
                continue;
            int place = place_in_row(board, hole);
            list_handfuls(kalah->handfuls[seat][place], board, hole);
            kalah->to_store[seat] -= in_hole(place, INT8_MAX - ++steps);
        }
        kalah->marks[seat] = seat == 1 && (board->burnt || board->ngacang) ? bit(7) : 0;
    }
}

/* ---- The search ---- */

typedef struct {
    const KalahBoard *board;
    const KalahNetwork *network;
    BoundsTable *table;
    Budget *budget;
} KalahSearch;

/* Can `seat`, who is to move, hold the other player below `quota` of the `left` seeds in play? */
typedef struct {
    KalahRows rows;
    int seat, left, quota;
} HoldQuestion;

typedef struct {
    HoldQuestion next;
    int hole, promise;
} OpenMove;

/* In the table the lanes are in memory's order, whichever way round a word's bytes are. */
static Holes key_of(const KalahSearch *search, const HoldQuestion *question)
{
    SideWords sides = {question->rows.own | search->board->marks[question->seat],
                       question->rows.other};
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    sides = (SideWords){__builtin_bswap64(sides[0]), __builtin_bswap64(sides[1])};
#endif
    return (Holes)sides;
}

/* As sure_seeds() in moves.c: a seed for each hole that ends in the store, and perhaps one more. */
static int sure_seeds(uint64_t row, uint64_t to_store)
{
    uint64_t reaching = holes_with(row, to_store);
    uint64_t passing = holes_with(row, to_store + EACH_HOLE);
    return pits_row_sum(reaching ^ passing) + ((reaching & holes_with(row, 2 * EACH_HOLE)) != 0);
}

/* What a move leaves to be asked. If the round ends, its rows are empty and `left` is what the
 * other player banks. */
static inline HoldQuestion after_move(const KalahBoard *board, const HoldQuestion *asked, int hole)
{
    const Handful *sown = &board->handfuls[asked->seat][hole][seeds_at(asked->rows.own, hole)];
    uint64_t own = asked->rows.own + sown->added.own;
    uint64_t other = asked->rows.other + sown->added.other;
    int left = asked->left - sown->banked;
    if (seeds_at(own, sown->last) == 1) {
        int facing = board->columns - 1 - sown->last;
        left -= 1 + seeds_at(other, facing);
        own -= in_hole(sown->last, 1);
        other &= ~in_hole(facing, UINT8_MAX);
    }
    if (own == 0 || other == 0)
        return (HoldQuestion){.left = pits_row_sum(other)};
    if (sown->again)
        return (HoldQuestion){{own, other}, asked->seat, left, asked->quota};
    return (HoldQuestion){{other, own}, !asked->seat, left, left - asked->quota + 1};
}

static int promise_of(const KalahSearch *search, const HoldQuestion *asked,
                      const HoldQuestion *next)
{
    int banked = FOR_SEED_BANKED * (asked->left - next->left);
    int lead = estimate(search->network, next->rows);
    if (next->seat == asked->seat)
        return banked + lead + FOR_EXTRA_MOVE;
    return banked - lead - AGAINST_EACH_REPLY * pits_row_sum(holes_with(next->rows.own, EACH_HOLE));
}

static int holding_hole(const KalahSearch *search, const HoldQuestion *asked);

/* holding_hole(), for a question that the table did not answer. */
static bool can_hold(const KalahSearch *search, const HoldQuestion *asked)
{
    uint64_t before = search->budget->nodes;
    bool held = holding_hole(search, asked) != NO_HOLE;
    /* An answer that took no further node is as quick to find again as to look up. */
    if (search->budget->nodes > before + 1 && !search->budget->spent)
        table_note(search->table, key_of(search, asked), asked->quota, held);
    return held;
}

/* Each step is tried for all the moves before the next, which costs more, is tried for any. */
static int holding_hole(const KalahSearch *search, const HoldQuestion *asked)
{
    if (budget_spend(search->budget))
        return NO_HOLE;
    OpenMove candidates[PITS_COLUMNS];
    int count = 0;

    /* 1. Counting settles some. */
    for (uint64_t sown = holes_with(asked->rows.own, EACH_HOLE); sown;) {
        int hole = bits_take(&sown) / 8;
        HoldQuestion next = after_move(search->board, asked, hole);
        if (next.left < asked->quota)
            return hole;
        if (next.rows.own == 0)
            continue;
        if (next.left - sure_seeds(next.rows.own, search->board->to_store[next.seat]) >=
            next.quota) {
            table_prefetch(search->table, key_of(search, &next));
            candidates[count++] = (OpenMove){next, hole, 0};
        } else if (next.seat == asked->seat) {
            return hole;
        }
    }

    /* 2. The estimates are made while the table's buckets are on their way. */
    for (int i = 0; i < count && count > 1; i++)
        candidates[i].promise = promise_of(search, asked, &candidates[i].next);

    /* 3. The table settles some more. The rest are put in order. */
    const OpenMove *open[PITS_COLUMNS];
    int open_count = 0;
    for (int i = 0; i < count; i++) {
        const HoldQuestion *next = &candidates[i].next;
        SeedBounds bounds = table_read(search->table, key_of(search, next));
        if (next->seat == asked->seat ? bounds.most < next->quota : bounds.least >= next->quota)
            return candidates[i].hole;
        if (bounds.most < next->quota || bounds.least >= next->quota)
            continue;
        int place = open_count++;
        for (; place > 0 && open[place - 1]->promise < candidates[i].promise; place--)
            open[place] = open[place - 1];
        open[place] = &candidates[i];
    }

    /* 4. The mover holds by going on to hold, or by leaving a question that the other fails. */
    for (int i = 0; i < open_count; i++) {
        if (can_hold(search, &open[i]->next) == (open[i]->next.seat == asked->seat))
            return open[i]->hole;
    }
    return NO_HOLE;
}

Move kalah_holding_move(const KalahBoard *kalah, const PitBoard *board, int quota,
                        BoundsTable *table, Budget *budget)
{
    KalahSearch search = {kalah, network_for(kalah->columns), table, budget};
    HoldQuestion asked = {kalah_rows(board), board->seat, pits_in_play(board), quota};
    int hole = holding_hole(&search, &asked);
    return hole == NO_HOLE ? MOVE_NONE : kalah_move_for(board, hole);
}

/* ---- The book ---- */

/* Each hole is a 1, and then a 0 for each of its seeds. */
bool kalah_book_key(const PitBoard *board, BookKey *key)
{
    int seeds = pits_in_play(board);
    if (board->sowing != SOWING_KALAH || pits_columns(board) != KALAH_BOOK_COLUMNS ||
        board->burnt || board->ngacang || seeds > SEATS * KALAH_BOOK_COLUMNS * KALAH_BOOK_PER_HOLE)
        return false;
    KalahRows rows = kalah_rows(board);
    *key = (BookKey){0};
    for (int hole = 0; hole < KALAH_BOOK_COLUMNS; hole++) {
        key->low = (key->low << 1 | 1) << seeds_at(rows.own, hole);
        key->low = (key->low << 1 | 1) << seeds_at(rows.other, hole);
    }
    return true;
}
