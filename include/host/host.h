/* Runs a game for either front end: it saves every change, and puts questions to the computer. */
#ifndef PAPAN_HOST_HOST_H
#define PAPAN_HOST_HOST_H

#include "host/engine.h"
#include "store/saves.h"

typedef enum {
    ASK_NOTHING,
    ASK_MOVE,     /* the computer's move: `advice.move` */
    ASK_HINT,     /* `advice` */
    ASK_SURVEY,   /* `survey` */
    ASK_SHORTEST, /* the value of the game's start: `advice.value` */
} Question;

typedef struct {
    Advice advice;
    Survey survey;
} Answer;

typedef struct {
    Question question;
    Setup setup; /* the job's own copy, with the state in question as its start */
    bool answered;
    Answer answer;
} Inquiry;

typedef struct {
    Play play;            /* has no game until one is begun or resumed */
    const Places *places; /* NULL to store nothing */
    Sighting seen;
    bool warned;   /* a failure to save is told once, until saving works again */
    Phrase notice; /* for the player; the front end shows it and clears it */
    Engine engine;
    Inquiry inquiry;
} Host;

/* The host must then stay where it is. */
void host_open(Host *host, const Places *places, TableSize tables, void (*wake)(void));
void host_close(Host *host);

/* Takes over `play`. The unfinished game of that kind, if any, goes to the history. A game that is
 * over already is only looked at, and not stored. */
void host_begin(Host *host, Play play);

/* The same, with a game newly dealt. */
void host_deal(Host *host, Setup setup);

/* Picks up the unfinished game of that kind. False if there is none. */
bool host_resume(Host *host, const Game *game);

/* These save the game, and drop any question about the old position. */
bool host_move(Host *host, Move move, Trace *trace, Phrase *why);
bool host_undo(Host *host, Phrase *why);
bool host_redo(Host *host, Phrase *why);
bool host_resign(Host *host, Phrase *why);
void host_count_hint(Host *host);

/* Whether there is anything to review. Before the end, a review counts as a hint. */
bool host_allow_review(Host *host, Phrase *why);

/* Saves the clock of a game that is under way. */
void host_save(Host *host);

/* The answer about the present position. Without `wait` it is NULL while the search goes on in
 * the background: ask again when woken. */
const Answer *host_ask(Host *host, Question question, bool wait);

#endif
