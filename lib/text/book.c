#include "text/book.h"

#include <inttypes.h>

#include "text/write.h"

static size_t score_fields(const struct rules *rules)
{
    return scores_count_whites(rules) ? 2 : 1;
}

/* What the first line has in place of a score. */
static const char *no_score(const struct rules *rules)
{
    return scores_count_whites(rules) ? "- -" : "-";
}

static bool all_dashes(struct fields fields)
{
    for (size_t i = 0; i < fields.count; i++)
        if (!text_is(fields.field[i], "-"))
            return false;
    return true;
}

/* A spreadsheet may have a row of headings above a book. */
static bool is_heading(struct fields fields)
{
    return fields.count > 3 && text_is(fields.field[0], "depth") &&
           text_is(fields.field[fields.count - 1], "guess");
}

/* Whether the fields have dashes in place of a score, as a book's first line does. */
static bool lacks_score(const struct rules *rules, struct fields fields)
{
    const size_t width = score_fields(rules);
    return fields.count > width + 2 && all_dashes(fields_first(fields_after(fields, 1), width));
}

static bool refuse_line(const struct rules *rules, struct fields fields, struct problem *problem)
{
    return refuse(problem, "%s is not a line of a book, DEPTH %s CODES GUESS, as --tree writes it",
                  fields_quote(fields).text, scores_count_whites(rules) ? "BLACK WHITE" : "SCORE");
}

static bool read_node(const struct rules *rules, struct fields fields, struct tree_node *node,
                      struct problem *problem)
{
    const size_t width = score_fields(rules);
    uint64_t depth, codes;
    if (fields.count <= width + 2 || !text_to_number(fields.field[0], 1, UINT32_MAX, &depth) ||
        !text_to_number(fields.field[width + 1], 1, UINT64_MAX, &codes))
        return refuse_line(rules, fields, problem);
    *node = (struct tree_node){.depth = (uint32_t)depth, .codes = codes};

    const struct fields answer = fields_first(fields_after(fields, 1), width);
    if (depth == 1 && !all_dashes(answer))
        return refuse(problem, "%s: the first guess follows no answer; write %s",
                      fields_quote(answer).text, no_score(rules));
    /* A depth that no book has, on a line that is wrong besides, is some other notation. */
    if ((depth > 1 && !score_from_fields(rules, answer, &node->answer, problem)) ||
        !code_from_fields(rules, fields_after(fields, width + 2), AS_PLAYED, &node->guess, problem))
        return depth > MAX_BOOK_DEPTH && refuse_line(rules, fields, problem);
    return codes <= rules_code_count(rules) ||
           refuse(problem,
                  "%" PRIu64 " codes cannot fit, as the board has %" PRIu64
                  "; is the book's game line missing?",
                  codes, rules_code_count(rules));
}

/* Moves the path on to the next line, unless that line cannot stand there. */
static bool follow_path(struct book_path *path, const struct rules *rules,
                        const struct tree_node *node, struct problem *problem)
{
    const uint32_t depth = node->depth;
    if (depth > path->depth + 1)
        return refuse(problem,
                      "depth %" PRIu32 " has no line of depth %" PRIu32
                      " above it; restore that line",
                      depth, depth - 1);
    if (depth > MAX_BOOK_DEPTH)
        return refuse(problem, "a book is at most %d guesses deep; cut it there", MAX_BOOK_DEPTH);
    if (depth == 1 && path->depth > 0)
        return refuse(problem, "a second line of depth 1; a book has one opening, and mm-book "
                               "merges several books");
    if (depth > 1 && score_wins(rules, node->answer))
        return refuse(problem, "no guess follows a winning answer; remove the line");
    if (depth <= path->depth && node->answer.number <= path->answers[depth].number)
        return refuse(problem, "the answer %s is repeated or out of order; answers must ascend",
                      format_score(rules, node->answer).text);
    path->depth = depth;
    path->answers[depth] = node->answer;
    return true;
}

bool book_read_line(struct book *book, struct parser *parser, struct text line,
                    struct problem *problem)
{
    struct field_store store;
    const struct fields fields = fields_split_for(&parser->header.rules, line, &store);
    if (fields.count == 0 || is_heading(fields))
        return true;
    if (text_is(fields.field[0], "game")) {
        struct record record;
        if (book->tree.count > 0)
            return refuse(problem,
                          "a book has one game line, at its top; mm-book merges several books");
        return parser_read(parser, line, 0, RECORD_GAME, &record, problem);
    }

    const struct rules *rules = &parser->header.rules;
    struct tree_node node = {0};
    if (!read_node(rules, fields, &node, problem) ||
        !follow_path(&book->path, rules, &node, problem))
        return false;
    if (book->tree.count == MAX_BOOK_LINES)
        return refuse(problem, "a book has at most %d lines; cut it there", MAX_BOOK_LINES);
    return tree_add(&book->tree, node) || refuse(problem, "out of memory");
}

bool book_finish(struct book *book, struct problem *problem)
{
    tree_link(&book->tree);
    return book->tree.count > 0 || refuse(problem, "no guess in it; mm-solve --tree writes a book");
}

void book_write_line(FILE *out, const struct rules *rules, const struct tree_node *node)
{
    fprintf(out, "%" PRIu32 " %s %" PRIu64 " ", node->depth,
            node->depth == 1 ? no_score(rules) : format_score(rules, node->answer).text,
            node->codes);
    write_code(out, rules, node->guess);
}

static bool read_book_move(struct strategy_reader *reader, const struct rules *rules,
                           struct fields fields, struct tree_node *move, struct problem *problem)
{
    if (!read_node(rules, fields, move, problem))
        return false;
    if (move->depth == 1)
        reader->book.depth = 0;
    return follow_path(&reader->book, rules, move, problem);
}

static bool take_record(struct strategy_reader *reader, const struct record *record,
                        struct tree_node *move, struct problem *problem)
{
    reader->book.depth = 0;
    if (record->opens_game)
        *reader = (struct strategy_reader){0};
    if (record->kind != RECORD_TURN)
        return true;
    if (reader->turns == MAX_BOOK_DEPTH)
        return refuse(problem, "a book is at most %d guesses deep; cut the game there",
                      MAX_BOOK_DEPTH);
    *move = (struct tree_node){
        .guess = record->turn.guess, .answer = reader->last_score, .depth = ++reader->turns};
    reader->last_score = record->turn.score;
    return true;
}

/* Rewords the parser's refusal of a line that may not have been meant as a turn. */
static bool refuse_as_either(const struct strategy_reader *reader, const struct rules *rules,
                             struct fields fields, struct problem *problem)
{
    struct tree_node node = {0};
    struct problem as_book;
    if (read_node(rules, fields, &node, &as_book))
        follow_path(&(struct book_path){0}, rules, &node, problem);
    else if (lacks_score(rules, fields))
        *problem = as_book;
    else if (reader->turns == 0 && fields.count > 0 && !text_is(fields.field[0], "game") &&
             fields.count > code_width(rules, fields) + 2)
        refuse(problem,
               "%s is neither a line of a book, DEPTH SCORE CODES GUESS, nor a turn, GUESS SCORE",
               fields_quote(fields).text);
    return false;
}

bool strategy_read_line(struct strategy_reader *reader, struct parser *parser, struct text line,
                        long number, struct tree_node *move, struct problem *problem)
{
    const struct rules *rules = &parser->header.rules;
    struct field_store store;
    const struct fields fields = fields_split_for(rules, line, &store);
    const bool in_book = reader->book.depth > 0;
    *move = (struct tree_node){0};
    parser->bad_line = number;
    if ((in_book && fields.count == 0) || is_heading(fields))
        return true;
    if (in_book && !text_is(fields.field[0], "game"))
        return read_book_move(reader, rules, fields, move, problem);
    /* A transcript's row may have a dash in the same place. */
    if (lacks_score(rules, fields) && read_book_move(reader, rules, fields, move, problem))
        return true;

    *move = (struct tree_node){0};
    struct record record;
    return parser_read(parser, line, number, EXPECT_TRANSCRIPT, &record, problem)
               ? take_record(reader, &record, move, problem)
               : refuse_as_either(reader, rules, fields, problem);
}
