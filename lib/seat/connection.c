#include "seat/connection.h"

#include <stdlib.h>
#include <unistd.h>

#include "sys/clock.h"
#include "sys/read.h"
#include "text/write.h"

struct partner *partner_new(const struct seat *seat, const struct rules *rules,
                            struct problem *problem)
{
    struct partner *partner = malloc(sizeof *partner);
    if (!partner) {
        refuse(problem, "out of memory");
        return NULL;
    }
    partner->timeout_ms = seat->timeout_ms;
    partner->deadline_ms = NO_DEADLINE;
    partner->stale_moves = 0;
    partner->parting_bytes = 0;
    partner->rules = *rules;
    parser_start(&partner->parser, rules, NULL);
    lines_start(&partner->lines);

    if (seat->kind == SEAT_DESCRIPTORS) {
        partner->child = (struct child){.from = seat->from, .to = seat->to, .errors = -1};
    } else if (!program_start(&partner->child, &seat->program, rules, problem)) {
        free(partner);
        return NULL;
    }
    return partner;
}

static void hang_up(struct partner *partner)
{
    child_end(&partner->child);
    pipe_close(&partner->child.to);
    pipe_close(&partner->child.from);
}

void partner_free(struct partner *partner)
{
    if (partner)
        hang_up(partner);
    free(partner);
}

/* A whole game is under 2 KB, so a pipe takes it even if nobody reads. */
static void tell(struct partner *partner, const char *keyword, struct formatted words)
{
    char line[sizeof "secret \n" + sizeof words.text];
    const int length = snprintf(line, sizeof line, "%s%s\n", keyword, words.text);
    if (partner->child.to >= 0)
        pipe_write(partner->child.to, line, (size_t)length);
}

/* A game line of the partner's may have chosen other symbols for the same board. */
static const struct rules *spoken_rules(const struct partner *partner)
{
    const struct rules *theirs = &partner->parser.header.rules;
    return rules_same_board(theirs, &partner->rules) ? theirs : &partner->rules;
}

void partner_tell_code(struct partner *partner, struct code code)
{
    tell(partner, "", format_code(spoken_rules(partner), code));
}

void partner_tell_turn(struct partner *partner, struct turn turn)
{
    tell(partner, "", format_turn(spoken_rules(partner), turn));
}

void partner_tell_secret(struct partner *partner, struct code secret)
{
    tell(partner, "secret ", format_code(spoken_rules(partner), secret));
}

void partner_tell_end(struct partner *partner)
{
    pipe_close(&partner->child.to);
}

void partner_allow(struct partner *partner, int64_t time_ms)
{
    partner->deadline_ms = time_ms > 0 ? clock_ms() + time_ms : NO_DEADLINE;
}

enum hearing partner_hear(struct partner *partner, unsigned expected, struct record *record,
                          struct problem *problem)
{
    const bool time_is_up = clock_ms() >= partner->deadline_ms;
    const uint64_t fed_before = partner->lines.bytes_fed;
    for (;;) {
        /* Read only once, so that a flood of game lines cannot hold the caller. */
        const int fd = partner->lines.bytes_fed == fed_before ? partner->child.from : -1;
        switch (read_record(fd, &partner->lines, &partner->parser, expected, record, problem)) {
        case LINE_INCOMPLETE:
            return time_is_up ? HEARD_TOO_LATE : HEARD_NOTHING_YET;
        case LINE_END:
        case LINE_UNREADABLE:
            return HEARD_END;
        case LINE_BAD:
            return HEARD_BAD_LINE;
        case LINE_READY:
            break;
        }
        if (record->kind == RECORD_GAME) {
            if (rules_same_board(&partner->parser.header.rules, &partner->rules))
                continue;
            refuse(problem, "%s is not the board in play", quote(record->line).text);
            return HEARD_BAD_LINE;
        }
        if (partner->stale_moves == 0 || record->kind == RECORD_SECRET)
            return HEARD_RECORD;
        partner->stale_moves--;
    }
}

bool partner_is_mid_line(const struct partner *partner)
{
    return partner->lines.end > partner->lines.start;
}

/* Its pipe stays open, so that a word of farewell does not kill it with SIGPIPE. */
static void drop_output(struct partner *partner)
{
    char bytes[MAX_LINE];
    const ssize_t length = read(partner->child.from, bytes, sizeof bytes);
    if (length > 0)
        partner->parting_bytes += (size_t)length;
    else
        pipe_close(&partner->child.from);
}

bool partner_has_left(struct partner *partner)
{
    if (!child_has_exited(&partner->child) && clock_ms() < partner->deadline_ms) {
        if (can_read(partner->child.from))
            drop_output(partner);
        if (partner->parting_bytes < MAX_LINE)
            return false;
    }
    hang_up(partner);
    return true;
}

void partner_watch_move(const struct partner *partner, struct poll_set *watch)
{
    poll_set_add(watch, partner->child.from, POLLIN);
    poll_set_deadline(watch, partner->deadline_ms);
}

void partner_watch_leaving(const struct partner *partner, struct poll_set *watch)
{
    if (partner->child.pid == 0)
        return;
    partner_watch_move(partner, watch);
    child_watch_exit(&partner->child, watch);
}
