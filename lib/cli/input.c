#include "cli/input.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/options.h"
#include "cli/report.h"
#include "sys/read.h"

void input_open(struct input *input, const char *path, const struct rules *rules,
                const struct rule_options *options)
{
    input->name = path && strcmp(path, "-") != 0 ? path : NULL;
    input->fd = input->name ? open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY) : STDIN_FILENO;
    if (input->name && input->fd < 0)
        fail("%s: %s", escape(text_of(path)).text, strerror(errno));
    input->prompt = "> ";
    lines_start(&input->lines);
    parser_start(&input->parser, rules, options);
    input->parser.interactive = isatty(input->fd);
}

void input_close(struct input *input)
{
    input_warn(input);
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
    if (prompts)
        fputs(input->prompt, stderr);
    if (!read_more(input->fd, &input->lines))
        fail("cannot read %s: %s", escape(text_of(input->name ? input->name : "the input")).text,
             strerror(errno));
    if (prompts && input->lines.ended)
        fputc('\n', stderr);
}

static void report_at(const struct input *input, long line, const char *message)
{
    if (input->name)
        report("%s: line %ld: %s", escape(text_of(input->name)).text, line, message);
    else
        report("line %ld: %s", line, message);
}

void input_warn(struct input *input)
{
    for (const struct warning *warning; (warning = parser_take_warning(&input->parser));)
        input_report(input, warning->line, "warning: %s", warning->problem.text);
}

static void reject_at(const struct input *input, long line, const char *message)
{
    report_at(input, line, message);
    if (!input_is_terminal(input))
        exit(STATUS_ERROR);
}

/* Reads more bytes or deals with a bad line, and says whether to ask for the line again. */
static bool must_retry(struct input *input, enum line_status status, long line,
                       const struct problem *problem)
{
    input_warn(input);
    if (status == LINE_INCOMPLETE)
        refill(input);
    else if (status == LINE_BAD)
        reject_at(input, line, problem->text);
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
        report_at(input, input->parser.bad_line, problem->text);
    options_require_lists(&input->parser.options, input_rules(input));
}

bool input_record(struct input *input, unsigned expected, struct record *record)
{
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

void input_report(const struct input *input, long line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const struct problem problem = problem_format(format, arguments);
    va_end(arguments);
    report_at(input, line, problem.text);
}

void input_reject(const struct input *input, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const struct problem problem = problem_format(format, arguments);
    va_end(arguments);
    reject_at(input, input->lines.number, problem.text);
}
