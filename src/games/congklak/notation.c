/* A position as text: HOLES:PLAYER, or in the race HOLES:PLAYER:HAND,HAND. Only the holes that the
 * board has are listed, each as its seeds, as x if burnt, or as n3 if ngacang. A hand is one of
 *
 *     -       choosing
 *     D       has chosen D, in secret
 *     5@11    holds 5 seeds, and last lifted or dropped at hole 11 of the list, from 0
 *     5@11+   the same, and under `lap` it has passed its store, so it may shoot */
#include <ctype.h>

#include "base/language.h"
#include "congklak.h"

static int listed_holes(const PitBoard *board)
{
    return SEATS * (pits_columns(board) + 1);
}

static int place_in_list(const PitBoard *board, int hole)
{
    return hole - bits_count(board->absent & (bit(hole) - 1));
}

static int hole_listed_at(const PitBoard *board, int place)
{
    int hole = 0;
    for (; place > 0; place--)
        hole = pits_next(hole, board->absent);
    return hole;
}

static Phrase write_hand(const PitBoard *board, Hand hand)
{
    if (hand.task == HAND_CHOSEN)
        return phrase("%c", column_letter(pits_column(hand.place)));
    if (hand.task == HAND_SOWING)
        return phrase("%d@%d%s", hand.seeds, place_in_list(board, hand.place),
                      hand.lapped ? "+" : "");
    return phrase("-");
}

/* In the editor's draft, that may be a player who has yet to pass. */
static bool has_mover(const PitBoard *board)
{
    return pits_in_play(board) > 0;
}

Phrase congklak_write_hole(const PitBoard *board, int hole)
{
    if (pits_is_burnt(board, hole))
        return phrase("x");
    return phrase("%s%d", pits_is_ngacang(board, hole) ? "n" : "", board->seeds[hole]);
}

Phrase congklak_write_state(const State *state)
{
    PitBoard board = pits_of(state);
    Phrase text = {""};
    for (int hole = 0; hole < PITS_HOLES; hole++) {
        if (pits_exists(&board, hole))
            phrase_join(&text, ",", congklak_write_hole(&board, hole).text);
    }
    if (has_mover(&board))
        phrase_add(&text, ":%d", board.seat + 1);
    if (pits_in_race(&board))
        phrase_add(&text, ":%s,%s", write_hand(&board, board.hands[0]).text,
                   write_hand(&board, board.hands[1]).text);
    return text;
}

bool congklak_is_state(const char *text)
{
    int first = tolower((unsigned char)text[strspn(text, NOTATION_SEPARATORS)]);
    return isdigit(first) || first == 'x' || first == 'n';
}

static bool read_hole(PitBoard *board, int hole, const char *word, Phrase *why)
{
    bool burnt = words_match(word, "x");
    bool ngacang = *word == 'n' || *word == 'N';
    uint64_t seeds = 0;
    if (!burnt && !number_parse(ngacang ? word + 1 : word, 0, PITS_SEEDS_MAX, &seeds))
        return refuse(why, tr("\"%s\" is not a number of seeds from 0 to %d"), printable(word).text,
                      PITS_SEEDS_MAX);
    if ((burnt || ngacang) && pits_is_store(hole))
        return refuse(why, "%s", tr("impossible position: a store cannot be burnt or ngacang"));
    board->burnt |= (HoleSet)(burnt ? bit(hole) : 0);
    board->ngacang |= (HoleSet)(ngacang ? bit(hole) : 0);
    board->seeds[hole] = (uint8_t)seeds;
    return true;
}

static int count_holes(const char *text)
{
    int count = 0;
    for (; text_skip(&text, NOTATION_SEPARATORS) && *text != ':'; count++)
        text += strcspn(text, NOTATION_SEPARATORS ":");
    return count;
}

/* Reads up to the colon or the end, and leaves `*text` there. */
static bool read_holes(PitBoard *board, const char **text, Phrase *why)
{
    int count = count_holes(*text);
    int columns = count / SEATS - 1;
    bool is_a_size = count % SEATS == 0 && columns >= PITS_COLUMNS_MIN && columns <= PITS_COLUMNS;
    if (count != listed_holes(board) && is_a_size)
        return refuse(why, tr("this board has %d holes a side, not %d"), columns,
                      pits_columns(board));
    for (int place = 0; text_skip(text, NOTATION_SEPARATORS) && **text != ':'; place++) {
        int length = (int)strcspn(*text, NOTATION_SEPARATORS ":");
        if (place < listed_holes(board) && !read_hole(board, hole_listed_at(board, place),
                                                      phrase("%.*s", length, *text).text, why))
            return false;
        *text += length;
    }
    if (count != listed_holes(board))
        return refuse(why, tr("a board has 12, 14 or 16 holes, not %d"), count);
    return true;
}

/* Reads the colon and the player, and leaves `*text` at a second colon or the end. */
static bool read_player(PitBoard *board, const char **text, Phrase *why)
{
    if (**text == ':')
        ++*text;
    *text += strspn(*text, NOTATION_SEPARATORS);
    char player = **text;
    bool known = player == '1' || player == '2';
    if (known)
        *text += 1 + strspn(*text + 1, NOTATION_SEPARATORS);
    if (!known || (**text && **text != ':'))
        return refuse(why, "%s", tr("the board must end with :1 or :2, for the player to move"));
    board->seat = player == '1' ? 0 : 1;
    return true;
}

static bool read_sowing_hand(const PitBoard *board, Hand *hand, Phrase word)
{
    char *at = strchr(word.text, '@');
    if (!at)
        return false;
    char *last = at + strlen(at) - 1;
    bool lapped = *last == '+';
    if (lapped)
        *last = '\0';
    *at = '\0';
    uint64_t seeds = 0;
    uint64_t place = 0;
    if (!number_parse(word.text, 1, PITS_SEEDS_MAX, &seeds) ||
        !number_parse(at + 1, 0, (uint64_t)listed_holes(board) - 1, &place))
        return false;
    *hand = (Hand){HAND_SOWING, (uint8_t)hole_listed_at(board, (int)place), (uint8_t)seeds, lapped};
    return true;
}

static bool read_hand(PitBoard *board, int seat, Phrase word, Phrase *why)
{
    Hand *hand = &board->hands[seat];
    int column = toupper((unsigned char)word.text[0]) - 'A';
    if (strcmp(word.text, "-") == 0)
        *hand = (Hand){.task = HAND_CHOOSING};
    else if (column >= 0 && column < pits_columns(board) && word.text[1] == '\0')
        *hand = (Hand){.task = HAND_CHOSEN, .place = (uint8_t)pits_hole(seat, column)};
    else if (!read_sowing_hand(board, hand, word))
        return refuse(why, tr("\"%s\" is not a hand; write -, a hole's letter, or SEEDS@HOLE"),
                      printable(word.text).text);
    return true;
}

static bool read_hands(PitBoard *board, const char *text, Phrase *why)
{
    int count = 0;
    for (; text_skip(&text, NOTATION_SEPARATORS); count++) {
        int length = (int)strcspn(text, NOTATION_SEPARATORS);
        if (count < SEATS && !read_hand(board, count, phrase("%.*s", length, text), why))
            return false;
        text += length;
    }
    if (count != SEATS)
        return refuse(why, tr("a race has two hands, not %d"), count);
    return true;
}

/* Why the hand that waits for the player to move cannot be as it is; or NULL. */
static const char *sowing_hand_fault(const PitBoard *board)
{
    int seat = !board->seat;
    Hand hand = board->hands[seat];
    if (board->seeds[pits_store(board->seat)] == 0)
        return tr("a player chooses alone only after ending in the store, which is empty");
    if (hand.place == pits_store(board->seat))
        return tr("a hand never visits the other player's store");
    /* It has just dropped a seed there, or lifted two or more for a relay. */
    if (board->seeds[hand.place] == 0 && (hand.seeds < 2 || pits_is_store(hand.place)))
        return tr("the hand's last seed is missing from its hole");
    if (hand.lapped && !pits_rules(board)->needs_lap)
        return tr("a hand is marked + only under the lap rules");
    if (hand.lapped && board->seeds[pits_store(seat)] == 0)
        return tr("a hand marked + has dropped a seed in its store, which is empty");
    if (!hand.lapped && pits_rules(board)->needs_lap && pits_is_store(hand.place))
        return tr("under the lap rules, a hand at its store is marked +");
    return NULL;
}

/* Why no race comes to this; or NULL. */
static const char *race_fault(const PitBoard *board)
{
    Hand other = board->hands[!board->seat];
    if (board->burnt | board->ngacang)
        return tr("a race needs a board on which no hole is burnt or ngacang");
    if (board->hands[board->seat].task != HAND_CHOOSING)
        return tr("the hand of the player to move must be -, for choosing");
    if (pits_side(board, board->seat) == 0 ||
        (other.task == HAND_CHOOSING && pits_side(board, !board->seat) == 0))
        return tr("a player who has no seeds cannot be choosing");
    if (other.task == HAND_SOWING)
        return sowing_hand_fault(board);
    if (other.task != (board->seat == 0 ? HAND_CHOOSING : HAND_CHOSEN))
        return tr("when both choose, player 1 does so first");
    if (other.task == HAND_CHOSEN && board->seeds[other.place] == 0)
        return tr("the chosen hole is empty");
    return NULL;
}

static bool check_total(const PitBoard *board, Phrase *why)
{
    int total = pits_seeds(board);
    if (total > PITS_SEEDS_MAX)
        return refuse(why, tr("a board holds at most %d seeds, not %d"), PITS_SEEDS_MAX, total);
    return true;
}

static bool read_race(PitBoard *board, const PitBoard *start, const char *hands, Phrase *why)
{
    if (!read_hands(board, hands, why) || !check_total(board, why))
        return false;
    if (!pits_in_race(start))
        return refuse(why, "%s", tr("a position with hands goes only with --opening together"));
    const char *fault = race_fault(board);
    if (fault)
        return refuse(why, tr("impossible position: %s"), fault);
    return true;
}

bool congklak_read_state(State *state, const char *text, Phrase *why)
{
    PitBoard start = pits_of(state);
    PitBoard board = {.absent = start.absent, .sowing = start.sowing};
    if (!read_holes(&board, &text, why) || !check_total(&board, why))
        return false;
    bool needs_player = *text || has_mover(&board);
    if (needs_player && !read_player(&board, &text, why))
        return false;
    if (*text == ':' && !read_race(&board, &start, text + 1, why))
        return false;
    pits_settle(&board, NULL);
    *state = pits_state(&board);
    return true;
}

static const Alias ALIASES[] = {
    {"congkak", NULL},          {"dakon", NULL},   {"dhakon", NULL},  {"dakonan", NULL},
    {"sungka", NULL},           {"chongka", NULL}, {"mancala", NULL}, {"mankala", NULL},
    {"kalah", "--rules kalah"}, {NULL, NULL},
};

const Forms congklak_forms = {
    .aliases = ALIASES,
    .size_key = "holes",
};
