/* mm-secret: makes codes. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <termios.h>

#include "base/array.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/report.h"
#include "sys/clock.h"
#include "sys/signals.h"
#include "text/notation.h"
#include "text/write.h"

enum { OPTION_SEED = LONG_ONLY, OPTION_DAILY, OPTION_ALL, OPTION_ASK };

const struct tool tool = {
    .name = "mm-secret",
    .usage = "usage: mm-secret [OPTION...]\n"
             "Prints Mastermind codes, one a line.",
    .options =
        (const struct tool_option[]){
            {'n', "count", "N", "how many (1)"},
            {OPTION_SEED, "seed", "TEXT", "the same codes every time, on every machine"},
            {OPTION_DAILY, "daily", NULL, "seed with today's UTC date"},
            {OPTION_ALL, "all", NULL, "every code, ascending"},
            {OPTION_ASK, "ask", NULL, "a person types the secret, unseen"},
            {'H', "header", NULL, "write a game line first, so the rules travel too"},
            {0},
        },
    .example = "mm-secret -H -p 5 -c 8 | mm-solve --play",
    .takes_rules = true,
};

struct secret_request {
    struct rules rules;
    int source; /* the option that says where codes come from, or 0 */
    const char *seed;
    uint64_t count;
    bool header;
};

static struct secret_request read_request(int argc, char **argv)
{
    struct secret_request request = {.count = 1};
    struct options options;
    const char *source = NULL;
    bool counted = false;
    options_start(&options, argc, argv);
    for (int id; (id = options_next(&options)) != OPTIONS_END;) {
        if (id == 'n') {
            request.count = options_number(&options, 0, INT64_MAX);
            counted = true;
        } else if (id == 'H') {
            request.header = true;
        } else {
            options_exclusive(&options, &source);
            request.source = id;
            request.seed = id == OPTION_SEED ? options.argument : NULL;
        }
    }
    if (options.operand_count > 0)
        fail_usage("unexpected operand %s", quote(text_of(options.operands[0])).text);
    if (counted && request.source == OPTION_ALL)
        fail_usage("--count and --all do not go together; pipe --all through head");
    request.rules = options_rules(&options);
    return request;
}

/* The terminal whose echo is off. Global because a signal handler needs it. */
static volatile sig_atomic_t hidden_fd = -1;

static bool set_echo(int fd, bool on)
{
    struct termios modes;
    if (tcgetattr(fd, &modes) != 0)
        return false;
    const tcflag_t others = modes.c_lflag & ~(tcflag_t)(ECHO | ECHONL);
    modes.c_lflag = others | (on ? ECHO : ECHONL);
    return tcsetattr(fd, TCSANOW, &modes) == 0;
}

/* Turns the echo on and lets the signal take effect. After a stop, turns the echo off again. */
static void raise_with_echo(int number)
{
    const int saved_errno = errno;
    const struct sigaction usual = {.sa_handler = SIG_DFL};
    struct sigaction ours;
    set_echo((int)hidden_fd, true);
    sigaction(number, &usual, &ours);
    raise(number);
    sigaction(number, &ours, NULL);
    set_echo((int)hidden_fd, false);
    errno = saved_errno;
}

static void echo_restore(void)
{
    set_echo((int)hidden_fd, true);
    hidden_fd = -1;
}

/* The error message does not quote the line, which would give most of the secret away. */
static struct code ask(struct input *terminal, const struct rules *rules)
{
    for (;;) {
        struct text line;
        struct code code;
        dprintf(terminal->fd, "Secret (%d of %s%s; it will not show): ", rules->pegs,
                format_colors(rules).text, rules->unique ? ", none twice" : "");
        if (!input_line(terminal, &line))
            fail("no secret was typed");
        if (code_from_fields(rules, fields_of(rules, line), AS_SECRET, &code, IGNORED_PROBLEM))
            return code;
        dprintf(terminal->fd, "That is not %s. Try again.\n",
                rules_have_list(rules) ? "in the list of codes" : "a legal code");
    }
}

/* The caller frees them. */
static struct code *ask_all(const struct secret_request *request)
{
    struct input terminal;
    input_open(&terminal, NULL, &request->rules, NULL);
    terminal.prompt = NULL;
    terminal.parser.interactive = true;
    terminal.fd = open("/dev/tty", O_RDWR | O_CLOEXEC);
    hidden_fd = terminal.fd;
    signals_replace(SIGNALS_TERMINATE | SIGNALS_STOP, SIG_DFL,
                    &(struct sigaction){.sa_handler = raise_with_echo, .sa_flags = SA_NODEFER});
    if (terminal.fd < 0 || !set_echo(terminal.fd, false))
        fail("--ask needs a terminal: /dev/tty: %s", strerror(errno));
    atexit(echo_restore);

    struct code *codes = NULL;
    size_t capacity = 0;
    size_t count = 0;
    while (count < request->count) {
        codes = allocated(array_reserve(codes, &capacity, count + 1, sizeof *codes));
        codes[count++] = ask(&terminal, &request->rules);
    }
    echo_restore();
    return codes;
}

int main(int argc, char **argv)
{
    const struct secret_request request = read_request(argc, argv);
    const struct rules *rules = &request.rules;
    /* Nothing is written until all are typed, since the reader may then take over the terminal. */
    struct code *asked = request.source == OPTION_ASK ? ask_all(&request) : NULL;
    struct random random =
        options_random(request.source == OPTION_DAILY ? clock_today().text : request.seed);
    if (request.header)
        header_write(stdout, &(struct header){.rules = *rules});
    if (request.source == OPTION_ALL) {
        struct code code = code_first(rules);
        do {
            write_code(stdout, rules, code);
            output_check();
        } while (code_next(rules, &code));
    }
    for (uint64_t i = 0; request.source != OPTION_ALL && i < request.count; i++) {
        write_code(stdout, rules, asked ? asked[i] : random_code(&random, rules));
        output_check();
    }
    free(asked);
    return output_finish(STATUS_DONE);
}
