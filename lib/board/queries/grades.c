#include "board/queries/grades.h"

#include <stdlib.h>

#include "base/minmax.h"
#include "board/queries/hint.h"
#include "board/queries/query.h"
#include "text/notation.h"

static const char reviewer[] = "mm-review";

/* Counted from the end of the line, since a score may be one word or two. */
enum { GRADE_LUCK, GRADE_SKILL, GRADE_BEST, GRADE_AFTER, GRADE_BEFORE, GRADE_COLUMNS };

bool grades_start(struct grades *grades, struct position position, enum strategy strategy,
                  struct problem *problem)
{
    const char *const tool[] = {reviewer, "--strategy", strategy_name(strategy), NULL};
    grades_clear(grades);
    position.count = min(position.count, MAX_TRIES);
    return query_start(&grades->subprocess, tool, position, problem);
}

static int64_t number_or_none(struct text text, uint64_t most)
{
    uint64_t number;
    return text_to_number(text, 0, most, &number) ? (int64_t)number : -1;
}

/* Not fields_split(), which would cut a code of names at its commas. */
static struct text take_last_word(struct text *line)
{
    const size_t end = line->length;
    while (line->length > 0 && line->bytes[line->length - 1] != ' ')
        line->length--;
    const struct text word = {line->bytes + line->length, end - line->length};
    *line = text_trim(*line);
    return word;
}

static bool read_grade(struct text line, const struct rules *rules, struct row_grade *grade)
{
    struct text words[GRADE_COLUMNS];
    if (line.length == 0 || !ascii_is_digit(line.bytes[0]))
        return false;
    for (int column = 0; column < GRADE_COLUMNS; column++)
        words[column] = take_last_word(&line);
    struct problem unused;
    grade->before = number_or_none(words[GRADE_BEFORE], INT64_MAX);
    grade->after = number_or_none(words[GRADE_AFTER], INT64_MAX);
    grade->has_best = code_from_text(rules, words[GRADE_BEST], &grade->best, &unused);
    grade->skill = (int)number_or_none(words[GRADE_SKILL], 100);
    grade->luck = (int)strtol(words[GRADE_LUCK].bytes, NULL, 10);
    grade->absent = 0;
    return true;
}

/* Asks which colours were out before the next row that told nothing, if there is one. */
static bool ask_for_facts(struct grades *grades, struct position position, struct problem *problem)
{
    for (; grades->explained < grades->count; grades->explained++) {
        const struct row_grade *grade = &grades->rows[grades->explained];
        position.count = grades->explained;
        if (grade->before == grade->after && grade->before > 1)
            return query_start(&grades->subprocess,
                               (const char *const[]){"mm-solve", "--facts", NULL}, position,
                               problem);
    }
    return true;
}

static void take_facts(struct grades *grades, const struct rules *rules)
{
    struct hint_facts facts = {0};
    hint_facts_read(&facts, rules, grades->subprocess.output);
    for (int color = 0; color < rules->colors; color++)
        if (facts.absent[color])
            grades->rows[grades->explained].absent |= color_bit(color);
    grades->explained++;
}

bool grades_step(struct grades *grades, struct position position, struct problem *problem)
{
    if (!subprocess_running(&grades->subprocess))
        return true;
    const bool finished = subprocess_step(&grades->subprocess);
    if (grades->graded) {
        if (finished)
            take_facts(grades, position.rules);
        return !finished || ask_for_facts(grades, position, problem);
    }
    grades->count = 0;
    for (const char *rest = grades->subprocess.output;
         strchr(rest, '\n') && grades->count < MAX_TRIES;)
        grades->count +=
            read_grade(query_take_line(&rest), position.rules, &grades->rows[grades->count]);
    if (!finished)
        return true;
    grades->graded = grades->subprocess.status == 0;
    return grades->graded ? ask_for_facts(grades, position, problem)
                          : query_refuse(&grades->subprocess, reviewer, problem);
}

int grades_skill(const struct grades *grades)
{
    int total = 0, rows = 0;
    for (size_t row = 0; grades->graded && row < grades->count; row++) {
        total += max(grades->rows[row].skill, 0);
        rows += grades->rows[row].skill >= 0;
    }
    return rows > 0 ? (total + rows / 2) / rows : -1;
}

void grades_clear(struct grades *grades)
{
    subprocess_end(&grades->subprocess);
    grades->count = grades->explained = 0;
    grades->graded = false;
}
