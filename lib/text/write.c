#include "text/write.h"

#include <string.h>

#include "game/unroll.h"

static char *put_names(char *at, const struct rules *rules, const struct code *code)
{
    for (int peg = 0; peg < rules->pegs; peg++)
        at = stpcpy(stpcpy(at, peg > 0 && rules->named ? "," : ""), rules->names[code->peg[peg]]);
    /* Greek has another sigma for the end of a word. */
    if (rules_have_list(rules) && rules->symbols[code->peg[rules->pegs - 1]] == L'\u03c3')
        stpcpy(at - strlen("\u03c3"), "\u03c2");
    return at;
}

static inline char *put_code(char *at, const struct rules *rules, const struct code *code)
{
    if (!rules->one_byte)
        return put_names(at, rules, code);
    const int pegs = rules->pegs;
    UNROLL
    for (int peg = 0; peg < MAX_PEGS; peg++) {
        if (peg == pegs)
            break;
        at[peg] = (char)rules->symbols[code->peg[peg]];
    }
    return at + pegs;
}

static char *put_count(char *at, int count)
{
    if (count >= 10)
        *at++ = (char)('0' + count / 10);
    *at++ = (char)('0' + count % 10);
    return at;
}

/* A score that is one field. Kept apart, so that the usual score is small enough to inline. */
__attribute__((noinline)) static char *put_field(char *at, const struct rules *rules,
                                                 struct score score)
{
    if (scores_are_marks(rules)) {
        for (int peg = rules->pegs; peg-- > 0; score.number /= MARK_COUNT)
            at[peg] = MARK_SYMBOLS[score.number % MARK_COUNT];
        return at + rules->pegs;
    }
    if (scores_count_blacks(rules))
        return put_count(at, score_blacks(score));
    return score_wins(rules, score) ? stpcpy(at, "win") : put_count(at, score_matches(score));
}

static inline char *put_score(char *at, const struct rules *rules, struct score score)
{
    if (!scores_count_whites(rules))
        return put_field(at, rules, score);
    at = put_count(at, score_blacks(score));
    *at++ = ' ';
    return put_count(at, score_whites(score));
}

static inline char *put_turn(char *at, const struct rules *rules, const struct turn *turn)
{
    at = put_code(at, rules, &turn->guess);
    *at++ = ' ';
    return put_score(at, rules, turn->score);
}

struct formatted format_code(const struct rules *rules, struct code code)
{
    struct formatted formatted;
    *put_code(formatted.text, rules, &code) = '\0';
    return formatted;
}

struct formatted format_turn(const struct rules *rules, struct turn turn)
{
    struct formatted formatted;
    *put_turn(formatted.text, rules, &turn) = '\0';
    return formatted;
}

struct formatted format_score(const struct rules *rules, struct score score)
{
    struct formatted formatted;
    *put_score(formatted.text, rules, score) = '\0';
    return formatted;
}

struct formatted format_colors(const struct rules *rules)
{
    struct formatted formatted = {"a to z"};
    if (wcscmp(rules->symbols, ALPHABET) == 0)
        return formatted;
    const char *last_start =
        formatted.text + sizeof formatted.text - MAX_COLOR_NAME - sizeof ", , ...";
    const char *separator = rules->named ? ", " : "";
    char *at = formatted.text;
    int color = 0;
    for (; color < rules->colors && at <= last_start; color++)
        at = stpcpy(stpcpy(at, color > 0 ? separator : ""), rules->names[color]);
    stpcpy(at, color < rules->colors ? ", ..." : "");
    return formatted;
}

static void write_line(FILE *out, const char *start, char *end)
{
    *end++ = '\n';
#ifdef HAS_FWRITE_UNLOCKED /* the stream's lock would cost more than the copy */
    fwrite_unlocked(start, 1, (size_t)(end - start), out);
#else
    fwrite(start, 1, (size_t)(end - start), out);
#endif
}

void write_code(FILE *out, const struct rules *rules, struct code code)
{
    char line[sizeof(struct formatted)];
    write_line(out, line, put_code(line, rules, &code));
}

void write_turn(FILE *out, const struct rules *rules, struct turn turn)
{
    char line[sizeof(struct formatted)];
    write_line(out, line, put_turn(line, rules, &turn));
}

void write_pair(FILE *out, const struct rules *rules, const struct code *secret,
                const struct turn *turn)
{
    char line[2 * sizeof(struct formatted)];
    char *at = put_code(line, rules, secret);
    *at++ = ' ';
    write_line(out, line, put_turn(at, rules, turn));
}

void write_secret(FILE *out, const struct rules *rules, struct code secret)
{
    fputs("secret ", out);
    write_code(out, rules, secret);
}
