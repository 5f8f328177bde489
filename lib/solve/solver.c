#include "solve/solver.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/hash_table.h"
#include "base/minmax.h"
#include "solve/plan.h"
#include "solve/search/search.h"

/* Together about 30 MB, which holds the whole of any strategy on a small board. */
enum { MAX_CACHED_POSITIONS = 1 << 17, MAX_CACHED_CODES = 1 << 21 };

struct cached_position {
    uint32_t parent;  /* the position before the turn */
    struct turn turn; /* that led here */
    bool has_guess;
    struct code guess;
    bool shares_list;             /* with its parent, so that useless turns take no room */
    struct candidates candidates; /* on a large board, only for the position counted last */
};

struct solver {
    struct settings settings;
    struct thread_pool *pool;
    struct rules rules; /* that the rest is for */
    struct plan plan;
    struct cached_position *positions;
    size_t capacity;
    struct hash_table index; /* numbers the positions; 0 is the opening */
    size_t cached_codes;
    uint32_t counted;
};

struct settings solver_defaults(const struct rules *rules)
{
    return (struct settings){.strategy = strategy_default(rules),
                             .effort = DEFAULT_EFFORT,
                             .seed = random_from_text(""),
                             .kernel = kernel_detect()};
}

struct solver *solver_new(const struct rules *rules, const struct settings *settings, int threads)
{
    struct solver *solver = malloc(sizeof *solver);
    if (!solver)
        return NULL;
    *solver =
        (struct solver){.settings = *settings, .pool = thread_pool_new(threads), .rules = *rules};
    if (plan_init(&solver->plan, rules, settings, false))
        return solver;
    solver_free(solver);
    return NULL;
}

static void empty_cache(struct solver *solver)
{
    for (uint32_t at = 0; at < solver->index.count; at++)
        if (!solver->positions[at].shares_list)
            candidates_free(&solver->positions[at].candidates);
    hash_table_free(&solver->index);
    solver->cached_codes = solver->counted = 0;
}

void solver_free(struct solver *solver)
{
    if (!solver)
        return;
    empty_cache(solver);
    free(solver->positions);
    plan_free(&solver->plan);
    thread_pool_free(solver->pool);
    free(solver);
}

/* Some rules decide the moves but are no part of the board, so a game line may change them. */
static bool follow_rules(struct solver *solver, const struct rules *rules)
{
    const bool same_guesses =
        rules->hard == solver->rules.hard && rules->guesses.count == solver->rules.guesses.count;
    if (same_guesses && rules->tries == solver->rules.tries)
        return true;
    solver->rules = *rules;
    empty_cache(solver);
    if (same_guesses)
        return true;
    plan_free(&solver->plan);
    return plan_init(&solver->plan, rules, &solver->settings, false);
}

/* Adds the opening, or the position that its last turn makes of `parent`. */
static bool add_position(struct solver *solver, uint64_t key, uint32_t parent,
                         struct position position)
{
    const size_t needed = (size_t)solver->index.count + 1;
    struct cached_position *positions =
        array_reserve(solver->positions, &solver->capacity, needed, sizeof *positions);
    if (positions)
        solver->positions = positions;
    if (!positions || !hash_table_reserve(&solver->index, needed))
        return false;
    struct cached_position *entry = &positions[hash_table_add(&solver->index, key)];
    *entry = (struct cached_position){.parent = parent};
    if (position.count == 0)
        return !solver->plan.lists || candidates_list(&entry->candidates, position);
    entry->turn = position.turns[position.count - 1];
    if (!solver->plan.lists)
        return true;
    const struct candidates before = positions[parent].candidates;
    if (!candidates_narrow(&entry->candidates, before, position))
        return false;
    entry->shares_list = entry->candidates.count == before.count && !entry->candidates.unlisted;
    if (entry->shares_list) {
        candidates_free(&entry->candidates);
        entry->candidates = before;
    } else {
        solver->cached_codes += candidates_length(entry->candidates);
    }
    return true;
}

/* The position's entry, added if need be and valid until the next call; NULL if memory runs out. */
static struct cached_position *find_position(struct solver *solver, struct position position)
{
    if (solver->index.count > MAX_CACHED_POSITIONS + position.count ||
        solver->cached_codes > MAX_CACHED_CODES)
        empty_cache(solver);
    if (!follow_rules(solver, position.rules) ||
        (solver->index.count == 0 &&
         !add_position(solver, 0, 0, (struct position){.rules = position.rules})))
        return NULL;

    uint32_t at = 0;
    for (size_t i = 0; i < position.count; i++) {
        const uint32_t parent = at;
        uint64_t key = turn_hash(parent, &position.turns[i]);
        while ((at = hash_table_find(&solver->index, key)) != NOT_FOUND &&
               (at == 0 || solver->positions[at].parent != parent ||
                !turn_equal(&solver->positions[at].turn, &position.turns[i])))
            key++;
        if (at != NOT_FOUND)
            continue;
        at = solver->index.count;
        if (!add_position(solver, key, parent,
                          (struct position){position.rules, position.turns, i + 1}))
            return NULL;
    }
    return &solver->positions[at];
}

enum outcome solver_candidates(struct solver *solver, struct position position,
                               struct candidates *candidates)
{
    struct cached_position *entry = find_position(solver, position);
    if (!entry)
        return OUT_OF_MEMORY;
    if (!solver->plan.lists && !entry->candidates.counter) {
        candidates_free(&solver->positions[solver->counted].candidates);
        solver->counted = (uint32_t)(entry - solver->positions);
        if (!candidates_find(&entry->candidates, position))
            return OUT_OF_MEMORY;
    }
    *candidates = entry->candidates;
    return candidates->count > 0 ? SOLVED : NOTHING_FITS;
}

enum outcome solver_rank(struct solver *solver, struct position position,
                         struct shortlist *shortlist)
{
    struct move_request move = {.pool = solver->pool, .position = position};
    const enum outcome outcome = solver_candidates(solver, position, &move.candidates);
    return outcome == SOLVED && shortlist ? plan_rank(&solver->plan, &move, shortlist) : outcome;
}

enum outcome solver_rank_distinct(struct solver *solver, struct position position,
                                  struct shortlist *shortlist)
{
    struct candidates candidates;
    struct symmetry symmetry;
    enum outcome outcome = solver_candidates(solver, position, &candidates);
    if (outcome != SOLVED)
        return outcome;
    if (!candidates_symmetry(candidates, position, &symmetry))
        return OUT_OF_MEMORY;
    symmetry_add_all(&symmetry, position);
    shortlist->distinct = candidates.unlisted ? NULL : &symmetry;
    outcome = solver_rank(solver, position, shortlist);

    /* An engine that samples, or picks codes that fit, knows no symmetry. */
    int kept = min(shortlist->count, 1);
    for (int i = 1; i < shortlist->count; i++)
        if (!shortlist->distinct ||
            (shortlist->estimated && shortlist->best[i].cost != shortlist->best[kept - 1].cost) ||
            symmetry_keeps(&symmetry, &shortlist->best[i].guess))
            shortlist->best[kept++] = shortlist->best[i];
    shortlist->count = kept;
    shortlist->distinct = NULL;
    return outcome;
}

enum outcome solver_guess(struct solver *solver, struct position position, struct code *guess)
{
    struct cached_position *entry = find_position(solver, position);
    if (entry && entry->has_guess) {
        *guess = entry->guess;
        return SOLVED;
    }
    struct move_request move = {.pool = solver->pool, .position = position};
    enum outcome outcome =
        entry ? solver_candidates(solver, position, &move.candidates) : OUT_OF_MEMORY;
    if (outcome == SOLVED)
        outcome = plan_guess(&solver->plan, &move, guess);
    const struct settings *settings = &solver->settings;
    if (outcome == SOLVED && position.count == 0 && settings->has_opening &&
        settings->max_depth > 0 && solver->plan.lists)
        outcome = plan_check_depth(&solver->plan, &move, *guess);
    if (outcome == SOLVED && (entry = find_position(solver, position))) {
        entry->has_guess = true;
        entry->guess = *guess;
    }
    return outcome;
}

enum outcome solver_total(struct solver *solver, struct position position, struct code guess,
                          uint64_t below, uint64_t *total)
{
    struct candidates candidates;
    enum outcome outcome = solver_candidates(solver, position, &candidates);
    if (outcome != SOLVED)
        return outcome;
    const uint64_t played = candidates.count * position.count;
    if (below > 0 && below <= played)
        return TOO_DEEP;
    struct choice choice = {.cost = below > 0 ? below - played : UINT64_MAX, .guess = guess};
    const struct search_request request = {solver->pool, position, candidates.codes,
                                           candidates_length(candidates),
                                           depth_limit(position, &solver->settings)};
    outcome = search_cost(solver->plan.search, &request, &choice);
    *total = played + choice.cost;
    return outcome;
}

enum outcome solver_least_tries(struct solver *solver, struct position position, int *tries)
{
    const struct settings *settings = &solver->settings;
    struct candidates candidates;
    enum outcome outcome = solver_candidates(solver, position, &candidates);
    *tries = (int)position.count;
    if (outcome != SOLVED || position_won(position))
        return outcome;
    struct rules rules = *position.rules;
    rules.secrets =
        (struct code_list){.count = (uint32_t)candidates.count, .codes = candidates.codes};
    struct search *own = candidates.unlisted ? search_new(&rules, settings) : NULL;
    if (candidates.unlisted && !own)
        return OUT_OF_MEMORY;
    const struct search_request request = {solver->pool, position, candidates.codes,
                                           candidates_length(candidates), settings->max_depth};
    const bool opens = position.count == 0 && settings->has_opening;
    outcome = search_least_depth(own ? own : solver->plan.search, &request,
                                 opens ? &settings->opening : NULL, tries);
    search_free(own);
    return outcome;
}
