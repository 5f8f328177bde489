/* mm-board: the curses board. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/report.h"
#include "cli/seed.h"
#include "request.h"
#include "screen.h"
#include "signals.h"
#include "sys/child_guard.h"
#include "sys/clock.h"

/* A tool that answers within this time does so before the screen says that it is thinking. */
enum { SETTLE_MS = 60 };

static bool is_piped(int fd)
{
    struct stat status;
    return fstat(fd, &status) == 0 && !S_ISCHR(status.st_mode);
}

static void await(int fd)
{
    struct poll_set watch;
    poll_set_clear(&watch);
    poll_set_add(&watch, fd, POLLIN);
    poll_set_wait(&watch);
}

/* Opens what there is to read and waits for its first record, since whoever writes it may still be
 * using the terminal. False if there is nothing to read. */
static bool open_input(const struct request *request, struct feed *feed)
{
    const bool named = request->file && strcmp(request->file, "-") != 0;
    if (!named && setup_has(&request->setup, PLAYER_PIPE)) {
        if (isatty(STDIN_FILENO) || isatty(STDOUT_FILENO))
            fail_usage("the seat - needs its partner on both stdin and stdout, as in: "
                       "mkfifo f; mm-board --maker - <f | mm-score -g >f");
        if (request->setup.players[ROLE_BREAKER].kind == PLAYER_PIPE)
            await(STDIN_FILENO);
        return false;
    }
    if (!request->file && !is_piped(STDIN_FILENO))
        return false;
    const int fd = named ? open(request->file, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    if (fd < 0)
        fail("%s: %s", escape(text_of(request->file)).text, strerror(errno));
    feed_open(feed, fd, &request->setup.rules, &request->options);
    while (feed_peek(feed) == FEED_WAITING)
        await(fd);
    return true;
}

static noreturn void fail_input(const struct request *request, const char *why)
{
    if (request->file)
        fail("%s: %s", escape(text_of(request->file)).text, why);
    fail("%s", why);
}

static void check_input(const struct request *request, const struct feed *feed)
{
    const enum player_kind maker = request->setup.players[ROLE_MAKER].kind;
    if (feed->state == FEED_BAD)
        fail_input(request, feed->problem.text);
    if (feed->state == FEED_ENDED)
        fail_input(request, "the input holds no code to break and no game to replay");
    if (request->resume || request->setup.assist ||
        (maker != PLAYER_COMPUTER && maker != PLAYER_HUMAN))
        fail_usage("--resume, --assist and a maker of its own take no input; leave it out");
}

/* Returns the status to exit with if the game cannot begin. */
static enum status begin(struct board *board, struct request *request, struct feed *feed,
                         struct problem *problem)
{
    if (request->resume)
        return board_resume(board, problem) ? STATUS_DONE : STATUS_NO;
    if (feed && !feed_holds_codes(feed)) {
        board_replay(board, feed);
        return STATUS_DONE;
    }
    if (!feed && request->bare)
        return STATUS_DONE;
    if (feed)
        request->setup.rules = feed->parser.header.rules;
    const struct date today = clock_today();
    const struct random random = seed_random(request->daily ? today.text : request->seed);
    return board_play(board, &request->setup, random, feed, problem) ? STATUS_DONE : STATUS_ERROR;
}

/* False when memory runs out. */
static bool run(struct board *board, struct terminal *terminal)
{
    int64_t draw_by = NO_DEADLINE;
    board_step(board);
    while (!board->quit && !signals_arrived() && !screen_is_gone(terminal)) {
        if (draw_by == NO_DEADLINE)
            draw_by = clock_ms() + SETTLE_MS;
        if (!board_is_busy(board) || clock_ms() >= draw_by) {
            if (!screen_show(terminal, board))
                return false;
            draw_by = NO_DEADLINE;
        }
        struct poll_set watch;
        poll_set_clear(&watch);
        poll_set_add(&watch, fileno(terminal->tty), POLLIN);
        poll_set_deadline(&watch, draw_by);
        signals_watch(&watch);
        board_watch(board, &watch);
        poll_set_wait(&watch);
        board_step(board);
        screen_read(terminal, board);
    }
    return true;
}

static enum status play(struct board *board, const struct request *request,
                        struct terminal *terminal)
{
    screen_take(terminal, request->ascii);
    const bool had_memory = run(board, terminal);
    screen_leave(terminal);
    if (!had_memory)
        report("out of memory");
    return had_memory ? STATUS_DONE : STATUS_ERROR;
}

int main(int argc, char **argv)
{
    struct request request;
    struct terminal terminal;
    struct feed feed;
    request_read(&request, argc, argv);
    screen_find(&terminal);
    const bool fed = open_input(&request, &feed);
    if (fed)
        check_input(&request, &feed);

    char *games = NULL;
    size_t length = 0;
    FILE *transcript = open_memstream(&games, &length);
    struct board *board =
        transcript ? board_new(&request.setup.rules, seed_random(NULL), transcript) : NULL;
    if (!board)
        fail_memory();
    signals_catch();
    children_guard();
    struct problem problem;
    enum status status = begin(board, &request, fed ? &feed : NULL, &problem);
    if (status == STATUS_DONE)
        status = play(board, &request, &terminal);
    else
        report("%s", problem.text);
    if (board->archive.warned)
        report("%s", board->archive.warning.text);
    board_free(board);

    const int ending_signal = signals_release();
    if (fclose(transcript) != 0)
        fail_memory();
    if (!setup_has(&request.setup, PLAYER_PIPE))
        fwrite(games, 1, length, stdout);
    free(games);
    if (ending_signal != 0) {
        fflush(stdout);
        raise(ending_signal);
    }
    if (fed && feed.state == FEED_BAD)
        fail_input(&request, feed.problem.text);
    return output_finish(status);
}
