#include "game/rules.h"

#include <inttypes.h>
#include <string.h>

#include "game/scoring.h"

enum { FEWEST_DEFAULT_TRIES = 10 };

struct rules rules_of_size(int pegs, int colors)
{
    struct rules rules = {.pegs = pegs, .colors = colors, .tries = pegs + colors};
    if (rules.tries < FEWEST_DEFAULT_TRIES)
        rules.tries = FEWEST_DEFAULT_TRIES;
    /* Colours count from 1 for as long as that leaves them one digit each. */
    static const char digits[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    _Static_assert(sizeof digits > MAX_COLORS, "every colour has a default symbol");
    memcpy(rules.symbols, colors <= 9 ? digits + 1 : digits, (size_t)colors);
    return rules;
}

bool rules_have_default_symbols(const struct rules *rules)
{
    const struct rules plain = rules_of_size(rules->pegs, rules->colors);
    return rules_same_symbols(rules, &plain);
}

bool rules_are_words(const struct rules *rules)
{
    /* A few letters are the initials of colours, as in RGBYOP. */
    enum { MOST_INITIALS = 10, ALPHABET = 26 };
    return rules->colors >= (rules_have_list(rules) ? MOST_INITIALS + 1 : ALPHABET) &&
           !rules->named && !rules_have_default_symbols(rules);
}

static bool same_list(const struct code_list *a, const struct code_list *b)
{
    return a->count == b->count && a->checksum == b->checksum;
}

bool rules_same_board(const struct rules *a, const struct rules *b)
{
    return a->pegs == b->pegs && a->colors == b->colors && a->unique == b->unique &&
           a->scoring == b->scoring && same_list(&a->secrets, &b->secrets) &&
           same_list(&a->guesses, &b->guesses);
}

bool rules_same_symbols(const struct rules *a, const struct rules *b)
{
    bool same = a->named == b->named && strcmp(a->symbols, b->symbols) == 0;
    for (int color = 0; same && a->named && color < a->colors; color++)
        same = strcmp(a->names[color], b->names[color]) == 0;
    return same;
}

bool rules_equal(const struct rules *a, const struct rules *b)
{
    return rules_same_board(a, b) && a->tries == b->tries && a->hard == b->hard &&
           rules_same_symbols(a, b);
}

uint64_t rules_code_count(const struct rules *rules)
{
    if (rules->secrets.count > 0)
        return rules->secrets.count;
    uint64_t count = 1;
    for (int peg = 0; peg < rules->pegs; peg++)
        count *= (uint64_t)(rules->unique ? rules->colors - peg : rules->colors);
    return count;
}

uint64_t rules_guess_count(const struct rules *rules)
{
    return rules->guesses.count > 0 ? rules->guesses.count : rules_code_count(rules);
}

bool rules_check_size(const struct rules *rules, struct problem *problem)
{
    return rules_code_count(rules) <= MAX_BOARD_CODES ||
           refuse(problem,
                  "%d pegs and %d colours make %" PRIu64 " codes, and the limit is 10^11; use "
                  "fewer, or list the secrets with --codes",
                  rules->pegs, rules->colors, rules_code_count(rules));
}

bool rules_check_searchable(const struct rules *rules, struct problem *problem)
{
    if (rules->secrets.count > 0 && !rules->secrets.codes)
        return refuse(problem, "this game has a list of secrets; give it with --codes");
    if (rules->guesses.count > 0 && !rules->guesses.codes)
        return refuse(problem, "this game has a list of guesses; give it with --guesses");
    return !rules_need_listing(rules) || rules_code_count(rules) <= MAX_LIST_CODES ||
           refuse(problem,
                  "a search under %s takes at most %d codes, and this board has %" PRIu64
                  "; use fewer pegs or colours, or list the secrets with --codes",
                  scoring_of(rules)->name, MAX_LIST_CODES, rules_code_count(rules));
}

/* Not toupper(): symbols are ASCII whatever the locale. */
static int upper(char symbol)
{
    return symbol >= 'a' && symbol <= 'z' ? symbol - 'a' + 'A' : symbol;
}

int rules_color_of(const struct rules *rules, char symbol)
{
    for (int color = 0; color < rules->colors; color++)
        if (upper(rules->symbols[color]) == upper(symbol))
            return color;
    return -1;
}
