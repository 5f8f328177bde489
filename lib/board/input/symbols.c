#include "board/input/symbols.h"

#include <string.h>
#include <strings.h>

#include "base/unicode.h"

enum { DIGITS = 10 };

static bool initials_differ(const struct rules *rules)
{
    for (int color = 0; color < rules->colors; color++)
        if (match_name(rules, (struct text){rules->names[color], 1}).count > 1)
            return false;
    return true;
}

wchar_t color_sign(const struct rules *rules, int color)
{
    if (rules->named && initials_differ(rules))
        return unicode_upper(rules->names[color][0]);
    return rules_are_words(rules) ? unicode_upper(rules->symbols[color]) : rules->symbols[color];
}

int color_typed(const struct rules *rules, wchar_t typed)
{
    if (typed < '0' || typed > '9')
        return rules->named ? NO_PEG : rules_color_of(rules, typed);
    if (wcspbrk(rules->symbols, L"0123456789") || rules_are_words(rules))
        return rules_color_of(rules, typed);
    const int color = typed == '0' ? DIGITS - 1 : (int)typed - '1'; /* 0 follows 9 on the keys */
    return color < rules->colors ? color : NO_PEG;
}

/* In a word game a letter that no word has is still no command. */
bool colors_use(const struct rules *rules, wchar_t typed)
{
    if (!rules->named)
        return rules_color_of(rules, typed) >= 0 ||
               (symbols_are_letters(rules) && unicode_is_letter(typed));
    for (int color = 0; color < rules->colors; color++)
        for (const char *letter = rules->names[color]; *letter; letter++)
            if ((wchar_t)ascii_lower(*letter) == unicode_lower(typed))
                return true;
    return false;
}

struct name_match match_name(const struct rules *rules, struct text start)
{
    int count = 0, last = NO_PEG, complete = NO_PEG;
    for (int color = 0; rules->named && color < rules->colors; color++) {
        if (strncasecmp(rules->names[color], start.bytes, start.length) != 0)
            continue;
        count++;
        last = color;
        if (strlen(rules->names[color]) == start.length)
            complete = color;
    }
    return (struct name_match){count, count == 1 ? last : complete};
}
