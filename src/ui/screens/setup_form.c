#include "setup_form.h"

#include "play/handicap.h"
#include "store/matching.h"

static const char *const ABOUT_STRENGTHS[STRENGTH_COUNT] = {
    [LEVEL_BEGINNER] = N_("Overlooks things, as a child does. For your first games."),
    [LEVEL_EASY] = N_("Makes mistakes. A good one to learn against."),
    [LEVEL_MEDIUM] = N_("Sound, but it can be outwitted."),
    [LEVEL_HARD] = N_("Looks further ahead, and seldom slips."),
    [LEVEL_MASTER] = N_("Thinks for a second, and is perfect whenever it finds a proof."),
    [SEAT_CHOICE_ADAPTIVE] = N_("Keeps pace with your rating, so you win about half of the games."),
};

int setup_form_strength(const Seat *seat)
{
    if (seat->kind == SEAT_ADAPTIVE)
        return SEAT_CHOICE_ADAPTIVE;
    return seat->kind == SEAT_LEVEL ? (int)seat->level : LEVEL_MEDIUM;
}

static bool has_person(const SetupScreen *screen, int seat)
{
    return screen->opposition == AGAINST_FRIEND ||
           (screen->opposition == AGAINST_COMPUTER && seat == 0);
}

Setup setup_form_chosen(const SetupScreen *screen)
{
    Setup setup = screen->setup;
    for (int seat = 0; seat < setup.seats.count; seat++) {
        Seat *chosen = &setup.seats.at[seat];
        Phrase why;
        *chosen = SEAT_CHOICES[screen->strengths[seat]];
        chosen->handicap =
            setup.seats.automatic_handicap ? 0 : screen->setup.seats.at[seat].handicap;
        if (has_person(screen, seat)) {
            chosen->kind = SEAT_PERSON;
            seat_set_name(chosen, screen->setup.seats.at[seat].name, &why);
        }
    }
    if (!game_has_opponent(setup.game))
        return setup;
    OptionTable options = setup.game->rules->options;
    for (int i = 0; i < options.count && setup.rounds == 1; i++) {
        if (options.at[i].between_rounds) /* its row is hidden */
            setup.variant.at[i] = (uint8_t)options.at[i].preset;
    }
    Phrase why;
    setup_set(&setup, "clock", screen->clock, &why);
    if (screen->opposition == AGAINST_FRIEND && screen->helped != NOBODY)
        setup.seats.at[!screen->helped].denied = AIDS_OPTIONAL;
    matching_set_handicap(&screen->history, &setup);
    setup.toss = screen->starter == STARTS_AT_RANDOM;
    if (screen->starter == STARTS_SECOND)
        seats_swap(&setup.seats);
    return setup;
}

static void add_players(SetupScreen *screen)
{
    static const Alternative OPPONENTS[OPPOSITIONS] = {
        {N_("the computer"), N_("Play against the computer.")},
        {N_("a friend"), N_("Two people take turns at this keyboard, and keep a running score.")},
        {N_("none: watch"), N_("Two computer players play each other while you watch.")},
    };
    Form *form = &screen->form;
    Opposition opposition = screen->opposition;
    form_add(form, SETUP_OPPONENT, tr("Opponent"), tr(OPPONENTS[opposition].name),
             OPPONENTS[opposition].about);
    for (int seat = 0; seat < SEATS; seat++) {
        if (has_person(screen, seat))
            continue;
        int strength = screen->strengths[seat];
        Phrase label = opposition == AGAINST_ITSELF ? phrase(tr("Level %d"), seat + 1)
                                                    : phrase("%s", tr("Level"));
        form_add(form, SETUP_LEVEL, label.text, tr(seat_word(&SEAT_CHOICES[strength])),
                 ABOUT_STRENGTHS[strength])
            ->index = seat;
    }
    const char *const starters[] = {opposition == AGAINST_COMPUTER ? tr("you") : tr("the first"),
                                    tr("at random"), tr("the computer")};
    form_add(form, SETUP_STARTER, tr("Who starts"), starters[screen->starter],
             opposition == AGAINST_COMPUTER ? N_("Who makes the first move.")
                                            : N_("After this game, the start alternates."));
}

static void add_handicap(SetupScreen *screen)
{
    Setup setup = setup_form_chosen(screen);
    int seat = handicap_seat(&setup.seats);
    Phrase value = phrase("%s", tr("off"));
    Phrase *words = &screen->handicap_words;
    *words = handicap_sentence(&setup);
    if (setup.seats.automatic_handicap) {
        value = phrase("%s", tr("automatic"));
        phrase_join(words, " ", tr("After each game it moves a step toward whoever lost."));
    } else if (seat != NOBODY) {
        value = phrase("%s +%d", seats_name(&setup.seats, seat), setup.seats.at[seat].handicap);
        phrase_join(words, " ", tr("Such games are not rated."));
    } else {
        *words = phrase("%s", tr("Give the weaker player a head start, for a closer game."));
    }
    form_add(&screen->form, SETUP_HANDICAP, tr("Head start"), value.text, words->text);
}

static bool knows_a_name(const SetupScreen *screen)
{
    const People *people = &screen->people;
    return people->count > 1 || (people->count == 1 && *people->names[0]);
}

static void add_name(SetupScreen *screen, int seat, const char *label, const char *preset)
{
    Field *field =
        form_add(&screen->form, SETUP_NAME, label, preset,
                 knows_a_name(screen)
                     ? N_("Pick a player with ← and →, or type a new name.")
                     : N_("Type a name, if you like. Results and ratings are kept by name."));
    field->index = seat;
    field->pickable = knows_a_name(screen);
    field->kind = FIELD_TEXT;
    field->text = screen->setup.seats.at[seat].name;
}

static void add_names(SetupScreen *screen)
{
    if (screen->opposition == AGAINST_COMPUTER)
        add_name(screen, 0, tr("Your name"), tr("You"));
    if (screen->opposition == AGAINST_FRIEND) {
        add_name(screen, 0, tr("Name 1"), tr("Player 1"));
        add_name(screen, 1, tr("Name 2"), tr("Player 2"));
    }
}

static void add_options(Form *form, const Setup *setup, bool between_rounds)
{
    OptionTable options = setup->game->rules->options;
    for (int i = 0; i < options.count; i++) {
        if (options.at[i].between_rounds == between_rounds &&
            options_applies(options, i, &setup->variant))
            form_add_option(form, SETUP_OPTION, options, i, &setup->variant);
    }
}

static void add_clock(SetupScreen *screen)
{
    form_add(&screen->form, SETUP_CLOCK, tr("Clock"), *screen->clock ? screen->clock : tr("off"),
             N_("Minutes each + seconds a move. Pick one or type your own; "
                "two, as in 5+0, 1+0, give time odds."));
}

Phrase setup_form_clock_fault(const SetupScreen *screen)
{
    TimeControl controls[SEATS];
    Phrase why = {""};
    if (*screen->clock && !time_controls_read(screen->clock, controls, SEATS, &why))
        return sentence(why.text);
    return why;
}

static void add_help(SetupScreen *screen)
{
    Setup setup = setup_form_chosen(screen);
    setup.seats.swapped = false;
    Phrase who = screen->helped == NOBODY
                     ? phrase("%s", tr("both"))
                     : phrase(tr("only %s"), seats_name(&setup.seats, screen->helped));
    form_add(&screen->form, SETUP_HELP, tr("Help for"), who.text,
             N_("Give tips, warnings, undo and any preview to one player only. "
                "Such games are not rated."));
}

/* The last choice stands, unless it is only the default, was another person's, or has been
 * outgrown. */
static int strength_to_offer(const SetupScreen *screen)
{
    const Game *game = screen->setup.game;
    const Seats *last = &screen_app(screen)->settings.setups[catalog_index(game)].seats;
    int person = seats_first_person(last);
    int chosen = setup_form_strength(&last->at[!person]);
    const char *name = screen->setup.seats.at[0].name;
    int suited = (int)matching_level(&screen->history, game, name);
    bool is_theirs = people_same(name, last->at[person].name);
    return chosen == LEVEL_MEDIUM || (!is_theirs && suited < LEVEL_MEDIUM) ? suited
                                                                           : max(chosen, suited);
}

void setup_form_fill(void *self)
{
    SetupScreen *screen = self;
    const Setup *setup = &screen->setup;
    const Game *game = setup->game;
    Form *form = &screen->form;
    form->count = 0;
    form->titles_may_go = true;
    if (!screen->level_chosen && screen->opposition == AGAINST_COMPUTER)
        screen->strengths[1] = strength_to_offer(screen);
    if (game_is_shuffled(game)) {
        form_group(form, tr("Game"));
        form_add(form, SETUP_SHUFFLE, tr("Shuffle"), tr(LEVEL_NAMES[setup->level]),
                 game->strategy->shuffle->about_level(&setup->variant, setup->level));
    } else {
        form_group(form, tr("Players"));
        add_players(screen);
        add_handicap(screen);
        form_group(form, tr("Game"));
    }
    add_options(form, setup, false);
    if (game->rules->next_round)
        form_add(form, SETUP_ROUNDS, tr("Rounds"), phrase("%d", setup->rounds).text,
                 N_("In a match of several rounds, each starts from what you won in the last."));
    if (setup->rounds > 1)
        add_options(form, setup, true);
    if (game_has_opponent(game))
        add_clock(screen);
    form_group(form, tr("Names"));
    add_names(screen);
    if (screen->opposition == AGAINST_FRIEND)
        add_help(screen);
    form_group(form, "");
    form_add_button(form, SETUP_START, tr("Start"), game->view->tagline);
    form_add_button(form, SETUP_LEARN, tr("Learn this game"),
                    N_("Lessons, from the first move to strong play."));
    if (game->view->editor)
        form_add_button(form, SETUP_EDITOR, tr("Your own board"),
                        N_("Copy a real one, to play or to solve."));
}
