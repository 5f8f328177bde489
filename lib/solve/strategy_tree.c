#include "solve/strategy_tree.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "base/array.h"
#include "solve/plan.h"

/* The top of the tree is searched a move at a time, by all the threads together. Each subtree below
 * it is then one thread's job. A subtree holds at most this share of a thread's codes. */
enum { SUBTREES_PER_THREAD = 32 };

/* The subtrees are taken in random order, so the share of their secrets that are played tells the
 * share of the work, except near either end. The moves at the top tell nothing of it. */
enum { FIRST_ESTIMATE_PERCENT = 10, LAST_ESTIMATE_PERCENT = 90, CODES_WORTH_REPORTING = 256 };

struct subtree {
    struct game path;
    struct candidates candidates;
    size_t top_before; /* how many of the top's nodes come before it */
    struct tree tree;
};

struct tree_builder {
    const struct tree_request *request;
    const struct rules *rules;
    struct plan plan;
    struct candidates all;    /* each position's codes are a slice of these */
    struct score *scores;     /* the answer that each gives */
    struct code *spare_codes; /* as many again of both, for sorting a slice */
    struct score *spare_scores;
    uint32_t *places;     /* a row for each worker */
    size_t subtree_codes; /* a position with no more is a subtree, unless it needs no search */
    struct tree top;
    struct subtree *subtrees;
    size_t subtree_count, subtree_capacity;
    size_t *order; /* of the subtrees; NULL until the top is done */
    _Atomic enum outcome outcome;

    pthread_mutex_t lock; /* guards the result, and the calls to the listener */
    struct strategy_result *result;
    struct progress_listener listener;
    uint64_t played, played_at_top; /* secrets whose games are over */
};

/* One thread's way down the tree. */
struct walk {
    struct tree_builder *builder;
    bool at_top;
    struct thread_pool *pool; /* NULL in a subtree */
    struct tree *tree;
    struct turn turns[MAX_TREE_DEPTH];
    uint32_t *places;              /* by score, for sorting; all 0 in between */
    struct strategy_result counts; /* yet to be added to the builder's */
};

/* A long move calls this too, in place of writing its own line. */
static void report_played(void *context, const char *line, double move_done)
{
    (void)line, (void)move_done;
    struct tree_builder *builder = context;
    if (!builder->listener.report)
        return;
    pthread_mutex_lock(&builder->lock);
    const uint64_t played = builder->played - builder->played_at_top;
    const uint64_t all = builder->all.count - builder->played_at_top;
    const double done = !builder->order || 100 * played >= LAST_ESTIMATE_PERCENT * all ? -1
                        : 100 * played < FIRST_ESTIMATE_PERCENT * all
                            ? 0
                            : (double)played / (double)all;
    const struct string text = string_format("%" PRIu64 " of %" PRIu64 " secrets played",
                                             builder->played, builder->all.count);
    builder->listener.report(builder->listener.context, text.text, done);
    pthread_mutex_unlock(&builder->lock);
}

static void add_counts(struct walk *walk)
{
    struct tree_builder *builder = walk->builder;
    struct strategy_result *result = builder->result;
    pthread_mutex_lock(&builder->lock);
    for (size_t depth = 1; depth <= MAX_TREE_DEPTH; depth++) {
        result->solved_in[depth] += walk->counts.solved_in[depth];
        builder->played += walk->counts.solved_in[depth];
    }
    builder->played += walk->counts.lost;
    result->lost += walk->counts.lost;
    result->total += walk->counts.total;
    result->unscripted |= walk->counts.unscripted;
    if (builder->request->below > 0 && result->total >= builder->request->below)
        builder->outcome = TOO_DEEP;
    pthread_mutex_unlock(&builder->lock);
    walk->counts = (struct strategy_result){.total = 0};
    report_played(builder, NULL, -1);
}

/* Sorts the codes by their answers, keeping each group ascending, and returns those answers. It is
 * a counting sort that looks only at the scores that occur. */
static const struct score *split_codes(const struct walk *walk, struct candidates candidates,
                                       const struct code *guess)
{
    enum { MAX_INSERTED = 256 }; /* more answers are put in order by a pass over every score */
    const struct tree_builder *builder = walk->builder;
    const size_t offset = (size_t)(candidates.codes - builder->all.codes);
    struct score *scores = builder->scores + offset, *answers = builder->spare_scores + offset;
    struct code *sorted = builder->spare_codes + offset;
    uint32_t *places = walk->places, groups = 0;
    for (size_t i = 0; i < candidates.count; i++) {
        scores[i] = score_guess(builder->rules, &candidates.codes[i], guess);
        if (places[scores[i].number]++ > 0)
            continue;
        uint32_t at = groups++;
        for (; at > 0 && groups <= MAX_INSERTED && answers[at - 1].number > scores[i].number; at--)
            answers[at] = answers[at - 1];
        answers[at] = scores[i];
    }
    for (uint32_t score = 0, group = 0; groups > MAX_INSERTED && group < groups; score++)
        if (places[score] > 0)
            answers[group++].number = (uint16_t)score;
    for (uint32_t group = 0, start = 0; group < groups; group++) {
        const uint32_t size = places[answers[group].number];
        places[answers[group].number] = start;
        start += size;
    }
    for (size_t i = 0; i < candidates.count; i++)
        sorted[places[scores[i].number]++] = candidates.codes[i];
    memcpy(candidates.codes, sorted, candidates_length(candidates) * sizeof *sorted);
    for (uint32_t group = 0, at = 0; group < groups; places[answers[group++].number] = 0)
        while (at < places[answers[group].number])
            scores[at++] = answers[group];
    return scores;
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

static enum outcome choose(struct walk *walk, size_t played, struct candidates candidates,
                           struct code *guess)
{
    const struct tree_builder *builder = walk->builder;
    const struct move_request move = {
        walk->pool, {builder->rules, walk->turns, played}, candidates};
    if (builder->request->next && played == builder->request->from.count) {
        *guess = *builder->request->next;
        return SOLVED;
    }
    if (!walk->counts.unscripted)
        walk->counts.unscripted = !scripted_guess(&builder->plan.settings, move.position, guess);
    return plan_guess(&builder->plan, &move, guess);
}

static enum outcome descend(struct walk *walk, size_t played, struct candidates candidates)
{
    struct tree_builder *builder = walk->builder;
    const int max_depth = builder->plan.settings.max_depth;
    if (played >= (size_t)(max_depth > 0 ? max_depth : MAX_TREE_DEPTH))
        return TOO_DEEP;
    if (played >= (size_t)builder->rules->tries) {
        walk->counts.lost += candidates.count;
        return SOLVED;
    }
    if (walk->at_top && candidates.count > 2 && candidates.count <= builder->subtree_codes)
        return defer_subtree(walk, played, candidates);
    walk->counts.total += candidates.count;
    if (candidates.count >= CODES_WORTH_REPORTING) {
        add_counts(walk);
        if (builder->outcome != SOLVED)
            return builder->outcome;
    }

    struct tree_node node = {.depth = (uint32_t)played + 1, .codes = candidates.count};
    if (played > 0)
        node.answer = walk->turns[played - 1].score;
    enum outcome outcome = choose(walk, played, candidates, &node.guess);
    if (outcome != SOLVED)
        return outcome;
    if (builder->request->visit && !tree_add(walk->tree, node))
        return OUT_OF_MEMORY;
    if (candidates.count == 1 && code_equal(candidates.codes[0], node.guess)) {
        walk->counts.solved_in[node.depth]++;
        return SOLVED;
    }

    const struct score *scores = split_codes(walk, candidates, &node.guess),
                       *end = scores + candidates.count;
    for (struct candidates group = candidates; scores < end && outcome == SOLVED;
         group.codes += group.count) {
        walk->turns[played] = (struct turn){node.guess, *scores};
        for (group.count = 0; scores < end && score_equal(*scores, walk->turns[played].score);
             scores++)
            group.count++;
        if (code_equal(group.codes[0], node.guess))
            walk->counts.solved_in[node.depth]++;
        else
            outcome = descend(walk, played + 1, group);
    }
    return outcome;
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

/* The spare ones keep the workers' rows apart. */
static size_t places_for(const struct rules *rules)
{
    return (size_t)score_count(rules) + MAX_LANES;
}

static void walk_subtree(void *context, size_t job, int worker)
{
    struct tree_builder *builder = context;
    struct subtree *subtree = &builder->subtrees[builder->order[job]];
    struct walk walk = {.builder = builder, .tree = &subtree->tree};
    walk.places = builder->places + (size_t)worker * places_for(builder->rules);
    if (builder->outcome == SOLVED)
        walk_from(&walk, game_position(&subtree->path), subtree->candidates);
}

static enum outcome walk_subtrees(struct tree_builder *builder, struct thread_pool *pool)
{
    size_t *order = calloc(builder->subtree_count + 1, sizeof *order);
    if (!order)
        return OUT_OF_MEMORY;
    struct random random = {0};
    for (size_t i = 0; i < builder->subtree_count; i++) {
        const size_t other = (size_t)random_below(&random, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    builder->order = order;
    builder->played_at_top = builder->played;
    thread_pool_run(pool, builder->subtree_count, walk_subtree, builder);
    return builder->outcome;
}

static enum outcome build(struct tree_builder *builder, struct settings settings, int threads)
{
    const struct position from = builder->request->from;
    if (!candidates_list(&builder->all, from))
        return OUT_OF_MEMORY;
    const size_t count = candidates_length(builder->all);
    if (count == 0)
        return NOTHING_FITS;
    if (from.count >= MAX_TREE_DEPTH)
        return TOO_DEEP;

    struct walk walk = {.builder = builder,
                        .at_top = true,
                        .tree = &builder->top,
                        .counts.total = count * from.count};
    if (position_won(from)) {
        *(from.count <= (size_t)from.rules->tries ? &walk.counts.solved_in[from.count]
                                                  : &walk.counts.lost) = 1;
        add_counts(&walk);
        return settings.max_depth > 0 && from.count > (size_t)settings.max_depth ? TOO_DEEP
                                                                                 : builder->outcome;
    }

    /* A proof reports its progress, and shares out its threads, by itself. */
    if (settings.strategy != STRATEGY_OPTIMAL) {
        settings.listener = (struct progress_listener){report_played, builder};
        builder->subtree_codes = count / SUBTREES_PER_THREAD / (size_t)threads;
    }
    builder->scores = malloc(count * sizeof *builder->scores);
    builder->spare_scores = malloc(count * sizeof *builder->spare_scores);
    builder->spare_codes = malloc(count * sizeof *builder->spare_codes);
    walk.places = builder->places =
        calloc((size_t)threads * places_for(from.rules), sizeof *walk.places);
    if (!walk.places || !builder->scores || !builder->spare_scores || !builder->spare_codes ||
        !plan_init(&builder->plan, builder->rules, &settings, true))
        return OUT_OF_MEMORY;
    walk.pool = thread_pool_new(threads);
    walk_from(&walk, from, builder->all);
    const enum outcome outcome = walk_subtrees(builder, walk.pool);
    thread_pool_free(walk.pool);
    return outcome;
}

static void visit_nodes(const struct tree_request *request, const struct tree *tree, size_t from,
                        size_t to)
{
    for (size_t i = from; i < to; i++)
        request->visit(request->context, &tree->nodes[i]);
}

static void visit_tree(const struct tree_builder *builder)
{
    size_t visited = 0;
    for (size_t i = 0; i < builder->subtree_count; i++) {
        const struct subtree *subtree = &builder->subtrees[i];
        visit_nodes(builder->request, &builder->top, visited, subtree->top_before);
        visit_nodes(builder->request, &subtree->tree, 0, subtree->tree.count);
        visited = subtree->top_before;
    }
    visit_nodes(builder->request, &builder->top, visited, builder->top.count);
}

enum outcome strategy_tree_build(struct strategy_result *result, const struct tree_request *request,
                                 const struct settings *settings, int threads)
{
    *result = (struct strategy_result){.total = 0};
    struct tree_builder builder = {.request = request,
                                   .rules = request->from.rules,
                                   .outcome = SOLVED,
                                   .lock = PTHREAD_MUTEX_INITIALIZER,
                                   .result = result,
                                   .listener = settings->listener};
    const enum outcome outcome = build(&builder, *settings, threads);
    if (outcome == SOLVED)
        visit_tree(&builder);

    for (size_t i = 0; i < builder.subtree_count; i++) {
        game_free(&builder.subtrees[i].path);
        tree_free(&builder.subtrees[i].tree);
    }
    free(builder.subtrees);
    free(builder.order);
    tree_free(&builder.top);
    free(builder.scores);
    free(builder.places);
    free(builder.spare_scores);
    free(builder.spare_codes);
    candidates_free(&builder.all);
    plan_free(&builder.plan);
    return outcome;
}
