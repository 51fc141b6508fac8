#include "store/history.h"

#include <assert.h>
#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/bits.h"
#include "base/language.h"
#include "base/memory.h"

#define EXTENSION ".papan"

#ifdef __APPLE__ /* which lacks POSIX's name for it */
#define st_ctim st_ctimespec
#endif

static Phrase file_name(const Play *play, Filing filing)
{
    return phrase("%s-%016" PRIx64 "%s" EXTENSION, play->setup.game->id, play->id,
                  filing == FILED_FINISHED ? "" : "-unfinished");
}

/* ---- Entries ---- */

static Entry *entry_of(const Play *play, const char *file, bool is_analysis)
{
    const Setup *setup = &play->setup;
    Entry *entry = allocate(1, sizeof *entry);
    *entry = (Entry){
        .holders = 1,
        .is_analysis = is_analysis,
        .game = setup->game,
        .variant = setup->variant,
        .seats = setup->seats,
        .level = setup->level,
        .ending = play_ending(play),
        .custom = setup->custom,
        .aided = !play_is_rated(play),
        .aids = play->aids[0] | play->aids[1],
        .moves = is_analysis ? play->tree.moves : play_moves_to(play, play->now),
        .elapsed = play->elapsed,
        .played_at = play->played_at,
    };
    assert(strlen(file) < sizeof entry->file);
    memcpy(entry->file, file, strlen(file));
    for (int seat = 0; seat < SEATS; seat++) {
        const char *name = people_seated(&setup->seats, seat);
        entry->people[seat] = name ? person_id(name) : NO_PERSON;
    }
    return entry;
}

static Path folder_of(const Folders *folders, bool of_analyses)
{
    return of_analyses ? folders_analyses(folders) : folders_games(folders);
}

Path entry_path(const Folders *folders, const Entry *entry)
{
    return path_join(folder_of(folders, entry->is_analysis).text, entry->file);
}

bool entry_open(const Folders *folders, const Entry *entry, Play *play, Phrase *why)
{
    return save_load_own(entry_path(folders, entry).text, play, why);
}

bool entry_delete(const Folders *folders, const Entry *entry, Phrase *why)
{
    Path path = entry_path(folders, entry);
    return unlink(path.text) == 0 || errno == ENOENT || save_failure(why, path.text);
}

Outcome entry_outcome(const Entry *entry, int seat)
{
    assert(entry_is_over(entry));
    if (entry->ending.loser == NOBODY)
        return entry->seats.count == 1 ? OUTCOME_WIN : OUTCOME_DRAW;
    return entry->ending.loser == seat ? OUTCOME_LOSS : OUTCOME_WIN;
}

int entry_seat_of(const Entry *entry, PersonId person)
{
    assert(person != NO_PERSON);
    for (int seat = 0; seat < SEATS; seat++) {
        if (entry->people[seat] == person)
            return seat;
    }
    return NOBODY;
}

bool entry_is_result_of(const Entry *entry, const Play *play)
{
    return strcmp(entry->file, file_name(play, FILED_FINISHED).text) == 0;
}

/* ---- Listing ---- */

static bool is_record(const char *file)
{
    const char *extension = strrchr(file, '.');
    return extension && strcmp(extension, EXTENSION) == 0;
}

/* NULL if it cannot be read. */
static Entry *read_entry(const char *folder, const char *file, bool is_analysis, Phrase *why)
{
    Play play;
    if (strlen(file) >= FILE_NAME_SIZE) {
        errno = ENAMETOOLONG;
        save_failure(why, file);
        return NULL;
    }
    if (!save_load_own(path_join(folder, file).text, &play, why))
        return NULL;
    Entry *entry = entry_of(&play, file, is_analysis);
    play_free(&play);
    return entry;
}

static uint64_t stamp_of(DIR *folder, const char *file)
{
    struct stat status = {0};
    fstatat(dirfd(folder), file, &status, 0);
    const int64_t facts[] = {(int64_t)status.st_ino, status.st_size, status.st_ctim.tv_sec,
                             status.st_ctim.tv_nsec};
    uint64_t stamp = bits_hash(0, file, strlen(file));
    for (int i = 0; i < COUNT(facts); i++)
        stamp = bits_mix(stamp + (uint64_t)facts[i]);
    return stamp;
}

static int compare_stamp(const void *key, const void *member)
{
    uint64_t stamp = *(const uint64_t *)key;
    uint64_t other = (*(Entry *const *)member)->stamp;
    return (stamp > other) - (stamp < other);
}

static int compare_stamps(const void *a, const void *b)
{
    return compare_stamp(&(*(Entry *const *)a)->stamp, b);
}

static int compare_newest(const void *a, const void *b)
{
    const Entry *first = *(Entry *const *)a;
    const Entry *second = *(Entry *const *)b;
    if (first->played_at != second->played_at)
        return first->played_at < second->played_at ? 1 : -1;
    return strcmp(first->file, second->file);
}

/* NULL if the file has changed. `last_read` is in order of stamp, and may be NULL. */
static Entry *recall(const History *last_read, uint64_t stamp)
{
    if (!last_read || last_read->count == 0)
        return NULL;
    Entry *const *found = (Entry *const *)bsearch(&stamp, (const void *)last_read->entries,
                                                  last_read->count, sizeof(Entry *), compare_stamp);
    if (found)
        (*found)->holders++;
    return found ? *found : NULL;
}

static void remember(History *last_read, const History *history)
{
    history_free(last_read);
    last_read->entries = (Entry **)allocate(history->count + 1, sizeof(Entry *));
    for (size_t i = 0; i < history->count; i++) {
        history->entries[i]->holders++;
        last_read->entries[last_read->count++] = history->entries[i];
    }
    qsort((void *)last_read->entries, last_read->count, sizeof(Entry *), compare_stamps);
}

/* NULL at the end, and also on a failure, which is then noted. */
static const char *next_file(DIR *folder, History *history)
{
    errno = 0;
    const struct dirent *file = readdir(folder);
    if (!file)
        history->failure = errno;
    return file ? file->d_name : NULL;
}

static History list_records(const Folders *folders, bool of_analyses)
{
    History history = {0};
    if (!folders)
        return history;
    Path path = folder_of(folders, of_analyses);
    DIR *folder = opendir(path.text);
    if (!folder) {
        history.failure = errno == ENOENT || errno == ENOTDIR ? 0 : errno;
        return history;
    }
    size_t capacity = 0;
    bool has_drafts = false;
    History *last_read = of_analyses ? NULL : folders->last_read;
    history.entries = (Entry **)grow(NULL, &capacity, 1, sizeof(Entry *));
    for (const char *file; (file = next_file(folder, &history));) {
        has_drafts |= file_is_draft(file);
        if (!is_record(file))
            continue;
        uint64_t stamp = last_read ? stamp_of(folder, file) : 0;
        Phrase why;
        Entry *entry = recall(last_read, stamp);
        if (!entry)
            entry = read_entry(path.text, file, of_analyses, &why);
        if (entry) {
            entry->stamp = stamp;
            history.entries = (Entry **)grow((void *)history.entries, &capacity, history.count + 1,
                                             sizeof(Entry *));
            history.entries[history.count++] = entry;
        } else if (history.unreadable++ == 0) {
            history.damage = why;
        }
    }
    closedir(folder);
    qsort((void *)history.entries, history.count, sizeof(Entry *), compare_newest);
    if (last_read)
        remember(last_read, &history);
    if (has_drafts)
        folder_tidy(path.text);
    return history;
}

History history_load(const Folders *folders)
{
    return list_records(folders, false);
}

History history_load_analyses(const Folders *folders)
{
    return list_records(folders, true);
}

void history_free(History *history)
{
    for (size_t i = 0; i < history->count; i++) {
        if (--history->entries[i]->holders == 0)
            free(history->entries[i]);
    }
    free((void *)history->entries);
    *history = (History){0};
}

/* ---- Filing games ---- */

static Path filed_path(const Folders *folders, const Play *play, Filing filing)
{
    return path_join(folders_games(folders).text, file_name(play, filing).text);
}

static bool is_filed(const Folders *folders, const Play *play, Filing filing)
{
    struct stat status;
    return lstat(filed_path(folders, play, filing).text, &status) == 0;
}

bool history_has_result(const Folders *folders, const Play *play)
{
    return is_filed(folders, play, FILED_FINISHED);
}

bool history_find(const Folders *folders, const Play *play, Filing filing, Play *filed)
{
    Phrase why;
    return save_load_own(filed_path(folders, play, filing).text, filed, &why);
}

/* The folder is synced, because the caller may now remove the game's only other copy. */
static bool write_record(const Folders *folders, const Play *play, Filing filing, Phrase *why)
{
    Path folder = folders_games(folders);
    if (!folder_make(folder.text))
        return save_failure(why, folder.text);
    return save_as(filed_path(folders, play, filing).text, play, why) &&
           (folder_sync(folder.text) || save_failure(why, folder.text));
}

typedef enum { MERGE_DONE, MERGE_FAILED, MERGE_IMPOSSIBLE } Merge;

/* Makes one record of a game and of the one that is filed under its id. */
static Merge merge(const Folders *folders, const Play *play, Filing filing, Phrase *why)
{
    Play filed;
    if (!history_find(folders, play, filing, &filed))
        return MERGE_IMPOSSIBLE;
    const Play *merged = NULL;
    if (filing == FILED_FINISHED) {
        if (play_leads_to(play, play->now, &filed) ||
            (play_leads_to(play, 0, &filed) && play_graft(&filed, play)))
            merged = &filed;
    } else if (play_leads_to(&filed, filed.last, play)) {
        merged = play;
    } else if (play_leads_to(play, play->last, &filed)) {
        merged = &filed;
    }

    Merge result = MERGE_IMPOSSIBLE;
    if (merged)
        result = write_record(folders, merged, filing, why) ? MERGE_DONE : MERGE_FAILED;
    play_free(&filed);
    return result;
}

bool history_add(const Folders *folders, const Play *play, Phrase *why)
{
    Filing filing = play_over(play) ? FILED_FINISHED : FILED_UNFINISHED;
    if (filing == FILED_UNFINISHED && history_has_result(folders, play)) {
        Merge result = merge(folders, play, FILED_FINISHED, why);
        if (result != MERGE_IMPOSSIBLE)
            return result == MERGE_DONE;
    }
    Play numbered = *play; /* shares its memory, and may get another id */
    while (is_filed(folders, &numbered, filing)) {
        Merge result = merge(folders, &numbered, filing, why);
        if (result != MERGE_IMPOSSIBLE)
            return result == MERGE_DONE;
        numbered.id = bits_mix(numbered.id + 1);
    }
    return write_record(folders, &numbered, filing, why);
}

void history_remember(History *history, const Play *play)
{
    for (size_t i = 0; i < history->count; i++) {
        if (entry_is_result_of(history->entries[i], play))
            return;
    }
    size_t size = history->count * sizeof(Entry *);
    history->entries =
        (Entry **)allocated(realloc((void *)history->entries, size + sizeof(Entry *)));
    memmove((void *)(history->entries + 1), (void *)history->entries, size);
    history->count++;
    history->entries[0] = entry_of(play, file_name(play, FILED_FINISHED).text, false);
}

void history_withdraw(const Folders *folders, const Play *play)
{
    unlink(filed_path(folders, play, FILED_UNFINISHED).text);
}

/* ---- Filing analyses ---- */

bool entry_open_analysis(const Folders *folders, const Entry *entry, Play *play, LastSeen *seen,
                         Phrase *why)
{
    assert(entry->is_analysis);
    /* Taken first, so that a change in between counts as another copy's. */
    *seen = (LastSeen){.text = save_fingerprint(entry_path(folders, entry).text)};
    memcpy(seen->file, entry->file, sizeof seen->file);
    return entry_open(folders, entry, play, why);
}

static bool keep_analysis_locked(const char *folder, Play *play, LastSeen *seen, Phrase *notice)
{
    uint64_t stored = *seen->file ? save_fingerprint(path_join(folder, seen->file).text) : 0;
    bool is_ours = stored != 0 && stored == seen->text;
    if (play->tree.moves == 0 && !play->setup.custom) {
        if (is_ours)
            unlink(path_join(folder, seen->file).text);
        return true;
    }
    if (!is_ours && *seen->file)
        play->id = random_fresh_seed();
    if (!is_ours) {
        text_copy_printable(seen->file, sizeof seen->file, file_name(play, FILED_FINISHED).text);
    }
    if (!is_ours && stored != 0)
        *notice = phrase("%s", tr("This analysis has been changed elsewhere. Both are kept."));
    return save_own(path_join(folder, seen->file).text, play, seen, notice);
}

bool history_keep_analysis(const Folders *folders, Play *play, LastSeen *seen, Phrase *notice)
{
    Path folder = folders_analyses(folders);
    Lock lock;
    if (!folder_make(folder.text) || !folders_lock(folders, &lock))
        return save_failure(notice, folder.text);
    bool kept = keep_analysis_locked(folder.text, play, seen, notice);
    folders_unlock(lock);
    return kept;
}
