#include "support.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "game/named_rules.h"

const char *scratch_folder(void)
{
    static char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s/unit-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    ck_assert(mkdtemp(folder));
    return folder;
}

struct rules board(int pegs, int colors, bool unique)
{
    struct rules rules = rules_of_size(pegs, colors);
    rules.unique = unique;
    return rules;
}

struct code code_of(const struct rules *rules, const char *symbols)
{
    struct code code = {{0}};
    ck_assert_int_eq(strlen(symbols), rules->pegs);
    for (int peg = 0; peg < rules->pegs; peg++)
        code.peg[peg] = rules_color_of(rules, symbols[peg]);
    return code;
}

struct game random_game(struct random *random, struct rules rules, int turns)
{
    struct game game = {.rules = rules};
    struct code secret = random_code(random, &rules);
    for (int i = 0; i < turns; i++)
        ck_assert(game_add(&game, turn_against(&rules, secret, random_code(random, &rules))));
    return game;
}

struct code *plain_candidates(struct position position, size_t *count)
{
    struct code *codes = malloc(rules_code_count(position.rules) * sizeof *codes);
    struct code code = code_first(position.rules);
    *count = 0;
    do {
        if (position_fits(position, code))
            codes[(*count)++] = code;
    } while (code_next(position.rules, &code));
    return codes;
}

struct rules named(const char *name)
{
    struct problem problem;
    return named_rules_get(named_rules_find(name, &problem));
}

int cases_of(size_t all, int sample)
{
    return getenv("SANITIZED") ? sample : (int)all;
}

int main(void)
{
    Suite *suite = suite_create("mastermind");
    TCase *tests = tcase_create("unit");
    tcase_set_timeout(tests, 60);
    add_tests(tests);
    suite_add_tcase(suite, tests);

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed > 0;
}

struct groups groups_of(const struct rules *rules, const struct code *codes, size_t count,
                        struct code guess)
{
    struct groups groups = {{0}};
    for (size_t i = 0; i < count; i++)
        groups.size[score_guess(rules, &codes[i], &guess).number]++;
    return groups;
}
