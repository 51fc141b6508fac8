#include "signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/memory.h"

static void on_news(int signal);
static void on_crash(int signal);

/* SIGTSTP is left to curses, whose handler restores the terminal and redraws on `fg`. */
static const struct {
    int signal;
    void (*handler)(int);
} CAUGHT[] = {
    {SIGINT, on_news},  {SIGTERM, on_news},  {SIGHUP, on_news},   {SIGWINCH, on_news},
    {SIGCONT, on_news}, {SIGQUIT, on_crash}, {SIGSEGV, on_crash}, {SIGBUS, on_crash},
    {SIGFPE, on_crash}, {SIGILL, on_crash},  {SIGABRT, on_crash}, {SIGTRAP, on_crash},
};

static struct sigaction earlier[COUNT(CAUGHT)];
static struct termios shell_modes;
static const char *_Atomic crash_restoration;
static atomic_int pipe_ends[2] = {-1, -1};
static volatile sig_atomic_t quit_signal, resumed;

void term_wake(void)
{
    int cause = errno;
    if (pipe_ends[1] >= 0) {
        ssize_t written = write(pipe_ends[1], "", 1);
        (void)written; /* a full pipe is news enough */
    }
    errno = cause;
}

static bool in_background(void)
{
    int cause = errno;
    pid_t foreground = tcgetpgrp(STDIN_FILENO);
    errno = cause;
    return foreground > 0 && foreground != getpgrp();
}

static void on_news(int signal)
{
    /* `kill %1` after Ctrl-Z. The terminal is the shell's again, and touching it would stop us. */
    if (signal == SIGTERM && in_background()) {
        signals_release();
        raise(signal);
    }
    if (signal == SIGCONT)
        resumed = 1;
    else if (signal != SIGWINCH)
        quit_signal = signal;
    term_wake();
}

static void restore_terminal(void)
{
    const char *restoration = crash_restoration;
    if (restoration) {
        ssize_t written = write(STDOUT_FILENO, restoration, strlen(restoration));
        (void)written;
        tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
    }
}

static void on_crash(int signal)
{
    restore_terminal();
    signals_release();
    raise(signal);
}

int signals_catch(void)
{
    int ends[2];
    if (pipe(ends) != 0)
        return -1;
    for (int i = 0; i < COUNT(ends); i++) {
        fcntl(ends[i], F_SETFL, O_NONBLOCK);
        pipe_ends[i] = ends[i];
    }
    tcgetattr(STDIN_FILENO, &shell_modes);
    for (int i = 0; i < COUNT(CAUGHT); i++) {
        struct sigaction action = {.sa_handler = CAUGHT[i].handler, .sa_flags = SA_RESTART};
        sigemptyset(&action.sa_mask);
        sigaction(CAUGHT[i].signal, NULL, &earlier[i]);
        /* What nohup or a shell chose to ignore stays ignored. */
        if (earlier[i].sa_handler != SIG_IGN || CAUGHT[i].signal == SIGWINCH)
            sigaction(CAUGHT[i].signal, &action, NULL);
    }
    return ends[0];
}

/* The pipe stays open, since a job may still write to it. */
void signals_release(void)
{
    for (int i = 0; i < COUNT(CAUGHT); i++)
        sigaction(CAUGHT[i].signal, &earlier[i], NULL);
}

EventKind signals_take(void)
{
    char bytes[256];
    while (read(pipe_ends[0], bytes, sizeof bytes) > 0)
        continue;
    if (quit_signal)
        return EVENT_QUIT;
    if (!resumed)
        return EVENT_NONE;
    resumed = 0;
    return EVENT_RESUME;
}

void signals_on_crash(const char *restoration)
{
    crash_restoration = restoration;
    memory_on_failure(restore_terminal);
}

void term_obey_signal(void)
{
    if (quit_signal)
        raise(quit_signal);
}
