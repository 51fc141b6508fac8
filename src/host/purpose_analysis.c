/* The analysis board: a person plays both sides, every line is kept, and the position is studied
 * for as long as it stays on the board. It has no result, and never touches a game's autosave. */
#include <assert.h>

#include "base/language.h"
#include "state.h"

/* Each pass takes four times as long as the last. After about a minute in all it stops, so that a
 * program left alone sleeps. */
enum { FIRST_PASS_TIME = 180, PASS_GROWTH = 4, PASSES = 5 };

/* It is kept once its tree has changed, so that a game which is only looked at leaves no file. */
static void store(Host *host)
{
    if (host->analysis.moves_stored == host->play.tree.moves)
        return;
    host->analysis.moves_stored = host->play.tree.moves;
    bool was_told = host->unsaved;
    Phrase why;
    if (!keeping_store(host, &why) && !was_told)
        host->notice = phrase(tr("The analysis cannot be kept, but you can go on. %s"), why.text);
}

static bool is_practising(const Host *host)
{
    return seats_people(play_seats(&host->play)) < play_seats(&host->play)->count;
}

static void give_seats_to_people(Play *play)
{
    for (int i = 0; i < play->setup.seats.count; i++) {
        Seat *seat = &play->setup.seats.at[i];
        seat->kind = SEAT_PERSON;
        seat->clock = (TimeControl){0};
        seat->denied = 0;
    }
}

static bool wants_pass(const Host *host)
{
    const PositionNotes *notes = &host->notes;
    if (host_stage(host) != STAGE_PERSON || host->analysis.hidden || is_practising(host) ||
        (notes->passes > 0 && study_complete(&notes->study)))
        return false;
    return notes->passes < (host->watched ? PASSES : 1 + notes->passes_asked);
}

static void think(Host *host)
{
    PositionNotes *notes = &host->notes;
    while (wants_pass(host)) {
        notes->pass_time = host->watched ? FIRST_PASS_TIME : host->play.setup.time;
        for (int pass = 0; pass < notes->passes; pass++)
            notes->pass_time *= PASS_GROWTH;
        const Question *answer = question_ask(host, ASK_STUDY);
        if (!answer)
            return;
        notes->study = answer->study;
        notes->passes++;
        question_drop(host);
        flow_post(host, HOST_STUDIED);
    }
}

/* ---- Actions ---- */

/* To walk the tree ends any practice, or the computer would answer at every step. */
static void walked(Host *host)
{
    give_seats_to_people(&host->play);
    flow_step(host);
}

static void walk_to(Host *host, int ply)
{
    host->play.now = ply;
    walked(host);
}

static bool has_moves_behind(const Host *host, Phrase *why)
{
    return host->play.now > 0 || refuse(why, "%s", tr("this is the start"));
}

static bool has_moves_ahead(const Host *host, Phrase *why)
{
    return host->play.now < host->play.last || refuse(why, "%s", tr("the line ends here"));
}

static bool back(Host *host, const Action *action, Phrase *why)
{
    (void)action;
    if (is_practising(host))
        return host_act(host, (Action){.kind = ACTION_UNDO}, why);
    walk_to(host, host->play.now - 1);
    return true;
}

static void forward(Host *host)
{
    walk_to(host, host->play.now + 1);
}

static void to_start(Host *host)
{
    walk_to(host, 0);
}

static void to_end(Host *host)
{
    walk_to(host, host->play.last);
}

static bool go_to(Host *host, const Action *action, Phrase *why)
{
    Play *play = &host->play;
    int ply = action->ply;
    if (ply < 0 || ply > play->last)
        return refuse(why, "%s", ply < 0 ? tr("this is the start") : tr("the line ends here"));
    NodeId node = NODE_NONE;
    if (action->move != MOVE_NONE && ply > 0)
        node = tree_find(&play->tree, play->plies[ply - 1].node, action->move);
    if (node != NODE_NONE && node != play->plies[ply].node)
        play_switch(play, ply, node);
    walk_to(host, ply);
    return true;
}

static bool next_variation(Host *host, const Action *action, Phrase *why)
{
    (void)action;
    if (!play_next_variation(&host->play))
        return refuse(why, "%s", tr("no other move has been tried on the way here"));
    walked(host);
    return true;
}

static bool is_off_main_line(const Host *host, Phrase *why)
{
    return !play_on_main_line(&host->play, host->play.now) ||
           refuse(why, "%s", tr("this is the main line already"));
}

static void promote(Host *host)
{
    play_promote_line(&host->play);
    host->analysis.moves_stored = -1;
    walked(host);
}

static const char *ask_to_delete(const Host *host)
{
    bool has_more = host->play.now < host->play.last;
    return has_more ? tr("Delete this move, and all that follows it?") : NULL;
}

static void delete_move(Host *host)
{
    play_delete_move(&host->play);
    walked(host);
}

static bool shows_study(const Host *host)
{
    return host->notes.passes > 0 && !host->analysis.hidden;
}

static bool play_best(Host *host, const Action *action, Phrase *why)
{
    (void)action;
    Move best = shows_study(host) ? host->notes.study.at[0].move : MOVE_NONE;
    return host_act(host, (Action){ACTION_MOVE, .move = best}, why);
}

static bool practise(Host *host, const Action *action, Phrase *why)
{
    Play *play = &host->play;
    if (play_status(play).phase != PHASE_TURN)
        return refuse(why, "%s", tr("the game is over"));
    walked(host);
    Seat *opponent = &play->setup.seats.at[!play_status(play).seat];
    opponent->kind = SEAT_LEVEL;
    opponent->level = action->level;
    return true;
}

static void toggle_values(Host *host)
{
    host->analysis.hidden = !host->analysis.hidden;
    if (host->question.kind == ASK_STUDY)
        question_drop(host);
}

static bool has_more_to_prove(const Host *host, Phrase *why)
{
    return host->notes.passes == 0 || !study_complete(&host->notes.study) ||
           refuse(why, "%s", tr("every move's worth is proved already"));
}

static void deepen(Host *host)
{
    host->notes.passes_asked = min(host->notes.passes_asked + 1, PASSES - 1);
}

static void begin_anew(Host *host)
{
    host_begin_analysis(host, play_rematch(&host->play));
}

static bool has_no_result(const Host *host, Phrase *why)
{
    (void)host;
    return refuse(why, "%s", tr("an analysis has no result"));
}

static Offer with_moves_ahead(const Host *host)
{
    return offer_if(true, host->play.now < host->play.last);
}

static Offer with_variations(const Host *host)
{
    return offer_if(true, play_has_variations(&host->play));
}

static Offer with_study(const Host *host)
{
    return offer_if(shows_study(host), true);
}

static Offer when_analysing(const Host *host)
{
    return offer_if(!is_practising(host), host_stage(host) == STAGE_PERSON);
}

static Offer when_practising(const Host *host)
{
    return offer_if(is_practising(host), true);
}

/* clang-format off */
static const ActionRow ACTIONS[] = {
    {ACTION_BACK, {"u", "Backspace", "PgUp"}, {NULL}, N_("back"), N_("a move back; also Backspace"),
     .allows = has_moves_behind, .try_to_run = back},
    {ACTION_FORWARD, {"r", "PgDn"}, {NULL}, N_("forward"), N_("a move forward"),
     .offer = with_moves_ahead, .allows = has_moves_ahead, .run = forward},
    {ACTION_NEXT_VARIATION, {"Tab"}, {N_("other")}, N_("other line"), N_("the next variation"),
     .offer = with_variations, .try_to_run = next_variation},
    {ACTION_PLAY_BEST, {"y"}, {NULL}, N_("best"), N_("play the best move"),
     .offer = with_study, .try_to_run = play_best},
    {ACTION_PRACTISE, {"o"}, {N_("play")}, N_("play on"),
     N_("play on from here against the computer"),
     .argument = N_("LEVEL"), .suits = has_opponent, .offer = when_analysing,
     .try_to_run = practise},
    {ACTION_END_PRACTICE, {"Esc"}, {N_("stop")}, N_("analyse"),
     N_("stop playing, and analyse again"),
     .offer = when_practising, .run = walked},
    {ACTION_TO_START, {"Home"}, {NULL}, NULL, N_("to the start"),
     .run = to_start},
    {ACTION_TO_END, {"End"}, {NULL}, NULL, N_("to the end of this line"),
     .run = to_end},
    {ACTION_GO_TO, {NULL}, {N_("goto")}, NULL, N_("the position after that move; 0 is the start"),
     .argument = N_("NUMBER"), .try_to_run = go_to},
    {ACTION_PROMOTE, {"m"}, {N_("main")}, NULL, N_("make this the main line"),
     .done = N_("This is now the main line."), .allows = is_off_main_line, .run = promote},
    {ACTION_DELETE, {"x"}, {N_("delete")}, NULL, N_("delete this move and what follows"),
     .done = N_("Deleted."), .allows = has_moves_behind, .question = ask_to_delete,
     .run = delete_move},
    {ACTION_TOGGLE_VALUES, {"t"}, {NULL}, NULL, N_("hide or show the values"),
     .run = toggle_values},
    {ACTION_LIST_VALUES, .words = {N_("hint"), "tip"},
     .help = N_("every move's worth, the best first")},
    {ACTION_LIST_LINES, .words = {N_("lines")},
     .help = N_("the moves of this line, and the others that were tried")},
    {ACTION_DEEPEN, {NULL}, {N_("deeper")}, NULL, N_("think four times as long"),
     .allows = has_more_to_prove, .run = deepen},
    {ACTION_SET_POSITION, {"p"}, {N_("position")}, NULL, N_("set up a position; or just paste one"),
     .argument = N_("POSITION"), .offer = offer_with_editor},
    {ACTION_SAVE, {"s"}, {N_("save")}, NULL, N_("save, with every variation"),
     .argument = N_("FILE")},
    {ACTION_REMATCH, .words = {N_("new")}, .run = begin_anew},
    {ACTION_RESIGN, .words = {N_("resign")}, .allows = has_no_result},
    {ACTION_CLOSE, .words = {N_("close")}, .help = N_("leave the analysis board")},
    {.kind = ACTION_NONE},
};
/* clang-format on */

static void describe(const Host *host, HostView *view)
{
    view->study = shows_study(host) ? &host->notes.study : NULL;
    view->thinking |= wants_pass(host);
    view->practising = is_practising(host);
}

static const Purpose ANALYSIS = {
    .actions = ACTIONS,
    .keyless_actions = GAME_ACTIONS,
    .keeps_variations = true,
    .store = store,
    .keep = history_keep_analysis,
    .think = think,
    .describe = describe,
};

Host *host_open_analysis(const Host *beside, Play play)
{
    assert(play.setup.game);
    Host *host = host_open_beside(beside);
    host_begin_analysis(host, play);
    return host;
}

Host *host_resume_analysis(const Host *beside, const Entry *entry, Phrase *why)
{
    Play play;
    LastSeen seen;
    if (!entry_open_analysis(beside->options.folders, entry, &play, &seen, why))
        return NULL;
    Host *host = host_open_analysis(beside, play);
    host->play.id = play.id;
    host->seen = seen;
    return host;
}

void host_begin_analysis(Host *host, Play play)
{
    play_reopen(&play);

    /* The other person's choice in a race stays a secret here too. */
    if (play.last > 0 && rules_sealed(play_rules(&play), &play.plies[play.last].state)) {
        int shown = play.now;
        play.now = play.last;
        play_delete_move(&play);
        play.now = min(shown, play.now);
    }

    /* Saved and then opened as a game, it is a new one, and an aided one. */
    give_seats_to_people(&play);
    play.setup.seats.swapped = false;
    play.earlier = (Score){{0}, 0};
    play.dealt = 0;
    play.given = 0;
    play.id = random_fresh_seed();
    play_note_aid(&play, AID_ANALYSIS);

    host_lay_out(host, play, &ANALYSIS);
    host->analysis.moves_stored = host->play.tree.moves;
}
