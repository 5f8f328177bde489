#include "text/header.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>

#include "base/array.h"
#include "text/write.h"

/* The keys that have texts, in the order in which they are written. */
static const struct text_key {
    const char *key;
    size_t offset;     /* in struct header */
    bool names_player; /* it holds until the next game line with keys; the others, for one game */
} text_keys[] = {
    {"maker", offsetof(struct header, maker), true},
    {"breaker", offsetof(struct header, breaker), true},
    {"forfeit", offsetof(struct header, forfeit), false},
    {"seconds", offsetof(struct header, seconds), false},
    {"date", offsetof(struct header, date), false},
    {"daily", offsetof(struct header, daily), false},
    {"puzzle", offsetof(struct header, puzzle), false},
    {"skill", offsetof(struct header, skill), false},
};

static const char *header_text(const struct header *header, const struct text_key *key)
{
    return *(const char *const *)((const char *)header + key->offset);
}

static void header_set_text(struct header *header, const struct text_key *key, const char *text)
{
    *(const char **)((char *)header + key->offset) = text;
}

void header_share_keys(struct header *header, const struct header *from)
{
    const size_t start = offsetof(struct header, maker);
    memcpy((char *)header + start, (const char *)from + start, sizeof *header - start);
}

void header_next_game(struct header *header)
{
    header->hints = 0;
    for (size_t i = 0; i < LENGTH(text_keys); i++)
        if (!text_keys[i].names_player)
            header_set_text(header, &text_keys[i], NULL);
}

void header_copy(struct header *copy, struct header_store *store, const struct header *header)
{
    char *next_free = store->bytes;
    *copy = *header;
    for (size_t i = 0; i < LENGTH(text_keys); i++) {
        const char *text = header_text(header, &text_keys[i]);
        if (text) {
            header_set_text(copy, &text_keys[i], next_free);
            next_free = stpcpy(next_free, text) + 1;
        }
    }
}

static bool needs_quotes(struct text value)
{
    if (value.length >= 2 && strspn(value.bytes + value.length - 2, ",;") == 2)
        return true; /* it would pass for a spreadsheet's empty cells */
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
    /* A semicolon among the symbols would pass for the edge of a cell. */
    if (needs_quotes(text_of(value)) || (key == rule_key(RULE_SYMBOLS) && strchr(value, ';')))
        write_quoted(out, text_of(value));
    else
        fputs(value, out);
}

static void write_texts(FILE *out, const struct header *header, bool players)
{
    for (size_t i = 0; i < LENGTH(text_keys); i++)
        if (text_keys[i].names_player == players)
            write_setting(out, text_keys[i].key, header_text(header, &text_keys[i]));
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
        [RULE_SCORING] = rules->scoring != 0,
        [RULE_HARD] = rules->hard,
        [RULE_CODES] = rules_have_list(rules),
        [RULE_GUESSES] = list_is_stated(&rules->guesses),
    };
    fputs("game", out);
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (applies[rule])
            write_setting(out, rule_key(rule), rule_text(rules, rule).text);
    write_texts(out, header, true);
    if (header->hints > 0)
        fprintf(out, " hints=%d", header->hints);
    write_texts(out, header, false);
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

void write_game(FILE *out, const struct header *header, const struct game *game,
                const struct code *secret)
{
    header_write(out, header);
    for (size_t i = 0; i < game->count; i++)
        write_turn(out, &game->rules, game->turns[i]);
    if (secret && !game_won(game))
        write_secret(out, &game->rules, *secret);
}

struct cursor {
    struct text rest;
    char *next_free; /* where the next value goes in the store; unescaping never makes it longer */
};

static bool at_word_end(struct text text)
{
    return text.length == 0 || text.bytes[0] == '#' || text_blank_length(text) > 0;
}

/* What a spreadsheet puts between cells. */
static bool is_delimiter(char byte)
{
    return byte == ',' || byte == ';';
}

static bool is_key_byte(char byte)
{
    return byte != '=' && !is_delimiter(byte);
}

static struct text skip_gap(struct text text)
{
    for (text = text_skip_blanks(text); text.length > 0 && is_delimiter(text.bytes[0]);)
        text = text_skip_blanks(text_after(text, 1));
    return text;
}

static enum rule find_rule(struct text key)
{
    enum rule rule = 0;
    while (rule < RULE_COUNT && !text_is(key, rule_key(rule)))
        rule++;
    return text_is(key, "colours") ? RULE_COLORS : rule;
}

static const struct text_key *find_text_key(struct text key)
{
    for (size_t i = 0; i < LENGTH(text_keys); i++)
        if (text_is(key, text_keys[i].key))
            return &text_keys[i];
    return NULL;
}

static struct text take_key(struct cursor *cursor)
{
    const struct text start = cursor->rest;
    while (!at_word_end(cursor->rest) && cursor->rest.bytes[0] != '=')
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
    return at_word_end(cursor->rest) || is_delimiter(cursor->rest.bytes[0]) ||
           refuse(problem, "%s goes on after its closing quote; write \\\" for a quote inside it",
                  escape(whole).text);
}

/* Leaves behind the cells that a spreadsheet has joined to the value. A name may hold commas and
 * equals signs of its own, so it loses only two or more empty cells at the end of the line. */
static struct text take_bare(struct cursor *cursor, struct text key)
{
    const struct text start = cursor->rest;
    const struct text word = text_first_word(start);
    const struct text_key *text_key = find_text_key(key);
    const bool is_rule = find_rule(key) < RULE_COUNT || text_is(key, "hints");

    size_t length = word.length;
    for (size_t at = word.length; is_rule && at-- > 0;) {
        const struct text cell = text_after(word, at + 1);
        if (is_delimiter(word.bytes[at]) &&
            text_starts_with(text_after(cell, text_leading(cell, is_key_byte).length), "="))
            length = at;
    }
    while (length > 0 && is_delimiter(word.bytes[length - 1]))
        length--;
    const bool empty_cells = word.length >= length + 2 && word.length == start.length;
    if (text_key && text_key->names_player && !empty_cells)
        length = word.length;
    cursor->rest = text_after(start, length);
    return (struct text){word.bytes, length};
}

/* The value is left in the store, with a NUL after it. */
static bool take_setting(struct cursor *cursor, struct text *key, struct text *value,
                         struct problem *problem)
{
    const struct text whole = cursor->rest;
    *key = take_key(cursor);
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
        const struct text bare = take_bare(cursor, *key);
        memcpy(cursor->next_free, bare.bytes, bare.length);
        cursor->next_free += bare.length;
    }
    value->length = (size_t)(cursor->next_free - value->bytes);
    *cursor->next_free++ = '\0';
    return strlen(value->bytes) == value->length ||
           refuse(problem, "%s holds a zero byte; remove it", quote(*value).text);
}

/* Whether one letter added, dropped or changed, or two swapped, would make the key this word. With
 * another first letter, such as nodes for codes, it is another word. */
static bool is_slip_for(struct text key, const char *word)
{
    const char *whole = word;
    while (key.length > 0 && *word && ascii_lower(key.bytes[0]) == *word) {
        key = text_after(key, 1);
        word++;
    }
    if (key.length == 0 || !*word)
        return key.length + strlen(word) == 1;
    const struct text rest = text_after(key, 1);
    const bool swapped = rest.length > 0 && word[1] && ascii_lower(key.bytes[0]) == word[1] &&
                         ascii_lower(rest.bytes[0]) == word[0] &&
                         text_is(text_after(rest, 1), word + 2);
    return swapped || text_is(rest, word) || text_is(key, word + 1) ||
           (word > whole && text_is(rest, word + 1));
}

/* The rule that an unknown key was surely meant for, or RULE_COUNT. */
static enum rule rule_meant(struct text key, struct text value)
{
    static const struct {
        const char *key;
        enum rule rule;
    } others[] = {
        {"length", RULE_PEGS},    {"positions", RULE_PEGS}, {"slots", RULE_PEGS},
        {"holes", RULE_PEGS},     {"repeats", RULE_UNIQUE}, {"duplicates", RULE_UNIQUE},
        {"attempts", RULE_TRIES}, {"rows", RULE_TRIES},     {"try", RULE_TRIES},
        {"code", RULE_CODES},     {"hardmode", RULE_HARD},
    };
    for (size_t i = 0; i < LENGTH(others); i++)
        if (text_is(key, others[i].key))
            return others[i].rule;
    for (enum rule rule = 0; rule < RULE_COUNT; rule++) {
        /* Ordinary words, such as cores and shard, are one slip from these. */
        const bool checked =
            rule >= RULE_CODES ? memchr(value.bytes, ':', value.length) != NULL : rule != RULE_HARD;
        if (checked && is_slip_for(key, rule_key(rule)))
            return rule;
    }
    return is_slip_for(key, "colours") ? RULE_COLORS : RULE_COUNT;
}

static bool read_setting(struct cursor *cursor, struct header *header,
                         struct rule_options *line_rules, struct problem *problem)
{
    struct text key, value = {0};
    if (!take_setting(cursor, &key, &value, problem))
        return false;
    enum rule rule = find_rule(key);
    if (rule < RULE_COUNT)
        return rule_options_set(line_rules, rule, value, problem);

    const struct text_key *text_key = find_text_key(key);
    if (text_key) {
        header_set_text(header, text_key, value.length > 0 ? value.bytes : NULL);
        /* In Player #1, the comment was hardly meant as one. */
        const struct text rest = text_skip_blanks(cursor->rest);
        if (text_key->names_player && cursor->rest.bytes[-1] != '"' && rest.length > 1 &&
            rest.bytes[0] == '#' && ascii_is_digit(rest.bytes[1]))
            return refuse(problem,
                          "%s may be a comment or part of the name; put the name in double quotes",
                          quote(rest).text);
    } else if (text_is(key, "hints")) {
        uint64_t hints;
        if (!text_to_number(value, 0, INT_MAX, &hints))
            return refuse(problem, "hints must be a number, not %s", quote(value).text);
        header->hints = (int)hints;
    } else if ((rule = rule_meant(key, value)) < RULE_COUNT) {
        return refuse(problem, "%s is not a key of the game line; the key for that rule is %s%s",
                      quote(key).text, rule_key(rule),
                      rule == RULE_UNIQUE ? ", and unique=1 forbids repeats" : "");
    }
    return true;
}

static bool replace_rules(const struct rule_options *line_rules, const struct rule_options *options,
                          struct rules *rules, struct problem *problem)
{
    const struct rules before = *rules;
    if (!rule_options_to_rules(line_rules, rules, problem))
        return false;
    /* A reader that was given no files keeps the lists that it started with. */
    if (before.secrets.codes && rules_same_board(&before, rules) &&
        rules_same_symbols(&before, rules)) {
        rules->secrets = before.secrets;
        rules->guesses = before.guesses;
    }
    return rule_options_impose(options, rules, problem);
}

bool header_read(struct text keys, const struct rule_options *options, struct header *header,
                 struct header_store *store, struct problem *problem)
{
    struct cursor cursor = {skip_gap(keys), store->bytes};
    struct rule_options line_rules = {0};
    *header = (struct header){.rules = header->rules};
    for (; !at_word_end(cursor.rest); cursor.rest = skip_gap(cursor.rest))
        if (!read_setting(&cursor, header, &line_rules, problem))
            return false;
    header->gives_rules = memchr(line_rules.given, true, RULE_COUNT);
    return !header->gives_rules || replace_rules(&line_rules, options, &header->rules, problem);
}
