/* Past games, and the analyses that have been kept: a record each, and nothing else. */
#ifndef PAPAN_STORE_HISTORY_H
#define PAPAN_STORE_HISTORY_H

#include "store/names.h"
#include "store/saves.h"

/* What the lists and the statistics need of a record. */
typedef struct {
    char file[FILE_NAME_SIZE];
    const Game *game;
    Seats seats;
    PersonId people[SEATS]; /* those of people_seated() */
    Level level;            /* of a solitaire's shuffle */
    Ending ending;
    Choices variant;
    bool is_analysis;
    bool custom;
    bool aided; /* in any way that keeps it out of the ratings */
    Aids aids;  /* of every seat */
    int moves;  /* to the board or, in an analysis, in all of its lines */
    Millis elapsed;
    int64_t played_at;

    uint64_t stamp; /* of its file: another whenever that is changed or replaced */
    int holders;    /* the lists that share it */
} Entry;

struct History {
    Entry **entries; /* the newest first */
    size_t count;
    int unreadable; /* files that were left out, and left alone */
    Phrase damage;  /* what is wrong with one of those */
    int failure;    /* an errno, if the folder could not be read to its end */
};

/* These look at every record. `folders` may be NULL. */
History history_load(const Folders *folders);
History history_load_analyses(const Folders *folders);
void history_free(History *history);

Path entry_path(const Folders *folders, const Entry *entry);
bool entry_open(const Folders *folders, const Entry *entry, Play *play, Phrase *why);
bool entry_delete(const Folders *folders, const Entry *entry, Phrase *why);

static inline bool entry_is_over(const Entry *entry)
{
    return entry->ending.how != ENDING_NONE;
}

/* How a finished game went for a seat. A solitaire is won by solving it. */
Outcome entry_outcome(const Entry *entry, int seat);

/* The seat that a person has, or NOBODY. */
int entry_seat_of(const Entry *entry, PersonId person);

/* Whether this entry is where the game's result is filed. */
bool entry_is_result_of(const Entry *entry, const Play *play);

/* ---- entry_words.c: an entry in words, for the lists of both front ends ---- */

Phrase entry_date(const Entry *entry); /* "2027-01-31" in the local zone, or "-" */
Phrase entry_title(const Entry *entry);
Phrase entry_players(const Entry *entry);
Phrase entry_result(const Entry *entry); /* of an analysis, its size */
Phrase entry_deletion_question(const Entry *entry);

/* ---- Filing games ---- */

/* A game has at most one record of each kind, named by its id. */
typedef enum { FILED_UNFINISHED, FILED_FINISHED } Filing;

/* Loses nothing that is there. A game has one result, its first: whatever is played later joins
 * that record as a variation. An unfinished game replaces an earlier self that it carries on. */
bool history_add(const Folders *folders, const Play *play, Phrase *why);

/* Loads what is filed under this game's id. False if there is nothing that can be read. */
bool history_find(const Folders *folders, const Play *play, Filing filing, Play *filed);
bool history_has_result(const Folders *folders, const Play *play);

/* Drops the unfinished copy of a game that is now kept elsewhere. */
void history_withdraw(const Folders *folders, const Play *play);

/* Adds a finished game to a history that is only in memory, unless it has a result there. */
void history_remember(History *history, const Play *play);

/* ---- Filing analyses ---- */

/* Each analysis has a file of its own. If that has changed since this copy saw it, it is left as it
 * is, and this copy goes on in another. */
Keeper history_keep_analysis;

/* As entry_open(), for an analysis that is to go on in the same file. */
bool entry_open_analysis(const Folders *folders, const Entry *entry, Play *play, LastSeen *seen,
                         Phrase *why);

#endif
