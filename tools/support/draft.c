#include "draft.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>

#include "base/memory.h"

enum { SAVE_EVERY = 30000, FILE_MAX = 1 << 30 };

static _Noreturn void fail(const BookDraft *draft, const char *cause)
{
    fprintf(stderr, "%s: %s\n", draft->path.text, cause);
    exit(EXIT_FAILURE);
}

static size_t offset_of(const BookDraft *draft, size_t index)
{
    return BOOK_HEADER_SIZE + index * book_record_size(&draft->book);
}

static void make_room(BookDraft *draft, size_t count)
{
    draft->bytes = grow(draft->bytes, &draft->capacity, offset_of(draft, count), 1);
    draft->book.records = draft->bytes + BOOK_HEADER_SIZE;
}

void draft_open(BookDraft *draft, Path path, int key_size, ValueScale scale)
{
    *draft = (BookDraft){
        .book = {.key_size = key_size, .scale = scale}, .path = path, .saved_at = clock_now()};
    draft->bytes = (unsigned char *)file_read(path.text, FILE_MAX, &draft->capacity);
    if (draft->bytes) {
        if (!book_open(&draft->book, draft->bytes, draft->capacity) ||
            draft->book.key_size != key_size || draft->book.scale != scale)
            fail(draft, "not a book of this kind");
    } else if (errno == ENOENT) {
        make_room(draft, 0);
        book_encode_header(&draft->book, draft->bytes);
    } else {
        fail(draft, strerror(errno));
    }
}

static void save(BookDraft *draft)
{
    if (!file_replace(draft->path.text, draft->bytes, offset_of(draft, draft->book.count)))
        fail(draft, strerror(errno));
    draft->saved_at = clock_now();
}

static void open_gap(BookDraft *draft, size_t index)
{
    size_t later = draft->book.count - index;
    make_room(draft, ++draft->book.count);
    memmove(draft->bytes + offset_of(draft, index + 1), draft->bytes + offset_of(draft, index),
            later * book_record_size(&draft->book));
}

void draft_put(BookDraft *draft, BookEntry entry)
{
    size_t index = book_place(&draft->book, entry.key);
    BookEntry old;
    if (!book_find(&draft->book, entry.key, &old))
        open_gap(draft, index);
    book_encode_entry(&draft->book, entry, draft->bytes + offset_of(draft, index));
    if (clock_now() - draft->saved_at >= SAVE_EVERY)
        save(draft);
}

void draft_close(BookDraft *draft)
{
    save(draft);
    free(draft->bytes);
    *draft = (BookDraft){0};
}

static atomic_bool stopped;

static void on_stop(int number)
{
    (void)number;
    stopped = true;
}

const atomic_bool *stop_on_signal(void)
{
    signal(SIGINT, on_stop);
    signal(SIGTERM, on_stop);
    return &stopped;
}
