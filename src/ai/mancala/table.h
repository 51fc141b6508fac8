/* What has been proved about positions of one board, under one rule set. An entry is the whole
 * position, so no two can be confused: fourteen lanes hold the holes, with the ring's mark, and the
 * stores' lanes hold two bounds. */
#ifndef PAPAN_AI_MANCALA_TABLE_H
#define PAPAN_AI_MANCALA_TABLE_H

#include "../buckets.h"
#include "ring.h"

enum { BUCKETS_MIN = 1 << 10, BUCKETS_MAX = 3 << 19, BUCKET_ENTRIES = 4, WRITES_PER_BUCKET = 2 };

/* One cache line, the newest entry first. */
typedef struct {
    _Alignas(64) Holes entries[BUCKET_ENTRIES];
} BoundsBucket;

typedef struct {
    Buckets buckets;
    uint32_t writes; /* may wrap */
} BoundsTable;

/* On the seeds that the mover must leave to the other player. */
typedef struct {
    int least, most;
} SeedBounds;

/* Adds what a search has found: whether the mover can hold the other player below `quota`. */
static inline SeedBounds bounds_with(SeedBounds bounds, int quota, bool held)
{
    return held ? (SeedBounds){bounds.least, quota - 1} : (SeedBounds){quota, bounds.most};
}

static inline BoundsTable table_create(void)
{
    return (BoundsTable){.buckets = buckets_create(sizeof(BoundsBucket), BUCKETS_MIN, BUCKETS_MAX)};
}

/* Buckets beyond those in use need no clearing, since each is overwritten when it is added. */
static inline void table_clear(BoundsTable *table)
{
    assert(table->buckets.at);
    table->buckets.used = BUCKETS_MIN;
    table->buckets.mask = BUCKETS_MIN - 1;
    memset(table->buckets.at, 0, BUCKETS_MIN * sizeof(BoundsBucket));
}

static inline BoundsBucket *table_bucket(const BoundsTable *table, Holes key)
{
    BoundsBucket *buckets = table->buckets.at;
    return &buckets[buckets_index(&table->buckets, holes_hash(key))];
}

static inline void table_prefetch(const BoundsTable *table, Holes key)
{
    __builtin_prefetch(table_bucket(table, key));
}

/* The index of the entry for `key`, or BUCKET_ENTRIES. */
static inline int bucket_find(const BoundsBucket *bucket, Holes key)
{
    const Holes bounds = stores_only(INT8_MAX, INT8_MAX);
    int index = 0;
    while (index < BUCKET_ENTRIES && !holes_equal(bucket->entries[index] & ~bounds, key))
        index++;
    return index;
}

static inline SeedBounds bucket_bounds(const BoundsBucket *bucket, int index)
{
    if (index == BUCKET_ENTRIES)
        return (SeedBounds){0, PITS_SEEDS_MAX};
    return (SeedBounds){bucket->entries[index][OWN_STORE], bucket->entries[index][FAR_STORE]};
}

static inline SeedBounds table_read(const BoundsTable *table, Holes key)
{
    const BoundsBucket *bucket = table_bucket(table, key);
    int index = bucket_find(bucket, key);
    return bucket_bounds(bucket, index);
}

/* Splits a bucket by copying it. The entries on the wrong side match nothing, and age out. */
static inline void table_grow(BoundsTable *table)
{
    BoundsBucket *buckets = table->buckets.at;
    size_t split = buckets_add(&table->buckets);
    buckets[table->buckets.used - 1] = buckets[split];
}

/* Puts the entry first, in the place of an older one for the same key or else of the oldest. */
static inline void table_note(BoundsTable *table, Holes key, int quota, bool held)
{
    BoundsBucket *bucket = table_bucket(table, key);
    int found = bucket_find(bucket, key);
    SeedBounds bounds = bounds_with(bucket_bounds(bucket, found), quota, held);
    for (int index = min(found, BUCKET_ENTRIES - 1); index > 0; index--)
        bucket->entries[index] = bucket->entries[index - 1];
    bucket->entries[0] = key | stores_only((int8_t)bounds.least, (int8_t)bounds.most);
    if (++table->writes % WRITES_PER_BUCKET == 0 && buckets_can_grow(&table->buckets))
        table_grow(table);
}

#endif
