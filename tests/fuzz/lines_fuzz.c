/* Lines and transcripts, as each kind of reader expects them. */
#include "base/array.h"
#include "fuzz.h"
#include "text/parser.h"
#include "text/write.h"

/* Small letters can spell a keyword, and a secret of six can look like marks. */
static bool may_pass_for_keyword(const struct rules *rules, const struct record *record,
                                 const char *line)
{
    if (record->kind == RECORD_SECRET)
        return rules_need_listing(rules) && rules->pegs == strlen("secret");
    return record->kind == RECORD_TURN && !rules->named && !rules_need_listing(rules) &&
           line[0] >= 'a';
}

/* What was read, once written, reads back the same. */
static void check_record(const struct parser *parser, const struct record *record)
{
    static struct parser again;
    const struct rules *rules = &parser->header.rules;
    char line[5 * MAX_LINE];
    FILE *out = fmemopen(line, sizeof line, "w");
    if (record->kind == RECORD_GAME)
        header_write(out, &parser->header);
    else if (record->kind == RECORD_TURN)
        write_turn(out, rules, record->turn);
    else if (record->kind == RECORD_SECRET)
        write_secret(out, rules, record->code);
    const struct text written = {line, (size_t)ftell(out) - 1};
    const bool wrote = ftell(out) > 0;
    fclose(out);
    if (!wrote || written.length > MAX_LINE || may_pass_for_keyword(rules, record, line))
        return;

    struct record copy;
    struct problem problem;
    parser_start(&again, rules, NULL);
    require(text_is_printable(written), "a written line is plain text");
    require(parser_read(&again, written, 1, EXPECT_TRANSCRIPT, &copy, &problem) &&
                copy.kind == record->kind && rules_equal(&again.header.rules, rules),
            "a written line is read as the same kind");
    require(copy.kind != RECORD_TURN || memcmp(&copy.turn, &record->turn, sizeof copy.turn) == 0,
            "a written turn is read as the same turn");
}

static void read_as(struct text source, unsigned expected)
{
    static struct parser parser;
    static struct lines lines;
    const struct rules classic = rules_of_size(DEFAULT_PEGS, DEFAULT_COLORS);
    parser_start(&parser, &classic, NULL);
    lines_start(&lines);
    for (enum line_status status = LINE_INCOMPLETE; status != LINE_END;) {
        struct record record;
        struct problem problem;
        status = parser_next(&parser, &lines, expected, &record, &problem);
        if (status == LINE_INCOMPLETE)
            lines_feed(&lines, &source);
        else if (status == LINE_BAD)
            check_problem(&problem);
        else if (status == LINE_READY)
            check_record(&parser, &record);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const unsigned readers[] = {RECORD_CODE,
                                       EXPECT_SECRETS,
                                       RECORD_PAIR,
                                       EXPECT_TRANSCRIPT,
                                       EXPECT_TRANSCRIPT | RECORD_CODE,
                                       RECORD_SCORE | RECORD_TURN | RECORD_UNDO | RECORD_SECRET};
    for (size_t i = 0; i < LENGTH(readers); i++)
        read_as((struct text){(const char *)data, size}, readers[i]);
    return 0;
}
