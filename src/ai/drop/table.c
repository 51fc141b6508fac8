#include "table.h"

#include <stdlib.h>

#include "base/memory.h"

DropTable *drop_table_create(size_t slices)
{
    DropTable *table = allocate(1, sizeof *table);
    table->buckets = buckets_create(sizeof(DropBucket), SLICE, slices * SLICE);
    return table;
}

void drop_table_destroy(DropTable *table)
{
    buckets_destroy(&table->buckets);
    free(table);
}

void drop_table_begin(DropTable *table)
{
    table->epoch++;
    table->records = 0;
}

/* The key's own slot, or else the one whose loss costs least. */
static int slot_for(const DropBucket *bucket, DropKey key, uint8_t epoch)
{
    int least = INT32_MAX;
#pragma GCC unroll 3
    for (int slot = 0; slot < BUCKET_SLOTS; slot++) {
        DropEntry entry = bucket->entries[slot];
        int worth = 1 + entry.work + 64 * (entry.epoch == epoch);
        worth *= !drop_same_key(bucket->keys[slot], key);
        least = min(least, worth * 4 + slot);
    }
    return least % 4;
}

void drop_table_record(DropTable *table, DropKey key, DropBounds bounds, uint64_t nodes)
{
    DropBucket *bucket = drop_table_bucket(table, key);
    int slot = slot_for(bucket, key, table->epoch);
    bucket->keys[slot] = key;
    bucket->entries[slot] = (DropEntry){.floor = (uint8_t)(bounds.lower + SCORE_MAX),
                                        .ceiling = (uint8_t)(SCORE_MAX - bounds.upper),
                                        .work = (uint8_t)(bits_last(nodes) + 1),
                                        .epoch = table->epoch};
    table->records++;
}

/* Moves out the entries that now belong in the newest bucket. */
static void split(const DropTable *table, DropBucket *bucket)
{
    for (int slot = 0; slot < BUCKET_SLOTS; slot++) {
        DropBucket *home = drop_table_bucket(table, bucket->keys[slot]);
        if (home != bucket && bucket->entries[slot].work) {
            home->keys[slot] = bucket->keys[slot];
            home->entries[slot] = bucket->entries[slot];
            bucket->keys[slot] = (DropKey){0};
            bucket->entries[slot] = (DropEntry){0};
        }
    }
}

void drop_table_grow(DropTable *table)
{
    for (int i = 0; i < SLICE; i++)
        split(table, drop_table_at(table, buckets_add(&table->buckets)));
}
