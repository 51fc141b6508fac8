/* Positions as people post them. */
#include "support/unit.h"

#include <getopt.h>
#include <stdlib.h>

#include "base/assets.h"
#include "cli/parse.h"
#include "notation/position.h"
#include "support/samples.h"
#include "support/scratch.h"

static char *unescape(char *text)
{
    char *to = text;
    for (const char *from = text; *from; from++) {
        if (*from == '\\')
            *to++ = "\n\r\t"[strcspn("nrt", (char[]){*++from, '\0'})];
        else
            *to++ = *from;
    }
    *to = '\0';
    return text;
}

static Request request_of(const char *arguments)
{
    static Phrase words; /* a request points into its arguments */
    words = phrase("papan show %s", arguments);
    char *argv[16];
    int argc = 0;
    for (char *rest = words.text, *word; (word = strsep(&rest, " "));)
        argv[argc++] = word;
    Request request;
    Settings settings = settings_defaults();
    Phrase why;
    optind = 1;
    assert_true(request_parse(argc, argv, &request, &settings, &why));
    return request;
}

static void check_answer(const Request *request, const Position *position, const Phrase *why,
                         const char *wanted, const char *form)
{
    static const char ERROR[] = "error: ";
    Phrase answer = position ? dialect_write_state(request->dialect, request->setup.game->rules,
                                                   &position->state)
                             : phrase("%s%s", ERROR, why->text);
    bool is_error = !position && strncmp(wanted, ERROR, strlen(ERROR)) == 0;
    if (is_error ? !strstr(why->text, wanted + strlen(ERROR)) : strcmp(answer.text, wanted) != 0)
        fail_msg("%s: %s, not %s", form, answer.text, wanted);
}

static void check_twice(const Request *request, const char *input, const char *between,
                        const char *wanted, const char *form)
{
    char text[2 * sizeof(Phrase)];
    FILE *file =
        bytes_open(text, (size_t)snprintf(text, sizeof text, "%s%s%s", input, between, input));
    Positions *positions = positions_open(&request->setup, request->dialect, file);
    Position position;
    Phrase why = {""};
    for (int i = 0; i < 2; i++) {
        PositionResult result = positions_next(positions, &position, &why);
        assert_int_not_equal(result, POSITION_END);
        check_answer(request, result == POSITION_READ ? &position : NULL, &why, wanted, form);
    }
    assert_int_equal(positions_next(positions, &position, &why), POSITION_END);
    positions_close(positions);
    fclose(file);
}

/* A line of the file is ARGUMENTS, INPUT, STATE or "error: WORDS", and the name of the form. */
TEST(each_example_is_read_as_an_argument_and_twice_over_in_a_stream)
{
    char *examples = strdup(scratch_read(PROJECT_FILE("tests/data/typed.tsv")));
    int count = 0;
    for (char *rest = examples, *form; (form = strsep(&rest, "\n")) && *form; count++) {
        Request request = request_of(strsep(&form, "\t"));
        const char *input = unescape(strsep(&form, "\t"));
        const char *wanted = strsep(&form, "\t");
        Position position;
        Phrase why = {""};
        bool read = position_read(&request.setup, request.dialect, input, &position, &why);
        check_answer(&request, read ? &position : NULL, &why, wanted, form);
        if (!strstr(form, "one argument"))
            check_twice(&request, input, "\n\n", wanted, form);
        if (!strstr(form, "one argument") && !strstr(form, "not twice"))
            check_twice(&request, input, "\n", wanted, form);
    }
    assert_true(count > 250);
    free(examples);
}

/* A way to draw a board, picked at random. */
typedef struct {
    const char *const *signs; /* empty, first, second */
    const char *between;
    const char *indent;
    bool bordered, ruled, labelled, fenced;
} Style;

static bool toss(Random *random)
{
    return random_below(random, 2) == 0;
}

static Style pick_style(Random *random)
{
    static const char *const SIGNS[][3] = {
        {" ", "X", "O"}, {".", "x", "o"}, {"_", "X", "O"},    {"-", "X", "O"},
        {"·", "R", "Y"}, {".", "1", "2"}, {"⚪", "🔴", "🟡"},
    };
    static const char *const BETWEEN[] = {"|", " | ", " │ ", " ", "  ", "", ", "};
    enum { BARS = 3 };
    Style style = {.signs = SIGNS[random_below(random, COUNT(SIGNS))]};
    int between = random_below(random, *style.signs[0] == ' ' ? BARS : COUNT(BETWEEN));
    style.between = BETWEEN[between];
    style.indent = toss(random) ? "" : "    ";
    style.bordered = between < BARS && toss(random);
    style.ruled = toss(random);
    style.labelled = toss(random);
    style.fenced = toss(random);
    if (*style.signs[1] == '1' && between >= BARS) /* else a full row is a list of moves */
        style.signs = SIGNS[1];
    return style;
}

static void draw(FILE *out, const Style *style, GridShape shape, const char *cells)
{
    const char *rule = style->bordered ? "+---+---+---+" : "─────┼─────";
    fputs(style->fenced ? "```\n" : "", out);
    for (int column = 0; column < shape.width && style->labelled; column++)
        fprintf(out, "  %c%s", 'a' + column, column == shape.width - 1 ? "\n" : "");
    for (int row = 0; row < shape.height; row++) {
        if (style->ruled && (row > 0 || style->bordered))
            fprintf(out, "%s%s\n", style->indent, rule);
        fputs(style->indent, out);
        if (style->labelled)
            fprintf(out, "%d  ", shape.height - row);
        for (int column = 0; column < shape.width; column++) {
            cells += strspn(cells, "/");
            fprintf(out, "%s%s", column > 0 || style->bordered ? style->between : "",
                    style->signs[strcspn(".xo", (char[]){*cells++, '\0'})]);
        }
        fprintf(out, "%s\n", style->bordered ? style->between : "");
    }
    fprintf(out, "%s\n%s", style->ruled && style->bordered ? rule : "",
            style->fenced ? "```\n" : "");
}

static void check_read(const Setup *setup, const char *text, const State *wanted)
{
    Position position;
    Phrase why = {""};
    if (!position_read(setup, DIALECT_USUAL, text, &position, &why) ||
        !state_equal(&position.state, wanted))
        fail_msg("as one text: %s\n%s", why.text, text);

    FILE *file = bytes_open(text, strlen(text));
    Positions *positions = positions_open(setup, DIALECT_USUAL, file);
    if (positions_next(positions, &position, &why) != POSITION_READ ||
        !state_equal(&position.state, wanted) ||
        positions_next(positions, &position, &why) != POSITION_END)
        fail_msg("as a stream: %s\n%s", why.text, text);
    positions_close(positions);
    fclose(file);
}

TEST(any_board_drawn_in_any_style_is_read_back)
{
    static const char *const GAMES[] = {"tictactoe", "crazy rules=drop size=7x6",
                                        "crazy rules=five"};
    Random random = {13};
    for (int i = 0; i < 1500; i++) {
        Play play = sample_play(GAMES[i % COUNT(GAMES)], "-");
        const Game *game = play.setup.game;
        GridShape shape = game->forms->grid->shape(play_state(&play));
        play_randomly(&play, random_below(&random, shape.width * shape.height), &random);
        Style style = pick_style(&random);
        char *text = NULL;
        size_t size = 0;
        FILE *out = open_memstream(&text, &size);
        draw(out, &style, shape, game->rules->write_state(play_state(&play)).text);
        fclose(out);
        check_read(&play.setup, text, play_state(&play));
        free(text);
        play_free(&play);
    }
}

/* Sends the lines, and waits for one answer before it ends the input. */
static const char *converse(const char *game, const char *lines)
{
    scratch_write("lines", lines);
    return scratch_run(phrase("rm -f back; mkfifo back; { cat lines; read -r answer <back; "
                              "echo \"$answer\" >heard; } | papan show %s >back; cut -f1 heard",
                              game)
                           .text,
                       "")
        .out;
}

TEST(a_board_is_answered_at_the_next_line_and_any_other_position_at_once)
{
    static const char *const CASES[][3] = {
        {"tictactoe", "+-+-+-+\n|X| | |\n| | | |\n| | | |\n+-+-+-+\n\n", "x........\n"},
        {"tictactoe", "---\n-X-\n---\n5\n", "....x....\n"},
        {"tictactoe", "X..\n...\n...\n...\n", "x........\n"},
        {"tictactoe", "1 2 3\n\n", "xox......\n"},
        {"tictactoe", "1,2,3\n", "xox......\n"},
        {"tictactoe", "1 2 4\n", "xo.x.....\n"},
        {"tictactoe", "-\n", ".........\n"},
        {"tictactoe", "xo\n", "error\n"},
        {"tictactoe", "xo..x...\n", "error\n"},
        {"tictactoe", "hello there\n", "error\n"},
        {"tictactoe", "X O .\n5\n", "error\n"},
        {"crazy --rules drop", "3,0,3\n", "error\n"},
        {"puzzle", "3\n1 2 3\n4 5 6\n7 8\n", "1,2,3,4,5,6,7,8,0\n"},
    };
    for (int i = 0; i < COUNT(CASES); i++)
        assert_string_equal(converse(CASES[i][0], CASES[i][1]), CASES[i][2]);
}

TEST(an_unfinished_board_gets_one_error_and_its_neighbours_are_answered)
{
    Run run = scratch_run("papan show tictactoe | cut -f1",
                          "5\n+-+-+-+\nX O .\n. . .\n1 2 3\nX..\n...\n...\n1 2 3\n1 2 3\n5\n...\n");
    assert_string_equal(run.out, "....x....\nerror\nx........\nxox......\n....x....\nerror\n");
    assert_has(run.err, "line 2: the board must have 3 rows of 3 cells, not 2");
}

TEST(a_mover_that_belongs_to_no_board_is_an_error_and_is_not_given_to_the_next)
{
    Run run = scratch_run("papan show tictactoe | cut -f1", "xo.......\nO to move\nx.o......\n");
    assert_string_equal(run.out, "xo.......\nerror\nx.o......\n");
    assert_has(run.err, "line 2: the player to move must be named");
}

TEST(a_spreadsheet_s_empty_rows_are_no_positions)
{
    Run run = scratch_run("papan show tictactoe | cut -f1", "X,O,\n,X,\n,,\n,,\n,,\n5,1\n,\n \t\n");
    assert_string_equal(run.out, "xo..x....\no...x....\n");
}

TEST(spaces_round_the_dash_for_the_start_make_no_difference)
{
    Run run = scratch_run("papan show tictactoe | cut -f1", "- \n5\n -\t\n");
    assert_string_equal(run.out, ".........\n....x....\n.........\n");
}

TEST(the_moves_of_an_address_are_no_puzzle_since_it_has_no_fixed_start)
{
    Run run = scratch_run("papan show puzzle pos=15", "");
    assert_int_equal(run.status, 1);
    assert_has(run.err, "no fixed start");
}

TEST(what_could_be_a_score_is_never_played_as_a_move)
{
    Run run = scratch_run("papan show crazy --rules drop --size 7x6; echo $?",
                          "4453 5\n4453 -2\n4453\t7\n");
    assert_string_equal(run.out, "error\nerror\nerror\n1\n");
    assert_has(run.err, "line 1: the last number may be a score or a move; give --scored");
}

TEST(answers_keep_the_numbering_of_the_question)
{
    static const char *const CASES[][2] = {
        {"papan move crazy --rules drop --zero-based 0,1,0,1,0,1", "0\n"},
        {"papan solve tictactoe --zero-based --scored '0314 3' | cut -f1,2", "win 1\t2\n"},
        {"papan solve puzzle --tables small --goal blank-first 9 1 5 2 3 4 0 6 7 8 9 10 11 12 13 "
         "14 "
         "15 | cut -f1,2",
         "shortest 2\t5,1\n"},
        {"papan show puzzle --goal blank-first 0 1 2 3 4 5 6 7 8", "0,1,2,3,4,5,6,7,8\tsolved\n"},
        {"papan tictactoe --zero-based --players human,human --position 4 | grep Middle",
         "Middle row: 4, X, 6.\n"},
        {"papan show congklak --zero-based A; echo $?", "2\n"},
        {"papan show crazy --goal blank-first -; echo $?", "2\n"},
    };
    for (int i = 0; i < COUNT(CASES); i++)
        assert_string_equal(scratch_run(CASES[i][0], "").out, CASES[i][1]);
}

TEST(a_record_may_start_from_a_drawn_board)
{
    scratch_write("game", "papan 1\ngame: tictactoe\nstart:\n   | X |\n---+---+---\n O |   |\n"
                          "---+---+---\n   |   |\nmoves: 5\n");
    assert_string_equal(scratch_run("papan show game", "").out, ".x.ox....\tturn 2\n");
}
