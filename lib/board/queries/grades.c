#include "board/queries/grades.h"

#include <stdio.h>

#include "base/minmax.h"
#include "board/queries/query.h"
#include "text/notation.h"

static const char reviewer[] = "mm-review";

enum { GRADE_AFTER = 5, GRADE_BEST, GRADE_SKILL, GRADE_LUCK, GRADE_COLUMNS };

bool grades_start(struct grades *grades, struct position position, struct problem *problem)
{
    grades->count = 0;
    position.count = min(position.count, MAX_TRIES);
    return query_start(&grades->subprocess, (const char *const[]){reviewer, NULL}, position,
                       problem);
}

static int64_t number_or_none(struct text text, uint64_t most)
{
    uint64_t number;
    return text_to_number(text, 0, most, &number) ? (int64_t)number : -1;
}

static bool read_grade(struct text line, const struct rules *rules, struct row_grade *grade)
{
    struct field_store store;
    const struct fields fields = fields_split(line, &store);
    if (fields.count != GRADE_COLUMNS || !ascii_is_digit(line.bytes[0]))
        return false;
    struct problem unused;
    const struct text luck = fields.field[GRADE_LUCK];
    grade->left = number_or_none(fields.field[GRADE_AFTER], INT64_MAX);
    grade->has_best = code_from_text(rules, fields.field[GRADE_BEST], &grade->best, &unused);
    grade->skill = (int)number_or_none(fields.field[GRADE_SKILL], 100);
    snprintf(grade->luck, sizeof grade->luck, "%.*s", (int)luck.length, luck.bytes);
    return true;
}

bool grades_step(struct grades *grades, const struct rules *rules, struct problem *problem)
{
    if (!subprocess_running(&grades->subprocess))
        return true;
    const bool finished = subprocess_step(&grades->subprocess);
    grades->count = 0;
    for (const char *rest = grades->subprocess.output;
         strchr(rest, '\n') && grades->count < MAX_TRIES;)
        grades->count += read_grade(query_take_line(&rest), rules, &grades->rows[grades->count]);
    return !finished || grades->subprocess.status == 0 ||
           query_refuse(&grades->subprocess, reviewer, problem);
}

void grades_clear(struct grades *grades)
{
    subprocess_end(&grades->subprocess);
    grades->count = 0;
}
