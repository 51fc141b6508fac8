#include "reading.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/bits.h"
#include "base/language.h"
#include "drawing.h"
#include "play/handicap.h"

const Forms *forms_of(const Game *game)
{
    static const Forms NONE = {0};
    return game->forms ? game->forms : &NONE;
}

State reading_start(const Reading *reading, const Choices *variant)
{
    return handicap_start(&reading->setup, variant);
}

bool reading_has_digit_moves(const Reading *reading)
{
    State start = reading_start(reading, &reading->setup.variant);
    return dialect_can_count_from_zero(reading->setup.game->rules, &start);
}

/* "4455631 5": two words, of which the first is moves run together and the second a number. */
static bool looks_scored(const char *text)
{
    text += strspn(text, SPACES "\"");
    size_t moves = strspn(text, DIGITS);
    moves = moves > 0 ? moves : strspn(text, "abcdefghABCDEFGH");
    const char *score = text + moves + strspn(text + moves, SPACES "\"");
    if (score[0] == ',' && score[1] == ' ')
        score += 1 + strspn(score + 1, " ");
    size_t digits = strspn(score, DIGITS);
    return moves > 1 && digits > 0 && score > text + moves &&
           !memchr(text, '\n', (size_t)(score - text)) &&
           !score[digits + strspn(score + digits, SPACES "\"")];
}

static TextFit read_moves(Reading *reading, MoveNames names, const char *text)
{
    if (!reading->dialect.scored && looks_scored(text) && reading_has_digit_moves(reading)) {
        refuse(&reading->remark, "%s",
               tr("the last number may be a score or a move; give --scored, or write the moves "
                  "with commas"));
        return TEXT_AMBIGUOUS;
    }
    Setup setup = reading->setup;
    setup.start = reading_start(reading, &setup.variant);
    Play play = play_new(&setup);
    TextFit fit = dialect_play(&play, reading->dialect, names, &text, &reading->remark);
    reading->state = *play_state(&play);
    reading->ends_match = fit == TEXT_SOUND && play_over(&play);
    reading->result = play_status(&play);
    if (fit == TEXT_SOUND)
        reading->remark = (Phrase){""};
    if (fit == TEXT_SOUND && reading->game)
        *reading->game = play;
    else
        play_free(&play);
    return fit;
}

/* The sizes that a board may be of. */
static Variants sizes_of(const Reading *reading)
{
    Dialect dialect = {.size_unsaid = reading->dialect.size_unsaid};
    return dialect_variants(dialect, reading->setup.game, &reading->setup.variant);
}

/* Options that were only usual with the old size become what is usual with the new. */
static void take_size(Setup *setup, Choices sized)
{
    OptionTable options = setup->game->rules->options;
    uint64_t chosen = setup->told;
    for (int i = 0; i < options.count; i++) {
        int old = setup->variant.at[i];
        if (sized.at[i] != old || old != options_usual(options, i, &setup->variant))
            chosen |= bit(i);
    }
    options_follow(options, chosen, &sized);
    setup->variant = sized;
}

static TextFit read_own(Reading *reading, MoveNames names, const char *text)
{
    const Game *game = reading->setup.game;
    if (!game->rules->is_state(text))
        return read_moves(reading, names, text);
    /* Where two sizes have as many cells, only the rows of a drawing can tell them apart. */
    bool has_twins = game_has_grid(game) && !game->forms->grid->numbered;
    Variants sizes = has_twins ? (Variants){{reading->setup.variant}, 1} : sizes_of(reading);
    for (int i = 0; i < sizes.count && !reading->dialect.goal; i++) {
        Phrase why;
        reading->state = reading_start(reading, &sizes.at[i]);
        if (game->rules->read_state(&reading->state, text, i == 0 ? &reading->remark : &why)) {
            take_size(&reading->setup, sizes.at[i]);
            reading->remark = (Phrase){""};
            reading->is_board = true;
            return TEXT_SOUND;
        }
    }
    return TEXT_FOREIGN;
}

/* Tries every size. `best` is the most that any has found so far, and the reading has its cause. */
static TextFit read_sheet(Reading *reading, const Sheet *sheet, Assumption assumption, Found *best)
{
    const Game *game = reading->setup.game;
    const Grid *grid = game->forms->grid;
    Dialect dialect = reading->dialect;
    Variants sizes = sizes_of(reading);
    Phrase names = {""};
    int count = 0;
    for (int i = 0; i < sizes.count; i++) {
        State state = reading_start(reading, &sizes.at[i]);
        GridShape shape = grid->shape(&state);
        Drawing drawing;
        Phrase remark = {""};
        Found found = sheet_read(sheet, shape, assumption, i == 0, &drawing, &remark);
        bool is_read = found >= FOUND_STRANGER &&
                       (dialect.goal ? dialect.goals->read(dialect.goal, &state, &drawing, &remark)
                                     : grid->read(&state, &drawing, &remark));
        bool is_likelier = found > *best && (assumption == ASSUME_NOTHING || found == FOUND_BOARD);
        if (is_read || (count == 0 && is_likelier))
            reading->remark = remark;
        *best = found > *best ? found : *best;
        if (is_read) {
            reading->state = state;
            reading->setup.variant = sizes.at[i];
            phrase_join(&names, ", ", phrase("--size %dx%d", shape.width, shape.height).text);
            count++;
        }
    }
    if (count > 1)
        refuse(&reading->remark, tr("the board could be of several sizes; give one of %s"),
               names.text);
    return count == 0 ? TEXT_FOREIGN : count == 1 ? TEXT_SOUND : TEXT_AMBIGUOUS;
}

static TextFit read_board(Reading *reading, const Tokens *tokens, Found *found)
{
    Sheet *sheet = sheet_new(tokens);
    TextFit fit = TEXT_FOREIGN;
    for (Assumption assumption = ASSUME_NOTHING;
         assumption <= ASSUME_ALL_ROWS && fit == TEXT_FOREIGN && *found < FOUND_BOARD; assumption++)
        fit = read_sheet(reading, sheet, assumption, found);
    sheet_free(sheet);
    reading->is_board = true;
    return fit;
}

/* "(2,2) (1,1)" as rows and columns, written as moves; empty if the text is not such pairs. */
static Phrase moves_of_pairs(const Reading *reading, const Tokens *tokens)
{
    const Rules *rules = reading->setup.game->rules;
    State state = reading_start(reading, &reading->setup.variant);
    char first = reading->dialect.zero_based ? '0' : '1';
    Phrase moves = {""};
    int due = 1;
    for (const Token *token = tokens->at; token < tokens->at + tokens->count; token++) {
        if (token->kind != TOKEN_WORD || token_move_number(token, &due) > 0)
            continue;
        const Token *other = token + (token[1].kind == TOKEN_COMMA ? 2 : 1);
        bool is_pair = token[-1].kind == TOKEN_OPEN && other->kind == TOKEN_WORD &&
                       other[1].kind == TOKEN_CLOSE && !token->text[1] && !other->text[1];
        bool is_whole_list = is_pair && *token[-1].text != '(' && !*moves.text &&
                             other[2].kind != TOKEN_OPEN && other[2].kind != TOKEN_COMMA &&
                             token[-2].kind != TOKEN_OPEN;
        Move move = is_pair && !is_whole_list
                        ? tokens->grid->move_to(&state, *token->text - first, *other->text - first)
                        : MOVE_NONE;
        if (move == MOVE_NONE || !rules_allow(rules, &state, move))
            return (Phrase){""};
        phrase_join(&moves, ",", dialect_write_move(reading->dialect, rules, &state, move).text);
        rules->apply(&state, move, NULL);
        token = other;
    }
    return moves;
}

static TextFit read_posted_moves(Reading *reading, const Tokens *tokens, const char *words)
{
    Phrase pairs =
        tokens->grid && tokens->grid->move_to ? moves_of_pairs(reading, tokens) : (Phrase){""};
    if (!*pairs.text)
        return read_own(reading, MOVE_NAMES_ANY, words);
    Reading trial = *reading;
    trial.game = NULL;
    if (read_moves(&trial, MOVE_NAMES_ANY, words) != TEXT_SOUND)
        return read_moves(reading, MOVE_NAMES_OWN, pairs.text);
    refuse(&reading->remark,
           tr("a pair in brackets may be a row and a column, or two moves; write %s for the one, "
              "or leave out the brackets"),
           pairs.text);
    return TEXT_AMBIGUOUS;
}

bool reading_take_option(Reading *reading, const char *key, const char *name, bool is_unsaid)
{
    OptionTable options = reading->setup.game->rules->options;
    int index = options_find(options, key);
    Choices given = reading->setup.variant;
    options_set(options, index, name, &reading->setup.variant, &reading->remark);
    return is_unsaid || given.at[index] == reading->setup.variant.at[index];
}

static const Game *game_of_site(const char *text)
{
    for (int i = 0; i < catalog_count(); i++) {
        const Site *site = forms_of(catalog_game(i))->site;
        if (site && strstr(folded(text).text, site->host))
            return catalog_game(i);
    }
    return NULL;
}

/* The moves of an address follow "?pos=" or "&pos=". NULL if there are none. */
static const char *moves_of_address(const char *text)
{
    const char *key = strstr(text, "pos=");
    return key && (key == text || strchr("?&#", key[-1])) ? key + strlen("pos=") : NULL;
}

static TextFit read_address(Reading *reading, const char *text)
{
    const Game *game = game_of_site(text);
    const Site *site = game ? game->forms->site : NULL;
    Dialect dialect = reading->dialect;
    if (site &&
        (game != reading->setup.game || dialect.zero_based ||
         !reading_take_option(reading, "rules", site->rules, dialect.rules_unsaid) ||
         !reading_take_option(reading, game->forms->size_key, site->size, dialect.size_unsaid))) {
        refuse(&reading->remark, tr("%s plays %s --rules %s --size %s, and counts from 1"),
               site->host, game->id, site->rules, site->size);
        return TEXT_AMBIGUOUS;
    }
    const char *moves = moves_of_address(text) ? moves_of_address(text) : "";
    if (moves_of_address(moves + (*moves ? 1 : 0)) || (site && strstr(moves, site->host))) {
        refuse(&reading->remark, "%s", tr("there is more than one address"));
        return TEXT_AMBIGUOUS;
    }
    int length = (int)strcspn(moves, SPACES "&#)]>\"'`.");
    return read_moves(reading, MOVE_NAMES_ANY, phrase("%.*s", length, moves).text);
}

/* Of the readings that fail, the cause comes from the one that the text is most like. */
static TextFit read_posted(Reading *reading, const char *text, TextFit own)
{
    const Rules *rules = reading->setup.game->rules;
    Tokens tokens = tokens_new(forms_of(reading->setup.game)->grid, text);
    Reading board = *reading;
    Reading moves = *reading;
    Found found = FOUND_NOTHING;
    TextFit fit = tokens.grid ? read_board(&board, &tokens, &found) : TEXT_FOREIGN;
    char *words = fit == TEXT_FOREIGN ? tokens_join(&tokens) : NULL;
    TextFit listed = TEXT_FOREIGN;
    if (words && !(tokens.grid && rules->is_state(words)))
        listed = read_posted_moves(&moves, &tokens, words);
    free(words);
    tokens_free(&tokens);

    bool is_one_line = !strchr(text, '\n');
    if (listed == TEXT_SOUND || listed == TEXT_AMBIGUOUS ||
        (fit == TEXT_FOREIGN && found == FOUND_NOTHING)) {
        *reading = moves;
        return listed;
    }
    if (fit == TEXT_FOREIGN && own == TEXT_IMPOSSIBLE && is_one_line && found != FOUND_BOARD)
        return own;
    *reading = board;
    return fit;
}

static TextFit read_unscored(Reading *reading, const char *text)
{
    const Game *game = reading->setup.game;
    refuse(&reading->remark, "%s", tr("this is not a whole board"));
    bool is_from_start = is_usual_start(text) || moves_of_address(text);
    if (is_from_start && game_is_shuffled(game) && !game_of_site(text)) {
        refuse(&reading->remark, tr("%s has no fixed start; give the whole board"), game->id);
        return TEXT_IMPOSSIBLE;
    }
    TextFit fit = read_own(reading, MOVE_NAMES_OWN, text);
    if (fit != TEXT_SOUND && fit != TEXT_AMBIGUOUS && strlen(text) <= POSTED_BYTES_MAX) {
        fit = game_of_site(text) || moves_of_address(text) ? read_address(reading, text)
                                                           : read_posted(reading, text, fit);
    }
    const Forms *forms = forms_of(game);
    if (fit == TEXT_SOUND && reading->is_board && reading->dialect.rules_unsaid &&
        forms->check_usual_rules && !forms->check_usual_rules(&reading->state, &reading->remark))
        return TEXT_AMBIGUOUS;
    return fit;
}

size_t length_before_score(const char *text)
{
    size_t end = strlen(text);
    while (end > 0 && strchr(NOTATION_SEPARATORS "\r", text[end - 1]))
        end--;
    size_t score = end;
    while (score > 0 && strchr(DIGITS "+-.", text[score - 1]))
        score--;
    size_t length = score;
    while (length > 0 && strchr(NOTATION_SEPARATORS ":", text[length - 1]))
        length--;
    return length < score && score < end && isdigit((unsigned char)text[end - 1]) ? length : 0;
}

TextFit reading_take_text(Reading *reading, const char *text)
{
    const char *line_end = strchr(text + strspn(text, SPACES), '\n');
    bool has_rows = line_end && line_end[strspn(line_end, SPACES)]; /* and so has no score */
    if (!reading->dialect.scored || has_rows)
        return read_unscored(reading, text);
    char *bare = text_plain(text);
    bare[length_before_score(bare)] = '\0';
    refuse(&reading->remark, "%s", tr("with --scored, a position must be followed by its score"));
    TextFit fit = *bare ? read_unscored(reading, bare) : TEXT_AMBIGUOUS;
    free(bare);
    return fit;
}
