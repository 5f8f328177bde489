#include "text/label.h"

#include "text/notation.h"
#include "text/words.h"

static bool is_punctuation(char byte)
{
    return byte != '\0' && strchr(" \t.):#-\"'|", byte);
}

static struct text skip_punctuation(struct text text)
{
    return text_after(text, text_leading(text, is_punctuation).length);
}

/* Pegs that stand apart need brackets, or else a peg too many would pass for a row number. */
static bool starts_with_whole_code(const struct rules *rules, struct text text)
{
    struct field_store store;
    struct fields fields = fields_split(text, &store);
    fields = fields_after(fields, fields.count > 0 && text_is(fields.field[0], "-"));
    if (fields.count == 0)
        return false;
    const struct text first = fields.field[0];
    const bool whole =
        first.length > 1 && code_length(false, fields_first(fields, 1)) == (size_t)rules->pegs;
    return first.bytes > text.bytes && (rules->named || strchr("[(", first.bytes[-1]) || whole);
}

/* The bytes in the row number that the text starts with, or 0. */
static size_t counter_length(const struct rules *rules, struct text text, bool after_word)
{
    enum { MAX_DIGITS = 3 };
    const size_t digits = text_leading(text, ascii_is_digit).length;
    const struct text rest = text_after(text, digits);
    const bool marked = (row_number_length(text) > 0 && !is_formatted_number(text)) ||
                        (after_word && text_starts_with(rest, ":"));
    const bool may_be_code = digits == (size_t)rules->pegs && !rules->named;
    if (digits > MAX_DIGITS || (may_be_code && !(marked && rules->pegs < MAX_DIGITS)))
        return 0;
    return marked || starts_with_whole_code(rules, rest) ? digits : 0;
}

enum label label_drop(const struct rules *rules, struct text *line)
{
    struct text rest = skip_punctuation(text_skip_blanks(*line));
    const struct text word = text_leading(rest, ascii_is_letter);
    const enum meaning meaning = word_meaning(word);
    const bool worded = meaning == MEANS_GUESS || meaning == MEANS_ROW;
    if (worded)
        rest = skip_punctuation(text_after(rest, word.length));

    const size_t digits = counter_length(rules, rest, worded);
    if (worded || digits > 0) {
        *line = skip_punctuation(text_after(rest, digits));
        return LABEL_COUNTER;
    }
    const char *colon = memchr(rest.bytes, ':', rest.length);
    if (word.length < 2 || !colon || memchr(rest.bytes, '#', (size_t)(colon - rest.bytes)))
        return LABEL_NONE;
    *line = text_after(rest, (size_t)(colon + 1 - rest.bytes));
    return LABEL_OTHER;
}
