/* Minimax as the textbooks give it, taken one step at a time so that people can watch. Every value
 * is from the side that moves first, MAX; the other side is MIN. minimax.h is what plays. */
#ifndef PAPAN_AI_TREE_SEARCH_H
#define PAPAN_AI_TREE_SEARCH_H

#include "ai/minimax.h"
#include "ai/value.h"

/* Each adds to the one before, and all find the same value. */
typedef enum {
    TECHNIQUE_PLAIN,
    TECHNIQUE_PRUNING,  /* alpha-beta */
    TECHNIQUE_ORDERING, /* the moves that look best are tried first */
    TECHNIQUE_TABLE,    /* a position that is met again is not searched again */
} Technique;

enum {
    TECHNIQUES = TECHNIQUE_TABLE + 1,
    TREE_DEPTH_MAX = 9,
    TREE_WON = 1000, /* every estimate is nearer to 0 */
    TREE_INFINITY = TREE_WON + 1,
};

/* Untranslated. */
extern const char *const TECHNIQUE_NAMES[TECHNIQUES];

typedef struct {
    int value;
    ScoreKind kind;
} TreeScore;

/* A position on the path from the root. */
typedef struct {
    State state;
    bool maximises;
    int alpha, beta;
    int first_alpha, first_beta; /* as they were handed down */
    MoveList moves;
    int tried; /* the moves before this one have their scores */
    TreeScore scores[MOVES_MAX];
    int best; /* an index into `moves`, once one has been tried */
    bool cut; /* the other moves need not be tried */
} TreeNode;

typedef enum {
    STEP_ENTERED,    /* a position has joined the path */
    STEP_ENDED,      /* the move ends the game */
    STEP_ESTIMATED,  /* it reaches the depth limit */
    STEP_REMEMBERED, /* it reaches a position that the table knows */
    STEP_BACKED_UP,  /* a position has left the path, and given its value to the move before it */
} TreeStep;

typedef struct TranspositionTable TranspositionTable;

/* Callers read it, and change nothing. */
typedef struct {
    const Rules *rules;
    const Heuristic *heuristic;
    Technique technique;
    int depth;
    TranspositionTable *table; /* NULL unless the technique has one */

    TreeNode path[TREE_DEPTH_MAX];
    int height; /* of the path; the root always stays on it */
    TreeStep step;
    State shown; /* the position that the step was about */
    uint64_t steps, nodes, cuts;
    bool finished;
} TreeSearch;

/* The state must not be finished. Release the search with tree_search_free(). */
void tree_search_start(TreeSearch *search, const Rules *rules, const Heuristic *heuristic,
                       const State *state, Technique technique, int depth);
void tree_search_free(TreeSearch *search);

/* Takes up to that many steps. */
void tree_search_step(TreeSearch *search, uint64_t steps);

/* Searches until the clock reaches `deadline`, and returns the time that it took. */
Millis tree_search_run(TreeSearch *search, Millis deadline);

/* The deepest search that plain minimax is likely to finish in a moment. */
int tree_search_usual_depth(const Rules *rules, const State *state);

/* "12", "≤0", "win" or "-inf". */
Phrase tree_score_text(TreeScore score);

#endif
