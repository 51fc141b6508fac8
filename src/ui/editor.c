/* Setting up a position by hand, to play it or to have it solved. */
#include "frame.h"
#include "screens.h"

typedef struct {
    Screen screen;
    const Game *game;
    Draft draft;
    bool refused; /* the draft was offered as it is, and cannot be played */
} Editing;

/* The draft goes through the notation, so it meets the same checks as any typed position. */
static bool check(const Editing *editing, Setup *setup, Phrase *why)
{
    const Rules *rules = editing->game->rules;
    *setup = setup_new(editing->game);
    setup->custom = true;
    if (!rules->read_state(&setup->start, rules->write_state(&editing->draft.state).text, why))
        return false;
    return !rules_finished(rules, &setup->start) ||
           refuse(why, "%s", tr("this board is solved already"));
}

static void key(void *self, Key pressed)
{
    Editing *editing = self;
    editing->game->view->editor->change(&editing->draft, pressed, MOVE_NONE);
    editing->refused = false;
}

static void click(void *self, Target target)
{
    Editing *editing = self;
    if (target.kind == TARGET_MOVE)
        editing->game->view->editor->change(&editing->draft, K_NONE, (Move)target.value);
    editing->refused = false;
}

static bool deal(Editing *editing)
{
    Setup setup;
    Phrase why;
    key(editing, K_ENTER); /* completes a number that is half typed */
    editing->refused = !check(editing, &setup, &why);
    if (editing->refused)
        app_ring(screen_app(editing));
    else
        table_deal(screen_app(editing), setup);
    return !editing->refused;
}

static void play(void *self)
{
    deal(self);
}

static void solve(void *self)
{
    const Strategy *strategy = ((Editing *)self)->game->strategy;
    if (deal(self))
        watch_open(screen_app(self), &strategy->algorithms[strategy->algorithm_count - 1], true);
}

static void draw(void *self, Canvas *canvas)
{
    const Editing *editing = self;
    Scene scene = game_scene(editing->game, &editing->draft.state);
    scene.draft = &editing->draft;
    Frame frame = frame_open(screen_app(self), canvas, tr("Your own board"), "");
    Rect board = game_draw(editing->game, canvas, frame.body, &scene);
    frame.floor = board.y + board.height;

    Setup setup;
    Phrase why;
    bool sound = check(editing, &setup, &why);
    if (*editing->draft.warning.text)
        frame_say(&frame, vital_message(ROLE_BAD, editing->draft.warning.text),
                  message(ROLE_TEXT, ""));
    else if (editing->refused)
        frame_say(&frame, vital_message(ROLE_BAD, sentence(why.text).text), message(ROLE_TEXT, ""));
    else
        frame_say(&frame, vital_message(ROLE_TEXT, tr(editing->game->view->editor->prompt)),
                  sound ? message(ROLE_GOOD, tr("This board can be solved."))
                        : message(ROLE_FAINT, ""));
}

static const KeyNote *notes(const void *self)
{
    return ((const Editing *)self)->game->view->editor->keys;
}

static const Game *game_of(const void *self)
{
    return ((const Editing *)self)->game;
}

static Offer with_solver(const void *self)
{
    return offer_if(game_of(self)->strategy->algorithm_count > 0, true);
}

static const Binding BINDINGS[] = {
    {K_ENTER, {"Enter", N_("solve"), N_("show the shortest solution")}, solve, with_solver},
    {K_TAB, {"Tab", N_("play"), N_("play this board yourself")}, play, NULL},
    {0},
};

static const ScreenType EDITOR = {
    .size = sizeof(Editing),
    .draw = draw,
    .bindings = BINDINGS,
    .key = key,
    .notes = notes,
    .click = click,
    .game = game_of,
};

void editor_open(App *app, const Game *game, const State *state)
{
    Editing *editing = app_push(app, &EDITOR);
    editing->game = game;
    editing->draft.state = *state;
}
