/* `papan history`: every past game, oldest first. docs/commands.md has the columns. */
#include <inttypes.h>
#include <stdlib.h>

#include "request.h"
#include "store/history.h"

/* An apostrophe makes a spreadsheet take a cell as text. One goes wherever a cell could begin,
 * since importers often split at commas and semicolons as well as at tabs. They may also trim odd
 * spaces and invisible characters, and read a wide sign as the usual one. */
static void print_text(const char *text)
{
    Phrase safe;
    text_copy_printable(safe.text, sizeof safe.text, text);
    bool cell_begins = true;
    putchar('\t');
    for (const char *rest = safe.text; *rest;) {
        Phrase character = utf8_of(utf8_take(&rest));
        char *plain = text_plain(character.text);
        char sign = *text_trim(plain);
        free(plain);
        if (cell_begins && sign && strchr("=+-@\"'", sign))
            putchar('\'');
        fputs(character.text, stdout);
        cell_begins = sign == ',' || sign == ';' || (cell_begins && !sign);
    }
}

static Phrase options_of(const Entry *entry)
{
    OptionTable options = entry->game->rules->options;
    Phrase text = {""};
    for (int i = 0; i < options.count; i++) {
        if (options_applies(options, i, &entry->variant))
            phrase_say(&text, "%s:%s", options.at[i].key,
                       options_name(options, i, &entry->variant));
    }
    if (game_is_shuffled(entry->game) && !entry->custom)
        phrase_say(&text, "level:%s", LEVEL_NAMES[entry->level]);
    for (int seat = 0; seat < SEATS; seat++) {
        int step = entry->seats.at[seat].handicap;
        if (step > 0)
            phrase_say(&text, "handicap%d:%d", seat + 1, step);
    }
    return text;
}

static Phrase result_of(const Entry *entry)
{
    int loser = entry->ending.loser;
    if (!entry_is_over(entry))
        return phrase("unfinished");
    if (entry->seats.count == 1)
        return phrase("%s", loser == NOBODY ? "solved" : "gave up");
    return loser == NOBODY ? phrase("draw") : phrase("won %d", !loser + 1);
}

static void print_entry(const Entry *entry)
{
    if (entry->played_at != 0)
        printf("%sZ", date_text(entry->played_at).text);
    printf("\t%s\t%s", entry->game->id, options_of(entry).text);
    for (int seat = 0; seat < SEATS; seat++) {
        bool filled = seat < entry->seats.count;
        printf("\t%s", filled ? seat_word(&entry->seats.at[seat]) : "");
        print_text(filled ? entry->seats.at[seat].name : "");
    }
    printf("\t%s\t%d\t%" PRId64 "\t%s", result_of(entry).text, entry->moves, entry->elapsed / 1000,
           entry->aided ? "yes" : "no");
    print_text(entry->file);
    printf("\t%s\t%" PRId64 "\n", ENDING_WORDS[entry->ending.how], entry->elapsed);
}

ExitStatus history_command_run(const Folders *folders)
{
    History history = history_load(folders);
    puts("date\tgame\toptions\tplayer1\tname1\tplayer2\tname2\tresult\tmoves\tseconds\taided\tfile"
         "\tending\tms");
    for (size_t i = history.count; i-- > 0;)
        print_entry(history.entries[i]);

    if (history.unreadable > 0) {
        complain(phrase(tr_n("%d file in the history cannot be read, and was left out",
                             "%d files in the history cannot be read, and were left out",
                             history.unreadable),
                        history.unreadable)
                     .text);
        complain(history.damage.text);
    }
    if (history.failure)
        complain(phrase(tr("the history cannot be read: %s"), tr_error(history.failure)).text);
    bool whole = history.unreadable == 0 && !history.failure;
    history_free(&history);
    return whole ? EXIT_WELL : EXIT_BAD_INPUT;
}
