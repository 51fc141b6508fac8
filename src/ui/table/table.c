#include "table.h"

static const KeyNote *notes(const void *self)
{
    const Table *table = self;
    const Play *play = table_game(table);
    bool playing = play_status(play).phase == PHASE_TURN && !play_over(play);
    return playing && setup_humans(&play->setup) > 0 && !table_demonstrates(table) &&
                   !(table->guided && play_computer_to_move(play))
               ? table_view(table)->keys(play_state(play))
               : NULL;
}

static const Game *game_of(const void *self)
{
    return table_game(self)->setup.game;
}

static const ScreenType TABLE = {
    .size = sizeof(Table),
    .draw = table_draw,
    .tick = table_tick,
    .bindings = TABLE_BINDINGS,
    .key = table_key,
    .notes = notes,
    .click = table_click,
    .game = game_of,
};

static Table *push_table(App *app)
{
    app_unwind(app);
    Table *table = app_push(app, &TABLE);
    table->selection.cursor = MOVE_NONE;
    table->guided = lessons_followed(table_game(table));
    table_reset(table);
    return table;
}

void table_open(App *app)
{
    push_table(app);
}

void table_deal(App *app, Setup setup)
{
    host_deal(app->host, setup);
    push_table(app);
}

void table_demonstrate(App *app, const Algorithm *algorithm, const Solution *solution, bool paused)
{
    Table *table = push_table(app);
    table->queue = (Queue){.line = *solution, .solver = algorithm};
    table->paused = paused;
}
