#include "quest/enemies.h"

static const struct enemy_flavor flavors[] = {
    [STRANGER] = {{""}, "steps out of the dark", "strikes you", "falls"},
    [LATCH_RAT] = {{"Latch Rat"},
                   "squeezes out of a keyhole",
                   "nips your ankle",
                   "scurries off for good"},
    [INK_SLIME] = {{"Ink Slime"},
                   "seeps from a blotted page",
                   "splatters you",
                   "dries to a smudge"},
    [RIDDLE_MOTH] = {{"Riddle Moth"},
                     "flutters down, whispering",
                     "dusts you with doubt",
                     "drifts away to the lamps"},
    [TUMBLER_CRAB] = {{"Tumbler Crab"},
                      "clicks in sideways",
                      "pinches you",
                      "springs open with a click"},
    [CIPHER_WRAITH] = {{"Cipher Wraith"},
                       "unscrambles from the mist",
                       "chills you",
                       "fades into plain text"},
    [ABACUS_OWL] = {{"Abacus Owl"},
                    "swoops in, counting softly",
                    "pelts you with beads",
                    "loses count and flaps off"},
    [PADLOCK_KNIGHT] = {{"Padlock Knight"},
                        "clanks across the way",
                        "swings a chain at you",
                        "falls apart at the hinges"},
    [VAULT_WYRM] = {{"Vault Wyrm"},
                    "uncoils from a heap of keys",
                    "scorches you",
                    "sinks back into its hoard"},
    [PRISM_TOAD] = {{"Prism Toad"},
                    "hops in, changing colour",
                    "dazzles you",
                    "goes grey and hops away"},
    [GATE_SPHINX] = {{"Gate Sphinx"},
                     "opens one stone eye",
                     "swats you with a paw",
                     "bows and steps aside"},
    [CODEMAKER] = {{"The Codemaker"},
                   "rises behind the last shield",
                   "hurls a black peg",
                   "lowers the shield at last"},
};

struct character enemy_builtin(int id)
{
    static const struct {
        int life, attack, defense;
    } values[] = {
        [LATCH_RAT] = {46, 20, 8},       [INK_SLIME] = {70, 16, 5},
        [RIDDLE_MOTH] = {44, 22, 6},     [TUMBLER_CRAB] = {54, 17, 22},
        [CIPHER_WRAITH] = {52, 23, 10},  [ABACUS_OWL] = {58, 19, 12},
        [PADLOCK_KNIGHT] = {56, 20, 20}, [VAULT_WYRM] = {66, 22, 14},
    };
    return (struct character){
        .id = id,
        .life = values[id].life,
        .attack = values[id].attack,
        .defense = values[id].defense,
        .name = flavors[id].name,
    };
}

const struct enemy_flavor *enemy_flavor(enum enemy_kind kind)
{
    return &flavors[kind];
}

enum enemy_kind enemy_kind_of(const struct character *enemy)
{
    return enemy->id <= BUILTIN_ENEMIES ? (enum enemy_kind)enemy->id : STRANGER;
}

/* tests/unit/balance_test.c holds these numbers to the balance that mastermind(7) gives. */
static const struct quest_stage stages[CAMPAIGN_FIGHTS] = {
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

const struct quest_stage *stage_of(int fight)
{
    return &stages[fight - 1];
}

struct rules stage_rules(const struct quest_stage *stage)
{
    struct rules rules = rules_of_size(stage->pegs, stage->colors);
    rules.unique = stage->unique;
    rules.scoring = stage->scoring;
    return rules;
}
