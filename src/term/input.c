#include "input.h"

#include <curses.h>
#include <stdlib.h>

enum { ESCAPE = 27, DELETE = 127, SEQUENCE_DELAY = 25 };

static void define_sequence(char introducer, char final, int key)
{
    const char sequence[] = {ESCAPE, introducer, final, '\0'};
    define_key(sequence, 0);
    define_key(sequence, key);
}

bool input_open(void)
{
    cbreak();
    noecho();
    nonl();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    set_escdelay(SEQUENCE_DELAY);

    /* terminfo lists one of the two forms that arrows take, and no digits of the number pad. */
    static const int ARROWS[] = {KEY_UP, KEY_DOWN, KEY_RIGHT, KEY_LEFT};
    for (int i = 0; i < COUNT(ARROWS); i++) {
        define_sequence('[', (char)('A' + i), ARROWS[i]);
        define_sequence('O', (char)('A' + i), ARROWS[i]);
    }
    for (int digit = 0; digit <= 9; digit++)
        define_sequence('O', (char)('p' + digit), '0' + digit);

    /* curses turns the reports on and off, but they are read here: getmouse() keeps only the last
     * eight of a burst, and gives them newest first. */
    setenv("NCURSES_GPM_TERMS", "", 1); /* the console's mouse daemon sends no such reports */
    bool mouse = mousemask(BUTTON1_PRESSED, NULL) != 0;
    keyok(KEY_MOUSE, FALSE);
    return mouse;
}

/* `button`, `x` and `y` as in "XTerm Control Sequences". */
static Event mouse_event(long button, long x, long y)
{
    enum { MODIFIERS = 4 | 8 | 16, LEFT = 0, WHEEL_UP = 64, WHEEL_DOWN = 65 };
    button &= ~MODIFIERS;
    if (button == WHEEL_UP || button == WHEEL_DOWN)
        return (Event){.kind = EVENT_WHEEL, .key = button == WHEEL_UP ? K_UP : K_DOWN};
    if (button != LEFT || x < 1 || y < 1 || x > INT16_MAX || y > INT16_MAX)
        return (Event){.kind = EVENT_NONE};
    return (Event){.kind = EVENT_CLICK, .at = {(int)x - 1, (int)y - 1}};
}

/* What follows ESC [ : a mouse report in either encoding, or a key that must not pass for Esc. */
static Event read_sequence(void)
{
    char parameters[32] = "";
    size_t length = 0;
    int final = getch();
    for (; final >= ' ' && final < '@' && length < sizeof parameters - 1; final = getch())
        parameters[length++] = (char) final;
    if (final == 'M' && length == 0) {
        int button = getch() - ' ';
        int x = getch() - ' ';
        return mouse_event(button, x, getch() - ' ');
    }
    if (parameters[0] != '<')
        return (Event){.kind = EVENT_KEY, .key = K_OTHER};
    long numbers[3] = {0};
    char *rest = parameters;
    for (int i = 0; i < COUNT(numbers) && *rest; i++)
        numbers[i] = strtol(rest + 1, &rest, 10);
    return final == 'M' ? mouse_event(numbers[0], numbers[1], numbers[2]) : (Event){0};
}

static Event read_escape(void)
{
    Event event = {.kind = EVENT_KEY, .key = K_ESCAPE};
    int next = getch();
    timeout(SEQUENCE_DELAY);
    if (next == '[')
        event = read_sequence();
    else if (next == 'O' && getch() != ERR)
        event.key = K_OTHER;
    else if (next != ERR)
        ungetch(next);
    nodelay(stdscr, TRUE);
    return event;
}

static Key key_of(wint_t code, bool function)
{
    static const struct {
        wint_t code;
        bool function;
        Key key;
    } KEYS[] = {
        {KEY_UP, true, K_UP},         {KEY_DOWN, true, K_DOWN},
        {KEY_LEFT, true, K_LEFT},     {KEY_RIGHT, true, K_RIGHT},
        {KEY_PPAGE, true, K_PAGE_UP}, {KEY_NPAGE, true, K_PAGE_DOWN},
        {KEY_HOME, true, K_HOME},     {KEY_END, true, K_END},
        {KEY_BTAB, true, K_BACK_TAB}, {KEY_F(1), true, K_F1},
        {KEY_ENTER, true, K_ENTER},   {KEY_BACKSPACE, true, K_BACKSPACE},
        {'\r', false, K_ENTER},       {'\n', false, K_ENTER},
        {'\b', false, K_BACKSPACE},   {DELETE, false, K_BACKSPACE},
        {'\t', false, K_TAB},
    };
    for (int i = 0; i < COUNT(KEYS); i++) {
        if (KEYS[i].code == code && KEYS[i].function == function)
            return KEYS[i].key;
    }
    return function || code < ' ' ? K_OTHER : (Key)code;
}

bool input_read(Event *event)
{
    enum { CONTROL_L = 12 };
    wint_t code = 0;
    int kind = get_wch(&code);
    bool function = kind == KEY_CODE_YES;
    if (kind == ERR)
        return false;
    if (function ? code == KEY_RESIZE : code == CONTROL_L) {
        clearok(curscr, TRUE);
        *event = (Event){.kind = EVENT_NONE};
    } else if (!function && code == ESCAPE) {
        *event = read_escape();
    } else {
        *event = (Event){.kind = EVENT_KEY, .key = key_of(code, function)};
    }
    return true;
}
