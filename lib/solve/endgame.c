#include "solve/endgame.h"

#include <stdlib.h>

#include "solve/search/search.h"

enum { CODES_PER_EFFORT = 64 };

/* What a lost game adds to the total of a playout: more than all its guesses. */
#define LOST_GAME (UINT64_C(1) << 32)

uint64_t endgame_codes(const struct settings *settings)
{
    return (uint64_t)settings->effort * CODES_PER_EFFORT;
}

static bool append(void *context, struct code code)
{
    struct code **end = context;
    *(*end)++ = code;
    return true;
}

struct playout {
    const struct greedy *greedy;
    struct thread_pool *pool;
    const struct rules *rules;
    struct turn *turns; /* with room for one more for each code */
    bool failed;
};

/* The total of the codes if `guess` is played after so many turns, and the greedy strategy then. */
static uint64_t play_out(struct playout *playout, size_t played, struct code guess,
                         const struct code *codes, size_t count)
{
    const struct rules *rules = playout->rules;
    if (played + 1 == (size_t)rules->tries)
        return 1 + (count - 1) * LOST_GAME;
    struct code *group = malloc(count * sizeof *group);
    bool *done = calloc(count, sizeof *done);
    playout->failed |= !group || !done;
    uint64_t total = count;
    for (size_t first = 0; first < count && !playout->failed; first++) {
        if (done[first] || code_equal(codes[first], guess))
            continue;
        const struct turn turn = playout->turns[played] = turn_against(rules, codes[first], guess);
        size_t size = 0;
        for (size_t i = first; i < count; i++) {
            if (score_guess(rules, &codes[i], &guess).number == turn.score.number) {
                group[size++] = codes[i];
                done[i] = true;
            }
        }
        struct shortlist next = {.limit = 1};
        if (size == 1)
            total++;
        else if (greedy_choose(playout->greedy, playout->pool,
                               (struct position){rules, playout->turns, played + 1}, group, size,
                               &next))
            total += play_out(playout, played + 1, next.best[0].guess, group, size);
        else
            playout->failed = true;
    }
    free(done);
    free(group);
    return total;
}

/* The search knew only some of the guesses, so it may be wrong about its own. If every move does no
 * worse when the greedy strategy takes over after it, then neither does the whole game. */
static enum outcome keep_if_no_worse(struct thread_pool *pool, struct position position,
                                     const struct code *codes, size_t count,
                                     const struct greedy_moves *moves, bool wins_all,
                                     struct shortlist *shortlist)
{
    const struct shortlist *greedy = &moves->best[0];
    const struct code ours = shortlist->best[0].guess, theirs = greedy->best[0].guess;
    if (code_equal(ours, theirs))
        return SOLVED;
    struct playout playout = {moves->exact, pool, position.rules,
                              malloc((position.count + count + 1) * sizeof *playout.turns), false};
    if (!playout.turns)
        return OUT_OF_MEMORY;
    for (size_t i = 0; i < position.count; i++)
        playout.turns[i] = position.turns[i];
    const uint64_t our_total = play_out(&playout, position.count, ours, codes, count);
    const uint64_t their_total = play_out(&playout, position.count, theirs, codes, count);
    if (their_total < our_total && (!wins_all || their_total < LOST_GAME)) {
        shortlist->count = 0;
        for (int i = 0; i < greedy->count; i++)
            shortlist_offer(shortlist, greedy->best[i]);
    }
    free(playout.turns);
    return playout.failed ? OUT_OF_MEMORY : SOLVED;
}

static enum outcome search_once(const struct settings *settings, struct thread_pool *pool,
                                struct position position, struct shortlist *shortlist)
{
    const struct code_list *secrets = &position.rules->secrets;
    struct search *search = search_new(position.rules, settings);
    const enum outcome outcome =
        search ? search_choose(search, pool, position, secrets->codes, secrets->count, shortlist)
               : OUT_OF_MEMORY;
    search_free(search);
    return outcome;
}

enum outcome endgame_choose(const struct settings *settings, struct thread_pool *pool,
                            struct position position, struct candidates candidates,
                            const struct greedy_moves *moves, struct shortlist *shortlist)
{
    const size_t count = (size_t)candidates.count;
    struct code *secrets = malloc((2 * count + GREEDY_ENGINES * MAX_SHORTLIST) * sizeof *secrets);
    if (!secrets)
        return OUT_OF_MEMORY;
    struct code *end = secrets, *guesses = secrets + count;
    candidates_each(candidates, append, &end);
    candidates_each(candidates, append, &end);
    for (const struct shortlist *list = moves->best; list < moves->best + GREEDY_ENGINES; list++)
        for (int i = 0; i < list->count; i++)
            *end++ = list->best[i].guess;

    struct rules rules = *position.rules;
    rules.secrets = code_list_of(secrets, count);
    rules.guesses = code_list_of(guesses, (size_t)(end - guesses));
    const struct position small = {&rules, position.turns, position.count};
    struct settings limited = *settings;
    limited.max_depth = rules.tries;
    enum outcome outcome = tries_limit_depth(position, settings->max_depth)
                               ? search_once(&limited, pool, small, shortlist)
                               : TOO_DEEP;
    const bool wins_all = outcome == SOLVED;
    if (outcome == TOO_DEEP)
        outcome = search_once(settings, pool, small, shortlist);
    if (outcome == SOLVED && moves->exact && settings->max_depth == 0)
        outcome = keep_if_no_worse(pool, position, secrets, count, moves, wins_all, shortlist);
    free(secrets);
    shortlist->estimated = true;
    return outcome;
}
