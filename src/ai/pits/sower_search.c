#include "ai/sower.h"

#include "base/memory.h"
#include "sower_queue.h"
#include "sower_table.h"

enum {
    POOL_SHARED = 1 << 22,
    POOL_RESERVE = 1 << 16,
    POOL = POOL_SHARED + POOL_RESERVE,
    SEEN_BITS = 16
};

typedef struct {
    BoundsTable table;
    Holes holes[POOL];
    NodeId links[POOL];
    uint8_t origins[POOL];
    NodeId seen[1 << SEEN_BITS];
} Memory;

typedef struct {
    Memory *memory;
    Budget *budget;
    MovePlayer *play;
    Ring rings[SEATS];
    NodeId used;
    int winning_hole;
} Search;

typedef struct {
    int seat, quota;
    NodeId first;
    Queue queues[2];
} Turn;

static bool can_hold(Search *search, Holes holes, int seat, int quota);

static bool is_repeat(Search *search, const Turn *turn, NodeId node)
{
    Memory *memory = search->memory;
    NodeId *seen = &memory->seen[holes_hash(memory->holes[node], SEEN_BITS)];
    NodeId earlier = *seen;
    if (earlier >= turn->first && earlier < node && memory->origins[earlier] >= 8 &&
        holes_equal(memory->holes[earlier], memory->holes[node]))
        return true;
    *seen = node;
    return false;
}

static inline bool expand(Search *search, Turn *turn, Holes holes, int origin)
{
    Memory *memory = search->memory;
    Outcomes outcomes;
    search->play(&search->rings[turn->seat], holes, turn->quota, &outcomes);
    if (outcomes.winning) {
        search->winning_hole = origin < 0 ? bits_first(outcomes.winning) : origin;
        return true;
    }
    for (uint64_t open = outcomes.open; open;) {
        int hole = bits_take(&open);
        bool again = bits_has(outcomes.again, hole);
        NodeId node = search->used++;
        memory->holes[node] = outcomes.after[hole];
        memory->origins[node] = (uint8_t)((origin < 0 ? hole : origin) + 8 * again);
        if (again && is_repeat(search, turn, node))
            continue;
        __builtin_prefetch(bucket_for(&memory->table, outcomes.after[hole]));
        queue_push(&turn->queues[again], memory->links, node, (unsigned)outcomes.effort[hole]);
    }
    return false;
}

static bool search_turn(Search *search, Holes holes, int seat, int quota)
{
    Memory *memory = search->memory;
    Turn turn;
    turn.seat = seat;
    turn.quota = quota;
    turn.first = search->used;
    queue_init(&turn.queues[0]);
    queue_init(&turn.queues[1]);
    NodeId limit = (turn.first + POOL_SHARED) / 2;
    if (budget_spend(search->budget))
        return false;
    if (expand(search, &turn, holes, -1))
        return true;
    uint64_t own = 1, replies = 0;
    while (!search->budget->spent) {
        bool chain = !queue_is_empty(&turn.queues[1]);
        bool ends = !queue_is_empty(&turn.queues[0]);
        if (!chain && !ends)
            return false;
        if (chain && !(ends && replies * 16 < own * 16 &&
                       (int)queue_least_effort(&turn.queues[0]) * 8 <=
                           8 * (63 - __builtin_clzll(own)) + 64)) {
            NodeId node = queue_pop(&turn.queues[1], memory->links);
            int origin = memory->origins[node] % 8;
            own++;
            if (search->used < limit) {
                budget_spend(search->budget);
                if (expand(search, &turn, memory->holes[node], origin))
                    return true;
            } else if (can_hold(search, memory->holes[node], seat, quota)) {
                search->winning_hole = origin;
                return true;
            }
        } else {
            NodeId node = queue_pop(&turn.queues[0], memory->links);
            uint64_t before = search->budget->nodes;
            Holes after = memory->holes[node];
            if (!can_hold(search, after, !seat, holes_total(after) - quota + 1)) {
                search->winning_hole = memory->origins[node] % 8;
                return true;
            }
            replies += search->budget->nodes - before + 1;
        }
    }
    return false;
}

static bool can_hold(Search *search, Holes holes, int seat, int quota)
{
    Bucket *bucket = bucket_for(&search->memory->table, holes);
    Holes key = holes | search->rings[seat].marks;
    Bounds bounds = bucket_read(bucket, key);
    if (bounds.most < quota || bounds.least >= quota)
        return bounds.most < quota;
    NodeId used = search->used;
    bool held = search_turn(search, holes, seat, quota);
    search->used = used;
    if (held)
        bounds.most = quota - 1;
    else
        bounds.least = quota;
    if (!search->budget->spent)
        bucket_write(bucket, key, bounds);
    return held;
}

static void *create(void)
{
    return pages_map(sizeof(Memory));
}

static void destroy(void *memory)
{
    pages_unmap(memory, sizeof(Memory));
}

Solution sower_solve(const PitBoard *board, Workspace *workspace, Budget *budget)
{
    static const Tenant TENANT = {create, destroy};
    Search search = {.memory = workspace_claim(workspace, &TENANT),
                     .budget = budget,
                     .play = sower_fastest_player()};
    for (int seat = 0; seat < SEATS; seat++)
        sower_ring_init(&search.rings[seat], board, seat);
    Holes holes = sower_holes_of(board);
    int seeds = holes_total(holes);
    int best = 0;
    while (holes[best] == 0)
        best++;
    Bounds bounds = {0, seeds};
    while (bounds.least < bounds.most) {
        int quota = bounds.least + 1 + (bounds.most - bounds.least - 1) / 2;
        search.used = 1;
        bool held = search_turn(&search, holes, board->seat, quota);
        if (budget->spent)
            return (Solution){0};
        if (held) {
            bounds.most = quota - 1;
            best = search.winning_hole;
        } else {
            bounds.least = quota;
        }
    }
    int margin = pits_lead(board, board->seat) + seeds - 2 * bounds.most;
    return solution_of(VALUE_MARGIN, margin, (Move)pits_column(best + 8 * board->seat));
}
