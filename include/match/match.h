/* The third front end: games between players that are no people, with nobody watching. */
#ifndef PAPAN_MATCH_MATCH_H
#define PAPAN_MATCH_MATCH_H

#include "notation/dialect.h"

enum { MATCH_THREADS_MAX = 256, ENTRANTS_MAX = 64 };

/* Every pair of players plays `games` games, taking turns to start: first 0 and 1, then 0 and 2,
 * and so on. Each two games have one opening, and every pair gets the same openings. */
typedef struct {
    Setup setup;
    const Seat *entrants; /* the players; if NULL, they are the set-up's two seats */
    int entrant_count;
    const char *position; /* NULL, or a sound one in `dialect` that every game starts from */
    Dialect dialect;
    int games;
    int threads; /* they change no result. A match with `adaptive`, which is for two, uses one. */
    bool no_book;
    bool fixed_grades; /* `adaptive` keeps the grade in its seat, so that grades can be measured */
} Match;

typedef struct {
    int number;         /* from 1 */
    int players[SEATS]; /* who is in each seat */
    Play play;          /* over */
} MatchGame;

typedef struct {
    Score by_player; /* the earlier of each pair first */
    Score by_seat;
} MatchScore;

/* Called for one game at a time, in order, on the match's threads. False stops the match. */
typedef bool MatchWatcher(void *context, const MatchGame *game);

/* `watcher` may be NULL. Nothing is stored. */
MatchScore match_run(const Match *match, MatchWatcher *watcher, void *context);

/* How many games there are in all. */
int match_length(const Match *match);

/* The points of one side of a score, with a draw as half. */
static inline double score_points(Score score, int side)
{
    return score.won[side] + score.drawn / 2.0;
}

static inline void score_add(Score *total, Score more)
{
    total->won[0] += more.won[0];
    total->won[1] += more.won[1];
    total->drawn += more.drawn;
}

#endif
