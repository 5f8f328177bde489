#include "merged.h"

#include "base/array.h"
#include "text/write.h"

static uint64_t key_of(uint32_t parent, struct score answer)
{
    return (uint64_t)parent << 16 | answer.number;
}

uint32_t merged_find(const struct merged *merged, uint32_t parent, struct score answer)
{
    return hash_table_find(&merged->positions, key_of(parent, answer));
}

uint32_t merged_add(struct merged *merged, uint32_t parent, struct score answer, struct code guess,
                    struct origin origin)
{
    struct book_move *moves = merged->moves = allocated(
        array_reserve(merged->moves, &merged->capacity, merged->count + 1, sizeof *moves));
    check_memory(hash_table_reserve(&merged->positions, merged->count + 1));
    const uint32_t move = hash_table_add(&merged->positions, key_of(parent, answer));
    if (move < merged->count)
        return move;
    const uint32_t depth = parent == NO_MOVE ? 1 : moves[parent].node.depth + 1;
    moves[merged->count++] = (struct book_move){
        {.guess = guess, .answer = answer, .depth = depth}, parent, NO_MOVE, NO_MOVE, origin};
    if (parent == NO_MOVE)
        return move;
    uint32_t *link = &moves[parent].first_child;
    while (*link != NO_MOVE && moves[*link].node.answer.number < answer.number)
        link = &moves[*link].next_sibling;
    moves[move].next_sibling = *link;
    *link = move;
    return move;
}

struct position merged_position(const struct merged *merged, uint32_t parent, struct score answer,
                                struct turn *turns)
{
    const size_t count = parent == NO_MOVE ? 0 : merged->moves[parent].node.depth;
    for (size_t i = count; i-- > 0; parent = merged->moves[parent].parent) {
        turns[i] = (struct turn){merged->moves[parent].node.guess, answer};
        answer = merged->moves[parent].node.answer;
    }
    return (struct position){&merged->rules, turns, count};
}

void merged_walk(const struct merged *merged, uint32_t move, uint32_t depth,
                 book_move_visitor *visit)
{
    const struct book_move *moves = merged->moves;
    if (moves[move].node.codes == 0 || moves[move].node.depth > depth)
        return;
    visit(merged, move);
    output_check();
    for (uint32_t next = moves[move].first_child; next != NO_MOVE; next = moves[next].next_sibling)
        merged_walk(merged, next, depth, visit);
}

struct string origin_text(struct origin origin)
{
    return origin.file
               ? string_format("%s: line %ld", escape(text_of(origin.file)).text, origin.line)
               : string_format("line %ld", origin.line);
}

struct string position_text(const struct merged *merged, uint32_t parent, struct score answer)
{
    struct turn turns[MAX_BOOK_DEPTH];
    const struct position position = merged_position(merged, parent, answer, turns);
    struct string text = string_format("%s", position.count == 0 ? "at the start" : "after");
    for (size_t i = 0; i < position.count; i++)
        string_append(&text, "%s %s", i > 0 ? "," : "",
                      format_turn(position.rules, position.turns[i]).text);
    return text;
}
