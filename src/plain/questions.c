/* What a player who cannot see the board may ask about it. */
#include "base/language.h"
#include "coach/commentary.h"
#include "conversation.h"

enum { CHOICES_NAMED_MAX = 12 };

static const Game *game_of(const Plain *plain)
{
    return host_play(plain->host)->setup.game;
}

/* A column may go by its letter. 0 if the text names none. */
static int read_line_number(const char *text)
{
    uint64_t number = 0;
    Phrase letter = folded(text);
    if (strlen(letter.text) == 1 && *letter.text >= 'a' && *letter.text <= 'z')
        return *letter.text - 'a' + 1;
    return number_parse(text, 1, MOVES_MAX, &number) ? (int)number : 0;
}

/* Returns how many such lines the board has if the argument names none of them, and else 0. */
static int tell_line(const Plain *plain, Phrase (*describe)(const Scene *scene, int number))
{
    Scene scene = plain_scene(plain);
    scene.spoken = true;
    int number = read_line_number(plain->argument);
    int count = 0;
    while (*describe(&scene, count + 1).text)
        count++;
    if (number == 0 || number > count)
        return count;
    puts(describe(&scene, number).text);
    return 0;
}

void plain_tell_row(Plain *plain)
{
    int count = tell_line(plain, game_of(plain)->view->speech->row);
    if (count > 0)
        plain_tell(tr("Give a row from 1 to %d."), count);
}

void plain_tell_column(Plain *plain)
{
    int count = tell_line(plain, game_of(plain)->view->speech->column);
    if (count > 0)
        plain_tell(tr("Give a column from 1 to %d."), count);
}

void plain_tell_sides(const Plain *plain)
{
    const Seats *seats = play_seats(host_play(plain->host));
    Phrase (*side)(int seat) = game_of(plain)->view->speech->side;
    Phrase text = {""};
    int first = seats_first_person(seats);
    for (int i = 0; i < seats->count && side; i++) {
        int seat = (first + i) % SEATS;
        bool is_you = seat == seats_lone_person(seats) && !*seats->at[seat].name;
        phrase_join(
            &text, " ",
            is_you ? phrase(tr("You play %s."), side(seat).text).text
                   : phrase(tr("%s plays %s."), seats_name(seats, seat), side(seat).text).text);
    }
    plain_say(text.text);
}

void plain_tell_result(const Plain *plain)
{
    const Speech *speech = game_of(plain)->view->speech;
    Scene scene = plain_scene(plain);
    if (speech->result)
        plain_say(speech->result(&scene).text);
}

/* The whole of the last turn, which may have had several moves. */
void plain_tell_last(Plain *plain)
{
    const Play *play = host_play(plain->host);
    Scene scene = plain_scene(plain);
    scene.spoken = true;
    if (play->now == 0) {
        puts(tr("No move has been played yet."));
        return;
    }
    bool has_turns = game_has_opponent(game_of(plain));
    int first = play->now - (has_turns ? play_streak(play, play->now) : 0);
    for (int ply = first; ply <= play->now; ply++)
        plain_say(commentary_move_aloud(play, ply, scene.preferences).text);
    plain_say(game_of(plain)->view->speech->change(&play->plies[first - 1].state, &scene).text);
    plain_tell_result(plain);
}

static void tell_choices(const Plain *plain)
{
    const Play *play = host_play(plain->host);
    Scene scene = plain_scene(plain);
    MoveList moves;
    play_rules(play)->moves(play_state(play), &moves);
    Phrase names = {""};
    for (int i = 0; i < moves.count; i++)
        phrase_join(&names, ", ", game_move_name(game_of(plain), &scene, moves.at[i]).text);
    if (moves.count > CHOICES_NAMED_MAX)
        plain_tell(tr("There are %d moves to choose from."), moves.count);
    else
        plain_tell(tr("Open now: %s."), names.text);
}

/* A long list is slow to hear, so it comes after the moves that can be played. */
void plain_tell_moves(Plain *plain)
{
    const Play *play = host_play(plain->host);
    if (play_status(play).phase == PHASE_TURN)
        tell_choices(plain);
    if (play->now == 0)
        puts(tr("No move has been played yet."));
    for (int ply = 1; ply <= play->now; ply++) {
        Move move = play->plies[ply].move;
        Scene before = commentary_scene(play, ply - 1, plain_scene(plain).preferences);
        if (move == MOVE_NEXT_ROUND || play_is_secret(play, ply)) {
            puts(commentary_move(play, ply, before.preferences).text);
            continue;
        }
        Phrase what = {""};
        if (game_has_opponent(game_of(plain)))
            what = phrase("%s", before.names[play_mover(play, ply)]);
        phrase_join(&what, ", ", game_move_name(game_of(plain), &before, move).text);
        plain_tell(tr("Move %d: %s."), play_moves_to(play, ply), what.text);
    }
}

void plain_tell_threats(Plain *plain)
{
    const Speech *speech = game_of(plain)->view->speech;
    Scene scene = plain_scene(plain);
    Phrase threats = {""};
    if (speech->threats && play_status(host_play(plain->host)).phase == PHASE_TURN)
        threats = speech->threats(&scene);
    puts(*threats.text ? threats.text : tr("There are no threats."));
}

void plain_tell_score(Plain *plain)
{
    HostView view = host_view(plain->host);
    const Play *play = view.play;
    const Speech *speech = game_of(plain)->view->speech;
    Scene scene = plain_scene(plain);
    if (speech->score)
        puts(speech->score(&scene).text);
    if (play->setup.rounds > 1)
        plain_tell("%s.", commentary_round(play).text);
    if (!game_has_opponent(game_of(plain))) {
        plain_tell(tr_n("%d move so far.", "%d moves so far.", play->now), play->now);
        return;
    }
    const Scoreboard *board = &view.scoreboard;
    if (view.has_result)
        plain_tell("%s: %s %d, %s %d, %s %d.", tr("Games won"), seats_name(&board->seats, 0),
                   board->score.won[0], seats_name(&board->seats, 1), board->score.won[1],
                   tr("drawn"), board->score.drawn);
    plain_tell_sides(plain);
}
