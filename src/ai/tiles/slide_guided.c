/* Nearly every table look-up misses the processor's caches, and a recursive search would wait for
 * each in turn. This one keeps its own stack and takes a batch of boards off the top, so that all
 * their look-ups are on the way together. With a batch of one it is plain depth-first search. */
#include "slide_guided.h"

#include "base/memory.h"
#include "slide_node.h"

enum {
    BATCH = 24,
    LEADS_MAX = 1024,

    /* The stack stays sorted by depth. So when a batch adds boards at some depth, it has taken
     * all that were there before. */
    STACK_MAX = (LONGEST_SOLUTION + 1) * BATCH * WAYS + LEADS_MAX,

    /* A footprint is a board's hash, less the bits that chose its slot, then a pass and a depth. */
    FOOTPRINT_BITS = 16,
    DEPTH_BITS = 7,
    PASSES = 1 << (FOOTPRINT_BITS - DEPTH_BITS),
};

/* The deepest boards that a pass cut off. They look nearest to the goal, so the next pass tries
 * them first: if it is the last, it often ends there. */
typedef struct {
    int count;
    int depth; /* the least that is worth keeping */
    Node nodes[LEADS_MAX];
} Leads;

struct Guide {
    Atlas atlas;
    Node batch[BATCH];
    Child children[BATCH * WAYS];
    int height;
    unsigned pass_number; /* from 1, so that no footprint is 0 */
    uint64_t footprints[1 << FOOTPRINT_BITS];
    Leads leads;
    Node stack[STACK_MAX];
};

Guide *guide_create(void)
{
    return pages_map(sizeof(Guide));
}

void guide_destroy(Guide *guide)
{
    pages_unmap(guide, sizeof *guide);
}

static inline uint64_t *footprint_slot(Guide *guide, Packed board)
{
    return &guide->footprints[packed_hash(board) >> (64 - FOOTPRINT_BITS)];
}

/* False if this pass has already reached the board in as few moves (Reinefeld and Marsland, 1994).
 * Only then is the old footprint equal to the new but for a depth that is no greater. */
static inline bool first_to_arrive(Guide *guide, const Node *node)
{
    uint64_t *slot = footprint_slot(guide, node->board);
    uint64_t footprint =
        packed_hash(node->board) << FOOTPRINT_BITS | guide->pass_number << DEPTH_BITS | node->depth;
    uint64_t lag = footprint - *slot;
    bool first = lag > node->depth;
    *slot = first ? footprint : *slot;
    return first;
}

static void add_lead(Leads *leads, const Child *child)
{
    child_become(child, &leads->nodes[leads->count++]);
    while (leads->count == LEADS_MAX) {
        leads->depth++;
        leads->count = 0;
        for (int i = 0; i < LEADS_MAX; i++) {
            leads->nodes[leads->count] = leads->nodes[i];
            leads->count += leads->nodes[i].depth >= leads->depth;
        }
    }
}

/* Puts the start at the bottom of the stack, and the leads on it by a counting sort. */
static void begin_pass(Guide *guide, const Node *start)
{
    guide->pass_number = guide->pass_number % (PASSES - 1) + 1;
    if (guide->pass_number == 1)
        memset(guide->footprints, 0, sizeof guide->footprints);

    Leads *leads = &guide->leads;
    int below[LONGEST_SOLUTION + 2] = {1};
    for (int i = 0; i < leads->count; i++)
        below[leads->nodes[i].depth + 1]++;
    for (int depth = 1; depth < COUNT(below); depth++)
        below[depth] += below[depth - 1];
    for (int i = 0; i < leads->count; i++)
        guide->stack[below[leads->nodes[i].depth]++] = leads->nodes[i];
    guide->stack[0] = *start;
    guide->height = 1 + leads->count;
    leads->count = leads->depth = 0;
}

/* Here and below, an item is written whether it is wanted or not, and counted only if it is: the
 * processor could not guess such a branch. */
static int take_batch(Guide *guide, int width)
{
    int top = guide->height;
    guide->height = max(top - width, 0);
    int count = 0;
    for (int i = guide->height; i < top; i++) {
        guide->batch[count] = guide->stack[i];
        count += first_to_arrive(guide, &guide->stack[i]);
    }
    return count;
}

/* Counts the batch, and returns the goal if it is there. */
static const Node *look_over(const Guide *guide, int count, const Pass *pass)
{
    for (const Node *node = guide->batch; node < guide->batch + count; node++) {
        if (tally_count(pass->tally, node->depth)) {
            pass_describe(pass, node->depth, estimate_of(node->distances), guide->height + 1);
            tally_show(pass->tally, node->board);
        }
        if (node->board == PACKED_GOAL)
            return node;
    }
    return NULL;
}

static int list_children(Guide *guide, int count)
{
    Child *child = guide->children;
    for (const Node *node = guide->batch; node < guide->batch + count; node++) {
        const Slide *slides = guide->atlas.slides[node->blank];
        unsigned ways = node->ways;
#pragma GCC unroll 4
        for (int way = 0; way < WAYS; way++) {
            child->parent = node;
            child->slide = &slides[way];
            child += ways >> way & 1;
        }
    }
    return (int)(child - guide->children);
}

static void expand(Guide *guide, int batch_count, int limit)
{
    /* 1. Ask for the table entries of every move. */
    int count = list_children(guide, batch_count);
    for (int i = 0; i < count; i++)
        child_locate(&guide->children[i], &guide->atlas);

    /* 2. Read them, and see which moves stay within the limit. */
    const Child *within[BATCH * WAYS];
    const Child *leading[BATCH * WAYS];
    int within_count = 0;
    int leading_count = 0;
    for (Child *child = guide->children; child < guide->children + count; child++) {
        int depth = child->parent->depth + 1;
        bool fits = depth + child_weigh(child) <= limit;
        within[within_count] = leading[leading_count] = child;
        within_count += fits;
        leading_count += (!fits) & (depth >= guide->leads.depth);
    }

    /* 3. Make those moves, and keep the best of the others for the next pass. */
    Node *top = &guide->stack[guide->height];
    for (int i = 0; i < within_count; i++) {
        child_become(within[i], &top[i]);
        __builtin_prefetch(footprint_slot(guide, top[i].board));
    }
    guide->height += within_count;
    for (int i = 0; i < leading_count; i++)
        add_lead(&guide->leads, leading[i]);
}

/* A batch ends where a glimpse is due, so whoever steps board by board sees depth-first order. */
static int batch_width(const Tally *tally)
{
    uint64_t until_due = tally->due - tally->glimpse.seen;
    return until_due < BATCH ? max((int)until_due, 1) : BATCH;
}

static Outcome run_pass(Guide *guide, const Node *start, Pass *pass)
{
    begin_pass(guide, start);
    while (guide->height > 0) {
        int count = take_batch(guide, batch_width(pass->tally));
        const Node *goal = look_over(guide, count, pass);
        if (pass_stopped(pass))
            return OUTCOME_STOPPED;
        if (goal) {
            pass->route = node_route(goal, start->blank);
            return OUTCOME_FOUND;
        }
        expand(guide, count, pass->limit);
    }
    return OUTCOME_EXHAUSTED;
}

Outcome guide_deepen(Guide *guide, const Tables *tables, Pass *pass)
{
    if (guide->atlas.tables != tables)
        atlas_draw(&guide->atlas, tables);
    size_t memory = sizeof *guide;
    for (int i = 0; i < tables->count; i++)
        memory += pattern_bytes(&tables->patterns[i]);
    tally_hold(pass->tally, memory);

    Node start = node_at_start(&guide->atlas, pass->start);
    guide->leads.count = 0;
    pass->limit = max(pass->limit, estimate_of(start.distances));
    for (; pass->limit <= LONGEST_SOLUTION; pass->limit += 2) {
        Outcome outcome = run_pass(guide, &start, pass);
        if (outcome != OUTCOME_EXHAUSTED)
            return outcome;
    }
    return OUTCOME_EXHAUSTED;
}
