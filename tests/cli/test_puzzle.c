/* The puzzle's sizes, searches and directions, through the real binary. */
#include "support/unit.h"

#include <stdlib.h>

#include "base/text.h"
#include "support/scratch.h"

#define NEAR_3X3 "4,1,3,7,2,6,0,5,8"

static const char *output(const char *command, const char *input)
{
    Run run = scratch_run(command, input);
    assert_int_equal(run.status, 0);
    return run.out;
}

TEST(a_solution_is_printed_as_directions_for_either_goal)
{
    assert_has(output("papan solve puzzle --directions " NEAR_3X3, ""),
               "shortest 6\tdown,down,left,up,up,left\t");
    assert_has(output("papan solve puzzle --directions --goal blank-first 1,4,2,3,0,5,6,7,8", ""),
               "shortest 2\tdown,right\t");
}

/* The board that is left after those lines, in the notation. */
static const char *board_after(const char *options, const char *lines)
{
    return output(phrase("rm -f game; papan puzzle %s >told; papan show game", options).text,
                  phrase("%s\nsave game\n", lines).text);
}

TEST(a_goal_lasts_through_new_shuffles_and_typed_positions)
{
    const char *spiral = ":1,2,3,8,0,4,7,6,5\t";
    assert_has(board_after("--goal spiral", "new\nnew"), spiral);
    assert_has(board_after("--goal 123/8_4/765", "level hard"), spiral);
    assert_has(board_after("--goal spiral", "position 2,8,3,1,6,4,7,0,5"), spiral);
    assert_has(board_after("--goal blank-first", "position 1,2,3,4,5,6,7,0,8"),
               "1,2,3,4,5,6,7,0,8:0,1,2,3,4,5,6,7,8\t");
    assert_has(board_after("--goal spiral", "position 1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15"),
               ",0,15\t");
    assert_has(scratch_run("papan solve puzzle --goal spiral --size 4x4", "").err,
               "a goal for 3x3");
}

TEST(plain_mode_takes_directions_and_a_typed_board_sets_the_size)
{
    const char *told = output("papan puzzle --position " NEAR_3X3,
                              "up\nDOWN\ndirections\nmethod\ndown\nsave game\nnew\n");
    assert_has(told, "Sliding puzzle: 3x3 own board.");
    assert_has(told, "Nothing can move that way.");
    assert_has(told, "Tile 7 slid down.");
    assert_has(told, "\ndown,left,up,up,left\n");
    assert_has(told, "Method: bring 1 home. That takes 2 moves, starting with 4.");
    assert_has(told, "Sliding puzzle: 3x3 medium.");
    assert_has(output("cat game*", ""), "papan 3\n");
}

TEST(an_estimate_goes_only_with_a_search_that_takes_one)
{
    assert_has(output("papan solve puzzle --estimate misplaced " NEAR_3X3, ""), "shortest 6\t");
    Run run = scratch_run("papan solve puzzle --algorithm bfs --estimate tables " NEAR_3X3, "");
    assert_int_equal(run.status, 2);
    assert_has(run.err, "takes no estimate");
}

TEST(plain_dfs_prints_all_of_a_very_long_solution)
{
    const char *counts = output("papan solve puzzle --algorithm plain-dfs 8,6,7,2,5,4,3,0,1 | "
                                "awk -F'\t' '{ print split($2, moves, \",\"), $1 }'",
                                "");
    char *value = NULL;
    long printed = strtol(counts, &value, 10);
    assert_true(printed > 1000);
    assert_string_equal(value, phrase(" staged %ld\n", printed).text);
}
