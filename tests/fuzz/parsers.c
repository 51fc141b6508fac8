#include "parsers.h"

#include <stdlib.h>

#include "base/assets.h"
#include "cli/positions.h"
#include "play/notation.h"
#include "play/record.h"
#include "store/settings.h"
#include "support/samples.h"

static void insist(bool holds)
{
    if (!holds)
        abort();
}

static void insist_one_inert_line(const Phrase *why)
{
    insist(*why->text != '\0');
    for (const char *byte = why->text; *byte; byte++)
        insist((unsigned char)*byte >= ' ');
}

static void read_positions(const Setup *setup, const uint8_t *bytes, size_t size)
{
    Positions positions = {.setup = setup, .reader = {.file = bytes_open(bytes, size)}};
    State state;
    State again;
    Phrase why;
    for (PositionResult result;
         (result = positions_next(&positions, &state, &why)) != POSITION_END;) {
        if (result == POSITION_READ)
            insist(notation_position(setup, setup->game->rules->write_state(&state).text, &again,
                                     &why) &&
                   state_equal(&state, &again));
        else
            insist_one_inert_line(&why);
    }
    fclose(positions.reader.file);
    reader_free(&positions.reader);
}

static void read_record(const uint8_t *bytes, size_t size)
{
    Play play;
    Play again;
    Phrase why;
    if (!record_read((const char *)bytes, size, &play, &why)) {
        insist_one_inert_line(&why);
        return;
    }
    char *text = record_write(&play, &size);
    insist(record_read(text, size, &again, &why));
    insist(again.now == play.now && again.last == play.last && again.resigned == play.resigned &&
           state_equal(play_state(&again), play_state(&play)));
    free(text);
    play_free(&again);
    play_free(&play);
}

static void read_settings(const uint8_t *bytes, size_t size)
{
    Phrase complaint = {""};
    Settings settings = settings_read((const char *)bytes, size, "config", &complaint);
    if (*complaint.text)
        insist_one_inert_line(&complaint);
    for (int i = 0; i < catalog_count(); i++)
        insist(options_check(catalog_game(i)->rules->options, &settings.setups[i].variant,
                             &complaint));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    enum { VARIANTS_MAX = 128 };
    static Setup setups[VARIANTS_MAX];
    static int count;
    for (bool more = count == 0; more && count < VARIANTS_MAX; count += more)
        more = sample_variant(count, &setups[count]);

    /* Each game reads it, under one of its variants. */
    for (int first = 0, next = 0; first < count; first = next) {
        while (next < count && setups[next].game == setups[first].game)
            next++;
        read_positions(&setups[first + (int)(size % (size_t)(next - first))], bytes, size);
    }
    read_record(bytes, size);
    read_settings(bytes, size);
    return 0;
}
