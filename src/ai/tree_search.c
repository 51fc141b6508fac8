#include "ai/tree_search.h"

#include <assert.h>
#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "transposition.h"

enum {
    ESTIMATE_UNIT = SCORE_CLEAR / 100, /* so that a clear lead shows as 100 */
    TABLE_NODES = 1 << 18,
    USUAL_LEAVES = 400000,
    STEPS_BETWEEN_CHECKS = 256,
};

const char *const TECHNIQUE_NAMES[TECHNIQUES] = {N_("Plain minimax"), N_("Alpha-beta"),
                                                 N_("Move ordering"), N_("With a table")};

static int max_seat(const TreeSearch *search)
{
    return search->rules->status(&search->path[0].state).seat;
}

/* A finished game's value, or else an estimate. */
static int evaluate(const TreeSearch *search, const State *state)
{
    Status status = search->rules->status(state);
    int value = 0;
    if (status.phase == PHASE_WON)
        value = TREE_WON;
    else if (status.phase == PHASE_TURN)
        value =
            clamp(search->heuristic->evaluate(state) / ESTIMATE_UNIT, 1 - TREE_WON, TREE_WON - 1);
    return status.seat == max_seat(search) ? value : -value;
}

static void order_moves(const TreeSearch *search, TreeNode *node)
{
    Ranking ranking = {.count = node->moves.count};
    for (int i = 0; i < ranking.count; i++) {
        State after = rules_after(search->rules, &node->state, node->moves.at[i]);
        int value = evaluate(search, &after);
        ranking.at[i] = (Ranked){node->moves.at[i], node->maximises ? value : -value};
    }
    ranking_list(&ranking, &node->moves);
}

static void enter(TreeSearch *search, const State *state, int alpha, int beta)
{
    assert(search->height < search->depth);
    TreeNode *node = &search->path[search->height++];
    node->state = *state;
    node->maximises = search->rules->status(state).seat == max_seat(search);
    node->alpha = node->first_alpha = alpha;
    node->beta = node->first_beta = beta;
    node->tried = node->best = 0;
    node->cut = false;
    search->rules->moves(state, &node->moves);
    if (search->technique >= TECHNIQUE_ORDERING)
        order_moves(search, node);
    search->step = STEP_ENTERED;
}

void tree_search_start(TreeSearch *search, const Rules *rules, const Heuristic *heuristic,
                       const State *state, Technique technique, int depth)
{
    assert(depth >= 1 && depth <= TREE_DEPTH_MAX && !rules_finished(rules, state));
    *search = (TreeSearch){rules, heuristic, technique, depth, .shown = *state, .nodes = 1};
    if (technique == TECHNIQUE_TABLE) {
        search->table = allocate(1, sizeof *search->table);
        *search->table = transposition_new(TABLE_NODES);
    }
    enter(search, state, -TREE_INFINITY, TREE_INFINITY);
}

void tree_search_free(TreeSearch *search)
{
    if (search->table)
        transposition_free(search->table);
    free(search->table);
    search->table = NULL;
}

/* Gives the next move of the path's last position its score. */
static void score_move(TreeSearch *search, TreeScore score, TreeStep step)
{
    TreeNode *node = &search->path[search->height - 1];
    int index = node->tried++;
    int best = node->scores[node->best].value;
    node->scores[index] = score;
    if (index == 0 || (node->maximises ? score.value > best : score.value < best))
        node->best = index;
    search->step = step;
    if (search->technique == TECHNIQUE_PLAIN)
        return;

    if (node->maximises)
        node->alpha = max(node->alpha, score.value);
    else
        node->beta = min(node->beta, score.value);
    node->cut = node->alpha >= node->beta && node->tried < node->moves.count;
    if (node->cut)
        search->cuts += (uint64_t)(node->moves.count - node->tried);
}

/* Only a search of the very same depth is used, so that the table changes no value. */
static bool recall(const TreeSearch *search, const TreeNode *parent, const State *state,
                   TreeScore *score)
{
    if (!search->table)
        return false;
    uint64_t key = state_hash(state);
    const Transposition *slot = transposition_slot(search->table, key);
    if (slot->key != key || slot->depth != search->depth - search->height)
        return false;
    *score = (TreeScore){slot->score, slot->kind};
    return score_settles(slot->kind, slot->score, parent->alpha, parent->beta);
}

static void remember(const TreeSearch *search, const State *state, TreeScore score)
{
    if (!search->table)
        return;
    uint64_t key = state_hash(state);
    *transposition_slot(search->table, key) =
        (Transposition){key, score.value, (uint8_t)(search->depth - search->height),
                        (uint8_t)score.kind, MOVE_NONE};
}

static void try_next_move(TreeSearch *search, const TreeNode *node)
{
    State after = rules_after(search->rules, &node->state, node->moves.at[node->tried]);
    TreeScore score;
    search->shown = after;
    search->nodes++;
    if (rules_finished(search->rules, &after))
        score_move(search, (TreeScore){evaluate(search, &after), SCORE_EXACT}, STEP_ENDED);
    else if (search->height == search->depth)
        score_move(search, (TreeScore){evaluate(search, &after), SCORE_EXACT}, STEP_ESTIMATED);
    else if (recall(search, node, &after, &score))
        score_move(search, score, STEP_REMEMBERED);
    else
        enter(search, &after, node->alpha, node->beta);
}

static void back_up(TreeSearch *search, const TreeNode *node)
{
    TreeScore score = {node->scores[node->best].value, SCORE_EXACT};
    if (score.value <= node->first_alpha && score.value > -TREE_WON)
        score.kind = SCORE_AT_MOST;
    else if (score.value >= node->first_beta && score.value < TREE_WON)
        score.kind = SCORE_AT_LEAST;
    search->shown = node->state;
    if (search->height == 1) {
        search->finished = true;
        return;
    }
    search->height--;
    remember(search, &node->state, score);
    score_move(search, score, STEP_BACKED_UP);
}

void tree_search_step(TreeSearch *search, uint64_t steps)
{
    for (; steps > 0 && !search->finished; steps--) {
        search->steps++;
        const TreeNode *node = &search->path[search->height - 1];
        if (node->tried < node->moves.count && !node->cut)
            try_next_move(search, node);
        else
            back_up(search, node);
    }
}

Millis tree_search_run(TreeSearch *search, Millis deadline)
{
    Millis began = clock_now();
    do
        tree_search_step(search, STEPS_BETWEEN_CHECKS);
    while (!search->finished && clock_now() < deadline);
    return clock_now() - began;
}

/* Follows one line, and takes each position's count of moves for that of all at its depth. */
int tree_search_usual_depth(const Rules *rules, const State *state)
{
    State line = *state;
    int64_t leaves = 1;
    for (int depth = 0; depth < TREE_DEPTH_MAX; depth++) {
        MoveList moves;
        rules->moves(&line, &moves);
        if (moves.count == 0)
            break;
        leaves *= moves.count;
        if (leaves > USUAL_LEAVES)
            return depth;
        rules->apply(&line, moves.at[0], NULL);
    }
    return TREE_DEPTH_MAX;
}

Phrase tree_score_text(TreeScore score)
{
    static const char *const SIGNS[] = {
        [SCORE_EXACT] = "", [SCORE_AT_MOST] = "≤", [SCORE_AT_LEAST] = "≥"};
    int size = abs(score.value);
    if (size == TREE_INFINITY)
        return phrase("%s", score.value > 0 ? "+inf" : "-inf");
    if (size == TREE_WON)
        return phrase("%s%s", SIGNS[score.kind], score.value > 0 ? tr("win") : tr("loss"));
    return phrase("%s%d", SIGNS[score.kind], score.value);
}
