/* Judging a game's moves. A verdict rests only on proved values; estimates draw the chart. */
#ifndef PAPAN_PLAY_REVIEW_H
#define PAPAN_PLAY_REVIEW_H

#include "play/play.h"
#include "play/thinker.h"

/* What is known of one ply. All zero is nothing. */
typedef struct {
    bool examined;
    Value value;
    Move best;    /* achieves the value, or else only looks best */
    int estimate; /* for the side to move */
    int regret;   /* how much worse than `best` the move played looks */
} Finding;

typedef enum { VERDICT_UNPROVEN, VERDICT_BEST, VERDICT_INACCURACY, VERDICT_BLUNDER } Verdict;

enum { VERDICTS = VERDICT_BLUNDER + 1, STANDING_MAX = 100 };

extern const char *const VERDICT_NAMES[VERDICTS];

typedef struct {
    Verdict verdict;
    Move best;    /* the move played, if that is best; MOVE_NONE if none is proved */
    Value value;  /* of the best move */
    Value played; /* of the move played */
} Judgement;

/* Going through a game from its end is quickest: the solver's table then holds what follows. */
Finding review_examine(const Thinker *thinker, const Play *play, int ply);

/* Whether a move was played from this ply: it is not the last, nor the end of a round. */
bool review_has_move(const Play *play, int ply);

/* The move played from `ply`. `findings` has an entry for each ply up to `play->now`. */
Judgement review_judge(const Play *play, const Finding findings[], int ply);

/* How far seat 0 is ahead, within STANDING_MAX either way; in a puzzle, how far from solved. */
int review_standing(const Play *play, const Finding findings[], int ply);

/* The ply of the last blunder, or else of the costliest slip; -1 if there is neither. */
int review_turning_point(const Play *play, const Finding findings[]);

/* Whether an unproven move at least looks like a mistake. */
bool review_doubts(const Finding *finding);

#endif
