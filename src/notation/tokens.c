#include "tokens.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/memory.h"

#define PUNCTUATION "|,;\t:=[({<])}>\"'/"

CellText cell_text_of(const char *text, size_t length)
{
    CellText mark = {""};
    if (length < CELL_TEXT_SIZE)
        memcpy(mark.text, text, length);
    else
        text_copy_printable(mark.text, CELL_TEXT_SIZE, text);
    return mark;
}

static MarkKind kind_of(const Tokens *tokens, const char *word)
{
    if (!tokens->grid)
        return words_include("1 2", word) ? MARK_PIECE : MARK_UNKNOWN;
    return tokens->grid->kind_of(word);
}

/* The ASCII character that stands in for a box line or a curly quote; otherwise the same one. */
static uint32_t stand_in(uint32_t character)
{
    static const uint32_t BARS[] = {U'│', U'┃', U'║', U'╎', U'╏', U'┆', U'┇', U'┊', U'┋', U'¦'};
    for (int i = 0; i < COUNT(BARS); i++) {
        if (character == BARS[i])
            return '|';
    }
    if (character == U'“' || character == U'”')
        return '"';
    if (character == '`' || character == U'→' || character == U'\u20E3')
        return ' '; /* the last makes a keycap of a digit */
    bool is_overline = character == U'\u0304' || character == U'\u0305';
    bool is_box_line = character >= U'─' && character <= U'╿' && character != U'╳';
    return is_overline || is_box_line ? '~' : character;
}

/* A comment, or a code fence with perhaps a language's name. */
static bool is_aside(const char *line)
{
    line += strspn(line, "> \t");
    if (strncmp(line, "```", 3) != 0)
        return *line == '#';
    line += strspn(line, "`");
    while (isalpha((unsigned char)*line))
        line++;
    return strchr("\r\n", line[strspn(line, " \t")]) != NULL;
}

/* A copy, to free(), with no asides, and with one way to end a line or draw a box. */
static char *tidy(const char *text)
{
    char *plain = text_plain(text);
    char *to = plain;
    bool begins_line = true;
    for (const char *from = plain; *from;) {
        if (begins_line && is_aside(from))
            from += strcspn(from, "\r\n");
        from += strncmp(from, "->", 2) == 0 ? 1 : 0;
        const char *start = from;
        uint32_t character = stand_in(utf8_take(&from));
        bool is_escape = character == '\\' && *from == 'n'; /* as in a program's string */
        from += is_escape ? 1 : 0;
        begins_line = is_escape || character == '\r' || character == '\n';
        if (character < 0x80)
            *to++ = (char)(begins_line ? '\n' : character);
        while (character >= 0x80 && start < from)
            *to++ = *start++;
    }
    *to = '\0';
    return plain;
}

static TokenKind kind_of_punctuation(char sign, bool *in_quotes)
{
    if (sign == '"' || sign == '\'') {
        *in_quotes = !*in_quotes;
        return *in_quotes ? TOKEN_OPEN : TOKEN_CLOSE;
    }
    if (!sign || strchr("\n/", sign))
        return TOKEN_END;
    if (strchr(",;\t", sign))
        return TOKEN_COMMA;
    if (strchr(":=", sign))
        return TOKEN_COLON;
    if (sign == '|')
        return TOKEN_BAR;
    return strchr("[({<", sign) ? TOKEN_OPEN : TOKEN_CLOSE;
}

/* The length of a result such as "1-0" that is the last word of its line, or 0. */
static size_t length_of_result(const char *text)
{
    static const char *const RESULTS[] = {"1-0", "0-1", "1/2-1/2", "1/2", "0.5-0.5"};
    for (int i = 0; i < COUNT(RESULTS); i++) {
        size_t length = strlen(RESULTS[i]);
        if (strncmp(text, RESULTS[i], length) == 0 &&
            strchr("\n", text[length + strspn(text + length, " \t.)]\"")]))
            return length;
    }
    return 0;
}

static size_t length_of_word(const char *text)
{
    size_t length = strcspn(text, PUNCTUATION " \n");
    bool is_possessive = text[length] == '\'' && text[length + 1] == 's';
    return is_possessive ? length + 2 : length;
}

static void scan(Tokens *tokens, const char *text)
{
    char *copy = tokens->texts;
    int column = 0;
    bool in_quotes = false;
    for (bool more = true; more;) {
        for (; *text == ' '; text++)
            column++;
        more = *text != '\0';
        Token *token = &tokens->at[tokens->count++];
        *token = (Token){TOKEN_RESULT, copy, column, column};
        size_t length = length_of_result(text);
        if (length == 0) {
            bool is_word = !strchr(PUNCTUATION "\n", *text);
            token->kind = is_word ? TOKEN_WORD : kind_of_punctuation(*text, &in_quotes);
            length = is_word ? length_of_word(text) : more ? 1 : 0;
        }
        copy = stpncpy(copy, text, length) + 1;
        if (words_include("first second", token->text) && words_after(text + length, "player"))
            token->text = words_match(token->text, "first") ? "p1" : "p2";
        for (const char *end = text + length; text < end; column++)
            utf8_take(&text);
        token->end = column;
        if (token->kind == TOKEN_END) {
            column = 0;
            in_quotes &= *token->text == '/';
        }
    }
}

/* A word that tells of the turn or of the result, and where the player that it names may be. */
typedef enum { NAMES_BEFORE = 1, NAMES_AFTER = 2, NAMES_EITHER = 3 } Names;

typedef struct {
    const char *words;
    TurnClaim claim; /* TURN_UNSAID for a result */
    Names names;
} Keywords;

/* Where a clause has several, the earliest row decides: "X moved last", "O moves first". */
static const Keywords KEYWORDS[] = {
    {"last second just moved played lastmove last_move", TURN_WAS_LAST, NAMES_EITHER},
    {"first starts started starter began begins", TURN_WAS_FIRST, NAMES_EITHER},
    {"turn move mover next play go giliran jalan tomove to_move to_play nextplayer next_player "
     "currentplayer current_player",
     TURN_IS_NEXT, NAMES_EITHER},
    {"moves plays goes", TURN_IS_NEXT, NAMES_BEFORE},
    {"wins won loses lost menang", TURN_UNSAID, NAMES_EITHER},
    {"win winner loss draw tie result score positive negative true false solved shortest",
     TURN_UNSAID, NAMES_AFTER},
    {"player side", TURN_IS_NEXT, NAMES_AFTER},
};

/* Without "'s" or the stop that ends its sentence. */
static CellText bare_word(const Token *token)
{
    size_t length = strcspn(token->text, "'");
    if (length > 1 && strchr(".!?", token->text[length - 1]) &&
        isalnum((unsigned char)token->text[length - 2]))
        length--;
    return cell_text_of(token->text, length);
}

static const Keywords *find_keyword(const Token *token)
{
    bool may_be = token->kind == TOKEN_WORD && isalpha((unsigned char)*token->text);
    for (int i = 0; i < COUNT(KEYWORDS) && may_be; i++) {
        if (words_include(KEYWORDS[i].words, bare_word(token).text))
            return &KEYWORDS[i];
    }
    return NULL;
}

/* Letters that are neither moves, which use a to h, nor a row of marks with one typo in it. */
static bool is_prose(const Tokens *tokens, const Token *token)
{
    const char *text = token->text;
    if (token->kind != TOKEN_WORD || !isalpha((unsigned char)*text) ||
        kind_of(tokens, bare_word(token).text) != MARK_UNKNOWN)
        return false;
    int letters = 0;
    int strangers = 0;
    bool may_be_moves = true;
    for (; *text; text++) {
        if (!isalpha((unsigned char)*text))
            continue;
        letters++;
        strangers += kind_of(tokens, cell_text_of(text, 1).text) == MARK_UNKNOWN ? 1 : 0;
        may_be_moves &= strchr("abcdefghABCDEFGH", *text) != NULL;
    }
    bool is_short = strlen(bare_word(token).text) == 2;
    return find_keyword(token) || words_include("row you your now", token->text) ||
           (letters > 1 && !may_be_moves && strangers > (is_short ? 0 : 1));
}

static bool is_player(const Tokens *tokens, const Token *token)
{
    return token->kind == TOKEN_WORD && kind_of(tokens, bare_word(token).text) >= MARK_PIECE;
}

static bool is_number(const Token *token)
{
    return token->kind == TOKEN_WORD && !token->text[strspn(token->text, "+-.0123456789")];
}

/* The next word of the clause, going by `step`; else the token that ends the clause. */
static Token *word_beside(Token *token, int step)
{
    do
        token += step;
    while (token->kind == TOKEN_COLON || token->kind == TOKEN_OPEN || token->kind == TOKEN_CLOSE);
    return token;
}

static void turn_into(TokenKind kind, Token *first, const Token *last)
{
    for (Token *token = first; token <= last; token++) {
        if (token->kind != TOKEN_TURN)
            token->kind = kind;
    }
}

/* Whether a word beside prose stands alone, rather than being the end of a row or of the moves. */
static bool stands_alone(const Tokens *tokens, Token *word, int step)
{
    Token *next = word_beside(word, step);
    while (next->kind == TOKEN_COMMA)
        next = word_beside(next, step);
    return next->kind == TOKEN_END || token_is_decoration(next) || is_prose(tokens, next);
}

/* The clause round a keyword: prose, and the lone players and numbers within it. */
static Token *end_of_clause(const Tokens *tokens, Token *token, int step)
{
    for (;;) {
        Token *next = word_beside(token, step);
        Token *beyond = next->kind == TOKEN_WORD ? word_beside(next, step) : next;
        bool is_inside = next->kind == TOKEN_WORD && strlen(next->text) <= 2 &&
                         beyond->kind == TOKEN_WORD && is_prose(tokens, beyond);
        bool is_named_twice = is_player(tokens, next) && next[-1].kind == TOKEN_OPEN &&
                              *next[-1].text == '(' && next[1].kind == TOKEN_CLOSE;
        if (!is_prose(tokens, next) && !is_inside && !is_named_twice)
            return token;
        token = next;
    }
}

static const Token *player_nearest(const Tokens *tokens, const Token *first, const Token *last,
                                   const Token *keyword)
{
    const Token *nearest = NULL;
    for (const Token *token = first; token <= last; token++) {
        if (is_player(tokens, token) &&
            (!nearest || labs(token - keyword) < labs(nearest - keyword)))
            nearest = token;
    }
    return nearest;
}

/* Makes decoration of a clause such as "O to move", "turn: red" or "X wins", and notes the turn.
 * Returns its last token. */
static Token *take_caption(Tokens *tokens, Token *keyword)
{
    Token *first = end_of_clause(tokens, keyword, -1);
    Token *last = end_of_clause(tokens, keyword, 1);
    for (Token *token = keyword; token <= last; token++) {
        if (find_keyword(token) && find_keyword(token) < find_keyword(keyword))
            keyword = token;
    }
    const Keywords *meaning = find_keyword(keyword);
    bool is_result = meaning->claim == TURN_UNSAID;
    Token *before = word_beside(first, -1);
    Token *after = word_beside(last, 1);
    bool is_count = is_number(after) && (is_result || words_match(last->text, "in"));
    bool is_move_number = is_number(after) && after == last + 1 && words_match(last->text, "move");
    bool names_after = (meaning->names & NAMES_AFTER) && (is_player(tokens, after) || is_count) &&
                       !is_move_number && stands_alone(tokens, after, 1);
    if ((meaning->names & NAMES_BEFORE) && is_player(tokens, before) &&
        (stands_alone(tokens, before, -1) || (!names_after && !is_number(before))))
        first = before;
    const Token *player =
        player_nearest(tokens, first, names_after && !is_count ? after : last, keyword);
    if (!player && !is_result)
        return last;
    if (!is_result) {
        tokens->turn = (Turn){meaning->claim, bare_word(player)};
        tokens->turn_count++;
    }
    first -= first[-1].kind == TOKEN_COMMA ? 1 : 0;
    turn_into(is_result ? TOKEN_RESULT : TOKEN_TURN, first, names_after ? after : last);
    return last;
}

/* How many cells or moves a word may be, if 3 stands for any more. */
static int weight_of(const Token *token)
{
    if (token->kind != TOKEN_WORD)
        return 0;
    return strlen(token->text) > 2 && !is_number(token) ? 3 : 1;
}

/* Prose is decoration where it leads up to a colon or a bracket, where it follows a list in
 * brackets, and where it fills a line. Anywhere else it stays, to be refused. */
static void take_prose(const Tokens *tokens, Token *line, Token *end)
{
    const Token *first_word = NULL; /* since the last heading */
    bool is_assignment = is_prose(tokens, line);
    bool after_list = false;
    int prose_count = 0;
    int weight = 0;
    for (Token *token = line; token < end; token++) {
        bool prose = is_prose(tokens, token);
        if (!first_word && token->kind == TOKEN_WORD)
            first_word = token;
        if (prose && after_list)
            turn_into(TOKEN_HEADING, token, end - 1);
        prose_count += prose ? 1 : 0;
        weight += prose ? 0 : weight_of(token);
        if (token->kind == TOKEN_WORD || *token->text == ']')
            after_list = *token->text == ']' && prose_count == 0;
        bool leads_up = prose_count > 0 && first_word &&
                        (token->kind == TOKEN_COLON || strchr("[(", *token->text)) &&
                        (token + 1 == end || (is_prose(tokens, first_word) && weight < 3));
        if (leads_up || (is_assignment && *token->text == '=' && token[1].kind == TOKEN_OPEN)) {
            turn_into(TOKEN_HEADING, line, *token->text == '[' ? token - 1 : token);
            first_word = NULL;
            prose_count = weight = 0;
        }
    }
    if (prose_count > 0 && weight <= max(prose_count, 2) && first_word &&
        (is_prose(tokens, first_word) || (is_player(tokens, first_word) && !is_number(first_word))))
        turn_into(TOKEN_PROSE, line, end - 1);
}

/* "xo..x.... o": a lone letter after marks that run together names the mover. */
static void take_last_letter(Tokens *tokens, Token *last)
{
    const Token *marks = last - 1;
    if (last->kind == TOKEN_WORD && words_include("x o r y", last->text) && tokens->grid &&
        !tokens->grid->numbered && weight_of(marks) == 3 &&
        !marks->text[strspn(marks->text, "xXoOrRyY._-")]) {
        last->kind = TOKEN_TURN;
        tokens->turn = (Turn){TURN_IS_NEXT, bare_word(last)};
        tokens->turn_count++;
    }
}

size_t token_move_number(const Token *token, int *due)
{
    size_t digits = strspn(token->text, DIGITS);
    size_t stops = strspn(token->text + digits, ".");
    long number = digits > 0 ? strtol(token->text, NULL, 10) : -1;
    bool is_closed = !token->text[digits] && *token[1].text == ')' &&
                     token[-1].kind != TOKEN_OPEN && token[-1].kind != TOKEN_COMMA;
    bool is_due = number > 0 && (number == *due || (stops > 1 && number == *due - 1));
    if ((stops == 0 && !is_closed) || !is_due) {
        *due = *due == 1 ? -1 : *due; /* the first move had no number, so none has */
        return 0;
    }
    *due = (int)number + 1;
    return digits + stops;
}

/* Without marks such as "!?", and with commas for hyphens. */
static void print_word(FILE *out, const char *word)
{
    for (const char *at = word; *at; at++) {
        bool after_move = at > word && at[-1] != '-';
        if (!after_move || !strchr("!?.", *at))
            fputc(after_move && *at == '-' ? ',' : *at, out);
    }
}

char *tokens_join(const Tokens *tokens)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = memory_open(&text, &size);
    int due = 1;
    bool has_words = false;
    for (const Token *token = tokens->at; token < tokens->at + tokens->count; token++) {
        bool is_result = has_words && strcmp(token->text, "*") == 0 && token[1].kind == TOKEN_END;
        if (token->kind == TOKEN_WORD && !is_result) {
            print_word(out, token->text + token_move_number(token, &due));
            has_words = true;
        } else if (token->kind == TOKEN_PROSE && has_words && strpbrk(token->text, DIGITS)) {
            fprintf(out, "%s %s", token[-1].text, token->text);
        } else if (token->kind == TOKEN_COMMA || token->kind == TOKEN_COLON ||
                   token->kind == TOKEN_END || (token->kind == TOKEN_BAR && tokens->grid)) {
            fputs(token->text, out);
        }
        fputc(' ', out);
    }
    memory_close(out);
    if (has_words)
        return text;
    free(text);
    return NULL;
}

Tokens tokens_new(const Grid *grid, const char *text)
{
    char *plain = tidy(text);
    size_t most = strlen(plain) + 2;
    Tokens tokens = {.grid = grid, .at = allocate(most, sizeof(Token)), .texts = allocate(most, 2)};
    tokens.at[tokens.count++] = (Token){.kind = TOKEN_END, .text = ""}; /* to stop a look back */
    scan(&tokens, plain);
    free(plain);
    Token *line = tokens.at + 1;
    for (Token *token = line; token < tokens.at + tokens.count; token++) {
        if (find_keyword(token))
            token = take_caption(&tokens, token);
        if (token->kind == TOKEN_END) {
            take_prose(&tokens, line, token);
            if (token - line > 1)
                take_last_letter(&tokens, token - 1);
            line = token + 1;
        }
    }
    return tokens;
}

void tokens_free(Tokens *tokens)
{
    free(tokens->at);
    free(tokens->texts);
}
