/* Tries the guesses at one node, each against the best total before it. */
#include <pthread.h>
#include <stdlib.h>

#include "solve/optimal/field.h"
#include "solve/optimal/split.h"
#include "solve/optimal/tune.h"

struct contest {
    struct search *search;
    struct field field;
    int least; /* known beforehand: no guess does better */
    int limit;
    struct shortlist *shortlist; /* at the root only */
    int first_shared;

    pthread_mutex_t lock; /* guards the shortlist and what follows */
    int best;             /* the lowest total or bound that any guess has had */
};

static struct choice choice_of(const struct contest *contest, const struct contender *contender,
                               int total)
{
    return (struct choice){(uint64_t)total, contest->search->catalog.codes[contender->guess],
                           contender->fits};
}

/* What the contender must get below to matter. */
static int limit_for(const struct contest *contest, const struct contender *contender)
{
    const struct shortlist *shortlist = contest->shortlist;
    if (!shortlist)
        return lesser(contest->limit, contest->best);
    if (shortlist->count < shortlist->limit)
        return contest->limit;
    const struct choice *last = &shortlist->best[shortlist->count - 1];
    const struct choice tied = choice_of(contest, contender, (int)last->cost);
    return (int)last->cost + choice_beats(&tied, last);
}

static void try_contender(struct worker *worker, struct contest *contest, int index)
{
    const struct contender *contender = &contest->field.contenders[index];
    pthread_mutex_lock(&contest->lock);
    const int limit = limit_for(contest, contender);
    pthread_mutex_unlock(&contest->lock);

    int total = greater(contender->least, contest->least);
    if (total < limit)
        total = search_guess(worker, &contest->field.node, contender->guess, limit);

    pthread_mutex_lock(&contest->lock);
    contest->best = lesser(contest->best, total);
    if (contest->shortlist) {
        struct news *news = &contest->search->news;
        if (total < limit) {
            symmetry_offer(&contest->field.symmetry, contest->shortlist,
                           choice_of(contest, contender, total));
            news->best = lesser(news->best, total);
        }
        news->settled++;
    }
    pthread_mutex_unlock(&contest->lock);
}

static void try_shared(void *context, size_t job, int thread)
{
    (void)thread;
    struct contest *contest = context;
    struct worker worker = {.search = contest->search};
    try_contender(&worker, contest, contest->first_shared + (int)job);
    if (worker.unreported)
        news_add(&contest->search->news, worker.unreported);
}

static int count_remaining(const struct contest *contest, int first)
{
    int remaining = 0;
    for (int i = first; i < contest->field.count; i++) {
        const struct contender *contender = &contest->field.contenders[i];
        remaining += greater(contender->least, contest->least) < limit_for(contest, contender);
    }
    return remaining;
}

/* The likeliest guess goes first and alone, since its total is what cuts the others short. */
static void hold_contest(struct worker *worker, struct contest *contest)
{
    struct field *field = &contest->field;
    if (field->count == 0)
        return;
    try_contender(worker, contest, 0);
    const int remaining = count_remaining(contest, 1);
    field_narrow(field, &worker->search->catalog, remaining);
    if (worker->pool && remaining >= T(5, 16) &&
        remaining * field->node.members.count >= T(6, 4000)) {
        contest->first_shared = 1;
        pool_run(worker->pool, (size_t)field->count - 1, try_shared, contest);
        return;
    }
    for (int i = 1; i < field->count; i++)
        try_contender(worker, contest, i);
}

static struct verdict search_many(struct worker *worker, const struct node *node, int least,
                                  int limit)
{
    struct contest contest = {.search = worker->search,
                              .least = least,
                              .limit = limit,
                              .lock = PTHREAD_MUTEX_INITIALIZER};
    struct verdict verdict = {0};
    if (field_open(&contest.field, worker, node, limit, false)) {
        contest.best = contest.field.least_left_out;
        hold_contest(worker, &contest);
        verdict = (struct verdict){contest.best, contest.best < limit,
                                   contest.field.node.sheet ? contest.field.node.merit : 0};
    } else {
        verdict.total = search_fail(worker);
    }
    field_close(&contest.field);
    return verdict;
}

/* With few codes, merit alone is a close bound and a good order. */
static struct verdict search_few(struct worker *worker, const struct node *node, int least,
                                 int limit)
{
    const struct columns *columns = node->sheet->columns;
    const int thrice = 3 * node->members.count;
    uint8_t *merits = malloc(columns->width);
    if (!merits)
        return (struct verdict){.total = search_fail(worker)};
    STAT(4, 1);
    STAT(5, node->members.count);
    sheet_merits(node->sheet, node->members, thrice - limit + 1, merits);

    const uint8_t *end = merits + columns->count;
    int best = IMPOSSIBLE;
    int merit = node->merit;
    for (; merit > 1 && greater(thrice - merit, least) < lesser(best, limit); merit--) {
        const int enough = greater(thrice - merit, least);
        for (const uint8_t *at = merits;
             best > enough && (at = memchr(at, merit, (size_t)(end - at))); at++)
            best = lesser(best, search_guess(worker, node, columns->guesses[at - merits],
                                             lesser(best, limit)));
    }
    free(merits);
    if (merit > 1)
        best = lesser(best, greater(thrice - merit, least));
    return (struct verdict){best, best < limit, node->merit};
}

struct verdict search_node(struct worker *worker, const struct node *node, struct verdict known,
                           int limit)
{
    limit = lesser(limit, IMPOSSIBLE);
    if (search_failed(worker))
        return (struct verdict){.total = IMPOSSIBLE};
    if (node->sheet && known.merit && node->members.count <= T(7, 28))
        return search_few(worker, node, known.total, limit);
    return search_many(worker, node, known.total, limit);
}

void search_root(struct worker *worker, const struct node *node, int least, int most,
                 struct shortlist *shortlist)
{
    const bool ranking = shortlist->limit > 1;
    struct contest contest = {.search = worker->search,
                              .least = least,
                              .limit = ranking ? IMPOSSIBLE : lesser(most + 1, IMPOSSIBLE),
                              .shortlist = shortlist,
                              .lock = PTHREAD_MUTEX_INITIALIZER,
                              .best = IMPOSSIBLE};
    if (field_open(&contest.field, worker, node, contest.limit, ranking)) {
        worker->search->news.guesses = contest.field.count;
        hold_contest(worker, &contest);
    } else {
        search_fail(worker);
    }
    field_close(&contest.field);
}
