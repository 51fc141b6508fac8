/* The screen before a new game: opponent, level, who starts, rules and names. */
#include "../widgets/widgets.h"
#include "base/bits.h"
#include "play/handicap.h"
#include "screens.h"
#include "setup_form.h"

/* False, with its row selected, if the clock must be mended first. */
static bool check_clock(SetupScreen *screen)
{
    if (!*setup_form_clock_fault(screen).text)
        return true;
    screen->form.selected = 0;
    while (form_selected(&screen->form)->id != SETUP_CLOCK)
        screen->form.selected++;
    screen->clock_refused = true;
    app_ring(screen_app(screen));
    return false;
}

static void start(SetupScreen *screen)
{
    if (!check_clock(screen))
        return;
    App *app = screen_app(screen);
    Settings settings = app->settings;
    Setup setup = setup_form_chosen(screen);
    Setup *kept = &settings.setups[catalog_index(setup.game)];
    *kept = setup;
    if (setup.seats.automatic_handicap) /* the history has the steps, for each pair */
        handicap_set_lead(&kept->seats, 0);
    app_change_settings(app, &settings);
    host_begin(app->host, play_deal(setup));
}

/* Goes round the known names and no name, passing over the one in the other seat. */
static void turn_name(SetupScreen *screen, int seat, int step)
{
    const People *people = &screen->people;
    Seat *seats = screen->setup.seats.at;
    const char *taken = screen->opposition == AGAINST_FRIEND ? seats[!seat].name : "";
    int nameless = people->count;
    int index = *seats[seat].name ? people_find(people, seats[seat].name) : NOBODY;
    if (index == NOBODY)
        index = nameless;
    do
        index = wrap(index + step, people->count + 1);
    while (index != nameless &&
           (!*people->names[index] || people_same(people->names[index], taken)));
    Phrase why;
    seat_set_name(&seats[seat], index == nameless ? "" : people->names[index], &why);
}

/* What is usual or fairest in other options may depend on this one, so that is offered anew. */
static void turn_option(Setup *setup, int index, int step)
{
    OptionTable options = setup->game->rules->options;
    Choices fair_before = setup->variant;
    options_make_fair(options, index + 1, &fair_before);
    uint64_t chosen = bit(index);
    for (int i = 0; i < options.count; i++)
        chosen |= setup->variant.at[i] != options_usual(options, i, &setup->variant) ? bit(i) : 0;
    form_turn_option(options, index, &setup->variant, step);
    options_follow(options, chosen, &setup->variant);
    Choices fair = setup->variant;
    options_make_fair(options, index + 1, &fair);
    for (int i = index + 1; i < options.count; i++) {
        if (options.at[i].fairest && fair.at[i] != fair_before.at[i])
            setup->variant.at[i] = fair.at[i];
    }
}

/* Goes round: none, the first player's steps, "automatic", and the second player's steps. */
static void turn_handicap(Setup *setup, int step)
{
    int steps = setup->game->strategy->handicap->steps;
    int places = 2 * steps + 2;
    int place = setup->seats.automatic_handicap ? steps + 1 : handicap_lead(&setup->seats);
    place = wrap(place + steps + step, places) - steps;
    setup->seats.automatic_handicap = place > steps;
    handicap_set_lead(&setup->seats, place > steps ? 0 : place);
}

static void turn_clock(SetupScreen *screen, int step)
{
    static const char *const PRESETS[] = {"", "1+0", "3+2", "5+0", "10+5", "5+0, 1+0", "1+0, 5+0"};
    int index = max(0, words_find(PRESETS, COUNT(PRESETS), screen->clock));
    text_copy_printable(screen->clock, NAME_SIZE, PRESETS[wrap(index + step, COUNT(PRESETS))]);
    screen->clock_typed = false;
}

/* It takes only what a clock is made of, so that letters still steer. False for any other key. */
static bool type_clock(SetupScreen *screen, Key key)
{
    const char *characters = screen->clock_typed ? "0123456789.,/+ " : "0123456789.";
    if (key != K_BACKSPACE && (key < ' ' || key > '9' || !strchr(characters, (int)key)))
        return false;
    if (!screen->clock_typed && key != K_BACKSPACE)
        screen->clock[0] = '\0';
    field_type(screen->clock, NAME_SIZE, key);
    screen->clock_typed = true;
    return true;
}

static void learn(SetupScreen *screen)
{
    const Seats *seats = &screen->setup.seats;
    Series series = series_new(SERIES_LESSON);
    series.game = screen->setup.game;
    text_copy_printable(series.name, NAME_SIZE, seats_first_person_name(seats));
    learn_open(screen_app(screen), &series);
}

static void edit(SetupScreen *screen)
{
    if (!check_clock(screen))
        return;
    Setup setup = setup_form_chosen(screen);
    State state = setup.game->rules->start(&setup.variant);
    editor_open(screen_app(screen), &setup, &state);
}

static void turn(SetupScreen *screen, int step)
{
    const Field *field = form_selected(&screen->form);
    Setup *setup = &screen->setup;
    int starters = screen->opposition == AGAINST_COMPUTER ? STARTS_SECOND + 1 : STARTS_SECOND;
    if (step == 0)
        return;
    switch ((SetupField)field->id) {
    case SETUP_OPPONENT:
        screen->opposition = (Opposition)wrap((int)screen->opposition + step, OPPOSITIONS);
        screen->starter = screen->starter == STARTS_SECOND ? STARTS_FIRST : screen->starter;
        break;
    case SETUP_LEVEL:
        screen->strengths[field->index] =
            wrap(screen->strengths[field->index] + step, STRENGTH_COUNT);
        screen->level_chosen = true;
        break;
    case SETUP_SHUFFLE:
        setup->level =
            (Level)(LEVEL_EASY + wrap((int)setup->level - LEVEL_EASY + step, LEVELS - LEVEL_EASY));
        break;
    case SETUP_STARTER:
        screen->starter = (Starter)wrap((int)screen->starter - step, starters);
        break;
    case SETUP_HANDICAP:
        turn_handicap(setup, step);
        break;
    case SETUP_OPTION:
        turn_option(setup, field->index, step);
        break;
    case SETUP_ROUNDS:
        setup->rounds = 1 + wrap(setup->rounds - 1 + step, ROUNDS_MAX);
        break;
    case SETUP_CLOCK:
        turn_clock(screen, step);
        break;
    case SETUP_HELP:
        screen->helped = wrap(screen->helped - NOBODY + step, SEATS + 1) + NOBODY;
        break;
    case SETUP_START:
        start(screen);
        break;
    case SETUP_LEARN:
        learn(screen);
        break;
    case SETUP_EDITOR:
        edit(screen);
        break;
    case SETUP_NAME:
        turn_name(screen, field->index, step);
        break;
    }
}

static void key(void *self, Key pressed)
{
    SetupScreen *screen = self;
    FieldKind kind = form_selected(&screen->form)->kind;
    if (pressed == K_ENTER && kind != FIELD_BUTTON)
        start(screen);
    else if (form_selected(&screen->form)->id != SETUP_CLOCK || !type_clock(screen, pressed))
        turn(screen, form_key(&screen->form, pressed));
}

static void click(void *self, Target target)
{
    SetupScreen *screen = self;
    turn(screen, form_click(&screen->form, target));
}

static State start_to_show(const SetupScreen *screen)
{
    Setup setup = setup_form_chosen(screen);
    if (handicap_seat(&setup.seats) == NOBODY)
        return setup.game->rules->start(&setup.variant);
    setup.toss = false;
    Play play = play_deal(setup);
    State state = *play_state(&play);
    play_free(&play);
    return state;
}

static void draw(void *self, Canvas *canvas)
{
    SetupScreen *screen = self;
    App *app = screen_app(self);
    const Game *game = screen->setup.game;
    State state = start_to_show(screen);
    Scene scene = app_scene(app, game, &state);

    bool master_starts = screen->opposition == AGAINST_COMPUTER &&
                         screen->strengths[1] == LEVEL_MASTER && screen->starter != STARTS_FIRST &&
                         rules_have_value(game->rules, &state);
    Phrase warning = screen->clock_refused ? setup_form_clock_fault(screen) : (Phrase){""};
    if (!*warning.text && master_starts && game->view->master_warning)
        warning = phrase("%s", tr(game->view->master_warning));
    Frame frame = frame_open(app, canvas, tr(game->view->title), tr("New game"));
    form_draw(&screen->form, &frame, game, &scene, warning.text);
}

static bool typing(const void *self)
{
    return form_selected(&((const SetupScreen *)self)->form)->kind == FIELD_TEXT;
}

static const KeyNote NOTES[] = {
    {"Enter", N_("start"), N_("start the game")},
    {"↑↓", N_("choose"), N_("choose a row; also Tab")},
    {"←→", N_("change"), N_("change it; also a click")},
    {0},
};

static const Game *game_of(const void *self)
{
    return ((const SetupScreen *)self)->setup.game;
}

static Choices variant_of(const void *self)
{
    return ((const SetupScreen *)self)->setup.variant;
}

static void close_setup(void *self)
{
    SetupScreen *screen = self;
    people_free(&screen->people);
    history_free(&screen->history);
}

static const ScreenType SETUP = {
    .size = sizeof(SetupScreen),
    .draw = draw,
    .close = close_setup,
    .tick = setup_form_fill,
    .key = key,
    .notes = NOTES,
    .click = click,
    .typing = typing,
    .game = game_of,
    .variant = variant_of,
    .scrolls = true,
};

/* Whoever has just played another game is likely to be at the keyboard still. */
static void keep_company(SetupScreen *screen, const Host *host)
{
    const Play *last = host_play(host);
    if (!last || !host_view(host).has_result || last->setup.game == screen->setup.game)
        return;
    const Seats *before = play_seats(last);
    Seats *seats = &screen->setup.seats;
    Phrase why;
    if (seats_people(before) == SEATS && seats->count == SEATS) {
        screen->opposition = AGAINST_FRIEND;
        screen->starter = screen->starter == STARTS_SECOND ? STARTS_FIRST : screen->starter;
        /* A pair that is known here keeps its order, since any odds go by that. */
        bool is_known = people_same(seats->at[0].name, before->at[1].name) &&
                        people_same(seats->at[1].name, before->at[0].name);
        for (int seat = 0; seat < SEATS && !is_known; seat++)
            seat_set_name(&seats->at[seat], before->at[seat].name, &why);
    } else if (seats_people(before) == 1 && screen->opposition == AGAINST_COMPUTER) {
        const char *name = seats_first_person_name(before);
        if (*name)
            seat_set_name(&seats->at[0], name, &why);
    }
}

void setup_open(App *app, const Game *game)
{
    SetupScreen *screen = app_push(app, &SETUP);
    Setup setup = setup_afresh(app->settings.setups[catalog_index(game)]);
    bool second = seats_lone_person(&setup.seats) == 1;
    if (second)
        seats_swap(&setup.seats);
    options_settle(game->rules->options, &setup.variant);
    screen->setup = setup;
    screen->starter = second ? STARTS_SECOND : STARTS_FIRST;
    if (setup.toss)
        screen->starter = STARTS_AT_RANDOM;
    static const Opposition BY_PEOPLE[] = {AGAINST_ITSELF, AGAINST_COMPUTER, AGAINST_FRIEND};
    screen->opposition = BY_PEOPLE[seats_people(&setup.seats)];
    for (int seat = 0; seat < SEATS; seat++)
        screen->strengths[seat] = setup_form_strength(&setup.seats.at[seat]);
    if (seats_have_clock(&setup.seats))
        text_copy_printable(screen->clock, NAME_SIZE, time_controls_write(&setup.seats).text);
    screen->helped = NOBODY;
    if (setup.seats.at[0].denied != setup.seats.at[1].denied)
        screen->helped = setup.seats.at[0].denied ? 1 : 0;
    keep_company(screen, app->host);
    screen->history = history_load(host_folders(app->host));
    screen->people = people_of(&screen->history);
}

void setup_start_at_once(App *app, const Game *game)
{
    setup_open(app, game);
    SetupScreen *screen = (SetupScreen *)app->top;
    setup_form_fill(screen);
    start(screen);
}
