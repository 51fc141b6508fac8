/* Minimax at work on the game's position, slowed so that people can follow it. */
#include "../widgets/frame.h"
#include "../widgets/widgets.h"
#include "ai/tree_search.h"
#include "base/language.h"
#include "screens.h"

enum {
    TREE_WIDTH_MIN = 26,
    TREE_WIDTH_WANTED = 48,
    FIRST_DEPTH = 3,
    FRAME = 40,
    SLICE = 15,
    REPLAY_STRIDE = 1000,
};

/* Steps a second. Past the last, the search takes as many as it can. */
static const int PACES[] = {1, 2, 5, 25, 250, 5000};

enum { FIRST_PACE = 1, FULL_SPEED = COUNT(PACES) };

typedef struct {
    Screen screen;
    const Game *game;
    State state;
    TreeSearch search;
    int pace;
    bool paused;
    Millis stepped;
    uint64_t wanted; /* after a step back, the steps that the search is taking again */
} MinimaxWatch;

enum { NODE_ROWS = 3, MARGIN_WIDTH = 7, BRANCH_WIDTH = 5, NO_STEM = -1 };

/* The moves of a node that are in sight. */
typedef struct {
    Rect rect;
    int first, count;
} Branches;

static Rect branch_cell(const Branches *branches, int index, int row)
{
    return (Rect){branches->rect.x + (index - branches->first) * BRANCH_WIDTH,
                  branches->rect.y + row, BRANCH_WIDTH, 1};
}

static int branch_x(const Branches *branches, int index)
{
    return rect_middle(branch_cell(branches, index, 0)).x;
}

static uint32_t joint(bool left, bool right, bool up, bool down)
{
    /* By the arms that it has: left and right, then up and down. */
    static const uint32_t JOINTS[2][2][2][2] = {
        {{{' ', U'│'}, {U'│', U'│'}}, {{U'─', U'┌'}, {U'└', U'├'}}},
        {{{U'─', U'┐'}, {U'┘', U'┤'}}, {{U'─', U'┬'}, {U'┴', U'┼'}}},
    };
    return JOINTS[left][right][up][down];
}

static void draw_joints(Canvas *canvas, const Branches *branches, const TreeNode *node, int stem_x)
{
    int last = branches->first + branches->count - 1;
    int first_x = branch_x(branches, branches->first);
    int last_x = branch_x(branches, last);
    int left = stem_x == NO_STEM ? first_x : min(first_x, stem_x);
    int right = max(last_x, stem_x);
    for (int x = left; x <= right; x++) {
        bool down = x >= first_x && x <= last_x && (x - first_x) % BRANCH_WIDTH == 0;
        bool more_left = x > left || branches->first > 0;
        bool more_right = x < right || last + 1 < node->moves.count;
        canvas_put(canvas, x, branches->rect.y, joint(more_left, more_right, x == stem_x, down),
                   ROLE_FAINT);
    }
    if (branches->first > 0)
        canvas_put(canvas, left - 1, branches->rect.y, U'‹', ROLE_FAINT);
    if (last + 1 < node->moves.count)
        canvas_put(canvas, right + 1, branches->rect.y, U'›', ROLE_FAINT);
}

static void draw_branch(Canvas *canvas, const Branches *branches, const TreeNode *node, int index,
                        const char *name, bool current)
{
    Rect label = branch_cell(branches, index, 1);
    Rect worth = branch_cell(branches, index, 2);
    if (node->cut && index >= node->tried) {
        write_line(canvas, label, ALIGN_CENTRE, ROLE_BAD, phrase("─%s─", name).text);
        write_line(canvas, worth, ALIGN_CENTRE, ROLE_BAD, tr("cut"));
        return;
    }
    Role ink = index < node->tried ? ROLE_TEXT : ROLE_FAINT;
    write_line(canvas, label, ALIGN_CENTRE, current ? ROLE_SELECTED : ink,
               phrase(current ? "[%s]" : "%s", name).text);
    if (current)
        canvas->caret = rect_middle(label);
    if (index < node->tried)
        write_line(canvas, worth, ALIGN_CENTRE, index == node->best ? ROLE_GOOD : ROLE_TEXT,
                   tree_score_text(node->scores[index]).text);
    else if (current)
        canvas_put(canvas, branch_x(branches, index), worth.y, U'│', ROLE_FAINT);
}

static void draw_margin(Canvas *canvas, Rect rect, const TreeSearch *search, const TreeNode *node)
{
    write_line(canvas, rect, ALIGN_LEFT, ROLE_STRONG, node->maximises ? "MAX" : "MIN");
    if (search->technique == TECHNIQUE_PLAIN)
        return;
    Phrase alpha = phrase("α %s", tree_score_text((TreeScore){node->alpha, SCORE_EXACT}).text);
    Phrase beta = phrase("β %s", tree_score_text((TreeScore){node->beta, SCORE_EXACT}).text);
    write_line(canvas, rect_row(rect, 1), ALIGN_LEFT,
               node->alpha > node->first_alpha ? ROLE_ACCENT : ROLE_FAINT, alpha.text);
    write_line(canvas, rect_row(rect, 2), ALIGN_LEFT,
               node->beta < node->first_beta ? ROLE_ACCENT : ROLE_FAINT, beta.text);
}

/* The move that is being searched, that has just been scored or, in the end, that is best. It is -1
 * in a position that has only just been entered. */
static int current_move(const TreeSearch *search, int level)
{
    const TreeNode *node = &search->path[level];
    if (search->finished)
        return node->best;
    return level + 1 < search->height ? node->tried : node->tried - 1;
}

/* Each position on the search's path, with its moves side by side. Where the path is too long, its
 * deepest part shows. */
static void draw_tree(Canvas *canvas, Rect rect, const TreeSearch *search, const Game *game,
                      const Scene *scene)
{
    int stem_x = NO_STEM;
    int air = rect.height >= (NODE_ROWS + 1) * (search->depth + 1) ? 1 : 0;
    for (int level = max(0, search->height - rect.height / NODE_ROWS); level < search->height;
         level++) {
        const TreeNode *node = &search->path[level];
        int current = current_move(search, level);
        Branches branches = {.rect = rect_beyond(rect, MARGIN_WIDTH)};
        branches.count = min(node->moves.count, branches.rect.width / BRANCH_WIDTH);
        branches.first = clamp(current - branches.count / 2, 0, node->moves.count - branches.count);
        Scene here = *scene;
        here.state = node->state;

        draw_margin(canvas, (Rect){rect.x, rect.y, MARGIN_WIDTH, NODE_ROWS}, search, node);
        draw_joints(canvas, &branches, node, stem_x);
        for (int i = branches.first; i < branches.first + branches.count; i++)
            draw_branch(canvas, &branches, node, i, game_label(game, &here, node->moves.at[i]).text,
                        i == current);
        stem_x = branch_x(&branches, current);
        if (air && level + 1 < search->height)
            canvas_put(canvas, stem_x, rect.y + NODE_ROWS, U'│', ROLE_FAINT);
        rect = rect_below(rect, NODE_ROWS + air);
    }
}

static void restart(MinimaxWatch *watch, Technique technique, int depth)
{
    tree_search_free(&watch->search);
    tree_search_start(&watch->search, watch->game->rules, watch->game->strategy->heuristic,
                      &watch->state, technique, clamp(depth, 1, TREE_DEPTH_MAX));
    watch->stepped = screen_app(watch)->now;
    watch->wanted = 0;
}

static void catch_up(MinimaxWatch *watch)
{
    TreeSearch *search = &watch->search;
    for (Millis end = clock_now() + SLICE; search->steps < watch->wanted && clock_now() < end;) {
        uint64_t left = watch->wanted - search->steps;
        tree_search_step(search, left < REPLAY_STRIDE ? left : REPLAY_STRIDE);
    }
    if (search->steps < watch->wanted)
        app_wake_at(screen_app(watch), screen_app(watch)->now + 1);
}

/* The search runs in slices between frames, so that no key waits for it. */
static void tick(void *self)
{
    MinimaxWatch *watch = self;
    App *app = screen_app(self);
    catch_up(watch);
    if (watch->paused || watch->search.finished)
        return;
    Millis interval = watch->pace == FULL_SPEED ? 1 : max(FRAME, SECOND / PACES[watch->pace]);
    if (app->now - watch->stepped >= interval) {
        watch->stepped = app->now;
        if (watch->pace == FULL_SPEED)
            tree_search_run(&watch->search, clock_now() + SLICE);
        else
            tree_search_step(&watch->search, (uint64_t)(PACES[watch->pace] * interval / SECOND));
    }
    app_wake_at(app, watch->stepped + interval);
}

static void close_watch(void *self)
{
    tree_search_free(&((MinimaxWatch *)self)->search);
}

static void pause_or_go(void *self)
{
    MinimaxWatch *watch = self;
    watch->paused = !watch->paused;
}

static void take_step(void *self)
{
    MinimaxWatch *watch = self;
    watch->paused = true;
    tree_search_step(&watch->search, 1);
}

/* The search is the same each time, so it goes back by starting again. */
static void step_back(void *self)
{
    MinimaxWatch *watch = self;
    uint64_t steps = watch->wanted > watch->search.steps ? watch->wanted : watch->search.steps;
    restart(watch, watch->search.technique, watch->search.depth);
    watch->paused = true;
    watch->wanted = steps - 1;
    catch_up(watch);
}

static void set_pace(MinimaxWatch *watch, int pace)
{
    watch->pace = clamp(pace, 0, FULL_SPEED);
    watch->paused = false;
}

static void faster(void *self)
{
    set_pace(self, ((MinimaxWatch *)self)->pace + 1);
}

static void slower(void *self)
{
    set_pace(self, ((MinimaxWatch *)self)->pace - 1);
}

static void finish(void *self)
{
    set_pace(self, FULL_SPEED);
}

static void start_again(void *self)
{
    MinimaxWatch *watch = self;
    set_pace(watch, FIRST_PACE);
    restart(watch, watch->search.technique, watch->search.depth);
}

static void next_technique(void *self)
{
    MinimaxWatch *watch = self;
    restart(watch, (Technique)((watch->search.technique + 1) % TECHNIQUES), watch->search.depth);
}

static void compare(void *self)
{
    minimax_compare_open(screen_app(self), ((MinimaxWatch *)self)->search.depth);
}

int minimax_depth_of_key(int depth, Key key)
{
    Point step;
    int digit = key_index(key, '1', TREE_DEPTH_MAX);
    key_direction(key, &step);
    return digit >= 0 ? digit + 1 : clamp(depth + step.x, 1, TREE_DEPTH_MAX);
}

static void key(void *self, Key pressed)
{
    MinimaxWatch *watch = self;
    int depth = minimax_depth_of_key(watch->search.depth, pressed);
    if (depth != watch->search.depth)
        restart(watch, watch->search.technique, depth);
}

static Phrase move_name(const MinimaxWatch *watch, const Scene *scene, const TreeNode *node,
                        int index)
{
    Scene here = *scene;
    here.state = node->state;
    return game_label(watch->game, &here, node->moves.at[index]);
}

static Phrase last_step(const MinimaxWatch *watch, const Scene *scene)
{
    const TreeSearch *search = &watch->search;
    const TreeNode *node = &search->path[search->height - 1];
    if (search->finished)
        return phrase(tr("Done: %s is best, with the value %s."),
                      move_name(watch, scene, node, node->best).text,
                      tree_score_text(node->scores[node->best]).text);
    if (search->step == STEP_ENTERED)
        return phrase("%s", node->maximises ? tr("MAX is to move, and wants the highest value.")
                                            : tr("MIN is to move, and wants the lowest value."));
    Phrase name = move_name(watch, scene, node, node->tried - 1);
    Phrase value = tree_score_text(node->scores[node->tried - 1]);
    switch (search->step) {
    case STEP_ENDED:
        return phrase(tr("%s ends the game, so its value is sure: %s."), name.text, value.text);
    case STEP_ESTIMATED:
        return phrase(tr("%s is at the depth limit, so its value is an estimate: %s."), name.text,
                      value.text);
    case STEP_REMEMBERED:
        return phrase(tr("%s leads to a position that the table knows: %s."), name.text,
                      value.text);
    case STEP_BACKED_UP:
    case STEP_ENTERED:
        break;
    }
    return phrase(tr("The value of %s backs up: %s."), name.text, value.text);
}

static Message principle(const TreeSearch *search)
{
    const TreeNode *node = &search->path[search->height - 1];
    if (node->cut && node->maximises)
        return message(ROLE_BAD,
                       tr("α has reached β: MIN would not allow this, so the rest is cut."));
    if (node->cut)
        return message(ROLE_BAD,
                       tr("β has fallen to α: MAX has as good already, so the rest is cut."));
    if (search->technique == TECHNIQUE_PLAIN)
        return message(ROLE_FAINT, tr("Plain minimax tries every move in every position."));
    return message(ROLE_FAINT, tr("MAX is sure of α or more, and MIN of β or less."));
}

static Phrase pace_text(const MinimaxWatch *watch)
{
    if (watch->search.finished)
        return (Phrase){""};
    if (watch->paused)
        return phrase("%s", tr("Paused."));
    if (watch->pace == FULL_SPEED)
        return phrase("%s", tr("Full speed"));
    int pace = PACES[watch->pace];
    return phrase(tr_n("%s step a second", "%s steps a second", pace),
                  format_count((uint64_t)pace).text);
}

static void draw(void *self, Canvas *canvas)
{
    const MinimaxWatch *watch = self;
    const TreeSearch *search = &watch->search;
    App *app = screen_app(self);
    const Game *game = watch->game;
    Scene scene = app_scene(app, game, &search->shown);
    scene.names[game->rules->status(&watch->state).seat] = "MAX";
    scene.names[!game->rules->status(&watch->state).seat] = "MIN";
    if (search->finished)
        scene.hint = search->path[0].moves.at[search->path[0].best];

    Phrase title =
        phrase(tr("%s, depth %d"), tr(TECHNIQUE_NAMES[search->technique]), search->depth);
    Frame frame = frame_open(app, canvas, title.text, pace_text(watch).text);
    Rect tree = rect_inset(frame.body, 1, 0);
    Size room = {min(tree.width - TREE_WIDTH_WANTED, tree.width / 2), tree.height};
    Size board = game->view->measure(&scene.state, room);
    if (tree.width - board.width > TREE_WIDTH_MIN) { /* or else the tree has the window to itself */
        game_draw(game, canvas, (Rect){tree.x, tree.y, board.width, tree.height}, &scene);
        canvas_target(canvas, tree, TARGET_NONE, 0);
        tree = rect_beyond(tree, board.width + 1);
    }
    Phrase nodes = phrase(tr("Nodes: %s"), format_count(search->nodes).text);
    Phrase cuts = phrase(tr("Cut: %s"), format_count(search->cuts).text);
    draw_tree(canvas, panel_draw(canvas, tree, nodes.text, search->cuts > 0 ? cuts.text : ""),
              search, game, &scene);
    frame_say(
        &frame,
        vital_message(search->finished ? ROLE_GOOD : ROLE_STRONG, last_step(watch, &scene).text),
        principle(search));
}

static Offer when_running(const void *self)
{
    const MinimaxWatch *watch = self;
    return offer_if(!watch->paused && !watch->search.finished, true);
}

static Offer when_searching(const void *self)
{
    return offer_if(!((const MinimaxWatch *)self)->search.finished, true);
}

static Offer with_steps(const void *self)
{
    return offer_if(((const MinimaxWatch *)self)->search.steps > 0, true);
}

static const KeyNote NOTES[] = {{"1-9", N_("depth"), N_("search that many moves deep")}, {0}};

static const Binding BINDINGS[] = {
    {' ', {N_("Space"), N_("pause"), N_("pause")}, pause_or_go, when_running},
    {' ', {N_("Space"), N_("go on"), N_("go on")}, pause_or_go, when_searching},
    {'.', {". ,", N_("step"), N_("take one step")}, take_step, when_searching},
    {',', {",", NULL, N_("go back one step")}, step_back, with_steps},
    {K_TAB,
     {"Tab", N_("technique"), N_("plain, alpha-beta, move ordering, or the table")},
     next_technique,
     NULL},
    {K_ENTER, {"Enter", N_("finish"), N_("search at full speed")}, finish, when_searching},
    {K_ENTER, {"Enter", N_("again"), N_("watch it again")}, start_again, NULL},
    {'c', {"c", N_("compare"), N_("compare the four at this depth")}, compare, NULL},
    {'+', {"+", N_("faster"), N_("search faster")}, faster, when_searching},
    {'-', {"-", N_("slower"), N_("search slower")}, slower, when_searching},
    {0},
};

static const ScreenType MINIMAX_WATCH = {
    .size = sizeof(MinimaxWatch),
    .draw = draw,
    .tick = tick,
    .close = close_watch,
    .bindings = BINDINGS,
    .key = key,
    .notes = NOTES,
};

void minimax_watch_open(App *app)
{
    const Play *play = host_play(app->host);
    MinimaxWatch *watch = app_push(app, &MINIMAX_WATCH);
    watch->game = play->setup.game;
    watch->state = *play_state(play);
    watch->pace = FIRST_PACE;
    restart(watch, TECHNIQUE_PRUNING, FIRST_DEPTH);
}
