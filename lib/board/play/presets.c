#include "board/play/presets.h"

#include "board/play/wording.h"

static int find_preset(const struct rules *rules, bool whatever_tries)
{
    for (int preset = 0; preset < PRESET_OWN; preset++) {
        const struct rules named = preset_rules(preset);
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

struct string rules_title(const struct rules *rules, bool whatever_tries)
{
    const int preset = find_preset(rules, whatever_tries);
    if (preset != PRESET_OWN)
        return string_format("%s", preset_name(preset));
    const bool word_list = rules_are_words(rules) && rules_have_list(rules);
    struct string title =
        word_list
            ? string_format("%s %ss", count_text(rules->secrets.count).text, code_noun(rules))
            : string_format("%dx%d%s%s", rules->pegs, rules->colors, rules->unique ? " unique" : "",
                            rules_have_list(rules) ? " list" : "");
    if (word_list ? !scores_are_marks(rules) : !scores_count_whites(rules))
        string_append(&title, " %s", scoring_of(rules)->name);
    return title;
}
