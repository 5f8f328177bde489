#include "game/tree.h"

#include <stdlib.h>

#include "base/array.h"

bool tree_add(struct tree *tree, struct tree_node node)
{
    struct tree_node *nodes =
        array_reserve(tree->nodes, &tree->capacity, tree->count + 1, sizeof node);
    if (!nodes)
        return false;
    tree->nodes = nodes;
    nodes[tree->count++] = node;
    return true;
}

void tree_link(struct tree *tree)
{
    struct tree_node *nodes = tree->nodes;
    for (size_t at = tree->count; at-- > 0;) {
        size_t end = at + 1;
        while (end < tree->count && nodes[end].depth > nodes[at].depth)
            end = nodes[end].end;
        nodes[at].end = (uint32_t)end;
    }
}

bool tree_guess(const struct tree *tree, struct position position, struct code *guess)
{
    const struct tree_node *nodes = tree->nodes;
    size_t at = 0;
    size_t end = tree->count;
    for (size_t i = 0; i < position.count && at < end; i++) {
        if (!code_equal(nodes[at].guess, position.turns[i].guess))
            return false;
        end = nodes[at++].end;
        while (at < end && !score_equal(nodes[at].answer, position.turns[i].score))
            at = nodes[at].end;
    }
    if (at < end)
        *guess = nodes[at].guess;
    return at < end;
}

void tree_free(struct tree *tree)
{
    free(tree->nodes);
    *tree = (struct tree){0};
}
