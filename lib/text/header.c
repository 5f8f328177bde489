#include "text/header.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>

#include "base/minmax.h"
#include "text/write.h"

/* In the order of a header's texts, which is also that in which they are written. */
static const char *const text_keys[HEADER_TEXTS] = {"maker", "breaker", "forfeit", "seconds",
                                                    "date",  "daily",   "puzzle",  "skill"};

void header_copy_texts(struct header *copy, struct header_store *store, const struct header *header)
{
    char *next_free = store->bytes;
    for (size_t i = 0; i < HEADER_TEXTS; i++) {
        copy->texts[i] = header->texts[i] ? next_free : NULL;
        if (header->texts[i])
            next_free = stpcpy(next_free, header->texts[i]) + 1;
    }
}

void header_copy(struct header *copy, struct header_store *store, const struct header *header)
{
    *copy = *header;
    header_copy_texts(copy, store, header);
}

static bool needs_quotes(const char *string)
{
    const struct text value = text_of(string);
    /* Two delimiters at the end would pass for a spreadsheet's empty cells. */
    return strpbrk(string, "#\"'\\") || !text_is_printable(value) ||
           text_first_word(value).length < value.length ||
           (value.length >= 2 && strspn(string + value.length - 2, ",;") == 2);
}

static void write_quoted(FILE *out, struct text value)
{
    putc('"', out);
    for (; value.length > 0; text_take_char(&value)) {
        if (value.bytes[0] == '"' || value.bytes[0] == '\\')
            putc('\\', out);
        fputs(escape(text_first(value, text_first_char(value).length)).text, out);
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
    if (needs_quotes(value) || (key == rule_key(RULE_SYMBOLS) && strchr(value, ';')))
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
        [RULE_SCORING] = rules->scoring != 0,
        [RULE_HARD] = rules->hard,
        [RULE_CODES] = rules_have_list(rules),
        [RULE_GUESSES] = list_is_stated(&rules->guesses),
    };
    fputs("game", out);
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (applies[rule])
            write_setting(out, rule_key(rule), rule_text(rules, rule).text);
    for (size_t i = 0; i < HEADER_TEXTS; i++) {
        if (i == PLAYER_TEXTS && header->hints > 0)
            fprintf(out, " hints=%d", header->hints);
        write_setting(out, text_keys[i], header->texts[i]);
    }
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

/* One KEY=VALUE of a line that is being read. */
struct setting {
    struct text key;
    enum rule rule; /* RULE_COUNT if the key is not a rule's */
    size_t text;    /* HEADER_TEXTS if it is not a text's */
    char *value;    /* in the store, where it fits since unescaping never makes it longer */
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

static struct text skip_gap(struct text text)
{
    for (text = text_skip_blanks(text); text.length > 0 && is_delimiter(text.bytes[0]);)
        text = text_skip_blanks(text_after(text, 1));
    return text;
}

static bool take_quoted(struct text *rest, char *value, struct problem *problem)
{
    const struct text whole = *rest;
    const char *at = whole.bytes + 1, *end = whole.bytes + whole.length;
    for (; at < end && *at != '"'; at++, value++) {
        if (*at != '\\') {
            *value = *at;
        } else if (end - at > 1 && (at[1] == '"' || at[1] == '\\')) {
            *value = *++at;
        } else if (end - at > 3 && at[1] == 'x' && isxdigit((unsigned char)at[2]) &&
                   isxdigit((unsigned char)at[3])) {
            *value = (char)strtol((char[]){at[2], at[3], '\0'}, NULL, 16);
            at += 3;
        } else {
            return refuse(problem, "%s has a bad escape; use \\\", \\\\ or \\xHH",
                          escape(whole).text);
        }
        if (*value == '\0')
            return refuse(problem, "%s holds a zero byte; remove it", escape(whole).text);
    }
    *value = '\0';
    if (at == end)
        return refuse(problem, "%s has no closing quote; add one", escape(whole).text);
    *rest = (struct text){at + 1, (size_t)(end - at - 1)};
    return at_word_end(*rest) || is_delimiter(rest->bytes[0]) ||
           refuse(problem, "%s goes on after its closing quote; write \\\" for a quote inside it",
                  escape(whole).text);
}

/* Leaves behind the cells that a spreadsheet has joined to the value. A name may hold commas and
 * equals signs of its own, so it loses only two or more empty cells at the end of the line. */
static bool take_bare(struct text *rest, const struct setting *setting, struct problem *problem)
{
    const struct text word = text_first_word(*rest);
    const bool names_player = setting->text < PLAYER_TEXTS;
    const bool has_no_keys = setting->rule < RULE_COUNT || text_is(setting->key, "hints rules");
    size_t length = word.length;
    for (size_t at = 0, edge = SIZE_MAX; has_no_keys && at < length; at++) {
        if (is_delimiter(word.bytes[at]))
            edge = at;
        else if (word.bytes[at] == '=' && edge < at)
            length = edge;
    }
    while (length > 0 && is_delimiter(word.bytes[length - 1]))
        length--;
    if (names_player && (word.length < length + 2 || word.length < rest->length))
        length = word.length;
    *stpncpy(setting->value, word.bytes, length) = '\0';
    *rest = text_skip_blanks(text_after(*rest, length));
    /* In Player #1, the comment was hardly meant as one. */
    return !(names_player && rest->length > 1 && rest->bytes[0] == '#' &&
             ascii_is_digit(rest->bytes[1])) ||
           refuse(problem, "%s may be a comment or part of the name; put the name in double quotes",
                  quote(*rest).text);
}

static bool take_setting(struct text *rest, struct setting *setting, struct problem *problem)
{
    const struct text whole = *rest;
    while (!at_word_end(*rest) && rest->bytes[0] != '=')
        text_take_char(rest);
    const struct text key = setting->key = text_first(whole, whole.length - rest->length);
    if (key.length == 0 || at_word_end(*rest))
        return refuse(
            problem, "%s in a game line is not KEY=VALUE; put a value with blanks in double quotes",
            quote(key.length > 0 ? key : whole).text);
    setting->rule = rule_named(key);
    for (setting->text = 0;
         setting->text < HEADER_TEXTS && !text_is(key, text_keys[setting->text]);)
        setting->text++;
    *rest = text_after(*rest, 1);
    return text_starts_with(*rest, "\"") ? take_quoted(rest, setting->value, problem)
                                         : take_bare(rest, setting, problem);
}

/* Whether one letter added, dropped or changed, or two swapped, would make the key this word. With
 * another first letter, such as nodes for codes, it is another word. */
static bool is_slip_for(struct text key, const char *word)
{
    size_t start = 0, end = key.length, word_end = strlen(word);
    while (start < end && ascii_lower(key.bytes[start]) == word[start])
        start++;
    for (; min(end, word_end) > start && ascii_lower(key.bytes[end - 1]) == word[word_end - 1];
         end--)
        word_end--;
    if (end == start + 2 && word_end == end)
        return text_is((struct text){key.bytes + start, 2},
                       (char[]){word[start + 1], word[start], '\0'});
    return max(end, word_end) == start + 1 && (start > 0 || end != word_end);
}

/* Refuses an unknown key if it was surely meant for a rule. */
static bool check_unknown(const struct setting *setting, struct problem *problem)
{
    static const char *const wrong_keys[RULE_COUNT] = {[RULE_PEGS] = "length positions slots holes",
                                                       [RULE_TRIES] = "attempts rows try",
                                                       [RULE_UNIQUE] = "repeats duplicates",
                                                       [RULE_HARD] = "hardmode",
                                                       [RULE_CODES] = "code"};
    const struct text key = setting->key;
    for (enum rule rule = 0; rule < RULE_COUNT; rule++) {
        /* Ordinary words, such as cores and shard, are one slip from these. */
        const bool checked = rule >= RULE_CODES ? !!strchr(setting->value, ':') : rule != RULE_HARD;
        if ((wrong_keys[rule] && text_is(key, wrong_keys[rule])) ||
            (checked && is_slip_for(key, rule_key(rule))) ||
            (rule == RULE_COLORS && is_slip_for(key, "colours")))
            return refuse(problem,
                          "%s is not a key of the game line; the key for that rule is %s%s",
                          quote(key).text, rule_key(rule),
                          rule == RULE_UNIQUE ? ", and unique=1 forbids repeats" : "");
    }
    return true;
}

/* Other programs use the key `rules` too, so only a slip for one of our names is refused. */
static bool check_unnamed(struct text name, struct problem *problem)
{
    for (const struct named_rules *one = named_rules_table;
         one < named_rules_table + NAMED_RULES_COUNT; one++)
        if (is_slip_for(name, one->name) || (one->alias && is_slip_for(name, one->alias)))
            return refuse(problem, "no rules are named %s; write rules=%s", quote(name).text,
                          one->name);
    return true;
}

static bool apply_setting(const struct setting *setting, struct header *header,
                          struct rule_options *line_rules, struct problem *problem)
{
    const struct text value = text_of(setting->value);
    uint64_t hints;
    if (setting->rule < RULE_COUNT)
        return rule_options_set(line_rules, setting->rule, value, problem);
    if (setting->text < HEADER_TEXTS)
        header->texts[setting->text] = value.length > 0 ? value.bytes : NULL;
    else if (text_is(setting->key, "rules"))
        return (line_rules->named = named_rules_find(value.bytes, problem)) ||
               check_unnamed(value, problem);
    else if (!text_is(setting->key, "hints"))
        return check_unknown(setting, problem);
    else if (text_to_number(value, 0, INT_MAX, &hints))
        header->hints = (int)hints;
    else
        return refuse(problem, "hints must be a number, not %s", quote(value).text);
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
    struct setting setting = {.value = store->bytes};
    struct rule_options line_rules = {0};
    *header = (struct header){.rules = header->rules};
    for (keys = skip_gap(keys); !at_word_end(keys); keys = skip_gap(keys)) {
        if (!take_setting(&keys, &setting, problem) ||
            !apply_setting(&setting, header, &line_rules, problem))
            return false;
        setting.value += strlen(setting.value) + 1;
    }
    rule_options_add_named(&line_rules, &line_rules);
    header->gives_rules = memchr(line_rules.given, true, RULE_COUNT);
    return !header->gives_rules || replace_rules(&line_rules, options, &header->rules, problem);
}
