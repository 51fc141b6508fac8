/* The conversation: a prompt, a line, and what comes of it. */
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

#include "base/language.h"
#include "coach/commentary.h"
#include "coach/solitaire.h"
#include "conversation.h"

#define MOVE_SEPARATORS ",;. \t"

bool plain_act(Plain *plain, Action action)
{
    Phrase why;
    bool done = host_act(plain->host, action, &why);
    if (!done)
        plain_tell_why(&why);
    return done;
}

void plain_say(const char *text)
{
    if (*text)
        puts(text);
}

void plain_tell(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
}

void plain_tell_why(const Phrase *why)
{
    puts(sentence(why->text).text);
}

void plain_show_progress(const char *label, int percent)
{
    if (!isatty(STDERR_FILENO))
        return;
    if (percent < 100)
        fprintf(stderr, "\r%s: %2d%%", label, percent);
    else
        fprintf(stderr, "\r%*s\r", (int)(strlen(label) + strlen(": 99%")), "");
}

Choices plain_preferences(const Plain *plain, const Game *game)
{
    return plain->attended ? settings_preferences(&plain->settings, game)
                           : options_presets(game->view->preferences);
}

Scene plain_scene(const Plain *plain)
{
    HostView view = host_view(plain->host);
    Scene scene = host_scene(plain->host, plain_preferences(plain, view.play->setup.game));
    scene.hint = MOVE_NONE;
    scene.spoken = plain->listening;
    scene.quiz |= *view.task.text != '\0';
    return scene;
}

void plain_tell_move(const Plain *plain, const Play *play, int ply)
{
    Choices preferences = plain_preferences(plain, play->setup.game);
    puts(plain->listening ? commentary_move_aloud(play, ply, preferences).text
                          : commentary_move(play, ply, preferences).text);
}

/* ---- A sealed move, which the person beside the typist must not read ---- */

static const int SIGNALS[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE};

static struct termios usual_modes;
static struct sigaction usual_actions[COUNT(SIGNALS)];

/* SA_RESETHAND has put the default action back, which the raised signal then takes. */
static void restore_and_end(int number)
{
    tcsetattr(STDIN_FILENO, TCSANOW, &usual_modes);
    raise(number);
}

static bool is_secret_due(const Plain *plain)
{
    const Play *play = host_play(plain->host);
    return !plain->in_menu && !play_over(play) && seats_people(play_seats(play)) == SEATS &&
           play_awaits_secret(play);
}

/* If such a move is due on a shared terminal, turns its echo off and returns true. */
static bool begin_secret(const Plain *plain)
{
    if (!is_secret_due(plain) || tcgetattr(STDIN_FILENO, &usual_modes) != 0)
        return false;
    struct sigaction action = {.sa_handler = restore_and_end, .sa_flags = (int)SA_RESETHAND};
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < COUNT(SIGNALS); i++) {
        sigaction(SIGNALS[i], NULL, &usual_actions[i]);
        if (usual_actions[i].sa_handler == SIG_DFL)
            sigaction(SIGNALS[i], &action, NULL);
    }
    struct termios hidden = usual_modes;
    hidden.c_lflag = (hidden.c_lflag & ~(tcflag_t)ECHO) | ECHONL;
    hidden.c_cc[VSUSP] = _POSIX_VDISABLE; /* a stop would hand the shell a terminal with no echo */
    tcsetattr(STDIN_FILENO, TCSANOW, &hidden);
    return true;
}

static void end_secret(void)
{
    tcsetattr(STDIN_FILENO, TCSANOW, &usual_modes);
    for (int i = 0; i < COUNT(SIGNALS); i++)
        sigaction(SIGNALS[i], &usual_actions[i], NULL);
}

/* ---- Lines ---- */

char *plain_read_line(Plain *plain)
{
    for (;;) {
        Phrase notice = host_take_notice(plain->host);
        phrase_join(&notice, " ", plain->notice.text);
        if (*notice.text)
            puts(notice.text);
        plain->notice = (Phrase){""};
        bool secret = begin_secret(plain);
        if (secret)
            puts(tr("What you type now is not shown."));
        if (plain->attended)
            fputs("> ", stdout);
        plain->asked_at = clock_now();
        bool is_heard = fflush(stdout) == 0;
        bool interrupted = is_heard && plain_clock_interrupts(plain);
        char *line = is_heard && !interrupted ? reader_next(&plain->reader) : NULL;
        if (secret)
            end_secret();
        if (interrupted) {
            putchar('\n');
            plain_catch_up(plain);
            continue;
        }
        if (!line || !plain->reader.fault)
            return line;
        puts(sentence(plain->reader.fault).text);
    }
}

/* A move may be typed as it is said: "column 4". */
static const char *after_noun(const Game *game, const Scene *scene, const char *text)
{
    Phrase name = game_move_name(game, scene, 0);
    char *space = strchr(name.text, ' ');
    if (!space)
        return text;
    space[1] = '\0';
    const char *rest = words_after(text, name.text);
    return rest ? rest + strspn(rest, " ") : text;
}

/* Takes one move, legal or not, off `*text`. False if none begins there. `*move` is MOVE_NONE for a
 * direction in which nothing can go. */
static bool take_move(const Game *game, const Scene *scene, const char **text, Move *move)
{
    const char *rest = after_noun(game, scene, *text);
    Phrase word = phrase("%.*s", (int)strcspn(rest, MOVE_SEPARATORS), rest);
    if (direction_read(game, &scene->state, word.text, move)) {
        rest += strlen(word.text);
    } else if (game->view->label && strlen(word.text) == 1) { /* it is named by its key */
        *move = game->view->key(scene, &(Selection){.cursor = MOVE_NONE}, (Key)*rest++).move;
        if (*move == MOVE_NONE)
            return false;
    } else if ((*move = game->rules->read_move(&scene->state, &rest)) == MOVE_NONE) {
        return false;
    }
    *text = rest + strspn(rest, MOVE_SEPARATORS);
    return true;
}

/* How many moves the line is, or 0 if any of it is something else. */
static int count_moves(const Game *game, const Scene *scene, const char *line)
{
    int count = 0;
    for (Move move; *line; count++) {
        if (!take_move(game, scene, &line, &move))
            return 0;
    }
    return count;
}

static bool play_typed(Plain *plain, Move move)
{
    if (move != MOVE_NONE || play_over(host_play(plain->host)))
        return plain_act(plain, (Action){ACTION_MOVE, .move = move});
    puts(tr("Nothing can move that way."));
    return false;
}

/* Against an opponent, the second move of a line would be made unheard, so only one is taken. */
static void try_moves(Plain *plain, const char *line)
{
    const Play *play = host_play(plain->host);
    const Game *game = play->setup.game;
    Scene scene = plain_scene(plain);
    int count = count_moves(game, &scene, line);
    if (count == 0 || (count > 1 && game_has_opponent(game))) {
        plain_tell(tr("\"%s\" is neither one move nor a command. Type help for both."),
                   printable(line).text);
        return;
    }
    for (Move move; *line && take_move(game, &scene, &line, &move);) {
        int before = play->now;
        bool played = play_typed(plain, move);
        if (!*line)
            break;
        if (played && before == 0) /* or a whole solution on one line would take no time */
            host_skip_time(plain->host, plain->asked_at);
        plain_tell_events(plain);
        scene = plain_scene(plain);
        if (!played || play->now != before + 1 || play_over(play)) {
            plain_tell(tr("Not played: %s."), printable(line).text);
            break;
        }
    }
}

static void converse(Plain *plain)
{
    for (bool was_in_menu = true; !plain->done;) {
        if (was_in_menu && !plain->in_menu) {
            if (plain->host == plain->game_host)
                puts(tr("Type a move, or help."));
            host_skip_time(plain->host, clock_now());
        }
        was_in_menu = plain->in_menu;
        plain_catch_up(plain);
        char *line = plain_read_line(plain);
        plain_catch_up(plain); /* for the clock */
        if (!line)
            break;
        if (plain_take_answer(plain, line) || plain_obey(plain, line))
            continue;
        if (plain->in_menu)
            plain_choose_from_menu(plain, line);
        else if (host_view(plain->host).board_hidden)
            puts(tr("Paused. Type pause to go on."));
        else
            try_moves(plain, line);
    }
}

bool plain_run(Host *host, const Settings *settings, const Launch *launch, Phrase *why)
{
    Plain plain = {
        .settings = *settings,
        .attended = isatty(STDIN_FILENO),
        .listening = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO),
        .game_host = host,
        .host = host,
        .reader = {.file = stdin},
        .notice = phrase("%s", launch->notice),
    };
    /* An analysis, or another ending, would take a file's result away. */
    if (launch->file && !launch->analysis && !play_over(host_play(host)))
        plain_own_file(&plain, launch->file);
    if (launch->series && !plain_begin_series(&plain, launch->series, why))
        return false;
    if (launch->analysis)
        plain_open_analysis(&plain, play_copy(launch->analysis));
    if (!host_play(plain.host))
        plain_menu(&plain);
    converse(&plain);
    plain_close_analysis(&plain);
    plain_forget_review(&plain);
    history_free(&plain.listed);
    free(plain.asked_about);
    reader_free(&plain.reader);
    return !plain.unsaved || plain.attended || refuse(why, "%s", tr("the game was not saved"));
}
