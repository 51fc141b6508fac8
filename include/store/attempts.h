/* Everybody's attempts at challenges, and their progress in lessons: one file, to which lines are
 * added. So a copy can write over nothing, and a kill loses nothing but the line in hand. Ratings,
 * streaks and what is due are worked out from it. docs/files.md gives the format. */
#ifndef PAPAN_STORE_ATTEMPTS_H
#define PAPAN_STORE_ATTEMPTS_H

#include <stdio.h>
#include <sys/types.h>

#include "base/clock.h"
#include "challenge/words.h"
#include "play/seats.h"
#include "store/folders.h"

typedef enum { SOURCE_TRAINING, SOURCE_DAILY, SOURCE_OWN_GAME } Source;

typedef enum { ATTEMPT_OPEN, ATTEMPT_DONE, ATTEMPT_GIVEN_UP } AttemptState;

/* What changes as a person works on a challenge. */
typedef struct {
    AttemptState state;
    Day day; /* of the latest change */
    int misses;
    HintStep hint;  /* the furthest that was asked for */
    MoveList moves; /* the right ones, and the replies */
} Effort;

typedef struct {
    uint64_t id; /* two copies that set the same person the same task give it the same id */
    char name[NAME_SIZE];
    Source source;
    Day day;     /* of the daily set, or else on which it was set */
    int returns; /* how often it had been failed before */
    Challenge challenge;
    Effort effort;
} Attempt;

typedef enum { RESULT_NONE, RESULT_SOLVED, RESULT_HINTED, RESULT_FAILED } Result;

/* A miss, or being told the move, fails it at once, though it may still be played to its end. */
Result attempt_result(const Attempt *attempt);

/* Whether the person has done more than look at it. */
bool attempt_is_begun(const Attempt *attempt);

/* An id for a person's attempt. `task` tells it from their others. */
uint64_t attempt_id(const char *name, const char *task);

enum { LESSON_KEY_SIZE = 64 };

/* How far a person has come in a lesson. */
typedef struct {
    char lesson[LESSON_KEY_SIZE]; /* one word, which no other lesson has */
    char name[NAME_SIZE];
    int stars;
} LessonProgress;

typedef struct {
    uint64_t key;
    size_t place; /* 1 + the index in `at`, or 0 if the slot is free */
} AttemptSlot;

/* All zero is empty. */
typedef struct {
    Attempt *at; /* in the order in which they were set */
    size_t count, capacity;
    AttemptSlot *slots; /* a hash table, by id and also by daily set */
    size_t slot_count;

    uint64_t *searched; /* for each past game that has been searched for somebody's blunders */
    size_t searched_count, searched_capacity;

    LessonProgress *lessons;
    size_t lesson_count, lesson_capacity;

    bool anyone_worked;
    char latest_name[NAME_SIZE]; /* of whoever last worked on a challenge or a lesson */

    ino_t file;
    off_t bytes_read;
    int unreadable; /* lines that were left out and left alone, and that nobody has been told of */
    int first_unreadable; /* the number of the first of those */
} Attempts;

/* In all of these `folders` may be NULL, to keep things in memory only. What cannot be written
 * waits in its backlog, and counts meanwhile. */
Attempts attempts_load(const Folders *folders);
/* For what is read from the file, or written to it. These change only what is in memory. */
void attempts_take(Attempts *attempts, const Attempt *attempt);
void attempts_note_worker(Attempts *attempts, const char *name);

void attempts_free(Attempts *attempts);

/* Takes in what any copy has written since. */
void attempts_catch_up(Attempts *attempts, const Folders *folders);

/* Takes in the rest of an open file. */
void attempts_read(Attempts *attempts, FILE *file);

/* Says how many lines of the file cannot be read; empty if none. Each is told of once. */
Phrase attempts_take_damage(Attempts *attempts, const Folders *folders);

/* NULL if there is none. They are good until the next change. */
const Attempt *attempts_find(const Attempts *attempts, uint64_t id);
const Attempt *attempts_find_daily(const Attempts *attempts, const char *name, const Game *game,
                                   Day day);

/* Where that id is known, the first ending stands; until then, the longer line does, with the more
 * misses and the further hint. */
bool attempts_keep(Attempts *attempts, const Folders *folders, const Attempt *attempt, Phrase *why);

bool attempts_searched(const Attempts *attempts, uint64_t search);
void attempts_note_search(Attempts *attempts, const Folders *folders, uint64_t search);

/* The most stars that were ever noted, or 0. */
int attempts_lesson_stars(const Attempts *attempts, const char *name, const char *lesson);
bool attempts_note_lesson(Attempts *attempts, const Folders *folders, const char *name,
                          const char *lesson, int stars, Phrase *why);

/* Writes the lines that wait in the backlog. */
bool attempts_retry(const Folders *folders, Phrase *why);

/* Gives a person's lines another name or, if that is NULL, removes them. Hold the lock. */
bool attempts_rename(const Folders *folders, const char *name, const char *new_name, Phrase *why);

#endif
