#include "text/header.h"

#include <string.h>

/* Counts the bytes of a line, and writes them if it has a stream. */
struct pen {
    FILE *out;
    size_t length;
};

static void put_text(struct pen *pen, struct text text)
{
    pen->length += text.length;
    for (size_t i = 0; pen->out && i < text.length; i++)
        putc_unlocked(text.bytes[i], pen->out);
}

static void put(struct pen *pen, const char *string)
{
    put_text(pen, text_of(string));
}

static bool needs_quotes(struct text value)
{
    for (; value.length > 0; value = text_after(value, text_character_length(value)))
        if (text_printable_length(value) == 0 || text_blank_length(value) > 0 ||
            strchr("#\"'\\", value.bytes[0]))
            return true;
    return false;
}

static void put_quoted(struct pen *pen, struct text value)
{
    put(pen, "\"");
    for (; value.length > 0; value = text_after(value, text_character_length(value))) {
        if (value.bytes[0] == '"' || value.bytes[0] == '\\')
            put(pen, "\\");
        put(pen, escape((struct text){value.bytes, text_character_length(value)}).text);
    }
    put(pen, "\"");
}

static void put_setting(struct pen *pen, const char *key, const char *value)
{
    if (!value || !*value)
        return;
    put(pen, " ");
    put(pen, key);
    put(pen, "=");
    if (needs_quotes(text_of(value)))
        put_quoted(pen, text_of(value));
    else
        put(pen, value);
}

static void put_header(struct pen *pen, const struct header *header)
{
    const struct rules *rules = &header->rules;
    const bool applies[RULE_COUNT] = {
        [RULE_PEGS] = true,
        [RULE_COLORS] = true,
        [RULE_TRIES] = true,
        [RULE_UNIQUE] = rules->unique,
        [RULE_SYMBOLS] = !rules_have_default_symbols(rules),
    };
    put(pen, "game");
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (applies[rule])
            put_setting(pen, rule_key(rule), rule_text(rules, rule).text);
    put_setting(pen, "maker", header->maker);
    put_setting(pen, "breaker", header->breaker);
    if (header->hints > 0) {
        char hints[sizeof "-2147483648"];
        snprintf(hints, sizeof hints, "%d", header->hints);
        put_setting(pen, "hints", hints);
    }
    put_setting(pen, "forfeit", header->forfeit);
}

bool header_fits(const struct header *header)
{
    struct pen pen = {0};
    put_header(&pen, header);
    return pen.length <= MAX_LINE;
}

void header_write(FILE *out, const struct header *header)
{
    struct pen pen = {.out = out};
    put_header(&pen, header);
    put(&pen, "\n");
}
