/* Congklak in words. */
#include "base/language.h"
#include "congklak.h"

Phrase seeds_in_words(int count)
{
    return phrase(tr_n("%d seed", "%d seeds", count), count);
}

/* Where the last seed of the selected move would fall, and what comes of it. */
static Phrase preview(const PitBoard *board, Move move)
{
    SowingSummary summary = summarise_move(board, move);
    char from = column_letter(move);
    char to = column_letter(pits_column(summary.landing));
    if (summary.paused)
        return phrase(tr("%c sows on until the other hand stops"), from);
    if (pits_is_store(summary.landing))
        return phrase(tr("%c ends in your store, adding %d"), from, summary.banked);
    if (summary.shot > 0)
        return phrase(tr("%c captures at your %c and stores %d"), from, to, summary.banked);
    if (summary.carried > 0)
        return phrase(tr("%c captures at their %c and stores %d"), from, to, summary.banked);
    bool is_own = pits_owner(summary.landing) == board->seat;
    if (summary.banked == 0)
        return phrase(is_own ? tr("%c ends in your %c") : tr("%c ends in their %c"), from, to);
    if (is_own)
        return phrase(tr("%c ends in your %c and stores %d"), from, to, summary.banked);
    return phrase(tr("%c ends in their %c and stores %d"), from, to, summary.banked);
}

Phrase congklak_prompt(const Scene *scene)
{
    PitBoard board = pits_of(&scene->state);
    if (congklak_previews(scene))
        return preview(&board, scene->cursor);
    if (pits_both_choose(&board))
        return phrase(tr("choose a hole in secret, A to %c"), last_letter(&board));
    return phrase(tr("choose a hole, A to %c"), last_letter(&board));
}

static Phrase tell_shot(int count)
{
    return phrase(tr("Shot (menembak): %s."), seeds_in_words(count).text);
}

static Phrase tell_carry(int count)
{
    return phrase(tr("Carried (mikul): two heaps of %d, and the seed between."), count / 2);
}

static Phrase tell_pass(const Scene *scene, int seat)
{
    return phrase(tr("Pass: %s had no seeds."), scene->names[seat]);
}

static Phrase tell_seal(const Scene *scene)
{
    return phrase(tr("%s chose a hole, in secret."), scene->names[0]);
}

static Phrase tell_sweep(const Scene *scene, int seat, int count)
{
    return phrase(tr("%s banked the %s left."), scene->names[seat], seeds_in_words(count).text);
}

static Phrase tell_sowing(const char *name, char letter, const SowingSummary *summary)
{
    int relays = summary->relays;
    if (relays > 0 && summary->banked > 0)
        return phrase(tr_n("%s sowed %c with %d relay and banked %d.",
                           "%s sowed %c with %d relays and banked %d.", relays),
                      name, letter, relays, summary->banked);
    if (relays > 0)
        return phrase(tr_n("%s sowed %c with %d relay.", "%s sowed %c with %d relays.", relays),
                      name, letter, relays);
    if (summary->banked > 0)
        return phrase(tr("%s sowed %c and banked %d."), name, letter, summary->banked);
    return phrase(tr("%s sowed %c."), name, letter);
}

static void add_pass_or_sweep(Phrase *text, const Scene *scene, const SowingSummary *summary)
{
    if (summary->passer >= 0)
        phrase_join(text, " ", tell_pass(scene, summary->passer).text);
    for (int seat = 0; seat < SEATS; seat++) {
        if (summary->swept[seat] > 0)
            phrase_join(text, " ", tell_sweep(scene, seat, summary->swept[seat]).text);
    }
}

static Phrase tell_extra_move(const Scene *scene, int seat)
{
    return phrase(tr("%s earned an extra move."), scene->names[seat]);
}

static Phrase tell_tie(void)
{
    return phrase("%s", tr("Both went out on the same beat, so both choose again."));
}

static bool step_goes_out(Step step)
{
    return step.kind == PITS_STOP || step.kind == PITS_SHOOT;
}

/* Whether both hands go out on one beat, the first of them at this step. */
static bool step_begins_dead_heat(const Trace *trace, int step)
{
    return step + 1 < trace->count && step_goes_out(trace->steps[step + 1]);
}

/* The seat that was out first, in a move that ended the race; or -1 if both were out at once. */
static int first_out(const Scene *scene)
{
    const Trace *trace = &scene->motion->trace;
    for (int i = 0; i < trace->count; i++) {
        if (step_goes_out(trace->steps[i]))
            return step_begins_dead_heat(trace, i) ? -1 : trace->steps[i].seat;
    }
    return -1;
}

/* How the race stands after a move. */
static Phrase tell_race_state(const Scene *scene)
{
    PitBoard board = pits_of(&scene->state);
    const Trace *trace = &scene->motion->trace;
    if (trace->steps[trace->count - 1].kind == PITS_TIE)
        return tell_tie();
    if (pits_both_choose(&board))
        return phrase("%s", tr("Both ended in their stores, so both choose again."));
    if (pits_in_race(&board))
        return tell_extra_move(scene, board.seat);
    int seat = first_out(scene);
    if (seat < 0)
        return phrase("%s", tr("Both went out on the same beat."));
    return phrase(tr("%s went out first, so the race is over."), scene->names[seat]);
}

static Phrase tell_race(const Scene *scene)
{
    const Trace *trace = &scene->motion->trace;
    PitBoard before = pits_of(&scene->motion->before);
    PitBoard after = pits_of(&scene->state);
    if (trace->steps[0].kind == PITS_SEAL)
        return tell_seal(scene);
    Phrase text = {""};
    SowingSummary summary = {0};
    for (int seat = 0; seat < SEATS; seat++) {
        Hand hand = before.hands[seat];
        int column = hand.task == HAND_CHOSEN ? pits_column(hand.place) : scene->last;
        summary = summarise_trace(trace, seat);
        summary.relays = 0; /* there are two stories to tell, and little room */
        Phrase story = tell_sowing(scene->names[seat], column_letter(column), &summary);
        if (hand.task == HAND_SOWING)
            story = phrase(tr("%s sowed on and banked %d."), scene->names[seat], summary.banked);
        phrase_join(&text, " ", story.text);
        if (summary.shot > 0)
            phrase_join(&text, " ", tell_shot(summary.shot).text);
    }
    phrase_join(&text, " ", tell_race_state(scene).text);
    if (!pits_in_race(&after) && summarise_trace(trace, after.seat).again)
        phrase_join(&text, " ", tell_extra_move(scene, after.seat).text);
    add_pass_or_sweep(&text, scene, &summary);
    return text;
}

/* The letters of some holes of one row: "A, B". */
static Phrase list_holes(HoleSet holes, int seat)
{
    Phrase letters = {""};
    for (int column = 0; column < PITS_COLUMNS; column++) {
        if (bits_has(holes, pits_hole(seat, column)))
            phrase_join(&letters, ", ", phrase("%c", column_letter(column)).text);
    }
    return letters;
}

static Phrase tell_unfilled(const Scene *scene, const PitBoard *board, int seat)
{
    Phrase text = {""};
    Phrase burnt = list_holes(board->burnt, seat);
    Phrase ngacang = list_holes(board->ngacang, seat);
    if (*ngacang.text)
        text = phrase(tr("%s could not fill %s: ngacang (n), where only the owner sows and banks."),
                      scene->names[seat], ngacang.text);
    if (*ngacang.text && *burnt.text)
        phrase_join(&text, " ", phrase(tr("Burnt: %s."), burnt.text).text);
    else if (*burnt.text)
        text = phrase(tr("%s could not fill %s: burnt, so both players skip there."),
                      scene->names[seat], burnt.text);
    return text;
}

static Phrase tell_refill(const Scene *scene)
{
    PitBoard board = pits_of(&scene->state);
    if (scene->motion->trace.steps[0].kind == PITS_SHARE)
        return phrase("%s", tr("The seeds are shared out equally again."));
    Phrase text = tell_unfilled(scene, &board, 0);
    phrase_join(&text, " ", tell_unfilled(scene, &board, 1).text);
    return *text.text ? text : phrase("%s", tr("Both filled every hole from their stores."));
}

Phrase congklak_tell(const Scene *scene)
{
    PitBoard before = pits_of(&scene->motion->before);
    if (is_refill(&scene->motion->trace))
        return tell_refill(scene);
    if (pits_in_race(&before))
        return tell_race(scene);
    SowingSummary summary = summarise_trace(&scene->motion->trace, scene->last_seat);
    Phrase text = tell_sowing(scene->names[scene->last_seat], column_letter(scene->last), &summary);
    if (summary.shot > 0)
        phrase_join(&text, " ", tell_shot(summary.shot).text);
    if (summary.carried > 0)
        phrase_join(&text, " ", tell_carry(summary.carried).text);
    if (summary.again)
        phrase_join(&text, " ", tr("Extra move."));
    add_pass_or_sweep(&text, scene, &summary);
    return text;
}

static const char *why_it_stops(const Scene *scene, Step stop)
{
    PitBoard board = pits_of(&scene->motion->before);
    if (pits_is_ngacang(&board, stop.place))
        return tr("The last seed fell in an ngacang hole, so the turn ends.");
    if (stop.amount > 1)
        return tr("The last seed fell on others, so the turn ends.");
    return tr("The last seed fell in an empty hole, so the turn ends.");
}

static Phrase narrate_step(const Scene *scene, Step step)
{
    const char *name = scene->names[step.seat];
    char letter = column_letter(pits_column(step.place));
    switch ((PitStep)step.kind) {
    case PITS_RELAY:
        return phrase(tr("Relay: the last seed fell on others, so all %d are lifted and sown on."),
                      step.amount);
    case PITS_SHOOT:
        return tell_shot(step.amount);
    case PITS_CARRY:
        return tell_carry(step.amount);
    case PITS_SHARE:
        return tell_refill(scene);
    case PITS_FILL:
        return phrase(tr("%s refilled from the store, with %d seeds a hole."), name, step.amount);
    case PITS_NGACANG:
        return phrase(tr("%s had too few seeds for %c, so it is ngacang."), name, letter);
    case PITS_BURN:
        return phrase(tr("%s had too few seeds for %c, so it is burnt."), name, letter);
    case PITS_AGAIN:
        return phrase("%s", tr("Extra move: the last seed fell in the store."));
    case PITS_STOP:
        return phrase("%s", why_it_stops(scene, step));
    case PITS_PASS:
        return tell_pass(scene, step.seat);
    case PITS_SWEEP:
        return tell_sweep(scene, step.seat, step.amount);
    case PITS_SEAL:
        return tell_seal(scene);
    case PITS_TIE:
        return tell_tie();
    case PITS_LIFT:
    case PITS_DROP:
        break;
    }
    return phrase(tr("%s lifted %s from %c."), name, seeds_in_words(step.amount).text, letter);
}

/* The hands move too fast for a caption each, so it says only who is still in. */
static Phrase narrate_race(const Scene *scene)
{
    const Trace *trace = &scene->motion->trace;
    Step now = trace->steps[scene->motion->step];
    if (now.kind != PITS_LIFT && now.kind != PITS_DROP && now.kind != PITS_RELAY &&
        now.kind != PITS_STOP)
        return narrate_step(scene, now);
    for (int i = 0; i <= scene->motion->step; i++) {
        int seat = trace->steps[i].seat;
        if (!step_goes_out(trace->steps[i]))
            continue;
        if (step_begins_dead_heat(trace, i))
            return phrase("%s", tr("Both went out on the same beat."));
        return phrase(tr("%s went out first, which leaves %s to finish the turn."),
                      scene->names[seat], scene->names[!seat]);
    }
    return phrase("%s", tr("Both sow at once, until one is out."));
}

Phrase congklak_narrate(const Scene *scene)
{
    PitBoard before = pits_of(&scene->motion->before);
    if (pits_in_race(&before))
        return narrate_race(scene);
    const Step *step = &scene->motion->trace.steps[scene->motion->step];
    while (step->kind == PITS_DROP) /* a handful keeps its caption until it is sown */
        step--;
    return narrate_step(scene, *step);
}

Phrase congklak_tell_hands(const Scene *scene)
{
    PitBoard board = pits_of(&scene->state);
    if (!pits_in_race(&board))
        return (Phrase){""};
    Hand hand = board.hands[!board.seat];
    Phrase text = phrase("%s", tr("The race: both choose in secret, and then sow at once."));
    if (hand.task == HAND_SOWING && pits_is_store(hand.place))
        text = phrase(tr("The race: the other hand holds %s, at its own store."),
                      seeds_in_words(hand.seeds).text);
    else if (hand.task == HAND_SOWING)
        text = phrase(pits_owner(hand.place) == board.seat
                          ? tr("The race: the other hand holds %s, at your %c.")
                          : tr("The race: the other hand holds %s, at their %c."),
                      seeds_in_words(hand.seeds).text, column_letter(pits_column(hand.place)));
    return text;
}
