#include "text/width.h"

#include <limits.h>
#include <locale.h>
#include <wchar.h>

struct extent {
    size_t bytes;
    int columns;
};

static struct extent first_character(struct text text)
{
    mbstate_t state = {0};
    wchar_t character;
    const size_t bytes = mbrtowc(&character, text.bytes, text.length, &state);
    if (bytes == 0 || bytes > text.length)
        return (struct extent){1, 1};
    const int columns = wcwidth(character);
    return (struct extent){bytes, columns < 0 ? 1 : columns};
}

static bool is_ascii(struct text text)
{
    for (size_t i = 0; i < text.length; i++)
        if ((unsigned char)text.bytes[i] > SCHAR_MAX)
            return false;
    return true;
}

/* Borrows the C library's tables for UTF-8. Where it has none, the locale in force serves. */
static struct extent measure(struct text text, int most_columns)
{
    const locale_t utf8 = is_ascii(text) ? NULL : newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    const locale_t before = uselocale(utf8);
    struct extent whole = {0};
    while (whole.bytes < text.length) {
        const struct extent next =
            first_character((struct text){text.bytes + whole.bytes, text.length - whole.bytes});
        if (next.columns > most_columns - whole.columns)
            break;
        whole.bytes += next.bytes;
        whole.columns += next.columns;
    }
    uselocale(before);
    if (utf8)
        freelocale(utf8);
    return whole;
}

int text_width(struct text text)
{
    return measure(text, INT_MAX).columns;
}

struct text text_cut(struct text text, int columns)
{
    return (struct text){text.bytes, measure(text, columns > 0 ? columns : 0).bytes};
}
