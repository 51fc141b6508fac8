/* Positions that wait to be tried: the least effort first, and the newest among equals. Efforts are
 * small numbers, so a list for each takes the place of a heap (Dial's bucket queue). */
#ifndef PAPAN_AI_PITS_SOWER_QUEUE_H
#define PAPAN_AI_PITS_SOWER_QUEUE_H

#include "base/bits.h"
#include "sower_moves.h"

/* An index into the pool that all queues share. 0 ends a list. */
typedef uint32_t NodeId;

typedef struct {
    uint64_t filled[EFFORT_LEVELS / 64]; /* a bit for each list that is not empty */
    NodeId heads[EFFORT_LEVELS];         /* undefined for the empty lists */
} Queue;

/* Most queues live for a move or two, and could not repay the clearing of their heads. */
static inline void queue_init(Queue *queue)
{
    queue->filled[0] = queue->filled[1] = 0;
}

static inline bool queue_is_empty(const Queue *queue)
{
    return (queue->filled[0] | queue->filled[1]) == 0;
}

/* The queue is not empty. */
static inline unsigned queue_least_effort(const Queue *queue)
{
    unsigned word = queue->filled[0] == 0;
    return 64 * word + (unsigned)bits_first(queue->filled[word]);
}

static inline void queue_push(Queue *queue, NodeId *links, NodeId node, unsigned effort)
{
    uint64_t *filled = &queue->filled[effort / 64];
    links[node] = queue->heads[effort] & -(NodeId)bits_has(*filled, effort % 64);
    queue->heads[effort] = node;
    *filled |= bit(effort % 64);
}

/* The queue is not empty. */
static inline NodeId queue_pop(Queue *queue, const NodeId *links)
{
    unsigned effort = queue_least_effort(queue);
    NodeId node = queue->heads[effort];
    queue->heads[effort] = links[node];
    queue->filled[effort / 64] ^= (uint64_t)(links[node] == 0) << effort % 64;
    return node;
}

#endif
