#include "solve/strategy_tree.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "solve/engine.h"

/* The top of the tree is searched a move at a time, by all the threads together. Each subtree below
 * it is then one thread's job. A subtree holds at most this share of a thread's codes. */
enum { SUBTREES_PER_THREAD = 16 };

struct subtree {
    struct game path;
    struct candidates candidates;
    size_t top_before; /* how many of the top's nodes come before it */
    struct tree tree;
};

struct tree_builder {
    const struct rules *rules;
    struct engine engine;
    bool keeps_tree;
    struct candidates all; /* each position's codes are a slice of these */
    struct code *spare;    /* as many again, for sorting a slice */
    uint8_t *scores;       /* the answer that each gives */
    size_t subtree_codes;  /* a position with no more than this is a subtree */
    struct tree top;
    struct subtree *subtrees;
    size_t subtree_count, subtree_capacity;
    atomic_uint_least32_t solved_in[MAX_TREE_DEPTH + 1];
    _Atomic enum outcome outcome;
    struct progress_listener listener;
    atomic_flag reporting;
};

/* One thread's way down the tree. */
struct walk {
    struct tree_builder *builder;
    struct thread_pool *pool; /* NULL in a subtree */
    struct tree *tree;
    struct turn turns[MAX_TREE_DEPTH];
    uint32_t solved_in[MAX_TREE_DEPTH + 1];
};

/* Reports how many secrets are solved. A long move reports this too, in place of its own line. */
static void report_solved(void *context, const char *line, double done)
{
    (void)line, (void)done;
    struct tree_builder *builder = context;
    if (!builder->listener.report || atomic_flag_test_and_set(&builder->reporting))
        return;
    uint64_t solved = 0;
    for (size_t depth = 1; depth <= MAX_TREE_DEPTH; depth++)
        solved += builder->solved_in[depth];
    char progress[64];
    snprintf(progress, sizeof progress, "%" PRIu64 " of %zu secrets solved", solved,
             builder->all.count);
    builder->listener.report(builder->listener.context, progress,
                             (double)solved / (double)builder->all.count);
    atomic_flag_clear(&builder->reporting);
}

static void add_counts(struct walk *walk)
{
    for (size_t depth = 1; depth <= MAX_TREE_DEPTH; depth++) {
        if (walk->solved_in[depth] > 0)
            walk->builder->solved_in[depth] += walk->solved_in[depth];
        walk->solved_in[depth] = 0;
    }
    report_solved(walk->builder, NULL, -1);
}

/* The groups of a guess, with their answers ascending. */
struct branching {
    int count;
    struct score answer[SCORE_NUMBERS];
    uint32_t size[SCORE_NUMBERS];
};

/* Sorts the codes into their groups, keeping each ascending. */
static void split_codes(const struct tree_builder *builder, struct candidates candidates,
                        const struct code *guess, struct branching *split)
{
    const struct rules *rules = builder->rules;
    const size_t offset = (size_t)(candidates.codes - builder->all.codes);
    struct code *spare = builder->spare + offset;
    uint8_t *scores = builder->scores + offset;
    uint32_t places[SCORE_NUMBERS] = {0};
    uint64_t used[2] = {0};
    for (size_t i = 0; i < candidates.count; i++) {
        const uint8_t score = scores[i] =
            (uint8_t)score_guess(rules, &candidates.codes[i], guess).number;
        places[score]++;
        used[score / 64] |= UINT64_C(1) << score % 64;
    }

    split->count = 0;
    for (uint32_t word = 0, start = 0; word < LENGTH(used); word++) {
        for (; used[word]; used[word] &= used[word] - 1) {
            const int score = (int)word * 64 + __builtin_ctzll(used[word]);
            split->answer[split->count] = (struct score){(uint16_t)score};
            split->size[split->count] = places[score];
            places[score] = start;
            start += split->size[split->count++];
        }
    }
    for (size_t i = 0; i < candidates.count; i++)
        spare[places[scores[i]]++] = candidates.codes[i];
    memcpy(candidates.codes, spare, candidates.count * sizeof *spare);
}

static enum outcome choose(const struct walk *walk, size_t played, struct candidates candidates,
                           struct code *guess)
{
    const struct engine *engine = &walk->builder->engine;
    const struct position position = {walk->builder->rules, walk->turns, played};
    if (scripted_guess(&engine->settings, position, guess))
        return SOLVED;
    struct shortlist shortlist = {.limit = 1};
    const enum outcome outcome = engine_rank(engine, walk->pool, position, candidates, &shortlist);
    *guess = shortlist.best[0].guess;
    return outcome;
}

static enum outcome defer_subtree(const struct walk *walk, size_t played,
                                  struct candidates candidates)
{
    struct tree_builder *builder = walk->builder;
    struct subtree *subtrees = array_reserve(builder->subtrees, &builder->subtree_capacity,
                                             builder->subtree_count + 1, sizeof *subtrees);
    if (!subtrees)
        return OUT_OF_MEMORY;
    builder->subtrees = subtrees;
    struct subtree *subtree = &subtrees[builder->subtree_count++];
    *subtree = (struct subtree){.candidates = candidates, .top_before = builder->top.count};
    for (size_t i = 0; i < played; i++)
        if (!game_add(&subtree->path, walk->turns[i]))
            return OUT_OF_MEMORY;
    return SOLVED;
}

static enum outcome descend(struct walk *walk, size_t played, struct candidates candidates)
{
    enum { CODES_WORTH_REPORTING = 256 };
    struct tree_builder *builder = walk->builder;
    if (played == MAX_TREE_DEPTH)
        return TOO_DEEP;
    if (walk->pool && candidates.count <= builder->subtree_codes)
        return defer_subtree(walk, played, candidates);
    if (candidates.count >= CODES_WORTH_REPORTING)
        add_counts(walk);

    struct tree_node node = {.depth = (uint32_t)played + 1, .codes = (uint32_t)candidates.count};
    if (played > 0)
        node.answer = walk->turns[played - 1].score;
    enum outcome outcome = choose(walk, played, candidates, &node.guess);
    if (outcome != SOLVED)
        return outcome;
    if (builder->keeps_tree && !tree_add(walk->tree, node))
        return OUT_OF_MEMORY;
    if (candidates.count == 1 && code_equal(candidates.codes[0], node.guess)) {
        walk->solved_in[node.depth]++;
        return SOLVED;
    }

    struct branching split;
    split_codes(builder, candidates, &node.guess, &split);
    for (int i = 0; i < split.count && outcome == SOLVED; candidates.codes += split.size[i++]) {
        walk->turns[played] = (struct turn){node.guess, split.answer[i]};
        if (score_wins(builder->rules, split.answer[i]))
            walk->solved_in[node.depth]++;
        else
            outcome =
                descend(walk, played + 1,
                        (struct candidates){.codes = candidates.codes, .count = split.size[i]});
    }
    return outcome;
}

static void walk_from(struct walk *walk, size_t played, struct candidates candidates)
{
    const enum outcome outcome = descend(walk, played, candidates);
    if (outcome != SOLVED)
        walk->builder->outcome = outcome;
    add_counts(walk);
}

static void walk_subtree(void *context, size_t job, int worker)
{
    (void)worker;
    struct tree_builder *builder = context;
    struct subtree *subtree = &builder->subtrees[job];
    struct walk walk = {.builder = builder, .tree = &subtree->tree};
    for (size_t i = 0; i < subtree->path.count; i++)
        walk.turns[i] = subtree->path.turns[i];
    if (builder->outcome == SOLVED)
        walk_from(&walk, subtree->path.count, subtree->candidates);
}

static void visit_nodes(const struct strategy_result *result, const struct tree *tree, size_t from,
                        size_t to)
{
    for (size_t i = from; i < to; i++)
        result->visit(result->context, &tree->nodes[i]);
}

static void write_result(struct strategy_result *result, const struct tree_builder *builder)
{
    for (size_t depth = 0; depth <= MAX_TREE_DEPTH; depth++)
        result->solved_in[depth] = builder->solved_in[depth];
    size_t visited = 0;
    for (size_t i = 0; i < builder->subtree_count; i++) {
        const struct subtree *subtree = &builder->subtrees[i];
        visit_nodes(result, &builder->top, visited, subtree->top_before);
        visit_nodes(result, &subtree->tree, 0, subtree->tree.count);
        visited = subtree->top_before;
    }
    visit_nodes(result, &builder->top, visited, builder->top.count);
}

static void builder_free(struct tree_builder *builder)
{
    for (size_t i = 0; i < builder->subtree_count; i++) {
        game_free(&builder->subtrees[i].path);
        tree_free(&builder->subtrees[i].tree);
    }
    free(builder->subtrees);
    tree_free(&builder->top);
    free(builder->scores);
    free(builder->spare);
    free(builder->all.codes);
    engine_free(&builder->engine);
}

enum outcome strategy_tree_build(struct strategy_result *result, const struct rules *rules,
                                 const struct settings *settings, int threads)
{
    struct candidates all;
    if (!candidates_list(&all, (struct position){.rules = rules}))
        return OUT_OF_MEMORY;
    struct tree_builder builder = {.rules = rules,
                                   .keeps_tree = result->visit != NULL,
                                   .all = all,
                                   .spare = malloc(all.count * sizeof *all.codes),
                                   .scores = malloc(all.count),
                                   .outcome = SOLVED,
                                   .listener = settings->listener,
                                   .reporting = ATOMIC_FLAG_INIT};
    /* A search shares out its threads, and reports its progress, by itself. */
    struct settings ours = *settings;
    if (strategy_method(settings->strategy) != METHOD_SEARCH) {
        builder.subtree_codes = all.count / SUBTREES_PER_THREAD / (size_t)threads;
        ours.listener = (struct progress_listener){report_solved, &builder};
    }

    if (builder.spare && builder.scores && engine_init(&builder.engine, rules, &ours, true)) {
        struct thread_pool *pool = thread_pool_new(threads);
        struct walk walk = {.builder = &builder, .pool = pool, .tree = &builder.top};
        walk_from(&walk, 0, all);
        thread_pool_run(pool, builder.subtree_count, walk_subtree, &builder);
        thread_pool_free(pool);
    } else {
        builder.outcome = OUT_OF_MEMORY;
    }

    const enum outcome outcome = builder.outcome;
    if (outcome == SOLVED)
        write_result(result, &builder);
    builder_free(&builder);
    return outcome;
}
