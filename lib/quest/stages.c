#include "quest/stages.h"

/* tests/unit/balance_test.c holds these numbers to the balance that mastermind(7) gives. */
static const struct campaign_stage stages[CAMPAIGN_FIGHTS] = {
    {LATCH_RAT, "short", "Its code has only three pegs.", .life = 120, .attack = 3, .pegs = 3,
     .colors = 6},
    {TUMBLER_CRAB, "unique", "No colour may stand twice.", .life = 150, .attack = 5, .pegs = 4,
     .colors = 6, .unique = true},
    {ABACUS_OWL, "marks", "It gives each peg its own mark.", .life = 150, .attack = 4, .pegs = 3,
     .colors = 8, .scoring = SCORING_MARKS},
    {RIDDLE_MOTH, "puzzle", "One code fits its rows, and you get one guess.", .life = 150,
     .attack = 6, .pegs = 4, .colors = 6, .maker = MAKER_PUZZLE, .level = PUZZLE_EASY},
    {INK_SLIME, "blacks", "It counts only pegs in place.", .life = 110, .attack = 4, .pegs = 4,
     .colors = 4, .scoring = SCORING_BLACKS},
    {CIPHER_WRAITH, "evil", "It changes its code to dodge you, but never lies.", .life = 210,
     .attack = 6, .pegs = 4, .colors = 6, .maker = MAKER_EVIL},
    {PRISM_TOAD, "colors", "It has ten colours to choose from.", .life = 220, .attack = 6,
     .pegs = 3, .colors = 10},
    {PADLOCK_KNIGHT, "marks", "It gives each peg its own mark.", .life = 120, .attack = 6,
     .pegs = 4, .colors = 9, .scoring = SCORING_MARKS},
    {GATE_SPHINX, "puzzle", "One code fits its rows, and you get one guess.", .life = 200,
     .attack = 8, .pegs = 4, .colors = 6, .maker = MAKER_PUZZLE, .level = PUZZLE_MEDIUM},
    {VAULT_WYRM, "long", "Its code has five pegs.", .life = 190, .attack = 6, .pegs = 5,
     .colors = 6},
    {CODEMAKER, "evil", "It changes its code to dodge you, but never lies.", .life = 470,
     .attack = 12, .pegs = 4, .colors = 8, .maker = MAKER_EVIL},
};

const struct campaign_stage *stage_of(int fight)
{
    return &stages[fight - 1];
}

struct rules stage_rules(const struct campaign_stage *stage)
{
    struct rules rules = rules_of_size(stage->pegs, stage->colors);
    rules.unique = stage->unique;
    rules.scoring = stage->scoring;
    return rules;
}
