/* Help with a real board. A person types each guess and its score, so no secret is to be supplied.
 * The history keeps the game, and the statistics skip it. */
#include "board/modes/mode.h"

const struct mode assist_mode = {
    .next_word = "new game", .start = practice_start, .step = practice_step};
