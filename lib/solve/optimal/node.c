/* Tries the guesses at one node, each against the best total before it. */
#include <pthread.h>
#include <stdlib.h>

#include "solve/optimal/field.h"

enum {
    FEW_CODES = 28,       /* up to here, merit alone is a close bound and a good order */
    WORTH_SHARING = 1500, /* contenders times codes */
};

struct contest {
    struct search *search;
    struct field field;
    int least;                   /* known beforehand: no guess does better */
    struct shortlist *shortlist; /* at the root only */
    bool in_the_news;
    int entered; /* for the news: contenders in all */

    pthread_mutex_t lock; /* guards the shortlist and what follows */
    int best;             /* the lowest total or bound that any contender has had */
    int begun;
};

static struct choice choice_of(const struct contest *contest, const struct contender *contender,
                               int total)
{
    return (struct choice){(uint64_t)total, contest->search->catalog.codes[contender->guess],
                           contender->fits};
}

/* What a contender must get below to matter; with NULL, one that wins every tie. */
static int limit_for(const struct contest *contest, const struct contender *contender)
{
    const struct shortlist *shortlist = contest->shortlist;
    if (!shortlist)
        return lesser(contest->field.limit, contest->best);
    if (shortlist->count < shortlist->limit)
        return contest->field.limit;
    const struct choice *last = &shortlist->best[shortlist->count - 1];
    if (!contender)
        return (int)last->cost + 1;
    const struct choice tied = choice_of(contest, contender, (int)last->cost);
    return (int)last->cost + choice_beats(&tied, last);
}

static void try_contender(struct worker *worker, struct contest *contest,
                          const struct contender *contender)
{
    struct news *news = &contest->search->news;
    pthread_mutex_lock(&contest->lock);
    const int limit = limit_for(contest, contender);
    if (contest->in_the_news)
        news_stage(news, contest->shortlist ? GUESS_STAGE : REPLY_STAGE, ++contest->begun,
                   contest->entered);
    pthread_mutex_unlock(&contest->lock);

    int total = greater(contender->least, contest->least);
    if (total < limit)
        total = search_guess(worker, &contest->field.node, contender->guess, limit);

    pthread_mutex_lock(&contest->lock);
    contest->best = lesser(contest->best, total);
    if (contest->shortlist && total < limit) {
        symmetry_offer(&contest->field.symmetry, contest->shortlist,
                       choice_of(contest, contender, total));
        news->best = lesser(news->best, total);
    }
    pthread_mutex_unlock(&contest->lock);
}

static void try_in_job(void *context, size_t job, int thread)
{
    (void)thread;
    struct contest *contest = context;
    struct worker worker = {.search = contest->search, .in_job = true};
    try_contender(&worker, contest, &contest->field.contenders[job]);
    news_add(&contest->search->news, worker.unreported);
}

/* A few huge jobs would leave threads idle, so a large node needs more contenders, and without
 * them leaves the sharing to its groups. */
static bool worth_sharing(const struct field *field)
{
    const int codes = field->node.members.count;
    return field->count >= 16 + codes / 64 && field->count >= WORTH_SHARING / codes;
}

/* The likeliest guess goes first and alone, since its total is what cuts the others short. */
static void hold_contest(struct worker *worker, struct contest *contest)
{
    struct field *field = &contest->field;
    if (field->count == 0)
        return;
    contest->in_the_news = field->node.level <= 1 && !worker->in_job;
    contest->entered = field->count;
    try_contender(worker, contest, &field->contenders[0]);

    const int limit = limit_for(contest, NULL);
    if (limit <= contest->least)
        return;
    field_narrow(field, &worker->search->catalog, limit);
    contest->entered = 1 + field->count;
    if (worker->pool && worth_sharing(field))
        pool_run(worker->pool, (size_t)field->count, try_in_job, contest);
    else
        for (int i = 0; i < field->count; i++)
            try_contender(worker, contest, &field->contenders[i]);
}

/* Lists the guesses that might get below the limit, and tries them. */
static struct verdict search_field(struct worker *worker, const struct node *node, int least,
                                   int limit, struct shortlist *shortlist)
{
    struct contest contest = {.search = worker->search,
                              .least = least,
                              .shortlist = shortlist,
                              .lock = PTHREAD_MUTEX_INITIALIZER,
                              .best = IMPOSSIBLE};
    struct field *field = &contest.field;
    if (field_open(field, worker, node, limit, shortlist && shortlist->limit > 1))
        hold_contest(worker, &contest);
    else
        search_fail(worker);
    const int total = lesser(contest.best, field->least_left_out);
    const int merit = field->node.sheet ? field->node.merit : 0;
    field_close(field);
    pthread_mutex_destroy(&contest.lock);
    return (struct verdict){total, total < limit, merit};
}

/* Tries the guesses in order of merit, for as long as that could beat the best. */
static struct verdict search_few(struct worker *worker, const struct node *node, int least,
                                 int limit)
{
    const struct columns *columns = node->sheet->columns;
    const int thrice = 3 * node->members.count;
    uint8_t *merits = malloc(columns->width);
    if (!merits)
        return (struct verdict){.total = search_fail(worker)};
    sheet_merits(node->sheet, node->members, thrice - limit + 1, merits);

    const uint8_t *end = merits + columns->count;
    int best = IMPOSSIBLE;
    for (int merit = node->merit; merit > USELESS; merit--) {
        const int bound = greater(thrice - merit, least);
        if (bound >= lesser(best, limit)) {
            best = lesser(best, bound);
            break;
        }
        for (const uint8_t *at = merits;
             best > bound && (at = memchr(at, merit, (size_t)(end - at))); at++)
            best = lesser(best, search_guess(worker, node, columns->guesses[at - merits],
                                             lesser(best, limit)));
    }
    free(merits);
    return (struct verdict){best, best < limit, node->merit};
}

struct verdict search_node(struct worker *worker, const struct node *node, struct verdict known,
                           int limit)
{
    if (search_failed(worker))
        return (struct verdict){.total = IMPOSSIBLE};
    if (node->sheet && known.merit && node->members.count <= FEW_CODES)
        return search_few(worker, node, known.total, limit);
    return search_field(worker, node, known.total, limit, NULL);
}

void search_root(struct worker *worker, const struct node *node, int least, int most,
                 struct shortlist *shortlist)
{
    const int limit = shortlist->limit > 1 ? IMPOSSIBLE : lesser(most + 1, IMPOSSIBLE);
    search_field(worker, node, least, limit, shortlist);
}
