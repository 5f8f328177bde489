/* Lists of codes, as symbols, as names and as a dictionary. */
#include "fuzz.h"
#include "text/rule_options.h"
#include "text/write.h"

static bool read_list(struct rule_options *options, struct rules *rules)
{
    struct problem problem;
    const bool read = rule_options_to_rules(options, rules, &problem) &&
                      rule_options_attach_lists(options, rules, &problem);
    if (!read)
        check_problem(&problem);
    return read;
}

/* A player gets the codes one on each line, with the pegs and the symbols in its variables. */
static void check_copy(const struct rules *rules)
{
    char *written;
    size_t size;
    FILE *out = open_memstream(&written, &size);
    const struct code *codes = rules->secrets.codes;
    for (size_t i = 0; i < rules->secrets.count; i++) {
        require(i == 0 || code_compare(codes[i - 1], codes[i]) < 0, "a list ascends");
        write_code(out, rules, codes[i]);
    }
    fclose(out);

    struct list_file copy = {.name = "copy", .text = {written, size}};
    struct rule_options options = {.codes = &copy};
    struct rules again;
    struct problem problem;
    require(rule_options_set(&options, RULE_PEGS, text_of(rule_text(rules, RULE_PEGS).text),
                             &problem) &&
                rule_options_set(&options, RULE_SYMBOLS,
                                 text_of(rule_text(rules, RULE_SYMBOLS).text), &problem) &&
                read_list(&options, &again) && rules_equal(&again, rules),
            "a copy holds the same codes");
    list_file_free(&copy);
    free(written);
}

/* `names` is NULL to let the list choose the symbols. */
static void check_list(struct text input, const char *names, bool dictionary)
{
    struct list_file file = {.name = "list", .dictionary = dictionary, .text = input};
    struct rule_options options = {.codes = &file};
    struct rules rules;
    if (names)
        rule_options_set(&options, RULE_SYMBOLS, text_of(names), &(struct problem){""});
    if (read_list(&options, &rules))
        check_copy(&rules);
    list_file_free(&file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct text input = {(const char *)data, size};
    check_list(input, NULL, false);
    check_list(input, "red,green,b", false);
    check_list(input, NULL, true);
    return 0;
}
