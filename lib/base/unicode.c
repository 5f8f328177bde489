#include "base/unicode.h"

#include <limits.h>
#include <locale.h>
#include <string.h>
#include <wctype.h>

#include "base/array.h"

enum { ASCII_END = 0x80 };

/* macOS up to 14 has only the last two. */
static const char *const names[] = {"C.UTF-8", "en_US.UTF-8", "UTF-8"};

/* Loading a locale is slow, so it is done once, and only when some text is not ASCII. Returns the
 * locale to go back to. */
static locale_t use_utf8(void)
{
    static _Atomic(locale_t) locale;
    for (size_t i = 0; !locale && i < LENGTH(names); i++)
        locale = newlocale(LC_CTYPE_MASK, names[i], NULL);
    return uselocale(locale);
}

void unicode_use_utf8(void)
{
    for (size_t i = 0; i < LENGTH(names) && !setlocale(LC_CTYPE, names[i]);)
        i++;
}

/* Controls, line separators, the marks that reverse the direction of text, and non-Unicode. */
static bool is_unprintable(wchar_t point)
{
    return point < 0xa0 || (point >= 0x2028 && point <= 0x202e) ||
           (point >= 0x2066 && point <= 0x2069) || point > 0x10ffff;
}

struct utf8_char unicode_decode(const char *bytes, size_t length)
{
    if ((unsigned char)bytes[0] < ASCII_END)
        return (struct utf8_char){(wchar_t)bytes[0], 1, 1, bytes[0] >= ' ' && bytes[0] <= '~'};

    struct utf8_char character = {0, 1, 1, false};
    const locale_t before = use_utf8();
    wchar_t point;
    const size_t taken = mbrtowc(&point, bytes, length, &(mbstate_t){0});
    if (taken > 1 && taken <= length) {
        const int columns = wcwidth(point);
        character =
            (struct utf8_char){point, taken, columns < 0 ? 1 : columns, !is_unprintable(point)};
    }
    uselocale(before);
    return character;
}

struct utf8 unicode_encode(wchar_t point)
{
    if (point < ASCII_END)
        return (struct utf8){{(char)point}};
    struct utf8 encoded = {{0}};
    char bytes[MB_LEN_MAX];
    const locale_t before = use_utf8();
    const size_t length = wcrtomb(bytes, point, &(mbstate_t){0});
    uselocale(before);
    if (length < sizeof encoded.text)
        memcpy(encoded.text, bytes, length);
    return encoded;
}

static wchar_t change_case(wchar_t point, wint_t (*change)(wint_t))
{
    const locale_t before = use_utf8();
    point = (wchar_t)change((wint_t)point);
    uselocale(before);
    return point;
}

wchar_t unicode_lower(wchar_t point)
{
    if (point >= ASCII_END)
        return point == L'\u03c2' ? L'\u03c3' : change_case(point, towlower);
    return point >= 'A' && point <= 'Z' ? point - 'A' + 'a' : point;
}

wchar_t unicode_upper(wchar_t point)
{
    if (point >= ASCII_END)
        return change_case(point, towupper);
    return point >= 'a' && point <= 'z' ? point - 'a' + 'A' : point;
}

bool unicode_is_letter(wchar_t point)
{
    if (point < ASCII_END)
        return unicode_lower(point) != unicode_upper(point);
    const locale_t before = use_utf8();
    const bool letter = iswalpha((wint_t)point);
    uselocale(before);
    return letter;
}

void capitalize(char *string)
{
    if (!*string)
        return;
    const struct utf8_char first = unicode_decode(string, strlen(string));
    const struct utf8 capital = unicode_encode(unicode_upper(first.point));
    if (strlen(capital.text) == first.length)
        memcpy(string, capital.text, first.length);
}
