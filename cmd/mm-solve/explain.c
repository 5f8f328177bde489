/* --explain: writes the steps of lib/deduce. */
#include "request.h"

#include "cli/advice.h"
#include "deduce/explainer.h"
#include "text/write.h"

/* One line gives both bounds of a colour. */
static void write_count(const struct rules *rules, const struct explained_step *explained,
                        int color)
{
    const struct code_notes *notes = &explained->step->notes;
    const struct formatted name = format_color(rules, color);
    bool bounded = notes->least[color] > 1;
    for (int i = 0; i < explained->fact_count; i++)
        bounded |= explained->facts[i].color == color && explained->facts[i].kind == FACT_AT_MOST;
    if (notes->most[color] == 0)
        printf("absent %s\n", name.text);
    else if (bounded)
        printf("count %s %d %d\n", name.text, notes->least[color], notes->most[color]);
    else
        printf("present %s\n", name.text);
}

static void write_step(const struct rules *rules, const struct explained_step *explained)
{
    fputs("step", stdout);
    for (int i = 0; i < explained->step->turns.count; i++)
        printf(" %d", explained->step->turns.at[i] + 1);
    printf(" # %s\n", explained->text);

    color_mask counted = 0;
    for (int i = 0; i < explained->fact_count; i++) {
        const struct fact fact = explained->facts[i];
        if (fact.kind == FACT_FIXED || fact.kind == FACT_NOT) {
            printf("%s %d %s\n", fact.kind == FACT_FIXED ? "fixed" : "not", fact.number + 1,
                   format_color(rules, fact.color).text);
        } else if (!(counted & color_bit(fact.color))) {
            counted |= color_bit(fact.color);
            write_count(rules, explained, fact.color);
        }
    }
}

bool write_explanation(struct position position)
{
    const struct rules rules = rules_to_explain(position);
    position.rules = &rules;
    struct problem problem;
    if (!explainer_check(position, &problem))
        fail("%s", problem.text);
    struct explainer *explainer = explainer_new(position);
    if (!explainer)
        fail_memory();
    struct explained_step explained;
    while (explainer_next(explainer, &explained))
        write_step(position.rules, &explained);
    struct code secret;
    const uint32_t left = explainer_left(explainer, &secret);
    if (left == 1)
        write_secret(stdout, position.rules, secret);
    explainer_free(explainer);
    return left > 0;
}
