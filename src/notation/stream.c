/* Finds where each position of a stream ends. What it says is for position_read() to decide. */
#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "drawing.h"
#include "notation/position.h"

#define MOVE_CHARACTERS "123456789abcdefghABCDEFGH"

enum { BOARD_LINE_MAX = 1000 }; /* in bytes; a longer line stands alone */

struct Positions {
    const Setup *setup;
    Dialect dialect;
    const Grid *grid; /* NULL if the game has none */
    GridShape
        shapes[2 * TEXT_VARIANTS_MAX]; /* that a board may have; then those that are refused */
    int shape_count;
    Reader reader;
    int line;         /* where the last position began */
    const char *held; /* a line that ended a board, and has yet to be read itself */

    /* The board that is arriving. */
    char text[POSTED_BYTES_MAX + 1];
    Outline outline;
    int first_line;
    bool is_spaced; /* it has blank lines between its rows, so one of them does not end it */

    bool follows_board; /* so rules and labels may be left over */
    bool turns_follow;  /* the last position had nothing above it, so a lone turn may be its own */
};

/* The tallest come first, so that no board is cut short. */
static void add_shapes(Positions *positions, Dialect dialect)
{
    const Game *game = positions->setup->game;
    Variants variants = dialect_variants(dialect, game, &positions->setup->variant);
    for (int height = GRID_SIDE_MAX; height > 0; height--) {
        for (int i = 0; i < variants.count; i++) {
            State start = game->rules->start(&variants.at[i]);
            GridShape shape = positions->grid->shape(&start);
            if (shape.height == height)
                positions->shapes[positions->shape_count++] = shape;
        }
    }
}

Positions *positions_open(const Setup *setup, Dialect dialect, FILE *file)
{
    Positions *positions = allocate(1, sizeof *positions);
    positions->setup = setup;
    positions->dialect = dialect;
    positions->reader.file = file;
    if (game_has_grid(setup->game)) {
        positions->grid = setup->game->forms->grid;
        add_shapes(positions, (Dialect){.size_unsaid = dialect.size_unsaid});
        add_shapes(positions, (Dialect){.rules_unsaid = true, .size_unsaid = true});
    }
    return positions;
}

void positions_close(Positions *positions)
{
    reader_free(&positions->reader);
    free(positions);
}

int positions_line(const Positions *positions)
{
    return positions->line;
}

static bool reads(const Positions *positions, const char *text, Position *position)
{
    return position_read(positions->setup, positions->dialect, text, position, NULL);
}

static Outline outline_of(const Positions *positions, const char *text)
{
    Tokens tokens = tokens_new(positions->grid, text);
    Sheet *sheet = sheet_new(&tokens);
    Outline outline = sheet_outline(sheet, positions->shapes, positions->shape_count);
    sheet_free(sheet);
    tokens_free(&tokens);
    return outline;
}

static bool append(Positions *positions, const char *line)
{
    size_t used = strlen(positions->text);
    if (used + strlen(line) + 1 > POSTED_BYTES_MAX)
        return false;
    if (used == 0)
        positions->first_line = positions->reader.number;
    snprintf(positions->text + used, sizeof positions->text - used, "%s\n", line);
    return true;
}

/* A line that is a position by itself may still be part of a board: the numbers of its columns, a
 * rule, a row between bars, or a row among others of digits. Twice over, it is two positions. */
static bool may_be_part(const Positions *positions, const char *line)
{
    if (positions->setup->game->rules->is_state(line) || is_usual_start(line) ||
        (strstr(positions->text, line) == positions->text && positions->outline.rows == 0))
        return false;
    if (positions->outline.has_digits || strchr(line, '|') || !strpbrk(line, MOVE_CHARACTERS))
        return true;
    /* Only what counts up is worth the time of a closer look. */
    const char *first = strpbrk(line, "01aA");
    const char *second = first ? strpbrk(first + 1, MOVE_CHARACTERS) : NULL;
    return second && *second == *first + 1 && !strchr(line, ',') &&
           strspn(line, MOVE_CHARACTERS) <= GRID_SIDE_MAX && outline_of(positions, line).has_labels;
}

/* Adds the line to the board that is arriving, if it belongs there. */
static bool joins_board(Positions *positions, const char *line)
{
    size_t used = strlen(positions->text);
    /* Under a whole board that has no such rules, "---" begins the next. */
    Position position;
    bool begins_next = strcmp(line, "---") == 0 && !strstr(positions->text, line) &&
                       positions->outline.rows > 1 && reads(positions, positions->text, &position);
    bool has_rows = strchr(line, '/') && outline_of(positions, line).rows > 1;
    if (begins_next || has_rows || !append(positions, line))
        return false;
    Outline outline = outline_of(positions, positions->text);
    if (outline.is_sound)
        positions->outline = outline;
    if (!outline.is_sound || outline.is_blank)
        positions->text[used] = '\0';
    return outline.is_sound;
}

/* As a spreadsheet writes an empty row. Alone, that is no position. */
static bool is_only_separators(const char *text)
{
    return !text[strspn(text, NOTATION_SEPARATORS)];
}

static void forget_board(Positions *positions)
{
    *positions->text = '\0';
    positions->outline = (Outline){0};
    positions->is_spaced = false;
}

static bool reads_under_any_rules(const Positions *positions, const char *text)
{
    Setup setup = *positions->setup;
    Variants rules = dialect_variants((Dialect){.rules_unsaid = true}, setup.game, &setup.variant);
    Position position;
    for (int i = 0; i < rules.count; i++) {
        setup.variant = rules.at[i];
        if (position_read(&setup, (Dialect){.size_unsaid = true}, text, &position, NULL))
            return true;
    }
    return false;
}

/* Boards of an unsaid height may follow each other with nothing between. If the rows have run over,
 * the first board is the longest that can be read. Returns where the rest begins, or NULL. */
static char *cut_first_board(Positions *positions)
{
    char *text = positions->text;
    if (!positions->held || positions->outline.rows < GRID_SIDE_MAX ||
        outline_of(positions, positions->held).rows != 1 || reads_under_any_rules(positions, text))
        return NULL;
    for (char *end = text + strlen(text) - 1; --end > text;) {
        if (*end != '\n')
            continue;
        *end = '\0';
        if (reads_under_any_rules(positions, text))
            return end + 1;
        *end = '\n';
    }
    return NULL;
}

/* POSITION_END if what has arrived needs no answer: it is what was left of the last board. */
static PositionResult answer_board(Positions *positions, Position *position, Phrase *why)
{
    Outline outline = positions->outline;
    char *text = positions->text;
    bool is_padding = is_only_separators(text) && outline.rows < 3;
    const char *rest = cut_first_board(positions);
    bool is_read = position_read(positions->setup, positions->dialect, text, position, why);
    positions->line = positions->first_line;
    if (rest) {
        for (const char *at = text; at < rest; at++)
            positions->first_line += *at == '\n' || !*at ? 1 : 0;
        memmove(text, rest, strlen(rest) + 1);
        positions->outline = outline_of(positions, text);
    } else {
        forget_board(positions);
    }
    bool is_trimming = outline.rows == 0 && !outline.has_caption && !is_read;
    if (is_padding || (is_trimming && (positions->follows_board || positions->grid->numbered)))
        return POSITION_END;
    positions->follows_board = outline.rows > 0;
    positions->turns_follow = !outline.has_turn_above;
    if (!is_read && outline.rows == 0 && outline.has_turn_above)
        refuse(why, "%s",
               tr("the player to move must be named right above or below a drawn board"));
    return is_read ? POSITION_READ : POSITION_BAD;
}

static bool blank_line_ends_board(Positions *positions)
{
    Outline outline = positions->outline;
    Position position;
    if (!*positions->text)
        return false;
    if (outline.rows == 0)
        return (outline.has_turn_above && positions->turns_follow) ||
               reads(positions, positions->text, &position);
    bool is_second = strstr(positions->text, "\n\n") == strrchr(positions->text, '\n') - 1;
    positions->is_spaced |= outline.rows == 1 && !is_second;
    return !positions->is_spaced || is_second || !append(positions, "");
}

/* A heading, a size or a turn may stand above a position of one line. */
static bool reads_under_heading(Positions *positions, const char *line, Position *position)
{
    Outline outline = positions->outline;
    size_t used = strlen(positions->text);
    if (outline.rows > 0 || outline.has_labels || !outline.has_caption ||
        (outline.has_turn_above && positions->turns_follow))
        return false;
    bool is_read = append(positions, line) && reads(positions, positions->text, position);
    positions->text[used] = '\0';
    return is_read;
}

PositionResult positions_next(Positions *positions, Position *position, Phrase *why)
{
    Reader *reader = &positions->reader;
    for (;;) {
        const char *line = positions->held ? positions->held : reader_next_line(reader);
        positions->held = NULL;
        bool is_blank = line && !reader->fault && !line[strspn(line, " ")];
        bool is_text = line && !reader->fault && !is_blank;
        if (is_text && line[strspn(line, " \t")] == '#')
            continue;
        bool may_join = is_text && positions->grid && strlen(line) <= BOARD_LINE_MAX;
        if (is_text && is_only_separators(line) &&
            (!may_join || !outline_of(positions, line).is_sound || strlen(line) < 2))
            continue;
        if (is_blank && !blank_line_ends_board(positions))
            continue;
        bool is_position = is_text && reads(positions, line, position);
        if (may_join && (!is_position || may_be_part(positions, line)) &&
            joins_board(positions, line)) {
            /* A board of numbers has no turn to wait for. */
            if (!positions->grid->numbered || !reads(positions, positions->text, position))
                continue;
            return answer_board(positions, position, why);
        }
        bool has_heading =
            *positions->text && is_position && reads_under_heading(positions, line, position);
        if (*positions->text && !has_heading) {
            positions->held = line;
            PositionResult result = answer_board(positions, position, why);
            if (result != POSITION_END)
                return result;
            continue;
        }
        if (!line)
            return POSITION_END;
        forget_board(positions);
        positions->line = reader->number;
        positions->follows_board = false;
        positions->turns_follow = !has_heading;
        if (reader->fault)
            refuse(why, "%s", reader->fault);
        else if (is_position ||
                 position_read(positions->setup, positions->dialect, line, position, why))
            return POSITION_READ;
        return POSITION_BAD;
    }
}
