/* Lists of codes, as symbols and as names. */
#include "fuzz.h"
#include "text/rule_options.h"
#include "text/write.h"

/* `names` is NULL to let the list choose the symbols. */
static char *rewrite_under(struct text input, const char *names)
{
    struct list_file file = {.name = "list", .text = input};
    struct rule_options options = {.codes = &file};
    struct rules rules;
    struct problem problem;
    if ((names && !rule_options_set(&options, RULE_SYMBOLS, text_of(names), &problem)) ||
        !rule_options_to_rules(&options, &rules, &problem) ||
        !rule_options_attach_lists(&options, &rules, &problem)) {
        check_problem(&problem);
        return NULL;
    }

    char *written;
    size_t size;
    FILE *out = open_memstream(&written, &size);
    fprintf(out, "# %s\n", rule_text(&rules, RULE_CODES).text);
    for (const struct code *code = rules.secrets.codes;
         code < rules.secrets.codes + rules.secrets.count; code++) {
        require(code == rules.secrets.codes || code_compare(code[-1], *code) < 0, "a list ascends");
        write_code(out, &rules, *code);
    }
    fclose(out);
    list_file_free(&file);
    return written;
}

static char *rewrite_symbols(struct text input)
{
    return rewrite_under(input, NULL);
}

static char *rewrite_names(struct text input)
{
    return rewrite_under(input, "red,green,b");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_round_trip(rewrite_symbols, data, size);
    check_round_trip(rewrite_names, data, size);
    return 0;
}
