#include "board/play/presets.h"

#include <stdio.h>

#include "text/rule_options.h"

static const struct {
    const char *name, *summary;
    int pegs, colors, tries;
    bool unique;
    enum scoring_id scoring;
} presets[] = {
    [PRESET_CLASSIC] = {"Classic", "Four pegs, six colours and ten tries.", 4, 6, 10, false,
                        SCORING_PEGS},
    [PRESET_SUPER] = {"Super", "Five pegs, eight colours and twelve tries.", 5, 8, 12, false,
                      SCORING_PEGS},
    [PRESET_BULLS] = {"Bulls and Cows",
                      "Four different digits: the older game, for pencil and paper.", 4, 10, 10,
                      true, SCORING_PEGS},
    [PRESET_KIDS] = {"Kids", "Three pegs, and each one shows whether it is right.", 3, 6, 6, false,
                     SCORING_MARKS},
    [PRESET_WORDS] = {"Words", "A word of five letters from the system's dictionary, in six tries.",
                      5, 26, 6, false, SCORING_MARKS},
    [PRESET_NONE] = {.name = "Your own",
                     .summary = "The rules below are your own. The arrows lead to the presets."},
};

struct rules preset_rules(enum preset preset)
{
    struct rules rules = rules_of_size(presets[preset].pegs, presets[preset].colors);
    rules.tries = presets[preset].tries;
    rules.unique = presets[preset].unique;
    rules.scoring = presets[preset].scoring;
    if (preset == PRESET_WORDS)
        rules_set_symbols(&rules, ALPHABET);
    return rules;
}

static enum preset find_preset(const struct rules *rules, bool whatever_tries)
{
    enum preset preset = 0;
    for (; preset < PRESET_NONE; preset++) {
        struct rules named = preset_rules(preset);
        if (whatever_tries)
            named.tries = rules->tries;
        if (preset == PRESET_WORDS) {
            named.secrets = rules->secrets;
            named.guesses = rules->guesses;
        }
        if (rules_equal(&named, rules) && (preset != PRESET_WORDS || rules->secrets.count > 0))
            break;
    }
    return preset;
}

enum preset preset_of(const struct rules *rules)
{
    return find_preset(rules, false);
}

const char *preset_name(enum preset preset)
{
    return presets[preset].name;
}

const char *preset_summary(enum preset preset)
{
    return presets[preset].summary;
}

struct escaped rules_title(const struct rules *rules, bool whatever_tries)
{
    const enum preset preset = find_preset(rules, whatever_tries);
    const bool usual = rules->scoring == SCORING_PEGS;
    struct escaped title;
    if (preset != PRESET_NONE)
        return escape(text_of(preset_name(preset)));
    snprintf(title.text, sizeof title.text, "%dx%d%s%s%.8s%s", rules->pegs, rules->colors,
             rules->unique ? " unique" : "", usual ? "" : " ",
             usual ? "" : rule_text(rules, RULE_SCORING).text,
             rules->secrets.count > 0 ? " list" : "");
    return title;
}
