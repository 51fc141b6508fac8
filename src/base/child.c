#include "base/child.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"

/* The child's descriptors 0 to 2, and then the keeper's input. */
enum { INPUT, OUTPUT, ERRORS, LIFELINE, CHANNELS };

enum { OUR_END, ITS_END, EXEC_FAILED = 127 };

/* The keeper is the child's sibling, so that the child has no children but its own. It waits for
 * the lifeline to close, which it does however papan ends, and then kills the child's group. Where
 * there is a /proc it also finds those in the session that left the group, as `timeout` does. It
 * looks again, in case they forked meanwhile. */
static const char KEEPER[] =
    "exec >/dev/null 2>&1; read -r _; kill -s KILL -- \"-$0\"\n"
    "for _ in 1 2 3; do\n"
    "    left=$(command -p grep -ls \") [^Z] [0-9]* [0-9]* $0 \" /proc/[0-9]*/stat)\n"
    "    [ -n \"$left\" ] || exit\n"
    "    for file in $left; do pid=${file#/proc/}; kill -s KILL \"${pid%/stat}\"; done\n"
    "done";

/* A fork in one thread must not inherit the descriptors that another has yet to mark. */
static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;

static bool open_channel(int ends[2], int channel)
{
    int made[2];
    if (pipe(made) != 0)
        return false;
    bool we_write = channel == INPUT || channel == LIFELINE;

    /* Numbered past the child's own, so that putting one in place never closes another. */
    ends[we_write ? ITS_END : OUR_END] = fcntl(made[0], F_DUPFD_CLOEXEC, CHANNELS);
    ends[we_write ? OUR_END : ITS_END] = fcntl(made[1], F_DUPFD_CLOEXEC, CHANNELS);
    close(made[0]);
    close(made[1]);
    return ends[ITS_END] >= 0 && fcntl(ends[OUR_END], F_SETFL, O_NONBLOCK) == 0;
}

/* Runs a script in a session of its own, with so many channels as its first descriptors. After a
 * fork in a program with threads, only async-signal-safe calls may be made. */
static pid_t start_shell(const char *script, const char *name, int ends[][2], int count)
{
    pid_t pid = fork();
    if (pid != 0)
        return pid;
    sigset_t none;
    setsid();
    for (int channel = 0; channel < count; channel++)
        dup2(ends[channel][ITS_END], channel);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execl("/bin/sh", "sh", "-c", script, name, (char *)NULL);
    _exit(EXEC_FAILED);
}

static void close_once(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

bool child_start(Child *child, const char *command)
{
    int ends[CHANNELS][2] = {{-1, -1}, {-1, -1}, {-1, -1}, {-1, -1}};
    bool opened = true;
    pthread_mutex_lock(&starting);
    for (int channel = 0; channel < CHANNELS && opened; channel++)
        opened = open_channel(ends[channel], channel);
    pid_t pid = opened ? start_shell(command, "sh", ends, LIFELINE) : -1;
    pid_t keeper =
        pid > 0 ? start_shell(KEEPER, phrase("%ld", (long)pid).text, &ends[LIFELINE], 1) : -1;
    int failure = errno;
    for (int channel = 0; channel < CHANNELS; channel++)
        close_once(&ends[channel][ITS_END]);
    pthread_mutex_unlock(&starting);

    *child = (Child){pid,    ends[INPUT][OUR_END],   ends[OUTPUT][OUR_END], ends[ERRORS][OUR_END],
                     keeper, ends[LIFELINE][OUR_END]};
    if (keeper < 0) {
        child_kill(child);
        child_close(child);
    }
    errno = failure;
    return keeper > 0;
}

int children_affordable(void)
{
    enum { OTHER_FILES = 24, PLENTY = 1 << 16 }; /* the first include those of a child's start */
    struct rlimit limit = {PLENTY, PLENTY};
    getrlimit(RLIMIT_NOFILE, &limit);
    int files = limit.rlim_cur < PLENTY ? (int)limit.rlim_cur : PLENTY;
    return (files - OTHER_FILES) / CHANNELS;
}

void child_end_input(Child *child)
{
    close_once(&child->input);
}

static void await_end(pid_t pid)
{
    while (pid > 0 && waitpid(pid, NULL, 0) < 0 && errno == EINTR)
        continue;
}

/* The child is waited for last, since until then its number can pass to no other process. */
void child_kill(Child *child)
{
    if (child->pid > 0)
        kill(child->pid, SIGKILL);
    close_once(&child->lifeline);
    await_end(child->keeper);
    await_end(child->pid);
}

void child_close(Child *child)
{
    close_once(&child->input);
    close_once(&child->output);
    close_once(&child->errors);
    *child = (Child){0};
}
