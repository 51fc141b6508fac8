/* A guided first game is an ordinary game from the guide's position, with both sides' moves set. */
#include "play/notation.h"
#include "table.h"

static Setup guided_setup(const Game *game)
{
    Setup setup = setup_new(game);
    Phrase why;
    setup.players[1] = PLAYER_EASY;
    setup.custom = notation_position(&setup, game->view->guide->position, &setup.start, &why);
    return setup;
}

void table_guide(App *app, const Game *game)
{
    table_deal(app, guided_setup(game));
}

static Move taught_move(const Play *play, int ply)
{
    const char *text = play->setup.game->view->guide->lessons[ply].move;
    return play_rules(play)->read_move(&play->plies[ply].state, &text);
}

bool lessons_followed(const Play *play)
{
    const Guide *guide = play->setup.game->view->guide;
    if (!guide || play->last > guide->count)
        return false;
    Setup setup = guided_setup(play->setup.game);
    bool followed = state_equal(&setup.start, &play->setup.start) &&
                    memcmp(setup.players, play->setup.players, sizeof setup.players) == 0;
    for (int ply = 0; followed && ply < play->last; ply++)
        followed = play->plies[ply + 1].move == taught_move(play, ply);
    return followed;
}

const Lesson *lesson_now(const Table *table)
{
    const Play *play = table_game(table);
    const Guide *guide = table_view(table)->guide;
    return table->guided && play->now < guide->count && !play_over(play)
               ? &guide->lessons[play->now]
               : NULL;
}

Move lesson_move(const Table *table)
{
    return lesson_now(table) ? taught_move(table_game(table), table_game(table)->now) : MOVE_NONE;
}

bool table_offers_guide(const Table *table)
{
    const Play *play = table_game(table);
    return table_view(table)->guide && play->last == 0 && !play->setup.custom &&
           table_awaits_person(table);
}
