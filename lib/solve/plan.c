#include "solve/plan.h"

#include <stdlib.h>

#include "solve/greedy/greedy.h"
#include "solve/sampled/sampled.h"
#include "solve/search/search.h"
#include "sys/resources.h"

/* An endgame has up to so many candidates for each level of effort. */
enum { ENDGAME_CODES_PER_EFFORT = 64 };

/* A limit of depth makes a proof of long games many times as slow, since sets no longer share their
 * totals across depths. So with more tries than this, a proof first sees if it can do without. */
enum { MAX_TIGHT_TRIES = 15 };

/* The exact search gets through so many pairs in the time that a hill climb takes for one, and
 * makes a guess in the time of so many. Without whites it cannot rule guesses out by their colours.
 */
static const struct exact_speed {
    uint64_t pairs, guess_pairs;
} SPEED_WITH_WHITES = {48, 256}, SPEED_WITHOUT_WHITES = {4, 64};

static bool affords_exact_move(const struct plan *plan, const struct rules *rules, uint64_t codes)
{
    const struct settings *settings = &plan->settings;
    const uint64_t guesses = settings->fitting ? codes : rules_code_count(rules);
    const struct exact_speed speed =
        scores_count_whites(rules) ? SPEED_WITH_WHITES : SPEED_WITHOUT_WHITES;
    return plan->lists || settings->exact ||
           codes + speed.guess_pairs <= effort_pairs(settings->effort) * speed.pairs / guesses;
}

static enum engine greedy_engine(const struct plan *plan, const struct move_request *move)
{
    const uint64_t codes = move->candidates.count;
    if (!plan->lists && move->position.count == 0)
        return ENGINE_SWEEP;
    if (!affords_exact_move(plan, move->position.rules, codes))
        return ENGINE_CLIMB;
    return codes <= MAX_LISTED_CODES ? ENGINE_GREEDY : ENGINE_SWEEP;
}

enum engine plan_engine(const struct plan *plan, const struct move_request *move)
{
    const enum strategy_method method = strategy_method(plan->settings.strategy);
    const struct candidates *candidates = &move->candidates;
    if (method == METHOD_CANDIDATE || (candidates->unlisted && position_won(move->position)))
        return ENGINE_RANK;
    if (plan->search)
        return candidates->unlisted ? ENGINE_UNLISTED : ENGINE_SEARCH;
    if (method == METHOD_SEARCH && candidates->count > 2 &&
        candidates->count <= (uint64_t)plan->settings.effort * ENDGAME_CODES_PER_EFFORT)
        return ENGINE_ENDGAME;
    return greedy_engine(plan, move);
}

/* The settings of the plan's first or second greedy strategy. */
static struct settings greedy_settings(const struct plan *plan, int number)
{
    struct settings settings = plan->settings;
    if (strategy_method(settings.strategy) == METHOD_SEARCH)
        settings.strategy = number == 0 ? STRATEGY_ENTROPY : STRATEGY_PARTS;
    return settings;
}

bool plan_init(struct plan *plan, const struct rules *rules, const struct settings *settings,
               bool whole)
{
    const bool small = rules_code_count(rules) <= SMALL_BOARD_CODES;
    *plan = (struct plan){
        *settings, small || (whole && rules_code_count(rules) <= MAX_LISTED_CODES), {0}, NULL};
    plan->settings.fitting = only_fitting(rules, settings);
    const enum strategy_method method = strategy_method(settings->strategy);
    if (!stack_reserve())
        return false;
    if (method == METHOD_SEARCH && small)
        return (plan->search = search_new(rules, &plan->settings)) != NULL;
    const int wanted = method == METHOD_SEARCH ? MAX_GREEDY : method == METHOD_GREEDY;
    for (int i = 0; i < wanted && affords_exact_move(plan, rules, 1); i++) {
        const struct settings greedy = greedy_settings(plan, i);
        if (!(plan->greedy[i] = greedy_new(rules, &greedy, plan->lists)))
            return false;
    }
    return true;
}

void plan_free(struct plan *plan)
{
    for (int i = 0; i < MAX_GREEDY; i++)
        greedy_free(plan->greedy[i]);
    search_free(plan->search);
}

static uint64_t rank_to_play(const struct settings *settings, const struct move_request *move)
{
    if (settings->strategy != STRATEGY_RANDOM)
        return 0;
    struct random random = random_for_position(settings->seed, move->position);
    return random_below(&random, move->candidates.count);
}

/* Offers the candidates from some rank on, round and round, behind what the shortlist has. */
static void offer_candidates(struct candidates candidates, uint64_t first,
                             struct shortlist *shortlist)
{
    for (uint64_t i = 0; i < candidates.count && shortlist->count < shortlist->limit; i++) {
        const uint64_t rank =
            first + i < candidates.count ? first + i : first + i - candidates.count;
        shortlist_offer(shortlist, (struct choice){i + 1, candidates_nth(candidates, rank), true});
    }
}

static bool rank_greedily(const struct plan *plan, int number, const struct move_request *move,
                          struct shortlist *shortlist)
{
    const struct candidates *given = &move->candidates;
    const enum engine engine = greedy_engine(plan, move);
    struct candidates made = {0}; /* the form that the engine needs, if the other was given */
    bool ok;
    if (engine == ENGINE_GREEDY) {
        ok = (given->codes || (made.codes = candidates_copy(*given, 0))) &&
             greedy_choose(plan->greedy[number], move->pool, move->position,
                           given->codes ? given->codes : made.codes, candidates_length(*given),
                           shortlist);
    } else {
        const struct settings settings = greedy_settings(plan, number);
        ok = (given->counter || (made.counter = counter_new(move->position))) &&
             (engine == ENGINE_CLIMB ? hill_climb_choose : evaluate_every_guess)(
                 &settings, move->pool, move->position,
                 given->counter ? given->counter : made.counter, shortlist);
    }
    candidates_free(&made);
    return ok;
}

/* Follows a strategy beyond the move in hand. */
struct playout {
    const struct plan *plan;
    struct search *search;
    uint64_t total, lost;
};

typedef enum outcome playout_step(struct playout *playout, const struct move_request *move);

/* Takes a step in each position that a guess can lead to, but the win, until one is not SOLVED. */
static enum outcome each_answer(struct playout *playout, const struct move_request *move,
                                struct code guess, playout_step *step)
{
    const struct rules *rules = move->position.rules;
    const size_t played = move->position.count;
    struct turn *turns = malloc((played + 1) * sizeof *turns);
    bool *seen = calloc((size_t)score_count(rules), sizeof *seen);
    enum outcome outcome = turns && seen ? SOLVED : OUT_OF_MEMORY;
    if (turns && played > 0)
        memcpy(turns, move->position.turns, played * sizeof *turns);
    for (size_t i = 0; outcome == SOLVED && i < move->candidates.count; i++) {
        turns[played] = turn_against(rules, move->candidates.codes[i], guess);
        if (seen[turns[played].score.number] || score_wins(rules, turns[played].score))
            continue;
        seen[turns[played].score.number] = true;
        struct move_request next = {.pool = move->pool, .position = {rules, turns, played + 1}};
        outcome = candidates_narrow(&next.candidates, move->candidates, next.position)
                      ? step(playout, &next)
                      : OUT_OF_MEMORY;
        candidates_free(&next.candidates);
    }
    free(seen);
    free(turns);
    return outcome;
}

static enum outcome search_to_depth(struct search *search, const struct move_request *move,
                                    int max_depth, struct shortlist *shortlist)
{
    const struct search_request request = {move->pool, move->position, move->candidates.codes,
                                           candidates_length(move->candidates), max_depth};
    return search_best(search, &request, shortlist);
}

/* TOO_DEEP if playing for the least total loses a game. Each guess rules out a code at least. */
static enum outcome least_total_wins(struct playout *playout, const struct move_request *move)
{
    if (move->position.count + move->candidates.count <= (size_t)move->position.rules->tries)
        return SOLVED;
    struct shortlist best = {.limit = 1};
    const enum outcome outcome =
        is_last_try(move->position) ? TOO_DEEP : search_to_depth(playout->search, move, 0, &best);
    return outcome == SOLVED ? each_answer(playout, move, best.best[0].guess, least_total_wins)
                             : outcome;
}

/* Wins every game within the tries if it finds a way to, and says so in `wins_all`. */
static enum outcome search_within_tries(const struct plan *plan, struct search *search,
                                        const struct move_request *move,
                                        struct shortlist *shortlist, bool *wins_all)
{
    const struct settings *settings = &plan->settings;
    int depth = depth_limit(move->position, settings);
    if (settings->strategy == STRATEGY_OPTIMAL && settings->max_depth == 0 &&
        depth > MAX_TIGHT_TRIES && move->position.count < (size_t)depth &&
        least_total_wins(&(struct playout){.search = search}, move) == SOLVED)
        depth = 0;
    const enum outcome outcome = search_to_depth(search, move, depth, shortlist);
    *wins_all = outcome == SOLVED;
    return outcome == TOO_DEEP && depth != settings->max_depth
               ? search_to_depth(search, move, settings->max_depth, shortlist)
               : outcome;
}

/* Searches a game whose secrets are the listed candidates, and which has these other guesses. */
static enum outcome search_own_game(const struct plan *plan, struct move_request move,
                                    struct code_list others, struct shortlist *shortlist,
                                    bool *wins_all)
{
    const size_t count = candidates_length(move.candidates);
    struct code *guesses = candidates_copy(move.candidates, others.count);
    if (!guesses)
        return OUT_OF_MEMORY;
    memcpy(guesses + count, others.codes, others.count * sizeof *guesses);
    struct rules rules = *move.position.rules;
    rules.secrets = code_list_of(move.candidates.codes, count);
    rules.guesses = code_list_of(guesses, count + others.count);
    move.position.rules = &rules;
    struct search *search = search_new(&rules, &plan->settings);
    const enum outcome outcome =
        search ? search_within_tries(plan, search, &move, shortlist, wins_all) : OUT_OF_MEMORY;
    search_free(search);
    free(guesses);
    return outcome;
}

static enum outcome play_out_greedily(struct playout *playout, const struct move_request *move)
{
    playout->total += move->candidates.count;
    if (is_last_try(move->position)) {
        playout->lost += move->candidates.count - 1;
        return SOLVED;
    }
    struct shortlist best = {.limit = 1};
    return rank_greedily(playout->plan, 0, move, &best)
               ? each_answer(playout, move, best.best[0].guess, play_out_greedily)
               : OUT_OF_MEMORY;
}

/* The search knew only some of the guesses, so it may be wrong about its own. If every move does no
 * worse when the greedy strategy takes over after it, then neither does the whole game. */
static bool keep_if_no_worse(const struct plan *plan, const struct move_request *move,
                             const struct shortlist *greedy, bool wins_all,
                             struct shortlist *shortlist)
{
    struct playout ours = {.plan = plan}, theirs = ours;
    if (code_equal(shortlist->best[0].guess, greedy->best[0].guess) || is_last_try(move->position))
        return true;
    if (each_answer(&ours, move, shortlist->best[0].guess, play_out_greedily) != SOLVED ||
        each_answer(&theirs, move, greedy->best[0].guess, play_out_greedily) != SOLVED)
        return false;
    if ((theirs.lost != ours.lost ? theirs.lost < ours.lost : theirs.total < ours.total) &&
        (!wins_all || theirs.lost == 0)) {
        shortlist->count = 0;
        for (int i = 0; i < greedy->count; i++)
            shortlist_offer(shortlist, greedy->best[i]);
    }
    return true;
}

static enum outcome search_endgame(const struct plan *plan, struct move_request move,
                                   struct shortlist *shortlist)
{
    struct shortlist greedy[MAX_GREEDY];
    struct code guesses[MAX_GREEDY * MAX_SHORTLIST];
    struct code_list others = {.codes = guesses};
    for (int i = 0; i < MAX_GREEDY; i++) {
        greedy[i] = (struct shortlist){.limit = MAX_SHORTLIST};
        if (!rank_greedily(plan, i, &move, &greedy[i]))
            return OUT_OF_MEMORY;
        for (int j = 0; j < greedy[i].count; j++)
            guesses[others.count++] = greedy[i].best[j].guess;
    }
    if (!(move.candidates.codes = candidates_copy(move.candidates, 0)))
        return OUT_OF_MEMORY;
    bool wins_all;
    enum outcome outcome = search_own_game(plan, move, others, shortlist, &wins_all);
    if (outcome == SOLVED && plan->settings.max_depth == 0 &&
        greedy_engine(plan, &move) == ENGINE_GREEDY &&
        !keep_if_no_worse(plan, &move, &greedy[0], wins_all, shortlist))
        outcome = OUT_OF_MEMORY;
    free(move.candidates.codes);
    shortlist->estimated = true;
    return outcome;
}

static enum outcome run_engine(const struct plan *plan, const struct move_request *move,
                               struct shortlist *shortlist)
{
    const struct settings *settings = &plan->settings;
    const struct position position = move->position;
    if (strategy_method(settings->strategy) == METHOD_SEARCH && settings->max_depth > 0 &&
        position.count + (move->candidates.count > 1) >= (size_t)settings->max_depth)
        return TOO_DEEP;
    bool wins_all;
    switch (plan_engine(plan, move)) {
    case ENGINE_RANK:
        offer_candidates(move->candidates, rank_to_play(settings, move), shortlist);
        return SOLVED;
    case ENGINE_SEARCH:
        return search_within_tries(plan, plan->search, move, shortlist, &wins_all);
    case ENGINE_UNLISTED:
        return search_own_game(plan, *move, position.rules->guesses, shortlist, &wins_all);
    case ENGINE_ENDGAME:
        return search_endgame(plan, *move, shortlist);
    default:
        return rank_greedily(plan, 0, move, shortlist) ? SOLVED : OUT_OF_MEMORY;
    }
}

enum outcome plan_guess(const struct plan *plan, const struct move_request *move,
                        struct code *guess)
{
    if (!scripted_guess(&plan->settings, move->position, guess)) {
        struct shortlist shortlist = {.limit = 1};
        const enum outcome outcome = run_engine(plan, move, &shortlist);
        if (outcome != SOLVED)
            return outcome;
        *guess = shortlist.best[0].guess;
    }
    if (is_last_try(move->position) && !candidates_have(move->candidates, move->position, *guess))
        *guess = candidates_nth(move->candidates, 0);
    return SOLVED;
}

enum outcome plan_rank(const struct plan *plan, const struct move_request *move,
                       struct shortlist *shortlist)
{
    if (!is_last_try(move->position))
        return run_engine(plan, move, shortlist);
    /* Every code that fits is now as good as the one that is played, and nothing else is. */
    struct choice played = {.fits = true};
    const enum outcome outcome = plan_guess(plan, move, &played.guess);
    if (outcome == SOLVED && shortlist_offer(shortlist, played))
        offer_candidates(move->candidates, 0, shortlist);
    return outcome;
}

static enum outcome find_any_move(struct playout *playout, const struct move_request *move)
{
    return run_engine(playout->plan, move, &(struct shortlist){.limit = 1});
}

enum outcome plan_check_depth(const struct plan *plan, const struct move_request *move,
                              struct code guess)
{
    return each_answer(&(struct playout){.plan = plan}, move, guess, find_any_move);
}

bool scripted_guess(const struct settings *settings, struct position position, struct code *guess)
{
    const struct turn *last = position.count > 0 ? &position.turns[position.count - 1] : NULL;
    if (last && score_wins(position.rules, last->score))
        *guess = last->guess;
    else if (!last && settings->has_opening)
        *guess = settings->opening;
    else
        return settings->book && tree_guess(settings->book, position, guess) &&
               hard_allows(position, guess);
    return true;
}
