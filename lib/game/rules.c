#include "game/rules.h"

#include <inttypes.h>
#include <string.h>

#include "base/array.h"
#include "base/minmax.h"
#include "base/unicode.h"

enum { FEWEST_DEFAULT_TRIES = 10 };

/* Colours count from 1 for as long as that leaves them one digit each. */
static const wchar_t *default_symbols(int colors)
{
    static const wchar_t digits[] = L"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    _Static_assert(LENGTH(digits) > MAX_BOARD_COLORS, "every colour has a default symbol");
    return colors <= 9 ? digits + 1 : digits;
}

void rules_set_symbols(struct rules *rules, const wchar_t *symbols)
{
    rules->colors = (int)wcslen(symbols);
    rules->named = false;
    rules->one_byte = true;
    wcsncpy(rules->symbols, symbols, MAX_COLORS);
    memset(rules->byte_colors, 0, sizeof rules->byte_colors);
    for (int color = 0; color < rules->colors; color++) {
        const struct utf8 symbol = unicode_encode(symbols[color]);
        memcpy(rules->names[color], symbol.text, sizeof symbol.text);
        if (symbol.text[1] == '\0')
            rules->byte_colors[symbols[color]] = (uint8_t)(color + 1);
        else
            rules->one_byte = false;
    }
}

struct rules rules_of_symbols(int pegs, const wchar_t *symbols)
{
    struct rules rules = {.pegs = pegs};
    rules_set_symbols(&rules, symbols);
    rules.tries = max(pegs + rules.colors, FEWEST_DEFAULT_TRIES);
    return rules;
}

struct rules rules_of_size(int pegs, int colors)
{
    wchar_t symbols[MAX_BOARD_COLORS + 1] = {0};
    return rules_of_symbols(pegs, wcsncpy(symbols, default_symbols(colors), (size_t)colors));
}

bool rules_have_default_symbols(const struct rules *rules)
{
    return !rules->named &&
           wcsncmp(rules->symbols, default_symbols(rules->colors), (size_t)rules->colors) == 0;
}

bool rules_are_words(const struct rules *rules)
{
    /* A few letters are the initials of colours, as in RGBYOP. */
    enum { MOST_INITIALS = 10, LETTERS = 26 };
    return rules->colors >= (rules_have_list(rules) ? MOST_INITIALS + 1 : LETTERS) &&
           !rules->named && !rules_have_default_symbols(rules);
}

bool symbols_are_letters(const struct rules *rules)
{
    return rules_are_words(rules) && unicode_is_letter(rules->symbols[rules->colors / 2]);
}

static bool same_list(const struct code_list *a, const struct code_list *b)
{
    if (!list_is_stated(a) || !list_is_stated(b))
        return list_is_stated(a) == list_is_stated(b);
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
    bool same = a->named == b->named && wcscmp(a->symbols, b->symbols) == 0;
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
    if (rules->colors > MAX_BOARD_COLORS && rules->secrets.count == 0)
        return refuse(problem, "%d colours need a list of secrets; use at most %d, or give --codes",
                      rules->colors, MAX_BOARD_COLORS);
    return rules_code_count(rules) <= MAX_BOARD_CODES ||
           refuse(problem,
                  "%d pegs and %d colours make %" PRIu64 " codes, and the limit is 10^11; use "
                  "fewer, or list the secrets with --codes",
                  rules->pegs, rules->colors, rules_code_count(rules));
}

int rules_color_of(const struct rules *rules, wchar_t symbol)
{
    if (symbol > 0 && symbol <= UCHAR_MAX && rules->byte_colors[symbol] > 0)
        return rules->byte_colors[symbol] - 1;
    const wchar_t *found = wcschr(rules->symbols, symbol);
    found = found ? found : wcschr(rules->symbols, unicode_lower(symbol));
    found = found ? found : wcschr(rules->symbols, unicode_upper(symbol));
    return found && symbol ? (int)(found - rules->symbols) : -1;
}
