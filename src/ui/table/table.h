/* The play screen, for any game. */
#ifndef PAPAN_UI_TABLE_H
#define PAPAN_UI_TABLE_H

#include "../frame.h"
#include "../screens.h"

typedef enum { TIP_NONE, TIP_HINT, TIP_SURVEY } Tip;

/* Moves that follow by themselves: a solver's, or the rest of those that one click stands for. */
typedef struct {
    Solution line;
    int next;
    const Algorithm *solver; /* NULL for a click's */
} Queue;

typedef struct {
    Screen screen;
    Selection selection;
    Motion motion;
    Queue queue;
    Message remark; /* an answer to the last key */
    Path file;      /* the one being saved to */

    Tip tip_wanted, tip_shown;
    Advice advice;
    Survey survey;

    Millis rest_until; /* nothing moves by itself before this, so that people can follow */
    bool hurried;      /* the computer's turn is played without motion */
    bool paused;
    bool guided;
    bool celebrate; /* once the motion is over */
    Millis party_began;
    Value shortest; /* of a solved puzzle */
} Table;

/* flow.c: what happens on the board. */
void table_tick(void *self);
bool table_play(Table *table, Move move);
void table_step(Table *table); /* the queue's next move */
void table_refuse(Table *table, const Phrase *why);

/* Forgets whatever was about the old position. */
void table_reset(Table *table);

/* commands.c and steering.c: what the player does. */
extern const Binding TABLE_BINDINGS[];
void table_key(void *self, Key key);
void table_click(void *self, Target target);

/* draw.c */
void table_draw(void *self, Canvas *canvas);
Scene table_scene(const Table *table);

/* lessons.c. A game is guided if it has so far gone as its guide says. */
bool lessons_followed(const Play *play);
const Lesson *lesson_now(const Table *table); /* or NULL */
Move lesson_move(const Table *table);         /* or MOVE_NONE */
bool table_offers_guide(const Table *table);

static inline Host *table_host(const Table *table)
{
    return screen_app(table)->host;
}

static inline Play *table_game(const Table *table)
{
    return &table_host(table)->play;
}

static inline const View *table_view(const Table *table)
{
    return table_game(table)->setup.game->view;
}

static inline bool table_has_queue(const Table *table)
{
    return table->queue.next < table->queue.line.length;
}

static inline bool table_demonstrates(const Table *table)
{
    return table_has_queue(table) && table->queue.solver;
}

/* Whether a person may choose a move now, once any motion is over. */
static inline bool table_awaits_person(const Table *table)
{
    const Play *play = table_game(table);
    return !play_over(play) && play_status(play).phase == PHASE_TURN &&
           !play_computer_to_move(play);
}

#endif
