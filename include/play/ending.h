/* How a game ended. play_ending() is the one place that decides it. */
#ifndef PAPAN_PLAY_ENDING_H
#define PAPAN_PLAY_ENDING_H

#include "base/text.h"

typedef enum {
    ENDING_NONE, /* the game goes on */
    ENDING_PLAYED,
    ENDING_RESIGNED,
    ENDING_TIME,
    ENDING_FORFEIT,
    ENDING_KINDS,
} EndingKind;

typedef struct {
    EndingKind how;
    int loser; /* a seat; NOBODY after a draw or a solve, and while the game goes on */
} Ending;

/* As records and `history` have them: "played", "resigned". Empty for ENDING_NONE. */
extern const char *const ENDING_WORDS[ENDING_KINDS];

typedef enum {
    FAULT_NONE,
    FAULT_UNSTARTED, /* which is no fault of the bot's */
    FAULT_LATE,
    FAULT_ENDED,
    FAULT_ILLEGAL,
    FAULT_TALKATIVE,
} BotFault;

/* Why a bot lost its game without playing it out. */
typedef struct {
    BotFault fault;
    char answer[64]; /* the illegal one, safe to print */
    int error;       /* the errno that kept it from starting */
} Forfeit;

/* For scripts, so never translated: "illegal move: 10". */
Phrase forfeit_cause(const Forfeit *forfeit);

/* For players, as a clause. */
Phrase forfeit_clause(const Forfeit *forfeit);

#endif
