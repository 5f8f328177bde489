#include "solve/search/node.h"

#include <inttypes.h>

void search_path_add(struct search_path *path, const struct code_table *code_table,
                     struct turn turn)
{
    if (path->count < MAX_PATH_TURNS)
        path->turns[path->count] = turn;
    path->count++;
    path->last = turn;
    if (code_table->hard && hard_means_fitting(&code_table->rules)) {
        path->limits += turn_hash(0, &turn);
    } else if (code_table->hard) {
        hard_demands_add(&path->demands, &code_table->rules, &turn);
        path->limits = hash_bytes(HASH_START, &path->demands, sizeof path->demands);
    }
}

/* At one peg, the colours that no candidate has there are alike, and so are those never guessed. */
static color_mask needless_at(const struct node *node, const struct code_table *code_table, int peg)
{
    color_mask used = 0, guessed = node->path.count > MAX_PATH_TURNS ? UINT64_MAX : 0;
    for (int i = 0; i < node->candidates.count; i++)
        used |= color_bit(code_table->codes[node->candidates.at[i].code].peg[peg]);
    for (size_t i = 0; i < min(node->path.count, MAX_PATH_TURNS); i++)
        guessed |= color_bit(node->path.turns[i].guess.peg[peg]);
    const color_mask absent = ~used, unguessed = used & ~guessed;
    return (absent & (absent - 1)) | (unguessed & (unguessed - 1));
}

void node_symmetry(const struct node *node, const struct code_table *code_table, bool ranking,
                   struct node_symmetry *symmetry)
{
    const struct rules *rules = &code_table->rules;
    symmetry->pegs_apart = code_table->pegs_apart && !ranking ? rules->pegs : 0;
    for (int peg = 0; peg < symmetry->pegs_apart; peg++)
        symmetry->needless[peg] = needless_at(node, code_table, peg);

    const bool has_turns = node->path.count <= MAX_PATH_TURNS;
    const struct position position = {rules, node->path.turns, has_turns ? node->path.count : 0};
    color_mask used = 0;
    for (int i = 0; i < node->candidates.count; i++)
        used |= code_colors(rules->pegs, &code_table->codes[node->candidates.at[i].code]);
    symmetry_of_colors(&symmetry->whole, code_table->symmetry, position, used);
    if (!has_turns) {
        symmetry->whole.unguessed = 0;
        return;
    }
    symmetry_add_twins(&symmetry->whole, position);
    if (!ranking)
        symmetry_add_automorphisms(&symmetry->whole, position);
}

int search_scan(struct worker *worker, struct merit_scan scan)
{
    score_table_find_merits(&scan);
    search_count(worker, scan.steps);
    return scan.best;
}

void search_stage(struct search *search, enum search_stage stage, int at, int of)
{
    search->progress.stages[stage].at = at;
    search->progress.stages[stage].of = of;
    for (int inner = (int)stage + 1; inner < STAGES; inner++)
        search->progress.stages[inner].of = 0;
}

static void report(struct search_progress *progress)
{
    static const char *const names[STAGES] = {"guess", "group", "reply"};
    const int best = progress->best;
    struct string line = progress->depth     ? string_format("most tries %d", progress->depth)
                         : best < IMPOSSIBLE ? string_format("best total %d", best)
                                             : string_format("no total yet");
    for (int stage = 0; stage < STAGES; stage++) {
        const int of = progress->stages[stage].of;
        if (of > 0)
            string_append(&line, ", %s %d/%d", names[stage], min(progress->stages[stage].at, of),
                          of);
    }
    string_append(&line, ", %" PRIu64 "M steps", progress->steps / 1000000);
    progress->listener.report(progress->listener.context, line.text, -1);
}

void search_report(struct worker *worker)
{
    struct search_progress *progress = &worker->search->progress;
    const uint64_t before = atomic_fetch_add(&progress->steps, worker->steps);
    if (progress->listener.report &&
        before % STEPS_TO_A_REPORT + worker->steps >= STEPS_TO_A_REPORT &&
        !atomic_exchange(&progress->reporting, true)) {
        report(progress);
        progress->reporting = false;
    }
    worker->steps = 0;
}
