/* Reads books and transcripts, which may follow each other in one input. */
#include "steps.h"

#include <stdlib.h>

#include "text/write.h"

struct merge_reader {
    struct merged *merged;
    struct input *input;
    struct book_path book;              /* of depth 0 outside a book */
    uint32_t moves[MAX_BOOK_DEPTH + 1]; /* by depth: those that lead to the last line */
    uint32_t turns;                     /* of the transcript's game so far */
    struct score last_score;
};

static struct origin origin_here(const struct input *input)
{
    return (struct origin){input->name, input->lines.number};
}

static void take_rules(const struct merge_reader *reader)
{
    struct merged *merged = reader->merged;
    const struct rules *rules = input_rules(reader->input);
    const struct origin here = origin_here(reader->input);
    struct problem problem;
    if (merged->count == 0) {
        merged->rules = *rules;
        if (rules->secrets.count > 0 && !rules_check_searchable(rules, &problem))
            fail("%s: %s", origin_text(here).text, problem.text);
    } else if (!rules_same_board(rules, &merged->rules) ||
               !rules_same_symbols(rules, &merged->rules)) {
        fail("%s: the rules are not those of %s; one book has one set of rules",
             origin_text(here).text, origin_text(merged->moves[0].origin).text);
    }
}

static void add_move(struct merge_reader *reader, struct tree_node node)
{
    struct merged *merged = reader->merged;
    const struct origin here = origin_here(reader->input);
    if (node.depth == 1)
        take_rules(reader);
    if (node.depth > MAX_BOOK_DEPTH)
        fail("%s: a book is at most %d guesses deep; cut the game there", origin_text(here).text,
             MAX_BOOK_DEPTH);
    const uint32_t parent = reader->moves[node.depth - 1];
    const uint32_t move = merged_add(merged, parent, node.answer, node.guess, here);
    reader->moves[node.depth] = move;
    if (move == MAX_BOOK_LINES)
        fail("%s: a book has at most %d lines", origin_text(here).text, MAX_BOOK_LINES);

    const struct book_move *first = &merged->moves[move];
    if (code_equal(first->node.guess, node.guess))
        return;
    struct turn turns[MAX_BOOK_DEPTH];
    report("%s plays %s, but %s plays %s, %s", origin_text(first->origin).text,
           format_code(&merged->rules, first->node.guess).text, origin_text(here).text,
           format_code(&merged->rules, node.guess).text,
           position_text(merged_position(merged, parent, node.answer, turns)).text);
    exit(STATUS_NO);
}

static bool read_book_line(struct merge_reader *reader, struct fields fields,
                           struct problem *problem)
{
    const struct rules *rules = input_rules(reader->input);
    struct tree_node node;
    if (!book_read_node(rules, fields, &node, problem))
        return false;
    if (node.depth == 1)
        reader->book.depth = 0;
    if (!book_path_follow(&reader->book, rules, &node, problem))
        return false;
    add_move(reader, node);
    return true;
}

static void take_record(struct merge_reader *reader, const struct record *record)
{
    if (record->kind != RECORD_NONE)
        reader->book.depth = 0;
    if (record->opens_game) {
        reader->turns = 0;
        reader->last_score = (struct score){0};
    }
    if (record->kind != RECORD_TURN)
        return;
    add_move(reader, (struct tree_node){.guess = record->turn.guess,
                                        .answer = reader->last_score,
                                        .depth = ++reader->turns});
    reader->last_score = record->turn.score;
}

static void read_transcript_line(struct merge_reader *reader, struct text line,
                                 struct fields fields)
{
    struct input *input = reader->input;
    struct record record;
    struct problem problem, as_book;
    struct tree_node node;
    if (parser_read(&input->parser, line, input->lines.number, EXPECT_TRANSCRIPT, &record,
                    &problem)) {
        take_record(reader, &record);
        return;
    }
    /* A book that has lost its first line is told so. */
    if (book_read_node(input_rules(input), fields, &node, &as_book))
        book_path_follow(&reader->book, input_rules(input), &node, &problem);
    else if (reader->turns == 0 && !text_is(fields.field[0], "game"))
        refuse(&problem, "this starts neither a book nor a transcript; as a turn, %s",
               problem.text);
    input_report(input, input->parser.bad_line, "%s", problem.text);
    if (!input_is_terminal(input))
        exit(STATUS_ERROR);
}

void merge_input(struct merged *merged, struct input *input)
{
    struct merge_reader reader = {.merged = merged, .input = input, .moves = {NO_MOVE}};
    struct text line;
    while (input_line(input, &line)) {
        struct field_store store;
        const struct fields fields = fields_split(line, &store);
        if (fields.count == 0 || book_is_heading(fields))
            continue;
        const bool in_book = reader.book.depth > 0 ? !text_is(fields.field[0], "game")
                                                   : book_is_opening(input_rules(input), fields);
        struct problem problem;
        if (!in_book)
            read_transcript_line(&reader, line, fields);
        else if (!read_book_line(&reader, fields, &problem))
            input_reject(input, "%s", problem.text);
    }
    /* At the end, the parser refuses the lines that it had taken for a table's titles. */
    input_record(input, EXPECT_TRANSCRIPT, &(struct record){0});
}
