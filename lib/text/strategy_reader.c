#include "text/strategy_reader.h"

#include "text/notation.h"

static bool read_book_move(struct strategy_reader *reader, const struct rules *rules,
                           struct fields fields, struct tree_node *move, struct problem *problem)
{
    if (!book_read_node(rules, fields, move, problem))
        return false;
    if (move->depth == 1)
        reader->book.depth = 0;
    return book_path_follow(&reader->book, rules, move, problem);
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
    struct tree_node node;
    struct problem as_book;
    if (book_read_node(rules, fields, &node, &as_book))
        book_path_follow(&(struct book_path){0}, rules, &node, problem);
    else if (book_lacks_score(rules, fields))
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
    if ((in_book && fields.count == 0) || book_is_heading(fields))
        return true;
    if (in_book && !text_is(fields.field[0], "game"))
        return read_book_move(reader, rules, fields, move, problem);
    /* A transcript's row may have a dash in the same place. */
    if (book_lacks_score(rules, fields) && read_book_move(reader, rules, fields, move, problem))
        return true;

    *move = (struct tree_node){0};
    struct record record;
    return parser_read(parser, line, number, EXPECT_TRANSCRIPT, &record, problem)
               ? take_record(reader, &record, move, problem)
               : refuse_as_either(reader, rules, fields, problem);
}
