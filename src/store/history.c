#include "store/history.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/bits.h"
#include "base/memory.h"
#include "history_entry.h"
#include "store/saves.h"

#define EXTENSION ".papan"

Path history_path(const Places *places, const char *file)
{
    return path_join(path_join(places->data.text, "games").text, file);
}

static Path index_path(const Places *places)
{
    return path_join(places->data.text, "index");
}

static Phrase unfinished_name(const Play *play)
{
    return phrase("%s-%016" PRIx64 "-unfinished" EXTENSION, play->setup.game->id, play->id);
}

/* Two copies may finish one resumed game in different ways, so the name depends on the moves. */
static Phrase finished_name(const Play *play)
{
    uint64_t hash = bits_mix(play->id + (uint64_t)(play->resigned + 1));
    for (int ply = 1; ply <= play->now; ply++)
        hash = bits_mix(hash + play->plies[ply].move);
    return phrase("%s-%016" PRIx64 EXTENSION, play->setup.game->id, hash);
}

bool history_add(const Places *places, const Play *play, Phrase *why)
{
    Phrase name = play_over(play) ? finished_name(play) : unfinished_name(play);
    Path folder = history_path(places, "");
    Path path = history_path(places, name.text);
    if (play_over(play) && access(path.text, F_OK) == 0)
        return true;
    if (!folder_make(path_join(places->data.text, "games").text))
        return save_failure(why, folder.text);
    if (!save_as(path.text, play, why))
        return false;

    /* One short write to a file opened for appending does not mingle with another copy's. If it
     * fails, the next load finds the record all the same. */
    FILE *index = fopen(index_path(places).text, "a");
    if (index) {
        Entry entry = entry_of(play, name.text);
        fputs(entry_write(&entry).text, index);
        fclose(index);
    }
    return true;
}

void history_withdraw(const Places *places, const Play *play)
{
    unlink(history_path(places, unfinished_name(play).text).text);
}

/* The index's entries in order of file name. Of several for one file, the latest stands. */
typedef struct {
    struct Indexed {
        Entry entry;
        size_t line;
    } * at;
    size_t count, lines;
} Index;

static int compare_file(const void *file, const void *indexed)
{
    return strcmp(file, ((const struct Indexed *)indexed)->entry.file);
}

static int compare_indexed(const void *a, const void *b)
{
    const struct Indexed *first = a;
    const struct Indexed *second = b;
    int order = compare_file(first->entry.file, second);
    return order != 0 ? order : (first->line < second->line) - (first->line > second->line);
}

static Index index_load(const Places *places)
{
    size_t capacity = 0;
    Index index = {.at = grow(NULL, &capacity, 1, sizeof *index.at)};
    FILE *file = fopen(index_path(places).text, "r");
    if (!file)
        return index;
    for (Phrase line; fgets(line.text, sizeof line.text, file); index.lines++) {
        line.text[strcspn(line.text, "\n")] = '\0';
        index.at = grow(index.at, &capacity, index.count + 1, sizeof *index.at);
        index.at[index.count].line = index.lines;
        index.count += entry_read(line.text, &index.at[index.count].entry);
    }
    fclose(file);
    qsort(index.at, index.count, sizeof *index.at, compare_indexed);
    return index;
}

static const Entry *index_find(const Index *index, const char *file)
{
    const struct Indexed *found =
        bsearch(file, index->at, index->count, sizeof *index->at, compare_file);
    while (found && found > index->at && compare_file(file, found - 1) == 0)
        found--;
    return found ? &found->entry : NULL;
}

static void index_store(const Places *places, const History *history)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = memory_open(&text, &size);
    for (size_t i = 0; i < history->count; i++)
        fputs(entry_write(&history->entries[i]).text, out);
    memory_close(out);
    file_replace(index_path(places).text, text, size);
    free(text);
}

static bool is_record(const char *file)
{
    const char *extension = strrchr(file, '.');
    return extension && strcmp(extension, EXTENSION) == 0;
}

static bool read_entry(const Places *places, const char *file, Entry *entry)
{
    Play play;
    Phrase why;
    if (strlen(file) >= ENTRY_FILE_SIZE || strpbrk(file, "\t\n") ||
        !save_load(history_path(places, file).text, &play, &why))
        return false;
    *entry = entry_of(&play, file);
    play_free(&play);
    return true;
}

static int compare_newest(const void *a, const void *b)
{
    const Entry *first = a;
    const Entry *second = b;
    if (first->played_at != second->played_at)
        return first->played_at < second->played_at ? 1 : -1;
    return strcmp(first->file, second->file);
}

History history_load(const Places *places)
{
    History history = {0};
    DIR *folder = opendir(history_path(places, "").text);
    if (!folder)
        return history;
    Index index = index_load(places);
    size_t capacity = 0;
    size_t indexed = 0;
    history.entries = grow(NULL, &capacity, index.count, sizeof(Entry));
    for (const struct dirent *file; (file = readdir(folder));) {
        if (!is_record(file->d_name))
            continue;
        history.entries = grow(history.entries, &capacity, history.count + 1, sizeof(Entry));
        const Entry *known = index_find(&index, file->d_name);
        indexed += known != NULL;
        if (known)
            history.entries[history.count++] = *known;
        else if (read_entry(places, file->d_name, &history.entries[history.count]))
            history.count++;
        else
            history.unreadable++;
    }
    closedir(folder);
    free(index.at);
    qsort(history.entries, history.count, sizeof(Entry), compare_newest);
    if (indexed != history.count || index.lines > history.count + history.count / 8) {
        index_store(places, &history);
        folder_tidy(history_path(places, "").text);
    }
    return history;
}

void history_free(History *history)
{
    free(history->entries);
    *history = (History){0};
}

Play history_outline(const Entry *entry)
{
    Setup setup = {
        .game = entry->game,
        .variant = entry->variant,
        .players = {entry->players[0], entry->players[1]},
        .level = entry->level,
        .custom = entry->custom,
    };
    for (int seat = 0; seat < SEATS; seat++)
        memcpy(setup.names[seat], entry->names[seat], ENTRY_NAME_SIZE);
    return (Play){.setup = setup, .earlier.drawn = entry->swapped};
}
