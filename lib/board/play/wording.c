#include "board/play/wording.h"

#include <inttypes.h>

#include "base/unicode.h"
#include "game/hard.h"
#include "text/notation.h"

static int find_preset(const struct rules *rules, bool whatever_tries)
{
    for (int preset = 0; preset < PRESET_OWN; preset++) {
        const struct rules named = named_rules_get(&named_rules_table[preset]);
        if (rules_same_board(&named, rules) && rules_same_symbols(&named, rules) &&
            (whatever_tries || named.tries == rules->tries))
            return preset;
    }
    return PRESET_OWN;
}

int preset_of(const struct rules *rules)
{
    return find_preset(rules, false);
}

struct string rules_title(const struct rules *rules)
{
    const int preset = find_preset(rules, true);
    if (preset != PRESET_OWN)
        return string_format("%s", preset_name(preset));
    const bool word_list = rules_are_words(rules) && rules_have_list(rules);
    struct string title = word_list ? count_of_codes(rules, rules->secrets.count)
                                    : string_format("%dx%d%s%s", rules->pegs, rules->colors,
                                                    rules->unique ? " unique" : "",
                                                    rules_have_list(rules) ? " list" : "");
    if (word_list ? !scores_are_marks(rules) : !scores_count_whites(rules))
        string_append(&title, " %s", scoring_of(rules)->name);
    return title;
}

struct string count_text(uint64_t count)
{
    return count < 1000
               ? string_format("%" PRIu64, count)
               : string_format("%s,%03" PRIu64, count_text(count / 1000).text, count % 1000);
}

const char *code_noun(const struct rules *rules)
{
    return symbols_are_letters(rules) ? "word" : "code";
}

struct string count_of_codes(const struct rules *rules, uint64_t count)
{
    return string_format("%s %s%s", count > 0 ? count_text(count).text : "No", code_noun(rules),
                         count > 1 ? "s" : "");
}

struct string color_text(const struct rules *rules, int color)
{
    struct string text = string_format("%s", rules->names[color]);
    if (rules_are_words(rules))
        capitalize(text.text);
    return text;
}

struct string code_text(const struct rules *rules, struct code code)
{
    struct string text = {""};
    for (int peg = 0; peg < rules->pegs; peg++)
        string_append(&text, "%s%s", rules->named && peg > 0 ? ", " : "",
                      color_text(rules, code.peg[peg]).text);
    return text;
}

size_t row_against(struct position position, struct code guess)
{
    size_t row = 0;
    for (; row < position.count; row++)
        if (code_equal(position.turns[row].guess, guess))
            return row;
    for (row = 0; row < position.count && turn_fits(position.rules, &position.turns[row], &guess);)
        row++;
    return row;
}

bool check_guess(struct position position, struct code guess, struct problem *problem)
{
    const size_t row = row_against(position, guess);
    return row == position.count ||
           refuse(problem,
                  code_equal(position.turns[row].guess, guess) ? "This is row %zu again."
                                                               : "Row %zu rules this out.",
                  row + 1);
}

size_t objecting_row(struct position position, struct code guess, enum checking checking,
                     bool insists, struct problem *problem)
{
    struct rules rules = *position.rules;
    rules.hard = checking == CHECKING_HARD;
    position.rules = &rules;
    const size_t row = checking == CHECKING_WARNS && !insists
                           ? row_against(position, guess)
                           : hard_forbidding_turn(position, &guess);
    if (rules.hard && !hard_means_fitting(&rules))
        code_check_hard(position, guess, problem);
    else if (row < position.count && !check_guess(position, guess, problem))
        refuse(problem, "%s %s", problem->text,
               rules.hard ? "Hard mode refuses it." : "Enter plays it anyway.");
    return row;
}
