#include "secrets.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "cli/options.h"
#include "cli/report.h"
#include "sys/read.h"

void secrets_open(struct secrets *secrets, const struct rules *rules,
                  const struct rule_options *options, struct spool *spool)
{
    secrets->spool = spool;
    input_open(&secrets->input, NULL, rules, options);
    secrets->input.prompt = "secret: ";
    secrets->ended = secrets->failed = false;
}

/* Unlike input_warn(), this does not wait for a slow stderr. */
static void spool_warnings(struct secrets *secrets)
{
    for (const struct warning *warning; (warning = parser_take_warning(&secrets->input.parser));) {
        char line[2 * sizeof warning->problem];
        snprintf(line, sizeof line, "%s: line %ld: warning: %s\n", tool.name, warning->line,
                 warning->problem.text);
        spool_add(secrets->spool, STDERR_FILENO, text_of(line));
    }
}

static bool next_record(struct secrets *secrets, struct record *record)
{
    struct input *input = &secrets->input;
    if (input_is_terminal(input)) {
        spool_flush(secrets->spool); /* the last game comes before the prompt */
        secrets->ended = !input_record(input, EXPECT_SECRETS, record);
        return !secrets->ended;
    }
    const enum line_status status = read_record(input->fd, &input->lines, &input->parser,
                                                EXPECT_SECRETS, record, &secrets->problem);
    spool_warnings(secrets);
    if (status == LINE_UNREADABLE)
        refuse(&secrets->problem, "cannot read the secrets: %s", strerror(errno));
    else if (status == LINE_BAD)
        refuse(&secrets->problem, "line %ld: %s", input->parser.bad_line, secrets->problem.text);
    secrets->failed = status == LINE_UNREADABLE || status == LINE_BAD;
    secrets->ended = secrets->failed || status == LINE_END;
    return status == LINE_READY;
}

bool secrets_next(struct secrets *secrets, bool idle, struct code *secret)
{
    if (secrets->ended || (input_is_terminal(&secrets->input) && !idle))
        return false;
    struct record record;
    while (next_record(secrets, &record)) {
        if (record.kind == RECORD_CODE) {
            *secret = record.code;
            return true;
        }
    }
    return false;
}

void secrets_watch(const struct secrets *secrets, struct poll_set *set)
{
    if (!secrets->ended && !input_is_terminal(&secrets->input))
        poll_set_add(set, secrets->input.fd, POLLIN);
}
