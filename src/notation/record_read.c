/* Gives each field of a record to the reader of its key, and decides what becomes of the rest. */
#include <assert.h>
#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/reader.h"
#include "notation/record.h"
#include "record_fields.h"
#include "record_keys.h"

typedef struct {
    RecordFields *fields;
    size_t remarks_from; /* fields from here on may be ones that their writer did not understand */
    RecordDraft draft;
} RecordReader;

/* A reader may cut its value up, so it gets a copy: the field may yet be kept as a remark. */
static bool read_field(RecordDraft *draft, const RecordKey *key, const RecordFields *fields,
                       const RecordField *field)
{
    char *copy = allocated(strdup(field_value(fields, field)));
    draft->key = key->name;
    draft->line = field->line;
    draft->is_fault = false;
    bool read = key->read(draft, setup_key_is_name(key->name) ? copy : field_bare_value(copy));
    free(copy);
    return read;
}

static bool would_fit(const RecordReader *reader, const RecordKey *key, const RecordField *field)
{
    RecordDraft trial = reader->draft;
    if (trial.play.plies)
        trial.play = play_copy(&trial.play);
    bool fits =
        *field_value(reader->fields, field) && read_field(&trial, key, reader->fields, field);
    play_free(&trial.play);
    return fits;
}

/* Refuses a field that looks like a missing key, mistyped. */
static bool check_typos(RecordReader *reader, const RecordKey *key, bool missing)
{
    enum { TRIALS_MAX = 8 }; /* each copies the game */
    const RecordFields *fields = reader->fields;
    RecordDraft *draft = &reader->draft;
    int trials = 0;
    for (size_t i = 0; i < fields->count; i++) {
        RecordField *field = &fields->at[i];
        if (field->use >= FIELD_KNOWN || !field_is_one_typo_from(field, key->name))
            continue;
        bool tried = trials++ < TRIALS_MAX;
        bool fits = tried && would_fit(reader, key, field);
        if (fits && missing && i < reader->remarks_from) {
            refuse(draft->why, tr("there is no key \"%s\"; did you mean \"%s\"?"),
                   printable(field_key(fields, field)).text, key->name);
            return blame(draft->why, field->line);
        }
        /* What does not fit the moves now may fit them when more have been played. */
        if (fits || !tried || draft->play.plies)
            field->use = FIELD_MISTAKABLE;
    }
    return true;
}

static bool refuse_lack(const RecordReader *reader, const char *key)
{
    refuse(reader->draft.why, tr("the record has no \"%s:\" line"), key);
    return blame(reader->draft.why, reader->fields->header_line);
}

static bool read_key(RecordReader *reader, const RecordKey *key)
{
    const RecordFields *fields = reader->fields;
    RecordDraft *draft = &reader->draft;
    size_t end = key->kind == KEY_LATER ? reader->remarks_from : fields->count;
    size_t found = fields_find(fields, key->name, 0);
    if (!check_typos(reader, key, found >= end))
        return false;
    if (found >= end)
        return key->kind != KEY_REQUIRED || refuse_lack(reader, key->name);

    size_t again = fields_find(fields, key->name, found + 1);
    if (again < end) {
        refuse(draft->why, tr("\"%s\" is given twice"), key->name);
        return blame(draft->why, fields->at[again].line);
    }
    if (read_field(draft, key, fields, &fields->at[found])) {
        fields->at[found].use = FIELD_READ;
        return true;
    }
    bool is_remark = key->kind == KEY_LATER && fields->version < 3 && !draft->is_fault;
    return is_remark || blame(draft->why, draft->line);
}

static bool read_keys(RecordReader *reader, const RecordKey keys[], int count)
{
    for (int i = 0; i < count; i++) {
        if (!read_key(reader, &keys[i]))
            return false;
    }
    return true;
}

static void mark_known(RecordFields *fields, const RecordKey keys[], int count)
{
    for (int key = 0; key < count; key++) {
        for (size_t i = 0; (i = fields_find(fields, keys[key].name, i)) < fields->count; i++)
            fields->at[i].use = FIELD_KNOWN;
    }
}

/* Takes "begin: record" or "end: record". */
static bool take_bracket(RecordFields *fields, const char *key)
{
    bool found = false;
    for (size_t i = 0; (i = fields_find(fields, key, i)) < fields->count; i++) {
        /* What follows on other lines is no part of it, but words that came with the record. */
        const char *rest = words_after(field_value(fields, &fields->at[i]), "record");
        fields->at[i].use = rest ? FIELD_READ : FIELD_KNOWN;
        found |= rest != NULL;
    }
    return found;
}

static bool check_whole(RecordFields *fields, Phrase *why)
{
    bool begun = take_bracket(fields, "begin");
    if (take_bracket(fields, "end") || !begun || fields->version < 3)
        return true;
    refuse(why, "%s", tr("the record is cut short: it has no line \"end: record\""));
    return blame(why, fields->at[fields->count - 1].line);
}

/* Releases 1.0 and 1.1 wrote "undos", then "game-id", and then whatever they had not understood.
 * The game was played without those lines, so they must neither change its rules nor keep it from
 * opening. */
static size_t stored_remarks_from(const RecordFields *fields)
{
    size_t id = fields_find(fields, "game-id", fields_find(fields, "undos", 0));
    return fields->version < 3 && id < fields->count ? id + 1 : fields->count;
}

/* The keys that follow the set-up are not looked for from `remarks_from` on. */
static bool read_draft(RecordReader *reader, size_t remarks_from)
{
    RecordDraft *draft = &reader->draft;
    if (!check_whole(reader->fields, draft->why) || !read_key(reader, &GAME_KEY))
        return false;
    assert(draft->setup.game);

    RecordKey of_setup[KEYS_MAX];
    RecordKey of_play[KEYS_MAX];
    int setup_count = keys_of_setup(draft->setup.game, of_setup);
    int play_count = keys_of_play(of_play);
    mark_known(reader->fields, of_setup, setup_count);
    mark_known(reader->fields, of_play, play_count);
    if (!read_keys(reader, of_setup, setup_count))
        return false;
    if (game_is_shuffled(draft->setup.game) && !draft->has_start)
        return refuse_lack(reader, "start");
    draft_begin_play(draft);
    reader->remarks_from = remarks_from;
    return read_keys(reader, of_play, play_count);
}

static bool read_play(RecordFields *fields, size_t remarks_from, Play *play, Phrase *why)
{
    RecordReader reader = {fields, stored_remarks_from(fields), {.why = why}};
    for (size_t i = 0; i < fields->count; i++)
        fields->at[i].use = FIELD_FOREIGN;
    if (!read_draft(&reader, remarks_from)) {
        play_free(&reader.draft.play);
        return false;
    }
    *play = draft_finish(&reader.draft);
    play->foreign = fields_remarks(fields);
    return true;
}

bool record_read(const char *text, size_t size, Play *play, Phrase *why)
{
    RecordFields fields;
    Phrase fault = {""};
    bool read = fields_read(text, size, &fields, &fault);
    if (read && !read_play(&fields, fields.count, play, &fault)) {
        /* What 1.0 kept as remarks may be the variations of 1.1, so they had their chance first. */
        size_t remarks_from = stored_remarks_from(&fields);
        read = remarks_from < fields.count && read_play(&fields, remarks_from, play, &(Phrase){""});
    }
    if (!read)
        *why = fault;
    fields_free(&fields);
    return read;
}
