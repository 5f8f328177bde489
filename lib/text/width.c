#include "text/width.h"

#include "base/minmax.h"

int text_width(struct text text)
{
    int columns = 0;
    while (text.length > 0) {
        const struct utf8_char next = text_first_char(text);
        columns += next.columns;
        text = text_after(text, next.length);
    }
    return columns;
}

struct text text_cut(struct text text, int columns)
{
    size_t length = 0;
    for (int left = max(columns, 0); length < text.length;) {
        const struct utf8_char next = text_first_char(text_after(text, length));
        if (next.columns > left)
            break;
        left -= next.columns;
        length += next.length;
    }
    return (struct text){text.bytes, length};
}
