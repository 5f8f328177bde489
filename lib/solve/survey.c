#include "solve/survey.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "solve/chooser.h"

/* The trunk of the tree is searched a move at a time, by all the threads together. Each branch off
 * it is then one thread's job. A branch holds at most this share of a thread's codes. */
enum { BRANCHES_PER_THREAD = 16 };

struct branch {
    struct game path;
    struct listed fitting;
    size_t trunk_before; /* how many of the trunk's nodes come before it */
    struct tree tree;
};

struct surveyor {
    const struct rules *rules;
    struct chooser chooser;
    bool keeps_tree;
    struct listed all;   /* each position's codes are a slice of these */
    struct code *spare;  /* as many again, for sorting a slice */
    uint8_t *slots;      /* of the answer that each gives */
    size_t branch_codes; /* a position with no more than this is a branch */
    struct tree trunk;
    struct branch *branches;
    size_t branch_count, branch_capacity;
    atomic_uint_least32_t solved_in[MAX_SURVEY_DEPTH + 1];
    _Atomic enum outcome outcome;
    struct observer observer;
    atomic_flag telling;
};

/* One thread's way down the tree. */
struct walk {
    struct surveyor *surveyor;
    struct pool *pool; /* NULL in a branch */
    struct tree *tree;
    struct turn turns[MAX_SURVEY_DEPTH];
    uint32_t solved_in[MAX_SURVEY_DEPTH + 1];
};

/* Tells how many secrets are done. Also stands in for the news of a long move, from any thread. */
static void tell_solved(void *context, const char *ignored)
{
    (void)ignored;
    struct surveyor *surveyor = context;
    if (!surveyor->observer.tell || atomic_flag_test_and_set(&surveyor->telling))
        return;
    uint64_t solved = 0;
    for (size_t depth = 1; depth <= MAX_SURVEY_DEPTH; depth++)
        solved += surveyor->solved_in[depth];
    char news[64];
    snprintf(news, sizeof news, "%" PRIu64 " of %zu secrets solved", solved, surveyor->all.count);
    surveyor->observer.tell(surveyor->observer.context, news);
    atomic_flag_clear(&surveyor->telling);
}

static void hand_in_counts(struct walk *walk)
{
    for (size_t depth = 1; depth <= MAX_SURVEY_DEPTH; depth++) {
        if (walk->solved_in[depth] > 0)
            walk->surveyor->solved_in[depth] += walk->solved_in[depth];
        walk->solved_in[depth] = 0;
    }
    tell_solved(walk->surveyor, NULL);
}

/* The groups of a guess, with their answers ascending. */
struct split {
    int count;
    struct score answer[SCORE_NUMBERS];
    uint32_t size[SCORE_NUMBERS];
};

/* Sorts the codes into their groups, keeping each ascending. */
static void split_codes(const struct surveyor *surveyor, struct listed fitting,
                        const struct code *guess, struct split *split)
{
    const struct rules *rules = surveyor->rules;
    const size_t offset = (size_t)(fitting.codes - surveyor->all.codes);
    struct code *spare = surveyor->spare + offset;
    uint8_t *slots = surveyor->slots + offset;
    uint32_t places[SCORE_NUMBERS] = {0};
    uint64_t used[2] = {0};
    for (size_t i = 0; i < fitting.count; i++) {
        const uint8_t slot = slots[i] =
            (uint8_t)score_guess(rules, &fitting.codes[i], guess).number;
        places[slot]++;
        used[slot / 64] |= UINT64_C(1) << slot % 64;
    }

    split->count = 0;
    for (uint32_t word = 0, start = 0; word < LENGTH(used); word++) {
        for (; used[word]; used[word] &= used[word] - 1) {
            const int slot = (int)word * 64 + __builtin_ctzll(used[word]);
            split->answer[split->count] = (struct score){(uint16_t)slot};
            split->size[split->count] = places[slot];
            places[slot] = start;
            start += split->size[split->count++];
        }
    }
    for (size_t i = 0; i < fitting.count; i++)
        spare[places[slots[i]]++] = fitting.codes[i];
    memcpy(fitting.codes, spare, fitting.count * sizeof *spare);
}

static enum outcome choose(const struct walk *walk, size_t played, struct listed fitting,
                           struct code *guess)
{
    const struct chooser *chooser = &walk->surveyor->chooser;
    const struct position position = {walk->surveyor->rules, walk->turns, played};
    if (scripted_guess(&chooser->settings, position, guess))
        return SOLVED;
    struct shortlist shortlist = {.limit = 1};
    const enum outcome outcome = chooser_rank(chooser, walk->pool, position, fitting, &shortlist);
    *guess = shortlist.best[0].guess;
    return outcome;
}

static enum outcome leave_branch(const struct walk *walk, size_t played, struct listed fitting)
{
    struct surveyor *surveyor = walk->surveyor;
    struct branch *branches = array_reserve(surveyor->branches, &surveyor->branch_capacity,
                                            surveyor->branch_count + 1, sizeof *branches);
    if (!branches)
        return OUT_OF_MEMORY;
    surveyor->branches = branches;
    struct branch *branch = &branches[surveyor->branch_count++];
    *branch = (struct branch){.fitting = fitting, .trunk_before = surveyor->trunk.count};
    for (size_t i = 0; i < played; i++)
        if (!game_add(&branch->path, walk->turns[i]))
            return OUT_OF_MEMORY;
    return SOLVED;
}

static enum outcome descend(struct walk *walk, size_t played, struct listed fitting)
{
    enum { CODES_WORTH_TELLING = 256 };
    struct surveyor *surveyor = walk->surveyor;
    if (played == MAX_SURVEY_DEPTH)
        return TOO_DEEP;
    if (walk->pool && fitting.count <= surveyor->branch_codes)
        return leave_branch(walk, played, fitting);
    if (fitting.count >= CODES_WORTH_TELLING)
        hand_in_counts(walk);

    struct tree_node node = {.depth = (uint32_t)played + 1, .codes = (uint32_t)fitting.count};
    if (played > 0)
        node.answer = walk->turns[played - 1].score;
    enum outcome outcome = choose(walk, played, fitting, &node.guess);
    if (outcome != SOLVED)
        return outcome;
    if (surveyor->keeps_tree && !tree_add(walk->tree, node))
        return OUT_OF_MEMORY;
    if (fitting.count == 1 && code_equal(fitting.codes[0], node.guess)) {
        walk->solved_in[node.depth]++;
        return SOLVED;
    }

    struct split split;
    split_codes(surveyor, fitting, &node.guess, &split);
    for (int i = 0; i < split.count && outcome == SOLVED; fitting.codes += split.size[i++]) {
        walk->turns[played] = (struct turn){node.guess, split.answer[i]};
        if (score_wins(surveyor->rules, split.answer[i]))
            walk->solved_in[node.depth]++;
        else
            outcome = descend(walk, played + 1, (struct listed){fitting.codes, split.size[i]});
    }
    return outcome;
}

static void walk_from(struct walk *walk, size_t played, struct listed fitting)
{
    const enum outcome outcome = descend(walk, played, fitting);
    if (outcome != SOLVED)
        walk->surveyor->outcome = outcome;
    hand_in_counts(walk);
}

static void walk_branch(void *context, size_t job, int worker)
{
    (void)worker;
    struct surveyor *surveyor = context;
    struct branch *branch = &surveyor->branches[job];
    struct walk walk = {.surveyor = surveyor, .tree = &branch->tree};
    for (size_t i = 0; i < branch->path.count; i++)
        walk.turns[i] = branch->path.turns[i];
    if (surveyor->outcome == SOLVED)
        walk_from(&walk, branch->path.count, branch->fitting);
}

static void visit_nodes(const struct survey *survey, const struct tree *tree, size_t from,
                        size_t to)
{
    for (size_t i = from; i < to; i++)
        survey->visit(survey->context, &tree->nodes[i]);
}

static void hand_over(struct survey *survey, const struct surveyor *surveyor)
{
    for (size_t depth = 0; depth <= MAX_SURVEY_DEPTH; depth++)
        survey->solved_in[depth] = surveyor->solved_in[depth];
    size_t visited = 0;
    for (size_t i = 0; i < surveyor->branch_count; i++) {
        const struct branch *branch = &surveyor->branches[i];
        visit_nodes(survey, &surveyor->trunk, visited, branch->trunk_before);
        visit_nodes(survey, &branch->tree, 0, branch->tree.count);
        visited = branch->trunk_before;
    }
    visit_nodes(survey, &surveyor->trunk, visited, surveyor->trunk.count);
}

static void surveyor_free(struct surveyor *surveyor)
{
    for (size_t i = 0; i < surveyor->branch_count; i++) {
        game_free(&surveyor->branches[i].path);
        tree_free(&surveyor->branches[i].tree);
    }
    free(surveyor->branches);
    tree_free(&surveyor->trunk);
    free(surveyor->slots);
    free(surveyor->spare);
    free(surveyor->all.codes);
    chooser_free(&surveyor->chooser);
}

enum outcome survey_run(struct survey *survey, const struct rules *rules,
                        const struct settings *settings, int threads)
{
    const struct listed all = list_all_codes(rules);
    struct surveyor surveyor = {.rules = rules,
                                .keeps_tree = survey->visit != NULL,
                                .all = all,
                                .spare = malloc(all.count * sizeof *all.codes),
                                .slots = malloc(all.count),
                                .outcome = SOLVED,
                                .observer = settings->observer,
                                .telling = ATOMIC_FLAG_INIT};
    /* A proof shares out its threads, and tells its news, by itself. */
    struct settings ours = *settings;
    if (settings->strategy != STRATEGY_OPTIMAL) {
        surveyor.branch_codes = all.count / BRANCHES_PER_THREAD / (size_t)threads;
        ours.observer = (struct observer){tell_solved, &surveyor};
    }

    if (all.codes && surveyor.spare && surveyor.slots &&
        chooser_start(&surveyor.chooser, rules, &ours)) {
        struct pool *pool = pool_new(threads);
        struct walk walk = {.surveyor = &surveyor, .pool = pool, .tree = &surveyor.trunk};
        walk_from(&walk, 0, all);
        pool_run(pool, surveyor.branch_count, walk_branch, &surveyor);
        pool_free(pool);
    } else {
        surveyor.outcome = OUT_OF_MEMORY;
    }

    const enum outcome outcome = surveyor.outcome;
    if (outcome == SOLVED)
        hand_over(survey, &surveyor);
    surveyor_free(&surveyor);
    return outcome;
}
