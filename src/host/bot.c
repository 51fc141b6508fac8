#include "bot.h"
#include "base/progress.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

enum {
    GRACE = 200,
    START_TIME = 5000,
    CANCEL_CHECK = 20,
    FAREWELL_TIME = 300,      /* for its last words, once its input has ended */
    ECHOED_LINES_MAX = 10000, /* in a game, so that a runaway bot cannot fill a disk */
};

/* What is passed on keeps its indentation, so that a traceback can be read. */
static void end_error_line(Bot *bot)
{
    bot->line[bot->line_size] = '\0';
    bot->line_size = 0;
    int indent = (int)strspn(bot->line, " \t");
    const char *text = text_trim(bot->line + indent);
    if (!*text)
        return;
    text_copy_printable(bot->remark, sizeof bot->remark, text);
    if (bot->echoes && bot->lines_echoed < ECHOED_LINES_MAX) {
        progress_wipe();
        fprintf(stderr, "%.*s%s\n", indent, bot->line, bot->remark);
        bot->lines_echoed++;
    }
}

/* Reads what is there. Returns how much, and sets `ended` if no more will come. */
static size_t read_some(int descriptor, char *to, size_t room, bool *ended)
{
    ssize_t size = *ended ? 0 : read(descriptor, to, room);
    *ended = size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR);
    return size > 0 ? (size_t)size : 0;
}

/* No more than a pipe holds, since a bot may write without end. */
static void take_errors(Bot *bot)
{
    char bytes[1 << 16];
    size_t size = read_some(bot->child.errors, bytes, sizeof bytes, &bot->errors_ended);
    flockfile(stderr); /* so that the tracebacks of two games are not mixed */
    for (size_t i = 0; i < size; i++) {
        if (bytes[i] != '\n')
            bot->line[bot->line_size++] = bytes[i];
        if (bytes[i] == '\n' || bot->line_size == sizeof bot->line - 1)
            end_error_line(bot);
    }
    funlockfile(stderr);
}

static bool backlog_is_full(const Bot *bot)
{
    return bot->backlog_size == sizeof bot->backlog;
}

/* Takes the next line that is not blank off the backlog. The last may lack its line end. */
static bool take_line(Bot *bot, Phrase *line)
{
    while (bot->backlog_size > 0) {
        const char *end = memchr(bot->backlog, '\n', bot->backlog_size);
        if (!end && !bot->output_ended)
            return false;
        size_t size = end ? (size_t)(end + 1 - bot->backlog) : bot->backlog_size;
        Phrase whole = phrase("%.*s", (int)size, bot->backlog);
        bot->backlog_size -= size;
        memmove(bot->backlog, bot->backlog + size, bot->backlog_size);
        *line = phrase("%s", text_trim(whole.text));
        if (*line->text)
            return true;
    }
    return false;
}

static void await_output(const Bot *bot, Millis time)
{
    struct pollfd streams[] = {{bot->output_ended ? -1 : bot->child.output, POLLIN, 0},
                               {bot->errors_ended ? -1 : bot->child.errors, POLLIN, 0}};
    poll(streams, COUNT(streams), (int)sooner(time, CANCEL_CHECK));
}

/* What has come is read before the clock is, so a bot is not blamed while papan is suspended. */
static BotFault read_answer(Bot *bot, Millis deadline, const atomic_bool *cancel, Phrase *answer)
{
    while (!cancel || !atomic_load(cancel)) {
        Millis left = deadline - clock_now();
        bot->backlog_size += read_some(bot->child.output, bot->backlog + bot->backlog_size,
                                       sizeof bot->backlog - bot->backlog_size, &bot->output_ended);
        take_errors(bot);
        if (backlog_is_full(bot))
            return FAULT_TALKATIVE;
        while (bot->unanswered > 0 && take_line(bot, answer))
            bot->unanswered--;
        if (bot->unanswered == 0)
            break;
        if (bot->output_ended)
            return FAULT_ENDED;
        if (left < 0)
            return FAULT_LATE;
        await_output(bot, left + 1);
    }
    return FAULT_NONE;
}

static Move legal_move(const Rules *rules, const State *state, const char *answer)
{
    Move move = rules->read_move(state, &answer);
    return move != MOVE_NONE && !*answer && rules_allow(rules, state, move) ? move : MOVE_NONE;
}

Move bot_move(Bot *bot, const char *command, const Thinker *thinker, const State *state,
              Forfeit *forfeit)
{
    const Rules *rules = thinker->game->rules;
    if (!bot->child.pid && !child_start(&bot->child, command)) {
        *forfeit = (Forfeit){FAULT_UNSTARTED, .error = errno};
        return MOVE_NONE;
    }
    Phrase question = phrase("%s\n", rules->write_state(state).text);
    ssize_t written = write(bot->child.input, question.text, strlen(question.text));
    (void)written; /* one that does not listen is judged by what it answers */
    bot->unanswered++;

    Millis time = bot->unanswered * (thinker->time + GRACE) + (bot->has_answered ? 0 : START_TIME);
    Phrase answer = {""};
    forfeit->fault = read_answer(bot, clock_now() + time, thinker->cancel, &answer);
    if (forfeit->fault != FAULT_NONE || bot->unanswered > 0)
        return MOVE_NONE;
    bot->has_answered = true;
    Move move = legal_move(rules, state, answer.text);
    if (move == MOVE_NONE) {
        forfeit->fault = FAULT_ILLEGAL;
        text_copy_printable(forfeit->answer, sizeof forfeit->answer, answer.text);
    }
    return move;
}

void bot_stop(Bot *bot)
{
    if (!bot->child.pid)
        return;
    child_end_input(&bot->child);
    Millis end = clock_now() + FAREWELL_TIME;
    while (!(bot->errors_ended && bot->output_ended) && clock_now() < end) {
        await_output(bot, CANCEL_CHECK);
        read_some(bot->child.output, bot->backlog, sizeof bot->backlog, &bot->output_ended);
        take_errors(bot);
    }
    child_kill(&bot->child);
    take_errors(bot);
    end_error_line(bot);
    child_close(&bot->child);
    *bot = (Bot){0};
}
