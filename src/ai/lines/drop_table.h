/* The transposition table: bounds on the scores of positions that have been searched. */
#ifndef PAPAN_AI_LINES_DROP_TABLE_H
#define PAPAN_AI_LINES_DROP_TABLE_H

#include "drop_cells.h"

enum { BUCKET_BITS = 20, BUCKET_ENTRIES = 4, SCORE_BIAS = 64 };

typedef struct {
    uint64_t plain, mixed;
} DropKey;

typedef struct {
    int lower, upper;
} Bounds;

/* The bucket's number stands for the low bits of `mixed`, and the findings take their place. */
typedef struct {
    uint64_t plain;
    uint64_t rest;
} DropEntry;

typedef struct {
    DropEntry buckets[1 << BUCKET_BITS][BUCKET_ENTRIES];
} DropTable;

#define BUCKET_MASK ((UINT64_C(1) << BUCKET_BITS) - 1)

static inline DropEntry *drop_bucket(DropTable *table, DropKey key)
{
    return table->buckets[key.mixed & BUCKET_MASK];
}

static inline bool drop_matches(const DropEntry *entry, DropKey key)
{
    return ((entry->plain ^ key.plain) | (entry->rest ^ key.mixed) >> BUCKET_BITS) == 0;
}

static inline Bounds drop_recall(DropTable *table, DropKey key)
{
    const DropEntry *bucket = drop_bucket(table, key);
    uint64_t found = 0;
    for (int i = 0; i < BUCKET_ENTRIES; i++)
        found |= bucket[i].rest & -(uint64_t)drop_matches(&bucket[i], key);
    return (Bounds){(int)(found & 127) - SCORE_BIAS, SCORE_BIAS - (int)(found >> 7 & 127)};
}

static inline void drop_record(DropTable *table, DropKey key, Bounds bounds, uint64_t nodes)
{
    DropEntry *bucket = drop_bucket(table, key), *victim = bucket;
    for (int i = 0; i < BUCKET_ENTRIES; i++) {
        if (drop_matches(&bucket[i], key)) {
            victim = &bucket[i];
            break;
        }
        if ((bucket[i].rest & BUCKET_MASK) >> 14 < (victim->rest & BUCKET_MASK) >> 14)
            victim = &bucket[i];
    }
    int work = 64 - __builtin_clzll(nodes);
    int findings = work << 14 | (SCORE_BIAS - bounds.upper) << 7 | (bounds.lower + SCORE_BIAS);
    *victim = (DropEntry){key.plain, (key.mixed & ~BUCKET_MASK) | (uint64_t)findings};
}

#endif
