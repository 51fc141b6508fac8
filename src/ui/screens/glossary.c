/* The glossary: what the coach's words mean, and the lesson that teaches each. */
#include <stdlib.h>

#include "../widgets/frame.h"
#include "../widgets/widgets.h"
#include "base/memory.h"
#include "screens.h"

enum { ROWS_A_PAGE = 8 };

typedef struct {
    Screen screen;
    TermList terms;
    int selected, first;
} Glossary;

static void open_term(Glossary *glossary)
{
    const Lesson *lesson = glossary->terms.at[glossary->selected]->lesson;
    if (lesson)
        lesson_open(screen_app(glossary), lesson, NULL);
}

static void key(void *self, Key pressed)
{
    Glossary *glossary = self;
    if (key_accepts(pressed))
        open_term(glossary);
    else
        list_steer(&glossary->selected, glossary->terms.count, ROWS_A_PAGE, pressed);
}

static void click(void *self, Target target)
{
    if (target.kind == TARGET_ITEM)
        ((Glossary *)self)->selected = target.value;
}

static void draw(void *self, Canvas *canvas)
{
    enum { NAMES_WIDTH = 24, WIDTH_MAX = 76, HEIGHT_MAX = 22 };
    Glossary *glossary = self;
    const TermList *terms = &glossary->terms;
    Frame frame = frame_open(screen_app(self), canvas, tr("Words"), "");
    Rect page = rect_centre(
        frame.body, (Size){min(frame.body.width, WIDTH_MAX), min(frame.body.height, HEIGHT_MAX)});
    Rect list = panel_draw(canvas, (Rect){page.x, page.y, NAMES_WIDTH, page.height}, "", "");
    glossary->first = list_scroll(glossary->first, glossary->selected, terms->count, list.height);
    for (int i = glossary->first; i < min(terms->count, glossary->first + list.height); i++) {
        Rect row = rect_row(list, i - glossary->first);
        list_draw_row(canvas, rect_inset(row, -1, 0), term_name(terms->at[i]).text,
                      i == glossary->selected, i);
        if (i < terms->used)
            write_line(canvas, row, ALIGN_RIGHT,
                       i == glossary->selected ? ROLE_SELECTED : ROLE_GOOD, "✓");
    }
    list_draw_more(canvas, rect_inset(list, -2, 0), glossary->first, terms->count, K_PAGE_UP,
                   K_PAGE_DOWN);

    const Term *term = terms->at[glossary->selected];
    Rect meaning = panel_draw(canvas, rect_beyond(page, NAMES_WIDTH), term_name(term).text, "");
    write_wrapped(canvas, meaning, ALIGN_LEFT, ROLE_TEXT, term_meaning(term));
    Phrase lesson =
        term->lesson ? phrase(tr("Its lesson: %s"), tr(term->lesson->title)) : (Phrase){""};
    frame_say(
        &frame, message(ROLE_TEXT, lesson.text),
        message(ROLE_FAINT, terms->used > 0 ? tr("✓ marks the words that you were reading.") : ""));
}

static const KeyNote *notes(const void *self)
{
    static const KeyNote NOTES[] = {
        {"Enter", N_("learn"), N_("begin the lesson")}, {"↑↓", N_("choose"), NULL}, {0}};
    const Glossary *glossary = self;
    return glossary->terms.at[glossary->selected]->lesson ? NOTES : NOTES + 1;
}

static const Binding BINDINGS[] = {{'/', {"/", NULL, NULL}, screen_close, NULL}, {0}};

static const ScreenType GLOSSARY = {
    .size = sizeof(Glossary),
    .draw = draw,
    .bindings = BINDINGS,
    .key = key,
    .notes_now = notes,
    .click = click,
    .is_aside = true,
    .scrolls = true,
};

/* What was on the screen, less its title and its keys, in words with a space between. */
static char *text_of(const Canvas *canvas)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = memory_open(&text, &size);
    bool in_word = false;
    for (int i = canvas->size.width; i < canvas->size.width * (canvas->size.height - 1); i++) {
        uint32_t glyph = canvas->cells[i].glyph;
        bool is_letter =
            glyph >= 'A' && glyph < 0x2C6; /* frames and signs come after the letters */
        if (is_letter || in_word)
            fputs(is_letter ? utf8_of(glyph).text : " ", out);
        in_word = is_letter;
    }
    memory_close(out);
    return text;
}

void glossary_open(Screen *from)
{
    char *text = text_of(&from->app->canvas);
    TermList terms = glossary_of(from->type->game ? from->type->game(from) : NULL, text);
    free(text);
    ((Glossary *)app_push(from->app, &GLOSSARY))->terms = terms;
}
