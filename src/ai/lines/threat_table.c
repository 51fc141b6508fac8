#include "threat_table.h"

#include <stdlib.h>

#include "base/memory.h"

/* From 16 KiB to 64 MiB, so that a small search touches little memory. */
enum { FIRST_BUCKETS = 1 << 8, LAST_BUCKETS = 1 << 20, GROWTH = 8, WAYS = 2 };

typedef struct {
    uint64_t key;
    uint64_t zone, wide_zone;
    uint32_t nodes;
    uint8_t moves, breadth;
    bool won;
    Move move;
} Entry;

/* One cache line: the dearest proof seen lately, and the newest. */
typedef struct {
    Entry ways[WAYS];
} Bucket;

struct ProofTable {
    Bucket *buckets;
    size_t size;
    size_t stores;
};

static void map_buckets(ProofTable *table, size_t size)
{
    pages_unmap(table->buckets, table->size * sizeof(Bucket));
    *table = (ProofTable){.buckets = pages_map(size * sizeof(Bucket)), .size = size};
}

static void *create(void)
{
    ProofTable *table = allocate(1, sizeof *table);
    map_buckets(table, FIRST_BUCKETS);
    return table;
}

static void destroy(void *tables)
{
    ProofTable *table = tables;
    pages_unmap(table->buckets, table->size * sizeof(Bucket));
    free(table);
}

ProofTable *proof_table_claim(Workspace *workspace)
{
    static const Tenant TENANT = {create, destroy};
    return workspace_claim(workspace, &TENANT);
}

static bool settles(const Entry *entry, Reach reach)
{
    if (entry->won)
        return entry->moves <= reach.moves;
    return entry->moves >= reach.moves && entry->breadth >= reach.breadth;
}

bool proof_table_find(const ProofTable *table, uint64_t key, Reach reach, Proof *proof)
{
    const Bucket *bucket = &table->buckets[key & (table->size - 1)];
    for (int way = 0; way < WAYS; way++) {
        const Entry *entry = &bucket->ways[way];
        if (entry->key == key && settles(entry, reach)) {
            *proof = (Proof){entry->zone, entry->wide_zone, entry->won, entry->move};
            return true;
        }
    }
    return false;
}

void proof_table_store(ProofTable *table, uint64_t key, Reach reach, const Proof *proof,
                       uint64_t nodes)
{
    if (++table->stores > table->size && table->size < LAST_BUCKETS)
        map_buckets(table, table->size * GROWTH);

    Entry entry = {
        .key = key,
        .zone = proof->zone,
        .wide_zone = proof->wide_zone,
        .nodes = nodes < UINT32_MAX ? (uint32_t)nodes : UINT32_MAX,
        .moves = (uint8_t)reach.moves,
        .breadth = (uint8_t)reach.breadth,
        .won = proof->won,
        .move = proof->move,
    };
    Entry *ways = table->buckets[key & (table->size - 1)].ways;
    if (entry.nodes >= ways[0].nodes) {
        ways[1] = ways[0];
        ways[0] = entry;
    } else {
        ways[0].nodes -= entry.nodes / 2; /* so that what past searches left wears away */
        ways[1] = entry;
    }
}
