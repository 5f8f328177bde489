#include "solve/greedy/multiset_search.h"

#include <stdlib.h>

#include "base/hash_table.h"
#include "solve/greedy/plain_search.h"

enum {
    MAX_PLAINLY_TRIED = 32, /* so few candidates have too few of each multiset to fill a vector */
    CANDIDATES_FOR_RENAMING = 512, /* with fewer, a guess is quicker to score than to rename */
    BATCH_GUESSES = 2048,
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

static void flush_batch(struct evaluator *evaluator, const struct symmetry *within)
{
    KERNEL_PICK(evaluator->kernel, evaluator_run)(evaluator, evaluator->batch, within);
    evaluator->batch.count = 0;
}

static void add_guess(struct evaluator *evaluator, const struct code *guess,
                      const struct symmetry *within)
{
    blocks_add(&evaluator->batch, evaluator->kernel, evaluator->pegs, &evaluator->ranks, guess);
    if (evaluator->batch.count == BATCH_GUESSES)
        flush_batch(evaluator, within);
}

/* The symmetries within a multiset, if it pays to hold its guesses against them; or else NULL. */
static const struct symmetry *renamings(const struct move_search *move, const struct code *lowest,
                                        struct symmetry *within)
{
    if (move->count < CANDIDATES_FOR_RENAMING)
        return NULL;
    symmetry_within(within, &move->symmetry, lowest);
    return symmetry_renames(within) ? within : NULL;
}

static void evaluate_permutations(const struct multiset_search *search, struct evaluator *evaluator,
                                  const struct multiset *multiset)
{
    const struct move_search *move = search->move;
    const struct guess_blocks pattern = search->multisets->patterns[multiset->pattern];
    struct symmetry within;
    if (pattern.count > 0) {
        const struct symmetry *checked = renamings(move, &multiset->lowest, &within);
        KERNEL_PICK(evaluator->kernel, evaluator_run)(evaluator, pattern, checked);
        return;
    }

    if (move->checks_symmetry)
        symmetry_within(&within, &move->symmetry, &multiset->lowest);
    struct code guess = multiset->lowest;
    for (bool more = true; more;) {
        const int prefix = move->checks_symmetry ? symmetry_redundant_prefix(&within, &guess) : 0;
        if (prefix > 0) {
            more = permutation_skip(evaluator->pegs, &guess, prefix);
        } else {
            add_guess(evaluator, &guess, NULL);
            more = permutation_next(evaluator->pegs, &guess) &&
                   (evaluator->batch.count > 0 || evaluator_bounds(evaluator, &guess));
        }
    }
    flush_batch(evaluator, NULL);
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

    struct symmetry room;
    const struct symmetry *within = renamings(move, &lowest, &room);
    for (; code < end; code++)
        add_guess(evaluator, code, within);
    flush_batch(evaluator, within);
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

/* Fills the sets, the chunks and `earlier`. False when memory runs out. */
static bool index_candidates(struct sorted_candidates *sorted, const struct rules *rules)
{
    const size_t colors = (size_t)rules->colors, pegs = (size_t)rules->pegs;
    const size_t chunk_count = sorted->count / CHUNK_BITS + 1;
    const size_t bytes = sorted->set_bytes = (chunk_count + MAX_LANES - 1) / MAX_LANES * MAX_LANES;
    uint8_t *sets = sorted->sets = calloc(pegs * colors * (bytes + chunk_count) + MAX_LANES, 1);
    sorted->earlier = malloc((sorted->runs + 1) * sizeof *sorted->earlier);
    if (!sets || !sorted->earlier)
        return false;
    uint8_t *chunks = sorted->chunks = sets + pegs * colors * bytes;
    for (uint32_t run = 0; run < sorted->runs; run++) {
        const uint32_t start = sorted->run_start[run], end = sorted->run_start[run + 1];
        uint8_t *set[MAX_PEGS], seen[MAX_BOARD_COLORS] = {0};
        for (size_t peg = 0; peg < pegs; peg++) {
            const uint8_t color = sorted->codes[start].peg[peg];
            sorted->earlier[run].peg[peg] = seen[color];
            set[peg] = sets + (color * pegs + seen[color]++) * bytes;
        }
        for (uint32_t i = start; i < end; i++) {
            const uint8_t bit = (uint8_t)(1 << i % CHUNK_BITS), *color = sorted->codes[i].peg;
            uint8_t *chunk = chunks + i / CHUNK_BITS * pegs * colors;
            for (size_t peg = 0; peg < pegs; peg++, chunk += colors) {
                chunk[color[peg]] |= bit;
                set[peg][i / CHUNK_BITS] |= bit;
            }
        }
    }
    return true;
}

/* A counting sort. Each run is filled from its end, which leaves `run_start` at its start. */
static bool sort_candidates(struct sorted_candidates *sorted, const struct move_search *move,
                            size_t most_runs)
{
    const struct rules *rules = move->position.rules;
    *sorted = (struct sorted_candidates){.codes = calloc(move->count, sizeof(struct code)),
                                         .count = move->count,
                                         .run_start = calloc(most_runs + 1, sizeof(uint32_t))};
    struct hash_table runs = {0};
    uint32_t *run_of = malloc(move->count * sizeof *run_of);
    const bool ready =
        sorted->codes && sorted->run_start && run_of && hash_table_reserve(&runs, most_runs);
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
    }
    free(run_of);
    hash_table_free(&runs);
    return ready && index_candidates(sorted, rules);
}

static bool make_evaluators(struct multiset_search *search)
{
    const struct move_search *move = search->move;
    const size_t workers = (size_t)thread_pool_size(move->pool);
    const struct rules *rules = move->position.rules;
    const size_t member_bytes = (size_t)(rules->pegs + 1) * search->candidates.set_bytes;
    const size_t batch_bytes = (size_t)rules->pegs * BATCH_GUESSES;
    search->evaluator = malloc(workers * (sizeof *search->evaluator + member_bytes + batch_bytes));
    if (!search->evaluator)
        return false;

    uint8_t *members = (uint8_t *)(search->evaluator + workers);
    uint8_t *batches = members + workers * member_bytes;
    for (size_t worker = 0; worker < workers; worker++) {
        search->evaluator[worker] = (struct evaluator){
            .pegs = rules->pegs,
            .colors = rules->colors,
            .kernel = block_kernel(rules, move->settings),
            .costs = move->costs,
            .candidates = &search->candidates,
            .ranking = &move->ranking[worker],
            .classes.members = members + worker * member_bytes,
            .batch.bytes = batches + worker * batch_bytes,
        };
    }
    return true;
}

/* A pass knows its own orbits, since a bound on candidates says nothing of other guesses. */
static void run_pass(struct multiset_search *search, bool fitting, size_t multisets, size_t jobs,
                     thread_job *job)
{
    const bool renames = search->move->checks_symmetry && symmetry_renames(&search->move->symmetry);
    search->orbits = renames ? orbit_table_new(multisets) : (struct orbit_table){0};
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
    free(search.candidates.sets);
    free(search.candidates.run_start);
    free(search.candidates.earlier);
    return ready;
}
