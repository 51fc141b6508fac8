/* The three mechanisms against published counts and worked examples. */
#include "support/unit.h"

#include "board/lines.h"
#include "board/tiles.h"

TEST(each_layout_has_its_number_of_lines)
{
    static const int LINES[LAYOUT_DROP_OTHERS] = {8, 130, 130, 69, 96, 98, 18};
    for (int id = 0; id < LAYOUT_DROP_OTHERS; id++)
        assert_int_equal(lines_layout((LayoutId)id)->line_count, LINES[id]);
    for (int width = 4; width <= 8; width++) {
        for (int height = 4; height <= 8; height++)
            assert_int_equal(lines_layout(lines_drop_layout(width, height))->line_count,
                             (width - 3) * height + width * (height - 3) +
                                 2 * (width - 3) * (height - 3));
    }
}

TEST(a_turned_line_is_a_line_and_all_its_images_have_the_same_least)
{
    for (LayoutId id = 0; (int)id < LAYOUTS; id++) {
        const Layout *layout = lines_layout(id);
        for (int line = 0; line < layout->line_count; line++) {
            LineBoard board = lines_start(id);
            board.stones[1] = layout->lines[line];
            LineBoard least = lines_turn(&board, lines_least_symmetry(&board));
            for (int symmetry = 0; symmetry < lines_symmetries(layout); symmetry++) {
                LineBoard image = lines_turn(&board, symmetry);
                assert_int_equal(bits_count(image.stones[1]), bits_count(board.stones[1]));
                assert_int_equal(lines_filled(&image, 1), image.stones[1]);
                assert_int_equal(lines_turn(&image, lines_least_symmetry(&image)).stones[1],
                                 least.stones[1]);
            }
        }
    }
}

TEST(swapping_two_tiles_makes_a_board_unsolvable)
{
    TileBoard board = tiles_goal(4);
    tiles_apply(&board, 12, NULL);
    assert_true(tiles_solvable(&board));
    board.at[0] = 2;
    board.at[1] = 1;
    assert_false(tiles_solvable(&board));
}
