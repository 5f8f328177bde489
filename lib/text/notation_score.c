#include "text/notation.h"

#include "base/array.h"

/* Longer than any score. */
enum { SCORE_TEXT = 40 };

/* EITHER is the label B, which means black in 1B2W but white in 1A2B. */
enum count_label { UNLABELLED, BLACK, WHITE, EITHER };

struct peg_count {
    int value;
    int digits;
    enum count_label label;
};

struct pegs_counted {
    int black, white;
};

enum score_syntax { READABLE, UNREADABLE, LONE_B };

bool score_check(int pegs, int black, int white, struct problem *problem)
{
    if (black + white > pegs)
        return refuse(problem, "%d black and %d white are more than the %d peg%s; count again",
                      black, white, pegs, plural(pegs));
    if (black == pegs - 1 && white == 1)
        return refuse(problem,
                      "%d black and 1 white cannot be, as the last peg has no other place to go; "
                      "count again",
                      black);
    return true;
}

/* The fields in lower case, with single spaces between them. */
static bool join(struct fields fields, char text[SCORE_TEXT])
{
    size_t length = 0;
    for (size_t i = 0; i < fields.count; i++) {
        const struct text field = fields.field[i];
        if (length + field.length + 2 > SCORE_TEXT || !text_is_printable(field))
            return false;
        if (i > 0)
            text[length++] = ' ';
        for (size_t at = 0; at < field.length; at++)
            text[length++] = ascii_lower(field.bytes[at]);
    }
    text[length] = '\0';
    return length > 0;
}

static bool is_made_of(const char *text, const char *characters)
{
    return text[strspn(text, characters)] == '\0';
}

static int occurrences(const char *text, char letter)
{
    int count = 0;
    for (; *text; text++)
        count += *text == letter;
    return count;
}

/* Reads a number and its label, if any. Returns what follows, or NULL. */
static const char *read_count(const char *text, struct peg_count *count)
{
    static const struct {
        const char *word;
        enum count_label label;
    } labels[] = {{"blacks", BLACK}, {"black", BLACK}, {"whites", WHITE}, {"white", WHITE},
                  {"a", BLACK},      {"w", WHITE},     {"b", EITHER}};

    *count = (struct peg_count){0};
    for (; ascii_is_digit(*text); text++, count->digits++) {
        if (count->digits == 2)
            return NULL;
        count->value = 10 * count->value + (*text - '0');
    }
    if (count->digits == 0)
        return NULL;
    text += *text == ' ';
    for (size_t i = 0; i < LENGTH(labels) && count->label == UNLABELLED; i++) {
        if (text_starts_with(text_of(text), labels[i].word)) {
            count->label = labels[i].label;
            text += strlen(labels[i].word);
        }
    }
    return text + (*text == ' ');
}

static enum score_syntax read_one_count(int pegs, struct peg_count count,
                                        struct pegs_counted *counted)
{
    if (count.label == EITHER && count.value > 0)
        return LONE_B;
    if (count.label == UNLABELLED) {
        /* With 2 pegs, 12 may be a code; with 10, 10 may be ten blacks. */
        *counted = (struct pegs_counted){count.value / 10, count.value % 10};
        return count.digits == 2 && pegs >= 3 && pegs <= 9 ? READABLE : UNREADABLE;
    }
    *counted = count.label == BLACK ? (struct pegs_counted){count.value, 0}
                                    : (struct pegs_counted){0, count.value};
    return READABLE;
}

static enum score_syntax read_two_counts(struct peg_count first, struct peg_count second,
                                         struct pegs_counted *counted)
{
    if ((first.label == UNLABELLED) != (second.label == UNLABELLED) ||
        (first.label != UNLABELLED && first.label == second.label))
        return UNREADABLE;
    const bool white_first = first.label == WHITE || second.label == BLACK;
    *counted = white_first ? (struct pegs_counted){second.value, first.value}
                           : (struct pegs_counted){first.value, second.value};
    return READABLE;
}

static enum score_syntax read_score(int pegs, const char *text, struct pegs_counted *counted)
{
    if (strcmp(text, "-") == 0 || is_made_of(text, "bw ")) {
        *counted = (struct pegs_counted){occurrences(text, 'b'), occurrences(text, 'w')};
        return READABLE;
    }
    struct peg_count first, second;
    text = read_count(text, &first);
    if (!text)
        return UNREADABLE;
    if (*text == '\0')
        return read_one_count(pegs, first, counted);
    if (*text == '/')
        text += text[1] == ' ' ? 2 : 1;
    text = read_count(text, &second);
    return text && *text == '\0' ? read_two_counts(first, second, counted) : UNREADABLE;
}

bool score_from_fields(const struct rules *rules, struct fields fields, struct score *score,
                       struct problem *problem)
{
    char text[SCORE_TEXT] = "";
    struct pegs_counted counted;
    const bool joined = join(fields, text);
    const enum score_syntax syntax = joined ? read_score(rules->pegs, text, &counted) : UNREADABLE;

    if (syntax != READABLE) {
        const char *cause = "is not a score";
        if (syntax == LONE_B)
            cause = "is ambiguous, as B means black in 1B2W but misplaced in 1A2B";
        else if (joined && is_made_of(text, "xo+-. "))
            cause = "is ambiguous, as games disagree on what these marks mean";
        return refuse(problem, "%s %s; write two numbers, black then white, as 1 0",
                      fields_quote(fields).text, cause);
    }
    if (!score_check(rules->pegs, counted.black, counted.white, problem))
        return refuse(problem, "%s: %s", fields_quote(fields).text, problem->text);
    *score = score_of(counted.black, counted.white);
    return true;
}

bool lone_score_from_fields(const struct rules *rules, struct fields fields, struct score *score,
                            struct problem *problem)
{
    struct code code;
    char text[SCORE_TEXT] = "";
    if (join(fields, text) && is_made_of(text, "bw ") &&
        code_from_fields(rules, fields, &code, problem))
        return refuse(problem,
                      "%s is ambiguous, as it is both a code and a score; write two numbers, "
                      "black then white, as 1 0",
                      fields_quote(fields).text);
    return score_from_fields(rules, fields, score, problem);
}

bool turn_from_fields(const struct rules *rules, struct fields fields, struct turn *turn,
                      struct problem *problem)
{
    const size_t width = code_width(rules, fields);
    if (!code_from_fields(rules, fields_first(fields, width), &turn->guess, problem))
        return false;
    if (width == fields.count)
        return refuse(problem, "%s has no score; write two numbers after it, black then white",
                      fields_quote(fields).text);
    return score_from_fields(rules, fields_after(fields, width), &turn->score, problem);
}
