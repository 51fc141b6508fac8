#include "term/term.h"

#include <curses.h>
#include <langinfo.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <wchar.h>

#include "input.h"
#include "signals.h"

static SCREEN *screen;
static int news_pipe;
static Display display;

/* NULL if the terminal lacks it. */
static const char *capability(const char *name)
{
    Phrase writable = phrase("%s", name); /* some builds of curses declare no const */
    return tigetstr(writable.text);
}

static Charset find_charset(void)
{
    /* Some East Asian locales make lines and blocks two columns wide. */
    if (strcmp(nl_langinfo(CODESET), "UTF-8") != 0 || wcwidth(L'─') != 1 || wcwidth(L'●') != 1)
        return CHARSET_ASCII;
    return strncmp(termname(), "linux", strlen("linux")) == 0 ? CHARSET_CONSOLE : CHARSET_UNICODE;
}

static int start_colours(void)
{
    const char *refused = getenv("NO_COLOR");
    if ((refused && *refused) || !has_colors() || start_color() == ERR ||
        use_default_colors() == ERR)
        return 0;
    /* A direct-colour terminal takes a number above 7 for red, green and blue. */
    return COLORS > 256 ? 8 : COLORS;
}

/* What endwin() would send, without the delays that terminfo writes as $<5>. */
static const char *restoration(bool mouse)
{
    static const char *const NAMES[] = {"sgr0", "op", "cnorm", "rmkx", "rmcup"};
    static Phrase text;
    text = phrase("%s", mouse ? "\033[?1006l\033[?1000l" : "");
    for (int i = 0; i < COUNT(NAMES); i++) {
        const char *sequence = capability(NAMES[i]);
        if (sequence)
            phrase_add(&text, "%.*s", (int)strcspn(sequence, "$"), sequence);
    }
    return text.text;
}

bool term_open(void)
{
    /* Exported, these would pin the size. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    news_pipe = signals_catch();
    if (news_pipe < 0)
        return false;
    screen = newterm(NULL, stdout, stdin);
    if (!screen || !capability("cup")) {
        term_close();
        return false;
    }
    display = (Display){.charset = find_charset(), .colours = start_colours()};
    signals_on_crash(restoration(input_open()));
    return true;
}

void term_close(void)
{
    if (screen) {
        endwin();
        delscreen(screen);
    }
    screen = NULL;
    signals_on_crash(NULL);
    signals_release();
}

Display term_display(void)
{
    display.size = (Size){COLS, LINES};
    return display;
}

static void follow_size(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && is_term_resized(size.ws_row, size.ws_col))
        resizeterm(size.ws_row, size.ws_col);
}

static Event take_news(void)
{
    Event event = {.kind = signals_take()};
    follow_size();
    return event;
}

Event term_wait(Millis deadline)
{
    enum { KEYS, NEWS, SOURCES };
    struct pollfd sources[SOURCES] = {{STDIN_FILENO, POLLIN, 0}, {news_pipe, POLLIN, 0}};
    Event event = {.kind = EVENT_NONE};

    /* curses buffers input, so it is asked before any sleep; but a stream of keys must not keep a
     * signal waiting. */
    if (poll(&sources[NEWS], 1, 0) > 0)
        return take_news();
    if (input_read(&event))
        return event;
    Millis wait = sooner(deadline - clock_now(), INT32_MAX);
    poll(sources, SOURCES, deadline == NEVER ? -1 : wait < 0 ? 0 : (int)wait);

    /* After a hang-up, curses reports "no key" for ever. */
    if (sources[KEYS].revents & (POLLHUP | POLLERR | POLLNVAL))
        return (Event){.kind = EVENT_QUIT};
    return sources[KEYS].revents && input_read(&event) ? event : take_news();
}
