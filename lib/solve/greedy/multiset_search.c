#include "solve/greedy/multiset_search.h"

#include <stdlib.h>

#include "base/hash_table.h"
#include "solve/greedy/plain_search.h"

enum {
    MAX_PLAINLY_TRIED = 32, /* so few candidates have too few of each multiset to fill a vector */
    /* Laying out a guess takes as long as scoring so many pairs. So a symmetry must save that much
     * before it pays to leave the ready blocks of a pattern. */
    PAIRS_PER_LAID_OUT_GUESS = 1500,
    MAX_BLOCK_BYTES = MAX_PEGS * MAX_PEGS * MAX_LANES,
};

struct multiset_search {
    const struct move_search *move;
    const struct multiset_table *multisets;
    struct sorted_candidates candidates;
    struct evaluator *evaluator;
    struct orbit_table orbits; /* of this pass */
};

enum kernel block_kernel(const struct rules *rules, const struct settings *settings)
{
    /* So few guesses of a multiset would leave most of the widest vector empty. */
    const bool few = rules->pegs <= 5 || settings->fitting;
    return few && settings->kernel == AVX512_KERNEL ? AVX2_KERNEL : settings->kernel;
}

static void flush_block(struct evaluator *evaluator, struct guess_block *block)
{
    if (block->count > 0)
        KERNEL_PICK(evaluator->kernel, evaluator_run)(evaluator, block, 1);
    block->count = 0;
}

static void add_guess(struct evaluator *evaluator, struct guess_block *block,
                      const struct code *guess)
{
    if (block_add(block, evaluator->kernel, evaluator->pegs, &evaluator->ranks, guess))
        flush_block(evaluator, block);
}

/* About how many guesses of a multiset the symmetries within it turn into one. */
static uint32_t symmetry_order(const struct symmetry *within)
{
    uint32_t order = (uint32_t)within->automorphism_count + 1;
    uint32_t twins[MAX_PEGS];
    for (int peg = 0; peg < within->pegs; peg++)
        order *= twins[peg] = within->twin[peg] < 0 ? 1 : twins[within->twin[peg]] + 1;
    return order * (uint32_t)max(__builtin_popcountll(within->unguessed), 1);
}

static void evaluate_permutations(const struct multiset_search *search, struct evaluator *evaluator,
                                  const struct multiset *multiset)
{
    const struct move_search *move = search->move;
    const struct pattern_blocks *pattern = &search->multisets->patterns[multiset->pattern];
    struct symmetry within;
    bool checks = move->checks_symmetry && pattern->count != 1;
    if (checks)
        symmetry_within(&within, &move->symmetry, &multiset->lowest);
    if (checks && pattern->blocks)
        checks = (uint64_t)(min(symmetry_order(&within), pattern->count) - 1) * move->count >=
                 PAIRS_PER_LAID_OUT_GUESS;
    if (pattern->blocks && !checks) {
        KERNEL_PICK(evaluator->kernel, evaluator_run)(evaluator, pattern->blocks, pattern->count);
        return;
    }

    _Alignas(MAX_LANES) uint8_t slices[MAX_BLOCK_BYTES];
    struct guess_block block = {.slices = slices};
    struct code guess = multiset->lowest;
    for (bool more = true; more;) {
        const int prefix = checks ? symmetry_redundant_prefix(&within, &guess) : 0;
        if (prefix > 0) {
            more = permutation_skip(evaluator->pegs, &guess, prefix);
        } else {
            add_guess(evaluator, &block, &guess);
            more = permutation_next(evaluator->pegs, &guess) &&
                   (block.count > 0 || evaluator_bounds(evaluator, &guess));
        }
    }
    flush_block(evaluator, &block);
}

/* Readies the evaluator for a multiset's guesses from `first` up; false if none has a chance. */
static bool start_multiset(const struct multiset_search *search, struct evaluator *evaluator,
                           const struct code *lowest, const struct code *first,
                           struct orbit **orbit)
{
    const struct pruning_bounds *bounds = ranking_bounds(evaluator->ranking, first);
    if (!bounds)
        return false;
    *orbit = orbit_table_find(&search->orbits, &search->move->symmetry, lowest);
    if (*orbit && (*orbit)->least_cost > bounds->cost)
        return false;
    evaluator->lowest = *orbit ? first : NULL;
    evaluator->least_cost = UINT64_MAX;
    if (KERNEL_PICK(search->move->settings->kernel, evaluator_classify)(evaluator, lowest, bounds))
        return true;
    if (*orbit)
        (*orbit)->least_cost = bounds->cost + 1;
    return false;
}

/* Leaves the orbit the least cost that was found, or else the bound that no guess met. */
static void finish_multiset(const struct evaluator *evaluator, struct orbit *orbit)
{
    const struct pruning_bounds *bounds =
        orbit ? ranking_bounds(evaluator->ranking, evaluator->lowest) : NULL;
    if (bounds)
        orbit->least_cost =
            bounds->cost < evaluator->least_cost ? bounds->cost + 1 : evaluator->least_cost;
}

/* Tries as guesses the candidates of one multiset. */
static void evaluate_run(void *context, size_t run, int worker)
{
    const struct multiset_search *search = context;
    const struct move_search *move = search->move;
    struct evaluator *evaluator = &search->evaluator[worker];
    const struct code *code = search->candidates.codes + search->candidates.run_start[run];
    const struct code *end = search->candidates.codes + search->candidates.run_start[run + 1];
    const struct code lowest = permutation_lowest(evaluator->pegs, *code);
    move_search_report(move, worker, run, search->candidates.runs);
    struct orbit *orbit;
    if (!start_multiset(search, evaluator, &lowest, code, &orbit))
        return;

    struct symmetry within;
    const bool checks =
        move->checks_symmetry && (uint32_t)(end - code) > 8 * kernel_lanes(evaluator->kernel);
    if (checks)
        symmetry_within(&within, &move->symmetry, &lowest);
    _Alignas(MAX_LANES) uint8_t slices[MAX_BLOCK_BYTES];
    struct guess_block block = {.slices = slices};
    for (; code < end; code++)
        if (!checks || symmetry_keeps(&within, code))
            add_guess(evaluator, &block, code);
    flush_block(evaluator, &block);
    finish_multiset(evaluator, orbit);
}

static void evaluate_multiset(const struct multiset_search *search, struct evaluator *evaluator,
                              const struct multiset *multiset)
{
    struct orbit *orbit;
    if (start_multiset(search, evaluator, &multiset->lowest, &multiset->lowest, &orbit)) {
        evaluate_permutations(search, evaluator, multiset);
        finish_multiset(evaluator, orbit);
    }
}

/* Tries every guess of MAX_LANES multisets. */
static void evaluate_multisets(void *context, size_t job, int worker)
{
    const struct multiset_search *search = context;
    struct evaluator *evaluator = &search->evaluator[worker];
    const struct multiset_table *multisets = search->multisets;
    const size_t first = job * MAX_LANES;
    const struct pruning_bounds *bounds =
        ranking_bounds(evaluator->ranking, &multisets->multiset[first].lowest);
    if (!bounds)
        return;
    uint64_t kept = KERNEL_PICK(search->move->settings->kernel,
                                prefilter_multisets)(evaluator, multisets, first, bounds);
    for (; kept; kept &= kept - 1) {
        const size_t multiset = first + (size_t)__builtin_ctzll(kept);
        move_search_report(search->move, worker, multisets->before + multiset, multisets->all);
        evaluate_multiset(search, evaluator, &multisets->multiset[multiset]);
    }
}

/* A counting sort. Each run is filled from its end, which leaves `run_start` at its start. */
static bool sort_candidates(struct sorted_candidates *sorted, const struct move_search *move,
                            size_t most_runs)
{
    const struct rules *rules = move->position.rules;
    *sorted = (struct sorted_candidates){.codes = calloc(move->count, sizeof(struct code)),
                                         .colors = move->colors,
                                         .words = (move->count + WORD_BITS - 1) / WORD_BITS,
                                         .run_start = calloc(most_runs + 1, sizeof(uint32_t))};
    struct hash_table runs = {0};
    uint32_t *run_of = malloc(move->count * sizeof *run_of);
    const bool ready = sorted->codes && sorted->run_start && run_of &&
                       hash_table_reserve(&runs, most_runs) &&
                       code_rows_init(&sorted->rows, rules, move->count, COLOR_ROWS);
    if (ready) {
        for (uint32_t i = 0; i < move->count; i++) {
            run_of[i] = hash_table_add(&runs, multiset_key(rules->pegs, &move->candidates[i]));
            sorted->run_start[run_of[i]]++;
        }
        sorted->runs = runs.count;
        for (uint32_t run = 1; run <= sorted->runs; run++)
            sorted->run_start[run] += sorted->run_start[run - 1];
        for (uint32_t i = move->count; i-- > 0;)
            sorted->codes[--sorted->run_start[run_of[i]]] = move->candidates[i];
        code_rows_add(&sorted->rows, rules->pegs, sorted->codes, move->count);
    }
    free(run_of);
    hash_table_free(&runs);
    return ready;
}

static bool make_evaluators(struct multiset_search *search)
{
    const struct move_search *move = search->move;
    const size_t workers = (size_t)thread_pool_size(move->pool);
    const size_t words = (size_t)(move->position.rules->pegs + 1) * search->candidates.words;
    search->evaluator = malloc(workers * (sizeof *search->evaluator + words * sizeof(uint64_t)));
    if (!search->evaluator)
        return false;

    uint64_t *members = (uint64_t *)(search->evaluator + workers);
    for (size_t worker = 0; worker < workers; worker++) {
        search->evaluator[worker] = (struct evaluator){
            .pegs = move->position.rules->pegs,
            .kernel = block_kernel(move->position.rules, move->settings),
            .costs = move->costs,
            .candidates = &search->candidates,
            .ranking = &move->ranking[worker],
            .classes.members = members + worker * words,
        };
    }
    return true;
}

/* A pass knows its own orbits, since a bound on candidates says nothing of other guesses. */
static void run_pass(struct multiset_search *search, bool fitting, size_t multisets, size_t jobs,
                     thread_job *job)
{
    const struct symmetry *symmetry = &search->move->symmetry;
    const bool renames =
        symmetry->automorphism_count > 0 || __builtin_popcountll(symmetry->unguessed) > 1;
    search->orbits = search->move->checks_symmetry && renames ? orbit_table_new(multisets)
                                                              : (struct orbit_table){0};
    move_search_pass(search->move, fitting, jobs, job, search);
    free(search->orbits.orbits);
}

static void evaluate_part(struct multiset_search *search)
{
    const size_t count = search->multisets->rows.count;
    run_pass(search, false, count, (count + MAX_LANES - 1) / MAX_LANES, evaluate_multisets);
}

static bool evaluate_every_guess(struct multiset_search *search)
{
    if (search->multisets->rows.count == search->multisets->all) {
        evaluate_part(search);
        return true;
    }
    /* Other moves share the table, so this one needs its own to advance. */
    const struct multiset_table *shared = search->multisets;
    struct multiset_table own;
    search->multisets = &own;
    const bool ready = multiset_table_init(&own, search->move->position.rules);
    for (bool more = ready; more; more = multiset_table_advance(&own, search->move->position.rules))
        evaluate_part(search);
    multiset_table_free(&own);
    search->multisets = shared;
    return ready;
}

bool multiset_search_run(struct move_search *move, const struct multiset_table *multisets)
{
    const bool few = move->count <= MAX_PLAINLY_TRIED;
    if (few && !plain_search_run(move, NULL))
        return false;
    if (few && move_search_is_over(move))
        return true;

    struct multiset_search search = {.move = move, .multisets = multisets};
    const size_t most_runs = multisets->all > 0 ? min(multisets->all, move->count) : move->count;
    bool ready = sort_candidates(&search.candidates, move, most_runs) && make_evaluators(&search);
    if (ready && !few)
        run_pass(&search, true, search.candidates.runs, search.candidates.runs, evaluate_run);
    if (ready && !move_search_is_over(move))
        ready = evaluate_every_guess(&search);
    free(search.evaluator);
    free(search.candidates.codes);
    free(search.candidates.run_start);
    code_rows_free(&search.candidates.rows);
    return ready;
}
