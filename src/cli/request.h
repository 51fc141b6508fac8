/* The command line, understood, and the commands that carry it out. */
#ifndef PAPAN_CLI_REQUEST_H
#define PAPAN_CLI_REQUEST_H

#include "base/progress.h"
#include "computer/study.h"
#include "host/series.h"
#include "notation/dialect.h"
#include "store/settings.h"

typedef enum { EXIT_WELL, EXIT_BAD_INPUT, EXIT_BAD_USAGE } ExitStatus;

typedef enum {
    COMMAND_OPEN,
    COMMAND_SHOW,
    COMMAND_MOVE,
    COMMAND_SOLVE,
    COMMAND_CHANCES,
    COMMAND_PERFT,
    COMMAND_REVIEW,
    COMMAND_ANALYSE,
    COMMAND_LEARN,
    COMMAND_TRAIN,
    COMMAND_DAILY,
    COMMAND_DEAL,
    COMMAND_MATCH,
    COMMAND_TOURNAMENT,
    COMMAND_HISTORY,
    COMMAND_PLAY, /* a game, or without one the menu */
    COMMAND_HELP,
    COMMAND_VERSION,
} Command;

typedef struct {
    Command command;
    Setup setup;     /* has no game if none was named */
    char *position;  /* or NULL */
    char *moves;     /* for `review`, or NULL */
    Dialect dialect; /* of positions, and of answers */
    const char *file;
    int depth;
    bool fresh;  /* an option asks for a new game */
    bool seated; /* one says who plays */
    bool plain;
    Seat mover;    /* for `move`: a level, or `adaptive` */
    int games;     /* for `match` and `tournament` */
    int count;     /* for `deal` */
    Series series; /* for `learn`, `train`, `daily` and `deal`, as far as the options say */
    bool named;    /* its name was given */
    bool dated;    /* its day was */
    bool shares;   /* for `daily` */
    bool lists;    /* for `learn` */
    int threads;
    const char *bots[SEATS]; /* their commands, or NULL */
    Seat *entrants;          /* of a tournament, or NULL */
    int entrant_count;
    Precision precision; /* for `solve` */
    bool all_moves;      /* likewise, and for `chances` */
    bool directions;     /* likewise */
    bool no_book;
    Millis time;                /* NEVER unless given */
    const Algorithm *algorithm; /* NULL unless given */
    int estimate;               /* as in a Workspace */
    TableSize tables;
} Request;

/* On standard error. */
static inline void complain(const char *cause)
{
    progress_wipe();
    fprintf(stderr, "papan: %s\n", cause);
}

/* usage.c */
void usage_print(FILE *out);

/* answers.c: show, move, solve, chances and perft. */
ExitStatus answers_run(const Request *request, const Folders *folders);

/* solve_command.c: one position's answer. It may run on any thread. */
void solve_print(FILE *out, const Request *request, Workspace *workspace, const State *state);
void chances_print(FILE *out, const Request *request, Workspace *workspace, const State *state);

/* The share of the point that `worth` gives `seat`, where a head start may win a draw. */
int chance_in_game(const Setup *setup, const Worth *worth, int seat);

/* complete.c: prints the words that may stand in the place of the last of `argv`. */
ExitStatus complete_run(int argc, char *argv[], const Settings *settings);

/* Each in a file of its name. */
ExitStatus deal_command_run(const Request *request);
ExitStatus lessons_list(const Request *request); /* beside it */
ExitStatus match_command_run(const Request *request);
ExitStatus review_command_run(const Request *request, const Folders *folders);
ExitStatus history_command_run(const Folders *folders);

#endif
