#include "secrets.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "cli/report.h"

void secrets_open(struct secrets *secrets, const struct rules *rules,
                  const struct rule_options *options)
{
    input_open(&secrets->input, NULL, rules, options);
    secrets->input.prompt = "secret: ";
    secrets->ended = secrets->failed = false;
    secrets->bad_line = 0;
}

static bool take_bytes(struct secrets *secrets)
{
    if (!can_read(secrets->input.fd))
        return false;
    size_t size;
    char *room = lines_room(&secrets->input.lines, &size);
    const ssize_t length = read(secrets->input.fd, room, size);
    if (length >= 0) {
        lines_fed(&secrets->input.lines, (size_t)length);
    } else if (errno != EINTR && errno != EAGAIN) {
        refuse(&secrets->problem, "cannot read the secrets: %s", strerror(errno));
        secrets->ended = secrets->failed = true;
    }
    return length >= 0;
}

static bool next_piped(struct secrets *secrets, struct record *record)
{
    struct input *input = &secrets->input;
    enum line_status status;
    do
        status = parser_next(&input->parser, &input->lines, RECORD_CODE, record, &secrets->problem);
    while (status == LINE_INCOMPLETE && take_bytes(secrets));
    if (status == LINE_BAD) {
        secrets->failed = true;
        secrets->bad_line = input->parser.bad_line;
    }
    secrets->ended |= status == LINE_BAD || status == LINE_END;
    return status == LINE_READY;
}

static bool next_typed(struct secrets *secrets, struct record *record)
{
    secrets->ended = !input_record(&secrets->input, RECORD_CODE, record);
    return !secrets->ended;
}

bool secrets_next(struct secrets *secrets, bool idle, struct code *secret)
{
    const bool typed = input_is_terminal(&secrets->input);
    if (secrets->ended || (typed && !idle))
        return false;
    struct record record;
    while (typed ? next_typed(secrets, &record) : next_piped(secrets, &record)) {
        if (record.kind == RECORD_CODE) {
            *secret = record.code;
            return true;
        }
    }
    return false;
}

void secrets_watch(const struct secrets *secrets, struct poll_set *watch)
{
    if (!secrets->ended && !input_is_terminal(&secrets->input))
        poll_set_add(watch, secrets->input.fd, POLLIN);
}

bool secrets_close(struct secrets *secrets)
{
    if (secrets->bad_line > 0)
        input_report(&secrets->input, secrets->bad_line, "%s", secrets->problem.text);
    else if (secrets->failed)
        report("%s", secrets->problem.text);
    input_close(&secrets->input);
    return !secrets->failed;
}
