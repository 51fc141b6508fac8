#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

#include "base/language.h"
#include "play/record.h"
#include "record_file.h"
#include "store/history.h"

enum { LOCK_TRIES = 100 };

static Path autosave_path(const Places *places, const Game *game)
{
    return path_join(places->state.text, phrase("%s.papan", game->id).text);
}

bool autosave_load(const Places *places, const Game *game, Play *play, Sighting *seen,
                   Phrase *notice)
{
    Path path = autosave_path(places, game);
    size_t size = 0;
    char *text = file_read(path.text, RECORD_SIZE_MAX, &size);
    if (!text)
        return errno != ENOENT && errno != ENOTDIR && save_failure(notice, path.text);
    Phrase why;
    bool loaded = record_file_parse(path.text, text, size, play, &why);
    Sighting sighting = sighting_of(text, size);
    free(text);
    if (!loaded)
        return refuse(notice, "%s", why.text);
    if (play->setup.game != game || play_over(play)) {
        play_free(play);
        return false;
    }
    *seen = sighting;
    return true;
}

/* Makes looking and then writing one step, among copies of the program. A copy that was suspended
 * while it held the lock must not freeze this one, so the wait is short. Close it to unlock. */
static int lock_folder(const char *path)
{
    int folder = open(path, O_RDONLY | O_CLOEXEC);
    for (int try = 0; folder >= 0 && try < LOCK_TRIES; try++) {
        if (flock(folder, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            break;
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    return folder;
}

static bool set_aside(const char *path, const Phrase *fault, Phrase *notice)
{
    Path aside;
    int length = snprintf(aside.text, sizeof aside.text, "%s.kept-%" PRId64, path, clock_date());
    if (length >= (int)sizeof aside.text || rename(path, aside.text) != 0)
        return save_failure(notice, path);
    *notice = phrase(tr("An unreadable save is kept as %s. %s"),
                     inert(strrchr(aside.text, '/') + 1).text, fault->text);
    return true;
}

/* Sees to it that the file can be written over with nothing lost. */
static bool make_way(const Places *places, const char *path, Sighting seen, Phrase *notice)
{
    size_t size = 0;
    char *text = file_read(path, RECORD_SIZE_MAX, &size);
    if (!text && errno == ENOENT)
        return true;
    Phrase fault;
    Play other = {0};
    bool clear = text && sighting_of(text, size) == seen;
    if (!clear &&
        (text ? record_file_parse(path, text, size, &other, &fault) : save_failure(&fault, path)))
        clear = !play_begun(&other) || history_add(places, &other, notice);
    else if (!clear)
        clear = set_aside(path, &fault, notice);
    play_free(&other);
    free(text);
    return clear;
}

bool autosave_store(const Places *places, const Play *play, Sighting *seen, Phrase *notice)
{
    Path path = autosave_path(places, play->setup.game);
    Phrase why = {""};
    bool over = play_over(play);
    bool filed = over && (!play_begun(play) || history_add(places, play, &why));
    if (!folder_make(places->state.text))
        return filed || save_failure(notice, places->state.text);

    /* A finished game that the history cannot take waits here, and is filed by the next one. */
    int lock = lock_folder(places->state.text);
    bool kept = make_way(places, path.text, *seen, notice);
    if (kept && filed)
        unlink(path.text);
    else if (kept)
        kept = record_file_write(path.text, play, seen, notice);
    if (kept)
        history_withdraw(places, play);
    if (lock >= 0)
        close(lock);
    return over && !filed ? refuse(notice, "%s", why.text) : kept;
}
