#include "transposition.h"

#include <stdlib.h>

#include "base/memory.h"

enum { SLOTS_MIN = 1 << 8, SLOTS_MAX = 1 << 19 };

TranspositionTable transposition_new(uint64_t nodes)
{
    size_t count = SLOTS_MIN;
    while (count < SLOTS_MAX && count < nodes)
        count *= 2;
    return (TranspositionTable){allocate(count, sizeof(Transposition)), count};
}

void transposition_free(TranspositionTable *table)
{
    free(table->slots);
    table->slots = NULL;
}
