/* The host runs every game. It owns turns, rounds, seats, the clock, motion, tips, saving and the
 * result. A front end sends it actions, lets time pass in it, and presents its view:
 *
 *     host_act(host, action, &why);
 *     while ((event = host_advance(host, now)) != HOST_NOTHING)
 *         ...;
 *     HostView view = host_view(host);
 *
 * It then sleeps until host_deadline(), until `wake` is called, or in host_wait(). */
#ifndef PAPAN_HOST_HOST_H
#define PAPAN_HOST_HOST_H

#include "computer/study.h"
#include "host/action.h"
#include "host/engine.h"
#include "host/series.h"
#include "play/play.h"
#include "store/folders.h"
#include "store/times.h"

typedef struct {
    const Folders *folders; /* NULL to store nothing */
    TableSize tables;
    Millis time;                /* to think, in every game; NEVER leaves each game its own */
    const Algorithm *algorithm; /* for ACTION_SOLVE, in the game that has it; may be NULL */
    int estimate;               /* likewise, as in a Workspace */
    bool no_book;               /* likewise */
    bool fixed_grades;  /* `adaptive` plays at the grade in its seat, which the front end has set */
    void (*wake)(void); /* called from any thread when a job has news; may be NULL */
} HostOptions;

Host *host_open(const HostOptions *options);

/* Tries again to store whatever could not be, here or on a host beside this one. False if
 * something is still unsaved, which the last host_close() would lose. */
bool host_save_all(Host *host, Phrase *why);

/* As renaming_apply(), and on the boards too. The host must store things. */
bool host_rename_person(Host *host, const char *name, const char *new_name, Phrase *why);

/* Saves the clock, and gives any notice that has not been taken. */
Phrase host_close(Host *host);

/* ---- Putting a game on the board ---- */

/* Takes over `play`, as a game. The unfinished one of that kind, if any, goes to the history. One
 * that is over already is only looked at. */
void host_begin(Host *host, Play play);

/* The same, for a game from a file or the history, which may be stored or have a result already. */
void host_begin_stored(Host *host, Play play);

/* Begins the game that follows `last`, which may be the one on the board. It goes by the result
 * that stands, and takes an automatic head start from the latest game of that pair. */
void host_begin_rematch(Host *host, const Play *last);
/* A second host with the same options, so that the game in `beside` is never disturbed. */
Host *host_open_beside(const Host *beside);

/* The analysis board is such a host. These take over `play`: the first to open the board, and the
 * second to start afresh on it. */
Host *host_open_analysis(const Host *beside, Play play);
void host_begin_analysis(Host *host, Play play);

/* Opens one on an analysis that has been kept. NULL if that cannot be read. */
Host *host_resume_analysis(const Host *beside, const Entry *entry, Phrase *why);

/* A copy of the game on the board, at the position where its analysis is to open. */
Play host_copy_to_analyse(const Host *host);

/* Puts the series' first challenge on the board. It may wait for a deal. */
bool host_begin_series(Host *host, const Series *series, Phrase *why);

/* The lesson on what is on the board, or else its game's next, for the person who is there. */
Series host_lesson_series(const Host *host);

/* Picks up the unfinished game of that kind. False if there is none. */
bool host_resume(Host *host, const Game *game);

/* A copy of the game that host_resume() would pick up. `fault` gets the reason if its file is
 * damaged. */
bool host_unfinished(const Host *host, const Game *game, Play *copy, Phrase *fault);

/* What the command line tells a front end, beside the game that it has put on the board. */
typedef struct {
    const char *file;     /* where the game or the analysis came from; may be NULL */
    const char *notice;   /* to be shown first; may be empty */
    const Play *analysis; /* to open the analysis board on a copy of; may be NULL */
    const Series *series; /* of challenges to begin; may be NULL */
} Launch;

/* ---- Actions ---- */

/* Those that need no game. The host has no part in them. */
ActionList host_menu_actions(void);

/* There must be a game for all of these. Its purpose says which actions it has. */
ActionList host_actions(const Host *host);
const ActionRow *host_action(const Host *host, ActionKind kind); /* NULL if it has no such one */

/* `why` is a clause. */
bool host_act(Host *host, Action action, Phrase *why);

/* Whether an action of that kind is in order now, so that it is worth asking the player about. */
bool host_allows(const Host *host, ActionKind kind, Phrase *why);

/* What any key on the board does first: it ends the motion, and hurries the computer's turn. True
 * if that uses the key up, as a long sowing or the computer's turn does. */
bool host_skip(Host *host);

/* ---- Time ---- */

typedef enum {
    HOST_NOTHING,
    HOST_BEGUN,      /* a game has come onto the board */
    HOST_STEPPED,    /* to another position, but by no move: undo, redo, a resignation */
    HOST_MOVED,      /* anybody's move, or the start of a round; its motion begins */
    HOST_ROUND_OVER, /* these three wait for the motion to end */
    HOST_GAME_OVER,
    HOST_VICTORY,  /* a person's move has won or solved it */
    HOST_TIME_LOW, /* a person's clock has come down to its last seconds */
    HOST_TIP,      /* the tip that was asked for is there */
    HOST_SOLUTION, /* likewise, the solution */
    HOST_STUDIED,  /* the analysis board knows more of its position */
} HostEvent;

/* Lets time pass until `now`, and gives the next event. Call it until there is none. */
HostEvent host_advance(Host *host, Millis now);

/* When host_advance() is next due, or NEVER. */
Millis host_deadline(const Host *host);

/* The same, but only for a clock that comes down to its last seconds, or to zero. */
Millis host_clock_deadline(const Host *host);

/* Blocks until the computer has its answer. False if it was not thinking. */
bool host_wait(Host *host);

/* The time until `now` does not count, because nobody could have played in it. A timed solve
 * runs on all the same. */
void host_skip_time(Host *host, Millis now);

/* People watch the board from now on: moves play out at that speed, with rests between them, and
 * a new round waits for ACTION_GO_ON. Until this is called, all happens at once. */
void host_set_speed(Host *host, Speed speed);

/* Whether a person's move in a game is refused once, with the reason, if it has a grave flaw. A
 * game with any move so checked is aided. */
void host_set_warnings(Host *host, bool on);

/* ---- The view ---- */

/* What the game waits for, once any motion is over. */
typedef enum {
    STAGE_PERSON,
    STAGE_COMPUTER,
    STAGE_HELD,     /* for ACTION_GO_ON: between rounds, or after a wrong move */
    STAGE_SOLUTION, /* a solver's solution is being played out */
    STAGE_OVER,
} Stage;

typedef enum { TIP_NONE, TIP_BEST_MOVE, TIP_EVERY_MOVE } TipKind;

typedef struct {
    TipKind kind;
    Study study; /* from TIP_BEST_MOVE on */
} Tip;

/* The score for a header. Each player keeps one side of it, however the seats change. */
typedef struct {
    Seats seats; /* the left side first */
    int left_seat;
    Score score;
    bool of_friends; /* it counts all the games of two people with names, and not only the match */
} Scoreboard;

typedef enum { NEWS_PLAIN, NEWS_GOOD, NEWS_BAD } NewsTone;

/* Its pointers are good until the host next changes. */
typedef struct {
    const Play *play;
    Stage stage;
    bool has_result; /* it counts in scores and ratings */
    bool paused;
    bool board_hidden;      /* by a pause that stops the clocks */
    bool clock_runs[SEATS]; /* just now */
    bool thinking;          /* about a tip, a solution or a study */
    bool follows_method;
    bool practising;      /* on the analysis board, against the computer */
    const Motion *motion; /* while the last move plays out; else NULL */
    Score score;          /* of the match; it does not give away how that move ends */
    Scoreboard scoreboard;
    const char *ratings; /* what a game that is over did to them, in sentences; may be empty */
    const Tip *tip;
    Move pointed; /* the move that a tip, a lesson or a paused solution points at, or MOVE_NONE */

    const Algorithm *solver; /* whose solution was last played out here, or NULL */
    const Solution *solution;
    int solution_played; /* how many of its moves */
    Value shortest;      /* of a solved solitaire's start, once it is known */
    const char
        *new_bests; /* the personal bests that were just beaten, in sentences; may be empty */

    const Study *study; /* on the analysis board, once there is one to show; else NULL */

    ChallengeView challenge; /* all zero without one */

    /* The purpose's words. Each may be empty. */
    Phrase progress;    /* "Drill 2 of 5" */
    Phrase instruction; /* what the player is asked to do, or told afterwards */
    NewsTone tone;      /* of that */
    bool fleeting;      /* it will be gone by the player's next turn */
    Phrase task;        /* what is left to do, or how it ended, in the place of whose turn it is */
} HostView;

/* There must be a game. */
HostView host_view(const Host *host);

/* What is on the board: "Crazy symbol: drop 7x6". */
Phrase host_title(const Host *host);

/* The game on the board, or NULL. */
const Play *host_play(const Host *host);

/* The board with its motion and marks. It has no cursor, which is the front end's. */
Scene host_scene(const Host *host, Choices preferences);

/* The player's times in the event of the solitaire on the board. It may read the whole history. */
const Times *host_times(Host *host);

/* News for the player, such as trouble with files. It is given once, and may be empty. */
Phrase host_take_notice(Host *host);

/* ---- What the host lends to the screens beside a game ---- */

const Folders *host_folders(const Host *host); /* NULL if it stores nothing */
Engine *host_engine(Host *host);

/* How long to think about each position of a game that is not on the board. */
Millis host_thinking_time(const Host *host, const Play *play);

#endif
