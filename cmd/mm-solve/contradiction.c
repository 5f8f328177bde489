/* Names the turns that could be the wrongly scored one. */
#include "modes.h"

#include <stdlib.h>

#include "text/write.h"

void explain_contradiction(struct position position, bool as_facts)
{
    bool *suspect = calloc(position.count, sizeof *suspect);
    if (!suspect || !find_suspect_turns(position, suspect))
        fail_memory();
    size_t suspects = 0;
    for (size_t i = 0; i < position.count; i++) {
        suspects += suspect[i];
        if (suspect[i] && as_facts)
            printf("suspect %zu\n", i + 1);
    }

    if (suspects == 0)
        report("no code fits, and more than one turn is scored wrongly");
    else
        report("no code fits; one would without %s:",
               suspects == 1 ? "this turn" : "any one of these turns");
    for (size_t i = 0; i < position.count; i++)
        if (suspect[i])
            report("  turn %zu: %s", i + 1, format_turn(position.rules, position.turns[i]).text);
    report("mm-review finds the slip, given the turns and then a line \"secret CODE\"");
    free(suspect);
}
