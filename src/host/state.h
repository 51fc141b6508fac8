/* The inside of the host, and what its files do for each other. */
#ifndef PAPAN_HOST_STATE_H
#define PAPAN_HOST_STATE_H

#include "bot.h"
#include "host/host.h"
#include "store/autosave.h"
#include "store/history.h"
#include "trainer.h"

/* What the game on the board is for, which decides what is allowed, saved and counted. Each is
 * private to its file, so nothing else can ask which it is. */
typedef struct {
    const ActionRow *actions; /* in the order of the footer and the help */

    /* The rest is optional. */

    const ActionRow *keyless_actions; /* it takes these too, but has other uses for their keys */
    bool has_result;                  /* which counts in scores and ratings */
    bool keeps_variations;
    bool analysed_from_start;

    /* Stores the game after a change, with keeping_store(). Without it, nothing is saved. */
    void (*store)(Host *host);
    Keeper *keep; /* where it goes */

    /* Stores the clock and the counters, when nothing else has changed. */
    void (*update)(Host *host);

    /* Takes the place of person_is_to_move(). */
    bool (*may_move)(const Host *host, Phrase *why);

    /* Refuses a person's move that is not wanted. */
    bool (*accept)(Host *host, Move move, Phrase *why);

    /* The move that the person is pointed to, or MOVE_NONE. */
    Move (*pointed)(const Host *host);

    /* The move that the host is to make by itself, for either side; or MOVE_NONE. */
    Move (*own_move)(const Host *host);

    /* Hears of every move, before it is stored or shown. */
    void (*moved)(Host *host);

    /* Asks the purpose's own questions, whenever the host has none. */
    void (*think)(Host *host);

    /* Whether the person is to find a move with no help from the board. */
    bool (*is_quiz)(const Host *host);

    /* Whether this board is done with, and waits for go_on() to lay out the next. */
    bool (*holds)(const Host *host);
    void (*go_on)(Host *host);

    /* Whether all is over, where that is not for the rules to say. */
    bool (*is_done)(const Host *host);

    /* Fills in its part of the view, such as `progress` and `instruction`. */
    void (*describe)(const Host *host, HostView *view);

    /* The idea that the board is about, for its lesson; or NULL. */
    const Motif *(*theme)(const Host *host);

    /* What is on the board, if the set-up does not say it well. */
    Phrase (*title)(const Host *host);
} Purpose;

typedef enum {
    ASK_NOTHING,
    ASK_MOVE,       /* the computer's: `move` */
    ASK_BEST_MOVE,  /* `study`, for a tip */
    ASK_EVERY_MOVE, /* likewise, carrying on from that */
    ASK_SOLUTION,   /* `solution` */
    ASK_SHORTEST,   /* the value of the game's start: `solution.value` */
    ASK_PONDER,     /* none: what `master` proves on a person's time stays in its tables */
    ASK_STUDY,      /* `study`, which carries on from the one that is there */
} QuestionKind;

/* A question, with its own copy of all that the job needs, and the answer. */
typedef struct {
    QuestionKind kind;
    Setup setup;
    State state;
    const Algorithm *algorithm;
    bool on_clock; /* the time of the set-up binds every level */
    Bot *bots;     /* the host's, which it leaves alone while the job runs */

    bool answered;
    Forfeit forfeit; /* in the place of a move */
    Study study;
    Move move;
    Solution solution;
} Question;

/* Moves that follow by themselves. */
typedef struct {
    MoveList moves; /* the rest of those that one click stands for */
    int played;
} Gesture;

typedef struct {
    const Algorithm *solver; /* NULL if there is none */
    Solution solution;
    int played;
} Demonstration;

typedef enum {
    PACE_NORMAL,
    PACE_PAUSED,
    PACE_HURRIED, /* the computer's turn, or a solution, is played without motion or rests */
    PACE_LEFT,    /* nobody is at the board */
} Pace;

/* What is about the position on the board, and is forgotten when that changes. */
typedef struct {
    TipKind tip_wanted;
    Tip tip;
    uint64_t marked; /* the places that a tip or a warning speaks of */
    uint64_t warned; /* a bit for each move that has had its warning */
    bool solution_wanted;
    Value shortest;
    MethodStep step; /* has no moves unless the method is being followed */
    Phrase new_bests;
    bool invited; /* to the next level */
    Study study;  /* after the first pass */
    int passes, passes_asked;
    Millis pass_time;
    bool searching;     /* the computer is at work on its move */
    bool end_told;      /* that the round or the game is over */
    bool person_won;    /* by the move that led here */
    bool missed;        /* a lesson's page has had a wrong try */
    HintStep hint_step; /* how far a challenge's hints have come */
    Move hinted;        /* with HINT_MOVE */
} PositionNotes;

/* How the people at the board stand. */
typedef struct {
    int left_seat;
    bool of_friends; /* two people with names play, and `score` is theirs */
    Score score;
    Phrase ratings;
} Standing;

typedef struct {
    int moves_stored; /* the size of the tree when it was last stored; -1 if it must be again */
    bool hidden;      /* the values */
} Analysis;

typedef struct Keeping Keeping;

struct Host {
    HostOptions options;
    Engine engine;
    Question question;

    Play play; /* has no game until one is begun */
    const Purpose *purpose;
    PositionNotes notes;
    Gesture gesture;
    Demonstration demonstration;
    bool follows_method;
    Times times; /* has no game until it is asked for */

    Millis now, deadline;
    bool watched; /* by people, who must be able to follow */
    Speed speed;
    bool warns;
    Pace pace;
    Motion motion;
    Millis rest_until; /* nothing moves by itself before this, so that people can follow */
    uint32_t events;   /* a bit for each HostEvent that is yet to be given */

    Analysis analysis;
    Trainer *trainer; /* NULL unless it runs a series */
    Bot bots[SEATS];
    Phrase bot_remark; /* its last line of standard error, if that has nowhere else to go */

    Standing standing;
    History unstored; /* games against `adaptive`, where there is nowhere to store them */

    Keeping *keeping; /* NULL if nothing is stored */
    Host *next_keeper;
    LastSeen seen;
    bool unsaved; /* the last try to store `play` failed, and the player has been told */
    Phrase notice;
};

/* state.c */
void host_lay_out(Host *host, Play play, const Purpose *purpose);
Stage host_stage(const Host *host);
Move host_own_move(const Host *host);
bool host_purpose_holds(const Host *host);

/* actions.c */
bool host_is_held(const Host *host, Phrase *why);
bool person_is_to_move(const Host *host, Phrase *why);

/* purpose_challenge.c and purpose_lesson.c, which take turns in a lesson. */
bool challenge_lay_out_next(Host *host, Phrase *why);
void lesson_begin(Host *host);
void lesson_keep_stars(Host *host);
bool lesson_go_on(Host *host, Phrase *why); /* to the next drill, or the position to play out */

/* game_actions.c */
extern const ActionRow GAME_ACTIONS[];
bool has_opponent(const Game *game, Phrase *why);
Offer offer_with_editor(const Host *host);

/* flow.c: what happens on the board. */
void flow_post(Host *host, HostEvent event);
bool flow_play(Host *host, Move move, Phrase *why);
void flow_step_solution(Host *host);
void flow_go_on(Host *host);
void flow_hide_tip(Host *host);

/* Lets `master` ponder on a person's time, and finds how short a solved puzzle could have been. */
void flow_think_ahead(Host *host);

/* After the position has changed by no move: stops all that moves by itself. */
void flow_restart(Host *host);

/* The same, and then stores the change and tells of it. */
void flow_step(Host *host);

/* Has the purpose store a change. */
void flow_store(Host *host);

/* Has it store the clock and the counters. */
void flow_update(Host *host);

/* keeping.c. `beside` may be NULL. */
void keeping_open(Host *host, const Host *beside);
void keeping_close(Host *host);
bool keeping_store(Host *host, Phrase *why);
void keeping_clear_board(Host *host); /* moves what is unsaved to the backlog */
void keeping_advance(Host *host);
Millis keeping_deadline(const Host *host);

/* clocks.c */
bool clocks_in_use(const Host *host);
bool clocks_hide_board(const Host *host);
bool clocks_run_for(const Host *host, int seat);
void clocks_advance(Host *host, Millis elapsed);
Millis clocks_thinking_time(const Host *host); /* for the computer's move; NEVER without a clock */

/* standing.c */
void standing_set_grades(const Host *host, Setup *setup);
void standing_begin(Host *host);
void standing_end(Host *host);
Scoreboard standing_scoreboard(const Host *host, Score of_match);

/* solitaire.c */
void solitaire_find_step(Host *host);        /* for a new position */
Move solitaire_step_move(const Host *host);  /* or MOVE_NONE */
Phrase solitaire_step_tip(const Host *host); /* may be empty */
void solitaire_forget_times(Host *host);
void solitaire_end(Host *host);
bool solitaire_is_against_time(const Host *host); /* a solve that counts is under way */
void solitaire_resume(Host *host);
void solitaire_break_off(Host *host); /* makes such a solve a DNF; call it before any help */

/* questions.c. The answer about the present position, or NULL while it is being worked out. */
const Question *question_ask(Host *host, QuestionKind kind);
void question_drop(Host *host);
void question_stop_bots(Host *host);

#endif
