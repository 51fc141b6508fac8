#include "notation/manual.h"

#include "base/assets.h"
#include "base/language.h"
#include "notation/notation.h"

Manual manual_open(const char *page, const Game *game, const Choices *variant)
{
    return (Manual){game, variant, .reader = {.file = asset_open("help", page)}};
}

/* Words: any of key=value to set an option, a position, and then perhaps a move to point at. */
static bool read_picture(const Game *game, char *words, Scene *scene)
{
    Setup setup = setup_new(game);
    Phrase why;
    setup_take_words(&setup, &words);
    if (!words || !notation_position(&setup, strsep(&words, " "), &setup.start, &why))
        return false;
    *scene = game_scene(game, &setup.start);
    const char *move = words;
    if (move)
        scene->cursor = game->rules->read_move(&setup.start, &move);
    return true;
}

/* "rules=free,five", or nothing. */
static bool condition_holds(const Manual *manual, char *condition)
{
    char *key, *names;
    if (!manual->variant || !field_split(condition, &key, &names))
        return true;
    OptionTable options = manual->game->rules->options;
    int index = options_find(options, key);
    assert(index >= 0);
    char *rest = NULL;
    for (char *name = strtok_r(names, ",", &rest); name; name = strtok_r(NULL, ",", &rest)) {
        if (strcmp(name, options_name(options, index, manual->variant)) == 0)
            return true;
    }
    return false;
}

static char *next_line(Manual *manual)
{
    for (char *line; manual->reader.file && (line = reader_next(&manual->reader));) {
        if (*line == '?')
            manual->skipping = !condition_holds(manual, text_trim(line + 1));
        else if (!manual->skipping)
            return line;
    }
    return NULL;
}

bool manual_next(Manual *manual, Block *block)
{
    char *line = next_line(manual);
    if (!line)
        return false;
    if (*line == '@' && manual->game &&
        read_picture(manual->game, text_trim(line + 1), &block->scene)) {
        block->kind = BLOCK_PICTURE;
        block->text = "";
    } else {
        block->kind = *line == '=' ? BLOCK_HEADING : BLOCK_TEXT;
        block->text = tr(block->kind == BLOCK_HEADING ? text_trim(line + 1) : line);
    }
    return true;
}

void manual_close(Manual *manual)
{
    if (manual->reader.file)
        fclose(manual->reader.file);
    reader_free(&manual->reader);
}
