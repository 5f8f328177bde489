#include "deduce/explainer.h"

#include <stdlib.h>

#include "deduce/phrases.h"

enum { MAX_COMPARED_STEPS = 12, MAX_SUPPOSING_STEPS = 3 };

struct explainer {
    struct rules rules;
    struct deduction deduction;
    struct proof_search search;
    bool clashed;
    bool used[MAX_TRIES];                          /* the turns of the steps so far */
    struct bound_source bound_sources[MAX_COLORS]; /* the turns behind a bound that no text gave */
    struct step steps[MAX_COMPARED_STEPS];
    struct argument arguments[2]; /* the best so far, and the one that is compared with it */
    struct prose prose;
};

struct explainer *explainer_new(struct position position, struct problem *problem)
{
    if (!code_sets_check(position.rules, problem))
        return NULL;
    if (position.count > MAX_TRIES) {
        refuse(problem, "an explanation takes at most %d turns, and this game has %zu", MAX_TRIES,
               position.count);
        return NULL;
    }
    refuse(problem, "out of memory");
    struct explainer *explainer = calloc(1, sizeof *explainer);
    if (!explainer)
        return NULL;
    explainer->rules = *position.rules;
    position.rules = &explainer->rules;
    struct deduction *deduction = &explainer->deduction;
    if (!deduction_init(deduction, position.rules, position.count + 2)) {
        explainer_free(explainer);
        return NULL;
    }
    const struct code_sets *sets = &deduction->sets;
    for (size_t i = 0; i < position.count; i++)
        code_sets_fitting(sets, &position.turns[i], deduction->fitting + i * sets->words);
    deduction_start(deduction, (int)position.count);
    explainer->search.deduction = deduction;
    explainer->search.position = position;
    explainer->search.left = deduction->fitting + position.count * sets->words;
    explainer->search.supposed = explainer->search.left + sets->words;
    explainer->prose.rules = position.rules;
    return explainer;
}

void explainer_free(struct explainer *explainer)
{
    deduction_free(&explainer->deduction);
    free(explainer);
}

/* A person sees a clash first, and otherwise what tells the most for the least thought. Marks take
 * no thought, so those rows are read from the top. */
static int appeal(const struct rules *rules, const struct step *step,
                  const struct argument *argument)
{
    if (scores_are_marks(rules))
        return 1;
    const int worth = step->clash ? 1000 : argument_worth(argument);
    const int length = argument_length(argument);
    return 1 + 10000 * (worth + 1) / (length * (length + 16));
}

/* Leaves the best of the steps and its argument in `explained`. Suppositions are slow to find and
 * to follow, so they are tried only if no step that tells much can do without. */
static void choose_step(struct explainer *explainer, int count, struct explained_step *explained)
{
    struct argument *spare = &explainer->arguments[0];
    int best = 0;
    bool incomplete[MAX_COMPARED_STEPS] = {0};
    for (int pass = 0, supposing = 0; pass < 2; pass++) {
        if (best > 0 &&
            (explained->step->clash || argument_worth(explained->argument) >= WORTH_NOT))
            return;
        for (int i = 0; i < count; i++) {
            if (pass == 1 && (!incomplete[i] || supposing++ >= MAX_SUPPOSING_STEPS))
                continue;
            const struct step *step = &explainer->steps[i];
            argument_build(&explainer->search, step, pass == 1, spare);
            incomplete[i] = !spare->complete;
            const int value = appeal(&explainer->rules, step, spare);
            if (value > best && (pass == 1 || spare->complete)) {
                best = value;
                explained->step = step;
                explained->argument = spare;
                spare = &explainer->arguments[spare == explainer->arguments];
            }
        }
    }
}

static bool is_stated(const struct argument *argument, struct fact fact)
{
    for (int i = 0; i < argument->count; i++) {
        const struct inference *inference = &argument->at[i];
        for (int j = 0; !inference->supposed && j < inference->results.count; j++)
            if (fact_implies(fact, inference->results.at[j]) &&
                fact.color == inference->results.at[j].color)
                return true;
    }
    return false;
}

/* Lists the facts that the text gives, and then any others that rule out a further secret. */
static void list_facts(struct explainer *explainer, struct explained_step *explained)
{
    const struct code_sets *sets = &explainer->deduction.sets;
    struct fact facts[MAX_NOTED_FACTS];
    const int count =
        notes_difference(sets->rules, &explainer->deduction.notes, &explained->step->notes, facts);
    uint64_t *left = explainer->search.left;
    set_copy(sets, left, explainer->deduction.live);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < count; i++) {
            if (pass == 0 && !is_stated(explained->argument, facts[i]))
                continue;
            if (set_keep(sets, left, facts[i]) || pass == 0)
                explained->facts[explained->fact_count++] = facts[i];
        }
    }
}

/* Most bounds on repeats are never needed, so the text skips them. One that is needed later is
 * given with the rows that it came from. */
static void note_bound_sources(struct explainer *explainer, const struct explained_step *explained)
{
    const struct step *step = explained->step;
    for (int color = 0; color < explainer->rules.colors; color++) {
        const struct fact bound = fact_of(FACT_AT_MOST, color, step->notes.most[color]);
        if (!notes_have(&explainer->deduction.notes, bound) &&
            !is_stated(explained->argument, bound))
            explainer->bound_sources[color] = (struct bound_source){bound.number, step->turns};
    }
}

/* A list rules out much that no row does, so the reader is told what is left of it. */
static void say_listed(struct explainer *explainer)
{
    const struct few_codes left =
        few_codes_of(&explainer->deduction.sets, explainer->deduction.live);
    if (left.count > MAX_NAMED_CODES) {
        say(&explainer->prose, "that leaves %u %s", left.count,
            symbols_are_letters(&explainer->rules) ? "words" : "codes");
    } else {
        say(&explainer->prose, "of the list, that leaves only ");
        say_codes(&explainer->prose, &left);
    }
    say(&explainer->prose, ". ");
}

/* With a list the rows may all be right, and the secret missing from it. */
static void say_clashing_rows(struct explainer *explainer)
{
    const struct turn_list rows = deduction_clashing_turns(
        &explainer->deduction, explainer->deduction.sets.all, turn_list_of(explainer->used));
    const bool listed = rules_have_list(&explainer->rules);
    say(&explainer->prose, listed ? "so nothing in the list fits " : "so no code fits. ");
    say_rows(&explainer->prose, &rows);
    say(&explainer->prose, listed            ? ". "
                           : rows.count == 1 ? " cannot be right. "
                           : rows.count == 2 ? " cannot both be right. "
                                             : " cannot all be right. ");
}

bool explainer_next(struct explainer *explainer, struct explained_step *explained)
{
    struct deduction *deduction = &explainer->deduction;
    const int count = explainer->clashed
                          ? 0
                          : deduction_find_steps(deduction, explainer->steps, MAX_COMPARED_STEPS);
    if (count == 0)
        return false;
    choose_step(explainer, count, explained);
    const struct step *step = explained->step;
    for (int i = 0; i < step->turns.count; i++)
        explainer->used[step->turns.at[i]] = true;

    struct prose *prose = &explainer->prose;
    prose->length = 0;
    say_argument(prose, explainer->search.position.turns, explainer->bound_sources, step,
                 explained->argument);
    explained->fact_count = 0;
    explainer->clashed = step->clash;
    if (step->clash) {
        say_clashing_rows(explainer);
    } else {
        list_facts(explainer, explained);
        note_bound_sources(explainer, explained);
        deduction_take(deduction, step);
        if (rules_have_list(prose->rules))
            say_listed(explainer);
    }
    prose->text[prose->length - (prose->length > 0)] = '\0';
    explained->text = prose->text;
    return true;
}

uint32_t explainer_left(const struct explainer *explainer, struct code *first)
{
    const struct few_codes left =
        few_codes_of(&explainer->deduction.sets, explainer->deduction.live);
    *first = left.at[0];
    return explainer->clashed ? 0 : left.count;
}
