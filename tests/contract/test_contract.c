/* What every game in the catalog must do, under every combination of its options. */
#include "support/unit.h"

#include <stdlib.h>

#include "coach/commentary.h"
#include "computer/thinker.h"
#include "notation/manual.h"
#include "notation/notation.h"
#include "notation/record.h"
#include "support/samples.h"

enum { LONG_GAME = 150 };

/* Runs `check` on that many seeded random games of each variant. */
static void for_random_games(int games, void (*check)(Play *play, Random *random))
{
    Setup setup;
    int index = 0;
    for (; sample_variant(index, &setup); index++) {
        for (int game = 0; game < games; game++) {
            Random random = {(uint64_t)(1000 * index + game)};
            setup.rounds = setup.game->rules->next_round ? 1 + (index + game) % 3 : 1;
            Play play = play_new(&setup);
            play_randomly(&play, LONG_GAME, &random);
            check(&play, &random);
            play_free(&play);
        }
    }
    assert_true(index >= catalog_count());
}

static void check_notation(Play *play, Random *random)
{
    (void)random;
    const Rules *rules = play_rules(play);
    for (int ply = 0; ply <= play->now; ply++) {
        const State *state = &play->plies[ply].state;
        State read;
        Phrase why;
        Phrase written = rules->write_state(state);
        assert_null(strpbrk(written.text, " \t"));
        assert_true(notation_position(&play->setup, written.text, &read, &why));
        assert_true(state_equal(state, &read));

        MoveList moves;
        rules->moves(state, &moves);
        assert_int_equal(moves.count == 0, rules_finished(rules, state));
        for (int i = 0; i < moves.count; i++) {
            Phrase text = rules->write_move(state, moves.at[i]);
            const char *rest = text.text;
            assert_null(strpbrk(rest, " \t"));
            assert_int_equal(rules->read_move(state, &rest), moves.at[i]);
            assert_string_equal(rest, "");
        }
    }
}

TEST(states_and_moves_come_back_from_their_notation)
{
    for_random_games(3, check_notation);
}

static void check_record(Play *play, Random *random)
{
    Play read;
    Phrase why;
    size_t size = 0;
    for (int undos = random_below(random, 4); undos > 0; undos--)
        play_undo(play);
    char *text = record_write(play, &size);
    assert_true(record_read(text, size, &read, &why));
    assert_int_equal(read.now, play->now);
    assert_int_equal(read.last, play->last);
    for (int ply = 0; ply <= play->last; ply++)
        assert_true(state_equal(&read.plies[ply].state, &play->plies[ply].state));
    char *again = record_write(&read, &size);
    assert_string_equal(again, text);
    free(again);
    free(text);
    play_free(&read);
}

TEST(a_game_comes_back_from_its_record)
{
    for_random_games(4, check_record);
}

static void check_undo(Play *play, Random *random)
{
    (void)random;
    State end = *play_state(play);
    while (play_undo(play))
        assert_int_equal(play_status(play).phase, PHASE_TURN);
    assert_true(state_equal(play_state(play), &play->setup.start));
    while (play_redo(play))
        continue;
    assert_true(state_equal(play_state(play), &end));
}

TEST(undo_and_redo_go_the_whole_way)
{
    for_random_games(3, check_undo);
}

static void check_gate(Play *play, Random *random)
{
    const Rules *rules = play_rules(play);
    int ply = play->now = random_below(random, play->now);
    State state = *play_state(play);
    for (int move = 0; move < MOVES_MAX; move++) {
        Trace trace = {0};
        Phrase why = {""};
        bool legal = rules_allow(rules, &state, (Move)move);
        play->now = ply;
        if (!legal &&
            rules->read_move(&state, &(const char *){rules->write_move(&state, (Move)move).text}) !=
                move)
            continue; /* no key, click or text can name it */
        assert_int_equal(play_move(play, (Move)move, &trace, &why), legal);
        assert_int_equal(*why.text == '\0', legal);
        State expected = legal ? rules_after(rules, &state, (Move)move) : state;
        assert_true(state_equal(play_state(play), &expected));
    }
}

TEST(the_gate_takes_just_the_legal_moves_and_says_why_not)
{
    for_random_games(4, check_gate);
}

static void check_computer(Play *play, Random *random)
{
    Workspace workspace = {.table_size = TABLES_SMALL};
    Thinker thinker = {play->setup.game, &workspace, .time = 10, .seed = random_next(random)};
    const State *state = &play->plies[random_below(random, play->now)].state;
    for (int level = 0; level < LEVELS && !rules_finished(play_rules(play), state); level++) {
        Move move = thinker_move(&thinker, state, (Level)level);
        assert_true(rules_allow(play_rules(play), state, move));
        if (level != LEVEL_MASTER)
            assert_int_equal(thinker_move(&thinker, state, (Level)level), move);
    }
    workspace_clear(&workspace);
}

TEST(every_level_plays_a_legal_move_and_repeats_it_for_a_seed)
{
    for_random_games(2, check_computer);
}

/* Draws in the middle of a larger canvas, and checks that the rest stays blank. */
static void check_picture(const Game *game, const Scene *scene, Size room, const char *theme_name)
{
    enum { BORDER = 3 };
    Theme theme;
    Canvas canvas = {0};
    assert_true(theme_load(&theme, theme_name, 256, BACKGROUND_UNKNOWN));
    canvas_begin(&canvas, (Size){room.width + 2 * BORDER, room.height + 2 * BORDER},
                 CHARSET_UNICODE, &theme);
    Rect board = game_draw(game, &canvas, rect_inset(canvas.clip, BORDER, BORDER), scene);
    assert_true(board.width <= room.width && board.height <= room.height);

    uint64_t clickable = 0;
    for (int i = 0; i < canvas.size.width * canvas.size.height; i++) {
        const Cell *cell = &canvas.cells[i];
        int x = i % canvas.size.width - board.x;
        int y = i / canvas.size.width - board.y;
        if (x < 0 || x >= board.width || y < 0 || y >= board.height)
            assert_true(cell->glyph == ' ' && cell->paper == ROLE_TEXT &&
                        cell->target.kind == TARGET_NONE);
        if (cell->target.kind == TARGET_MOVE)
            clickable |= UINT64_C(1) << cell->target.value;
        assert_true(glyph_for(CHARSET_ASCII, cell->glyph) != '?' || cell->glyph == '?');
    }
    MoveList moves;
    game->rules->moves(&scene->state, &moves);
    for (int i = 0; i < moves.count && !scene->motion; i++)
        assert_true(clickable >> moves.at[i] & 1);
    canvas_free(&canvas);
}

static void check_view(Play *play, Random *random)
{
    const Game *game = play->setup.game;
    for (int ply = play->now; ply > 0; ply -= 1 + random_below(random, 12)) {
        Choices preferences = {{0}};
        for (int i = 0; i < game->view->preferences.count; i++)
            preferences.at[i] = (uint8_t)random_below(random, game->view->preferences.at[i].count);
        Scene scene = commentary_scene(play, ply, preferences);
        Size room = {BOARD_MIN_WIDTH + random_below(random, 120),
                     BOARD_MIN_HEIGHT + random_below(random, 40)};
        if (!rules_finished(game->rules, &scene.state))
            scene.cursor = scene.hint = random_move(game->rules, &scene.state, random);
        check_picture(game, &scene, room, ply % 2 ? "rich" : "none");
        check_picture(game, &scene, (Size){BOARD_MIN_WIDTH, BOARD_MIN_HEIGHT}, "rich");
        assert_string_not_equal(commentary_move(play, ply, preferences).text, "");
        if (scene.last == MOVE_NONE || !game->view->beat)
            continue;

        Motion motion = {.before = play->plies[ply - 1].state,
                         .progress = random_below(random, PROGRESS_DONE)};
        State state = motion.before;
        game->rules->apply(&state, scene.last, &motion.trace);
        assert_true(state_equal(&state, &scene.state));
        motion.step = random_below(random, motion.trace.count);
        scene.motion = &motion;
        check_picture(game, &scene, room, "rich");
    }
}

TEST(a_board_stays_in_its_room_has_ascii_stand_ins_and_can_be_clicked)
{
    for_random_games(1, check_view);
}

TEST(no_game_takes_the_letter_of_a_command)
{
    Setup setup;
    for (int index = 0; sample_variant(index, &setup); index++) {
        const View *view = setup.game->view;
        Scene scene = game_scene(setup.game, &setup.start);
        Move cursor = view->aim ? view->aim(&setup.start, MOVE_NONE) : MOVE_NONE;
        for (const char *letter = "imnopqrstuvwxyz"; *letter; letter++)
            assert_false(view->key(&scene, &(Selection){cursor, K_NONE}, (Key)*letter).used);
    }
}

TEST(each_game_has_a_sample_and_a_manual_with_pictures)
{
    for (int i = 0; i < catalog_count(); i++) {
        const Game *game = catalog_game(i);
        sample_state(game->id, game->view->sample);
        Manual manual = manual_open(game->id, game, NULL);
        int pictures = 0;
        for (Block block; manual_next(&manual, &block);) {
            pictures += block.kind == BLOCK_PICTURE;
            assert_int_not_equal(*block.text, '@');
            if (block.kind == BLOCK_PICTURE && block.scene.cursor != MOVE_NONE)
                assert_true(rules_allow(game->rules, &block.scene.state, block.scene.cursor));
        }
        manual_close(&manual);
        assert_true(pictures > 0);
    }
}
