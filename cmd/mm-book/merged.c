#include "merged.h"

#include <stdlib.h>

#include "base/array.h"
#include "cli/report.h"
#include "text/write.h"

/* Keys ascend as the answers to one move do. */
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
    struct book_move *moves =
        array_reserve(merged->moves, &merged->capacity, merged->count + 1, sizeof *moves);
    if (!moves || !hash_table_reserve(&merged->positions, merged->count + 1))
        fail_memory();
    merged->moves = moves;
    const uint32_t move = hash_table_add(&merged->positions, key_of(parent, answer));
    if (move == merged->count) {
        const uint32_t depth = parent == NO_MOVE ? 1 : moves[parent].node.depth + 1;
        moves[merged->count++] =
            (struct book_move){.node = {.guess = guess, .answer = answer, .depth = depth},
                               .parent = parent,
                               .first_child = NO_MOVE,
                               .origin = origin};
    }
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

static int key_order(const void *a, const void *b)
{
    const uint64_t left = *(const uint64_t *)a, right = *(const uint64_t *)b;
    return (left > right) - (left < right);
}

static void link_children(struct merged *merged)
{
    uint64_t *keys = malloc(merged->count * sizeof *keys);
    if (!keys)
        fail_memory();
    memcpy(keys, merged->positions.keys, merged->count * sizeof *keys);
    qsort(keys, merged->count, sizeof *keys, key_order);
    /* The opening has the highest key. */
    for (size_t i = merged->count - 1; i-- > 0;) {
        const uint32_t move = hash_table_find(&merged->positions, keys[i]);
        struct book_move *parent = &merged->moves[merged->moves[move].parent];
        merged->moves[move].next_sibling = parent->first_child;
        parent->first_child = move;
    }
    free(keys);
}

static void visit_from(const struct merged *merged, uint32_t move, uint32_t depth,
                       book_move_visitor *visit)
{
    const struct book_move *moves = merged->moves;
    if (moves[move].node.codes == 0 || moves[move].node.depth > depth)
        return;
    visit(merged, move);
    output_check();
    for (uint32_t next = moves[move].first_child; next != NO_MOVE; next = moves[next].next_sibling)
        visit_from(merged, next, depth, visit);
}

void merged_walk(struct merged *merged, uint32_t depth, book_move_visitor *visit)
{
    link_children(merged);
    visit_from(merged, 0, depth, visit);
}

void merged_free(struct merged *merged)
{
    hash_table_free(&merged->positions);
    free(merged->moves);
}

struct string origin_text(struct origin origin)
{
    return origin.file
               ? string_format("%s: line %ld", escape(text_of(origin.file)).text, origin.line)
               : string_format("line %ld", origin.line);
}

struct string position_text(struct position position)
{
    struct string text = string_format("%s", position.count == 0 ? "at the start" : "after");
    for (size_t i = 0; i < position.count; i++)
        string_append(&text, "%s %s", i > 0 ? "," : "",
                      format_turn(position.rules, position.turns[i]).text);
    return text;
}
