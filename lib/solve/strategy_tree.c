#include "solve/strategy_tree.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "solve/engine.h"
#include "solve/solver.h"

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
    const struct tree_request *request;
    const struct rules *rules;
    struct settings settings;
    struct engine engine;
    struct solver *solver;    /* takes the engine's place on a board that is too large to list */
    struct candidates all;    /* each position's codes are a slice of these */
    struct score *scores;     /* the answer that each gives */
    struct code *spare_codes; /* as many again of both, for sorting a slice */
    struct score *spare_scores;
    size_t subtree_codes; /* a position with no more than this is a subtree */
    struct tree top;
    struct subtree *subtrees;
    size_t subtree_count, subtree_capacity;
    atomic_uint_least32_t solved_in[MAX_TREE_DEPTH + 1];
    atomic_uint_least64_t least_total;
    atomic_bool unscripted;
    _Atomic enum outcome outcome;

    struct progress_listener listener;
    atomic_flag reporting;
    atomic_uint_least64_t bits_found;
    atomic_uint_least64_t move_codes; /* of the long move that began last */
    double done;
};

/* One thread's way down the tree, with the counts that it has yet to add to the builder's. */
struct walk {
    struct tree_builder *builder;
    struct thread_pool *pool; /* NULL in a subtree */
    struct tree *tree;
    struct turn turns[MAX_TREE_DEPTH];
    uint32_t solved_in[MAX_TREE_DEPTH + 1];
    uint64_t guesses, bits_found;
    bool unscripted;
};

/* Progress is measured in the bits that it takes to tell the secrets apart, because the first
 * moves take long and solve next to none. */
static uint64_t bits_to_find(uint64_t codes)
{
    return codes * (uint64_t)(64 - __builtin_clzll(codes));
}

/* A long move reports this too, in place of its own line. */
static void report_solved(void *context, const char *line, double move_done)
{
    enum { BITS_PER_MOVE = 2 };
    (void)line;
    struct tree_builder *builder = context;
    if (!builder->listener.report || atomic_flag_test_and_set(&builder->reporting))
        return;
    uint64_t solved = 0;
    for (size_t depth = 1; depth <= MAX_TREE_DEPTH; depth++)
        solved += builder->solved_in[depth];
    char progress[64];
    snprintf(progress, sizeof progress, "%" PRIu64 " of %" PRIu64 " secrets solved", solved,
             builder->all.count);
    const double under_way = move_done > 0 ? move_done * (double)BITS_PER_MOVE : 0;
    const double done = ((double)builder->bits_found + under_way * (double)builder->move_codes) /
                        (double)bits_to_find(builder->all.count);
    if (done > builder->done && done <= 1)
        builder->done = done;
    builder->listener.report(builder->listener.context, progress, builder->done);
    atomic_flag_clear(&builder->reporting);
}

static void add_counts(struct walk *walk)
{
    struct tree_builder *builder = walk->builder;
    for (size_t depth = 1; depth <= MAX_TREE_DEPTH; depth++) {
        if (walk->solved_in[depth] > 0)
            builder->solved_in[depth] += walk->solved_in[depth];
        walk->solved_in[depth] = 0;
    }
    builder->bits_found += walk->bits_found;
    builder->least_total += walk->guesses;
    walk->bits_found = walk->guesses = 0;
    if (walk->unscripted)
        builder->unscripted = true;
    if (builder->request->below > 0 && builder->least_total >= builder->request->below)
        builder->outcome = TOO_DEEP;
    report_solved(builder, NULL, -1);
}

/* One pass of a radix sort: a stable sort of a slice by one byte of its scores. */
static void sort_by_byte(const struct tree_builder *builder, size_t offset, size_t count, int shift)
{
    struct code *codes = builder->all.codes + offset, *spare_codes = builder->spare_codes + offset;
    struct score *scores = builder->scores + offset, *spare_scores = builder->spare_scores + offset;
    uint32_t places[UINT8_MAX + 1] = {0};
    uint64_t used[LENGTH(places) / 64] = {0};
    for (size_t i = 0; i < count; i++) {
        const uint8_t byte = (uint8_t)(scores[i].number >> shift);
        places[byte]++;
        used[byte / 64] |= UINT64_C(1) << byte % 64;
    }
    for (uint32_t word = 0, start = 0; word < LENGTH(used); word++) {
        for (; used[word]; used[word] &= used[word] - 1) {
            uint32_t *place = &places[word * 64 + (uint32_t)__builtin_ctzll(used[word])];
            const uint32_t size = *place;
            *place = start;
            start += size;
        }
    }
    for (size_t i = 0; i < count; i++) {
        const uint32_t place = places[(uint8_t)(scores[i].number >> shift)]++;
        spare_codes[place] = codes[i];
        spare_scores[place] = scores[i];
    }
    memcpy(codes, spare_codes, count * sizeof *codes);
    memcpy(scores, spare_scores, count * sizeof *scores);
}

static void sort_by_insertion(struct code *codes, struct score *scores, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        const struct code code = codes[i];
        const struct score score = scores[i];
        size_t at = i;
        for (; at > 0 && scores[at - 1].number > score.number; at--) {
            codes[at] = codes[at - 1];
            scores[at] = scores[at - 1];
        }
        codes[at] = code;
        scores[at] = score;
    }
}

/* Sorts the codes by their answers, keeping each group ascending, and returns those answers. */
static const struct score *split_codes(const struct tree_builder *builder,
                                       struct candidates candidates, const struct code *guess)
{
    enum { FEW_CODES = 12 };
    const size_t offset = (size_t)(candidates.codes - builder->all.codes);
    struct score *scores = builder->scores + offset;
    for (size_t i = 0; i < candidates.count; i++)
        scores[i] = score_guess(builder->rules, &candidates.codes[i], guess);
    if (candidates.count <= FEW_CODES) {
        sort_by_insertion(candidates.codes, scores, (size_t)candidates.count);
        return scores;
    }
    sort_by_byte(builder, offset, (size_t)candidates.count, 0);
    if (score_win(builder->rules).number > UINT8_MAX)
        sort_by_byte(builder, offset, (size_t)candidates.count, 8);
    return scores;
}

/* How many of the sorted scores are the same as the first. */
static size_t group_size(const struct score *scores, size_t count)
{
    size_t size = 1;
    while (size < count && score_equal(scores[size], scores[0]))
        size++;
    return size;
}

static enum outcome choose(struct walk *walk, size_t played, struct candidates candidates,
                           struct code *guess)
{
    const struct tree_builder *builder = walk->builder;
    const struct position position = {builder->rules, walk->turns, played};
    if (builder->request->next && played == builder->request->from.count) {
        *guess = *builder->request->next;
        return SOLVED;
    }
    if (scripted_guess(&builder->settings, position, guess)) {
        *guess = guess_to_play(position, candidates, *guess);
        return SOLVED;
    }
    walk->unscripted = true;
    if (builder->solver)
        return solver_guess(builder->solver, position, guess);
    struct shortlist shortlist = {.limit = 1};
    const enum outcome outcome =
        engine_rank(&builder->engine, walk->pool, position, candidates, &shortlist);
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

static enum outcome descend(struct walk *walk, size_t played, struct candidates candidates);

static enum outcome descend_groups(struct walk *walk, size_t played, struct candidates candidates,
                                   struct code guess)
{
    const struct score *scores = split_codes(walk->builder, candidates, &guess);
    const struct score win = score_win(walk->builder->rules);
    const size_t count = (size_t)candidates.count;
    uint64_t bits_found = bits_to_find(count);
    for (size_t start = 0, size; start < count; start += size) {
        size = group_size(scores + start, count - start);
        if (score_equal(scores[start], win)) {
            walk->solved_in[played + 1]++;
        } else {
            bits_found -= bits_to_find(size);
            walk->guesses += size;
        }
    }
    walk->bits_found += bits_found;

    enum outcome outcome = SOLVED;
    for (size_t start = 0, size; start < count && outcome == SOLVED; start += size) {
        size = group_size(scores + start, count - start);
        walk->turns[played] = (struct turn){guess, scores[start]};
        if (!score_equal(scores[start], win))
            outcome =
                descend(walk, played + 1,
                        (struct candidates){.codes = candidates.codes + start, .count = size});
    }
    return outcome;
}

static enum outcome descend(struct walk *walk, size_t played, struct candidates candidates)
{
    enum { CODES_WORTH_REPORTING = 256 };
    struct tree_builder *builder = walk->builder;
    const int max_depth = builder->settings.max_depth;
    if (played >= (size_t)(max_depth > 0 ? max_depth : MAX_TREE_DEPTH))
        return TOO_DEEP;
    if (played >= (size_t)builder->rules->tries)
        return SOLVED;
    if (walk->pool && candidates.count <= builder->subtree_codes)
        return defer_subtree(walk, played, candidates);
    if (candidates.count >= CODES_WORTH_REPORTING) {
        builder->move_codes = candidates.count;
        add_counts(walk);
        if (builder->outcome != SOLVED)
            return builder->outcome;
    }

    struct tree_node node = {.depth = (uint32_t)played + 1, .codes = candidates.count};
    if (played > 0)
        node.answer = walk->turns[played - 1].score;
    const enum outcome outcome = choose(walk, played, candidates, &node.guess);
    if (outcome != SOLVED)
        return outcome;
    if (builder->request->visit && !tree_add(walk->tree, node))
        return OUT_OF_MEMORY;
    if (candidates.count > 1 || !code_equal(candidates.codes[0], node.guess))
        return descend_groups(walk, played, candidates, node.guess);
    walk->solved_in[node.depth]++;
    walk->bits_found += bits_to_find(1);
    return SOLVED;
}

static void walk_from(struct walk *walk, struct position position, struct candidates candidates)
{
    for (size_t i = 0; i < position.count; i++)
        walk->turns[i] = position.turns[i];
    const enum outcome outcome = descend(walk, position.count, candidates);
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
    if (builder->outcome == SOLVED)
        walk_from(&walk, game_position(&subtree->path), subtree->candidates);
}

static void visit_nodes(const struct tree_request *request, const struct tree *tree, size_t from,
                        size_t to)
{
    for (size_t i = from; i < to; i++)
        request->visit(request->context, &tree->nodes[i]);
}

static void write_result(struct strategy_result *result, const struct tree_builder *builder)
{
    for (size_t depth = 0; depth <= MAX_TREE_DEPTH; depth++)
        result->solved_in[depth] = builder->solved_in[depth];
    result->lost = builder->all.count;
    for (size_t depth = 0; depth <= MAX_TREE_DEPTH; depth++)
        result->lost -= result->solved_in[depth];
    result->total = builder->least_total;
    result->unscripted = builder->unscripted;
    size_t visited = 0;
    for (size_t i = 0; i < builder->subtree_count; i++) {
        const struct subtree *subtree = &builder->subtrees[i];
        visit_nodes(builder->request, &builder->top, visited, subtree->top_before);
        visit_nodes(builder->request, &subtree->tree, 0, subtree->tree.count);
        visited = subtree->top_before;
    }
    visit_nodes(builder->request, &builder->top, visited, builder->top.count);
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
    free(builder->spare_scores);
    free(builder->spare_codes);
    candidates_free(&builder->all);
    solver_free(builder->solver);
    engine_free(&builder->engine);
}

static bool append_code(void *context, struct code code)
{
    struct candidates *list = context;
    list->codes[list->count++] = code;
    return true;
}

/* Lists them without going through the whole board. */
static bool list_candidates(struct candidates *list, struct position position)
{
    if (position.count == 0 || rules_need_listing(position.rules))
        return candidates_list(list, position);
    struct candidates counted;
    if (!candidates_find(&counted, position))
        return false;
    if ((list->codes = malloc((size_t)(counted.count + 1) * sizeof *list->codes)))
        candidates_each(counted, append_code, list);
    candidates_free(&counted);
    return list->codes != NULL;
}

static bool builder_prepare(struct tree_builder *builder, int threads)
{
    const size_t count = (size_t)builder->all.count;
    builder->scores = malloc(count * sizeof *builder->scores);
    builder->spare_scores = malloc(count * sizeof *builder->spare_scores);
    builder->spare_codes = malloc(count * sizeof *builder->spare_codes);
    if (!builder->scores || !builder->spare_scores || !builder->spare_codes)
        return false;

    /* A proof reports its progress, and shares out its threads, by itself. */
    struct settings *settings = &builder->settings;
    if (settings->strategy != STRATEGY_OPTIMAL)
        settings->listener = (struct progress_listener){report_solved, builder};
    if (rules_code_count(builder->rules) > MAX_LISTED_CODES)
        return (builder->solver = solver_new(builder->rules, settings, threads)) != NULL;
    if (settings->strategy != STRATEGY_OPTIMAL)
        builder->subtree_codes = count / SUBTREES_PER_THREAD / (size_t)threads;
    return engine_init(&builder->engine, builder->rules, settings, true);
}

static enum outcome build(struct tree_builder *builder, int threads)
{
    const struct position from = builder->request->from;
    if (!list_candidates(&builder->all, from))
        return OUT_OF_MEMORY;
    if (builder->all.count == 0)
        return NOTHING_FITS;
    if (from.count >= MAX_TREE_DEPTH)
        return TOO_DEEP;

    struct walk walk = {.builder = builder, .tree = &builder->top};
    if (position_won(from)) {
        const int max_depth = builder->settings.max_depth;
        walk.solved_in[from.count] = from.count <= (size_t)from.rules->tries;
        walk.guesses = from.count;
        add_counts(&walk);
        return max_depth > 0 && from.count > (size_t)max_depth ? TOO_DEEP : builder->outcome;
    }
    if (!builder_prepare(builder, threads))
        return OUT_OF_MEMORY;
    walk.pool = builder->solver ? NULL : thread_pool_new(threads);
    walk.guesses = builder->all.count * (from.count + 1);
    walk_from(&walk, from, builder->all);
    thread_pool_run(walk.pool, builder->subtree_count, walk_subtree, builder);
    thread_pool_free(walk.pool);
    return builder->outcome;
}

enum outcome strategy_tree_build(struct strategy_result *result, const struct tree_request *request,
                                 const struct settings *settings, int threads)
{
    struct tree_builder builder = {.request = request,
                                   .rules = request->from.rules,
                                   .settings = *settings,
                                   .outcome = SOLVED,
                                   .listener = settings->listener,
                                   .reporting = ATOMIC_FLAG_INIT};
    const enum outcome outcome = build(&builder, threads);
    if (outcome == SOLVED)
        write_result(result, &builder);
    builder_free(&builder);
    return outcome;
}
