#include "history_entry.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/bits.h"

/* Seeds each line's checksum. Changing it, whenever the line or the meaning of a number on it
 * changes, has every index rebuilt. */
enum { INDEX_VERSION = 1 };

static Ending ending_of(const Play *play)
{
    Status status = play_status(play);
    if (!play_over(play))
        return END_UNFINISHED;
    if (status.phase == PHASE_WON)
        return status.seat == 0 ? END_WON_1 : END_WON_2;
    return status.phase == PHASE_DRAW     ? END_DRAWN
           : status.phase == PHASE_SOLVED ? END_SOLVED
                                          : END_GAVE_UP;
}

Entry entry_of(const Play *play, const char *file)
{
    const Setup *setup = &play->setup;
    Entry entry = {
        .game = setup->game,
        .variant = setup->variant,
        .players = {setup->players[0], setup->players[1]},
        .level = setup->level,
        .ending = ending_of(play),
        .custom = setup->custom,
        .aided = play_aided(play),
        .swapped = play_swapped(play),
        .moves = play_moves_to(play, play->now),
        .clock = play->clock,
        .played_at = play->played_at,
    };
    snprintf(entry.file, sizeof entry.file, "%s", file);
    for (int seat = 0; seat < SEATS; seat++)
        text_copy_inert(entry.names[seat], ENTRY_NAME_SIZE, setup->names[seat]);
    return entry;
}

Phrase entry_write(const Entry *entry)
{
    Phrase body = phrase("\t%s\t%s\t%s\t%s\t", entry->file, entry->game->id, entry->names[0],
                         entry->names[1]);
    for (int i = 0; i < OPTIONS_MAX; i++)
        phrase_add(&body, "%d ", entry->variant.at[i]);
    phrase_add(&body, "%d %d %d %d %d %d %d %d %" PRId64 " %" PRId64, (int)entry->players[0],
               (int)entry->players[1], (int)entry->level, (int)entry->ending, entry->custom,
               entry->aided, entry->swapped, entry->moves, entry->clock, entry->played_at);
    return phrase("%016" PRIx64 "%s\n", bits_hash(INDEX_VERSION, body.text, strlen(body.text)),
                  body.text);
}

static void take_text(char **rest, char *to, size_t size)
{
    const char *text = strsep(rest, "\t");
    snprintf(to, size, "%s", text ? text : "");
}

/* The next number, held within 0 .. high so that no index can lead out of a table. */
static int take_number(char **rest, int high)
{
    long number = strtol(*rest, rest, 10);
    return number < 0 || number > high ? 0 : (int)number;
}

bool entry_read(char *line, Entry *entry)
{
    char *rest = NULL;
    uint64_t checksum = strtoumax(line, &rest, 16);
    if (*rest != '\t' || checksum != bits_hash(INDEX_VERSION, rest, strlen(rest)))
        return false;
    rest++;
    char id[ENTRY_NAME_SIZE];
    Phrase why;
    take_text(&rest, entry->file, sizeof entry->file);
    take_text(&rest, id, sizeof id);
    for (int seat = 0; seat < SEATS; seat++)
        take_text(&rest, entry->names[seat], ENTRY_NAME_SIZE);
    entry->game = catalog_find(id, &why);
    if (!rest || !entry->game)
        return false;

    OptionTable options = entry->game->rules->options;
    for (int i = 0; i < OPTIONS_MAX; i++)
        entry->variant.at[i] =
            (uint8_t)take_number(&rest, i < options.count ? options.at[i].count - 1 : 0);
    for (int seat = 0; seat < SEATS; seat++)
        entry->players[seat] = (Player)take_number(&rest, PLAYER_HUMAN);
    entry->level = (Level)take_number(&rest, LEVEL_MASTER);
    entry->ending = (Ending)take_number(&rest, END_GAVE_UP);
    entry->custom = take_number(&rest, 1) != 0;
    entry->aided = take_number(&rest, 1) != 0;
    entry->swapped = take_number(&rest, 1) != 0;
    entry->moves = take_number(&rest, PLAY_MOVES_MAX);
    entry->clock = strtoimax(rest, &rest, 10);
    entry->played_at = strtoimax(rest, &rest, 10);
    return true;
}
