/* The transposition table: bounds on the scores of the positions searched so far. It grows a
 * slice at a time when a solve needs more. */
#ifndef PAPAN_AI_DROP_TABLE_H
#define PAPAN_AI_DROP_TABLE_H

#include "../buckets.h"
#include "position.h"

enum { BUCKET_SLOTS = 3 };

/* All zero says nothing: the bounds are kept as distances from the extremes. */
typedef struct {
    uint8_t floor, ceiling;
    uint8_t work;  /* the logarithm of the nodes that it took */
    uint8_t epoch; /* the solve that wrote it */
} DropEntry;

/* One cache line. Keys are kept whole, so no position is ever taken for another. */
typedef struct {
    _Alignas(64) DropKey keys[BUCKET_SLOTS];
    DropEntry entries[BUCKET_SLOTS];
} DropBucket;

enum {
    SLICE = (2 << 20) / sizeof(DropBucket), /* one huge page */
    SLICES_USUAL = 48,
};

typedef struct {
    Buckets buckets;
    size_t records; /* in this epoch */
    uint8_t epoch;
} DropTable;

/* It may grow to so many slices. */
DropTable *drop_table_create(size_t slices);
void drop_table_destroy(DropTable *table);

/* Starts a solve. What earlier ones found is still recalled, but gives way to new entries. */
void drop_table_begin(DropTable *table);

/* Stores bounds that took `nodes` to prove, in the place of any that the key had. */
void drop_table_record(DropTable *table, DropKey key, DropBounds bounds, uint64_t nodes);

/* Adds a slice to a crowded table. It can take milliseconds. */
void drop_table_grow(DropTable *table);

/* True if this solve needs more room, and there is more to be had. */
static inline bool drop_table_crowded(const DropTable *table)
{
    return table->records >= 4 * table->buckets.used && buckets_can_grow(&table->buckets);
}

/* A macro, so that it serves a word and a vector of words alike. The shifts bring the top rows
 * down to where a product feels them. */
#define DROP_HASH(mover, waiter)                                                                   \
    ((((mover) ^ (mover) >> 29) * UINT64_C(0x9E3779B97F4A7C15) +                                   \
      ((waiter) ^ (waiter) >> 29) * UINT64_C(0xBF58476D1CE4E5B9)) >>                               \
     38)

static inline DropBucket *drop_table_at(const DropTable *table, uint64_t index)
{
    return (DropBucket *)table->buckets.at + index;
}

static inline DropBucket *drop_table_bucket(const DropTable *table, DropKey key)
{
    return drop_table_at(table, buckets_index(&table->buckets, DROP_HASH(key.mover, key.waiter)));
}

static inline bool drop_same_key(DropKey a, DropKey b)
{
    return ((a.mover ^ b.mover) | (a.waiter ^ b.waiter)) == 0;
}

/* Without a branch, since a hit cannot be predicted. */
static inline DropBounds drop_bucket_recall(const DropBucket *bucket, DropKey key)
{
    int floor = 0, ceiling = 0;
#pragma GCC unroll 3
    for (int slot = 0; slot < BUCKET_SLOTS; slot++) {
        int hit = -(int)drop_same_key(bucket->keys[slot], key);
        floor |= bucket->entries[slot].floor & hit;
        ceiling |= bucket->entries[slot].ceiling & hit;
    }
    return (DropBounds){floor - SCORE_MAX, SCORE_MAX - ceiling};
}

#endif
