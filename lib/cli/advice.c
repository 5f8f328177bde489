#include "cli/advice.h"

#include <inttypes.h>

#include "base/minmax.h"
#include "cli/report.h"
#include "game/builtin_words.h"
#include "text/write.h"

/* Names are given unasked if they take two lines, and by `list` up to a screen of them. */
enum { FEW_COLUMNS = 130, LIST_COLUMNS = 1600, BEST_GUESSES = 5 };

struct advisor advisor_start(struct solver *solver, const struct rules *rules, bool discreet)
{
    return (struct advisor){solver, discreet, display_detect(stderr), notes_blank(rules)};
}

struct string score_help(const struct rules *rules)
{
    if (scores_are_marks(rules))
        return string_format(
            "A score is a mark for each %s, such as %.*s where G (green) is in the "
            "right place, Y (yellow) belongs elsewhere, and . is neither.",
            symbols_are_letters(rules) ? "letter" : "peg", rules->pegs, "G..Y.G..Y.");
    if (!scores_count_blacks(rules) && symbols_are_letters(rules))
        return string_format("A score is the number of letters that the guess shares with the "
                             "secret, in any place, or win if it is the secret.");
    return string_format("A score is %s.",
                         scores_count_whites(rules)
                             ? "two numbers, such as 1 0: the pegs in the right place (black), and "
                               "then the other pegs of a right colour (white)"
                             : scoring_of(rules)->form);
}

void advise_on_rules(const struct rules *rules, const char *task)
{
    display_wrapped(string_format("%s%s\n%s\n%s", display_rules(rules).text,
                                  rules->hard ? " This is hard mode." : "", score_help(rules).text,
                                  task)
                        .text);
}

static struct candidates candidates_of(const struct advisor *advisor, struct position position)
{
    struct candidates candidates;
    check_memory(solver_candidates(advisor->solver, position, &candidates) != OUT_OF_MEMORY);
    return candidates;
}

/* Names the codes if they take no more than `room` columns, or with `partly` the first ones. */
static void write_fitting(const struct advisor *advisor, struct position position, int room,
                          bool partly)
{
    const struct rules *rules = position.rules;
    const struct candidates candidates = candidates_of(advisor, position);
    const uint64_t count = candidates.count, most = (uint64_t)(room / (code_columns(rules) + 1));
    const uint64_t named = count <= most ? count : partly ? most : 0;
    char text[sizeof(struct utf8) * LIST_COLUMNS];
    char *end = stpcpy(text, count > 0 ? string_format("%" PRIu64, count).text : "No");
    end = stpcpy(end, string_format(" %s%s%s", symbols_are_letters(rules) ? "word" : "code",
                                    count > 1 ? "s fit" : " fits", named > 0 ? ":" : ".")
                          .text);
    for (uint64_t i = 0; i < named; i++)
        end = stpcpy(stpcpy(end, " "), format_code(rules, candidates_nth(candidates, i)).text);
    if (named > 0 && named < count)
        stpcpy(end, string_format(" and %" PRIu64 " more.", count - named).text);
    display_wrapped(text);
}

void advise_on_turn(const struct advisor *advisor, struct position position)
{
    const struct rules *rules = position.rules;
    output_try_flush();
    if (position.count > 0 && advisor->display.styled && scores_are_marks(rules) &&
        rules_are_words(rules)) {
        fprintf(stderr, "%2zu  ", position.count);
        display_turn(&advisor->display, rules, position.turns[position.count - 1]);
        fputc('\n', stderr);
    }
    if (!advisor->solver || position_won(position))
        return;
    write_fitting(advisor, position, advisor->discreet ? 0 : FEW_COLUMNS, false);
    if (candidates_of(advisor, position).unlisted)
        display_wrapped(
            "Such a secret is rare. If a turn was mistyped, fix and its number retype it.");
}

struct candidates find_candidates(struct position position)
{
    struct candidates candidates;
    check_memory(candidates_find(&candidates, position));
    return candidates;
}

bool secrets_are_unlisted(struct position position)
{
    if (!rules_allow_unlisted(position.rules))
        return false;
    struct candidates candidates = find_candidates(position);
    const bool unlisted = candidates.unlisted;
    candidates_free(&candidates);
    return unlisted;
}

struct explainer *explain_position(struct position position, struct problem *problem)
{
    struct rules rules = *position.rules;
    if (secrets_are_unlisted(position)) {
        const struct code *last = &position.turns[position.count - 1].guess;
        rules = rules_of_guesses(position.rules);
        if (position_won(position) && !code_is_secret(&rules, *last))
            rules.secrets = (struct code_list){.count = 1, .codes = last};
    }
    position.rules = &rules;
    return explainer_new(position, problem);
}

/* The first step that has a fact which the person has not been told. */
static void write_next_step(struct advisor *advisor, struct position position)
{
    struct problem problem;
    struct explainer *explainer = explain_position(position, &problem);
    if (!explainer) {
        display_wrapped(string_format("No reasoning here: %s.", problem.text).text);
        return;
    }
    struct explained_step step;
    struct code_notes told = advisor->told;
    bool is_new = false;
    while (!is_new && explainer_next(explainer, &step)) {
        is_new = step.step->clash;
        for (int i = 0; i < step.fact_count; i++) {
            is_new |= !notes_have(&advisor->told, step.facts[i]);
            notes_add(&told, step.facts[i]);
        }
    }
    if (!is_new) {
        display_wrapped(position.count == 0 ? "There is no row to reason from yet."
                                            : "No more follows from these rows.");
    } else if (advisor->discreet && explainer_left(explainer, &(struct code){{0}}) == 1) {
        display_wrapped("The next step would give the secret away. It is yours to find.");
    } else {
        advisor->told = told;
        display_wrapped(step.text);
    }
    explainer_free(explainer);
}

enum outcome write_rank(const struct display *display, struct solver *solver,
                        struct position position, struct code guess, bool estimated, bool first)
{
    struct split split;
    struct candidates candidates;
    const enum outcome outcome = solver_candidates(solver, position, &candidates);
    if (outcome != SOLVED || !candidates_split(candidates, position.rules, guess, &split))
        return outcome == SOLVED ? OUT_OF_MEMORY : outcome;
    const int digits = snprintf(NULL, 0, "%" PRIu64, split.total);
    const int widths[] = {max(code_columns(position.rules), 5),
                          max(digits, 5) + 1,
                          max(digits + 3, 8) + 1,
                          8,
                          6,
                          5,
                          9,
                          0};
    if (display->terminal && first)
        write_columns(display->out, "guess worst expected entropy parts fits how", widths);
    write_columns(display->out,
                  string_format("%s %" PRIu64 " %.2f %.3f %d %s %s",
                                format_code(position.rules, guess).text, split.largest,
                                split.expected, split.entropy, split.parts,
                                candidates_have(candidates, position, guess) ? "yes" : "no",
                                estimated ? "estimate" : "exact")
                      .text,
                  display->terminal ? widths : NULL);
    return SOLVED;
}

static void write_best(const struct advisor *advisor, struct position position)
{
    struct shortlist best = {.limit =
                                 candidates_of(advisor, position).count > 1 ? BEST_GUESSES : 1};
    enum outcome outcome = solver_rank_distinct(advisor->solver, position, &best);
    for (int i = 0; outcome == SOLVED && i < best.count; i++)
        outcome = write_rank(&advisor->display, advisor->solver, position, best.best[i].guess,
                             best.estimated, i == 0);
    check_memory(outcome != OUT_OF_MEMORY);
    display_wrapped(
        outcome == SOLVED
            ? "Worst and expected count what would still fit. A guess that fits may win."
            : "No guess can win from here.");
}

void advise(struct advisor *advisor, enum command command, struct position position)
{
    if (command == COMMAND_WHY)
        write_next_step(advisor, position);
    else if (!advisor->solver)
        display_wrapped("This board has too many codes to search.");
    else if (advisor->discreet && candidates_of(advisor, position).count == 1)
        display_wrapped("Only the secret fits, so that would give it away. Try why.");
    else if (command == COMMAND_LIST)
        write_fitting(advisor, position, LIST_COLUMNS, true);
    else
        write_best(advisor, position);
}
