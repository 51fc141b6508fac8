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

static const struct {
    int signal;
    void (*handler)(int);
} CAUGHT[] = {
    {SIGINT, on_news},   {SIGTERM, on_news}, {SIGHUP, on_news},   {SIGWINCH, on_news},
    {SIGCONT, on_news},  {SIGTSTP, on_news}, {SIGQUIT, on_crash}, {SIGSEGV, on_crash},
    {SIGBUS, on_crash},  {SIGFPE, on_crash}, {SIGILL, on_crash},  {SIGABRT, on_crash},
    {SIGTRAP, on_crash},
};

static struct sigaction earlier[COUNT(CAUGHT)];
static struct termios shell_modes;
static const char *_Atomic crash_restoration;
static atomic_int pipe_ends[2] = {-1, -1};
static volatile sig_atomic_t quit_signal, suspend_asked, continued;

void signals_wake(void)
{
    int cause = errno;
    if (pipe_ends[1] >= 0) {
        ssize_t written = write(pipe_ends[1], "", 1);
        (void)written; /* a full pipe is news enough */
    }
    errno = cause;
}

bool signals_in_background(void)
{
    pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

static void on_news(int signal)
{
    if (signal == SIGCONT)
        continued = 1;
    else if (signal == SIGTSTP)
        suspend_asked = 1;
    else if (signal != SIGWINCH)
        quit_signal = signal;
    signals_wake();
}

void signals_restore_terminal(void)
{
    const char *restoration = crash_restoration;
    if (!restoration)
        return;
    ssize_t written = write(STDOUT_FILENO, restoration, strlen(restoration));
    (void)written;
    if (!signals_in_background())
        tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
}

static void on_crash(int signal)
{
    signals_restore_terminal();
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
        fcntl(ends[i], F_SETFD, FD_CLOEXEC);
        pipe_ends[i] = ends[i];
    }
    tcgetattr(STDIN_FILENO, &shell_modes);
    for (int i = 0; i < COUNT(CAUGHT); i++) {
        struct sigaction action = {.sa_handler = CAUGHT[i].handler, .sa_flags = SA_RESTART};
        sigemptyset(&action.sa_mask);
        sigaction(CAUGHT[i].signal, NULL, &earlier[i]);
        /* What nohup or a shell chose to ignore stays ignored. */
        bool harmless = CAUGHT[i].signal == SIGWINCH || CAUGHT[i].signal == SIGCONT;
        if (earlier[i].sa_handler != SIG_IGN || harmless)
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

SignalNews signals_take(void)
{
    char bytes[256];
    while (read(pipe_ends[0], bytes, sizeof bytes) > 0)
        continue;
    if (quit_signal)
        return SIGNALLED_QUIT;
    if (suspend_asked)
        return SIGNALLED_SUSPEND;
    return continued ? SIGNALLED_CONTINUED : SIGNALLED_NONE;
}

/* False if the system would not stop the program, because no shell is left to continue it. */
static bool stop_with(int signal)
{
    struct sigaction stop = {.sa_handler = SIG_DFL};
    struct sigaction before;
    sigemptyset(&stop.sa_mask);
    continued = 0;
    sigaction(signal, &stop, &before);
    raise(signal);
    /* cppcheck-suppress unreachableCode */
    sigaction(signal, &before, NULL);
    return continued;
}

void signals_suspend(void)
{
    suspend_asked = 0;
    stop_with(SIGTSTP);
}

bool signals_await_foreground(void)
{
    while (!quit_signal && signals_in_background()) {
        if (!stop_with(SIGTTOU))
            return false;
    }
    continued = 0;
    return !quit_signal;
}

void signals_on_crash(const char *restoration)
{
    crash_restoration = restoration;
    memory_on_failure(signals_restore_terminal);
}

void signals_obey(void)
{
    if (!quit_signal)
        return;
    signals_release();
    raise((int)quit_signal);
}
