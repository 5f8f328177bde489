/* mm-board: the curses board. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/options.h"
#include "cli/report.h"
#include "cli/seed.h"
#include "request.h"
#include "screen.h"
#include "signals.h"
#include "sys/child_guard.h"
#include "sys/clock.h"

/* Drawing waits this long for a child, so that a quick answer does not flash "thinking". */
enum { SETTLE_MS = 60 };

static bool is_piped(int fd)
{
    struct stat status;
    return fstat(fd, &status) == 0 && !S_ISCHR(status.st_mode);
}

/* Opens what there is to read and waits for its first record, since whoever writes it may still be
 * using the terminal. False if there is nothing to read. */
static bool open_input(const struct board_request *request, struct game_reader *reader)
{
    const bool named = request->file && strcmp(request->file, "-") != 0;
    if (!named && setup_has(&request->setup, PLAYER_PIPE)) {
        if (isatty(STDIN_FILENO) || isatty(STDOUT_FILENO))
            fail_usage("the seat - needs its partner on both stdin and stdout, as in: "
                       "mkfifo f; mm-board --maker - <f | mm-score -g >f");
        if (request->setup.players[ROLE_BREAKER].kind == PLAYER_PIPE)
            wait_until_ready(STDIN_FILENO, POLLIN);
        return false;
    }
    if (!request->file && !is_piped(STDIN_FILENO))
        return false;
    const int fd = named ? open(request->file, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    if (fd < 0)
        fail("%s: %s", escape(text_of(request->file)).text, strerror(errno));
    game_reader_open(reader, fd, &request->setup.rules, &request->options);
    while (game_reader_peek(reader) == READER_WAITING)
        wait_until_ready(fd, POLLIN);
    return true;
}

static noreturn void fail_input(const struct board_request *request, const char *why)
{
    if (request->file)
        fail("%s: %s", escape(text_of(request->file)).text, why);
    fail("%s", why);
}

static void check_input(const struct board_request *request, const struct game_reader *reader)
{
    const enum player_kind maker = request->setup.players[ROLE_MAKER].kind;
    if (reader->state == READER_BAD)
        fail_input(request, reader->problem.text);
    if (reader->state == READER_ENDED)
        fail_input(request, "the input holds no code to break and no game to replay");
    if (request->setup.puzzle.text[0] && !reader->parser.header.puzzle)
        fail_input(
            request,
            "the input is no puzzle, since its game line has no puzzle=; leave out --puzzle");
    if (request->resume || request->setup.assist ||
        (maker != PLAYER_COMPUTER && maker != PLAYER_HUMAN))
        fail_usage("--resume, --assist and a maker of its own take no input; leave it out");
}

/* A list that does not fit the options is for the rules of a game line or a saved game. */
static struct rules menu_rules(const struct board_request *request)
{
    return rules_await_lists(&request->setup.rules) ? rules_of_size(DEFAULT_PEGS, DEFAULT_COLORS)
                                                    : request->setup.rules;
}

static enum status resume(struct board *board, struct problem *problem)
{
    if (board_resume(board, problem))
        return STATUS_DONE;
    return board->storage.lacks_list ? STATUS_ERROR : STATUS_NO;
}

/* Returns the status to exit with if the game cannot begin. */
static enum status begin(struct pages *pages, struct board_request *request,
                         struct game_reader *reader, struct problem *problem)
{
    struct board *board = pages->board;
    if (request->quest) {
        const struct quest_options options = {request->quest_run, request->file, request->seed};
        pages->quest = quest_page_open(options, problem);
        return pages->quest ? STATUS_DONE : STATUS_ERROR;
    }
    if (request->resume)
        return resume(board, problem);
    if (reader && reader->record.kind != RECORD_CODE) {
        const struct player *breaker = &request->setup.players[ROLE_BREAKER];
        board_replay(board, reader,
                     breaker->kind == PLAYER_HUMAN ? breaker
                                                   : &(struct player){.kind = PLAYER_HUMAN});
        return STATUS_DONE;
    }
    if (!reader && request->bare)
        return STATUS_DONE;
    if (reader)
        request->setup.rules = reader->parser.header.rules;
    if (request->daily && !reader && setup_is_solitaire(&request->setup))
        request->setup.daily = request->today;
    board->series.seed = request->daily ? request->today.text : request->seed;
    const struct random random = seed_random(board->series.seed);
    return board_play(board, &request->setup, random, reader, problem) ? STATUS_DONE : STATUS_ERROR;
}

/* False when memory runs out. */
static bool run(struct pages *pages, struct terminal *terminal)
{
    const struct board *board = pages->board;
    int64_t draw_by = NO_DEADLINE;
    pages_step(pages);
    while (!board->quit && !signals_arrived() && !screen_is_gone(terminal)) {
        if (draw_by == NO_DEADLINE)
            draw_by = clock_ms() + SETTLE_MS;
        if (!board_is_busy(board) || clock_ms() >= draw_by) {
            if (!screen_show(terminal, pages))
                return false;
            draw_by = NO_DEADLINE;
        }
        struct poll_set waits;
        poll_set_clear(&waits);
        poll_set_add(&waits, fileno(terminal->tty), POLLIN);
        poll_set_deadline(&waits, draw_by);
        pages_watch(pages, &waits);
        signals_wait(&waits);
        pages_step(pages);
        screen_read(terminal, pages);
    }
    return true;
}

int main(int argc, char **argv)
{
    struct board_request request;
    struct terminal terminal;
    struct game_reader reader;
    request_read(&request, argc, argv);
    screen_open(&terminal);
    const bool has_input = !request.quest && open_input(&request, &reader);
    if (has_input)
        check_input(&request, &reader);
    if (has_input ? reader.record.kind == RECORD_CODE || reader.parser.header.puzzle
                  : !request.resume && !request.quest)
        options_require_lists(&request.options,
                              has_input ? &reader.parser.header.rules : &request.setup.rules);

    char *games = NULL;
    size_t length = 0;
    FILE *transcript = open_memstream(&games, &length);
    const struct rules rules = menu_rules(&request);
    struct board *board =
        transcript ? board_new(&rules, &request.options, seed_random(NULL), transcript) : NULL;
    if (!board)
        fail_memory();
    signals_catch();
    children_guard();
    struct problem problem;
    struct pages pages = {board, NULL};
    enum status status = begin(&pages, &request, has_input ? &reader : NULL, &problem);
    if (status == STATUS_DONE) {
        screen_start(&terminal, request.ascii);
        if (!run(&pages, &terminal)) {
            refuse(&problem, "out of memory");
            status = STATUS_ERROR;
        }
        screen_end(&terminal);
    }
    if (status != STATUS_DONE)
        report("%s", problem.text);
    for (int i = 0; i < board->storage.warning_count; i++)
        report("%s", board->storage.warnings[i].text);
    series_end(&board->series);
    const bool shares = isatty(STDOUT_FILENO) && board->series.shown_daily.text[0];
    if (shares) /* in place of the transcript, which would give the answer away */
        board_write_shares(board, stdout, terminal.unicode);
    pages_free(&pages);
    children_end();

    const int ending_signal = signals_release();
    if (fclose(transcript) != 0)
        fail_memory();
    if (!shares && !setup_has(&request.setup, PLAYER_PIPE))
        fwrite(games, 1, length, stdout);
    free(games);
    if (ending_signal != 0) {
        fflush(stdout);
        raise(ending_signal);
    }
    if (has_input && reader.state == READER_BAD)
        fail_input(&request, reader.problem.text);
    return output_finish(status);
}
