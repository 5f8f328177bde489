/* The board's evil maker answers as some code that fits would, and picks one whose group is nearly
 * the largest. The very largest would be the same in every game, and could be learnt. */
#include <inttypes.h>
#include <stdlib.h>

#include "board/play/query.h"
#include "text/notation.h"

/* A code is drawn from a group in proportion to its size, so a large group soon turns up. */
enum { MOST_DRAWS = 24 };

/* Draws a code, and counts its group. The guess itself would end the game, so it counts as none. */
static enum answer draw(struct advice *advice, struct position position, const struct code *guess,
                        uint64_t seed, struct problem *problem)
{
    struct subprocess *drawer = &advice->children[ASK_EVIL_DRAW];
    struct subprocess *counter = &advice->children[ASK_EVIL_COUNT];
    const struct string text =
        string_format("%" PRIu64 " %zu %d", seed, position.count, advice->evil.draws);
    const char *const tool[] = {"mm-solve", "--next", "-s", "random", "--seed", text.text, NULL};
    enum answer answer = query_ask(drawer, tool, position, problem);
    if (answer != ANSWER_READY)
        return answer;
    const char *output = drawer->output;
    struct code code;
    if (!code_from_text(position.rules, query_take_line(&output), &code, problem))
        return ANSWER_FAILED;
    if (guess && !code_equal(code, *guess)) {
        struct turn turns[MAX_TRIES + 1];
        memcpy(turns, position.turns, position.count * sizeof *turns);
        turns[position.count++] = turn_against(position.rules, code, *guess);
        position.turns = turns;
        answer =
            query_ask(counter, (const char *[]){tool[0], "--remaining", NULL}, position, problem);
        if (answer != ANSWER_READY)
            return answer;
    }
    const uint64_t group = counter->output ? strtoull(counter->output, NULL, 10) : 0;
    if (advice->evil.draws++ == 0 || group > advice->evil.group) {
        advice->evil.code = code;
        advice->evil.group = group;
    }
    subprocess_end(drawer);
    subprocess_end(counter);
    return ANSWER_READY;
}

enum answer evil_maker_step(struct advice *advice, struct position position,
                            const struct code *guess, uint64_t seed, struct problem *problem)
{
    uint64_t largest = 0;
    enum answer answer = guess ? query_worst_case(&advice->children[ASK_EVIL_RANK], position,
                                                  *guess, &largest, problem)
                               : ANSWER_READY;
    while (answer == ANSWER_READY && advice->evil.draws < MOST_DRAWS &&
           (advice->evil.draws == 0 || 3 * advice->evil.group < 2 * largest))
        answer = draw(advice, position, guess, seed, problem);
    return answer;
}
