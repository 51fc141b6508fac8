/* Records as files: those that a player names, and each game's autosave. */
#ifndef PAPAN_STORE_SAVES_H
#define PAPAN_STORE_SAVES_H

#include "play/play.h"
#include "store/places.h"

/* `why` names the file, and the line if one is to blame. */
bool save_load(const char *path, Play *play, Phrase *why);
bool save_as(const char *path, const Play *play, Phrase *why);

/* The name that a player typed, with ~/ expanded as a shell would. */
Path save_path(const char *typed);

/* Whether saving there would replace something. */
bool save_would_replace(const char *path);

/* Sets `why` from errno, and returns false. */
bool save_failure(Phrase *why, const char *path);

/* What this process last saw in a game's autosave; 0 for nothing. Anything else found there is
 * an older game's or another copy's, and is moved to safety before it is written over. */
typedef uint64_t Sighting;

/* The unfinished game, if there is one. `notice` gets the reason if its file is unreadable. */
bool autosave_load(const Places *places, const Game *game, Play *play, Sighting *seen,
                   Phrase *notice);

/* Keeps the game: in its autosave or, once it is over, in the history. `notice` gets the cause of
 * a failure, or news of a damaged file that was set aside. */
bool autosave_store(const Places *places, const Play *play, Sighting *seen, Phrase *notice);

#endif
