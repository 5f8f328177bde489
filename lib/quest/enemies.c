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
