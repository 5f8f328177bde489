#include "text/header.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

struct cursor {
    struct text rest;
    char *next_free; /* where the next value goes in the store; unescaping never makes it longer */
};

static bool at_word_end(struct text text)
{
    return text.length == 0 || text.bytes[0] == '#' || text_blank_length(text) > 0;
}

static struct text take_until(struct cursor *cursor, char stop)
{
    const struct text start = cursor->rest;
    while (!at_word_end(cursor->rest) && cursor->rest.bytes[0] != stop)
        cursor->rest = text_after(cursor->rest, text_character_length(cursor->rest));
    return (struct text){start.bytes, start.length - cursor->rest.length};
}

/* Reads one byte of a quoted value. Returns how much of the text that took, or 0. */
static size_t unescape(struct text text, char *byte)
{
    if (text.bytes[0] != '\\') {
        *byte = text.bytes[0];
        return 1;
    }
    if (text_starts_with(text, "\\\"") || text_starts_with(text, "\\\\")) {
        *byte = text.bytes[1];
        return 2;
    }
    if (text.length < 4 || text.bytes[1] != 'x' || !isxdigit((unsigned char)text.bytes[2]) ||
        !isxdigit((unsigned char)text.bytes[3]))
        return 0;
    *byte = (char)strtol((char[]){text.bytes[2], text.bytes[3], '\0'}, NULL, 16);
    return 4;
}

static bool take_quoted(struct cursor *cursor, struct problem *problem)
{
    const struct text whole = cursor->rest;
    struct text rest = text_after(whole, 1);
    while (rest.length > 0 && rest.bytes[0] != '"') {
        const size_t taken = unescape(rest, cursor->next_free++);
        if (taken == 0)
            return refuse(problem, "%s has a bad escape; use \\\", \\\\ or \\xHH",
                          escape(whole).text);
        rest = text_after(rest, taken);
    }
    if (rest.length == 0)
        return refuse(problem, "%s has no closing quote; add one", escape(whole).text);
    cursor->rest = text_after(rest, 1);
    return at_word_end(cursor->rest) ||
           refuse(problem, "%s goes on after its closing quote; write \\\" for a quote inside it",
                  escape(whole).text);
}

/* The value is left in the store, with a NUL after it. */
static bool take_setting(struct cursor *cursor, struct text *key, struct text *value,
                         struct problem *problem)
{
    const struct text whole = cursor->rest;
    *key = take_until(cursor, '=');
    if (key->length == 0 || at_word_end(cursor->rest))
        return refuse(
            problem, "%s in a game line is not KEY=VALUE; put a value with blanks in double quotes",
            quote(key->length > 0 ? *key : whole).text);
    cursor->rest = text_after(cursor->rest, 1);

    value->bytes = cursor->next_free;
    if (text_starts_with(cursor->rest, "\"")) {
        if (!take_quoted(cursor, problem))
            return false;
    } else {
        const struct text bare = take_until(cursor, '#');
        memcpy(cursor->next_free, bare.bytes, bare.length);
        cursor->next_free += bare.length;
    }
    value->length = (size_t)(cursor->next_free - value->bytes);
    *cursor->next_free++ = '\0';
    return strlen(value->bytes) == value->length ||
           refuse(problem, "%s holds a zero byte; remove it", quote(*value).text);
}

static bool apply_setting(struct text key, struct text value, struct header *header,
                          struct rule_options *line_rules, struct problem *problem)
{
    if (text_is(key, "colours"))
        key = text_of(rule_key(RULE_COLORS));
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (text_is(key, rule_key(rule)))
            return rule_options_set(line_rules, rule, value, problem);

    const char *text = value.length > 0 ? value.bytes : NULL;
    if (text_is(key, "maker")) {
        header->maker = text;
    } else if (text_is(key, "breaker")) {
        header->breaker = text;
    } else if (text_is(key, "forfeit")) {
        header->forfeit = text;
    } else if (text_is(key, "hints")) {
        uint64_t hints;
        if (!text_to_number(value, 0, INT_MAX, &hints))
            return refuse(problem, "hints must be a number, not %s", quote(value).text);
        header->hints = (int)hints;
    }
    return true;
}

bool header_read(struct text keys, const struct rule_options *options, struct header *header,
                 struct header_store *store, struct problem *problem)
{
    struct cursor cursor = {text_skip_blanks(keys), store->bytes};
    struct rule_options line_rules = {0};
    *header = (struct header){.rules = header->rules};
    while (!at_word_end(cursor.rest)) {
        struct text key, value = {0};
        if (!take_setting(&cursor, &key, &value, problem) ||
            !apply_setting(key, value, header, &line_rules, problem))
            return false;
        cursor.rest = text_skip_blanks(cursor.rest);
    }
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (line_rules.given[rule])
            return rule_options_to_rules(&line_rules, &header->rules, problem) &&
                   rule_options_impose(options, &header->rules, problem);
    return true;
}

static const char *copy_text(char **next_free, const char *text)
{
    if (!text)
        return NULL;
    const char *kept = *next_free;
    *next_free = stpcpy(*next_free, text) + 1;
    return kept;
}

void header_copy(struct header *copy, struct header_store *store, const struct header *header)
{
    char *next_free = store->bytes;
    *copy = *header;
    copy->maker = copy_text(&next_free, header->maker);
    copy->breaker = copy_text(&next_free, header->breaker);
    copy->forfeit = copy_text(&next_free, header->forfeit);
}
