/* The screen before the analysis board: which game, which rules, and from where. */
#include "../widgets/form.h"
#include "screens.h"

typedef enum {
    ANALYSIS_GAME,
    ANALYSIS_OPTION,
    ANALYSIS_START,
    ANALYSIS_EDITOR,
    ANALYSIS_CONTINUE
} AnalysisField;

typedef struct {
    Screen screen;
    Form form;
    Setup setup;
    Play last; /* the last analysis of this game; it has no game if there is none */
    Entry last_entry;
    Phrase damage; /* to one that cannot be read */
} AnalysisSetup;

static void find_last(void *self)
{
    AnalysisSetup *screen = self;
    const Folders *folders = host_folders(screen_app(self)->host);
    play_free(&screen->last);
    History analyses = history_load_analyses(folders);
    for (size_t i = 0; i < analyses.count && !screen->last.setup.game; i++) {
        Phrase why;
        screen->last_entry = *analyses.entries[i];
        if (screen->last_entry.game == screen->setup.game)
            entry_open(folders, &screen->last_entry, &screen->last, &why);
    }
    screen->damage = analyses.damage;
    history_free(&analyses);
}

/* With the rules that it was last played by, but from the usual start. */
static void choose_game(AnalysisSetup *screen, int index)
{
    const Game *game = catalog_game(index);
    screen->setup = setup_new(game);
    screen->setup.variant = game_rule_set(game, screen_app(screen)->settings.setups[index].variant);
    find_last(screen);
}

static void fill(void *self)
{
    AnalysisSetup *screen = self;
    const Setup *setup = &screen->setup;
    OptionTable options = setup->game->rules->options;
    Form *form = &screen->form;
    form->count = 0;
    form_add(form, ANALYSIS_GAME, tr("Game"), tr(setup->game->view->title),
             N_("Try any move for either side, and see what each is worth."));
    for (int i = 0; i < options.count; i++) {
        if (options_applies(options, i, &setup->variant))
            form_add_option(form, ANALYSIS_OPTION, options, i, &setup->variant);
    }
    form_add_button(form, ANALYSIS_START, tr("Analyse"), N_("Begin at the start."));
    if (setup->game->view->editor)
        form_add_button(form, ANALYSIS_EDITOR, tr("Set up a position"),
                        N_("By keys, by mouse, or by pasting it."));
    if (screen->last.setup.game)
        form_add_button(form, ANALYSIS_CONTINUE, tr("Continue the last analysis"),
                        N_("With all of its variations. History has the earlier ones."));
}

static void turn(AnalysisSetup *screen, AnalysisField field, int step)
{
    App *app = screen_app(screen);
    Setup *setup = &screen->setup;
    if (step == 0)
        return;
    switch (field) {
    case ANALYSIS_GAME:
        choose_game(screen, wrap(catalog_index(setup->game) + step, catalog_count()));
        break;
    case ANALYSIS_OPTION:
        form_turn_option(setup->game->rules->options, form_selected(&screen->form)->index,
                         &setup->variant, step);
        break;
    case ANALYSIS_START:
        analysis_open(app, play_deal(setup_afresh(*setup)), MOVE_NONE);
        break;
    case ANALYSIS_EDITOR:
        setup->start = setup->game->rules->start(&setup->variant);
        editor_open(app, setup, &setup->start);
        break;
    case ANALYSIS_CONTINUE:
        analysis_resume(app, &screen->last_entry);
        break;
    }
}

static void key(void *self, Key pressed)
{
    Form *form = &((AnalysisSetup *)self)->form;
    if (pressed == K_ENTER && form_selected(form)->kind != FIELD_BUTTON) {
        turn(self, ANALYSIS_START, 1);
        return;
    }
    int step = form_key(form, pressed);
    turn(self, (AnalysisField)form_selected(form)->id, step);
}

static void click(void *self, Target target)
{
    Form *form = &((AnalysisSetup *)self)->form;
    int step = form_click(form, target);
    turn(self, (AnalysisField)form_selected(form)->id, step);
}

static void draw(void *self, Canvas *canvas)
{
    AnalysisSetup *screen = self;
    App *app = screen_app(self);
    const Game *game = screen->setup.game;
    bool continuing = form_selected(&screen->form)->id == ANALYSIS_CONTINUE;
    State state =
        continuing ? *play_state(&screen->last) : game->rules->start(&screen->setup.variant);
    Scene scene = app_scene(app, game, &state);
    Frame frame = frame_open(app, canvas, tr("Analysis"), "");
    Phrase warning = {""};
    if (*screen->damage.text)
        warning =
            phrase(tr("An analysis cannot be read, and is left alone. %s"), screen->damage.text);
    form_draw(&screen->form, &frame, game, &scene, warning.text);
}

static const KeyNote NOTES[] = {
    {"Enter", N_("analyse"), N_("open the analysis board")},
    {"↑↓", N_("choose"), N_("choose a row; also Tab")},
    {"←→", N_("change"), N_("change it; also a click")},
    {0},
};

static void close_setup(void *self)
{
    play_free(&((AnalysisSetup *)self)->last);
}

static const ScreenType ANALYSIS_SETUP = {
    .size = sizeof(AnalysisSetup),
    .draw = draw,
    .tick = fill,
    .reveal = find_last,
    .close = close_setup,
    .key = key,
    .notes = NOTES,
    .click = click,
    .scrolls = true,
};

void analysis_setup_open(App *app)
{
    const Play *play = host_play(app->host);
    choose_game(app_push(app, &ANALYSIS_SETUP), play ? catalog_index(play->setup.game) : 0);
}
