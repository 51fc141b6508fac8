#include "games/game.h"

#include "base/bits.h"

Choices game_rule_set(const Game *game, Choices variant)
{
    OptionTable options = game->rules->options;
    for (int i = 0; i < options.count; i++) {
        if (!option_is_in_rule_set(&options.at[i]))
            variant.at[i] = (uint8_t)options.at[i].preset;
    }
    return variant;
}

Scene game_scene(const Game *game, const State *state)
{
    return (Scene){
        .state = *state,
        .preferences = options_presets(game->view->preferences),
        .names = {"", ""},
        .cursor = MOVE_NONE,
        .hint = MOVE_NONE,
        .last = MOVE_NONE,
    };
}

Phrase game_label(const Game *game, const Scene *scene, Move move)
{
    if (scene->spoken && game->view->name_move)
        return game->view->name_move(scene, move);
    if (game->view->label)
        return game->view->label(scene, move);
    return game->rules->write_move(&scene->state, move);
}

Phrase game_move_name(const Game *game, const Scene *scene, Move move)
{
    if (game->view->name_move)
        return game->view->name_move(scene, move);
    return game_label(game, scene, move);
}

Phrase game_points(const Game *game, int points)
{
    return game->view->name_points ? game->view->name_points(points) : phrase("%d", points);
}

Phrase game_name_places(const Game *game, const Scene *scene, uint64_t places)
{
    Phrase names = {""};
    while (places) {
        int place = bits_take(&places);
        Phrase name = {""};
        if (game->view->name_place)
            name = game->view->name_place(scene, place);
        else if (rules_allow(game->rules, &scene->state, (Move)place))
            name = game_move_name(game, scene, (Move)place);
        phrase_join(&names, ", ", name.text);
    }
    return names;
}

const Heuristic *game_best_heuristic(const Game *game, const State *state)
{
    const Strategy *strategy = game->strategy;
    return strategy->best_heuristic ? strategy->best_heuristic(state) : strategy->heuristic;
}

Idea game_idea(const Game *game, const State *state, Move move)
{
    return game->strategy->idea(state, move);
}

Flaw game_flaw(const Game *game, const State *state, Move move, Move better)
{
    if (!game->strategy->flaw || move == better || !rules_have_value(game->rules, state))
        return (Flaw){0};
    return game->strategy->flaw(state, move, better);
}

Flaw game_grave_flaw(const Game *game, const State *state, Move move)
{
    MoveList moves;
    game->rules->moves(state, &moves);
    for (int i = 0; i < moves.count; i++) {
        Flaw flaw = game_flaw(game, state, move, moves.at[i]);
        if (flaw.grave)
            return flaw;
    }
    return (Flaw){0};
}

Rect game_draw(const Game *game, Canvas *canvas, Rect room, const Scene *scene)
{
    Rect rect = rect_centre(room, game->view->measure(&scene->state, rect_size(room)));
    game->view->draw(canvas, rect, scene);
    return rect;
}
