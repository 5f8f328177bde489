/* mm-board: the curses board. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "board/pages/quest.h"
#include "cli/options.h"
#include "cli/report.h"
#include "request.h"
#include "screen.h"
#include "signals.h"
#include "sys/child.h"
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
    if (request->resume || request->setup.mode == MODE_ASSIST ||
        (maker != PLAYER_COMPUTER && maker != PLAYER_HUMAN))
        fail_usage("--resume, --assist and a maker of its own take no input; leave it out");
}

/* A list that does not fit the options is for the rules of a game line or a saved game. */
static struct rules menu_rules(const struct board_request *request)
{
    return rules_await_lists(&request->setup.rules) ? rules_of_size(DEFAULT_PEGS, DEFAULT_COLORS)
                                                    : request->setup.rules;
}

/* Returns the status to exit with if the game cannot begin. */
static enum status begin(struct app *app, struct board_request *request, struct game_reader *reader,
                         struct problem *problem)
{
    if (request->resume && !session_resume(&app->session, 0, problem))
        return app->storage.lacks_list ? STATUS_ERROR : STATUS_NO;
    if (request->daily && !reader && setup_is_solitaire(&request->setup))
        request->setup.daily = request->today;
    const char *seed = request->daily ? request->today.text : request->seed;
    bool begun = true;
    if (request->quest)
        begun = quest_start(app, request->quest_run, request->file, seed, problem);
    else if (request->resume)
        begun = page_open(app, PAGE_GAME, problem);
    else if (reader || !request->bare)
        begun = app_start(app, &request->setup, seed, reader, problem);
    return begun ? STATUS_DONE : STATUS_ERROR;
}

/* False when memory runs out. */
static bool run(struct app *app, struct terminal *terminal)
{
    int64_t draw_by = NO_DEADLINE;
    struct poll_set waits;
    app_tick(app, &waits);
    while (!app->quit && !signals_arrived() && !screen_is_gone(terminal)) {
        if (draw_by == NO_DEADLINE)
            draw_by = clock_ms() + SETTLE_MS;
        if (!app->busy || clock_ms() >= draw_by) {
            if (!screen_show(terminal, app))
                return false;
            draw_by = NO_DEADLINE;
        }
        poll_set_add(&waits, fileno(terminal->tty), POLLIN);
        poll_set_deadline(&waits, draw_by);
        signals_wait(&waits);
        app_tick(app, &waits);
        screen_read(terminal, app);
        app_tick(app, &waits);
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
    struct app *app =
        transcript ? app_new(&rules, &request.options, options_random(NULL), transcript) : NULL;
    if (!app)
        fail_memory();
    signals_catch();
    children_guard();
    struct problem problem;
    enum status status = begin(app, &request, has_input ? &reader : NULL, &problem);
    if (status == STATUS_DONE) {
        screen_start(&terminal, request.ascii);
        if (!run(app, &terminal)) {
            refuse(&problem, "out of memory");
            status = STATUS_ERROR;
        }
        screen_end(&terminal);
    }
    if (status != STATUS_DONE)
        report("%s", problem.text);
    for (int i = 0; i < app->storage.warning_count; i++)
        report("%s", app->storage.warnings[i].text);
    const bool at_terminal = isatty(STDOUT_FILENO);
    const struct string farewell = app_end(app);
    if (at_terminal && status == STATUS_DONE &&
        !daily_write_shares(&app->session, stdout, terminal.canvas.look.unicode))
        puts(farewell.text);
    app_free(app);
    children_end();

    const int ending_signal = signals_release();
    if (fclose(transcript) != 0)
        fail_memory();
    if (!at_terminal && !setup_has(&request.setup, PLAYER_PIPE))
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
