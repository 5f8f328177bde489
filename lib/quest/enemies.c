#include "quest/enemies.h"

static const struct builtin_enemy {
    struct name name;
    int life, attack, defense;
    struct enemy_flavor flavor;
} builtins[BUILTIN_ENEMIES] = {
    /* clang-format off */
    {{"Latch Rat"}, 46, 20, 8,
     {"squeezes out of a keyhole", "nips your ankle", "scurries off for good",
      {"  ()___()  ",
       "  ( o o )  ",
       "  =\\ v /=~~"}}},
    {{"Ink Slime"}, 70, 16, 5,
     {"seeps from a blotted page", "splatters you", "dries to a smudge",
      {"   .---.   ",
       "  ( o O )  ",
       " (__.~.__) "}}},
    {{"Riddle Moth"}, 44, 22, 6,
     {"flutters down, whispering", "dusts you with doubt", "drifts away to the lamps",
      {" (\\ \\ / /) ",
       " ( >(\")< ) ",
       " (/  V  \\) "}}},
    {{"Tumbler Crab"}, 54, 17, 22,
     {"clicks in sideways", "pinches you", "springs open with a click",
      {"(\\/) _ (\\/)",
       "  \\(o.o)/  ",
       "  //   \\\\  "}}},
    {{"Cipher Wraith"}, 52, 23, 10,
     {"unscrambles from the mist", "chills you", "fades into plain text",
      {"   .-\"-.   ",
       "  / 0 0 \\  ",
       "  |/\\/\\/|  "}}},
    {{"Abacus Owl"}, 58, 19, 12,
     {"swoops in, counting softly", "pelts you with beads", "loses count and flaps off",
      {"   ^___^   ",
       "  ((O,O))  ",
       " -o-\"-\"-oo-"}}},
    {{"Padlock Knight"}, 56, 20, 20,
     {"clanks across the way", "swings a chain at you", "falls apart at the hinges",
      {"   .---.   ",
       "  _|___|_  ",
       " |_o_!_o_| "}}},
    {{"Vault Wyrm"}, 66, 22, 14,
     {"uncoils from a heap of keys", "scorches you", "sinks back into its hoard",
      {" /\\ ^ ^ /\\ ",
       "/  (o o)  \\",
       "    \\VV/~~>"}}},
};

static const struct enemy_flavor plain_flavor =
    {"steps out of the dark", "strikes you", "falls",
     {"    .-.    ",
      "   (? ?)   ",
      "   /| |\\   "}};
/* clang-format on */

struct character enemy_builtin(int id)
{
    const struct builtin_enemy *builtin = &builtins[id - 1];
    return (struct character){
        .id = id,
        .life = builtin->life,
        .attack = builtin->attack,
        .defense = builtin->defense,
        .name = builtin->name,
    };
}

const struct enemy_flavor *enemy_flavor(const struct character *enemy)
{
    return enemy->id <= BUILTIN_ENEMIES ? &builtins[enemy->id - 1].flavor : &plain_flavor;
}
