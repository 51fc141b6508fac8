#include "store/attempts.h"

#include <stdlib.h>

#include "base/bits.h"
#include "base/memory.h"
#include "store/people.h"

Result attempt_result(const Attempt *attempt)
{
    const Effort *effort = &attempt->effort;
    if (effort->misses > 0 || effort->hint == HINT_MOVE || effort->state == ATTEMPT_GIVEN_UP)
        return RESULT_FAILED;
    if (effort->state == ATTEMPT_OPEN)
        return RESULT_NONE;
    return effort->hint == HINT_NONE ? RESULT_SOLVED : RESULT_HINTED;
}

bool attempt_is_begun(const Attempt *attempt)
{
    const Effort *effort = &attempt->effort;
    return effort->state != ATTEMPT_OPEN || effort->moves.count > 0 || effort->misses > 0 ||
           effort->hint != HINT_NONE;
}

uint64_t attempt_id(const char *name, const char *task)
{
    Phrase text = phrase("%s\t%s", folded(name).text, folded(task).text);
    return bits_hash(0, text.text, strlen(text.text)) | 1;
}

/* A daily attempt is found by whose it is, since its id stays when a person is renamed. */
static uint64_t daily_key(const char *name, const Game *game, Day day)
{
    return bits_mix(bits_mix(person_id(name) + (uint64_t)catalog_index(game)) + (uint64_t)day);
}

/* The slot that holds that key, or else the free one where it belongs. */
static AttemptSlot *slot_of(const Attempts *attempts, uint64_t key)
{
    size_t index = (size_t)(bits_mix(key) % attempts->slot_count);
    while (attempts->slots[index].place && attempts->slots[index].key != key)
        index = (index + 1) % attempts->slot_count;
    return &attempts->slots[index];
}

static Attempt *find(const Attempts *attempts, uint64_t key)
{
    size_t place = attempts->count > 0 ? slot_of(attempts, key)->place : 0;
    return place ? &attempts->at[place - 1] : NULL;
}

const Attempt *attempts_find(const Attempts *attempts, uint64_t id)
{
    return find(attempts, id);
}

const Attempt *attempts_find_daily(const Attempts *attempts, const char *name, const Game *game,
                                   Day day)
{
    return find(attempts, daily_key(name, game, day));
}

/* Two people who are merged may both have been set it, and then the first to be begun counts. */
static void note_daily(Attempts *attempts, const Attempt *attempt)
{
    if (attempt->source != SOURCE_DAILY || attempt->returns > 0)
        return;
    uint64_t key = daily_key(attempt->name, attempt->challenge.game, attempt->day);
    const Attempt *rival = find(attempts, key);
    if (!rival || !attempt_is_begun(rival))
        *slot_of(attempts, key) = (AttemptSlot){key, (size_t)(attempt - attempts->at) + 1};
}

static void make_room(Attempts *attempts)
{
    enum { SLOTS_EACH = 4 }; /* two keys, in a table that is at most half full */
    attempts->at = grow(attempts->at, &attempts->capacity, attempts->count + 1, sizeof(Attempt));
    if (attempts->slot_count >= SLOTS_EACH * attempts->capacity)
        return;
    AttemptSlot *old = attempts->slots;
    size_t old_count = attempts->slot_count;
    attempts->slot_count = SLOTS_EACH * attempts->capacity;
    attempts->slots = allocate(attempts->slot_count, sizeof(AttemptSlot));
    for (size_t i = 0; i < old_count; i++) {
        if (old[i].place)
            *slot_of(attempts, old[i].key) = old[i];
    }
    free(old);
}

static void merge(Effort *known, const Effort *news)
{
    if (known->state != ATTEMPT_OPEN)
        return;
    if (news->state != ATTEMPT_OPEN || news->moves.count > known->moves.count)
        known->moves = news->moves;
    known->state = news->state;
    known->day = news->day;
    known->misses = max(known->misses, news->misses);
    if (news->hint > known->hint)
        known->hint = news->hint;
}

void attempts_note_worker(Attempts *attempts, const char *name)
{
    attempts->anyone_worked = true;
    text_copy_printable(attempts->latest_name, NAME_SIZE, name);
}

void attempts_take(Attempts *attempts, const Attempt *attempt)
{
    Attempt *known = find(attempts, attempt->id);
    if (known) {
        merge(&known->effort, &attempt->effort);
    } else {
        make_room(attempts);
        known = &attempts->at[attempts->count++];
        *known = *attempt;
        *slot_of(attempts, attempt->id) = (AttemptSlot){attempt->id, attempts->count};
    }
    note_daily(attempts, known);
    if (attempt_is_begun(attempt))
        attempts_note_worker(attempts, attempt->name);
}

bool attempts_searched(const Attempts *attempts, uint64_t search)
{
    for (size_t i = attempts->searched_count; i-- > 0;) {
        if (attempts->searched[i] == search)
            return true;
    }
    return false;
}

int attempts_lesson_stars(const Attempts *attempts, const char *name, const char *lesson)
{
    int stars = 0;
    for (size_t i = 0; i < attempts->lesson_count; i++) {
        const LessonProgress *progress = &attempts->lessons[i];
        if (words_match(progress->lesson, lesson) && people_same(progress->name, name))
            stars = max(stars, progress->stars);
    }
    return stars;
}

void attempts_free(Attempts *attempts)
{
    free(attempts->at);
    free(attempts->slots);
    free(attempts->searched);
    free(attempts->lessons);
    *attempts = (Attempts){0};
}
