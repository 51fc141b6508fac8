#include "frame.h"

#include "notation/notation.h"
#include "widgets.h"

enum { GAP = 2, PANEL_WIDTH_MAX = 42, TALL = 30, MESSAGE_ROWS_MAX = 5 };

bool frame_corner_fits(const Canvas *canvas, const char *title, const char *corner)
{
    return text_width(canvas, title) + GAP + text_width(canvas, corner) <= canvas->size.width - 2;
}

Frame frame_open(App *app, Canvas *canvas, const char *title, const char *corner)
{
    Size size = canvas->size;
    Rect row = {1, 0, size.width - 2, 1};
    int built = atomic_load(&host_engine(app->host)->building);
    Phrase right = built < 100 ? phrase(tr("Building tables %d%%"), built) : phrase("%s", corner);
    Rect used = write_line(canvas, row, ALIGN_LEFT, ROLE_KEY, title);
    canvas_put(canvas, 0, 0, ' ', ROLE_KEY);
    canvas_put(canvas, used.x + used.width, 0, ' ', ROLE_KEY);
    write_line(canvas, rect_beyond(row, used.width + GAP), ALIGN_RIGHT, ROLE_TEXT, right.text);

    int air = size.height >= TALL ? 1 : 0;
    Rect body = {0, 1 + air, size.width, size.height - 4 - 2 * air};
    return (Frame){app, canvas, body, .floor = body.y + body.height};
}

Scene frame_sample(const App *app, const Setup *setup)
{
    Scene scene = notation_sample(setup->game, app_preferences(app, setup->game));
    State state;
    Phrase why;
    if (notation_position(setup, setup->game->view->sample, &state, &why))
        scene.state = state;
    return scene;
}

bool frame_picture(Canvas *canvas, Rect room, const Game *game, const Scene *scene)
{
    Size size = game->view->measure(&scene->state, rect_size(room));
    if (size.width > room.width || size.height > room.height)
        return false;
    Point caret = canvas->caret;
    canvas_target(canvas, game_draw(game, canvas, room, scene), TARGET_NONE, 0);
    canvas->caret = caret;
    return true;
}

static Rect board_above(Frame *frame, const Game *game, const Scene *scene, int rows)
{
    Rect body = frame->body;
    /* A panel is not worth a board flatter than usual. */
    int height = max(body.height - rows, min(body.height, BOARD_MIN_HEIGHT));
    Size size = game->view->measure(&scene->state, (Size){body.width, height});
    rows = min(rows, body.height - size.height);
    int gap = body.height - size.height - rows >= 2 ? 1 : 0;
    Rect both = rect_centre(body, (Size){size.width, size.height + gap + rows});
    frame->board = (Rect){both.x, both.y, size.width, size.height};
    game->view->draw(frame->canvas, frame->board, scene);
    frame->floor = both.y + both.height;
    return rect_inset(rect_below(both, size.height + gap), 1, 0);
}

Rect frame_board(Frame *frame, const Game *game, const Scene *scene, Size panel)
{
    Rect body = frame->body;
    if (game->view->wide)
        return board_above(frame, game, scene, panel.height);
    Size room = {body.width - 1 - panel.width, body.height};
    Size size = game->view->measure(&scene->state, room);
    int spare = max(0, room.width - size.width);
    int gap = min(1 + spare / 8, 2 * GAP);
    int width = clamp(panel.width + spare - 2 * (gap - 1), panel.width, PANEL_WIDTH_MAX);

    int height = max(size.height, min(body.height, BOARD_MIN_HEIGHT));
    Rect both = rect_centre(body, (Size){size.width + gap + width, height});
    Rect board = rect_centre((Rect){max(0, both.x), both.y, size.width, both.height}, size);
    frame->board = board;
    game->view->draw(frame->canvas, board, scene);
    frame->floor = both.y + both.height;
    return (Rect){board.x + board.width + gap, both.y, width, both.height};
}

int frame_message_rows(const Frame *frame)
{
    return frame->canvas->size.height - 1 - frame->floor;
}

int frame_text_rows(const Frame *frame, const char *text)
{
    return text_height(frame->canvas, frame->canvas->size.width - 2, text);
}

/* Writes in the `rows` rows above `bottom`, and returns where the text begins. */
static Point write_message(Canvas *canvas, int bottom, int rows, const Message *message)
{
    Rect rect = {0, bottom - rows, canvas->size.width, rows};
    canvas_paint(canvas, rect, ROLE_TEXT);
    if (rows > 0 && message->ink >= ROLE_SELECTED && message->ink <= ROLE_LOSS)
        return banner_draw(canvas, rect, message->ink, message->text.text);

    /* A colour that must show on both dark and light is tiring for whole sentences, so where the
     * background is unknown it moves to a stripe beside them. */
    Role ink = message->ink;
    bool coloured = ink >= ROLE_ACCENT && ink <= ROLE_BAD && canvas_paints(canvas, ink);
    if (coloured && canvas->theme->background == BACKGROUND_UNKNOWN &&
        canvas->charset == CHARSET_UNICODE) {
        canvas_fill(canvas, (Rect){0, rect.y, 1, rows}, U'▌', ink);
        ink = ROLE_TEXT;
    }
    write_wrapped(canvas, rect_inset(rect, 1, 0), ALIGN_LEFT, ink, message->text.text);
    return (Point){1, rect.y};
}

static void offer_rest(const Frame *frame, int bottom, int rows, const Message *message)
{
    Canvas *canvas = frame->canvas;
    if (rows == 0 || rows >= frame_text_rows(frame, message->text.text))
        return;
    phrase_join(&frame->app->cut_message, " ", message->text.text);
    Phrase offer = phrase("… %c %s ", KEY_MORE, tr("more"));
    Rect row = {0, bottom - 1, canvas->size.width, 1};
    canvas_target(canvas, write_line(canvas, row, ALIGN_RIGHT, ROLE_KEY, offer.text), TARGET_KEY,
                  KEY_MORE);
}

Point frame_say(const Frame *frame, Message upper, Message lower)
{
    Canvas *canvas = frame->canvas;
    int bottom = canvas->size.height - 1;
    int room = frame_message_rows(frame);
    int above = min(MESSAGE_ROWS_MAX, frame_text_rows(frame, upper.text.text));
    int below = min(MESSAGE_ROWS_MAX, frame_text_rows(frame, lower.text.text));
    if (upper.vital)
        below = clamp(room - above, 0, below);
    below = min(below, room);
    above = min(above, room - below);
    Point lower_start = write_message(canvas, bottom, below, &lower);
    Point upper_start = write_message(canvas, bottom - below, above, &upper);
    offer_rest(frame, bottom - below, above, &upper);
    offer_rest(frame, bottom, below, &lower);
    return below > 0 ? lower_start : upper_start;
}
