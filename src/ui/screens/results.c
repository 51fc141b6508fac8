/* The history's tab of results. */
#include "../widgets/columns.h"
#include "../widgets/plot.h"
#include "base/language.h"
#include "coach/commentary.h"
#include "coach/solitaire.h"
#include "history_tabs.h"

enum {
    FIGURES = 5,
    TIME_WIDTH = 8,
    TABLE_WIDTH = 48,
    TABLE_WIDTH_MAX = 60,
    TREND_WIDTH_MIN = 22,
    TREND_HEIGHT = 6
};

static const char *name_of(const Results *results)
{
    return results->people.count > 0 ? results->people.names[results->person] : "";
}

const char *results_name(const Results *results)
{
    return person_title(name_of(results));
}

static bool is_rival(const Results *results, const char *name)
{
    for (int i = 0; i < results->rival_count; i++) {
        const Rivalry *rivalry = &results->rivals[i];
        if (people_same(rivalry->names[0], name) || people_same(rivalry->names[1], name))
            return true;
    }
    return false;
}

static void find_rivals(Results *results)
{
    const History *history = results->history;
    PersonId person = person_id(name_of(results));
    results->rival_count = 0;
    for (size_t i = 0; i < history->count && results->rival_count < RIVALS_MAX; i++) {
        const Entry *entry = history->entries[i];
        int seat = entry_seat_of(entry, person);
        const char *other = seat == NOBODY ? NULL : people_seated(&entry->seats, !seat);
        if (other && entry_is_over(entry) && !entry->custom && !is_rival(results, other))
            results->rivals[results->rival_count++] =
                people_rivalry(history, name_of(results), other);
    }
}

static bool has_variant(const Results *results, const Entry *entry)
{
    for (int i = 0; i < results->variant_count; i++) {
        const VariantResults *known = &results->variants[i];
        if (known->game == entry->game && choices_equal(&known->variant, &entry->variant))
            return true;
    }
    return false;
}

static void find_variants(Results *results)
{
    const History *history = results->history;
    PersonId person = person_id(name_of(results));
    results->variant_count = 0;
    for (size_t i = 0; i < history->count && results->variant_count < VARIANTS_MAX; i++) {
        const Entry *entry = history->entries[i];
        if (game_is_timed(entry->game) && entry_is_over(entry) &&
            entry_seat_of(entry, person) != NOBODY && !has_variant(results, entry))
            results->variants[results->variant_count++] = (VariantResults){
                entry->game, entry->variant,
                statistics_of_variant(history, name_of(results), entry->game, &entry->variant)};
    }
}

void results_turn(Results *results, int step)
{
    results->person = wrap(results->person + step, max(1, results->people.count));
    results->statistics = statistics_of_person(results->history, name_of(results));
    for (int i = 0; i < catalog_count(); i++)
        results->careers[i] = people_career(results->history, catalog_game(i), name_of(results));
    find_variants(results);
    find_rivals(results);
}

void results_open(Results *results, const History *history, const Attempts *attempts)
{
    *results = (Results){.history = history, .people = people_of(history)};
    for (size_t i = attempts->count; i-- > 0;)
        people_add(&results->people, attempts->at[i].name);
    for (size_t i = attempts->lesson_count; i-- > 0;)
        people_add(&results->people, attempts->lessons[i].name);
    for (size_t i = 0; i < history->count; i++) {
        const Entry *entry = history->entries[i];
        if (entry_is_over(entry) && !people_seated(&entry->seats, 0) &&
            !people_seated(&entry->seats, 1))
            results->nameless_games++;
    }
    results_turn(results, 0);
}

void results_close(Results *results)
{
    people_free(&results->people);
}

static Columns fit_columns(const Canvas *canvas, const Game *game, int width)
{
    const char *const solitaire[] = {tr("Solved"), tr("Failed"), tr("Streak"), tr("Moves"),
                                     tr("Time")};
    const char *const contest[] = {tr("Won"), tr("Lost"), tr("Drawn"), tr("Streak"), tr("Record")};
    Column columns[1 + FIGURES] = {{.heading = "", .width = 9, .grows = true}};
    for (int i = 0; i < FIGURES; i++) {
        const char *heading = game_is_timed(game) ? solitaire[i] : contest[i];
        bool is_time = game_is_timed(game) && i == FIGURES - 1;
        columns[1 + i] =
            (Column){heading, max(is_time ? TIME_WIDTH : 5, text_width(canvas, heading)),
                     ALIGN_RIGHT, .grows = true};
    }
    return columns_fit(columns, COUNT(columns), width);
}

static ColumnText number(int value)
{
    return (ColumnText){phrase("%d", value), ROLE_TEXT};
}

static void draw_totals(Canvas *canvas, Rect row, const Game *game, const Totals *totals,
                        Phrase label)
{
    ColumnText cells[1 + FIGURES] = {{label, ROLE_TEXT},     number(totals->won),
                                     number(totals->lost),   number(totals->drawn),
                                     number(totals->streak), number(totals->best_streak)};
    if (game_is_timed(game)) {
        cells[3] = number(totals->streak);
        cells[4].text = totals->won > 0 ? phrase("%d", totals->best_moves) : phrase("-");
        cells[5].text = totals->won > 0 ? format_time(totals->best_time) : phrase("-");
    }
    Columns columns = fit_columns(canvas, game, row.width);
    columns_draw_row(canvas, row, &columns, cells, false, NO_ITEM);
}

static const char *opponent_name(int kind)
{
    if (kind == AGAINST_PEOPLE)
        return tr("friends");
    return kind == AGAINST_ADAPTIVE ? tr("adaptive") : tr(LEVEL_NAMES[kind]);
}

static void draw_note(Canvas *canvas, Rect row, const char *text)
{
    write_line(canvas, rect_beyond(row, 2), ALIGN_LEFT, ROLE_FAINT, text);
}

/* Returns its height. */
static int draw_table(Canvas *canvas, Rect rect, const Game *game, const GameStatistics *figures)
{
    Totals total = statistics_total(figures);
    int row = 0;
    if (totals_games(&total) > 0) {
        Columns columns = fit_columns(canvas, game, rect.width);
        columns_draw_headings(canvas, rect_row(rect, row++), &columns);
    }
    for (int kind = 0; kind < OPPONENT_KINDS; kind++) {
        if (totals_games(&figures->unaided[kind]) > 0)
            draw_totals(canvas, rect_row(rect, row++), game, &figures->unaided[kind],
                        phrase("%s", opponent_name(kind)));
        if (totals_games(&figures->aided[kind]) > 0)
            draw_totals(canvas, rect_row(rect, row++), game, &figures->aided[kind],
                        phrase("%s*", opponent_name(kind)));
    }
    int others = figures->others;
    if (others > 0)
        draw_note(
            canvas, rect_row(rect, row++),
            phrase(tr_n("%d game from a chosen start.", "%d games from a chosen start.", others),
                   others)
                .text);
    if (row == 0)
        draw_note(canvas, rect_row(rect, row++), tr("No finished games yet."));
    return row;
}

/* Returns their height. */
static int draw_tables(Canvas *canvas, Rect rect, const Results *results, const Game *game)
{
    Rect next = rect;
    for (int i = 0; i < results->variant_count; i++) {
        const VariantResults *variant = &results->variants[i];
        if (variant->game != game)
            continue;
        write_line(canvas, next, ALIGN_LEFT, ROLE_STRONG,
                   commentary_choices(game, &variant->variant).text);
        next.y++;
        next.y += draw_table(canvas, next, game, &variant->figures);
    }
    if (next.y > rect.y)
        return next.y - rect.y;
    return draw_table(canvas, rect, game, &results->statistics.games[catalog_index(game)]);
}

static void draw_trend(Canvas *canvas, Rect rect, const Career *career)
{
    int span = career->trend_count - 1;
    trend_draw(canvas, rect, career->trend, career->trend_count,
               phrase(tr_n("%d game ago", "%d games ago", span), span).text);
}

static Phrase rating_line(const Career *career)
{
    int points = glicko_points(career->rating);
    Phrase change = phrase("%+d", career_change(career));
    if (glicko_provisional(career->rating))
        return phrase(tr("Rating %d (%s), provisional"), points, change.text);
    return phrase(tr("Rating %d (%s)"), points, change.text);
}

/* The trend stands beside the table where there is room, and else below it. Returns the height. */
static int draw_game(Canvas *canvas, Rect rect, const Results *results, int index)
{
    const Game *game = catalog_game(index);
    const Career *career = &results->careers[index];
    bool beside = rect.width >= TABLE_WIDTH + 2 + TREND_WIDTH_MIN;
    Rect table = {rect.x, rect.y + 1, rect.width, rect.height};
    if (beside)
        table.width = clamp(rect.width * 3 / 5, TABLE_WIDTH, TABLE_WIDTH_MAX);

    Rect title = write_line(canvas, rect, ALIGN_LEFT, ROLE_ACCENT, tr(game->view->title));
    int rows = draw_tables(canvas, table, results, game);
    if (career->games == 0)
        return 1 + rows;

    write_line(canvas, rect_beyond(rect, title.width + 1), ALIGN_RIGHT, ROLE_STRONG,
               rating_line(career).text);
    Rect trend = {rect.x, table.y + (beside ? 0 : rows), rect.width, TREND_HEIGHT};
    draw_trend(canvas, rect_beyond(trend, beside ? table.width + 2 : 2), career);
    return max(1 + rows, trend.y + TREND_HEIGHT - rect.y);
}

static int draw_rivals(Canvas *canvas, Rect rect, const Results *results)
{
    write_line(canvas, rect, ALIGN_LEFT, ROLE_ACCENT, tr("Running scores"));
    for (int i = 0; i < results->rival_count; i++) {
        const Rivalry *rivalry = &results->rivals[i];
        Seats seats = {.count = SEATS};
        for (int side = 0; side < SEATS; side++)
            text_copy_printable(seats.at[side].name, NAME_SIZE, rivalry->names[side]);
        write_line(canvas, rect_beyond(rect_row(rect, 1 + i), 2), ALIGN_LEFT, ROLE_TEXT,
                   commentary_score(&seats, rivalry->score).text);
    }
    return 1 + results->rival_count;
}

static bool has_played(const Results *results, int index)
{
    const GameStatistics *figures = &results->statistics.games[index];
    Totals total = statistics_total(figures);
    return totals_games(&total) + figures->others > 0;
}

/* The games that the person has played come first. */
int results_draw(Canvas *canvas, Rect page, const Results *results)
{
    Rect next = page;
    if (results->rival_count > 0)
        next.y += draw_rivals(canvas, next, results) + 1;
    for (int i = 0; i < catalog_count(); i++) {
        if (has_played(results, i))
            next.y += draw_game(canvas, next, results, i) + 1;
    }
    for (int i = 0; i < catalog_count(); i++) {
        if (!has_played(results, i))
            next.y += draw_game(canvas, next, results, i) + 1;
    }
    int nameless = results->nameless_games;
    if (nameless == 0)
        return next.y - page.y - 1;
    return next.y - page.y +
           write_wrapped(
               canvas, next, ALIGN_LEFT, ROLE_FAINT,
               phrase(tr_n("%d game was watched or played without names, and counts for nobody.",
                           "%d games were watched or played without names, and count for nobody.",
                           nameless),
                      nameless)
                   .text);
}
