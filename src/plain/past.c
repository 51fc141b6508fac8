/* The history by lines: past games and analyses are listed under numbers, opened and erased; and
 * people are renamed and erased. */
#include "base/language.h"
#include "conversation.h"
#include "store/history.h"
#include "store/renaming.h"

enum { LISTED_MAX = 20 };

static bool has_home(const Plain *plain)
{
    if (!host_folders(plain->host))
        puts(tr("Nothing is stored, since the input is not a terminal."));
    return host_folders(plain->host) != NULL;
}

/* The oldest comes first, so that the newest ends up beside the prompt. */
static void list(Plain *plain, History entries)
{
    uint64_t wanted = 0;
    if (!number_parse(plain->argument, 1, INT32_MAX, &wanted))
        wanted = LISTED_MAX;
    history_free(&plain->listed);
    plain->listed = entries;
    int count = (int)entries.count;
    for (int i = min(count, (int)wanted); i-- > 0;) {
        const Entry *entry = entries.entries[i];
        plain_tell("%d: %s, %s, %s, %s.", i + 1, entry_date(entry).text, entry_title(entry).text,
                   entry_players(entry).text, entry_result(entry).text);
    }
    if (entries.unreadable > 0)
        puts(entries.damage.text);
    puts(count > 0 ? phrase(tr("There are %d. Type open or erase, and a number."), count).text
                   : tr("There are none."));
}

void plain_list_games(Plain *plain)
{
    if (has_home(plain))
        list(plain, history_load(host_folders(plain->host)));
}

void plain_list_analyses(Plain *plain)
{
    if (has_home(plain))
        list(plain, history_load_analyses(host_folders(plain->host)));
}

/* NULL unless the text is a number of the last list. */
static const Entry *listed_entry(const Plain *plain, const char *text)
{
    uint64_t number = 0;
    bool is_listed = number_parse(text, 1, plain->listed.count, &number);
    return is_listed ? plain->listed.entries[number - 1] : NULL;
}

static bool open_analysis(Plain *plain, const Entry *entry, Phrase *why)
{
    bool from_menu = plain->in_menu || plain->analysis_from_menu;
    Host *host = host_resume_analysis(plain->game_host, entry, why);
    if (!host)
        return false;
    plain_close_analysis(plain);
    plain->host = host;
    plain->analysis_from_menu = from_menu;
    return true;
}

static bool open_game(Plain *plain, const Entry *entry, Phrase *why)
{
    Play play;
    if (!entry_open(host_folders(plain->host), entry, &play, why))
        return false;
    plain_close_analysis(plain);
    host_begin_stored(plain->host, play);
    return true;
}

void plain_open_listed(Plain *plain)
{
    const Entry *entry = listed_entry(plain, plain->argument);
    Phrase why = {""};
    if (!entry)
        puts(tr("Type history or analyses first, and then give a number from that list."));
    else if (!(entry->is_analysis ? open_analysis : open_game)(plain, entry, &why))
        puts(why.text);
    else
        plain->in_menu = false;
}

static void erase_entry(Plain *plain, const char *number)
{
    Phrase why;
    bool erased = entry_delete(host_folders(plain->host), listed_entry(plain, number), &why);
    puts(erased ? tr("Deleted.") : why.text);
}

/* A `new_name` of NULL deletes them. */
static void apply_name(Plain *plain, const char *name, const char *new_name)
{
    Phrase why;
    if (!host_rename_person(plain->game_host, name, new_name, &why)) {
        puts(why.text);
        return;
    }
    renaming_settings(&plain->settings, name, new_name);
    puts(new_name ? tr("Renamed.") : tr("Deleted."));
}

static void erase_person(Plain *plain, const char *name)
{
    apply_name(plain, name, NULL);
}

void plain_erase(Plain *plain)
{
    const Entry *entry = listed_entry(plain, plain->argument);
    if (entry)
        plain_ask(plain, entry_deletion_question(entry).text, erase_entry);
    else if (!*plain->argument || !renaming_knows(host_folders(plain->host), plain->argument))
        puts(tr("Give a player's name, or a number from the last list."));
    else
        plain_ask(plain, renaming_question(host_folders(plain->host), plain->argument, NULL).text,
                  erase_person);
}

/* "OLD = NEW". With no OLD, it is the person who has given no name. */
static bool read_names(const char *text, Seat *old, Seat *new, Phrase *why)
{
    const char *sign = strchr(text, '=');
    if (!sign || !sign[1])
        return refuse(why, "%s", tr("give both names: rename Ani = Ani Lestari"));
    return seat_set_name(old, phrase("%.*s", (int)(sign - text), text).text, why) &&
           seat_set_name(new, sign + 1, why);
}

static void rename_person(Plain *plain, const char *names)
{
    Seat old;
    Seat new;
    Phrase why;
    if (read_names(names, &old, &new, &why))
        apply_name(plain, old.name, new.name);
}

void plain_rename(Plain *plain)
{
    Seat old;
    Seat new;
    Phrase why;
    if (!read_names(plain->argument, &old, &new, &why)) {
        plain_tell_why(&why);
    } else if (!renaming_knows(host_folders(plain->host), old.name)) {
        puts(tr("Nobody of that name has played here."));
    } else {
        Phrase question = renaming_question(host_folders(plain->host), old.name, new.name);
        if (*question.text)
            plain_ask(plain, question.text, rename_person);
        else
            rename_person(plain, plain->argument);
    }
}
