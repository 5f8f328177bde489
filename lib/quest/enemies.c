#include "quest/enemies.h"

const struct enemy_flavor enemy_flavors[] = {
    [STRANGER] = {"", "steps out of the dark", "strikes you", "falls", .says = NULL},
    [LATCH_RAT] = {"Latch Rat", "squeezes out of a keyhole", "nips your ankle",
                   "scurries off for good", "I have chewed through better locks than you.", 46, 20,
                   8},
    [INK_SLIME] = {"Ink Slime", "seeps from a blotted page", "splatters you", "dries to a smudge",
                   "Near misses? I blot those out.", 70, 16, 5},
    [RIDDLE_MOTH] = {"Riddle Moth", "flutters down, whispering", "dusts you with doubt",
                     "drifts away to the lamps", "It is all written here. Do read it twice.", 44,
                     22, 6},
    [TUMBLER_CRAB] = {"Tumbler Crab", "clicks in sideways", "pinches you",
                      "springs open with a click", "I never repeat myself. Never.", 54, 17, 22},
    [CIPHER_WRAITH] = {"Cipher Wraith", "unscrambles from the mist", "chills you",
                       "fades into plain text", "Whatever you guess, I was something else.", 52, 23,
                       10},
    [ABACUS_OWL] = {"Abacus Owl", "swoops in, counting softly", "pelts you with beads",
                    "loses count and flaps off", "I shall mark your work bead by bead.", 58, 19,
                    12},
    [PADLOCK_KNIGHT] = {"Padlock Knight", "clanks across the way", "swings a chain at you",
                        "falls apart at the hinges", "None shall pass without the combination.", 56,
                        20, 20},
    [VAULT_WYRM] = {"Vault Wyrm", "uncoils from a heap of keys", "scorches you",
                    "sinks back into its hoard", "Five locks, and I have swallowed the keys.", 66,
                    22, 14},
    [PRISM_TOAD] = {"Prism Toad", "hops in, changing colour", "dazzles you",
                    "goes grey and hops away", .says = "Pick a colour. No, not that one."},
    [GATE_SPHINX] = {"Gate Sphinx", "opens one stone eye", "swats you with a paw",
                     "bows and steps aside", .says = "I ask once, and I have all day."},
    [CODEMAKER] = {"The Codemaker", "rises behind the last shield", "hurls a black peg",
                   "lowers the shield at last",
                   .says = "I hid every code that you broke. Now break mine."},
};

/* tests/unit/balance_test.c holds these numbers to the balance that mastermind(7) gives. */
static const struct quest_stage stages[CAMPAIGN_FIGHTS] = {
    {LATCH_RAT, "short", "Only three pegs", .life = 300, .attack = 4, .pegs = 3, .colors = 6},
    {TUMBLER_CRAB, "unique", "No colour repeats", .life = 330, .attack = 4, .pegs = 4, .colors = 6,
     .unique = true},
    {ABACUS_OWL, "marks", "Each peg gets a mark", .life = 400, .attack = 5, .pegs = 3, .colors = 8,
     .scoring = SCORING_MARKS},
    {RIDDLE_MOTH, "puzzle", "One code fits all these rows", .life = 990, .attack = 9, .pegs = 4,
     .colors = 6, .maker = MAKER_PUZZLE, .level = PUZZLE_EASY},
    {INK_SLIME, "blacks", "Right place only", .life = 330, .attack = 11, .pegs = 4, .colors = 4,
     .scoring = SCORING_BLACKS},
    {CIPHER_WRAITH, "evil", "It dodges you, but it never lies", .life = 360, .attack = 13,
     .pegs = 4, .colors = 6, .maker = MAKER_EVIL},
    {PRISM_TOAD, "colors", "Ten colours", .life = 380, .attack = 10, .pegs = 3, .colors = 10},
    {PADLOCK_KNIGHT, "marks", "Each peg gets a mark", .life = 560, .attack = 22, .pegs = 4,
     .colors = 9, .scoring = SCORING_MARKS},
    {GATE_SPHINX, "puzzle", "One code fits all these rows", .life = 990, .attack = 12, .pegs = 4,
     .colors = 6, .maker = MAKER_PUZZLE, .level = PUZZLE_MEDIUM},
    {VAULT_WYRM, "long", "Five pegs", .life = 480, .attack = 11, .pegs = 5, .colors = 6},
    {CODEMAKER, "evil", "It dodges you, but it never lies", .life = 750, .attack = 18, .pegs = 4,
     .colors = 8, .maker = MAKER_EVIL},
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
