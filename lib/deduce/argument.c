#include "deduce/argument.h"

#include "base/minmax.h"

enum {
    MAX_REFUTATION = 16, /* inferences, before the needless ones are dropped */
    MAX_SUPPOSED_FACTS = 12,
    SHORT_REFUTATION = 10, /* a length that is not worth trying to beat */
    CASES_LENGTH = 22,     /* a longer refutation is harder to follow than a list of cases */
    MAX_SUPPOSED = 13,     /* inferences under suppositions, after which no other is begun */
    MAX_LENGTH = 46,       /* a longer argument, or one that the rules cannot finish, is cut */
    CUT_LENGTH = 16,       /* to about this length */
};

static struct inference *append(struct argument *argument, enum reason reason)
{
    struct inference *inference = &argument->at[argument->count++];
    *inference = (struct inference){.reason = reason};
    return inference;
}

/* Adds inferences until there is none, or the argument has `limit`. True if it ends in a clash. */
static bool propagate(const struct proof_search *search, const struct step *step,
                      struct code_notes *notes, const struct inference *avoided,
                      struct argument *argument, int limit)
{
    while (argument->count < limit) {
        struct inference *found = &argument->at[argument->count];
        const struct inferring from = {search->position.rules, search->position.turns, notes,
                                       avoided, found};
        if (!infer(&from, &step->turns))
            break;
        argument->count++;
        if (found->clash)
            return true;
        for (int i = 0; i < found->results.count; i++)
            notes_add(notes, found->results.at[i]);
    }
    return false;
}

static int fact_worth(struct fact fact)
{
    if (fact.kind == FACT_FIXED)
        return WORTH_FIXED;
    if (fact.kind == FACT_AT_LEAST || fact_is_absence(fact))
        return WORTH_IN_OR_OUT;
    if (fact.kind == FACT_NOT)
        return WORTH_NOT;
    return fact.number == 1 ? WORTH_ONCE : fact.number == 2 ? WORTH_TWICE : 0;
}

/* Marks the first result before `end` that implies the premise. What was found under another
 * supposition does not count. */
static void need_premise(const struct argument *argument, int end, struct fact premise,
                         uint64_t *needed)
{
    int source = -1;
    int result = 0;
    bool closed = false;
    for (int i = end - 1; i >= 0; i--) {
        const struct inference *earlier = &argument->at[i];
        for (int j = 0; !closed && j < earlier->results.count; j++) {
            if (fact_implies(earlier->results.at[j], premise)) {
                source = i;
                result = j;
            }
        }
        closed = earlier->reason == REASON_REFUTED || (closed && earlier->reason != REASON_SUPPOSE);
    }
    if (source >= 0)
        needed[source] |= UINT64_C(1) << result;
}

/* `needed` has a bit for each result that must stay. Keeps those, the clashes, and all that they
 * rest on beyond the notes. */
static void prune(struct argument *argument, const struct code_notes *notes, uint64_t *needed)
{
    for (int i = argument->count - 1; i >= 0; i--) {
        const struct inference *inference = &argument->at[i];
        if (inference->clash || inference->reason == REASON_SUPPOSE ||
            inference->reason == REASON_REFUTED)
            needed[i] = UINT64_MAX;
        if (needed[i] &&
            (inference->reason == REASON_LAST_PLACE || inference->reason == REASON_NEEDED))
            needed[i] = UINT64_MAX; /* their sentences give every result */
        for (int j = 0; needed[i] && j < inference->premises.count; j++)
            if (!notes_have(notes, inference->premises.at[j]))
                need_premise(argument, i, inference->premises.at[j], needed);
    }
    int kept = 0;
    for (int i = 0; i < argument->count; i++) {
        if (!needed[i])
            continue;
        struct fact_list *results = &argument->at[i].results;
        const int count = results->count;
        results->count = 0;
        for (int j = 0; j < count; j++)
            if (needed[i] >> j & 1)
                results->at[results->count++] = results->at[j];
        if (kept < i)
            argument->at[kept] = argument->at[i];
        kept++;
    }
    argument->count = kept;
}

static int inference_length(const struct inference *inference)
{
    if (inference->repeated)
        return inference->reason == REASON_SUPPOSE;
    if (inference->reason == REASON_CASES || inference->reason == REASON_REST)
        return CASES_LENGTH;
    if (inference->row_count > 0)
        return 1 + 2 * inference->row_count + min(inference->premises.count / 2, 2);
    return inference->reason == REASON_PLACED ? 0 : 2;
}

int argument_length(const struct argument *argument)
{
    int length = 1;
    for (int i = 0; i < argument->count; i++)
        length += inference_length(&argument->at[i]);
    return length;
}

int argument_worth(const struct argument *argument)
{
    int worth = 0;
    for (int i = 0; i < argument->count; i++) {
        const struct inference *inference = &argument->at[i];
        for (int j = 0; !inference->supposed && j < inference->results.count; j++)
            worth += fact_worth(inference->results.at[j]);
    }
    return worth;
}

static void append_cases(struct proof_search *search, const struct step *step, const uint64_t *set,
                         struct argument *argument)
{
    const struct deduction *deduction = search->deduction;
    const struct turn_list turns = deduction_clashing_turns(deduction, set, step->turns);
    append(argument, REASON_CASES)->clash = true;
    argument->has_cases = true;
    argument->cases = (struct cases){.row = -1, .codes.count = UINT32_MAX};
    for (int i = 0; i < turns.count; i++) {
        const struct turn_list others = turn_list_without(turns, i);
        deduction_fitting(deduction, deduction->scratch, set, &others);
        const struct few_codes codes = few_codes_of(&deduction->sets, deduction->scratch);
        if (codes.count <= argument->cases.codes.count)
            argument->cases = (struct cases){others, turns.at[i], codes};
    }
}

/* Leaves in `search->attempt` the supposition that the goal is false and, if the rules find one,
 * the way to a clash. Returns the length that the refutation will have. */
static int try_refutation(struct proof_search *search, const struct step *step,
                          const struct code_notes *notes, struct fact goal,
                          const struct inference *avoided)
{
    struct argument *attempt = &search->attempt;
    struct code_notes supposed = *notes;
    notes_add(&supposed, fact_opposite(goal));
    attempt->count = 0;
    fact_list_add(&append(attempt, REASON_SUPPOSE)->results, fact_opposite(goal));
    if (propagate(search, step, &supposed, avoided, attempt, MAX_REFUTATION)) {
        uint64_t needed[MAX_REFUTATION] = {0};
        prune(attempt, notes, needed);
        if (argument_length(attempt) < CASES_LENGTH)
            return argument_length(attempt);
    }
    attempt->count = 1;
    return 2 * CASES_LENGTH;
}

static void keep_attempt(struct proof_search *search)
{
    search->shortest.count = search->attempt.count;
    memcpy(search->shortest.at, search->attempt.at,
           (size_t)search->attempt.count * sizeof *search->attempt.at);
}

/* The rules take the first way that they find. Doing without one of them often shows a shorter. */
static void shorten(struct proof_search *search, const struct step *step,
                    const struct code_notes *notes, struct fact goal)
{
    const struct argument *shortest = &search->shortest;
    for (int i = 1; i < shortest->count - 1 && argument_length(shortest) > SHORT_REFUTATION; i++)
        if (shortest->at[i].reason != REASON_PLACED &&
            try_refutation(search, step, notes, goal, &shortest->at[i]) < argument_length(shortest))
            keep_attempt(search);
}

/* Proves the goal that tells the most for the least reading, and returns it. */
static struct fact refute(struct proof_search *search, const struct step *step,
                          const struct code_notes *notes, const struct fact_list *goals,
                          struct argument *argument)
{
    const struct argument *shortest = &search->shortest;
    struct fact goal = goals->at[0];
    int best = -1;
    for (int i = 0; i < goals->count && i < MAX_SUPPOSED_FACTS; i++) {
        const int worth = 1000 * (fact_worth(goals->at[i]) + 2 * WORTH_NOT);
        if (worth / SHORT_REFUTATION <= best)
            continue;
        const int value = worth / try_refutation(search, step, notes, goals->at[i], NULL);
        if (value > best) {
            best = value;
            goal = goals->at[i];
            keep_attempt(search);
        }
    }
    shorten(search, step, notes, goal);
    for (int i = 0; i < shortest->count; i++) {
        argument->at[argument->count] = shortest->at[i];
        argument->at[argument->count++].supposed = true;
    }
    if (shortest->count == 1) {
        set_copy(&search->deduction->sets, search->supposed, search->left);
        set_keep(&search->deduction->sets, search->supposed, fact_opposite(goal));
        append_cases(search, step, search->supposed, argument);
    }
    fact_list_add(&append(argument, REASON_REFUTED)->results, goal);
    return goal;
}

/* The facts of the step that are worth `least`, and that the argument has not reached. */
static struct fact_list open_goals(const struct proof_search *search, const struct step *step,
                                   const struct code_notes *notes, int least)
{
    const struct code_sets *sets = &search->deduction->sets;
    const bool listed = rules_have_list(sets->rules);
    struct fact facts[MAX_NOTED_FACTS];
    struct fact_list goals = {0};
    const int count = notes_difference(sets->rules, notes, &step->notes, facts);
    for (int i = 0; i < count; i++)
        if (fact_worth(facts[i]) >= least &&
            (!set_obeys(sets, search->left, facts[i]) || (!listed && fact_is_positive(facts[i]))))
            fact_list_add(&goals, facts[i]);
    return goals;
}

/* Whether a result is said for its own sake. A `least` below 0 takes all that a row gives. */
static bool is_wanted(const struct rules *rules, const struct step *step,
                      const struct inference *inference, struct fact fact, int least)
{
    if (least < 0)
        return inference->row_count > 0 || notes_state(&step->notes, fact);
    if (inference->reason == REASON_MARK)
        return fact.kind != FACT_NOT || step->notes.most[fact.color] > 0;
    if (inference->row_count == 0 && inference->reason != REASON_REST)
        return !rules_have_list(rules) && fact_worth(fact) > WORTH_NOT &&
               notes_state(&step->notes, fact) &&
               (fact.kind == FACT_FIXED || step->notes.fixed + 1 < 1 << rules->pegs);
    return fact_worth(fact) >= least && (rules_have_list(rules) || notes_state(&step->notes, fact));
}

/* Marks the results that are said for their own sake, and returns whether there are any. */
static bool want_results(const struct rules *rules, const struct step *step,
                         const struct argument *argument, int least, uint64_t *needed)
{
    bool any = false;
    for (int i = 0; i < argument->count; i++) {
        const struct inference *inference = &argument->at[i];
        for (int j = 0; !inference->supposed && j < inference->results.count; j++)
            if (is_wanted(rules, step, inference, inference->results.at[j], least))
                needed[i] |= UINT64_C(1) << j;
        any |= needed[i] || inference->reason == REASON_REFUTED;
    }
    return any;
}

static int supposed_length(const struct argument *argument)
{
    int length = 0;
    for (int i = 0; i < argument->count; i++)
        length += argument->at[i].supposed;
    return length;
}

/* The least worth of a fact that the sentence gives: bounds on repeats only if there is no more. */
static int least_worth(const struct proof_search *search, const struct step *step)
{
    int least = WORTH_NOT;
    while (least > 0 && open_goals(search, step, &search->deduction->notes, least).count == 0)
        least--;
    return least;
}

/* Whether two suppositions of `count` inferences use the same rules on the same rows. */
static bool are_alike(const struct inference *a, const struct inference *b, int count)
{
    for (int i = 0; i < count; i++)
        if (a[i].reason != b[i].reason || a[i].counted != b[i].counted ||
            a[i].rows[0] != b[i].rows[0])
            return false;
    return a->results.at[0].kind == b->results.at[0].kind;
}

/* Marks each supposition that comes straight after one like it. */
static void mark_repeated(struct argument *argument)
{
    for (int start = 0, end = 0; end < argument->count; end++) {
        if (argument->at[end].reason == REASON_SUPPOSE)
            start = end;
        const int count = end + 1 - start;
        if (argument->at[end].reason == REASON_REFUTED && start >= count &&
            are_alike(&argument->at[start - count], &argument->at[start], count))
            for (int i = start; i < end; i++)
                argument->at[i].repeated = true;
    }
}

/* Keeps the results that are worth saying, and what they rest on. */
static void keep_wanted(const struct proof_search *search, const struct step *step, int least,
                        struct argument *argument)
{
    uint64_t needed[MAX_INFERENCES] = {0};
    while (!want_results(search->position.rules, step, argument, least, needed) && least >= 0)
        least--;
    prune(argument, &search->deduction->notes, needed);
    mark_repeated(argument);
}

static void append_rest(struct argument *argument, const struct fact_list *goals)
{
    append(argument, REASON_REST)->results = *goals;
    argument->complete = false;
}

/* Keeps the start of the argument, up to a result worth having, and only states the rest. */
static void cut_short(struct proof_search *search, const struct step *step, int least,
                      struct argument *argument)
{
    const struct deduction *deduction = search->deduction;
    struct code_notes notes = deduction->notes;
    int kept = 0;
    bool told = false;
    for (int i = 0, length = 0; i < argument->count; i++) {
        const struct inference *inference = &argument->at[i];
        length += inference_length(inference);
        if (inference->reason == REASON_REST || (told && length > CUT_LENGTH))
            break;
        if (inference->supposed || inference->clash)
            continue;
        kept = i + 1;
        for (int j = 0; j < inference->results.count; j++) {
            notes_add(&notes, inference->results.at[j]);
            told |= fact_worth(inference->results.at[j]) >= least;
        }
    }
    set_copy(&deduction->sets, search->left, deduction->live);
    set_keep_notes(&deduction->sets, search->left, &deduction->notes, &notes);
    const struct fact_list goals = open_goals(search, step, &notes, least);
    argument->count = kept;
    if (goals.count > 0)
        append_rest(argument, &goals);
    deduction_fitting(deduction, search->supposed, deduction->live, &step->turns);
    argument->fitting = few_codes_of(&deduction->sets, search->supposed);
    keep_wanted(search, step, least, argument);
}

void argument_build(struct proof_search *search, const struct step *step, bool suppose,
                    struct argument *argument)
{
    const struct deduction *deduction = search->deduction;
    const struct code_sets *sets = &deduction->sets;
    struct code_notes notes = deduction->notes;
    argument->count = 0;
    argument->has_cases = false;
    argument->complete = true;
    set_copy(sets, search->left, deduction->live);
    if (step->clash) {
        if (!propagate(search, step, &notes, NULL, argument, MAX_INFERENCES - 1))
            append_cases(search, step, deduction->live, argument);
        prune(argument, &deduction->notes, (uint64_t[MAX_INFERENCES]){0});
        return;
    }

    const int least = least_worth(search, step);
    for (;;) {
        propagate(search, step, &notes, NULL, argument, MAX_INFERENCES - 1);
        set_keep_notes(sets, search->left, &deduction->notes, &notes);
        const struct fact_list goals = open_goals(search, step, &notes, least);
        if (goals.count == 0)
            break;
        if (!suppose || argument->has_cases ||
            argument->count + MAX_REFUTATION + 2 > MAX_INFERENCES ||
            supposed_length(argument) > MAX_SUPPOSED) {
            append_rest(argument, &goals);
            break;
        }
        notes_add(&notes, refute(search, step, &notes, &goals, argument));
    }
    keep_wanted(search, step, least, argument);
    if (argument->complete ? argument_length(argument) > MAX_LENGTH : suppose)
        cut_short(search, step, least, argument);
}
