#include "solve/search/search.h"

#include <stdlib.h>

#include "solve/search/branch.h"
#include "solve/search/cores.h"
#include "sys/resources.h"

static bool find_table(struct search *search, struct transposition_table *shared)
{
    const struct code_table *game = &search->code_table;
    if (shared) {
        const struct string rules =
            string_format("%d %d %d %d %d", game->rules.pegs, game->rules.scoring, game->secrets,
                          game->fitting, game->hard);
        const uint64_t hash = hash_bytes(HASH_START, rules.text, strlen(rules.text));
        search->game_hash =
            1 | hash_bytes(hash, game->codes, (size_t)game->count * sizeof *game->codes);
    }
    search->transpositions = shared ? shared : transposition_new(memory_allowed);
    return search->transpositions != NULL;
}

struct search *search_new(const struct rules *rules, const struct settings *settings)
{
    struct search *search = calloc(1, sizeof *search);
    if (!search)
        return NULL;
    search->indexed =
        (struct score_table){.code_table = &search->code_table, .columns = &search->columns};
    /* Under other scorings, showing that there is no strategy may take hours. */
    if (settings->strategy == STRATEGY_LOOKAHEAD && scores_are_marks(rules))
        search->required_depth = settings->max_depth;
    search->progress.listener = settings->listener;
    if (code_table_init(&search->code_table, rules, settings->kernel, settings->fitting) &&
        find_table(search, settings->proved) &&
        columns_of_board(&search->columns, &search->code_table) &&
        estimates_init(&search->estimates, search->code_table.answers,
                       search->code_table.secrets) &&
        (settings->strategy != STRATEGY_LOOKAHEAD ||
         widths_for(&search->code_table, settings->effort, &search->widths)))
        return search;
    search_free(search);
    return NULL;
}

void search_free(struct search *search)
{
    if (!search)
        return;
    greedy_free(search->knuth);
    cores_free(search);
    code_table_free(&search->code_table);
    columns_free(&search->columns);
    if (!search->game_hash)
        transposition_free(search->transpositions);
    estimates_free(&search->estimates);
    free(search);
}

uint64_t search_steps(const struct search *search)
{
    return search->progress.steps;
}

/* A candidate that leaves no two codes together, or just one pair, cannot be beaten. False if there
 * is none. */
static bool choose_at_once(struct worker *worker, const struct node *root,
                           struct shortlist *shortlist)
{
    const struct code_table *code_table = &worker->search->code_table;
    const int count = root->candidates.count;
    for (int i = 0; i < count && count <= code_table->answers + 1; i++) {
        const int guess = root->candidates.at[i].code;
        const int total = search_guess(worker, root, guess, 2 * count + 1);
        if (total <= 2 * count)
            shortlist_offer(shortlist,
                            (struct choice){(uint64_t)total, code_table->codes[guess], true});
    }
    return shortlist->count > 0;
}

/* The best guess with these widths, or with `any_total` the first that is shallow enough. */
static struct shortlist try_widths(struct worker worker, const struct node *root,
                                   struct widths widths, bool any_total)
{
    struct shortlist found = {.limit = 1};
    worker.widths = widths;
    worker.any_total = any_total;
    worker.steps = 0;
    search_moves(&worker, root, any_total ? IMPOSSIBLE - 1 : 0, IMPOSSIBLE, NO_GUESS, &found);
    search_report(&worker);
    return found;
}

static void choose(struct worker *worker, const struct node *root, struct shortlist *shortlist)
{
    struct search *search = worker->search;
    const bool ranking = shortlist->limit > 1;
    if (!ranking && choose_at_once(worker, root, shortlist))
        return;

    /* Under a proved position the total is known, and only the ties remain to be broken. A cut
     * root tries more guesses than it did as a group, so its total may fall. */
    struct bound known = {0};
    transposition_probe(search->transpositions,
                        search_key(worker, root->candidates, root->depth, root->path.limits),
                        &known);
    const int least = search_cuts(worker, root->candidates.count) ? 0 : known.total;
    int most = known.exact ? known.total : IMPOSSIBLE, likeliest = NO_GUESS;
    search->progress.best = most;
    const struct widths quick = widths_before_proof(root->candidates.count);
    if (!known.exact && worker->widths.root == 0 && !ranking &&
        root->candidates.count > quick.proved_codes) {
        /* A first strategy gives a proof a total to beat, and a guess to try first. */
        struct shortlist first = try_widths(*worker, root, quick, false);
        if (first.count == 0)
            first = try_widths(*worker, root, (struct widths){0}, true);
        if (first.count == 0)
            return;
        most = (int)first.best[0].cost;
        likeliest = code_table_find(&search->code_table, first.best[0].guess);
    }
    search_stage(search, GUESS_STAGE, 0, 0);
    search_moves(worker, root, least, ranking ? IMPOSSIBLE : min(most + 1, IMPOSSIBLE), likeliest,
                 shortlist);
}

static int by_row(const void *left, const void *right)
{
    const struct candidate *a = left, *b = right;
    return a->row != b->row ? a->row - b->row : a->code - b->code;
}

struct search_root {
    struct node node;
    struct worker worker;
    struct guess_columns legal; /* in hard mode */
};

/* Whatever the outcome, end_search() must follow. */
static enum outcome begin_search(struct search *search, const struct search_request *request,
                                 struct search_root *root)
{
    struct code_table *code_table = &search->code_table;
    const struct position position = request->position;
    struct candidate *candidates = malloc(request->count * sizeof *candidates);
    struct node *node = &root->node;
    *root = (struct search_root){
        .worker = {.search = search, .pool = request->pool, .widths = search->widths}};
    *node = (struct node){.candidates = {candidates, (int)request->count},
                          .columns = &search->columns,
                          .depth = request->max_depth ? request->max_depth - (int)position.count
                                                      : ANY_DEPTH,
                          .merit = code_table->groups + 1};
    bool ok = candidates != NULL;
    for (size_t i = 0; ok && i < request->count; i++)
        candidates[i] =
            (struct candidate){.code = (uint16_t)code_table_find(code_table, request->codes[i])};
    if (ok && search->columns.multisets.count > 0) {
        node->table = &search->indexed;
        for (size_t i = 0; i < request->count; i++)
            candidates[i].row = search->columns.multisets.of_code[candidates[i].code];
        qsort(candidates, request->count, sizeof *candidates, by_row);
    }
    for (size_t i = 0; ok && i < position.count; i++) {
        search_path_add(&node->path, code_table, position.turns[i]);
        if (!code_table->hard)
            continue;
        struct guess_columns legal;
        ok = columns_after_turn(&legal, code_table, node->columns, &position.turns[i]);
        columns_free(&root->legal);
        root->legal = legal;
        node->columns = &root->legal;
    }
    estimates_extend(&search->estimates, (int)request->count);
    return !ok ? OUT_OF_MEMORY : node->depth > 0 ? SOLVED : TOO_DEEP;
}

static enum outcome end_search(struct search_root *root, enum outcome outcome)
{
    search_report(&root->worker);
    free((void *)root->node.candidates.at);
    columns_free(&root->legal);
    return search_failed(&root->worker) ? OUT_OF_MEMORY : outcome;
}

/* A cut may hold too few guesses for a ranking. The others come from a wider one, and are listed
 * after the guess that is played, even if they do better. */
static void rank_with_cut(struct worker *worker, const struct node *root,
                          struct shortlist *shortlist)
{
    struct shortlist played = {.limit = 1},
                     wider = {.limit = shortlist->limit, .distinct = shortlist->distinct};
    choose(worker, root, &played);
    if (played.count == 0)
        return;
    worker->widths.root = max(worker->widths.root, shortlist->limit);
    worker->widths.margin = ESTIMATE_UNIT;
    choose(worker, root, &wider);
    played.best[0].cost = min(played.best[0].cost, wider.best[0].cost - 1);
    shortlist_offer(shortlist, played.best[0]);
    for (int i = 0; i < wider.count; i++)
        shortlist_offer(shortlist, wider.best[i]);
}

enum outcome search_best(struct search *search, const struct search_request *request,
                         struct shortlist *shortlist)
{
    struct search_root root;
    enum outcome outcome = begin_search(search, request, &root);
    if (outcome == SOLVED) {
        if (shortlist->limit > 1 && search_cuts(&root.worker, root.node.candidates.count))
            rank_with_cut(&root.worker, &root.node, shortlist);
        else
            choose(&root.worker, &root.node, shortlist);
        /* On one thread, so that the same guess is always found first. */
        if (shortlist->count == 0 && request->max_depth > 0 &&
            request->max_depth == search->required_depth) {
            const struct shortlist any =
                try_widths((struct worker){.search = search}, &root.node, (struct widths){0}, true);
            if (any.count > 0)
                shortlist_offer(shortlist, any.best[0]);
        }
        outcome = shortlist->count > 0 ? SOLVED : TOO_DEEP;
    }
    return end_search(&root, outcome);
}

enum outcome search_cost(struct search *search, const struct search_request *request,
                         struct choice *choice)
{
    struct search_root root;
    enum outcome outcome = begin_search(search, request, &root);
    if (outcome == SOLVED) {
        const int limit = (int)min(choice->cost, IMPOSSIBLE);
        search->progress.best = IMPOSSIBLE;
        const int total = search_guess(&root.worker, &root.node,
                                       code_table_find(&search->code_table, choice->guess), limit);
        choice->cost = (uint64_t)total;
        outcome = total < limit ? SOLVED : TOO_DEEP;
    }
    return end_search(&root, outcome);
}

enum outcome search_least_depth(struct search *search, const struct search_request *request,
                                const struct code *first, int *depth)
{
    struct search_root root;
    struct node *node = &root.node;
    const enum outcome outcome = begin_search(search, request, &root);
    if (outcome != SOLVED)
        return end_search(&root, outcome);
    const int most = node->depth,
              guess = first ? code_table_find(&search->code_table, *first) : NO_GUESS;
    root.worker.any_total = true;
    for (node->depth = 1; node->depth <= most && !search_failed(&root.worker); node->depth++) {
        search->progress.best = IMPOSSIBLE;
        search->progress.depth = *depth = (int)request->position.count + node->depth;
        if (first ? search_guess(&root.worker, node, guess, IMPOSSIBLE) < IMPOSSIBLE
                  : search_moves(&root.worker, node, IMPOSSIBLE - 1, IMPOSSIBLE, NO_GUESS,
                                 &(struct shortlist){.limit = 1})
                        .exact)
            break;
    }
    search->progress.depth = 0;
    return end_search(&root, node->depth <= most ? SOLVED : TOO_DEEP);
}
