/* What the files of plain mode share. */
#ifndef PAPAN_PLAIN_CONVERSATION_H
#define PAPAN_PLAIN_CONVERSATION_H

#include "base/reader.h"
#include "plain/plain.h"

typedef struct Plain Plain;

/* A file that was opened or saved in this run. It is replaced without a question only by the same
 * game, and only if nobody has changed it since. */
typedef struct {
    Path path;
    uint64_t fingerprint;
    uint64_t game_id;
} OwnFile;

/* What is yet to be said of the position, before the next prompt. */
typedef enum { DUE_NOTHING, DUE_CHANGE, DUE_BOARD } Due;

struct Plain {
    Settings settings;
    bool attended;  /* a person types */
    bool listening; /* and gets the output too, so it need not stay as scripts know it */
    bool in_menu;
    bool analysis_from_menu; /* so that is where it leads back to */
    Phrase level;            /* typed there, for the game that is chosen next */
    Host *game_host;
    Host *host; /* that one, or the analysis board's */
    Reader reader;
    const char *argument; /* what follows the command in hand */
    Phrase notice;        /* to be said before the next prompt */
    int told;             /* the last ply whose move has been told */
    State heard;          /* the position whose changes were last told */
    Due due;
    Millis asked_at;    /* when the last prompt was given */
    bool in_directions; /* the solution that is awaited is to be told that way */
    bool done;
    Reviewer review; /* the last one; it has no engine if there was none */
    History listed;  /* the last list of games or analyses */
    OwnFile own_file;
    bool unsaved; /* the last `save` failed, or its question went unanswered */

    /* While a question is open: what a "yes" does, and the argument that it is about. */
    void (*on_yes)(Plain *plain, const char *argument);
    char *asked_about;
};

/* conversation.c. Says why if the host refuses. */
bool plain_act(Plain *plain, Action action);

/* Prints a line, unless it is empty. */
void plain_say(const char *text);

/* Prints a line by a format. */
PRINTF_LIKE(1) void plain_tell(const char *format, ...);

/* Prints a refusal as a sentence. */
void plain_tell_why(const Phrase *why);

/* A script names moves by their notation, whatever its author prefers on the screen. */
Choices plain_preferences(const Plain *plain, const Game *game);
Scene plain_scene(const Plain *plain);
/* A typed list of moves in the notation; empty if it is that already, or is no such list. */
Phrase plain_in_notation(const Plain *plain, const char *text);
/* Prints the move that led to a ply. */
void plain_tell_move(const Plain *plain, const Play *play, int ply);

/* prompt.c. NULL at the end of input, or when a signal asks the program to end. */
char *plain_read_line(Plain *plain);

/* menu.c */
void plain_menu(Plain *plain);
void plain_choose_level(Plain *plain);
void plain_choose_from_menu(Plain *plain, char *line);
void plain_settings(Plain *plain);
bool plain_begin_series(Plain *plain, const Series *series, Phrase *why);

/* questions.c */
void plain_tell_row(Plain *plain);
void plain_tell_column(Plain *plain);
void plain_tell_last(Plain *plain);
void plain_tell_moves(Plain *plain);
void plain_tell_threats(Plain *plain);
void plain_tell_score(Plain *plain);
void plain_tell_sides(const Plain *plain);
void plain_tell_result(const Plain *plain);

/* telling.c. Runs the host until it needs a person, and tells what happens. */
void plain_tell_events(Plain *plain);

/* The same, and then how things stand. */
void plain_catch_up(Plain *plain);
void plain_tell_worths(const Plain *plain, const Study *study);

/* commands.c. False if the line is no command. */
bool plain_obey(Plain *plain, char *line);

/* Notes that the game on the board is what that file holds. */
void plain_own_file(Plain *plain, const char *path);

/* Has `on_yes` called with the present argument, if the next line is a yes. */
void plain_ask(Plain *plain, const char *question,
               void (*on_yes)(Plain *plain, const char *argument));

/* Takes a line as the answer to that question, if one is open and it is yes or no. */
bool plain_take_answer(Plain *plain, const char *line);

/* clock.c */
void plain_tell_time(Plain *plain);
void plain_introduce_clocks(Plain *plain);
void plain_stop_clocks(Plain *plain);

/* analysis.c */
void plain_open_analysis(Plain *plain, Play play);
void plain_close_analysis(Plain *plain);
void plain_tell_study(const Plain *plain);
void plain_leave_analysis(Plain *plain);
void plain_go_to(Plain *plain);
void plain_next_variation(Plain *plain);
void plain_practise(Plain *plain);
void plain_list_values(Plain *plain);
void plain_list_lines(Plain *plain);
void plain_watch(Plain *plain);

/* challenge.c */
void plain_tell_task(Plain *plain);
void plain_tell_progress(Plain *plain);
void plain_share(Plain *plain);

/* learn.c */
void plain_learn(Plain *plain);
void plain_list_lessons(Plain *plain);
void plain_look_up(Plain *plain);
void plain_tell_page(Plain *plain);

/* review.c. The last two take the number of a move of the game that was last reviewed. */
void plain_review(Plain *plain);
void plain_forget_review(Plain *plain);
void plain_show_me(Plain *plain);
void plain_retry(Plain *plain);

/* past.c */
void plain_list_games(Plain *plain);
void plain_list_analyses(Plain *plain);
void plain_open_listed(Plain *plain);
void plain_erase(Plain *plain);
void plain_rename(Plain *plain);

#endif
