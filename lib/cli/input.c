#include "cli/input.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "cli/display.h"
#include "cli/options.h"
#include "cli/report.h"
#include "text/read.h"

void input_open(struct input *input, const char *path, const struct rules *rules,
                const struct rule_options *options)
{
    input->name = path && strcmp(path, "-") != 0 ? path : NULL;
    input->fd = input->name ? open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY) : STDIN_FILENO;
    if (input->name && input->fd < 0)
        fail("%s: %s", escape(text_of(path)).text, strerror(errno));
    input->prompt = "> ";
    input->help = NULL;
    input->keep_going = false;
    lines_start(&input->lines);
    parser_start(&input->parser, rules, options);
    input->parser.interactive = isatty(input->fd);
}

void input_close(struct input *input)
{
    if (input->name)
        close(input->fd);
}

const struct rules *input_rules(const struct input *input)
{
    return &input->parser.header.rules;
}

bool input_is_terminal(const struct input *input)
{
    return input->parser.interactive;
}

static void refill(struct input *input)
{
    const bool prompts = input_is_terminal(input) && input->prompt;
    output_flush();
    /* The next output must not land on the prompt's line. It would if the answer was typed ahead,
     * and it may if it comes through another program. */
    int typed = 0;
    if (prompts && (ioctl(input->fd, FIONREAD, &typed) != 0 || typed == 0))
        fprintf(stderr, "%s%s", input->prompt, input->help && !isatty(STDOUT_FILENO) ? "\n" : "");
    if (!read_more(input->fd, &input->lines))
        fail("cannot read %s: %s", escape(text_of(input->name ? input->name : "the input")).text,
             strerror(errno));
    if (prompts && input->lines.ended)
        fputc('\n', stderr);
}

void input_report(const struct input *input, long line, const char *message)
{
    report("%s%sline %ld: %s", input->name ? escape(text_of(input->name)).text : "",
           input->name ? ": " : "", line, message);
}

void input_reject_at(const struct input *input, long line, const char *message)
{
    if (input->keep_going)
        printf("# error: line %ld: %s\n", line, message);
    else if (input->help && input_is_terminal(input))
        display_wrapped(string_format("%s: %s", tool.name, message).text);
    else
        input_report(input, line, message);
    if (!input->keep_going && !input_is_terminal(input))
        exit(STATUS_ERROR);
}

/* Reads more bytes or deals with a bad line, and says whether to ask for the line again. */
static bool must_retry(struct input *input, enum line_status status, long line,
                       const struct problem *problem)
{
    if (status == LINE_INCOMPLETE)
        refill(input);
    else if (status == LINE_BAD)
        input_reject_at(input, line, problem->text);
    return status == LINE_INCOMPLETE || status == LINE_BAD;
}

/* A list that did not fit the options' rules is an error once no game line can mend that. */
static void check_awaited_lists(const struct input *input, enum line_status status,
                                const struct record *record, const struct problem *problem)
{
    const bool rules_may_change = status == LINE_INCOMPLETE
                                      ? !input_is_terminal(input)
                                      : status == LINE_READY && record->kind == RECORD_GAME;
    if (rules_may_change || !rules_await_lists(input_rules(input)))
        return;
    if (status == LINE_BAD)
        input_report(input, input->parser.bad_line, problem->text);
    options_require_lists(&input->parser.options, input_rules(input));
}

static enum command command_named(struct text word)
{
    /* In the order of enum command. */
    static const char *const names[] = {"",     "help ?", "list", "why",
                                        "best", "undo",   "fix",  "quit exit q"};
    enum command command = COMMAND_QUIT;
    while (command != COMMAND_NONE && !text_is(word, names[command]))
        command--;
    return command;
}

enum command input_command(struct input *input, unsigned expected, struct text *line)
{
    if (rules_await_lists(input_rules(input)))
        options_require_lists(&input->parser.options, input_rules(input));
    while (input_line(input, line)) {
        struct text rest = text_trim(*line);
        const bool forced = text_starts_with(rest, ":");
        rest = text_skip_blanks(text_after(rest, forced));
        const struct text word = text_take_word(&rest);
        const enum command command = command_named(word);
        const bool may_be_guess = rest.length > 0 || expected & RECORD_CODE;
        if (!forced && (command == COMMAND_NONE || (rest.length > 0 && command != COMMAND_FIX) ||
                        (may_be_guess && spells_code(input_rules(input), word))))
            return COMMAND_NONE;
        *line = rest;
        if (command == COMMAND_NONE)
            input_reject(input, "%s is not a command; help lists them", quote(word).text);
        else if (command == COMMAND_HELP)
            display_wrapped(input->help);
        else
            return command;
    }
    return COMMAND_QUIT;
}

bool input_parse(struct input *input, struct text line, unsigned expected, struct record *record)
{
    struct problem problem;
    if (parser_read(&input->parser, line, input->lines.number, expected, record, &problem))
        return record->kind != RECORD_NONE;
    input_reject(input, "%s", problem.text);
    return false;
}

static bool read_typed(struct input *input, unsigned expected, struct record *record)
{
    struct text line;
    for (enum command command; (command = input_command(input, expected, &line)) != COMMAND_QUIT;) {
        if (command == COMMAND_UNDO && expected & RECORD_UNDO) {
            *record = (struct record){.kind = RECORD_UNDO};
            return true;
        }
        if (command != COMMAND_NONE)
            input_reject(input, "that command has no use here; help says what to type");
        else if (input_parse(input, line, expected, record))
            return true;
    }
    return false;
}

bool input_record(struct input *input, unsigned expected, struct record *record)
{
    if (input->help && input_is_terminal(input))
        return read_typed(input, expected, record);
    struct problem problem;
    enum line_status status;
    do {
        status = parser_next(&input->parser, &input->lines, expected, record, &problem);
        if (input_rules(input)->secrets.count > 0)
            check_awaited_lists(input, status, record, &problem);
    } while (must_retry(input, status, input->parser.bad_line, &problem));
    return status == LINE_READY;
}

bool input_line(struct input *input, struct text *line)
{
    struct problem problem;
    enum line_status status;
    do
        status = lines_next(&input->lines, line, &problem);
    while (must_retry(input, status, input->lines.number, &problem));
    return status == LINE_READY;
}
