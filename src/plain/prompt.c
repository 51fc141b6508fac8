/* Waiting for a line. At a terminal the clocks run meanwhile, what is unsaved is tried again, and a
 * signal ends the conversation in good order. */

#include <signal.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "base/language.h"
#include "conversation.h"
#include "plain/plain.h"

/* ---- Signals, caught only at the prompt so that Ctrl-C still ends a long search ---- */

static const int SIGNALS[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE};
static volatile sig_atomic_t ending_signal;

static void note_signal(int number)
{
    ending_signal = number;
}

/* What nohup or a shell chose to ignore stays ignored. */
static void handle_signals(void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler};
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < COUNT(SIGNALS); i++) {
        struct sigaction earlier;
        sigaction(SIGNALS[i], NULL, &earlier);
        if (earlier.sa_handler != SIG_IGN)
            sigaction(SIGNALS[i], &action, NULL);
    }
}

void plain_obey_signal(void)
{
    if (!ending_signal)
        return;
    handle_signals(SIG_DFL);
    raise((int)ending_signal);
}

/* ---- A sealed move, which the person beside the typist must not read ---- */

static bool is_secret_due(const Plain *plain)
{
    const Play *play = host_play(plain->host);
    return !plain->in_menu && !play_over(play) && seats_people(play_seats(play)) == SEATS &&
           play_awaits_secret(play);
}

static void turn_echo_off(struct termios modes)
{
    modes.c_lflag = (modes.c_lflag & ~(tcflag_t)ECHO) | ECHONL;
    modes.c_cc[VSUSP] = _POSIX_VDISABLE; /* a stop would hand the shell a terminal with no echo */
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

/* ---- Waiting ---- */

/* False unless there is input. A terminal gives a line at a time, so none can be waiting in the
 * reader's buffer. */
static bool sleep_until(Millis deadline)
{
    Millis wait = sooner(deadline - clock_now(), INT32_MAX);
    struct timespec limit = {0};
    if (wait > 0)
        limit = (struct timespec){(time_t)(wait / SECOND), (long)(wait % SECOND * 1000000)};
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    /* Held back until the sleep begins, so that none slips in just before it. */
    sigset_t held;
    sigset_t usual;
    sigfillset(&held);
    pthread_sigmask(SIG_BLOCK, &held, &usual);
    bool has_input = !ending_signal && pselect(STDIN_FILENO + 1, &input, NULL, NULL,
                                               deadline == NEVER ? NULL : &limit, &usual) != 0;
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    return has_input && !ending_signal;
}

/* False if a signal comes first, or news from a clock or of saving. */
static bool await_input(Plain *plain)
{
    Millis clock_due = plain->in_menu ? NEVER : host_clock_deadline(plain->host);
    for (Millis now; !ending_signal && (now = clock_now()) < clock_due;) {
        host_advance(plain->host, now);
        plain->notice = host_take_notice(plain->host);
        if (*plain->notice.text)
            return false;
        if (sleep_until(sooner(clock_due, host_deadline(plain->host))))
            return true;
    }
    return false;
}

/* Gives an empty line if it has none to obey. */
static char *read_from_person(Plain *plain)
{
    static char nothing[] = "";
    struct termios modes;
    handle_signals(note_signal);
    bool is_secret = is_secret_due(plain) && tcgetattr(STDIN_FILENO, &modes) == 0;
    if (is_secret) {
        turn_echo_off(modes);
        puts(tr("What you type now is not shown."));
    }
    fputs("> ", stdout);
    bool is_heard = fflush(stdout) == 0;
    bool is_interrupted = is_heard && !await_input(plain);
    char *line = is_heard && !is_interrupted ? reader_next_line(&plain->reader) : NULL;
    if (is_secret)
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);

    /* They stay caught: a window that closes sends SIGHUP twice, and there may be more to save. */
    if (ending_signal || (!line && !is_interrupted))
        return NULL;
    handle_signals(SIG_DFL);
    if (!is_interrupted)
        return text_trim(line);
    putchar('\n');
    plain_catch_up(plain);
    return nothing;
}

char *plain_read_line(Plain *plain)
{
    for (;;) {
        Phrase notice = host_take_notice(plain->host);
        phrase_join(&notice, " ", plain->notice.text);
        plain_say(notice.text);
        plain->notice = (Phrase){""};
        plain->reader.fault = NULL;
        plain->asked_at = clock_now();
        char *line = NULL;
        if (plain->attended)
            line = read_from_person(plain);
        else if (fflush(stdout) == 0)
            line = reader_next(&plain->reader);
        if (line && plain->reader.fault)
            puts(sentence(plain->reader.fault).text);
        else if (!line || (*line && *line != '#'))
            return line;
    }
}
