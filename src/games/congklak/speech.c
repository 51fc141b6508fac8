/* Congklak for somebody who hears it. The first player's holes are row 1. */
#include "base/language.h"
#include "congklak.h"

static Phrase contents(const PitBoard *board, int hole)
{
    if (pits_is_burnt(board, hole))
        return phrase("%s", tr("burnt"));
    Phrase count = phrase("%d", board->seeds[hole]);
    phrase_join(&count, " ", pits_is_ngacang(board, hole) ? tr("ngacang") : "");
    return count;
}

/* Those of a seat's holes that are in the set: "A 7, C 0". */
static Phrase list_holes(const PitBoard *board, int seat, HoleSet holes)
{
    Phrase list = {""};
    for (int column = 0; column < pits_columns(board); column++) {
        int hole = pits_hole(seat, column);
        if (bits_has(holes, hole))
            phrase_join(&list, ", ",
                        phrase("%c %s", column_letter(column), contents(board, hole).text).text);
    }
    return list;
}

static Phrase row(const Scene *scene, int number)
{
    PitBoard board = pits_of(&scene->state);
    int seat = number - 1;
    if (seat >= SEATS)
        return (Phrase){""};
    return phrase(tr("%s: %s. Store %d, after %c."), scene->names[seat],
                  list_holes(&board, seat, pits_row(seat)).text, board.seeds[pits_store(seat)],
                  seat == 0 ? last_letter(&board) : 'A');
}

static Phrase speak_column(const Scene *scene, int number)
{
    PitBoard board = pits_of(&scene->state);
    Phrase holes = {""};
    if (number > pits_columns(&board))
        return holes;
    for (int seat = 0; seat < SEATS; seat++)
        phrase_join(
            &holes, ", ",
            phrase("%s %s", scene->names[seat], contents(&board, pits_hole(seat, number - 1)).text)
                .text);
    return phrase(tr("Column %s: %s."), phrase("%c", column_letter(number - 1)).text, holes.text);
}

static Phrase change(const State *earlier, const Scene *scene)
{
    PitBoard before = pits_of(earlier);
    PitBoard board = pits_of(&scene->state);
    HoleSet changed = (before.burnt ^ board.burnt) | (before.ngacang ^ board.ngacang);
    for (int hole = 0; hole < PITS_HOLES; hole++) {
        if (before.seeds[hole] != board.seeds[hole])
            changed |= (HoleSet)bit(hole);
    }
    Phrase text = {""};
    for (int seat = 0; seat < SEATS; seat++) {
        Phrase holes = list_holes(&board, seat, changed);
        if (bits_has(changed, pits_store(seat)))
            phrase_join(&holes, ", ", phrase(tr("store %d"), board.seeds[pits_store(seat)]).text);
        if (*holes.text)
            phrase_join(&text, " ",
                        phrase(tr("%s, now: %s."), scene->names[seat], holes.text).text);
    }
    if (*text.text)
        phrase_join(&text, " ", congklak_tell_hands(scene).text);
    return text;
}

static Phrase side(int seat)
{
    return phrase(tr("row %d"), seat + 1);
}

static int seeds_open_to(const PitBoard *board, int seat, int hole)
{
    PitBoard landed = *board;
    if (board->seeds[hole] > 0 || pits_is_store(hole) || bits_has(pits_skipped(board, seat), hole))
        return 0;
    landed.seeds[hole] = 1;
    int seeds = 0;
    for (uint64_t taken = pits_rules(board)->capture(&landed, seat, hole); taken;)
        seeds += landed.seeds[bits_take(&taken)];
    return seeds;
}

/* What a glance at the board shows. Whether a sowing can end there is for the player to count. */
static Phrase threats(const Scene *scene)
{
    PitBoard board = pits_of(&scene->state);
    Phrase text = {""};
    for (int seat = 0; seat < SEATS; seat++) {
        Phrase holes = {""};
        for (int hole = 0; hole < PITS_HOLES; hole++) {
            int seeds = seeds_open_to(&board, seat, hole);
            if (seeds > 1)
                phrase_join(&holes, ", ",
                            phrase(tr("%d seeds from hole %c of row %d"), seeds,
                                   column_letter(pits_column(hole)), pits_owner(hole) + 1)
                                .text);
        }
        if (*holes.text)
            phrase_join(&text, " ",
                        phrase(tr("By ending in an empty hole, %s could capture %s."),
                               scene->names[seat], holes.text)
                            .text);
    }
    return text;
}

static Phrase score(const Scene *scene)
{
    PitBoard board = pits_of(&scene->state);
    return phrase(tr("Seeds banked: %s %d, %s %d."), scene->names[0], pits_banked(&board, 0),
                  scene->names[1], pits_banked(&board, 1));
}

void congklak_describe(FILE *out, const Scene *scene)
{
    for (int number = SEATS; number > 0; number--)
        fprintf(out, "%s\n", row(scene, number).text);
    Phrase hands = congklak_tell_hands(scene);
    if (*hands.text)
        fprintf(out, "%s\n", hands.text);
}

const Speech CONGKLAK_SPEECH = {
    .row = row,
    .column = speak_column,
    .change = change,
    .side = side,
    .threats = threats,
    .score = score,
};
