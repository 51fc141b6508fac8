#include "visited.h"

#include "base/memory.h"

enum {
    FIRST_BUCKETS = 16,
    BUCKET_SHARE = 16,      /* the buckets get at most one part in this many of the memory */
    SPARE_MEMORY = 8 << 20, /* left to the rest of the program, when the system is short */
    LEAST_MEMORY = 1 << 20,
};

Visited visited_create(size_t bytes)
{
    while (bytes > LEAST_MEMORY && !pages_available(bytes + SPARE_MEMORY))
        bytes /= 2;
    Visited visited = {
        .buckets = pages_map(bytes),
        .mapped_bytes = bytes,
        .count = 1,
        .bucket_count = FIRST_BUCKETS,
        .buckets_max = FIRST_BUCKETS,
    };
    while (2 * (size_t)visited.buckets_max * sizeof(uint32_t) <= bytes / BUCKET_SHARE)
        visited.buckets_max *= 2;
    visited.at = (VisitedBoard *)(visited.buckets + visited.buckets_max);
    visited.capacity =
        (uint32_t)((bytes - visited.buckets_max * sizeof(uint32_t)) / sizeof(VisitedBoard));
    return visited;
}

void visited_free(Visited *visited)
{
    pages_unmap(visited->buckets, visited->mapped_bytes);
}

static uint32_t *bucket_of(const Visited *visited, const TileBoard *board)
{
    State state = tiles_state(board);
    return &visited->buckets[state_hash(&state) & (visited->bucket_count - 1)];
}

static void put_in_bucket(Visited *visited, uint32_t number)
{
    uint32_t *bucket = bucket_of(visited, &visited->at[number].board);
    visited->at[number].next_in_bucket = *bucket;
    *bucket = number;
}

static void double_buckets(Visited *visited)
{
    memset(visited->buckets, 0, visited->bucket_count * sizeof *visited->buckets);
    visited->bucket_count *= 2;
    for (uint32_t number = 1; number < visited->count; number++)
        put_in_bucket(visited, number);
}

uint32_t visited_find(const Visited *visited, const TileBoard *board)
{
    uint32_t number = *bucket_of(visited, board);
    while (number != NO_BOARD && memcmp(&visited->at[number].board, board, sizeof *board) != 0)
        number = visited->at[number].next_in_bucket;
    return number;
}

uint32_t visited_add(Visited *visited, const TileBoard *board, uint32_t parent)
{
    if (visited->count == visited->capacity)
        return NO_BOARD;

    /* Growing while the buckets are still a quarter full keeps each pause short. */
    if (visited->count >= visited->bucket_count / 4 && visited->bucket_count < visited->buckets_max)
        double_buckets(visited);
    uint32_t number = visited->count++;
    visited->at[number] = (VisitedBoard){
        .board = *board,
        .depth = parent == NO_BOARD ? 0 : visited->at[parent].depth + 1,
        .parent = parent,
    };
    put_in_bucket(visited, number);
    return number;
}

size_t visited_bytes(const Visited *visited)
{
    return visited->count * sizeof(VisitedBoard) + visited->bucket_count * sizeof(uint32_t);
}
