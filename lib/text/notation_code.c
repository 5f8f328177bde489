#include "text/notation.h"

#include <strings.h>

#include "base/minmax.h"
#include "game/builtin_words.h"
#include "text/write.h"

/* What stands in the place of a code. */
struct typed_pegs {
    struct code code;
    size_t count;        /* may be more than the code has room for */
    struct text unknown; /* the first peg that is no colour; empty if there is none */
    char joined[JOINED_BYTES];
};

const char *symbols_flaw(struct text text)
{
    for (; text.length > 0; text_take_char(&text)) {
        const struct utf8_char next = text_first_char(text);
        if (next.point == 0 && text.bytes[0] != '\0')
            return "is not UTF-8; convert it, as with iconv -f latin1 -t UTF-8";
        if (next.columns == 0)
            return "has a decomposed accent (a combining character, as in NFD); compose it with "
                   "its letter, as with uconv -x nfc";
        if (next.columns > 1)
            return "has a character that is two columns wide, and a symbol must be one";
        if (!next.printable || text_blank_length(text) > 0 ||
            wcschr(L"#,\"'`\u2018\u2019\u201c\u201d", next.point))
            return "has a blank, a comma, a quote, # or a control character, and those are no "
                   "symbols";
    }
    return NULL;
}

int color_from_text(const struct rules *rules, struct text text)
{
    if (!rules->named)
        return text_is_character(text) ? rules_color_of(rules, text_first_char(text).point) : -1;
    for (int color = 0; color < rules->colors; color++)
        if (strlen(rules->names[color]) == text.length &&
            strncasecmp(rules->names[color], text.bytes, text.length) == 0)
            return color;
    return -1;
}

bool same_symbols_in_any_case(const struct rules *given, const struct rules *rules)
{
    int same = 0;
    while (given->symbols[same] && color_from_text(rules, text_of(given->names[same])) == same)
        same++;
    return same == rules->colors && !given->symbols[same] && given->named == rules->named;
}

static void add_peg(struct typed_pegs *pegs, struct text peg, int color)
{
    if (color < 0 && pegs->unknown.length == 0)
        pegs->unknown = peg;
    pegs->code.peg[pegs->count++ % MAX_PEGS] = (uint8_t)color;
}

/* Whether the field is pegs with dashes between them, and few enough to be a code. */
static bool is_dashed(const struct rules *rules, struct text field)
{
    size_t count = 0;
    for (; field.length > 0; text_take_char(&field))
        if ((field.bytes[0] == '-') != count++ % 2)
            return false;
    return count % 2 == 1 && count < MAX_FIELDS && rules_color_of(rules, '-') < 0;
}

struct text pegs_join(const struct rules *rules, struct fields fields, char buffer[JOINED_BYTES])
{
    const bool dashed = fields.count == 1 && is_dashed(rules, fields.field[0]);
    if (fields.count == 1 && !dashed)
        return fields.field[0];
    size_t length = 0;
    for (size_t i = 0; i < fields.count; i++)
        for (size_t at = 0; at < fields.field[i].length; at++)
            if (!dashed || fields.field[i].bytes[at] != '-')
                buffer[length++] = fields.field[i].bytes[at];
    return (struct text){buffer, length};
}

/* Takes 1122, 1-1-2-2 and 1 1 2 2, but not 11 22 or 1 1 2: 2, nor a sign that is no symbol. */
static bool collect_symbols(const struct rules *rules, struct fields fields,
                            struct typed_pegs *pegs)
{
    for (size_t i = 0; i < fields.count && fields.count > 1; i++)
        if (!text_is_character(fields.field[i]) || !fields_go_on(fields, i))
            return false;
    for (struct text rest = pegs_join(rules, fields, pegs->joined); rest.length > 0;) {
        const char *bytes = rest.bytes;
        const struct utf8_char next = text_take_char(&rest);
        const int color = rules_color_of(rules, next.point);
        if (color < 0 && !ascii_is_digit(*bytes) &&
            !(next.columns == 1 && unicode_is_letter(next.point)))
            return false;
        add_peg(pegs, (struct text){bytes, next.length}, color);
    }
    return pegs->count > 0;
}

/* Takes runs of letters, with nothing but dashes beside them. */
static bool collect_names(const struct rules *rules, struct fields fields, struct typed_pegs *pegs)
{
    for (size_t i = 0; i < fields.count; i++) {
        if (fields_cross_edge(fields, i))
            return false;
        for (struct text rest = fields.field[i]; rest.length > 0;) {
            const struct text name = text_leading(rest, ascii_is_letter);
            if (name.length > 0)
                add_peg(pegs, name, color_from_text(rules, name));
            else if (rest.bytes[0] != '-')
                return false;
            rest = text_after(rest, max(name.length, 1U));
        }
    }
    return pegs->count > 0;
}

static bool collect_pegs(const struct rules *rules, struct fields fields, struct typed_pegs *pegs)
{
    *pegs = (struct typed_pegs){0};
    return (rules->named ? collect_names : collect_symbols)(rules, fields, pegs);
}

static bool is_ascii(char byte)
{
    return (unsigned char)byte < 0x80;
}

static bool refuse_shape(const struct rules *rules, struct fields fields, struct problem *problem)
{
    struct typed_pegs names = {0};
    const char *flaw = NULL;
    for (size_t i = 0; i < fields.count && !flaw; i++)
        flaw = symbols_flaw(
            text_after(fields.field[i], text_leading(fields.field[i], is_ascii).length));
    if (flaw)
        return refuse(problem, "%s %s", fields_quote(fields).text, flaw);
    refuse(problem, "%s is not a code; write %d of the colours %s, and nothing else",
           fields_quote(fields).text, rules->pegs, format_colors(rules).text);
    if (is_formatted_number(fields_span(fields)))
        refuse(problem, "%s (in a spreadsheet, format the column as text)", problem->text);
    if (!rules->named && rules->secrets.count == 0 && collect_names(rules, fields, &names))
        refuse(problem, "%s, or name your colours, as in --symbols red,green,blue", problem->text);
    return false;
}

static bool refuse_length(const struct rules *rules, struct fields fields, size_t count,
                          struct problem *problem)
{
    refuse(problem, "%s has %zu peg%s, not %d; write %d", fields_quote(fields).text, count,
           plural((long long)count), rules->pegs, rules->pegs);
    if (count <= MAX_PEGS && rules->secrets.count == 0)
        refuse(problem, "%s, or play with -p %zu", problem->text, count);
    if (count < (size_t)rules->pegs && color_from_text(rules, text_of("0")) >= 0)
        refuse(problem, "%s (spreadsheets drop leading zeros)", problem->text);
    return false;
}

/* The fewest colours whose default symbols would do, or 0 if the code does not look like those. */
static int colors_needed(const struct rules *rules, struct fields fields)
{
    const struct rules widest = rules_of_size(rules->pegs, MAX_BOARD_COLORS);
    struct typed_pegs pegs;
    if (!rules_have_default_symbols(rules) || !collect_pegs(&widest, fields, &pegs) ||
        pegs.unknown.length > 0)
        return 0;
    int needed = MIN_COLORS;
    bool has_digit = false;
    for (const uint8_t *color = pegs.code.peg; color < pegs.code.peg + pegs.count; color++) {
        needed = max(needed, *color == 0 ? 10 : *color + (*color >= 10));
        has_digit |= *color < 10;
    }
    return has_digit ? needed : 0;
}

static bool refuse_color(const struct rules *rules, struct fields fields, struct text unknown,
                         struct problem *problem)
{
    if (rules_have_list(rules))
        return refuse(problem, "%s has %s, which is not one of the list's symbols, %s",
                      fields_quote(fields).text, escape(unknown).text, format_colors(rules).text);
    const int needed = colors_needed(rules, fields);
    refuse(problem, "%s has the colour %s, which is not one of %s; use those, or",
           fields_quote(fields).text, escape(unknown).text, format_colors(rules).text);
    if (needed == 0)
        return refuse(problem, "%s name your colours with --symbols", problem->text);
    return refuse(problem, "%s play with -c %d%s", problem->text, needed,
                  ascii_is_digit(unknown.bytes[0]) && unknown.bytes[0] != '0' ? ""
                                                                              : " or --symbols");
}

static bool refuse_unlisted(const struct rules *rules, struct code code, enum code_use use,
                            struct problem *problem)
{
    if (use != AS_SECRET && rules->guesses.unstated)
        return refuse(problem, "\"%s\" is not in the dictionary", format_code(rules, code).text);
    return refuse(problem, "\"%s\" is not in the list of codes%s%s", format_code(rules, code).text,
                  use == AS_SECRET           ? ", so it cannot be the secret"
                  : rules->guesses.count > 0 ? ", nor in the list of guesses"
                                             : "; --guesses can allow more guesses",
                  rules->offers_unlisted ? "; --unlisted allows any word" : "");
}

bool code_from_fields(const struct rules *rules, struct fields fields, enum code_use use,
                      struct code *code, struct problem *problem)
{
    struct typed_pegs pegs;
    if (!collect_pegs(rules, fields, &pegs))
        return refuse_shape(rules, fields, problem);
    /* A word that is not made of colours has no wrong length: it is no code at all. */
    if (pegs.count != (size_t)rules->pegs)
        return pegs.unknown.length > 0 && !ascii_is_digit(fields.field[0].bytes[0])
                   ? refuse_shape(rules, fields, problem)
                   : refuse_length(rules, fields, pegs.count, problem);
    if (pegs.unknown.length > 0)
        return refuse_color(rules, fields, pegs.unknown, problem);
    *code = pegs.code;
    const int repeated = rules->unique ? code_repeated_color(rules->pegs, *code) : -1;
    if (repeated >= 0)
        return refuse(problem, "%s repeats the colour %s; under -u (unique) each is used once",
                      fields_quote(fields).text, rules->names[repeated]);
    return (use == AS_SECRET ? code_is_secret(rules, *code) : code_is_guess(rules, *code)) ||
           rules_take_any_word(rules) || (use == AS_PLAYED && rules_allow_unlisted(rules)) ||
           refuse_unlisted(rules, *code, use, problem);
}

bool code_from_text(const struct rules *rules, struct text text, struct code *code,
                    struct problem *problem)
{
    return code_from_fields(rules, fields_of(rules, text), AS_GUESS, code, problem);
}

size_t code_length(const struct rules *rules, struct fields fields)
{
    struct typed_pegs pegs;
    return collect_pegs(rules, fields, &pegs) ? pegs.count : 0;
}
