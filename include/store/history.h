/* Past games: a record each, and an index that is only a cache of them. */
#ifndef PAPAN_STORE_HISTORY_H
#define PAPAN_STORE_HISTORY_H

#include "play/play.h"
#include "store/places.h"

enum { ENTRY_FILE_SIZE = 80, ENTRY_NAME_SIZE = 40 };

typedef enum { END_UNFINISHED, END_WON_1, END_WON_2, END_DRAWN, END_SOLVED, END_GAVE_UP } Ending;

/* What the list and the statistics need of a game. */
typedef struct {
    char file[ENTRY_FILE_SIZE];
    char names[SEATS][ENTRY_NAME_SIZE];
    const Game *game;
    Choices variant;
    Player players[SEATS];
    Level level;
    Ending ending;
    bool custom, aided, swapped;
    int moves;
    Millis clock;
    int64_t played_at;
} Entry;

typedef struct {
    Entry *entries; /* the newest first */
    size_t count;
    int unreadable; /* files that were left out, and left alone */
} History;

/* Filing the same finished game twice keeps one copy; an unfinished one replaces its earlier self.
 */
bool history_add(const Places *places, const Play *play, Phrase *why);

/* Drops the unfinished copy of a game that is now kept elsewhere. */
void history_withdraw(const Places *places, const Play *play);

/* Also brings the index up to date. */
History history_load(const Places *places);
void history_free(History *history);

Path history_path(const Places *places, const char *file);

/* The game as far as an entry knows it: enough to name it and its players. It has no plies. */
Play history_outline(const Entry *entry);

#endif
