#include "text/header.h"

#include <stdlib.h>
#include <string.h>

static bool needs_quotes(struct text value)
{
    for (; value.length > 0; value = text_after(value, text_character_length(value)))
        if (text_printable_length(value) == 0 || text_blank_length(value) > 0 ||
            strchr("#\"'\\", value.bytes[0]))
            return true;
    return false;
}

static void write_quoted(FILE *out, struct text value)
{
    putc('"', out);
    for (; value.length > 0; value = text_after(value, text_character_length(value))) {
        if (value.bytes[0] == '"' || value.bytes[0] == '\\')
            putc('\\', out);
        fputs(escape((struct text){value.bytes, text_character_length(value)}).text, out);
    }
    putc('"', out);
}

static void write_setting(FILE *out, const char *key, const char *value)
{
    if (!value || !*value)
        return;
    putc(' ', out);
    fputs(key, out);
    putc('=', out);
    if (needs_quotes(text_of(value)))
        write_quoted(out, text_of(value));
    else
        fputs(value, out);
}

void header_write(FILE *out, const struct header *header)
{
    const struct rules *rules = &header->rules;
    const bool applies[RULE_COUNT] = {
        [RULE_PEGS] = true,
        [RULE_COLORS] = true,
        [RULE_TRIES] = true,
        [RULE_UNIQUE] = rules->unique,
        [RULE_SYMBOLS] = !rules_have_default_symbols(rules),
    };
    fputs("game", out);
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (applies[rule])
            write_setting(out, rule_key(rule), rule_text(rules, rule).text);
    write_setting(out, "maker", header->maker);
    write_setting(out, "breaker", header->breaker);
    if (header->hints > 0)
        fprintf(out, " hints=%d", header->hints);
    write_setting(out, "forfeit", header->forfeit);
    putc('\n', out);
}

bool header_fits(const struct header *header)
{
    char *line = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&line, &length);
    if (!out)
        return false;
    header_write(out, header);
    const bool written = fclose(out) == 0;
    free(line);
    return written && length <= MAX_LINE + strlen("\n");
}
