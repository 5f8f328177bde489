#include "text/hue.h"

#include "text/text.h"

int hue_named(const char *name)
{
    static const char *const names[HUE_COUNT] = {
        "red",       "green", "blue",     "yellow", "purple", "orange", "cyan",  "magenta", "white",
        "brown",     "teal",  "lavender", "black",  "olive",  "rose",   "mint",  "navy",    "grey",
        "maroon",    "beige", "sky",      "forest", "salmon", "plum",   "lime",  "violet",  "gold",
        "turquoise", "pink",  "steel",    "tan",    "indigo", "jade",   "mauve", "silver",  "rust",
    };
    const struct text text = text_of(text_is(text_of(name), "gray") ? "grey" : name);
    for (int hue = 0; hue < HUE_COUNT; hue++)
        if (text_is(text, names[hue]))
            return hue;
    return NO_HUE;
}

/* The ways to get a hue. Every colour tries one before any tries the next. */
enum claim { BY_NAME_OR_DIGIT, BY_INITIAL, BY_LETTER, BY_FIRST_FREE, CLAIMS };

static int hue_claimed(const struct rules *rules, int color, enum claim claim, uint64_t taken)
{
    static const wchar_t *const symbols[] = {[BY_NAME_OR_DIGIT] = L"1234567890",
                                             [BY_INITIAL] = L"rgbypocmw",
                                             [BY_LETTER] = L"1234567890abcdefghijklmnopqrstuvwxyz"};
    if (claim == BY_FIRST_FREE)
        return __builtin_ctzll(~taken) % HUE_COUNT;
    if (rules->named)
        return hue_named(rules->names[color]);
    const wchar_t *place = wcschr(symbols[claim], unicode_lower(rules->symbols[color]));
    return place ? (int)(place - symbols[claim]) : NO_HUE;
}

int hue_of_color(const struct rules *rules, int color)
{
    uint64_t taken = 0;
    color_mask served = 0;
    for (enum claim claim = 0; claim < CLAIMS; claim++) {
        for (int other = 0; other < rules->colors; other++) {
            if (served & color_bit(other))
                continue;
            const int hue = hue_claimed(rules, other, claim, taken);
            if (hue == NO_HUE || taken & color_bit(hue))
                continue;
            if (other == color)
                return hue;
            taken |= color_bit(hue);
            served |= color_bit(other);
        }
    }
    return color % HUE_COUNT;
}
