/* Congklak's picture: the board, its seeds, and what is written on and round it. */
#include "picture.h"

#include "base/bits.h"
#include "base/language.h"
#include "render/canvas.h"

enum { NARROW_HOLE = 5 };

static void write_padded(Canvas *canvas, Rect row, Role ink, const char *text)
{
    bool fits = text_width(canvas, text) + 2 <= row.width;
    write_line(canvas, row, ALIGN_CENTRE, ink, phrase(fits ? " %s " : "%s", text).text);
}

static void draw_hole(Canvas *canvas, const Geometry *geometry, const Moment *moment, int hole,
                      bool marked)
{
    bool ngacang = pits_is_ngacang(&moment->board, hole);
    Role floor = ngacang ? hand_skin(pits_owner(hole)) : ROLE_HOLLOW;
    if (marked)
        floor = ROLE_LIT;
    if (moment->lit[hole] != ROLE_TEXT)
        floor = moment->lit[hole];
    Rect room = draw_hollow(canvas, geometry, hole, floor);
    Rect middle = rect_row(room, room.height / 2);
    int seeds = moment->board.seeds[hole];
    Phrase count = congklak_write_hole(&moment->board, hole);
    if (marked && geometry->painted) /* so that colour is not all that tells */
        count =
            phrase(text_width(canvas, count.text) + 2 <= room.width ? "*%s*" : "*%s", count.text);
    if (pits_is_burnt(&moment->board, hole)) {
        write_line(canvas, middle, ALIGN_CENTRE, ROLE_SHELL,
                   text_width(canvas, tr("burnt")) <= room.width ? tr("burnt") : "x");
    } else if (geometry->scale->rim == 0) {
        write_line(canvas, middle, ALIGN_CENTRE, ROLE_SHELL, count.text);
    } else {
        draw_shells(canvas, room, geometry->painted, seeds);
        write_padded(canvas, geometry_beside(geometry, hole, -1), ROLE_CARVING, count.text);
    }
    if (pits_is_store(hole)) {
        /* Across from its count or, where a small hull is too narrow there, above. */
        bool above = geometry->scale->rim == 0 && geometry_is_near(geometry, hole);
        write_line(canvas, geometry_beside(geometry, hole, above ? -1 : 1), ALIGN_CENTRE,
                   ROLE_CARVING, tr("store"));
    }
}

/* Often every move wins, so a star marks the tip and any move that is proved as good. */
static void draw_tag(Canvas *canvas, Rect rim, const Scene *scene, Move column)
{
    const Tag *tag = &scene->tags[column];
    bool proved = tag->ink != ROLE_TEXT;
    bool as_good =
        proved && scene->hint != MOVE_NONE && strcmp(tag->text, scene->tags[scene->hint].text) == 0;
    bool starred = scene->hint == column || as_good;
    write_padded(canvas, rim, proved ? tag->ink : ROLE_DRAW,
                 phrase("%s%s", starred ? "★" : "", tag->text).text);
}

/* A long name runs into the edge of the hole beside its store. Returns the way out of its reach. */
static int away_from_name(const Canvas *canvas, const Geometry *geometry, const Scene *scene,
                          int hole)
{
    const BoatScale *scale = geometry->scale;
    int seat = pits_owner(hole);
    int toward = geometry_sows_right(geometry, seat) ? 1 : -1;
    bool is_end = pits_column(hole) == (seat == 0 ? geometry->columns - 1 : 0);
    bool is_long = text_width(canvas, scene->names[seat]) > scale->prow + scale->store.width;
    return is_end && is_long && scale->hole.width <= NARROW_HOLE ? -toward : 0;
}

static void draw_letter(Canvas *canvas, const Geometry *geometry, const Scene *scene, int hole)
{
    PitBoard board = pits_of(&scene->state);
    Move column = (Move)pits_column(hole);
    bool playable =
        !scene->motion && pits_owner(hole) == board.seat && pits_loose(&board, hole) > 0;
    bool hinted = playable && scene->hint == column;
    bool last = scene->last == column && scene->last_seat == pits_owner(hole) &&
                board.hands[0].task != HAND_CHOSEN;
    Rect row = geometry_label(geometry, hole);

    const char *flanks = last ? "()" : "  ";
    Role ink = playable ? ROLE_STRONG : ROLE_FAINT;
    if (playable && scene->cursor == column) {
        flanks = "[]";
        ink = ROLE_SELECTED;
        canvas->caret = rect_middle(row);
    } else if (hinted) {
        flanks = "**";
        ink = ROLE_GOOD;
    }
    if (*flanks != ' ')
        row.x += away_from_name(canvas, geometry, scene, hole);
    write_line(canvas, row, ALIGN_CENTRE, ink,
               phrase("%c%c%c", flanks[0], column_letter(column), flanks[1]).text);

    /* A flat board has no near rim, so what would go there goes in the lane. */
    bool rimless = geometry->scale->side == 0 && geometry_is_near(geometry, hole);
    Rect rim = rect_inset(geometry_beside(geometry, hole, rimless ? -1 : 1),
                          row.width > NARROW_HOLE ? 1 : 0, 0);
    if (playable && scene->tags && *scene->tags[column].text)
        draw_tag(canvas, rim, scene, column);
    else if (hinted)
        write_padded(canvas, rim, ROLE_WIN, tr("tip"));

    if (pits_owner(hole) == board.seat) {
        canvas_target(canvas, rect_inset(geometry_hole(geometry, hole), 0, -geometry->scale->rim),
                      TARGET_MOVE, column);
        canvas_target(canvas, row, TARGET_MOVE, column);
    }
}

static void draw_name(Canvas *canvas, const Geometry *geometry, const Scene *scene, int seat)
{
    PitBoard board = pits_of(scene->motion ? &scene->motion->before : &scene->state);
    const char *name = scene->names[seat];
    const char *mark = "";
    if (pits_in_race(&board))
        mark = hand_mark(seat);
    else if (board.seat == seat && pits_side(&board, seat) > 0)
        mark = ">";

    /* It may run on from the store toward the prow, as far as the scroll there leaves room. */
    Rect row = geometry_label(geometry, pits_store(seat));
    int prow = geometry->scale->prow;
    int outward =
        geometry_is_near(geometry, pits_store(seat)) ? prow : prow - geometry_tip_width(geometry);
    int width = text_width(canvas, name);
    if (width + 2 > row.width) {
        row.x -= geometry_sows_right(geometry, seat) ? 1 : outward;
        row.width += outward + 1;
    }
    bool marked = *mark && *name && (width + 2 <= row.width || width > row.width);
    write_line(canvas, row, ALIGN_CENTRE, role_of_seat(seat),
               phrase("%s%s%s", marked ? mark : "", marked ? " " : "", name).text);
}

/* A few words in the lane, starting at column `x` or as near to it as they fit. */
static void write_in_lane(Canvas *canvas, const Geometry *geometry, int x, const char *text)
{
    Rect lane = geometry_lane(geometry);
    int width = min(text_width(canvas, text) + 2, lane.width);
    Rect place = {clamp(x - 1, lane.x, lane.x + lane.width - width), lane.y, width, 1};
    write_padded(canvas, place, geometry->painted ? ROLE_CARVING : ROLE_MARK, text);
}

static void write_mid_lane(Canvas *canvas, const Geometry *geometry, const char *text)
{
    int x = rect_middle(geometry_lane(geometry)).x - (text_width(canvas, text) - 1) / 2;
    if (*text)
        write_in_lane(canvas, geometry, x, text);
}

/* Points at the hole where the selected move ends. */
static void draw_preview(Canvas *canvas, const Geometry *geometry, const Scene *scene)
{
    PitBoard board = pits_of(&scene->state);
    SowingSummary summary = summarise_move(&board, scene->cursor);
    if (summary.paused)
        return;
    char letter = column_letter(scene->cursor);
    Phrase words = phrase(summary.shot > 0 ? tr("%c shoots here") : tr("%c ends here"), letter);
    if (summary.carried > 0)
        words = phrase(tr("%c carries here"), letter);
    int x = rect_middle(geometry_hole(geometry, summary.landing)).x;
    bool leftward = x > rect_middle(geometry_lane(geometry)).x;
    const char *arrow = geometry_is_near(geometry, summary.landing) ? "↓" : "↑";
    if (pits_is_store(summary.landing))
        arrow = leftward ? "→" : "←";
    if (leftward)
        write_in_lane(canvas, geometry, x - text_width(canvas, words.text) - 1,
                      phrase("%s %s", words.text, arrow).text);
    else
        write_in_lane(canvas, geometry, x, phrase("%s %s", arrow, words.text).text);
}

static Phrase caption(const Motion *motion, const Moment *moment)
{
    Step step = motion->trace.steps[motion->step];
    switch ((PitStep)step.kind) {
    case PITS_LIFT:
    case PITS_DROP:
    case PITS_RELAY:
        if (moment->hands[0].shown && moment->hands[1].shown)
            return phrase("%s", tr("the race is on"));
        return phrase(tr("hand %d"), moment->board.hands[step.seat].seeds);
    case PITS_SHOOT:
        return phrase(tr("menembak! %d"), step.amount);
    case PITS_CARRY:
        return phrase(tr("mikul! %d"), step.amount);
    case PITS_SHARE:
    case PITS_FILL:
        return phrase("%s", tr("refilling"));
    case PITS_NGACANG:
        return phrase("%s", tr("ngacang"));
    case PITS_BURN:
        return phrase("%s", tr("burnt"));
    case PITS_AGAIN:
        return phrase("%s", tr("extra move"));
    case PITS_PASS:
        return phrase("%s", tr("pass"));
    case PITS_TIE:
        return phrase("%s", tr("a dead heat"));
    case PITS_STOP:
    case PITS_SWEEP:
    case PITS_SEAL:
        break;
    }
    return (Phrase){""};
}

void congklak_draw(Canvas *canvas, Rect rect, const Scene *scene)
{
    Geometry geometry = geometry_of(canvas, rect, scene);
    Moment moment = moment_of(scene);
    uint64_t marked = scene->motion ? 0 : scene->marked;
    draw_hull(canvas, &geometry);
    for (int hole = 0; hole < PITS_HOLES; hole++) {
        if (pits_exists(&moment.board, hole))
            draw_hole(canvas, &geometry, &moment, hole, bits_has(marked, hole));
    }
    for (int seat = 0; seat < SEATS; seat++)
        draw_name(canvas, &geometry, scene, seat);

    /* A hand that waits must hide nothing that the player chooses by. */
    if (!scene->motion)
        draw_hands(canvas, &geometry, &moment);
    for (int hole = 0; hole < PITS_HOLES; hole++) {
        if (pits_exists(&moment.board, hole) && !pits_is_store(hole))
            draw_letter(canvas, &geometry, scene, hole);
    }
    bool tags_fill_lane = geometry.scale->side == 0 && (scene->tags || scene->hint != MOVE_NONE);
    if (scene->motion) {
        draw_hands(canvas, &geometry, &moment);
        write_mid_lane(canvas, &geometry, caption(scene->motion, &moment).text);
    } else if (pits_both_choose(&moment.board)) {
        write_mid_lane(canvas, &geometry, tr("both choose in secret"));
    } else if (congklak_previews(scene) && !scene->quiz && !tags_fill_lane) {
        draw_preview(canvas, &geometry, scene);
    }
}
