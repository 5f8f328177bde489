#include "deduce/phrases.h"

#include <ctype.h>
#include <stdio.h>

#include "base/array.h"
#include "base/minmax.h"
#include "base/unicode.h"
#include "text/write.h"

void say(struct prose *prose, const char *format, ...)
{
    char *start = &prose->text[prose->length];
    const bool first = prose->length == 0 || (prose->length > 1 && !strncmp(start - 2, ". ", 2));
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(start, MAX_PROSE - prose->length, format, arguments);
    va_end(arguments);
    prose->length = min(prose->length + (size_t)length, (size_t)MAX_PROSE - 1);
    if (first)
        capitalize(start);
    if (strstr(start, ". "))
        prose->several = false;
}

void say_separator(struct prose *prose, int index, int count, const char *last)
{
    if (index > 0 && index == count - 1)
        say(prose, " %s ", last);
    else if (index > 0)
        say(prose, ", ");
}

const char *number_word(int number)
{
    static const char *const words[2 * MAX_PEGS + 1] = {
        "no",       "one",     "two",     "three",     "four",     "five",     "six",
        "seven",    "eight",   "nine",    "ten",       "eleven",   "twelve",   "thirteen",
        "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
    };
    return words[number];
}

struct string times_word(int times)
{
    return string_format(times == 1   ? "once"
                         : times == 2 ? "twice"
                                      : "%s times",
                         number_word(times));
}

void say_noun(struct prose *prose, const char *noun, bool several)
{
    const bool hisses = strchr("hsx", noun[strlen(noun) - 1]);
    say(prose, "%s%s", noun, !several ? "" : hisses ? "es" : "s");
    prose->several = several;
}

/* A capital keeps the colour "a" apart from the word, and quotes keep "-" apart from a dash. */
void say_color(struct prose *prose, int color, bool several)
{
    const struct rules *rules = prose->rules;
    if (rules->named)
        say_noun(prose, rules->names[color], several);
    else if (ispunct((unsigned char)rules->names[color][0]))
        say(prose, "\"%s\"%s", rules->names[color], several ? "s" : "");
    else
        say(prose, "%s%s", unicode_encode(unicode_upper(rules->symbols[color])).text,
            several ? "s" : "");
}

void say_colors(struct prose *prose, color_mask colors, const char *last)
{
    const int count = __builtin_popcountll(colors);
    for (int i = 0; i < count; i++, colors &= colors - 1) {
        say_separator(prose, i, count, last);
        say_color(prose, __builtin_ctzll(colors), false);
    }
    prose->several = count > 1;
}

void say_places(struct prose *prose, unsigned pegs, const char *last)
{
    static const char *const words[MAX_PEGS] = {"first", "second",  "third",  "fourth", "fifth",
                                                "sixth", "seventh", "eighth", "ninth",  "tenth"};
    for (int i = 0, count = peg_count(pegs); i < count; i++, pegs &= pegs - 1) {
        say_separator(prose, i, count, last);
        say(prose, "%s", words[__builtin_ctz(pegs)]);
    }
}

void say_codes(struct prose *prose, const struct few_codes *codes)
{
    for (int i = 0; i < (int)codes->count; i++) {
        say_separator(prose, i, (int)codes->count, "and");
        /* The commas between names would be lost among those of the list. */
        struct formatted code = format_code(prose->rules, codes->at[i]);
        for (char *comma = code.text; (comma = strchr(comma, ','));)
            *comma = '-';
        say(prose, "%s", code.text);
    }
}

void say_terms(struct prose *prose, const struct fact_list *terms, color_mask colors)
{
    colors &= fact_list_colors(terms);
    for (int i = 0, count = __builtin_popcountll(colors); i < count; i++, colors &= colors - 1) {
        const int color = __builtin_ctzll(colors);
        const struct fact_list own = fact_list_about(terms, color_bit(color));
        const bool extra = own.at[0].kind == FACT_AT_LEAST && own.at[0].number > 1;
        say_separator(prose, i, count, "and");
        say(prose, "%s %s",
            own.count > 1 ? number_word(own.count)
            : extra       ? "an"
                          : "the",
            extra ? "extra " : "");
        say_color(prose, color, own.count > 1);
        prose->several = count > 1 || own.count > 1;
    }
}

void say_rows(struct prose *prose, const struct turn_list *rows)
{
    say(prose, "row%s ", plural(rows->count));
    for (int i = 0; i < rows->count; i++) {
        say_separator(prose, i, rows->count, "and");
        say(prose, "%d", rows->at[i] + 1);
    }
}

/* Facts of one kind that are said together: some colours, and some pegs or one count. */
struct clause {
    color_mask colors;
    enum fact_kind kind;
    unsigned numbers; /* a bit for each */
};

static bool is_implied(const struct fact_list *facts, int index)
{
    for (int i = 0; i < facts->count; i++)
        if (i != index && fact_implies(facts->at[i], facts->at[index]))
            return true;
    return false;
}

/* Gathers the pegs of each colour, and then the colours of which the same is said. */
static int gather_clauses(const struct fact_list *facts, struct clause *clauses)
{
    int count = 0;
    const color_mask colors = fact_list_colors(facts);
    static const enum fact_kind kinds[] = {FACT_FIXED, FACT_AT_LEAST, FACT_AT_MOST, FACT_NOT};
    for (size_t order = 0; order < LENGTH(kinds); order++) {
        const enum fact_kind kind = kinds[order];
        unsigned numbers[MAX_COLORS] = {0};
        for (int i = 0; i < facts->count; i++)
            if (facts->at[i].kind == kind && !is_implied(facts, i))
                numbers[facts->at[i].color] |= 1U << facts->at[i].number;
        for (unsigned number = 0; number <= MAX_PEGS; number++) {
            for (color_mask rest = colors; rest; rest &= rest - 1) {
                const int color = __builtin_ctzll(rest);
                if (!(numbers[color] >> number & 1))
                    continue;
                struct clause clause = {0, kind, numbers[color]};
                for (int other = color; other < MAX_COLORS; other++) {
                    if (numbers[other] == clause.numbers) {
                        clause.colors |= color_bit(other);
                        numbers[other] = 0;
                    }
                }
                clauses[count++] = clause;
            }
        }
    }
    return count;
}

/* " (from row 2)", for a bound that a step noted without saying so. */
static void say_sources(struct prose *prose, struct clause clause,
                        const struct bound_source *sources)
{
    bool used[MAX_TRIES] = {0};
    for (color_mask rest = clause.colors; rest; rest &= rest - 1) {
        const struct bound_source *source = &sources[__builtin_ctzll(rest)];
        for (int i = 0; clause.numbers >> source->most & 1 && i < source->rows.count; i++)
            used[source->rows.at[i]] = true;
    }
    const struct turn_list rows = turn_list_of(used);
    if (rows.count > 0) {
        say(prose, " (from ");
        say_rows(prose, &rows);
        say(prose, ")");
    }
}

static void say_predicate(struct prose *prose, struct clause clause)
{
    const bool several = clause.colors & (clause.colors - 1);
    const int number = __builtin_ctz(clause.numbers);
    const char *is = several ? "are" : "is";
    if (clause.kind == FACT_FIXED || clause.kind == FACT_NOT) {
        say(prose, " %s %s", is, clause.kind == FACT_NOT ? "not " : "");
        say_places(prose, clause.numbers, clause.kind == FACT_NOT ? "or" : "and");
    } else if (number == (clause.kind == FACT_AT_LEAST)) {
        say(prose, " %s %s", is, number ? "in" : "out");
    } else if (number == 1) {
        say(prose, " %s not repeat", several ? "do" : "does");
    } else {
        say(prose, " %s at %s %s", several ? "each appear" : "appears",
            clause.kind == FACT_AT_LEAST ? "least" : "most", times_word(number).text);
    }
}

void say_facts(struct prose *prose, const struct fact_list *facts,
               const struct bound_source *sources)
{
    struct clause clauses[MAX_LISTED_FACTS];
    const int count = gather_clauses(facts, clauses);
    bool lists = false;
    for (int i = 0; i < count; i++)
        lists |= clauses[i].colors & (clauses[i].colors - 1) ||
                 clauses[i].numbers & (clauses[i].numbers - 1);
    for (int i = 0; i < count; i++) {
        const bool same = count == 2 && i == 1 && clauses[0].colors == clauses[1].colors;
        const bool contrast = clauses[0].kind == FACT_AT_LEAST || clauses[0].kind == FACT_FIXED;
        if (same && contrast && clauses[1].kind == FACT_NOT) {
            say(prose, " but not ");
            say_places(prose, clauses[1].numbers, "or");
            break;
        }
        if (same) {
            say(prose, " and");
        } else {
            say(prose, "%s", lists && i > 0 && i == count - 1 ? "," : "");
            say_separator(prose, i, count, "and");
            say_colors(prose, clauses[i].colors, "and");
        }
        say_predicate(prose, clauses[i]);
        if (sources && clauses[i].kind == FACT_AT_MOST && clauses[i].numbers > 1)
            say_sources(prose, clauses[i], sources);
    }
}
