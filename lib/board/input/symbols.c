#include "board/input/symbols.h"

#include <string.h>
#include <strings.h>

enum { LETTERS = 26, DIGITS = 10 };

bool symbols_are_alphabet(const struct rules *rules)
{
    return rules->colors == LETTERS && !wcspbrk(rules->symbols, L"0123456789");
}

static char upper(char letter)
{
    return (char)(ascii_is_letter(letter) ? ascii_lower(letter) - 'a' + 'A' : letter);
}

static bool initials_differ(const struct rules *rules)
{
    for (int color = 0; color < rules->colors; color++)
        if (match_name(rules, (struct text){rules->names[color], 1}).count > 1)
            return false;
    return true;
}

char color_sign(const struct rules *rules, int color)
{
    if (rules->named && initials_differ(rules))
        return upper(rules->names[color][0]);
    if (symbols_are_alphabet(rules))
        return upper((char)rules->symbols[color]);
    return (char)rules->symbols[color];
}

int color_typed(const struct rules *rules, int byte)
{
    if (!ascii_is_digit((char)byte))
        return rules->named ? NO_PEG : rules_color_of(rules, (wchar_t)byte);
    if (wcspbrk(rules->symbols, L"0123456789") || symbols_are_alphabet(rules))
        return rules_color_of(rules, (wchar_t)byte);
    const int color = byte == '0' ? DIGITS - 1 : byte - '1'; /* 0 follows 9, as on the keyboard */
    return color < rules->colors ? color : NO_PEG;
}

bool colors_use(const struct rules *rules, int byte)
{
    if (!rules->named)
        return rules_color_of(rules, (wchar_t)byte) >= 0;
    for (int color = 0; color < rules->colors; color++)
        if (strchr(rules->names[color], ascii_lower((char)byte)) ||
            strchr(rules->names[color], upper((char)byte)))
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

enum mark mark_at(const struct rules *rules, struct score score, int place)
{
    if (rules->scoring == SCORING_MARKS)
        return score_mark(rules, score, place);
    if (place < score_blacks(score))
        return MARK_RIGHT;
    return place < score_blacks(score) + score_whites(score) ? MARK_ELSEWHERE : MARK_NEITHER;
}
