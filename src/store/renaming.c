/* A person is only a name in the records, so to rename, merge or delete one is to go through them.
 * Each file is replaced in one step. If that is cut short, doing it again finishes it. */
#include "store/renaming.h"

#include <unistd.h>

#include "store/attempts.h"
#include "store/autosave.h"
#include "store/people.h"
#include "store/settings.h"

static bool has_seat(const Seats *seats, int seat, const char *name)
{
    if (*name)
        return seat < seats->count && people_same(seats->at[seat].name, name);
    const char *seated = people_seated(seats, seat);
    return seated && !*seated;
}

static bool has_either_seat(const Seats *seats, const char *name)
{
    return has_seat(seats, 0, name) || has_seat(seats, 1, name);
}

/* Whether the game is somebody else's as well. */
static bool is_shared(const Seats *seats)
{
    return people_seated(seats, 0) && people_seated(seats, 1);
}

void renaming_seats(Seats *seats, const char *name, const char *new_name)
{
    const Seats before = *seats;
    for (int seat = 0; seat < SEATS; seat++) {
        if (has_seat(&before, seat, name))
            text_copy_printable(seats->at[seat].name, NAME_SIZE, new_name ? new_name : "");
    }
}

void renaming_settings(Settings *settings, const char *name, const char *new_name)
{
    for (int i = 0; i < catalog_count(); i++)
        renaming_seats(&settings->setups[i].seats, name, new_name);
}

typedef struct {
    int own_games, shared_games, challenges, lessons;
} Belongings;

static Belongings belongings_of(const Folders *folders, const char *name)
{
    Belongings belongings = {0};
    History history = history_load(folders);
    Attempts attempts = attempts_load(folders);
    for (size_t i = 0; i < history.count; i++) {
        const Seats *seats = &history.entries[i]->seats;
        if (has_either_seat(seats, name) && is_shared(seats))
            belongings.shared_games++;
        else if (has_either_seat(seats, name))
            belongings.own_games++;
    }
    for (size_t i = 0; i < attempts.count; i++) {
        if (people_same(attempts.at[i].name, name))
            belongings.challenges++;
    }
    for (size_t i = 0; i < attempts.lesson_count; i++) {
        if (people_same(attempts.lessons[i].name, name))
            belongings.lessons++;
    }
    history_free(&history);
    attempts_free(&attempts);
    return belongings;
}

bool renaming_knows(const Folders *folders, const char *name)
{
    Belongings own = belongings_of(folders, name);
    return own.own_games + own.shared_games + own.challenges + own.lessons > 0;
}

/* A record that cannot be read is left alone, as it is everywhere. */
static bool rename_in_record(const char *path, bool is_analysis, const char *name,
                             const char *new_name, Phrase *why)
{
    Play play;
    if (!save_load_own(path, &play, why))
        return true;
    Seats *seats = &play.setup.seats;
    bool done = true;
    if (has_either_seat(seats, name) && (new_name || is_analysis || is_shared(seats))) {
        renaming_seats(seats, name, new_name);
        done = save_as(path, &play, why);
    } else if (has_either_seat(seats, name)) {
        done = unlink(path) == 0 || save_failure(why, path);
    }
    play_free(&play);
    return done;
}

/* Frees the list. */
static bool rename_in_list(const Folders *folders, History list, const char *name,
                           const char *new_name, Phrase *why)
{
    bool done = true;
    for (size_t i = 0; i < list.count && done; i++) {
        const Entry *entry = list.entries[i];
        if (has_either_seat(&entry->seats, name))
            done = rename_in_record(entry_path(folders, entry).text, entry->is_analysis, name,
                                    new_name, why);
    }
    history_free(&list);
    return done;
}

/* The past games come last, so that after a failure the person is still listed, to be tried again.
 */
static bool rename_locked(const Folders *folders, const char *name, const char *new_name,
                          Phrase *why)
{
    for (int i = 0; i < catalog_count(); i++) {
        if (!rename_in_record(autosave_path(folders, catalog_game(i)).text, false, name, new_name,
                              why))
            return false;
    }
    return rename_in_list(folders, history_load_analyses(folders), name, new_name, why) &&
           attempts_rename(folders, name, new_name, why) &&
           rename_in_list(folders, history_load(folders), name, new_name, why);
}

static bool rename_in_settings(const Folders *folders, const char *name, const char *new_name,
                               Phrase *why)
{
    Phrase complaint = {""};
    Settings before = settings_load(folders, &complaint);
    Settings after = before;
    renaming_settings(&after, name, new_name);
    return settings_store(folders, &before, &after, why);
}

bool renaming_apply(const Folders *folders, const char *name, const char *new_name, Phrase *why)
{
    Lock lock;
    if (!folders_lock(folders, &lock))
        return save_failure(why, folders->data.text);
    bool done = rename_locked(folders, name, new_name, why);
    folders_unlock(lock);
    return done && rename_in_settings(folders, name, new_name, why);
}

Phrase renaming_question(const Folders *folders, const char *name, const char *new_name)
{
    const char *shown = person_title(name);
    if (new_name && (people_same(name, new_name) || !renaming_knows(folders, new_name)))
        return (Phrase){""};
    if (new_name)
        return phrase(tr("Merge %s into %s? They cannot be parted again."), shown, new_name);
    Belongings own = belongings_of(folders, name);
    Phrase question = phrase(tr("Delete %s for good? Games that go: %d. Challenges: %d."), shown,
                             own.own_games, own.challenges);
    if (own.shared_games > 0)
        phrase_join(&question, " ", tr("Games with other people stay, without the name."));
    return question;
}
