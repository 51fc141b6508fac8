#include "turns.h"

#include <stdlib.h>

#include "base/memory.h"

enum {
    /* A move that banks nothing brings seeds nearer their store, by at most six steps each before
     * one is banked. That limits the length of a round, and so what depth-first search can need. */
    ROUND_MAX = PITS_SEEDS_MAX * (PITS_SEEDS_MAX + 1) / 2 * PITS_COLUMNS,
    POOL_RESERVE = ROUND_MAX * PITS_COLUMNS,
    POOL_MIN = 1 << 19,
    POOL_MAX = MANCALA_ROOM + POOL_MIN,
    NODE_BITS = 22,
    RECENT_SIZE = 1 << 14,
    CHEAP_END = 12, /* a cost */
    NO_ORIGIN = -1,
};

_Static_assert(POOL_RESERVE <= POOL_MIN, "the smallest pool serves a depth-first search");
_Static_assert(POOL_MAX <= 1 << NODE_BITS, "a slot of `recent` has room for any node");

/* An index into the pool that all queues share. 0 ends a list. */
typedef uint32_t PoolIndex;

typedef struct {
    Holes holes; /* as whoever moves next sees them */
    PoolIndex next;
    uint8_t origin; /* the hole with which the turn began */
    bool again;     /* the turn goes on from here */
} QueueNode;

/* Positions that wait to be tried: the least cost first, and the newest among equals. Costs are
 * small numbers, so a list for each takes the place of a heap (Dial's bucket queue). */
typedef struct {
    uint64_t filled[2];           /* a bit for each list that is not empty */
    PoolIndex heads[COST_LEVELS]; /* meaningless for the empty lists */
} Queue;

_Static_assert(COST_LEVELS == 2 * 64, "a queue has a bit for each level");

/* Leaves `heads` as they are: clearing them would cost more than most queues are used. */
static inline void queue_init(Queue *queue)
{
    queue->filled[0] = queue->filled[1] = 0;
}

static inline bool queue_is_empty(const Queue *queue)
{
    return (queue->filled[0] | queue->filled[1]) == 0;
}

static inline int queue_least_cost(const Queue *queue)
{
    assert(!queue_is_empty(queue));
    int word = queue->filled[0] ? 0 : 1;
    return 64 * word + bits_first(queue->filled[word]);
}

static inline void queue_push(Queue *queue, QueueNode *pool, PoolIndex node, unsigned cost)
{
    uint64_t *filled = &queue->filled[cost / 64];
    int level = (int)(cost % 64);
    /* A mask, because a branch here could not be predicted. */
    pool[node].next = queue->heads[cost] & -(PoolIndex)bits_has(*filled, level);
    queue->heads[cost] = node;
    *filled |= bit(level);
}

static inline const QueueNode *queue_pop(Queue *queue, const QueueNode *pool)
{
    unsigned cost = (unsigned)queue_least_cost(queue);
    const QueueNode *node = &pool[queue->heads[cost]];
    queue->heads[cost] = node->next;
    uint64_t emptied = node->next == 0 ? 1 : 0;
    queue->filled[cost / 64] ^= emptied << cost % 64;
    return node;
}

struct TurnSearch {
    uint32_t recent[RECENT_SIZE]; /* by hash, the latest position from which a turn went on */
    Prices prices[STAGES][SEATS]; /* by the next mover */
    Ring rings[SEATS];
    MancalaSettings settings;
    BoundsTable *table;
    Budget *budget;

    /* The pool is used from the front, so a small search touches few pages. It borrows only the
     * tables' way of fitting into the address space. */
    Buckets memory;
    QueueNode *pool;
    PoolIndex room, used;

    int winning_hole; /* the first move of the last turn that reached its aim */
};

typedef struct {
    int seat, quota;
    PoolIndex first;   /* the pool from here on is this turn's */
    Queue chains;      /* positions in which the mover goes on */
    Queue ends;        /* positions in which the other player moves */
    uint64_t explored; /* positions taken from `chains`, and the start */
} TurnQueues;

static bool can_hold(TurnSearch *search, Holes holes, int seat, int quota);

/* Extra moves can often be played in either order. True if this turn has already queued `holes`;
 * otherwise notes that they are about to be. A slot of `recent` holds:
 *
 *     | the 10 bits of the hash that did not choose the slot | a PoolIndex, in NODE_BITS |
 *
 * If those bits differ, `id` comes out too large for any node. A stale slot does no harm, since the
 * node itself is compared. */
static bool is_repeat(TurnSearch *search, const TurnQueues *turn, Holes holes)
{
    uint32_t hash = holes_hash(holes);
    uint32_t *slot = &search->recent[hash % RECENT_SIZE];
    uint32_t check = (hash / RECENT_SIZE) << NODE_BITS;
    PoolIndex id = *slot ^ check;
    bool in_this_turn = id - turn->first < search->used - turn->first; /* a lower id wraps round */
    if (in_this_turn && search->pool[id].again && holes_equal(search->pool[id].holes, holes))
        return true;
    *slot = check | search->used;
    return false;
}

static inline void enqueue(TurnSearch *search, TurnQueues *turn, const Holes *holes, int origin,
                           bool again)
{
    PoolIndex id = search->used++;
    QueueNode *node = &search->pool[id];
    node->holes = *holes;
    node->origin = (uint8_t)origin;
    node->again = again;
    if (again)
        queue_push(&turn->chains, search->pool, id,
                   cost_of(&search->prices[WITHIN_A_TURN][turn->seat], holes));
    else
        queue_push(&turn->ends, search->pool, id,
                   cost_of(&search->prices[AFTER_A_TURN][!turn->seat], holes));
}

/* True if a move reaches the aim at once. Otherwise queues the moves that still might. */
static bool expand(TurnSearch *search, TurnQueues *turn, Holes holes, int origin)
{
    assert(search->used + PITS_COLUMNS <= search->memory.capacity);
    MoveResults results;
    search->settings.play(&search->rings[turn->seat], holes, turn->quota, &results);
    if (results.winning) {
        search->winning_hole = origin == NO_ORIGIN ? bits_first(results.winning) : origin;
        return true;
    }
    for (uint64_t open = results.open; open;) {
        int hole = bits_take(&open);
        const Holes *after = &results.after[hole];
        int first_move = origin == NO_ORIGIN ? hole : origin;
        if (!bits_has(results.again, hole)) {
            table_prefetch(search->table, *after | search->rings[!turn->seat].mark);
            enqueue(search, turn, after, first_move, false);
        } else if (!is_repeat(search, turn, *after)) {
            enqueue(search, turn, after, first_move, true);
        }
    }
    return false;
}

/* An end costs a whole search, and exploring may yet find a better one. So an end goes first only
 * if it looks cheap, by a bar that rises as the exploring drags on. */
static bool end_is_due(const TurnQueues *turn)
{
    if (queue_is_empty(&turn->chains))
        return true;
    int doublings = bits_last(turn->explored); /* its logarithm to base 2 */
    return !queue_is_empty(&turn->ends) &&
           queue_least_cost(&turn->ends) <= CHEAP_END + doublings * 2 / 3;
}

/* The mover holds if the other player cannot hold the mover to the rest of the seeds. */
static bool try_end(TurnSearch *search, TurnQueues *turn)
{
    const QueueNode *node = queue_pop(&turn->ends, search->pool);
    int quota = holes_total(node->holes) - turn->quota + 1;
    bool held = !can_hold(search, node->holes, !turn->seat, quota);
    search->winning_hole = node->origin;
    return held;
}

/* A turn may fill half of the room that it found. After that, each position gets a search of its
 * own, which gives its room back. */
static bool try_chain(TurnSearch *search, TurnQueues *turn)
{
    const QueueNode *node = queue_pop(&turn->chains, search->pool);
    turn->explored++;
    if (search->used < (turn->first + search->room) / 2)
        return !budget_spend(search->budget) && expand(search, turn, node->holes, node->origin);
    bool held = can_hold(search, node->holes, turn->seat, turn->quota);
    search->winning_hole = node->origin;
    return held;
}

/* The answer means nothing once the budget is spent. */
static bool search_turn(TurnSearch *search, Holes holes, int seat, int quota)
{
    TurnQueues turn; /* no initialiser, which would clear the queues' heads */
    turn.seat = seat;
    turn.quota = quota;
    turn.first = search->used;
    turn.explored = 1;
    queue_init(&turn.chains);
    queue_init(&turn.ends);

    bool held = expand(search, &turn, holes, NO_ORIGIN);
    while (!held && !search->budget->spent &&
           !(queue_is_empty(&turn.chains) && queue_is_empty(&turn.ends))) {
        held = end_is_due(&turn) ? try_end(search, &turn) : try_chain(search, &turn);
    }
    search->used = turn.first;
    return held;
}

/* search_turn(), through the table. */
static bool can_hold(TurnSearch *search, Holes holes, int seat, int quota)
{
    if (budget_spend(search->budget))
        return false;
    Holes key = holes | search->rings[seat].mark;
    SeedBounds bounds = table_read(search->table, key);
    if (bounds.most < quota || bounds.least >= quota)
        return bounds.most < quota;

    uint64_t before = search->budget->nodes;
    bool held = search_turn(search, holes, seat, quota);
    /* An answer that took no further node is as quick to find again as to look up. */
    if (search->budget->nodes > before && !search->budget->spent)
        table_note(search->table, key, quota, held);
    return held;
}

TurnSearch *turns_create(BoundsTable *table)
{
    TurnSearch *search = allocate(1, sizeof *search);
    search->table = table;
    search->memory = buckets_create(sizeof(QueueNode), POOL_MIN, POOL_MAX);
    search->pool = search->memory.at;
    return search;
}

void turns_destroy(TurnSearch *search)
{
    buckets_destroy(&search->memory);
    free(search);
}

void turns_set_board(TurnSearch *search, const PitBoard *board)
{
    for (int seat = 0; seat < SEATS; seat++)
        mancala_ring_init(&search->rings[seat], board, seat);
}

void turns_prepare(TurnSearch *search, const PitBoard *board, MancalaSettings settings)
{
    PoolIndex room = (PoolIndex)search->memory.capacity - POOL_RESERVE;
    search->settings = settings;
    search->room = settings.room < room ? settings.room : room;
    search->used = 1;
    int seeds = pits_in_play(board);
    for (int seat = 0; seat < SEATS; seat++) {
        const Ring *ring = &search->rings[seat];
        for (TurnStage stage = 0; stage < STAGES; stage++)
            mancala_prices_init(&search->prices[stage][seat], settings.weights, stage, ring, seeds);
    }
}

Move turns_holding_move(TurnSearch *search, const PitBoard *board, int quota, Budget *budget)
{
    search->budget = budget;
    if (budget_spend(budget) || !search_turn(search, mancala_holes_of(board), board->seat, quota))
        return MOVE_NONE;
    return (Move)pits_column(board_hole(search->winning_hole, board->seat));
}
