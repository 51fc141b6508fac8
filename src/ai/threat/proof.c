#include "proof.h"

#include <stdlib.h>

#include "base/memory.h"

/* From 16 KiB to 64 MiB, by GROWTH buckets for each proof stored. So a small search touches little
 * memory, and a big one never has to stop for longer than a deadline allows. */
enum { FIRST_BUCKETS = 1 << 8, LAST_BUCKETS = 1 << 20, GROWTH = 2, WAYS = 2 };

typedef struct {
    uint64_t key;
    uint64_t zone, wide_zone;
    uint32_t nodes;
    uint8_t moves, breadth;
    bool won;
    Move move;
} ProofEntry;

/* One cache line: the costliest proof seen lately, and the newest. */
typedef struct {
    ProofEntry ways[WAYS];
} ProofBucket;

static void *create(void)
{
    ProofTable *table = allocate(1, sizeof *table);
    table->buckets = buckets_create(sizeof(ProofBucket), FIRST_BUCKETS, LAST_BUCKETS);
    return table;
}

static void destroy(void *tables)
{
    ProofTable *table = tables;
    buckets_destroy(&table->buckets);
    free(table);
}

static ProofBucket *bucket_of(const ProofTable *table, uint64_t key)
{
    ProofBucket *buckets = table->buckets.at;
    return &buckets[buckets_index(&table->buckets, key)];
}

static void add_bucket(ProofTable *table)
{
    ProofBucket *buckets = table->buckets.at;
    ProofBucket *old = &buckets[buckets_add(&table->buckets)];
    for (int way = 0; way < WAYS; way++) {
        ProofBucket *home = bucket_of(table, old->ways[way].key);
        if (home != old && old->ways[way].key) {
            home->ways[way] = old->ways[way];
            old->ways[way] = (ProofEntry){0};
        }
    }
}

ProofTable *proof_table_claim(Workspace *workspace)
{
    static const TableOwner TABLE_OWNER = {create, destroy};
    return workspace_claim(workspace, &TABLE_OWNER);
}

static bool settles(const ProofEntry *entry, Limits limits)
{
    if (entry->won)
        return entry->moves <= limits.moves;
    return entry->moves >= limits.moves && entry->breadth >= limits.breadth;
}

bool proof_table_find(const ProofTable *table, uint64_t key, Limits limits, Proof *proof)
{
    const ProofBucket *bucket = bucket_of(table, key);
    for (int way = 0; way < WAYS; way++) {
        const ProofEntry *entry = &bucket->ways[way];
        if (entry->key == key && settles(entry, limits)) {
            *proof = (Proof){entry->zone, entry->wide_zone, entry->won, entry->move};
            return true;
        }
    }
    return false;
}

void proof_table_store(ProofTable *table, uint64_t key, Limits limits, const Proof *proof,
                       uint64_t nodes)
{
    for (int i = 0; i < GROWTH && buckets_can_grow(&table->buckets); i++)
        add_bucket(table);

    ProofEntry entry = {
        .key = key,
        .zone = proof->zone,
        .wide_zone = proof->wide_zone,
        .nodes = nodes < UINT32_MAX ? (uint32_t)nodes : UINT32_MAX,
        .moves = (uint8_t)limits.moves,
        .breadth = (uint8_t)limits.breadth,
        .won = proof->won,
        .move = proof->move,
    };
    ProofEntry *ways = bucket_of(table, key)->ways;
    if (entry.nodes >= ways[0].nodes) {
        ways[1] = ways[0];
        ways[0] = entry;
    } else {
        ways[0].nodes -= entry.nodes / 2; /* so that what past searches left wears away */
        ways[1] = entry;
    }
}
