#include "lobby.h"

#include "../widgets/dialog.h"

void *lobby_push(App *app, const ScreenType *type, SeriesKind kind, const Series *series)
{
    Lobby *lobby = app_push(app, type);
    lobby->series = series ? *series : series_new(kind);
    if (!series) {
        for (int i = 0; i < catalog_count(); i++)
            lobby->series.variants[i] = app->settings.setups[i].variant;
        lobby->series.any_rules = false; /* the screen shows which are chosen */
        series_name_latest(&lobby->series, host_folders(app->host));
    }
    return lobby;
}

void lobby_reveal(void *self)
{
    Lobby *lobby = self;
    const Folders *folders = host_folders(screen_app(self)->host);
    attempts_free(&lobby->attempts);
    lobby->attempts = attempts_load(folders);
    if (lobby->attempts.unreadable > 0)
        lobby->damage = attempts_take_damage(&lobby->attempts, folders);
    lobby->stale = true;
}

void lobby_close(void *self)
{
    attempts_free(&((Lobby *)self)->attempts);
}

static void seat(void *self, const char *name)
{
    Lobby *lobby = self;
    Seat person = {.kind = SEAT_PERSON};
    Phrase why;
    if (!seat_set_name(&person, name, &why)) {
        screen_app(self)->notice = sentence(why.text);
        return;
    }
    text_copy_printable(lobby->series.name, NAME_SIZE, person.name);
    lobby->stale = true;
}

static void add_person(void *self)
{
    dialog_prompt(self, tr("Who is solving?"), "", seat);
}

/* The earliest in the alphabet of `next` and `name` that comes after `current`. */
static const char *nearer(const char *current, const char *next, const char *name)
{
    bool follows = people_compare(name, current) > 0;
    return follows && (!*next || people_compare(name, next) < 0) ? name : next;
}

/* Through everybody who has played or trained, and then the person with no name. */
static void next_person(void *self)
{
    const Lobby *lobby = self;
    History history = history_load(host_folders(screen_app(self)->host));
    People people = people_of(&history);
    const char *next = "";
    for (int i = 0; i < people.count; i++)
        next = nearer(lobby->series.name, next, people.names[i]);
    for (size_t i = 0; i < lobby->attempts.count; i++)
        next = nearer(lobby->series.name, next, lobby->attempts.at[i].name);
    if (*next || *lobby->series.name)
        seat(self, next);
    else
        add_person(self);
    people_free(&people);
    history_free(&history);
}

const Binding LOBBY_BINDINGS[] = {
    {'p', {"p", N_("person"), N_("the next person")}, next_person, NULL},
    {'a', {"a", NULL, N_("add a person")}, add_person, NULL},
    {0},
};

Frame lobby_frame(const Lobby *lobby, Canvas *canvas, const char *title)
{

    return frame_open(screen_app(lobby), canvas, title, person_title(lobby->series.name));
}
