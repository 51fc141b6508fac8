#include "term/term.h"

#include <curses.h>
#include <errno.h>
#include <langinfo.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <unistd.h>
#include <wchar.h>

#include "base/assets.h"
#include "base/language.h"
#include "input.h"
#include "modes.h"
#include "sequence.h"
#include "signals.h"

static SCREEN *screen;
static int news_pipe;
static Display display;
static Input input;
static Millis answer_due; /* by when the terminal should have answered */

static Charset find_charset(void)
{
    /* Some East Asian locales make lines and blocks two columns wide. */
    if (strcmp(nl_langinfo(CODESET), "UTF-8") != 0 || wcwidth(L'─') != 1 || wcwidth(L'●') != 1)
        return CHARSET_ASCII;
    return strncmp(termname(), "linux", strlen("linux")) == 0 ? CHARSET_CONSOLE : CHARSET_UNICODE;
}

static int start_colours(void)
{
    if (!has_colors() || start_color() == ERR || use_default_colors() == ERR)
        return 0;
    /* A direct-colour terminal takes a number above 7 for red, green and blue. */
    return COLORS > 256 ? 8 : COLORS;
}

static void learn_keys(void)
{
    static const struct {
        const char *name;
        Key key;
    } KEYS[] = {
        {"kcuu1", K_UP},      {"kcud1", K_DOWN},    {"kcub1", K_LEFT}, {"kcuf1", K_RIGHT},
        {"kpp", K_PAGE_UP},   {"knp", K_PAGE_DOWN}, {"khome", K_HOME}, {"kend", K_END},
        {"kcbt", K_BACK_TAB}, {"kf1", K_F1},        {"kent", K_ENTER}, {"kbs", K_BACKSPACE},
    };
    for (int i = 0; i < COUNT(KEYS); i++) {
        const char *sequence = terminfo_string(KEYS[i].name);
        if (sequence)
            sequence_define(sequence, KEYS[i].key);
    }

    /* The variable is that of curses, whose own default of a second makes Esc feel stuck. */
    enum { ESCAPE_DELAY = 25 };
    uint64_t asked = 0;
    const char *variable = getenv("ESCDELAY");
    bool given = variable && number_parse(variable, 0, INT32_MAX, &asked);
    input.escape_delay = given ? (Millis)asked : ESCAPE_DELAY;
}

/* The answer comes as input, so the first frame need not wait for it. A terminal with fewer colours
 * has no use for it, and may be one that would print the question. Some never answer it, so a
 * second question follows that nearly all do: what kind of terminal this is. */
static void ask_for_background(void)
{
    enum { ANSWER_TIME = 1000 };
    if (display.colours < 256)
        return;
    fputs("\033]11;?\033\\\033[c", stdout);
    fflush(stdout);
    answer_due = clock_now() + ANSWER_TIME;
}

/* `make static` embeds the common terminals. curses takes a whole description in TERMINFO. */
static bool offer_own_description(void)
{
    const char *name = getenv("TERM");
    FILE *file = name ? asset_open("terminfo", name) : NULL;
    if (!file)
        return false;
    char *description = NULL;
    size_t size = 0;
    bool offered = getline(&description, &size, file) > 0 &&
                   setenv("TERMINFO", text_trim(description), 1) == 0;
    free(description);
    fclose(file);
    return offered;
}

static bool refuse_terminal(Phrase *why)
{
    const char *name = getenv("TERM");
    if (!name || !*name)
        return refuse(why, "%s",
                      tr("TERM is not set, so this is plain mode. For the full screen, try "
                         "TERM=xterm-256color papan"));
    if (strcmp(name, "dumb") == 0)
        return false;
    if (screen)
        return refuse(why, tr("the terminal \"%s\" cannot move its cursor, so this is plain mode"),
                      printable(name).text);
    return refuse(
        why,
        tr("this system does not know the terminal \"%s\", so this is plain mode. For the full "
           "screen, install its terminfo entry, or try TERM=xterm-256color papan"),
        printable(name).text);
}

static bool read_size(struct winsize *size)
{
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, size) == 0 && size->ws_row > 0 && size->ws_col > 0;
}

bool term_open(Phrase *why)
{
    /* Exported, these would pin the size. A terminal that tells none, as on a serial line, needs
     * them. */
    struct winsize size;
    if (read_size(&size)) {
        unsetenv("LINES");
        unsetenv("COLUMNS");
    }
    news_pipe = signals_catch();
    if (news_pipe < 0)
        return refuse(why, "%s", tr_error(errno));
    screen = newterm(NULL, stdout, stdin);
    if (!screen && offer_own_description())
        screen = newterm(NULL, stdout, stdin);
    if (!screen || !terminfo_string("cup")) {
        if (screen)
            endwin();
        refuse_terminal(why);
        term_close();
        signals_release();
        return false;
    }
    display = (Display){.charset = find_charset(), .colours = start_colours()};
    modes_prepare();
    learn_keys();
    modes_take();
    ask_for_background();
    return true;
}

Display term_display(void)
{
    display.size = (Size){COLS, LINES};
    display.background = input.background;
    return display;
}

static void follow_size(void)
{
    struct winsize size;
    if (read_size(&size) && is_term_resized(size.ws_row, size.ws_col)) {
        resizeterm(size.ws_row, size.ws_col);
        clearok(curscr, TRUE);
    }
}

typedef enum { WOKEN_BY_TIME, WOKEN_BY_NEWS, WOKEN_BY_INPUT } Woken;

/* With select(), because macOS's poll() does not work on devices. */
static Woken sleep_until(Millis deadline)
{
    fd_set sources;
    FD_ZERO(&sources);
    FD_SET(STDIN_FILENO, &sources);
    FD_SET(news_pipe, &sources);
    Millis wait = sooner(deadline - clock_now(), INT32_MAX);
    struct timeval limit = {0};
    if (wait > 0)
        limit = (struct timeval){(time_t)(wait / 1000), (suseconds_t)(wait % 1000 * 1000)};
    int ready = select(news_pipe + 1, &sources, NULL, NULL, deadline == NEVER ? NULL : &limit);
    if (ready == 0)
        return WOKEN_BY_TIME;
    if (ready < 0)
        return errno == EINTR ? WOKEN_BY_NEWS : WOKEN_BY_INPUT;
    return FD_ISSET(news_pipe, &sources) ? WOKEN_BY_NEWS : WOKEN_BY_INPUT;
}

/* False if the terminal is gone: it is then always ready, and never has anything. */
static bool read_input(void)
{
    enum { EMPTY_READS_MAX = 3 };
    static int empty_reads;
    char bytes[INPUT_PIECE_MAX];
    ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    if (count <= 0)
        return ++empty_reads < EMPTY_READS_MAX;
    empty_reads = 0;
    input_add(&input, bytes, (size_t)count, clock_now());
    return true;
}

/* An answer that came once the shell had the terminal again would be typed there. */
static void give_terminal_back(void)
{
    enum { BETWEEN_ANSWERS = 50 };
    while (!input.identified && clock_now() < answer_due && !signals_in_background()) {
        Event dropped;
        if (input_take(&input, input.last_arrival - 1, &dropped))
            continue;
        if (input.background != BACKGROUND_UNKNOWN)
            answer_due = sooner(answer_due, input.last_arrival + BETWEEN_ANSWERS);
        Woken woken = sleep_until(answer_due);
        if (woken == WOKEN_BY_NEWS)
            signals_take();
        else if (woken == WOKEN_BY_INPUT && !read_input())
            break;
    }
    answer_due = 0;
    modes_leave();
}

static Event quit(void)
{
    give_terminal_back();
    return (Event){.kind = EVENT_QUIT};
}

/* After Ctrl-Z, or after SIGSTOP, which gives no warning: the shell has had the terminal. */
static Event resume(void)
{
    if (!signals_await_foreground())
        return quit();
    modes_leave();
    modes_take();
    refresh(); /* after endwin(), this sets the modes and draws everything again */
    follow_size();
    return (Event){.kind = EVENT_RESUME};
}

static Event take_news(void)
{
    switch (signals_take()) {
    case SIGNALLED_QUIT:
        return quit();
    case SIGNALLED_SUSPEND:
        give_terminal_back();
        signals_suspend();
        return resume();
    case SIGNALLED_CONTINUED:
        return resume();
    case SIGNALLED_NONE:
        break;
    }
    follow_size();
    return (Event){.kind = EVENT_NONE};
}

static Event unless_redraw(Event event)
{
    if (event.kind != EVENT_KEY || event.key != KEY_REDRAW)
        return event;
    clearok(curscr, TRUE);
    return (Event){.kind = EVENT_NONE};
}

Event term_wait(Millis deadline)
{
    for (;;) {
        /* A stream of keys must not keep a signal waiting. */
        Woken woken = sleep_until(0);
        if (woken == WOKEN_BY_NEWS)
            return take_news();

        /* While bytes wait to be read, no time has passed for a sequence that they may complete. */
        Event event;
        if (input_take(&input, woken == WOKEN_BY_INPUT ? input.last_arrival - 1 : clock_now(),
                       &event))
            return unless_redraw(event);
        if (woken == WOKEN_BY_INPUT) {
            if (!read_input())
                return quit();
        } else if (clock_now() >= deadline) {
            return (Event){.kind = EVENT_NONE};
        } else {
            sleep_until(sooner(deadline, input_deadline(&input)));
        }
    }
}

/* Signals stay caught: a window that closes sends SIGHUP twice, and the game is yet to be saved. */
void term_close(void)
{
    give_terminal_back();
    if (screen)
        delscreen(screen);
    screen = NULL;
}

void term_wake(void)
{
    signals_wake();
}

void term_obey_signal(void)
{
    signals_obey();
}
