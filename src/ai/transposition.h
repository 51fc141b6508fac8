/* Minimax's memory of states that it has searched. */
#ifndef PAPAN_AI_TRANSPOSITION_H
#define PAPAN_AI_TRANSPOSITION_H

#include "ai/value.h"
#include "board/state.h"

typedef struct {
    uint64_t key; /* a hash; 0 in an empty slot */
    int32_t score;
    uint8_t depth;
    uint8_t kind; /* a ScoreKind */
    Move move;
} Transposition;

typedef struct TranspositionTable {
    Transposition *slots;
    size_t count;
} TranspositionTable;

/* Sized for a search of about `nodes` nodes. */
TranspositionTable transposition_new(uint64_t nodes);
void transposition_free(TranspositionTable *table);

static inline Transposition *transposition_slot(const TranspositionTable *table, uint64_t key)
{
    return &table->slots[key & (table->count - 1)];
}

/* What a score says of the true one, if it comes from a search between `alpha` and `beta`. */
static inline ScoreKind score_kind(int score, int alpha, int beta)
{
    if (score >= beta)
        return SCORE_AT_LEAST;
    return score <= alpha ? SCORE_AT_MOST : SCORE_EXACT;
}

/* Whether a stored score answers a search between `alpha` and `beta`. */
static inline bool score_settles(ScoreKind kind, int score, int alpha, int beta)
{
    return kind == SCORE_EXACT || (kind == SCORE_AT_LEAST && score >= beta) ||
           (kind == SCORE_AT_MOST && score <= alpha);
}

#endif
