#include "text/rule_options.h"

#include <inttypes.h>

#include "text/notation.h"

/* The count of a list that awaits its reading. No game line can give it. */
enum { UNCOUNTED = MAX_LIST_CODES + 1 };

bool rule_options_decide(const struct rule_options *options, enum rule rule)
{
    if (rule == RULE_COLORS || rule == RULE_SYMBOLS)
        return options->given[RULE_COLORS] || options->given[RULE_SYMBOLS];
    return options->given[rule];
}

void rule_options_add_named(struct rule_options *options, const struct rule_options *overriding)
{
    const struct named_rules *named = options->named;
    if (!named)
        return;
    const struct rules rules = named_rules_get(named);
    const struct list_file *file = overriding->codes;
    const bool sets[RULE_COUNT] = {
        [RULE_PEGS] = !named->words || (file && file->dictionary),
        [RULE_COLORS] = !named->words,
        [RULE_TRIES] = true,
        [RULE_UNIQUE] = named->unique,
        [RULE_SCORING] = named->scoring != 0,
    };
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (sets[rule] && !rule_options_decide(overriding, rule))
            rule_options_set(options, rule, text_of(rule_text(&rules, rule).text), IGNORED_PROBLEM);
    if (named->words && !overriding->given[RULE_CODES])
        options->values.secrets = *named->words;
}

static bool is_in_plain_words(char byte)
{
    return (byte >= 'a' && byte <= 'z') || byte == '\n';
}

/* The symbols that the lists bring: none if they are all digits, and a to z for English words. */
static bool survey_lists(const struct rule_options *options, struct list_shape *shape,
                         struct problem *problem)
{
    const struct rules *values = &options->values;
    if (!options->codes) {
        if (values->secrets.checksum == builtin_words.checksum ||
            values->secrets.checksum == builtin_unique_words.checksum)
            *shape = (struct list_shape){WORD_LETTERS, ALPHABET};
        return true;
    }
    const bool decided = rule_options_decide(options, RULE_SYMBOLS);
    shape->pegs = options->given[RULE_PEGS]    ? values->pegs
                  : options->codes->dictionary ? DEFAULT_PEGS
                                               : 0;
    if (decided && shape->pegs > 0)
        return true;
    if (!list_file_survey(options->codes, values, shape, problem))
        return false;
    /* A long list of guesses from a to z is common, and adds nothing to such secrets. */
    const struct text guesses = options->guesses && !decided ? options->guesses->text : text_of("");
    const bool plain = shape->symbols[0] &&
                       wcsspn(shape->symbols, ALPHABET) == wcslen(shape->symbols) &&
                       text_leading(guesses, is_in_plain_words).length == guesses.length;
    if (guesses.length > 0 && !plain && !list_file_survey(options->guesses, values, shape, problem))
        return false;
    const size_t count = wcslen(shape->symbols);
    if (wcsspn(shape->symbols, L"0123456789") == count)
        shape->symbols[0] = L'\0';
    else if (wcsspn(shape->symbols, ALPHABET) == count)
        wcscpy(shape->symbols, ALPHABET);
    else if (count < MIN_COLORS && !decided)
        return refuse(problem, "%s: its codes have only one symbol; give more with --symbols",
                      escape(text_of(options->codes->name)).text);
    return true;
}

/* Fills in the pegs, the colours and the tries. */
static bool choose_board(const struct rule_options *options, struct rules *rules,
                         struct problem *problem)
{
    const bool *given = options->given;
    const int colors = given[RULE_COLORS] ? rules->colors : DEFAULT_COLORS;
    if (colors > MAX_BOARD_COLORS && !given[RULE_SYMBOLS])
        return refuse(problem,
                      "colors must be a number from %d to %d, not %d; only a list can bring more",
                      MIN_COLORS, MAX_BOARD_COLORS, colors);
    struct list_shape shape = {0};
    if (!survey_lists(options, &shape, problem))
        return false;
    if (!given[RULE_SYMBOLS] && shape.symbols[0] && !given[RULE_COLORS])
        rules_set_symbols(rules, shape.symbols);
    else if (!given[RULE_SYMBOLS])
        rules_set_symbols(rules, rules_of_size(1, colors).symbols);
    rules->colors = (int)wcslen(rules->symbols);
    if (!given[RULE_PEGS])
        rules->pegs = shape.pegs > 0 ? shape.pegs : DEFAULT_PEGS;
    if (!given[RULE_TRIES])
        rules->tries = rules_of_symbols(rules->pegs, rules->symbols).tries;
    return !given[RULE_COLORS] || rules->colors == colors ||
           refuse(problem, "the symbols %s are %d colours, not %d; give only one of the two",
                  escape(text_of(rule_text(rules, RULE_SYMBOLS).text)).text, rules->colors, colors);
}

bool rule_options_to_rules(const struct rule_options *options, struct rules *rules,
                           struct problem *problem)
{
    struct rules completed = options->values;
    if (!choose_board(options, &completed, problem))
        return false;
    if (options->codes)
        completed.secrets = (struct code_list){.count = UNCOUNTED};
    if (options->guesses)
        completed.guesses = (struct code_list){.count = UNCOUNTED};

    /* Only named rules bring their codes with them. */
    if (completed.secrets.codes && completed.unique)
        completed.secrets = builtin_unique_words;
    if (completed.secrets.codes && !builtin_words_of(&completed))
        return refuse(problem,
                      "the built-in words are %d letters from a to z; for other words, "
                      "give --dictionary or --codes",
                      WORD_LETTERS);
    if (completed.unique && completed.pegs > completed.colors)
        return refuse(problem, "%d pegs with no colour twice (-u) need %d colours or more, not %d",
                      completed.pegs, completed.pegs, completed.colors);
    if (completed.guesses.count > 0 && completed.secrets.count == 0)
        return refuse(problem, "a list of guesses needs a list of secrets; give --codes too");
    if (!rules_check_size(&completed, problem))
        return false;
    *rules = completed;
    return true;
}

bool rules_await_lists(const struct rules *rules)
{
    return rules->secrets.count == UNCOUNTED || rules->guesses.count == UNCOUNTED;
}

static bool attach_list(struct list_file *file, struct rules *rules, enum rule rule,
                        struct problem *problem)
{
    struct code_list *list = rule == RULE_CODES ? &rules->secrets : &rules->guesses;
    if (list->count == 0 || list->codes)
        return true;
    if (!file)
        return refuse(problem, "this game has a list of %" PRIu32 " %s; give it with --%s or %s%s",
                      list->count,
                      list->count > 1      ? rule_key(rule)
                      : rule == RULE_CODES ? "code"
                                           : "guess",
                      rule_key(rule), rule_variable(rule),
                      rule == RULE_CODES ? ", or with --dictionary" : "");
    struct code_list read;
    if (!list_file_read(file, rules, rule == RULE_CODES ? NULL : &rules->secrets, &read, problem))
        return false;
    if (list->count != UNCOUNTED && (read.count != list->count || read.checksum != list->checksum))
        return refuse(problem,
                      "this game has %s=%s, but %s is a different list, of %" PRIu32
                      "; give the game's own with --%s",
                      rule_key(rule), rule_text(rules, rule).text, escape(text_of(file->name)).text,
                      read.count, rule_key(rule));
    /* Guesses that are all secrets change no rule, unless they replace the dictionary. */
    const bool adds_nothing = list->count == UNCOUNTED && rule == RULE_GUESSES &&
                              read.count == rules->secrets.count && !builtin_words_of(rules);
    *list = adds_nothing ? (struct code_list){0} : read;
    return true;
}

/* A file that the environment gave does not stand in the way of the built-in words. */
static bool attach_secrets(const struct rule_options *options, struct rules *rules,
                           struct problem *problem)
{
    const struct code_list *builtin = builtin_words_of(rules);
    if (builtin && !(options->codes && options->given[RULE_CODES]))
        rules->secrets = *builtin;
    if (!attach_list(options->codes, rules, RULE_CODES, problem))
        return false;
    rules->secrets.builtin = builtin_words_of(rules) != NULL; /* a child gets them in a file */
    return true;
}

static bool attach_guesses(const struct rule_options *options, struct rules *rules,
                           struct problem *problem)
{
    struct list_file *words = options->system_words;
    if (rules->guesses.count > 0 || !words || !builtin_words_of(rules))
        return attach_list(options->guesses, rules, RULE_GUESSES, problem);
    /* Without a dictionary that can be used, any word may be guessed. */
    if ((words->text.bytes || list_file_load(words, IGNORED_PROBLEM)) &&
        list_file_read(words, rules, &rules->secrets, &rules->guesses, IGNORED_PROBLEM)) {
        rules->guesses.unstated = true;
        rules->guesses.path = words->name;
    }
    return true;
}

bool rule_options_attach_lists(const struct rule_options *options, struct rules *rules,
                               struct problem *problem)
{
    return attach_secrets(options, rules, problem) && attach_guesses(options, rules, problem);
}

static bool refuse_difference(const struct rules *rules, enum rule rule, const char *wanted,
                              struct problem *problem)
{
    const struct rule_text found = rule_text(rules, rule);
    if (!found.text[0])
        return refuse(problem,
                      "the game line has no list of %s, but --%s gives one; drop the option",
                      rule_key(rule), rule_key(rule));
    return refuse(problem, "the game line means %s=%s, but an option says %s; drop the option",
                  rule_key(rule), escape(text_of(found.text)).text, escape(text_of(wanted)).text);
}

static bool impose_lists(const struct rule_options *options, struct rules *rules,
                         struct problem *problem)
{
    const bool codes_given = options->given[RULE_CODES] && options->codes;
    const bool guesses_given = options->given[RULE_GUESSES] && options->guesses;
    if (codes_given && rules->secrets.count == 0)
        return refuse_difference(rules, RULE_CODES, "", problem);
    if (options->values.secrets.codes && !builtin_words_of(rules))
        return refuse(problem, "the game line does not have the built-in words, but --rules does; "
                               "drop the option, or give the game's list with --codes");
    if (!attach_secrets(options, rules, problem))
        return !codes_given;
    if (!guesses_given || list_is_stated(&rules->guesses))
        return attach_guesses(options, rules, problem) || !guesses_given;

    struct code_list guesses;
    return (rules->secrets.count > 0 &&
            list_file_read(options->guesses, rules, &rules->secrets, &guesses, problem) &&
            guesses.count == rules->secrets.count) ||
           refuse_difference(rules, RULE_GUESSES, "", problem);
}

bool rule_options_impose(const struct rule_options *options, struct rules *rules,
                         struct problem *problem)
{
    if (options->given[RULE_TRIES])
        rules->tries = options->values.tries;
    rules->unlisted = options->values.unlisted;
    rules->offers_unlisted = options->values.offers_unlisted;
    if (options->given[RULE_HARD])
        rules->hard = options->values.hard;
    for (enum rule rule = 0; rule < RULE_CODES; rule++) {
        if (!options->given[rule])
            continue;
        const struct rule_text wanted = rule_text(&options->values, rule);
        if (rule == RULE_SYMBOLS ? !same_symbols_in_any_case(&options->values, rules)
                                 : strcmp(wanted.text, rule_text(rules, rule).text) != 0)
            return refuse_difference(rules, rule, wanted.text, problem);
    }
    return impose_lists(options, rules, problem);
}
