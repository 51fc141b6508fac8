#include "games/game.h"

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
    if (game->view->label)
        return game->view->label(scene, move);
    return game->rules->write_move(&scene->state, move);
}

Rect game_draw(const Game *game, Canvas *canvas, Rect room, const Scene *scene)
{
    Rect rect = rect_centre(room, game->view->measure(&scene->state, rect_size(room)));
    game->view->draw(canvas, rect, scene);
    return rect;
}
