#include "coach/commentary.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>

#include "base/bits.h"
#include "base/language.h"

Scene commentary_scene(const Play *play, int ply, Choices preferences)
{
    Scene scene = game_scene(play->setup.game, &play->plies[ply].state);
    scene.preferences = preferences;
    scene.near_seat = seats_near(play_seats(play));
    for (int seat = 0; seat < SEATS; seat++)
        scene.names[seat] = seats_name(play_seats(play), seat);
    if (play->plies[ply].move < MOVES_MAX) {
        scene.last = play->plies[ply].move;
        scene.last_seat = play_mover(play, ply);
    }
    return scene;
}

Phrase commentary_variant(const Game *game, const Choices *variant, Level level, bool custom)
{
    OptionTable options = game->rules->options;
    Phrase details = {""};
    for (int i = 0; i < options.count; i++) {
        bool is_rule_set = strcmp(options.at[i].key, "rules") == 0;
        bool is_changed =
            variant->at[i] != options_usual(options, i, variant) && !options.at[i].between_rounds;
        if (is_changed && options.at[i].unit)
            phrase_join(
                &details, ", ",
                phrase("%s %s", options_name(options, i, variant), tr(options.at[i].unit)).text);
        else if (is_changed && options.at[i].in_title)
            phrase_join(&details, ", ", tr(options.at[i].in_title));
        else if (is_changed || is_rule_set)
            phrase_join(&details, " ", tr(options_name(options, i, variant)));
    }
    if (game_is_shuffled(game))
        phrase_join(&details, " ", custom ? tr("own board") : tr(LEVEL_NAMES[level]));
    Phrase title = phrase("%s", tr(game->view->title));
    phrase_join(&title, ": ", details.text);
    return title;
}

Phrase commentary_title(const Setup *setup)
{
    /* A chosen start takes the place of the opening, unless it is itself the start of a race. */
    const Rules *rules = setup->game->rules;
    Choices variant = setup->variant;
    int opening = options_find(rules->options, OPTION_OPENING_KEY);
    if (opening >= 0 && setup->custom && rules_have_value(rules, &setup->start))
        variant.at[opening] = (uint8_t)rules->options.at[opening].preset;
    return commentary_variant(setup->game, &variant, setup->level, setup->custom);
}

Phrase commentary_choices(const Game *game, const Choices *variant)
{
    OptionTable options = game->rules->options;
    Phrase names = {""};
    for (int i = 0; i < options.count; i++)
        phrase_join(&names, " ", tr(options_name(options, i, variant)));
    return names;
}

Phrase commentary_score(const Seats *seats, Score score)
{
    Phrase first = seats_title(seats, 0);
    const char *gap = isdigit((unsigned char)first.text[strlen(first.text) - 1]) ? "  " : " ";
    Phrase text = phrase("%s%s%d - %d%s%s", first.text, gap, score.won[0], score.won[1], gap,
                         seats_title(seats, 1).text);
    if (score.drawn > 0)
        phrase_add(&text, tr(", %d drawn"), score.drawn);
    return text;
}

static Phrase dealt_opening(const Play *play, Choices preferences)
{
    Phrase moves = {""};
    for (int ply = 1; ply <= play->dealt; ply++) {
        Scene before = commentary_scene(play, ply - 1, preferences);
        phrase_join(&moves, ", ",
                    game_move_name(play->setup.game, &before, play->plies[ply].move).text);
    }
    return phrase(tr("The opening was dealt: %s."), moves.text);
}

static Phrase tell_move(const Play *play, int ply, Choices preferences, bool spoken)
{
    Scene scene = commentary_scene(play, ply, preferences);
    scene.spoken = spoken;
    if (ply == 0 || ply < play->dealt)
        return (Phrase){""};
    if (ply == play->dealt) /* nobody chose those moves, so they are told as one */
        return dealt_opening(play, preferences);
    Motion motion = {.before = play->plies[ply - 1].state};
    play_trace(play, ply, &motion.trace);
    scene.motion = &motion;
    Phrase text = play->setup.game->view->tell(&scene);
    if (play->plies[ply].move == MOVE_NEXT_ROUND)
        phrase_say(&text, tr("Round %d of %d begins."), play->plies[ply].round, play->setup.rounds);
    return text;
}

const char *commentary_name(const Play *play, int seat)
{
    const Seats *seats = play_seats(play);
    bool is_you = seats_lone_person(seats) == seat && !*seats->at[seat].name;
    return is_you ? tr("you") : seats_name(seats, seat);
}

Phrase commentary_label(const Play *play, int ply, Move move, Choices preferences)
{
    if (move == MOVE_NEXT_ROUND)
        return phrase("/");
    if (play_would_be_secret(play, ply, move))
        return phrase("?");
    Scene before = commentary_scene(play, ply - 1, preferences);
    return game_label(play->setup.game, &before, move);
}

Phrase commentary_round(const Play *play)
{
    if (play->setup.rounds == 1)
        return (Phrase){""};
    return phrase(tr("Round %d of %d"), play->plies[play->now].round, play->setup.rounds);
}

Phrase commentary_rounds(const Play *play)
{
    RoundResults results = play_round_results(play);
    Phrase list = {""};
    for (int round = 0; round < results.count; round++)
        phrase_join(&list, ", ",
                    phrase("%d-%d", results.points[round][0], results.points[round][1]).text);
    return phrase(tr("Rounds so far, %s to %s: %s."), commentary_name(play, 0),
                  commentary_name(play, 1), list.text);
}

Phrase commentary_move(const Play *play, int ply, Choices preferences)
{
    return tell_move(play, ply, preferences, false);
}

Phrase commentary_move_aloud(const Play *play, int ply, Choices preferences)
{
    return tell_move(play, ply, preferences, true);
}

bool commentary_rule_bot_moved(const Play *play)
{
    const RuleBot *bot = play->setup.game->strategy->rule_bot;
    if (!bot || play->now <= play->given)
        return false;
    const Seat *mover = &play_seats(play)->at[play_mover(play, play->now)];
    return mover->kind == SEAT_LEVEL && mover->level == bot->level;
}

Phrase commentary_rule(const Game *game, const Scene *scene)
{
    const RuleBot *bot = game->strategy->rule_bot;
    assert(bot);
    RuleBotChoice choice = bot->choose(&scene->state);
    return phrase(tr("Rule %d plays %s: %s."), choice.rule + 1,
                  game_move_name(game, scene, choice.move).text, tr(bot->rules[choice.rule]));
}

/* What the computer has to say to the person it has just played. */
static const char *computers_remark(const Play *play, Status status)
{
    enum { BEATEN, VICTORIOUS, LEVEL, MOODS, LINES_PER_MOOD = 3 };
    static const char *const LINES[MOODS][LINES_PER_MOOD] = {
        [BEATEN] = {N_("I never saw that coming. Again?"),
                    N_("You beat me! Will you give me another try?"),
                    N_("Well played! That was clever.")},
        [VICTORIOUS] = {N_("Good game! Each one makes you stronger."),
                        N_("That one is mine. You will get me next time."),
                        N_("I do enjoy this game. One more?")},
        [LEVEL] = {N_("Neither of us gave in. Well played!"),
                   N_("That was close. Shall we play again?"),
                   N_("We are even. Who will win the next one?")},
    };
    int mood = LEVEL;
    if (status.phase == PHASE_WON)
        mood = seats_is_person(play_seats(play), status.seat) ? BEATEN : VICTORIOUS;
    return tr(LINES[mood][bits_mix(play->setup.seed + (uint64_t)play->now) % LINES_PER_MOOD]);
}

static Phrase result(const Play *play, Status status)
{
    const Rules *rules = play_rules(play);
    const char *winner = seats_name(play_seats(play), status.seat);
    int round = play->plies[play->now].round;
    int margin = rules->margin ? abs(rules->margin(play_state(play))) : 0;
    EndingKind how = play_ending(play).how;
    const char *loser = seats_name(play_seats(play), !status.seat);
    if (how == ENDING_FORFEIT && play->forfeit.fault == FAULT_NONE) /* from a record */
        return phrase(tr("%s forfeited, so %s won."), loser, winner);
    if (how == ENDING_FORFEIT)
        return phrase(tr("%s forfeited, so %s won: %s."), loser, winner,
                      forfeit_clause(&play->forfeit).text);
    if (how == ENDING_TIME)
        return phrase(tr("%s ran out of time, so %s won."), loser, winner);
    if (how == ENDING_RESIGNED)
        return phrase(tr("%s resigned, so %s won."), loser, winner);
    if (play_between_rounds(play) && status.phase == PHASE_DRAW)
        return phrase(tr("Round %d is a draw."), round);
    if (play_between_rounds(play))
        return phrase(tr("%s won round %d by %d."), winner, round, margin);
    if (status.phase == PHASE_DRAW)
        return phrase("%s", tr("A draw."));
    if (play_counts_rounds(play)) {
        Score score = play_round_results(play).score;
        int won = score.won[status.seat];
        return phrase(tr_n("%s won the match by %d round to %d!",
                           "%s won the match by %d rounds to %d!", won),
                      winner, won, score.won[!status.seat]);
    }
    if (round == 1 && rules->status(play_state(play)).phase == PHASE_DRAW)
        return phrase(tr("A draw, so %s won by the head start!"), winner);
    if (round < play->setup.rounds)
        return phrase(tr("%s won the match: the other side has too little left for another round!"),
                      winner);
    if (round > 1)
        return phrase(tr("%s won the match by %d!"), winner, margin);
    return rules->margin ? phrase(tr("%s won by %d!"), winner, margin)
                         : phrase(tr("%s won!"), winner);
}

static Phrase ending(const Play *play)
{
    int moves = play_moves_to(play, play->now);
    if (play_status(play).phase == PHASE_SOLVED)
        return phrase(tr_n("Solved in %d move and %s!", "Solved in %d moves and %s!", moves), moves,
                      clock_text(play->elapsed).text);
    if (!game_has_opponent(play->setup.game))
        return phrase("%s", tr("You gave up on this one."));
    Phrase text = result(play, play_status(play));
    if (play_over(play) && seats_lone_person(play_seats(play)) != NOBODY &&
        !seats_have(play_seats(play), SEAT_BOT))
        phrase_add(&text, " \"%s\"", computers_remark(play, play_status(play)));
    return text;
}

Phrase commentary_status(const Play *play, const Scene *scene)
{
    if (play_over(play) || play_between_rounds(play))
        return ending(play);
    int seat = play_status(play).seat;
    int turn = play_moves_to(play, play->now) + 1;
    if (play_computer_to_move(play))
        return phrase(tr("Turn %d: %s is thinking..."), turn, seats_name(play_seats(play), seat));
    Phrase prompt = play->setup.game->view->prompt(scene);
    if (!game_has_opponent(play->setup.game))
        return phrase(tr("Move %d: %s."), turn, prompt.text);
    if (seats_lone_person(play_seats(play)) != NOBODY && !*play_seats(play)->at[seat].name)
        return phrase(tr("Turn %d, yours: %s."), turn, prompt.text);
    return phrase(tr("Turn %d: %s, %s."), turn, seats_name(play_seats(play), seat), prompt.text);
}
