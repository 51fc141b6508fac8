/* What has been proved about positions at the start of a turn. An entry is the whole position, so
 * no two can be confused: fourteen lanes hold the holes, the stores' lanes hold two bounds, and the
 * top bits hold the ring's marks. */
#ifndef PAPAN_AI_PITS_SOWER_TABLE_H
#define PAPAN_AI_PITS_SOWER_TABLE_H

#include "sower_ring.h"

#ifndef TB
#define TB 19
#endif
enum { BUCKET_BITS = TB, BUCKET_ENTRIES = 4 };

/* One cache line, the newest entry first. */
typedef struct {
    Holes entries[BUCKET_ENTRIES];
} Bucket;

typedef struct {
    Bucket buckets[1 << BUCKET_BITS];
} BoundsTable;

/* On the seeds that the mover must leave to the other player. */
typedef struct {
    int least, most;
} Bounds;

static inline Bucket *bucket_for(BoundsTable *table, Holes holes)
{
    return &table->buckets[holes_hash(holes, BUCKET_BITS)];
}

/* The index of the entry for `key`, which is holes and marks, or BUCKET_ENTRIES. */
static inline int bucket_find(const Bucket *bucket, Holes key)
{
    const Holes bounds = stores_only(INT8_MAX, INT8_MAX);
    int index = 0;
    while (index < BUCKET_ENTRIES && !holes_equal(bucket->entries[index] & ~bounds, key))
        index++;
    return index;
}

static inline Bounds bucket_read(const Bucket *bucket, Holes key)
{
    int index = bucket_find(bucket, key);
    if (index == BUCKET_ENTRIES)
        return (Bounds){0, PITS_SEEDS_MAX};
    const Holes *entry = &bucket->entries[index];
    return (Bounds){(*entry)[OWN_STORE] & INT8_MAX, (*entry)[FAR_STORE] & INT8_MAX};
}

/* Puts the entry first, in the place of an older one for the same key or else of the oldest. */
static inline void bucket_write(Bucket *bucket, Holes key, Bounds bounds)
{
    for (int index = min(bucket_find(bucket, key), BUCKET_ENTRIES - 1); index > 0; index--)
        bucket->entries[index] = bucket->entries[index - 1];
    bucket->entries[0] = key | stores_only((int8_t)bounds.least, (int8_t)bounds.most);
}

#endif
