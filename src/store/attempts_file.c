/* The file of attempts: reading it, adding to it, and renaming a person in it. */
#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "attempt_lines.h"
#include "base/assets.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/reader.h"
#include "store/backlog.h"
#include "store/people.h"

/* ---- Reading the file ---- */

static void take_line(Attempts *attempts, const AttemptLine *line)
{
    switch (line->kind) {
    case ATTEMPT_LINE_CHALLENGE:
    case ATTEMPT_LINE_EFFORT:
        attempts_take(attempts, &line->attempt);
        break;
    case ATTEMPT_LINE_SEARCHED:
        attempts->searched = grow(attempts->searched, &attempts->searched_capacity,
                                  attempts->searched_count + 1, sizeof line->search);
        attempts->searched[attempts->searched_count++] = line->search;
        break;
    case ATTEMPT_LINE_LESSON:
        attempts->lessons = grow(attempts->lessons, &attempts->lesson_capacity,
                                 attempts->lesson_count + 1, sizeof line->progress);
        attempts->lessons[attempts->lesson_count++] = line->progress;
        attempts_note_worker(attempts, line->progress.name);
        break;
    case ATTEMPT_LINE_TOLD:
        attempts->unreadable = 0;
        break;
    }
}

static Path attempts_path(const Folders *folders)
{
    return path_join(folders->data.text, "challenges");
}

void attempts_read(Attempts *attempts, FILE *file)
{
    Reader reader = {.file = file};
    for (char *text; (text = reader_next(&reader));) {
        AttemptLine line;
        if (attempt_line_read(text, attempts, &line))
            take_line(attempts, &line);
        else if (attempts->unreadable++ == 0)
            attempts->first_unreadable = reader.number;
    }
    reader_free(&reader);
}

static void read_text(Attempts *attempts, const char *text, size_t size)
{
    FILE *file = bytes_open(text, size);
    attempts_read(attempts, file);
    fclose(file);
}

/* The lock keeps out a line that is only half written. If it cannot be had, reading is still better
 * than showing nothing. */
static void read_news(Attempts *attempts, const Folders *folders, int descriptor)
{
    Lock lock;
    folders_lock(folders, &lock);
    FILE *file = allocated(fdopen(descriptor, "r"));
    fseeko(file, attempts->bytes_read, SEEK_SET);
    attempts_read(attempts, file);
    attempts->bytes_read = ftello(file);
    fclose(file);
    folders_unlock(lock);
}

void attempts_catch_up(Attempts *attempts, const Folders *folders)
{
    if (!folders)
        return;
    int descriptor = file_open_plain(attempts_path(folders).text, O_RDONLY);
    struct stat status = {0};
    if (descriptor >= 0)
        fstat(descriptor, &status);
    if (status.st_ino != attempts->file || status.st_size < attempts->bytes_read)
        attempts_free(attempts); /* the file has been replaced */
    bool is_empty = attempts->count == 0 && attempts->lesson_count == 0;
    attempts->file = status.st_ino;
    if (descriptor >= 0)
        read_news(attempts, folders, descriptor);
    const char *waiting = folders->backlog ? folders->backlog->attempts : NULL;
    if (waiting && is_empty)
        read_text(attempts, waiting, strlen(waiting));
}

Attempts attempts_load(const Folders *folders)
{
    Attempts attempts = {0};
    attempts_catch_up(&attempts, folders);
    return attempts;
}

/* ---- Adding to it ---- */

static bool append(const Folders *folders, const char *lines, Phrase *why)
{
    Path path = attempts_path(folders);
    Lock lock;
    bool is_new = access(path.text, F_OK) != 0;
    bool added =
        (folders_lock(folders, &lock) && folder_make(folders->data.text) &&
         file_append_lines(path.text, lines) && (!is_new || folder_sync(folders->data.text))) ||
        save_failure(why, path.text);
    folders_unlock(lock);
    return added;
}

static bool append_in_turn(const Folders *folders, const char *lines, Phrase *why)
{
    char **waiting = folders->backlog ? &folders->backlog->attempts : NULL;
    return backlog_write_lines(folders, waiting, lines, append, why);
}

bool attempts_retry(const Folders *folders, Phrase *why)
{
    return append_in_turn(folders, "", why);
}

static bool add_lines(Attempts *attempts, const Folders *folders, const AttemptLine lines[],
                      int count, Phrase *why)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = memory_open(&text, &size);
    for (int i = 0; i < count; i++) {
        take_line(attempts, &lines[i]);
        attempt_line_write(out, &lines[i]);
    }
    memory_close(out);
    bool added = !folders || append_in_turn(folders, text, why);
    free(text);
    return added;
}

bool attempts_keep(Attempts *attempts, const Folders *folders, const Attempt *attempt, Phrase *why)
{
    const AttemptLine lines[] = {{ATTEMPT_LINE_CHALLENGE, .attempt = *attempt},
                                 {ATTEMPT_LINE_EFFORT, .attempt = *attempt}};
    attempts_catch_up(attempts, folders); /* what other copies did comes first, as in the file */
    int first = attempts_find(attempts, lines[0].attempt.id) ? 1 : 0;
    bool kept = add_lines(attempts, folders, lines + first, COUNT(lines) - first, why);
    attempts_catch_up(attempts, folders); /* the file may be new */
    return kept;
}

void attempts_note_search(Attempts *attempts, const Folders *folders, uint64_t search)
{
    Phrase why; /* a failure only costs another search */
    add_lines(attempts, folders, &(AttemptLine){ATTEMPT_LINE_SEARCHED, .search = search}, 1, &why);
}

bool attempts_note_lesson(Attempts *attempts, const Folders *folders, const char *name,
                          const char *lesson, int stars, Phrase *why)
{
    assert(*lesson && strlen(lesson) < LESSON_KEY_SIZE && !strpbrk(lesson, " \t") && stars >= 0);
    AttemptLine line = {ATTEMPT_LINE_LESSON, .progress.stars = stars};
    text_copy_printable(line.progress.lesson, LESSON_KEY_SIZE, lesson);
    text_copy_printable(line.progress.name, NAME_SIZE, name);
    return add_lines(attempts, folders, &line, 1, why);
}

Phrase attempts_take_damage(Attempts *attempts, const Folders *folders)
{
    int lines = attempts->unreadable;
    int first = attempts->first_unreadable;
    if (lines == 0)
        return (Phrase){""};
    Phrase why; /* after a failure it is told again, and that is all */
    Folders without_backlog = folders ? *folders : (Folders){0};
    without_backlog.backlog = NULL;
    add_lines(attempts, folders ? &without_backlog : NULL,
              &(AttemptLine){.kind = ATTEMPT_LINE_TOLD}, 1, &why);
    Phrase news =
        phrase(tr_n("%d line of the challenges' file cannot be read, and is left out.",
                    "%d lines of the challenges' file cannot be read, and are left out.", lines),
               lines);
    if (folders)
        phrase_add(&news, " (%s:%d)", printable(attempts_path(folders).text).text, first);
    return news;
}

/* ---- Renaming a person ---- */

/* False if the line is not that person's, or cannot be read. */
static bool read_line_of(const char *name, const char *text, size_t size, const Attempts *known,
                         AttemptLine *line)
{
    char *clean = reader_clean_line(text, size);
    bool is_read = clean && attempt_line_read(clean, known, line);
    free(clean);
    if (!is_read || line->kind == ATTEMPT_LINE_SEARCHED || line->kind == ATTEMPT_LINE_TOLD)
        return false;
    return people_same(line->kind == ATTEMPT_LINE_LESSON ? line->progress.name : line->attempt.name,
                       name);
}

/* Everybody else's lines stay as they are, and so do comments and damaged ones. */
static void write_renamed(FILE *out, const char *text, size_t size, const char *name,
                          const char *new_name)
{
    Attempts known = {0};
    read_text(&known, text, size);
    for (const char *end = text + size; text < end;) {
        size_t length = strcspn(text, "\r\n");
        AttemptLine line;
        bool is_theirs = read_line_of(name, text, length, &known, &line);
        if (text + length < end)
            length += strncmp(text + length, "\r\n", 2) == 0 ? 2 : 1;
        if (!is_theirs) {
            fwrite(text, 1, length, out);
        } else if (new_name) {
            text_copy_printable(line.attempt.name, NAME_SIZE, new_name);
            text_copy_printable(line.progress.name, NAME_SIZE, new_name);
            attempt_line_write(out, &line);
        }
        text += length;
    }
    attempts_free(&known);
}

bool attempts_rename(const Folders *folders, const char *name, const char *new_name, Phrase *why)
{
    Path path = attempts_path(folders);
    size_t size = 0;
    char *text = file_read_plain(path.text, SIZE_MAX / 2, &size);
    if (!text)
        return errno == ENOENT || save_failure(why, path.text);
    char *renamed = NULL;
    size_t renamed_size = 0;
    FILE *out = memory_open(&renamed, &renamed_size);
    write_renamed(out, text, size, name, new_name);
    memory_close(out);
    bool written = file_revise(path.text, renamed, renamed_size) || save_failure(why, path.text);
    free(text);
    free(renamed);
    return written;
}
