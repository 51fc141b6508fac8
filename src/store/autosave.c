#include "store/autosave.h"

#include <errno.h>
#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/bits.h"
#include "base/language.h"
#include "store/history.h"

/* What lies in a game's autosave. */
typedef struct {
    enum { SLOT_EMPTY, SLOT_OURS, SLOT_OTHER, SLOT_DAMAGED } kind;
    Path path;
    uint64_t text; /* its fingerprint */
    Play play;     /* in SLOT_OTHER */
    Phrase fault;  /* in SLOT_DAMAGED */
} Slot;

Path autosave_path(const Folders *folders, const Game *game)
{
    return path_join(folders->state.text, phrase("%s.papan", game->id).text);
}

/* A text that this copy knows is not parsed again, which keeps a move in a long game quick. */
static Slot slot_read(const Folders *folders, const Game *game, const LastSeen *seen)
{
    Slot slot = {.path = autosave_path(folders, game)};
    slot.text = save_fingerprint(slot.path.text);
    if (slot.text == 0)
        slot.kind = SLOT_EMPTY;
    else if (slot.text == seen->text)
        slot.kind = SLOT_OURS;
    else if (save_load_own(slot.path.text, &slot.play, &slot.fault))
        slot.kind = SLOT_OTHER;
    else
        slot.kind = SLOT_DAMAGED;
    return slot;
}

static bool slot_holds(const Slot *slot, const Play *play)
{
    return slot->kind == SLOT_OTHER && slot->play.setup.game == play->setup.game &&
           slot->play.id == play->id;
}

bool autosave_load(const Folders *folders, const Game *game, Play *play, LastSeen *seen,
                   Phrase *notice)
{
    Slot slot = slot_read(folders, game, &(LastSeen){0});
    if (slot.kind == SLOT_DAMAGED)
        *notice = slot.fault;
    if (slot.kind != SLOT_OTHER || slot.play.setup.game != game || play_over(&slot.play)) {
        play_free(&slot.play);
        return false;
    }
    *play = slot.play;
    *seen = (LastSeen){.text = slot.text,
                       .line = play_line_hash(play),
                       .decided = history_has_result(folders, play)};
    return true;
}

/* Whether `play` can take the place of `stored` with no move lost. */
static bool supersedes(const Play *play, const LastSeen *seen, const Play *stored)
{
    return play_line_hash(stored) == seen->line ||
           (!play_over(stored) && play_leads_to(stored, stored->last, play));
}

/* The game that is stored under this one's id, wherever that is. */
static bool find_stored(const Folders *folders, const Slot *slot, const Play *play, Play *stored)
{
    if (!slot_holds(slot, play))
        return history_find(folders, play, FILED_UNFINISHED, stored) ||
               history_find(folders, play, FILED_FINISHED, stored);
    *stored = play_copy(&slot->play);
    return true;
}

static void renumber(Play *play)
{
    play->id = bits_mix(play->id + play_line_hash(play));
}

LastSeen autosave_identify(const Folders *folders, Play *play)
{
    LastSeen seen = {0};
    Slot slot = slot_read(folders, play->setup.game, &seen);
    for (;; renumber(play)) {
        Play stored = {0};
        bool same = true;
        seen.decided = history_find(folders, play, FILED_FINISHED, &stored);
        if (seen.decided)
            same = play_leads_to(play, play->now, &stored);
        else if (find_stored(folders, &slot, play, &stored))
            same = supersedes(play, &seen, &stored);
        play_free(&stored);
        if (same)
            break;
    }
    play_free(&slot.play);
    return seen;
}

/* Which is further on: this copy's game, or its stored self. */
typedef enum {
    COPY_AHEAD,    /* it is the latest */
    COPY_BEHIND,   /* another copy has stored all of its moves, and perhaps more */
    COPY_DIVERGED, /* each has moves that the other lacks */
} Precedence;

static Precedence compare_with_stored(const Folders *folders, const Slot *slot, const Play *play,
                                      const LastSeen *seen)
{
    Play stored;
    if (slot->kind == SLOT_OURS || seen->decided || !find_stored(folders, slot, play, &stored))
        return COPY_AHEAD;
    Precedence precedence = COPY_DIVERGED;
    if (supersedes(play, seen, &stored))
        precedence = COPY_AHEAD;
    else if (play_over(play) ? play_over(&stored) && play_line_hash(play) == play_line_hash(&stored)
                             : play_leads_to(play, play->last, &stored))
        precedence = COPY_BEHIND;
    play_free(&stored);
    return precedence;
}

/* Renames a file that cannot be read, so that it is not written over. */
static bool set_aside(const Slot *slot, Phrase *notice)
{
    const char *path = slot->path.text;
    Path aside;
    struct stat status;
    int64_t number = clock_date();
    do {
        int length = snprintf(aside.text, sizeof aside.text, "%s.kept-%" PRId64, path, number++);
        if (length >= (int)sizeof aside.text) {
            errno = ENAMETOOLONG;
            return save_failure(notice, path);
        }
    } while (lstat(aside.text, &status) == 0);
    if (rename(path, aside.text) != 0)
        return save_failure(notice, path);
    *notice = phrase(tr("An unreadable save is kept as %s. %s"),
                     printable(strrchr(aside.text, '/') + 1).text, slot->fault.text);
    return true;
}

/* Sees to it that the autosave can be written over with nothing lost. */
static bool make_way(const Folders *folders, const Slot *slot, const Play *play,
                     const LastSeen *seen, Phrase *notice)
{
    if (slot->kind == SLOT_DAMAGED)
        return set_aside(slot, notice);
    if (slot->kind != SLOT_OTHER || !play_worth_keeping(&slot->play) ||
        (slot_holds(slot, play) && supersedes(play, seen, &slot->play)))
        return true;
    return history_add(folders, &slot->play, notice);
}

/* Drops the history's unfinished copy of a game that has just been stored elsewhere. */
static void withdraw_unfinished(const Folders *folders, const Play *play, const LastSeen *seen)
{
    Play stored;
    if (!history_find(folders, play, FILED_UNFINISHED, &stored))
        return;
    if (supersedes(play, seen, &stored) && (play_over(play) || folder_sync(folders->state.text)))
        history_withdraw(folders, play);
    play_free(&stored);
}

static bool store_unfinished(const Folders *folders, const Slot *slot, const Play *play,
                             LastSeen *seen, Phrase *notice)
{
    return make_way(folders, slot, play, seen, notice) &&
           save_own(slot->path.text, play, seen, notice);
}

static bool store_finished(const Folders *folders, const Slot *slot, const Play *play,
                           LastSeen *seen, Phrase *notice)
{
    Phrase why;
    if (play_worth_keeping(play) && !history_add(folders, play, &why)) {
        /* It waits in the autosave, and is filed when the next game takes its place. */
        store_unfinished(folders, slot, play, seen, notice);
        return refuse(notice, "%s", why.text);
    }
    if (slot->kind == SLOT_OURS || (slot_holds(slot, play) && supersedes(play, seen, &slot->play)))
        unlink(slot->path.text);
    seen->decided = play_worth_keeping(play);
    return true;
}

static bool store_locked(const Folders *folders, const Slot *slot, Play *play, LastSeen *seen,
                         Phrase *notice)
{
    Precedence precedence;
    while ((precedence = compare_with_stored(folders, slot, play, seen)) == COPY_DIVERGED) {
        renumber(play);
        *notice =
            phrase("%s", tr("Another window has played on in this game. Both games are kept."));
    }
    if (precedence == COPY_BEHIND)
        return true;
    bool stored = play_over(play) ? store_finished(folders, slot, play, seen, notice)
                                  : store_unfinished(folders, slot, play, seen, notice);
    if (!stored)
        return false;
    withdraw_unfinished(folders, play, seen);
    seen->line = play_line_hash(play);
    return true;
}

bool autosave_store(const Folders *folders, Play *play, LastSeen *seen, Phrase *notice)
{
    Lock lock;
    if ((!folder_make(folders->state.text) && !play_over(play)) || !folders_lock(folders, &lock))
        return save_failure(notice, folders->state.text);
    Slot slot = slot_read(folders, play->setup.game, seen);
    bool stored = store_locked(folders, &slot, play, seen, notice);
    play_free(&slot.play);
    folders_unlock(lock);
    return stored;
}

bool autosave_update(const Folders *folders, const Play *play, LastSeen *seen, Phrase *notice)
{
    Path path = autosave_path(folders, play->setup.game);
    Lock lock;
    if (!folders_lock(folders, &lock))
        return save_failure(notice, folders->state.text);
    bool is_ours = seen->text != 0 && save_fingerprint(path.text) == seen->text;
    bool stored = !is_ours || save_own(path.text, play, seen, notice);
    folders_unlock(lock);
    return stored;
}
