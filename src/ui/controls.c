#include "controls.h"

#include <assert.h>

#include "base/language.h"
#include "render/canvas.h"

static Key key_named(const char *name)
{
    static const struct {
        const char *name;
        Key key;
    } NAMED[] = {{"Space", ' '}, {"Enter", K_ENTER},         {"Esc", K_ESCAPE},
                 {"Tab", K_TAB}, {"Backspace", K_BACKSPACE}, {"Home", K_HOME},
                 {"End", K_END}, {"PgUp", K_PAGE_UP},        {"PgDn", K_PAGE_DOWN}};
    for (int i = 0; i < COUNT(NAMED); i++) {
        if (strcmp(name, NAMED[i].name) == 0)
            return NAMED[i].key;
    }
    assert(strlen(name) == 1);
    return (Key)name[0];
}

static const Control *find(const Controls *controls, Key key)
{
    for (int i = 0; i < controls->count; i++) {
        const Control *control = &controls->at[i];
        if (control->key == key && (control->act || control->action != ACTION_NONE))
            return control;
    }
    return NULL;
}

/* Of two uses for a key, the first that is on offer has it. */
static void add(Controls *controls, const Screen *screen, Control control, Offer offer)
{
    bool text = control.key < K_UP && screen_typing(screen);
    if (offer == OFFER_NONE || text || screen_claims(screen, control.key) ||
        find(controls, control.key))
        return;
    if (offer != OFFER_FOOTER)
        control.note.brief = NULL;
    assert(controls->count < CONTROLS_MAX);
    controls->at[controls->count++] = control;
}

static void add_bindings(Controls *controls, const Screen *screen, const Binding *binding)
{
    for (; binding && binding->key; binding++)
        add(controls, screen, (Control){binding->key, binding->note, .act = binding->act},
            binding->offer ? binding->offer(screen) : OFFER_FOOTER);
}

static void add_action(Controls *controls, const Screen *screen, const ActionRow *row)
{
    const Host *host = screen->type->host(screen);
    Phrase why;
    if (row->suits && !row->suits(host_play(host)->setup.game, &why))
        return;
    for (int i = 0; i < ACTION_NAMES_MAX && row->keys[i]; i++) {
        const char *name = row->keys[i];
        if (row->spare_key && screen_claims(screen, key_named(name)))
            name = row->spare_key;
        KeyNote note = i == 0 ? (KeyNote){name, row->brief, row->help} : (KeyNote){.keys = name};
        add(controls, screen, (Control){key_named(name), note, .action = row->kind},
            row->offer ? row->offer(host) : OFFER_FOOTER);
    }
}

void controls_add_notes(Controls *controls, const KeyNote *notes)
{
    for (; notes && notes->keys; notes++) {
        assert(controls->count < CONTROLS_MAX);
        controls->at[controls->count++] =
            (Control){.key = strcmp(notes->keys, "Enter") == 0 ? K_ENTER : K_NONE, .note = *notes};
    }
}

Controls controls_of(const Screen *screen)
{
    const ScreenType *type = screen->type;
    Controls controls = {0};
    controls_add_notes(&controls, type->notes_now ? type->notes_now(screen) : type->notes);
    add_bindings(&controls, screen, type->bindings);
    add_bindings(&controls, screen, type->shared_bindings);
    ActionList actions = type->host ? host_actions(type->host(screen)) : (ActionList){0};
    for (int i = 0; i < actions.keyed; i++)
        add_action(&controls, screen, actions.at[i]);
    controls.own = controls.count;
    add_bindings(&controls, screen, screen->common_bindings);
    return controls;
}

bool controls_obey(Screen *screen, Key key)
{
    Controls controls = controls_of(screen);
    const Control *control = find(&controls, key);
    if (control && control->act)
        control->act(screen);
    else if (control)
        screen->type->obey(screen, control->action);
    return control != NULL;
}

static int footer_width(const Canvas *canvas, const Controls *controls, int gap)
{
    int width = -gap;
    for (int i = 0; i < controls->count; i++) {
        const KeyNote *note = &controls->at[i].note;
        if (note->brief)
            width +=
                text_width(canvas, tr(note->keys)) + 1 + text_width(canvas, tr(note->brief)) + gap;
    }
    return width;
}

/* A screen's later keys give way first, then Esc, then its first few. What does not fit is still in
 * the help, where it can be clicked too. */
static void shorten(const Canvas *canvas, Controls *controls, int width)
{
    enum { FIRST_FEW = 3, OWN_MAX = 4 };
    for (;;) {
        KeyNote *last = NULL;
        KeyNote *escape = NULL;
        int own = 0;
        for (int i = 0; i < controls->count; i++) {
            Control *control = &controls->at[i];
            if (control->note.brief && control->key == K_ESCAPE) {
                escape = &control->note;
            } else if (control->note.brief && i < controls->own) {
                last = &control->note;
                own++;
            }
        }
        if (own <= OWN_MAX && footer_width(canvas, controls, 2) <= width)
            return;
        KeyNote *dropped = escape && own <= FIRST_FEW ? escape : last;
        if (!dropped)
            return;
        dropped->brief = NULL;
    }
}

void controls_draw_footer(const Screen *screen, Canvas *canvas)
{
    Controls controls = controls_of(screen);
    Rect row = {1, canvas->size.height - 1, canvas->size.width - 2, 1};
    shorten(canvas, &controls, row.width);
    int gap = footer_width(canvas, &controls, 3) <= row.width ? 3 : 2;

    /* The keys that work everywhere go to the right, so the eye finds the screen's own. */
    int spare = max(0, row.width - footer_width(canvas, &controls, gap));
    for (int i = 0; i < controls.count; i++) {
        const Control *control = &controls.at[i];
        if (!control->note.brief)
            continue;
        if (i >= controls.own || control->key == K_ESCAPE) {
            row = rect_beyond(row, spare);
            spare = 0;
        }
        Rect item = write_line(canvas, row, ALIGN_LEFT, ROLE_ACCENT, tr(control->note.keys));
        item.width += 1 + write_line(canvas, rect_beyond(row, item.width + 1), ALIGN_LEFT,
                                     ROLE_FAINT, tr(control->note.brief))
                              .width;
        if (control->key != K_NONE)
            canvas_target(canvas, item, TARGET_KEY, (int)control->key);
        row = rect_beyond(row, item.width + gap);
    }
}

enum { KEY_WIDTH = 7, COLUMN_GAP = 2, COLUMN_WIDTH_MIN = 37 };

int controls_draw_list(Canvas *canvas, Rect rect, const Controls *controls, TargetKind kind,
                       int base)
{
    Controls listed = {0};
    for (int i = 0; i < controls->count; i++) {
        if (controls->at[i].note.help)
            listed.at[listed.count++] = controls->at[i];
    }
    int columns = rect.width >= 2 * COLUMN_WIDTH_MIN ? 2 : 1;
    int per_column = (listed.count + columns - 1) / columns;
    int pitch = (rect.width + COLUMN_GAP) / columns;
    int height = 0;
    for (int i = 0, y = 0; i < listed.count; i++) {
        const Control *control = &listed.at[i];
        if (i % per_column == 0)
            y = 0;
        Rect entry = {rect.x + i / per_column * pitch, rect.y + y, pitch - COLUMN_GAP,
                      max(0, rect.height - y)};
        int rows = text_height(canvas, entry.width - KEY_WIDTH, tr(control->note.help));
        entry.height = rows <= entry.height ? rows : 0; /* whole, or not at all */
        write_wrapped(canvas, rect_beyond(entry, KEY_WIDTH), ALIGN_LEFT, ROLE_TEXT,
                      tr(control->note.help));
        if (entry.height > 0)
            write_line(canvas, entry, ALIGN_LEFT, ROLE_ACCENT, tr(control->note.keys));
        if (control->key != K_NONE)
            canvas_target(canvas, entry, kind, base + (int)control->key);
        y += rows;
        height = max(height, y);
    }
    return height;
}
