#include "challenge/course.h"

#include <pthread.h>
#include <stdlib.h>

#include "base/assets.h"
#include "base/bits.h"
#include "base/language.h"
#include "base/memory.h"
#include "challenge/challenge.h"
#include "coach/coach.h"
#include "notation/notation.h"

static struct {
    Lesson lessons[LESSONS_MAX];
    int lesson_count;
    Term terms[TERMS_MAX];
    int term_count;
    char *texts[GAMES_MAX + 1]; /* the files, into which all of those point */
} course;

/* ---- Reading it. The files are part of the program, so a fault in one is asserted. ---- */

typedef struct {
    const Game *game; /* NULL in the file of words for every game */
    Lesson *lesson;
    Page board; /* the variant, the start and the moves so far */
} CourseReader;

State page_state(const Game *game, const Page *page)
{
    return rules_after_line(game->rules, page->start, &page->moves);
}

static Setup take_options(const Game *game, Choices variant, char **head)
{
    Setup setup = setup_new(game);
    setup.variant = variant;
    setup_take_words(&setup, head);
    return setup;
}

static void read_lesson(CourseReader *reader, char *head, const char *title)
{
    assert(reader->game && course.lesson_count < LESSONS_MAX);
    const Game *game = reader->game;
    Lesson *lesson = reader->lesson = &course.lessons[course.lesson_count++];
    Phrase why;
    lesson->game = game;
    lesson->title = title;
    lesson->topic = topic_find(game, strsep(&head, " "), &why);
    lesson->variant = take_options(game, options_presets(game->rules->options), &head).variant;
    assert(lesson->topic);
}

static void read_board(CourseReader *reader, char **head)
{
    assert(reader->lesson);
    Setup setup = take_options(reader->game, reader->lesson->variant, head);
    const char *position = strsep(head, " ");
    Phrase why;
    reader->board = (Page){.variant = setup.variant};
    bool legal = notation_position(&setup, strcmp(position, "start") == 0 ? "" : position,
                                   &reader->board.start, &why);
    assert(legal);
    (void)legal;
}

/* A page marks what the coach sees in its last move, if that is what the page is about. */
static void read_moves(const Game *game, const char *text, bool has_claims, Page *page)
{
    while (text_skip(&text, ",")) {
        State state = page_state(game, page);
        Move move = game->rules->read_move(&state, &text);
        assert(rules_allow(game->rules, &state, move));
        Idea idea = game_idea(game, &state, move);
        if (page->kind == PAGE_IDEA)
            page->marked = idea.places;
        else if (page->kind == PAGE_SHOW && has_claims)
            page->marked = idea_marks(&idea);
        if (page->kind == PAGE_SHOW || page->kind == PAGE_WRONG)
            page->moves.at[page->moves.count++] = move;
        else
            page->move = move;
    }
}

/* A place is named by the move on it or, after a #, by its number. */
static void read_places(const Game *game, char *text, Page *page)
{
    page->marked = 0;
    while (text) {
        const char *place = strsep(&text, ",");
        page->marked |= bit(*place == '#' ? (int)strtol(place + 1, NULL, 10)
                                          : game->rules->read_move(&page->start, &place));
    }
}

static void read_page(CourseReader *reader, PageKind kind, char *head, const char *text)
{
    Lesson *lesson = reader->lesson;
    assert(lesson && lesson->page_count < LESSON_PAGES_MAX);
    Page *page = &lesson->pages[lesson->page_count++];
    const char *opponent = kind == PAGE_PLAY ? strsep(&head, " ") : "";
    if (kind == PAGE_PLAY)
        read_board(reader, &head);
    if (kind == PAGE_WRONG)
        reader->board.moves.count = 0;
    *page = reader->board;
    page->kind = kind;
    page->text = text;
    page->played = page->moves.count;
    page->move = MOVE_NONE;
    page->guided = strcmp(opponent, "guided") == 0;
    page->level = (Level)max(0, words_find(LEVEL_NAMES, LEVELS, opponent));
    while (head && *head && !strchr("=+", *head)) {
        char *word = strsep(&head, " ");
        if (*word == '@')
            read_places(lesson->game, word + 1, page);
        else
            read_moves(lesson->game, word, head != NULL, page);
    }
    page->claims = head ? head : "";
    page->draw_will_do = strstr(page->claims, "=draws") != NULL;
    reader->board.moves = page->moves;
    if (kind == PAGE_FIND)
        reader->board.moves.at[reader->board.moves.count++] = page->move;
}

/* A line is a keyword, its operands and, after a bar, a text. */
static void read_line(CourseReader *reader, char *line)
{
    static const char *const PAGE_WORDS[] = {[PAGE_IDEA] = "say",
                                             [PAGE_SHOW] = "show",
                                             [PAGE_FIND] = "find",
                                             [PAGE_WRONG] = "wrong",
                                             [PAGE_PLAY] = "play"};
    char *head = text_trim(strsep(&line, "|"));
    const char *text = line ? text_trim(line) : "";
    const char *keyword = strsep(&head, " ");
    int kind = words_find(PAGE_WORDS, COUNT(PAGE_WORDS), keyword);
    if (kind >= 0) {
        read_page(reader, (PageKind)kind, head, text);
    } else if (strcmp(keyword, "lesson") == 0) {
        read_lesson(reader, head, text);
    } else if (strcmp(keyword, "board") == 0) {
        read_board(reader, &head);
    } else {
        assert(strcmp(keyword, "word") == 0 && course.term_count < TERMS_MAX);
        course.terms[course.term_count++] = (Term){text, reader->lesson};
    }
}

static void read_course(void)
{
    for (int i = 0; i <= catalog_count(); i++) {
        CourseReader reader = {.game = i < catalog_count() ? catalog_game(i) : NULL};
        const Asset *asset = asset_find("lessons", reader.game ? reader.game->id : "words");
        if (!asset)
            continue;
        char *rest = course.texts[i] = allocated(strndup((const char *)asset->bytes, asset->size));
        for (char *line; (line = strsep(&rest, "\n"));) {
            if (*line && *line != '#')
                read_line(&reader, line);
        }
    }
}

/* ---- Lessons ---- */

int course_count(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_course);
    return course.lesson_count;
}

const Lesson *course_lesson(int index)
{
    return index >= 0 && index < course_count() ? &course.lessons[index] : NULL;
}

int course_index(const Lesson *lesson)
{
    return (int)(lesson - course.lessons);
}

const Lesson *lesson_find(const Game *game, const char *topic, Phrase *why)
{
    Phrase list = {""};
    for (int i = 0; i < course_count(); i++) {
        const Lesson *lesson = &course.lessons[i];
        if ((!game || lesson->game == game) && words_match(lesson->topic->id, topic))
            return lesson;
        if (i == 0 || lesson->game != lesson[-1].game)
            phrase_add(&list, "%s%s: %s", i > 0 ? "; " : "", lesson->game->id, lesson->topic->id);
        else
            phrase_add(&list, ", %s", lesson->topic->id);
    }
    if (game)
        topic_find(game, topic, why);
    else
        refuse(why, tr("there is no topic \"%s\"; the topics are, in %s"), printable(topic).text,
               list.text);
    return NULL;
}

const Lesson *lesson_for(const Game *game, const Choices *variant, const Motif *motif)
{
    /* A lesson's own motif counts for most, and then its rule set, which is the first option. */
    const Lesson *best = NULL;
    int best_fit = 0;
    for (int i = 0; i < course_count() && motif; i++) {
        const Lesson *lesson = &course.lessons[i];
        for (int k = 0; k < TOPIC_MOTIFS_MAX && lesson->game == game; k++) {
            int fit = (k == 0 ? 3 : 1) + (lesson->variant.at[0] == variant->at[0] ? 1 : 0);
            const Motif *taught = lesson->topic->motifs[k];
            if (taught && strcmp(taught->id, motif->id) == 0 && fit > best_fit) {
                best = lesson;
                best_fit = fit;
            }
        }
    }
    return best;
}

const Lesson *lesson_for_mistake(const Play *play, const Finding findings[], int ply)
{
    if (!review_can_judge(play, findings, ply) ||
        review_judge(play, findings, ply).quality <= QUALITY_GOOD)
        return NULL;
    return lesson_for(play->setup.game, &play->setup.variant,
                      coach_idea(play, findings, ply).motif);
}

Phrase lesson_arguments(const Lesson *lesson)
{
    OptionTable options = lesson->game->rules->options;
    Choices presets = options_presets(options);
    Phrase words = phrase("%s", lesson->game->id);
    for (int i = 0; i < options.count; i++) {
        if (lesson->variant.at[i] != presets.at[i])
            phrase_add(&words, " --%s %s", options.at[i].key,
                       options_name(options, i, &lesson->variant));
    }
    return words;
}

/* ---- The glossary ---- */

Phrase term_name(const Term *term)
{
    const char *text = tr(term->text);
    return phrase("%.*s", (int)strcspn(text, ",:"), text);
}

const char *term_meaning(const Term *term)
{
    const char *meaning = strchr(tr(term->text), ':') + 1;
    text_skip(&meaning, " ");
    return meaning;
}

/* Any of its forms will do, with any ending. */
static bool is_used(const Term *term, const char *text)
{
    const char *translated = tr(term->text);
    Phrase forms = phrase("%.*s", (int)strcspn(translated, ":"), translated);
    for (char *rest = forms.text; rest;) {
        const char *form = text_trim(strsep(&rest, ","));
        for (const char *at = text; *at; at++) {
            if ((at == text || at[-1] == ' ') && words_after(at, form))
                return true;
        }
    }
    return false;
}

TermList glossary_of(const Game *game, const char *text)
{
    TermList list = {0};
    course_count();
    for (int pass = 0; pass < 2; pass++) {
        list.used = list.count;
        for (int i = 0; i < course.term_count; i++) {
            const Term *term = &course.terms[i];
            bool belongs = !game || !term->lesson || term->lesson->game == game;
            if (belongs && is_used(term, text) == (pass == 0))
                list.at[list.count++] = term;
        }
    }
    return list;
}
