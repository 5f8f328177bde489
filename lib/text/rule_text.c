/* One rule as text: its key, its variable, and its value, written and read. */
#include "text/rule_options.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "text/notation.h"

static const struct {
    const char *key;
    const char *variable;
    int least, most;
} rule_table[RULE_COUNT] = {
    [RULE_PEGS] = {"pegs", "MM_PEGS", 1, MAX_PEGS},
    [RULE_COLORS] = {"colors", "MM_COLORS", MIN_COLORS, MAX_BOARD_COLORS},
    [RULE_TRIES] = {"tries", "MM_TRIES", 1, MAX_TRIES},
    [RULE_UNIQUE] = {"unique", "MM_UNIQUE", 0, 1},
    [RULE_SYMBOLS] = {"symbols", "MM_SYMBOLS", 0, 0},
    [RULE_SCORING] = {"scoring", "MM_SCORING", 0, 0},
    [RULE_HARD] = {"hard", "MM_HARD", 0, 1},
    [RULE_CODES] = {"codes", "MM_CODES", 0, 0},
    [RULE_GUESSES] = {"guesses", "MM_GUESSES", 0, 0},
};

const char *rule_key(enum rule rule)
{
    return rule_table[rule].key;
}

const char *rule_variable(enum rule rule)
{
    return rule_table[rule].variable;
}

enum rule rule_named(struct text key)
{
    enum rule rule = 0;
    while (rule < RULE_COUNT && !text_is(key, rule_table[rule].key))
        rule++;
    return text_is(key, "colours") ? RULE_COLORS : rule;
}

struct rule_text rule_text(const struct rules *rules, enum rule rule)
{
    const int numbers[RULE_COUNT] = {rules->pegs, rules->colors, rules->tries,
                                     rules->unique, [RULE_HARD] = rules->hard};
    const struct code_list *list = rule == RULE_CODES ? &rules->secrets : &rules->guesses;
    struct rule_text text;
    text.text[0] = '\0';
    if (rule >= RULE_CODES) {
        if (list_is_stated(list))
            snprintf(text.text, sizeof text.text, "%" PRIu32 ":%016" PRIx64, list->count,
                     list->checksum);
    } else if (rule == RULE_SCORING) {
        stpcpy(text.text, scoring_of(rules)->name);
    } else if (rule != RULE_SYMBOLS) {
        snprintf(text.text, sizeof text.text, "%d", numbers[rule]);
    } else {
        char *end = text.text;
        for (int color = 0; rules->symbols[color]; color++)
            end = stpcpy(stpcpy(end, color > 0 && rules->named ? "," : ""), rules->names[color]);
    }
    return text;
}

static bool set_names(struct rules *rules, struct text value, struct problem *problem)
{
    rules->named = true;
    rules->one_byte = false;
    for (const char *at = value.bytes; at <= value.bytes + value.length;
         at += strcspn(at, ",") + 1) {
        const struct text name = text_trim((struct text){at, strcspn(at, ",")});
        if (rules->colors == MAX_BOARD_COLORS)
            return refuse(problem, "symbols may name at most %d colours", MAX_BOARD_COLORS);
        if (name.length == 0 || name.length > MAX_COLOR_NAME ||
            text_leading(name, ascii_is_letter).length < name.length)
            return refuse(
                problem,
                "symbols with commas must be names of 1 to %d ASCII letters, and %s is not",
                MAX_COLOR_NAME, quote(name).text);
        if (text_is(name, "game secret undo"))
            return refuse(problem, "symbols cannot name a colour %s, as that is a keyword",
                          quote(name).text);
        if (color_from_text(rules, name) >= 0)
            return refuse(problem, "symbols must differ in more than case, but name %s twice",
                          quote(name).text);
        *stpncpy(rules->names[rules->colors++], name.bytes, name.length) = '\0';
    }
    memcpy(rules->symbols, rules_of_size(1, rules->colors).symbols, sizeof rules->symbols);
    return true;
}

static bool set_characters(struct rules *rules, struct text value, struct problem *problem)
{
    if (symbols_flaw(value))
        return refuse(problem, "symbols %s %s", quote(value).text, symbols_flaw(value));
    if (text_width(value) < MIN_COLORS || text_width(value) > MAX_COLORS)
        return refuse(problem,
                      "symbols must be %d to %d characters, or names joined by commas, not %s",
                      MIN_COLORS, MAX_COLORS, quote(value).text);
    wchar_t symbols[MAX_COLORS + 1] = {0}, *end = symbols;
    for (struct text rest = value; rest.length > 0;) {
        const wchar_t point = text_take_char(&rest).point, lower = unicode_lower(point);
        if (wcschr(symbols, lower) || wcschr(symbols, unicode_upper(point)))
            return refuse(problem, "symbols must differ in more than case, but %s has %s twice",
                          quote(value).text, unicode_encode(point).text);
        *end++ = point == unicode_upper(point) ? point : lower;
    }
    rules_set_symbols(rules, symbols);
    return true;
}

static bool set_number(struct rules *rules, enum rule rule, struct text value,
                       struct problem *problem)
{
    uint64_t number;
    /* More colours than that need their symbols, which choose_board() checks. */
    const int most = rule == RULE_COLORS ? MAX_COLORS : rule_table[rule].most;
    if (!text_to_number(value, (uint64_t)rule_table[rule].least, (uint64_t)most, &number))
        return refuse(problem, "%s must be a number from %d to %d, not %s", rule_table[rule].key,
                      rule_table[rule].least, rule_table[rule].most, quote(value).text);
    if (rule == RULE_PEGS)
        rules->pegs = (int)number;
    else if (rule == RULE_COLORS)
        rules->colors = (int)number;
    else if (rule == RULE_TRIES)
        rules->tries = (int)number;
    else if (rule == RULE_HARD)
        rules->hard = number == 1;
    else
        rules->unique = number == 1;
    return true;
}

static bool set_scoring(struct rules *rules, struct text value, struct problem *problem)
{
    struct string names = {""};
    for (rules->scoring = 0; rules->scoring < SCORING_COUNT; rules->scoring++) {
        if (text_is(value, scoring_of(rules)->name))
            return true;
        string_append(&names, "%s%s",
                      rules->scoring == 0                   ? ""
                      : rules->scoring == SCORING_COUNT - 1 ? " or "
                                                            : ", ",
                      scoring_of(rules)->name);
    }
    return refuse(problem, "scoring must be %s, not %s", names.text, quote(value).text);
}

static bool set_list(struct code_list *list, enum rule rule, struct text value,
                     struct problem *problem)
{
    enum { CHECKSUM_DIGITS = 16 };

    const struct text digits = text_leading(value, ascii_is_digit);
    const struct text rest = text_after(value, digits.length);
    uint64_t count = 0;
    const bool valid = text_to_number(digits, 1, MAX_LIST_CODES, &count) &&
                       text_starts_with(rest, ":") && rest.length > 1 &&
                       rest.length <= 1 + CHECKSUM_DIGITS &&
                       strspn(rest.bytes + 1, "0123456789abcdefABCDEF") == rest.length - 1;
    *list = (struct code_list){.count = (uint32_t)count,
                               .checksum = valid ? strtoull(rest.bytes + 1, NULL, 16) : 0};
    return valid || value.length == 0 ||
           refuse(problem,
                  "%s must be COUNT:CHECKSUM, as mm-secret -H writes it, not %s; give a file with "
                  "--%s",
                  rule_key(rule), quote(value).text, rule_key(rule));
}

bool rule_options_set(struct rule_options *options, enum rule rule, struct text value,
                      struct problem *problem)
{
    struct rules *values = &options->values;
    options->given[rule] = true;
    if (rule >= RULE_CODES)
        return set_list(rule == RULE_CODES ? &values->secrets : &values->guesses, rule, value,
                        problem);
    if (rule == RULE_SCORING)
        return set_scoring(values, value, problem);
    if (rule != RULE_SYMBOLS)
        return set_number(values, rule, value, problem);

    const int colors = values->colors; /* as another option gave them */
    values->colors = 0;
    const bool set =
        (strchr(value.bytes, ',') ? set_names : set_characters)(values, value, problem);
    values->colors = colors;
    return set;
}
