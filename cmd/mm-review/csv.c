#include "csv.h"

#include <string.h>

#include "text/write.h"

/* Some spreadsheets drop leading blanks before they look. */
static bool looks_like_formula(struct text text)
{
    const struct text visible = text_skip_blanks(text);
    return strchr("\t\r\n", text.bytes[0]) ||
           (visible.length > 0 && strchr("=+-@", visible.bytes[0]));
}

static void write_field(const char *field)
{
    if (!field || !*field)
        return;
    /* Where a comma is the decimal point, spreadsheets split at semicolons. */
    const char *quotes = strpbrk(field, ",;\"\t\r\n") ? "\"" : "";
    struct text rest = text_of(field);
    printf("%s%s", quotes, looks_like_formula(rest) ? "'" : "");
    for (; rest.length > 0; rest = text_after(rest, text_character_length(rest))) {
        if (rest.bytes[0] == '"')
            fputs("\"\"", stdout);
        else if (strchr("\t\r\n", rest.bytes[0]))
            putchar(rest.bytes[0]);
        else
            fputs(escape((struct text){rest.bytes, text_character_length(rest)}).text, stdout);
    }
    fputs(quotes, stdout);
}

void csv_write_headings(void)
{
    fputs("breaker,pegs,colors,secret,guesses,solved,forfeit,seconds\r\n", stdout);
}

void csv_write_game(const struct header *header, const struct code *secret, struct result result)
{
    write_field(header->breaker);
    printf(",%d,%d,", header->rules.pegs, header->rules.colors);
    if (secret)
        write_field(format_code(&header->rules, *secret).text);
    printf(",%zu,%d,", result.guesses, result.solved);
    write_field(header->forfeit);
    putchar(',');
    write_field(header->seconds);
    fputs("\r\n", stdout);
}
